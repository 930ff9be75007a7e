package streamline

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/schedule"
)

// Flags packs the local Booleans that carry events from one part of a step to
// another into words. One assignment then clears them all, they stay in a few
// registers, and one test tells whether any of several is set (see quiet.go).
//
// Before:                   After:
//
//	p = 0; q = 0            flags = 0
//	if a { p = 1 }          if a { flags |= 1 }
//	…                       …
//	if p or q { … }         if flags & 3 != 0 { … }
func Flags(procedure *schedule.Procedure) {
	variables := len(procedure.Node.Flows)
	p := &packer{editor: edit(procedure), word: dcplus.MachineInt(wordBits, true)}
	lives, statements := p.findLives()
	p.lives = lives
	p.findCrowds(statements)
	if flags := p.allot(procedure.Body); len(flags) >= crowd && p.place <= longestScope {
		procedure.Body = p.declare(flags, procedure.Body)
	}
	if len(p.Node.Flows) == variables {
		return
	}
	procedure.Body = p.dropClearing(procedure.Body, newTable[bool](p.Node))
	p.skipQuiet()
	walk(procedure.Body, p.pack)
}

const (
	wordBits = 32
	crowd    = 4 // fewer flags at once do well in registers
	// longestScope is in statements. A longer block becomes several C functions, and its words would live in memory.
	longestScope = 2000
)

// A mask is some bits of a word.
type mask struct {
	word dcplus.FlowID
	bits dcplus.Word
}

type packer struct {
	editor
	word    *dcplus.Type
	bits    dense.Map[dcplus.FlowID, mask] // of the flags
	lives   []life                         // by variable
	crowded []int                          // by place: at how many of those up to it a crowd is alive
	place   int                            // of the statement at hand, in the order of the text
}

func (p *packer) isFlag(v dcplus.FlowID) bool { return p.bits.Get(v).word != 0 }

// worthPacking leaves out a Boolean that is tested right after it is set, of which a C compiler makes jumps.
func (p *packer) worthPacking(v dcplus.FlowID) bool {
	const near = 8 // in statements
	l := p.lives[v]
	return p.Flow(v).Type == dcplus.Bool && p.storage(v) == schedule.Local && !l.computed && l.last-l.set > near
}

// findCrowds finds the places at which a crowd of flags is alive.
func (p *packer) findCrowds(statements int) {
	starting := make([]int, statements+1)
	for v, l := range p.lives {
		if l.first != 0 && p.worthPacking(dcplus.FlowID(v)) {
			starting[l.first]++
			starting[l.last]--
		}
	}
	p.crowded = make([]int, len(starting))
	for place, alive := 1, 0; place < len(starting); place++ {
		if p.crowded[place], alive = p.crowded[place-1], alive+starting[place]; alive >= crowd {
			p.crowded[place]++
		}
	}
}

// allot gives words to each case that has many flags of its own. It lists the other flags that start in body.
func (p *packer) allot(body block) (flags []dcplus.FlowID) {
	const many = 24
	for _, statement := range body {
		p.place++
		switch s := statement.(type) {
		case *schedule.Assign:
			if p.lives[s.Target].first == p.place && p.worthPacking(s.Target) && p.crowded[p.lives[s.Target].last] > p.crowded[p.place] {
				flags = append(flags, s.Target)
			}
		case *schedule.Switch:
			for i, c := range s.Cases {
				start := p.place
				inner := p.allot(c.Body)
				outlives := func(flag dcplus.FlowID) bool { return p.lives[flag].last > p.place }
				if own := slices.DeleteFunc(slices.Clone(inner), outlives); len(own) >= many && p.place-start <= longestScope {
					s.Cases[i].Body = p.declare(own, c.Body)
				}
				flags = append(flags, slices.DeleteFunc(inner, p.isFlag)...)
			}
		}
	}
	return flags
}

// declare makes words for some flags, and clears them at the start of a block. Flags that are first read together share one.
func (p *packer) declare(flags []dcplus.FlowID, body block) (made block) {
	slices.SortStableFunc(flags, func(a, b dcplus.FlowID) int { return p.lives[a].read - p.lives[b].read })
	for group := range slices.Chunk(flags, wordBits) {
		word := p.newLocal("flags", p.word)
		made = append(made, &schedule.Assign{Target: word, Value: p.Int(p.word, 0), Pos: p.Pos})
		for i, flag := range group {
			p.bits.Set(flag, mask{word, 1 << i})
		}
	}
	return append(made, body...)
}

// dropClearing drops the clearing of flags that cannot have been set yet.
func (p *packer) dropClearing(body block, maybeSet *table[bool]) block {
	return slices.DeleteFunc(body, func(statement schedule.Statement) bool {
		switch s := statement.(type) {
		case *schedule.Assign:
			if p.isFlag(s.Target) {
				needless := p.expr(s.Value).Imm == 0 && !maybeSet.facts[s.Target]
				maybeSet.set(s.Target, p.expr(s.Value).Imm == 1)
				return needless
			}
		case *schedule.Switch:
			forkAny(maybeSet, p.ways(s), func(way int) {
				if way < len(s.Cases) {
					s.Cases[way].Body = p.dropClearing(s.Cases[way].Body, maybeSet)
				}
			})
			return !trim(s)
		}
		return false
	})
}

func (p *packer) pack(statement schedule.Statement) {
	operands(statement, func(id *dcplus.ExprID) { *id = p.packed(*id) })
	s, isAssign := statement.(*schedule.Assign)
	if !isAssign || !p.isFlag(s.Target) {
		return
	}
	op, place := dcplus.OpBitOr, p.bits.Get(s.Target)
	if p.expr(s.Value).Imm == 0 {
		op, place.bits = dcplus.OpBitAnd, ^place.bits
	}
	s.Target, s.Value = place.word, p.At(s.Pos).Apply(op, p.Read(place.word), p.Int(p.word, place.bits.Int()))
}

// packed reads the flags of an expression from their words.
func (p *packer) packed(id dcplus.ExprID) dcplus.ExprID {
	op := p.expr(id).Op
	if op != dcplus.OpAnd && op != dcplus.OpOr && !p.isFlag(p.Node.FlowRead(id)) {
		return p.withOperands(id, p.packed)
	}
	if op != dcplus.OpAnd {
		op = dcplus.OpOr
	}
	masks, others := p.gather(id, op, nil, nil)
	if len(masks) == 0 {
		return p.withOperands(id, p.packed)
	}
	var terms []dcplus.ExprID
	for _, m := range masks {
		bits := p.At(p.expr(id).Pos).Literal(p.word, m.bits)
		if masked := p.Apply(dcplus.OpBitAnd, p.Read(m.word), bits); op == dcplus.OpAnd {
			terms = append(terms, p.Apply(dcplus.OpEq, masked, bits))
		} else {
			terms = append(terms, p.Apply(dcplus.OpNe, masked, p.Int(p.word, 0)))
		}
	}
	for _, other := range others {
		terms = append(terms, p.packed(other))
	}
	return p.chain(op, terms)
}

// gather sorts the terms of a conjunction or disjunction into flags, word by word, and others.
func (p *packer) gather(id dcplus.ExprID, op dcplus.Op, masks []mask, others []dcplus.ExprID) ([]mask, []dcplus.ExprID) {
	if e := p.expr(id); e.Op == op {
		masks, others = p.gather(e.Args[0], op, masks, others)
		return p.gather(e.Args[1], op, masks, others)
	}
	if place := p.bits.Get(p.Node.FlowRead(id)); place.word != 0 {
		return addMask(masks, place), others
	}
	return masks, append(others, id)
}

func addMask(masks []mask, more mask) []mask {
	i := slices.IndexFunc(masks, func(m mask) bool { return m.word == more.word })
	if i < 0 {
		return append(masks, more)
	}
	masks[i].bits |= more.bits
	return masks
}

// chain joins terms by an associative operator, in a shallow tree.
func (e editor) chain(op dcplus.Op, terms []dcplus.ExprID) dcplus.ExprID {
	if len(terms) == 1 {
		return terms[0]
	}
	half := (len(terms) + 1) / 2
	return e.Apply(op, e.chain(op, terms[:half]), e.chain(op, terms[half:]))
}

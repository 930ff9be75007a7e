package cgen

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/schedule"
)

// Limits in bytes on the aggregates that live on the stack. The others live in the work area of the state.
const (
	stackBudget = 4096 // for one procedure
	zeroedLimit = 32   // for one that must be zeroed at each step
)

// A home is where a Local is declared.
type home uint8

const (
	atFirstWrite home = iota // its first assignment comes before all other uses, in a block that holds them
	atTop                    // at the top of its function, and zeroed, since C may not read what was never written
	inWork                   // in the work area: it is large, or several functions use it
)

// A variable is a flow of a procedure.
type variable struct {
	name      string // of a Local that is declared in a function
	place     string
	parameter int // the parameter through which place is reached, or noParameter
	home      home
	read      bool
	declared  bool
	narrow    *dcplus.Type        // the type in which a Memory is stored, if that is not its own
	twin      seat[dcplus.FlowID] // of a Memory that lies beside another, for packs

	reads   int // how often it is read on its own
	written bool

	firstBlock      *block
	computed        bool  // it is given something other than a literal
	called          bool  // a call writes it, through a pointer to its own type
	least, greatest int64 // of the literals that it is given
}

// A block is a list of steps, while the uses of variables are being followed.
type block struct {
	function *block // the outermost block of its function
	closed   bool
}

// follow notes how the steps use each variable.
func (p *procedure) follow(steps []*step, function *block) *block {
	here := &block{function: function}
	if function == nil {
		here.function = here
	}
	for _, s := range steps {
		if s.part != nil {
			p.follow(s.part, nil)
		}
		if s.pack != nil {
			p.followPack(s.pack, here)
		}
		if s.on != 0 {
			p.followReads(s.on, here)
		}
		for _, b := range s.branches {
			p.follow(b.body, here.function)
		}
		switch s := s.simple.(type) {
		case *schedule.Assign:
			p.followReads(s.Value, here)
			p.touch(s.Target, here, true)
			p.noteValue(s.Target, s.Value)
		case *schedule.Stop:
			p.followReads(s.Site, here)
		case *schedule.Call:
			for _, arg := range s.Args {
				p.followReads(arg, here)
			}
			p.noteCall(s.Instance)
			for i, result := range s.Results {
				p.touch(result, here, p.callees[s.Instance].assigns[i])
				p.variables[result].called, p.variables[result].read = true, true
			}
		}
	}
	here.closed = true
	return here
}

func (p *procedure) followReads(id dcplus.ExprID, here *block) {
	p.node.EachRead(id, func(flow dcplus.FlowID) {
		p.touch(flow, here, false)
		p.variables[flow].read = true
	})
}

func (p *procedure) touch(flow dcplus.FlowID, here *block, writes bool) {
	switch v := &p.variables[flow]; {
	case v.firstBlock == nil:
		if v.firstBlock = here; !writes {
			v.home = atTop
		}
	case v.firstBlock.function != here.function:
		v.home = inWork
	case v.firstBlock.closed:
		v.home = max(v.home, atTop)
	}
}

func (p *procedure) noteValue(flow dcplus.FlowID, id dcplus.ExprID) {
	switch v, expr := &p.variables[flow], &p.node.Exprs[id]; {
	case expr.Op == dcplus.OpLiteral:
		v.least, v.greatest = min(v.least, expr.Imm.Int()), max(v.greatest, expr.Imm.Int())
	case expr.Op == dcplus.OpIf:
		p.noteValue(flow, expr.Args[1])
		p.noteValue(flow, expr.Args[2])
	case expr.Op != dcplus.OpRead || expr.Flow() != flow:
		v.computed = true
	}
}

// narrowed is a smaller type that holds every value of a memory, or nil.
func (v *variable) narrowed(t *dcplus.Type) *dcplus.Type {
	if v.called {
		return nil
	}
	if t.Kind == dcplus.KindEnum {
		v.least, v.greatest = t.Bounds()
	} else if t.Kind != dcplus.KindInt || t.Unsigned || v.computed {
		return nil
	}
	for _, small := range []*dcplus.Type{dcplus.MachineInt(8, true), dcplus.MachineInt(8, false), dcplus.Int16} {
		if least, greatest := small.Bounds(); least <= v.least && v.greatest <= greatest && small.Bits < 8*SizeOf(t).Bytes {
			return small
		}
	}
	return nil
}

// placeVariables decides where the memories and locals live, and lists the members of the state.
func (p *procedure) placeVariables() {
	type member struct {
		size     int
		name     string
		slot     slot
		variable *variable
	}
	const mostGaps = 64
	var memories []member
	gaps := 0
	for id, flow := range p.node.AllFlows() {
		v := &p.variables[id]
		switch p.source.Storage[id] {
		case schedule.Memory:
			name := p.variableName(id)
			if flow.Init != 0 {
				p.noteValue(id, flow.Init)
			}
			v.narrow = v.narrowed(flow.Type)
			stored := cmp.Or(v.narrow, flow.Type)
			if v.twin.mate != 0 {
				stored = dcplus.ArrayOf(stored, 2)
			}
			declared := slot{p.declare(stored, name), SizeOf(stored)}
			// GCC gathers bytes that lie side by side into a word, at three instructions each, to save their stores.
			if flow.Type == dcplus.Bool && v.computed && gaps < mostGaps {
				gaps++
				declared = slot{declared.declaration + ", " + p.private("gap"+strconv.Itoa(int(id))), declared.size.times(2)}
			}
			if !v.twin.high {
				memories = dense.Append(memories, member{SizeOf(stored).Bytes, name, declared, v})
			}
		case schedule.Local:
			if v.firstBlock != nil {
				p.placeLocal(v, flow.Type, p.variableName(id))
			}
		}
	}
	// Small members first: they then need no padding, and short offsets reach most of them.
	slices.SortStableFunc(memories, func(a, b member) int { return cmp.Compare(min(a.size, math.MaxInt8), min(b.size, math.MaxInt8)) })
	for i, memory := range memories {
		v := memory.variable
		if v.place, v.parameter = "s->"+p.inGroup(i, memory.name), stateParameter; v.twin.mate != 0 {
			high := &p.variables[v.twin.mate]
			v.place, high.place, high.parameter = subscript(v.place, 0), subscript(v.place, 1), stateParameter
		}
		p.state = dense.Append(p.state, memory.slot)
	}
	p.state = p.grouped(p.state)
}

// GCC walks all the members of a struct for each function that uses it, but not
// those inside an array. So all but the first members of a huge struct go into
// groups, each an array of one struct.
func (u *unit) grouped(members []slot) []slot {
	direct := min(len(members), u.limits.members)
	slots := slices.Clone(members[:direct])
	for group := range slices.Chunk(members[direct:], u.limits.members) {
		declaration := fmt.Sprintf("struct {\n    %s;\n  } dcc_group%d[1]", strings.Join(declarations(group), ";\n    "), len(slots)-direct+1)
		slots = append(slots, slot{declaration, recordSize(group)})
	}
	return slots
}

// inGroup is the path to the member of a grouped struct.
func (u *unit) inGroup(index int, name string) string {
	return pick(index < u.limits.members, name, "dcc_group"+strconv.Itoa(index/u.limits.members)+"[0]."+name)
}

func (p *procedure) placeLocal(v *variable, t *dcplus.Type, name string) {
	if size := SizeOf(t).Bytes; !t.Scalar() && v.home != inWork {
		// A host value is of unknown size, and the user's assignment may look at the old one.
		if p.stack+size > stackBudget || v.home == atTop && size > zeroedLimit || t.Holds(dcplus.KindHost) {
			v.home = inWork
		} else {
			p.stack += size
		}
	}
	if v.home != inWork {
		v.name, v.place, v.parameter = name, name, noParameter
		return
	}
	name += pick(p.root, "", "_"+strconv.Itoa(p.number))
	p.work = dense.Append(p.work, slot{p.declare(t, name), SizeOf(t)})
	name = p.inGroup(len(p.work)-1, name)
	if v.place, v.parameter = "w->"+name, workParameter; p.root {
		v.place, v.parameter = "s->dcc_work."+name, stateParameter
	}
}

// variableName starts with a number, so that no name of the user's or of C's can be met.
func (p *procedure) variableName(id dcplus.FlowID) string {
	const longest = 40
	name := p.node.Flows[id].Name
	name = identifier(name[:min(len(name), longest)])
	return p.private("v" + strconv.Itoa(int(id)) + pick(name == "", "", "_") + name)
}

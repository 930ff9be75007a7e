package petri

import (
	"math/bits"
	"slices"
)

// A packing is a net, compiled for given widths of its places.
type packing struct {
	fields []field
	spare  []uint64 // by word, the bit above each field
	rules  []rule
}

type field struct{ word, shift, width int } // the width leaves out the spare bit

// A rule is a transition. Its first test lies inline, since it refuses most markings.
type rule struct {
	test
	more    []test
	changes []change
}

// A test passes when subtracting amount from a word leaves, of the spare bits in mask, those in want.
type test struct {
	word               int
	amount, mask, want uint64
}

type change struct {
	word   int
	amount uint64
}

func (t *test) passes(marking []uint64) bool {
	return ((marking[t.word]|t.mask)-t.amount)&t.mask == t.want
}

// fitting is the width for a count: with its spare bit, a power of two.
func fitting(count int) int { return 1<<bits.Len(uint(bits.Len(uint(count|1)))) - 1 }

// firstWidths can hold the initial marking and every weight.
func firstWidths(net *Net) []int {
	widths := make([]int, len(net.Places))
	for i, place := range net.Places {
		widths[i] = fitting(place.Initial)
	}
	for _, t := range net.Transitions {
		for _, arc := range t.Arcs {
			widths[arc.Place] = max(widths[arc.Place], fitting(max(arc.Least, arc.Below, arc.Change)))
		}
	}
	return widths
}

func pack(net *Net, widths []int) *packing {
	p, used := &packing{spare: []uint64{0}}, 0
	for _, width := range widths {
		if used+width >= 64 {
			p.spare, used = append(p.spare, 0), 0
		}
		p.fields = append(p.fields, field{len(p.spare) - 1, used, width})
		p.spare[len(p.spare)-1] |= 1 << (used + width)
		used += width + 1
	}
	for _, t := range net.Transitions {
		p.rules = append(p.rules, p.compile(t))
	}
	return p
}

func (p *packing) compile(t Transition) rule {
	var r rule
	var enabling, inhibiting []test
	add := func(tests []test, f field, count int, set bool) []test {
		if len(tests) == 0 || tests[len(tests)-1].word != f.word {
			tests = append(tests, test{word: f.word})
		}
		last, bit := &tests[len(tests)-1], uint64(1)<<(f.shift+f.width)
		if last.amount, last.mask = last.amount|uint64(count)<<f.shift, last.mask|bit; set {
			last.want |= bit
		}
		return tests
	}
	for _, arc := range sorted(t.Arcs) {
		f := p.fields[arc.Place]
		if arc.Least > 0 {
			enabling = add(enabling, f, arc.Least, true)
		}
		if arc.Below > 0 {
			inhibiting = add(inhibiting, f, arc.Below, false)
		}
		if arc.Change != 0 {
			if len(r.changes) == 0 || r.changes[len(r.changes)-1].word != f.word {
				r.changes = append(r.changes, change{word: f.word})
			}
			r.changes[len(r.changes)-1].amount += uint64(arc.Change) << f.shift
		}
	}
	if tests := slices.Concat(enabling, inhibiting); len(tests) > 0 {
		r.test, r.more = tests[0], tests[1:]
	}
	return r
}

func sorted(arcs []Arc) []Arc {
	return slices.SortedFunc(slices.Values(arcs), func(a, b Arc) int { return a.Place - b.Place })
}

func (r *rule) passesMore(marking []uint64) bool {
	for i := range r.more {
		if !r.more[i].passes(marking) {
			return false
		}
	}
	return true
}

// count reads a field with its spare bit, so that it is right after an overflow too.
func (f field) count(marking []uint64) int { return int(marking[f.word] >> f.shift & (2<<f.width - 1)) }

package system

import (
	"slices"

	"dcc/sts/term"
)

// guards knows the conditions under which a memory reads as a chosen value.
type guards struct {
	choices map[term.Term]bool
	chosen  []bool // by term: it reads a choice
	past    map[term.Term]*term.Substitution
}

// pastFirst gives the else branch of an if without the choices that only its condition lets in. In
// "0 -> pre n + 1" none is left, so that n can be finite-state on any clock.
func (e *encoder) pastFirst(condition term.Term, yes, no []leaf) []leaf {
	if e.past[condition] == nil && e.choices[yes[0].value] && condition > term.True {
		e.past[condition] = e.Substitution([]term.Term{condition, e.Not(condition)}, []term.Term{term.False, term.True})
		e.past[condition].Keeps = func(t term.Term) bool { return !e.readsChoice(t) }
	}
	if e.past[condition] == nil {
		return no
	}
	no = slices.Clone(no)
	for i := range no {
		no[i].value = e.past[condition].Apply(no[i].value)
	}
	return no
}

func (e *encoder) readsChoice(t term.Term) bool {
	for next := term.Term(len(e.chosen)); next <= t; next++ {
		node := e.Node(next)
		e.chosen = append(e.chosen, e.choices[next] || next > 0 && (e.chosen[node.A] || e.chosen[node.B] || e.chosen[node.C]))
	}
	return e.chosen[t]
}

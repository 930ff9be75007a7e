package validate

import (
	"context"
	"errors"
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/schedule"
	"dcc/sts/system"
	"dcc/sts/term"
)

// A reduction is the transition system of a miter, in which memories that seem equal after each instant are one.
type reduction struct {
	*system.System
	inputs [][]term.Term
	merged []int // the memory that each of the last properties is about
}

// A guesser says which memories to merge.
type guesser struct {
	*sampler
	node    *dcplus.Node
	program *schedule.Program
	apart   []bool // by memory: a guess about it has failed
}

// leaders gives for each memory the earliest one that it seems to equal. Those
// that no run has changed say little, so they must also come from one place of the source.
func (g *guesser) leaders() []int {
	type likeness struct {
		history dense.Hash
		kind    string
		key     memoryKey
		rank    int // among those of its side that are as alike
	}
	memories, leaders := g.memories(), make([]int, len(g.histories))
	earliest, count := map[likeness]int{}, map[likeness]int{}
	for i, h := range g.histories {
		if i == len(g.plain.memories) {
			clear(count)
		}
		like := likeness{history: h.hash, kind: memories[i].kind.String()}
		if !h.varies || g.apart[i] {
			like.key = memories[i].key
			count[like]++
			like.rank = count[like]
		}
		if _, known := earliest[like]; !known {
			earliest[like] = i
		}
		leaders[i] = earliest[like]
	}
	return leaders
}

func (g *guesser) reduce(ctx context.Context) (*reduction, error) {
	t := newTerms()
	m := newMiter(t, func(_ *dcplus.Type, a, b term.Term) term.Term { return t.Eq(a, b) }, g.node, g.program)
	r := &reduction{inputs: m.inputs(t.Any)}
	memories, leaders := m.memories(), g.leaders()

	// The first instant is run apart, since the optimiser has computed much of it.
	m.reset()
	firstGoesOn, firstSeen := m.step(r.inputs)
	afterFirst := m.state()

	// So has it for memories that never change again, as the flag of that instant.
	variables, before := make([]term.Term, len(memories)), slices.Clone(afterFirst)
	for i, memory := range memories {
		if variables[i] = variables[leaders[i]]; leaders[i] == i {
			variables[i] = t.variable(memory.kind)
		}
		if g.histories[i].varies || t.Value(before[i]) == nil {
			before[i] = variables[i]
		}
	}
	var goesOn term.Term
	var seen []observation[term.Term]
	for settled := false; !settled; {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for i, value := range before {
			*m.cell(i) = value
		}
		goesOn, seen = m.step(r.inputs)
		settled = true
		for i, after := range m.state() {
			if before[i] != variables[i] && after != before[i] {
				before[i], settled = variables[i], false
			}
		}
	}

	if m.optimised.astray {
		return nil, errors.New("the proof would need the range of an index that the optimiser has added")
	}

	started := t.variable(dcplus.Bool)
	r.System = &system.System{
		Terms: t.Store, Inputs: t.inputs, States: []system.State{{Var: started, Init: term.False, Next: term.True}},
		Assumed: term.True, Continues: t.Ite(started, goesOn, firstGoesOn),
	}
	for i, o := range seen {
		r.Properties = append(r.Properties, t.Ite(started, o.agreed, firstSeen[i].agreed))
	}
	next := m.state()
	for i, leader := range leaders {
		next[i] = t.Ite(started, next[i], afterFirst[i])
		if leader == i {
			r.States = append(r.States, system.State{Var: variables[i], Init: t.Literal(memories[i].kind, 0), Next: next[i]})
		} else if before[i] == variables[i] {
			r.Properties, r.merged = append(r.Properties, t.Implies(r.Continues, t.Eq(next[i], next[leader]))), append(r.merged, i)
		}
	}
	return r, nil
}

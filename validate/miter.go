package validate

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

// A miter runs the unoptimised node and the step program side by side.
type miter[V scalar] struct {
	algebra[V]
	plain, optimised *machine[V]
	identical        func(t *dcplus.Type, a, b V) V
}

func newMiter[V scalar](a algebra[V], identical func(t *dcplus.Type, a, b V) V, node *dcplus.Node, program *schedule.Program) *miter[V] {
	texts := map[string]dcplus.Word{"": 0}
	m := &miter[V]{a, newMachine(a, texts), newMachine(a, texts), identical}
	m.plain.node, m.plain.root = node, m.plain.newNodeInstance(node, map[*dcplus.Node]*dcplus.Demand{})
	m.optimised.others = map[memoryKey]bool{}
	for _, memory := range m.plain.memories {
		m.optimised.others[memory.key] = true
	}
	m.optimised.node, m.optimised.root = program.Root().Node, m.optimised.newProcedureInstance(program.Root())
	return m
}

func (m *miter[V]) reset() {
	for _, side := range []*machine[V]{m.plain, m.optimised} {
		side.set(side.world, m.Literal(token, 0))
		side.root.Reset()
	}
}

// memories lists those of the node, and then those of the program.
func (m *miter[V]) memories() []memory { return slices.Concat(m.plain.memories, m.optimised.memories) }

// cell is the place of one of those.
func (m *miter[V]) cell(index int) *V {
	if side := m.plain; index < len(side.memories) {
		return &side.cells[side.memories[index].cell]
	}
	return &m.optimised.cells[m.optimised.memories[index-len(m.plain.memories)].cell]
}

func (m *miter[V]) state() []V {
	state := make([]V, len(m.plain.memories)+len(m.optimised.memories))
	for i := range state {
		state[i] = *m.cell(i)
	}
	return state
}

// inputs makes the inputs of an instant.
func (m *miter[V]) inputs(leaf func(*dcplus.Type) V) (args [][]V) {
	for _, input := range m.plain.node.Inputs {
		args = append(args, m.plain.fill(m.plain.node.Flows[input].Type, leaf))
	}
	return args
}

// An observation is something that the two must agree on.
type observation[V scalar] struct {
	what   string
	pos    diag.Pos
	agreed V
}

// step runs an instant. It tells whether the node goes on after it.
func (m *miter[V]) step(args [][]V) (goesOn V, observations []observation[V]) {
	a, b := m.plain, m.optimised
	m.Begin(false)
	ours := a.outputs(args)
	m.Begin(true)
	theirs := b.outputs(args)
	goesOn = a.is(dcplus.Bool, a.cells[a.stopped], 0)
	observe := func(what string, pos diag.Pos, when V, t *dcplus.Type, x, y V) {
		agreed := m.Choose(when, m.identical(t, x, y), a.truth(true))
		if last := len(observations) - 1; last >= 0 && observations[last].what == what {
			observations[last].agreed = a.and(observations[last].agreed, agreed)
		} else {
			observations = append(observations, observation[V]{what, pos, agreed})
		}
	}
	observe("whether the run stops", a.node.Pos, a.truth(true), dcplus.Bool, a.cells[a.stopped], b.cells[b.stopped])
	observe("the calls of externals", a.node.Pos, goesOn, token, a.cells[a.world], b.cells[b.world])
	for i, x := range ours {
		y := theirs[i]
		observe(x.name, x.pos, goesOn, dcplus.Bool, x.present, y.present)
		for k, kind := range x.kinds {
			shown := a.and(goesOn, x.present)
			observe(x.name, x.pos, shown, dcplus.Bool, x.defined[k], y.defined[k])
			observe(x.name, x.pos, a.and(shown, x.defined[k]), kind, x.value[k], y.value[k])
		}
	}
	return goesOn, observations
}

// An output is what a user sees of a port. For an input, it is whether that was read.
type output[V scalar] struct {
	name           string
	pos            diag.Pos
	present        V
	kinds          []*dcplus.Type
	value, defined []V
}

func (m *machine[V]) outputs(args [][]V) (shown []output[V]) {
	m.set(m.stopped, m.truth(false))
	values := map[dcplus.FlowID][]V{0: {m.truth(true)}}
	for i, result := range m.root.Step(args) {
		values[m.node.Outputs[i]] = result
	}
	inputs, outputs := m.node.Ports()
	for _, port := range inputs {
		shown = append(shown, output[V]{name: "whether " + port.Name + " is read", pos: m.node.Flows[port.Read].Pos, present: values[port.Read][0]})
	}
	for _, port := range outputs {
		made := output[V]{name: "the output " + port.Name, pos: m.node.Flows[max(port.Value, port.Presence)].Pos, present: values[port.Presence][0]}
		if port.Value != 0 {
			made.kinds, made.value = leafTypes(port.Type), values[port.Value]
			made.defined = slices.Repeat([]V{m.truth(true)}, len(made.value))
		}
		if port.Undefined != 0 {
			for k, kind := range leafTypes(m.node.Flows[port.Undefined].Type) {
				made.defined[k] = m.is(kind, values[port.Undefined][k], 0)
			}
		}
		shown = append(shown, made)
	}
	return shown
}

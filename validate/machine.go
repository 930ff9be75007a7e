package validate

import (
	"maps"
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/sts/system"
	"dcc/sts/term"
)

type scalar interface{ dcplus.Word | term.Term }

// An algebra computes on scalars. Strings, host values and the host's state are numbers of type token.
type algebra[V scalar] interface {
	Literal(t *dcplus.Type, word dcplus.Word) V
	Known(value V) (word dcplus.Word, ok bool) // of a discrete value
	Choose(condition, yes, no V) V
	Choice(value V) (condition, yes, no V, ok bool) // what Choose made a value of
	Apply(op dcplus.Op, operand, result *dcplus.Type, a, b V, at diag.Pos) V
	Host(function string, result *dcplus.Type, args []V, at diag.Pos) V
	Any(t *dcplus.Type) V
	Begin(optimised bool) // an instant of the node, or then of the program
}

var token = dcplus.MachineInt(64, false)

// leafTypes lists the types of the scalars that stand for a value.
func leafTypes(t *dcplus.Type) []*dcplus.Type {
	leaves := system.Leaves(t)
	for i, leaf := range leaves {
		if !leaf.Scalar() {
			leaves[i] = token
		}
	}
	return leaves
}

// A memory is a cell that lives from instant to instant.
type memory struct {
	cell int
	kind *dcplus.Type
	key  memoryKey
}

// A memoryKey is most often the same for a memory and for what the optimiser made of it.
type memoryKey struct {
	name string
	pos  diag.Pos
}

// A machine holds all the variables of one program as cells. It runs every branch, and then chooses.
type machine[V scalar] struct {
	algebra[V]
	texts    map[string]dcplus.Word
	cells    []V
	memories []memory
	before   map[int]V // what the branch at hand has overwritten

	stopped, world int // cells: the run has stopped; the state of the host
	root           instance[V]
	node           *dcplus.Node

	others      map[memoryKey]bool // for the program, the memories of the node
	longestRing int
	astray      bool // the head of a ring may be out of its range
}

// An instance is a node, a procedure or an external, with its memories.
type instance[V scalar] interface {
	Reset()
	Step(args [][]V) (results [][]V)
}

func newMachine[V scalar](a algebra[V], texts map[string]dcplus.Word) *machine[V] {
	m := &machine[V]{algebra: a, texts: texts}
	m.stopped, m.world = m.allocate(dcplus.Bool), m.remember(&dcplus.Flow{Type: token})
	return m
}

// allocate gives the first of the cells for a value, which start at zero.
func (m *machine[V]) allocate(t *dcplus.Type) int {
	m.cells = append(m.cells, m.zero(t)...)
	return len(m.cells) - t.Leaves()
}

func (m *machine[V]) remember(flow *dcplus.Flow) int {
	first := m.allocate(flow.Type)
	for i, kind := range leafTypes(flow.Type) {
		m.memories = append(m.memories, memory{first + i, kind, memoryKey{flow.Name, flow.Pos}})
	}
	return first
}

func (m *machine[V]) fill(t *dcplus.Type, leaf func(*dcplus.Type) V) []V {
	value := make([]V, 0, t.Leaves())
	for _, kind := range leafTypes(t) {
		value = append(value, leaf(kind))
	}
	return value
}

func (m *machine[V]) zero(t *dcplus.Type) []V {
	return m.fill(t, func(kind *dcplus.Type) V { return m.Literal(kind, 0) })
}

func (m *machine[V]) get(first int, t *dcplus.Type) []V {
	return slices.Clone(m.cells[first:][:t.Leaves()])
}

func (m *machine[V]) set(first int, value ...V) {
	for i, leaf := range value {
		if _, noted := m.before[first+i]; !noted && m.before != nil {
			m.before[first+i] = m.cells[first+i]
		}
		m.cells[first+i] = leaf
	}
}

// try gives what an action would write, and undoes it.
func (m *machine[V]) try(action func()) map[int]V {
	outer, written := m.before, map[int]V{}
	m.before = written
	action()
	m.before = outer
	for cell, old := range written {
		written[cell], m.cells[cell] = m.cells[cell], old
	}
	return written
}

// either does one of two actions. The second may be nil.
func (m *machine[V]) either(condition V, then, otherwise func()) {
	if otherwise == nil {
		otherwise = func() {}
	}
	if value, ok := m.Known(condition); ok {
		[]func(){otherwise, then}[value]()
		return
	}
	yes, no := m.try(then), m.try(otherwise)
	after := func(written map[int]V, cell int) V {
		if value, ok := written[cell]; ok {
			return value
		}
		return m.cells[cell]
	}
	cells := slices.AppendSeq(slices.Collect(maps.Keys(yes)), maps.Keys(no))
	slices.Sort(cells)
	for _, cell := range slices.Compact(cells) {
		m.set(cell, m.Choose(condition, after(yes, cell), after(no, cell)))
	}
}

func (m *machine[V]) truth(value bool) V { return m.Literal(dcplus.Bool, dcplus.BoolWord(value)) }
func (m *machine[V]) and(a, b V) V       { return m.Choose(a, b, m.truth(false)) }

func (m *machine[V]) is(t *dcplus.Type, value V, word dcplus.Word) V {
	return m.Apply(dcplus.OpEq, t, dcplus.Bool, value, m.Literal(t, word), diag.Pos{})
}

func (m *machine[V]) stopUnlessZero(t *dcplus.Type, site V) {
	m.set(m.stopped, m.Choose(m.is(t, site, 0), m.cells[m.stopped], m.truth(true)))
}

// A call is one instance, or one for each turn of a loop.
type call[V scalar] struct {
	turns   []instance[V]
	loop    bool
	carried int
}

func newCall[V scalar](count, carried int, newInstance func() instance[V]) *call[V] {
	c := &call[V]{loop: count > 0, carried: carried}
	for range max(count, 1) {
		c.turns = append(c.turns, newInstance())
	}
	return c
}

func (c *call[V]) reset() {
	for _, turn := range c.turns {
		turn.Reset()
	}
}

func (c *call[V]) step(args [][]V) [][]V {
	if !c.loop {
		return c.turns[0].Step(args)
	}
	var results [][]V
	given := slices.Clone(args)
	for k, turn := range c.turns {
		for i := c.carried; i < len(args); i++ {
			given[i] = system.Element(args[i], len(c.turns), k)
		}
		made := turn.Step(given)
		if k == 0 {
			results = make([][]V, len(made))
		}
		for i, value := range made {
			if i < c.carried {
				given[i], results[i] = value, value
			} else {
				results[i] = append(results[i], value...)
			}
		}
	}
	return results
}

// An external's results depend on its arguments and, unless it is pure, on all that the host did before.
type external[V scalar] struct {
	*machine[V]
	callee *dcplus.Node
	state  int
}

func (m *machine[V]) newExternal(callee *dcplus.Node) instance[V] {
	e := &external[V]{machine: m, callee: callee}
	if callee.Kind == dcplus.NodeReactive {
		e.state = m.remember(&dcplus.Flow{Name: callee.Name, Type: token, Pos: callee.Pos})
	}
	return e
}

func (e *external[V]) Reset() {
	if e.state != 0 {
		e.set(e.state, e.Literal(token, 0))
	}
}

func (e *external[V]) Step(args [][]V) [][]V {
	seen := slices.Concat(args...)
	if e.state != 0 {
		seen = append(seen, e.cells[e.state])
	}
	if !e.callee.Pure {
		seen = append(seen, e.cells[e.world])
	}
	outcome := e.Host(e.callee.Name, token, seen, diag.Pos{})
	if e.state != 0 {
		e.set(e.state, outcome)
	}
	if !e.callee.Pure {
		e.set(e.world, outcome)
	}
	var results [][]V
	var number dcplus.Word
	for _, output := range e.callee.Outputs {
		results = append(results, e.fill(e.callee.Flows[output].Type, func(kind *dcplus.Type) V {
			number++
			return e.Host("", kind, []V{outcome, e.Literal(token, number)}, diag.Pos{})
		}))
	}
	return results
}

package optimise

import (
	"slices"

	"dcc/clockcalc/causality"
	"dcc/dcplus"
	"dcc/internal/bdd"
)

// Minimise takes a flat node, and simplifies its Boolean logic with decision
// diagrams, knowing which states a run that keeps its assumptions can reach. A
// test that always gives the same answer under its clock goes; so does an
// operand that never matters, and a memory that always equals another.
//
// A value is only ever replaced by a literal, one of its own operands, or an
// input or a memory, so nothing new is computed.
func Minimise(node *dcplus.Node) *dcplus.Node {
	const stepsPerItem, mostSteps, largest = 30, 100_000, 10_000
	if len(node.Exprs) > largest {
		return node
	}
	demand := dcplus.NewDemand(node)
	allowance := min(stepsPerItem*len(demand.Order)+2000, mostSteps)
	items, reads := slices.Clip(demand.Order), make([]dcplus.ExprID, len(node.Flows))
	for id, e := range node.AllExprs() {
		if e.Op == dcplus.OpRead && e.Type == dcplus.Bool && demand.Memory(e.Flow()) {
			items, reads[e.Flow()] = append(items, id.Item()), id
		}
	}
	control := causality.NewControl(node, items, allowance)
	if control == nil {
		return node
	}
	m := &minimiser{rewriter: newRewriter(demand), Control: control, leaves: map[bdd.Ref]dcplus.ExprID{}}
	m.ranges, m.allowance, m.presence = findRanges(demand).flows, allowance, findPresence(demand)
	for _, item := range demand.Order {
		switch id := item.Index; {
		case item.Table == dcplus.InClocks && node.Clocks[id].Kind == dcplus.ClockOn:
			m.clock(dcplus.ClockID(id))
		case item.Table == dcplus.InExprs && node.Exprs[id].Type == dcplus.Bool:
			m.boolean(dcplus.ExprID(id))
		case item.Table == dcplus.InFlows && demand.Memory(dcplus.FlowID(id)) && reads[id] != 0:
			m.rewrite(item)
			m.boolean(reads[id]) // a clock tests the flow itself, with no reading
			m.flows[id] = m.values[reads[id]]
		default:
			m.rewrite(item)
		}
	}
	if !m.changed {
		return node
	}
	return Simplify(m.finish())
}

type minimiser struct {
	*rewriter
	*causality.Control
	allowance int
	leaves    map[bdd.Ref]dcplus.ExprID // the new inputs and memories, by their functions in reachable states
	presence  *presence                 // the diagrams give an absent join the value of one of its arms
	changed   bool
}

// try runs work while the allowance lasts.
func (m *minimiser) try(work func()) {
	if m.allowance > 0 {
		used, _ := m.TryWithin(m.allowance, work)
		m.allowance -= used + 1
	}
}

func (m *minimiser) never(f bdd.Ref) bool { return m.Implies(m.Reachable, f.Not()) }

func (m *minimiser) clock(id dcplus.ClockID) {
	parent, before := m.old.Clocks[id].Parent, m.clocks[id]
	m.try(func() {
		if m.never(m.Clocks[id]) {
			m.clocks[id] = dcplus.Never
		} else if m.never(m.And(m.Clocks[parent], m.Clocks[id].Not())) {
			m.clocks[id] = m.clocks[parent]
		}
	})
	if m.clocks[id] == before {
		m.rewrite(id.Item())
	} else {
		m.changed = true
	}
}

func (m *minimiser) boolean(id dcplus.ExprID) {
	m.rewrite(id.Item())
	before := m.values[id]
	if op := m.old.Exprs[id].Op; op == dcplus.OpLiteral || op == dcplus.OpNot {
		return
	}
	m.try(func() {
		if simpler := m.simpler(id); simpler != 0 {
			m.values[id] = simpler
		}
	})
	m.changed = m.changed || m.values[id] != before
}

func (m *minimiser) simpler(id dcplus.ExprID) dcplus.ExprID {
	e, f := &m.old.Exprs[id], m.Exprs[id]
	key := m.And(f, m.Reachable)
	switch {
	case key == bdd.False || key == m.Reachable:
		return m.terms.boolean(key != bdd.False)
	case m.leaves[key] != 0:
		return m.leaves[key]
	case e.Op == dcplus.OpRead && m.demand.Memory(e.Flow()) && m.old.Flows[e.Flow()].Reset == 0:
		m.leaves[key], m.leaves[m.And(f.Not(), m.Reachable)] = m.flows[e.Flow()], m.not(m.flows[e.Flow()])
	case e.Op == dcplus.OpAnd || e.Op == dcplus.OpOr || e.Op == dcplus.OpIf:
		for _, arg := range e.Args[len(e.Args)-2:] {
			if !m.presence.mayBeAbsent(arg, id) && m.never(m.Xor(f, m.Exprs[arg])) {
				return m.values[arg]
			}
		}
	}
	return 0
}

package causality

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/bdd"
)

// Control is the Boolean part of an acyclic node, as functions of its inputs,
// its finite memories and its tests on data. The optimiser reasons with it.
type Control struct {
	*bdd.Manager
	// Reachable holds in every state that a run can be in. It is true where that was too hard to find.
	Reachable bdd.Ref
	Exprs     []bdd.Ref // of the Boolean expressions that were asked for
	Clocks    []bdd.Ref
}

// NewControl models the clocks and the Boolean expressions among
// some items, within an allowance of steps. It gives nil when that is too few.
func NewControl(node *dcplus.Node, items []dcplus.Item, steps int) *Control {
	c := &circuit{facts: newFacts(NewGraph(node), nil), id: -1, byVertex: map[Vertex]gateID{}, base: dcplus.Tick}
	c.gates = constantGates()
	gates := make([]gateID, len(items))
	for i, item := range items {
		switch id := item.Index; {
		case item.Table == dcplus.InClocks:
			gates[i] = c.clock(dcplus.ClockID(id))
		case item.Table == dcplus.InExprs && node.Exprs[id].Type.Kind == dcplus.KindBool:
			gates[i] = c.expr(dcplus.ExprID(id))
		case item.Table == dcplus.InDefs && node.Defs[id].Kind == dcplus.DefStop:
			c.survive(&node.Defs[id])
		}
	}
	c.watched = slices.DeleteFunc(slices.Clone(gates), func(id gateID) bool { return id == 0 })
	c.explore(1 << 30)
	m := newModel(c, MaxNodes)
	control := &Control{
		Manager: m.Manager, Reachable: bdd.True,
		Exprs: make([]bdd.Ref, len(node.Exprs)), Clocks: make([]bdd.Ref, len(node.Clocks)),
	}
	var memories []bdd.Var
	used, err := m.TryWithin(steps, func() {
		for i, item := range items {
			if gates[i] != 0 {
				[...][]bdd.Ref{dcplus.InExprs: control.Exprs, dcplus.InClocks: control.Clocks}[item.Table][item.Index] = m.value(gates[i]).bit(0)
			}
		}
		for id, g := range c.gates {
			if g.next == 0 {
				continue
			}
			for bit := range int(g.width) {
				memories = append(memories, m.variable(gateID(id), bit))
			}
		}
	})
	if err != nil {
		return nil
	}
	// Running out of steps here only leaves Reachable true.
	_, _ = m.TryWithin(steps-used, func() {
		m.noteAssumptions()
		control.Reachable, _ = m.machine(m.influenceOn(m.Cube(memories...), true)).reach(bdd.False)
	})
	return control
}

// survive assumes that a stop on a plain condition does not end the run.
func (c *circuit) survive(stop *dcplus.Def) {
	site := &c.node.Exprs[stop.Expr]
	if site.Op != dcplus.OpIf {
		return
	}
	if number, known := c.node.Literal(site.Args[1]); known && number != 0 {
		p := part{c, c.Expr(site.Args[0]), false}
		c.assumed = append(c.assumed, p.boolean(gateNot, p.boolean(gateAnd, c.clock(stop.At), c.expr(site.Args[0]))))
	}
}

package optimise

import (
	"slices"

	"dcc/dcplus"
)

// presence tells where the expressions of a flat node have a meaning. Out of its clock, a join
// has any value of its type, whatever its arms and its range say. A node may read it there,
// if a choice or a connective discards the value. A pass that takes such a choice away, or
// that reads an expression in a new place, must ask mayBeAbsent.
type presence struct {
	tree         *dcplus.ClockTree
	sure, needed []dcplus.ClockID // by expression: where all that it reads is present, and where it is used
}

func findPresence(demand *dcplus.Demand) *presence {
	node, tree := demand.Node, dcplus.NewClockTree(demand.Node)
	p := &presence{tree, make([]dcplus.ClockID, len(node.Exprs)), clocksOfUse(demand, tree)}
	flows := make([]dcplus.ClockID, len(node.Flows))
	for _, item := range demand.Order {
		switch id := item.Index; item.Table {
		case dcplus.InExprs:
			e := &node.Exprs[id]
			if p.sure[id] = dcplus.Tick; e.Op == dcplus.OpRead {
				p.sure[id] = flows[e.Flow()]
			}
			for _, arg := range e.Args {
				p.sure[id] = p.both(p.sure[id], p.sure[arg])
			}
		case dcplus.InFlows:
			flows[id] = dcplus.Tick // nothing is assumed of an absent input or result
			for _, index := range demand.Defs[id] {
				if def := &node.Defs[index]; def.Kind == dcplus.DefEqu && def.At != dcplus.Tick {
					flows[id] = p.both(flows[id], node.Flows[id].Clock)
				} else if def.Kind == dcplus.DefEqu || def.Kind == dcplus.DefDefault {
					flows[id] = p.both(flows[id], p.sure[def.Expr])
				}
			}
		}
	}
	return p
}

// mayBeAbsent reports whether a value may have no meaning at an instant when user is needed.
func (p *presence) mayBeAbsent(value, user dcplus.ExprID) bool {
	return p.sure[value] != dcplus.Tick && !p.tree.Contains(p.sure[value], p.needed[user])
}

// both is a clock that lies within two others.
func (p *presence) both(a, b dcplus.ClockID) dcplus.ClockID {
	switch {
	case a == dcplus.Tick || p.tree.Contains(a, b):
		return b
	case p.tree.Contains(b, a):
		return a
	}
	return dcplus.Never
}

// clocksOfUse gives, for each expression, the deepest clock that covers all that is computed from it.
func clocksOfUse(demand *dcplus.Demand, tree *dcplus.ClockTree) []dcplus.ClockID {
	node := demand.Node
	exprs, flows := make([]dcplus.ClockID, len(node.Exprs)), make([]dcplus.ClockID, len(node.Flows))
	use := func(covering *dcplus.ClockID, at dcplus.ClockID) { *covering = tree.Common(*covering, at) }
	for _, output := range node.Outputs {
		flows[output] = node.Flows[output].Clock
	}
	for _, item := range slices.Backward(demand.Order) {
		switch id := item.Index; item.Table {
		case dcplus.InExprs:
			if e := &node.Exprs[id]; e.Op == dcplus.OpRead {
				use(&flows[e.Flow()], exprs[id])
			}
			for _, arg := range node.Exprs[id].Args {
				use(&exprs[arg], exprs[id])
			}
		case dcplus.InClocks:
			use(&flows[node.Clocks[id].Flow], node.Clocks[id].Parent)
		case dcplus.InFlows:
			for _, index := range demand.Defs[id] {
				if def := &node.Defs[index]; def.Kind == dcplus.DefEqu && def.At != dcplus.Tick {
					use(&exprs[def.Expr], def.At)
				} else if def.Kind != dcplus.DefMemo {
					use(&exprs[def.Expr], flows[id])
				}
			}
		case dcplus.InDefs:
			def := &node.Defs[id]
			if use(&exprs[def.Expr], def.At); def.Call != nil {
				for _, arg := range def.Call.Args {
					use(&flows[arg], def.At)
				}
			}
		}
	}
	return exprs
}

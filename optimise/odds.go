package optimise

import (
	"slices"

	"dcc/dcplus"
)

// demandOdds guesses how often each expression of a flat node is computed.
func demandOdds(demand *dcplus.Demand) []float32 {
	node := demand.Node
	odds, flows, clocks := make([]float32, len(node.Exprs)), make([]float32, len(node.Flows)), node.ClockOdds()
	chance := chances(node)
	add := func(total *float32, share float32) { *total = min(*total+share, 1) }
	for _, output := range node.Outputs {
		flows[output] = 1
	}
	for _, item := range slices.Backward(demand.Order) {
		switch id := item.Index; item.Table {
		case dcplus.InExprs:
			e := &node.Exprs[id]
			if e.Op == dcplus.OpRead {
				add(&flows[e.Flow()], odds[id])
			}
			for i, arg := range e.Args {
				switch first := chance[e.Args[0]]; {
				case i == 1 && (e.Op == dcplus.OpIf || e.Op == dcplus.OpAnd):
					add(&odds[arg], odds[id]*first)
				case i == 2 && e.Op == dcplus.OpIf, i == 1 && e.Op == dcplus.OpOr:
					add(&odds[arg], odds[id]*(1-first))
				default:
					add(&odds[arg], odds[id])
				}
			}
		case dcplus.InClocks:
			flows[node.Clocks[id].Flow] = max(flows[node.Clocks[id].Flow], clocks[node.Clocks[id].Parent])
		case dcplus.InFlows:
			for _, index := range demand.Defs[id] {
				if def := &node.Defs[index]; def.Kind == dcplus.DefEqu && def.At != dcplus.Tick {
					add(&odds[def.Expr], clocks[def.At])
				} else if def.Kind != dcplus.DefMemo {
					add(&odds[def.Expr], flows[id])
				}
			}
		case dcplus.InDefs:
			def := &node.Defs[id]
			if add(&odds[def.Expr], clocks[def.At]); def.Call != nil {
				for _, arg := range def.Call.Args {
					add(&flows[arg], clocks[def.At])
				}
			}
		}
	}
	return odds
}

// chances guesses how often each Boolean is true, as if all were independent.
func chances(node *dcplus.Node) []float32 {
	chance := make([]float32, len(node.Exprs))
	for id, e := range node.AllExprs() {
		switch {
		case e.Op == dcplus.OpLiteral:
			chance[id] = float32(min(e.Imm, 1))
		case e.Op == dcplus.OpNot:
			chance[id] = 1 - chance[e.Args[0]]
		case e.Op == dcplus.OpAnd:
			chance[id] = chance[e.Args[0]] * chance[e.Args[1]]
		case e.Op == dcplus.OpOr:
			chance[id] = 1 - (1-chance[e.Args[0]])*(1-chance[e.Args[1]])
		case e.Op == dcplus.OpIf:
			chance[id] = chance[e.Args[0]]*chance[e.Args[1]] + (1-chance[e.Args[0]])*chance[e.Args[2]]
		case e.Op == dcplus.OpEq && node.Exprs[e.Args[0]].Type != dcplus.Bool:
			chance[id] = 0.25
		default:
			chance[id] = 0.5
		}
	}
	return chance
}

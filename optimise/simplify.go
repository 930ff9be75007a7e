package optimise

import (
	"slices"

	"dcc/dcplus"
)

// Simplify takes a Total node and rewrites it until little changes. It folds
// constants, shares subexpressions and memories, drops dead flows, settles
// what the ranges of values settle, and takes structs and small arrays apart.
func Simplify(node *dcplus.Node) *dcplus.Node {
	const maxRounds = 6
	for range maxRounds {
		demand := dcplus.NewDemand(node)
		r := newRewriter(demand)
		r.ranges, r.apart = findRanges(demand).flows, separable(demand)
		twins := findTwins(demand)
		for _, item := range demand.Order {
			if twin := twins[item]; twin != 0 {
				r.flows[item.Index] = r.flows[twin]
			}
			r.rewrite(item)
		}
		before := len(node.Exprs) + len(node.Defs)
		node = r.finish()
		// One more round would gain less than this one did.
		if gain := before - len(node.Exprs) - len(node.Defs); gain >= 0 && gain <= before/2000 {
			break
		}
	}
	return node
}

// separable tells the aggregates that are better off as their parts: structs,
// and short arrays of a type that nothing indexes at run time or loops over.
func separable(demand *dcplus.Demand) func(*dcplus.Type) bool {
	const short = 64
	node := demand.Node
	walked := map[string]bool{}
	var constant []bool
	for _, item := range demand.Order {
		if item.Table == dcplus.InDefs {
			if call := node.Defs[item.Index].Call; call != nil {
				for _, actual := range slices.Concat(call.Args, call.Results) {
					for typ := node.Flows[actual].Type; typ.Kind == dcplus.KindArray; typ = typ.Elem {
						walked[typ.String()] = true
					}
				}
			}
		} else if item.Table == dcplus.InExprs {
			e := &node.Exprs[item.Index]
			if e.Op != dcplus.OpIndex && e.Op != dcplus.OpUpdate || node.Exprs[e.Args[1]].Op == dcplus.OpLiteral {
				continue
			}
			if constant == nil {
				constant = node.Constants()
			}
			if e.Op == dcplus.OpUpdate || !constant[e.Args[0]] {
				walked[node.Exprs[e.Args[0]].Type.String()] = true
			}
		}
	}
	known := map[*dcplus.Type]bool{}
	return func(typ *dcplus.Type) bool {
		apart, seen := known[typ]
		if !seen {
			apart = typ.Kind == dcplus.KindStruct || typ.Leaves() <= short && !walked[typ.String()]
			known[typ] = apart
		}
		return apart
	}
}

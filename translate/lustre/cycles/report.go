package cycles

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// reportAll tells, for each knot, the shortest cycle through its first variable.
// The elements of an array may make many knots of one equation, which is reported once.
func (r *resolver) reportAll(g *dependencies, knots []knot, defs [][]int32) {
	node := g.node
	where := func(flow dcplus.FlowID) diag.Pos {
		if len(defs[flow]) == 0 {
			return node.Flows[flow].Pos
		}
		return node.Defs[defs[flow][0]].Pos
	}
	reported := map[diag.Pos]bool{}
	for _, k := range knots {
		start := k.flows[max(slices.IndexFunc(k.flows, func(flow dcplus.FlowID) bool { return node.Flows[flow].Name != "" }), 0)]
		if !reported[where(start)] {
			reported[where(start)] = true
			r.report(node, variablesOf(node, g.shortestCycle(start)), where)
		}
	}
}

// variablesOf leaves out the temporaries of a cycle, and the copies that states have of a variable.
func variablesOf(node *dcplus.Node, cycle []dcplus.FlowID) []dcplus.FlowID {
	kept := cycle[:1]
	for _, flow := range cycle[1:] {
		if name := node.Flows[flow].Name; name != "" && name != node.Flows[kept[len(kept)-1]].Name {
			kept = append(kept, flow)
		}
	}
	return kept
}

func (r *resolver) report(node *dcplus.Node, cycle []dcplus.FlowID, where func(dcplus.FlowID) diag.Pos) {
	problem := r.problems.Errorf(where(cycle[0]), "%s depends on itself within the same instant", node.Label(cycle[0])).
		Hintf("a cycle needs a delay: read one of these flows through `pre` or `fby`")
	const shown = 12
	for i := 0; len(cycle) > 1 && i < min(len(cycle), shown); i++ {
		problem.Notef(where(cycle[i]), "%s needs %s", node.Label(cycle[i]), node.Label(cycle[(i+1)%len(cycle)]))
	}
	if len(cycle) > shown {
		problem.Notef(diag.Pos{}, "and so on, through %d flows in all", len(cycle))
	}
}

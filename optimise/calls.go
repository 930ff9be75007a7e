package optimise

import (
	"slices"

	"dcc/clockcalc/causality"
	"dcc/dcplus"
)

// SharedCallees chooses the nodes whose calls stay calls: those that are long
// enough to pay for a call, and so often called that their copies would make
// much code. A call is then one atomic step. So nothing is chosen where that
// could show: in a design that needs the clock calculus, in a node with
// effects, or on a cycle.
func SharedCallees(root *dcplus.Node) map[*dcplus.Node]bool {
	// In operators and memories. A node that is often idle costs few calls, so less is asked of it.
	const shortest, spared, sparedIfIdle = 30, 1000, 250
	const attempts = 4
	nodes := dcplus.Reachable(root)
	copies, runs := map[*dcplus.Node]int{root: 1}, map[*dcplus.Node]float32{root: 1}
	for _, node := range slices.Backward(nodes) {
		odds := node.ClockOdds()
		for _, def := range node.Defs {
			if call := def.Call; call != nil && call.Count == 0 {
				copies[call.Callee] = min(copies[call.Callee]+max(copies[node], 1), dcplus.MaxExpansion)
				runs[call.Callee] += runs[node] * odds[max(def.At, dcplus.Tick)]
			}
		}
	}
	shared, sizes := map[*dcplus.Node]bool{}, map[*dcplus.Node]int{}
	for _, node := range nodes {
		size := ownSize(node)
		for call := range node.Calls() {
			if size += len(call.Args) + len(call.Results); !shared[call.Callee] && call.Count == 0 {
				size = min(size+sizes[call.Callee], dcplus.MaxExpansion)
			}
		}
		sizes[node] = size
		gain, idle := (copies[node]-1)*size, runs[node] < float32(copies[node])/3
		if size >= shortest && (gain >= spared || idle && gain >= sparedIfIdle) && !node.Effectful() {
			shared[node] = true
		}
	}
	for range attempts {
		if len(shared) == 0 {
			break
		}
		before := len(shared)
		if !dropFromCycles(nodes, shared) {
			break
		}
		if len(shared) == before {
			return shared
		}
	}
	return nil
}

func ownSize(node *dcplus.Node) int {
	size := 0
	for _, e := range node.AllExprs() {
		size += int(dcplus.BoolWord(len(e.Args) > 0))
	}
	for _, def := range node.Defs {
		size += int(dcplus.BoolWord(def.Kind == dcplus.DefMemo))
	}
	return size
}

// dropFromCycles takes out of shared the callees that lie on a cycle. It
// reports false when the design is of a kind in which no call can stay.
func dropFromCycles(nodes []*dcplus.Node, shared map[*dcplus.Node]bool) bool {
	bodies := map[*dcplus.Node]bool{nodes[len(nodes)-1]: true}
	for _, node := range slices.Backward(nodes) {
		if !bodies[node] || node.External {
			continue
		}
		expanded, err := dcplus.Expand(node, func(call *dcplus.Call) bool { return shared[call.Callee] })
		if err != nil || dcplus.CheckBoolean(expanded) != nil {
			return false
		}
		needs := causality.NewGraph(expanded)
		var tangled []*dcplus.Node
		for _, cycle := range needs.Cyclic() {
			before := len(tangled)
			for _, v := range cycle {
				if kind, index := needs.Entry(v); kind == causality.KindDef && expanded.Defs[index].Call != nil && shared[expanded.Defs[index].Call.Callee] {
					tangled = append(tangled, expanded.Defs[index].Call.Callee)
				}
			}
			if len(tangled) == before {
				return false // whether it is constructive may depend on any state of the design
			}
		}
		for _, callee := range tangled {
			delete(shared, callee)
		}
		for call := range expanded.Calls() {
			bodies[call.Callee] = true
		}
	}
	return true
}

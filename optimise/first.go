package optimise

import "dcc/dcplus"

// PeelFirst takes the first instant of a flat node out of its steady step. In
// that, the flag behind Lustre's -> is false. In the copy for the first
// instant, every memory has its initial value, so that most of it folds away.
func PeelFirst(node *dcplus.Node) *dcplus.Node {
	if !copyable(node) {
		return node
	}
	demand := dcplus.NewDemand(node)
	flag := firstFlag(demand)
	if flag == 0 {
		return node
	}
	s := newTwoSteps(demand, findRanges(demand).flows)
	s.split(s.reads[flag])
	s.steady.flows[flag] = s.steady.boolean(false)
	s.run(s.steady)
	steadySize := len(s.steady.Node.Exprs)
	for id := range node.AllFlows() {
		if s.rare.memories[id] != nil {
			s.rare.flows[id] = s.rare.initial(id)
		}
	}
	if s.run(s.rare); len(s.rare.Node.Exprs)-steadySize > len(node.Exprs)/2 {
		return node
	}
	return Simplify(s.rare.Node)
}

// firstFlag finds the flag of the node's first instant, if enough tests it.
func firstFlag(demand *dcplus.Demand) dcplus.FlowID {
	const enough = 3
	node := demand.Node
	tests := map[dcplus.FlowID]int{}
	for _, item := range demand.Order {
		if item.Table != dcplus.InExprs {
			continue
		}
		for _, arg := range node.Exprs[item.Index].Args {
			if node.Exprs[arg].Op == dcplus.OpNot {
				arg = node.Exprs[arg].Args[0]
			}
			if flow := node.FlowRead(arg); flow != 0 && demand.FirstFlag(flow) && node.Defs[demand.Defs[flow][0]].At == dcplus.Tick {
				if tests[flow]++; tests[flow] == enough {
					return flow
				}
			}
		}
	}
	return 0
}

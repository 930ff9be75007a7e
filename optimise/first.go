package optimise

import (
	"slices"

	"dcc/dcplus"
)

// PeelFirst takes the first instant of a flat node out of its steady step. It
// makes two copies of the step under one test of the flag behind Lustre's ->.
// In one, the flag is false. In the other, every memory has its initial value,
// so that most of it folds away.
func PeelFirst(node *dcplus.Node) *dcplus.Node {
	const largest = 20_000 // expressions; past that the C compiler's time matters more
	demand := dcplus.NewDemand(node)
	flag := peelable(demand)
	if flag == 0 || len(node.Exprs) > largest {
		return node
	}
	steady := newRewriter(demand)
	steady.ranges = findRanges(demand)
	boot := rewriterInto(steady.terms, demand)
	copy(boot.flows, steady.flows)

	isFirst, pieces := steady.memory(node.Flows[flag].Name, steady.boolean(true), 0, anything)
	steady.clocks[dcplus.Tick], boot.clocks[dcplus.Tick] = steady.on(dcplus.Tick, isFirst, 0), steady.on(dcplus.Tick, isFirst, 1)
	steady.flows[flag] = steady.boolean(false)
	for _, item := range demand.Order {
		steady.rewrite(item)
	}
	peeled, outputs := steady.Node, make([]dcplus.FlowID, len(node.Outputs))
	for i, id := range node.Outputs {
		like := node.Flows[id]
		outputs[i] = steady.At(like.Pos).Output(like.Name, like.Type, dcplus.Tick)
		peeled.Flows[outputs[i]].Role, peeled.Flows[outputs[i]].Pragmas = like.Role, like.Pragmas
	}
	steady.defineOutputs(outputs)
	steadySize := len(peeled.Exprs)

	boot.memories = steady.memories
	boot.memories[flag] = pieces
	for _, item := range demand.Order {
		if id := dcplus.FlowID(item.Index); item.Table == dcplus.InFlows && boot.flows[id] == 0 && demand.Memory(id) {
			boot.flows[id] = boot.initial(id)
		}
		boot.rewrite(item)
	}
	boot.defineOutputs(outputs)
	if len(peeled.Exprs)-steadySize > len(node.Exprs)/2 {
		return node
	}
	return Simplify(peeled)
}

// peelable finds the flag of the node's first instant, if enough tests it and the step can be copied.
func peelable(demand *dcplus.Demand) dcplus.FlowID {
	const enough = 3
	node := demand.Node
	for call := range node.Calls() {
		if slices.ContainsFunc(dcplus.Reachable(call.Callee), hasState) {
			return 0
		}
	}
	tests := map[dcplus.FlowID]int{}
	for _, item := range demand.Order {
		if item.Table != dcplus.InExprs {
			continue
		}
		for _, arg := range node.Exprs[item.Index].Args {
			e := &node.Exprs[arg]
			if e.Op == dcplus.OpNot {
				e = &node.Exprs[e.Args[0]]
			}
			if flow := e.Flow(); e.Op == dcplus.OpRead && demand.FirstFlag(flow) && node.Flows[flow].Reset == 0 && node.Defs[demand.Defs[flow][0]].At == dcplus.Tick {
				if tests[flow]++; tests[flow] == enough {
					return flow
				}
			}
		}
	}
	return 0
}

func hasState(node *dcplus.Node) bool {
	return node.External && node.Kind == dcplus.NodeReactive ||
		slices.ContainsFunc(node.Defs, func(def dcplus.Def) bool { return def.Kind == dcplus.DefMemo })
}

// defineOutputs gives the outputs of the new node their values in one copy of the step.
func (r *rewriter) defineOutputs(outputs []dcplus.FlowID) {
	for i, id := range r.old.Outputs {
		if at := r.clocks[r.old.Flows[id].Clock]; at != dcplus.Never {
			r.At(r.old.Flows[id].Pos).Equ(outputs[i], r.at(r.flows[id], at), at)
		}
	}
}

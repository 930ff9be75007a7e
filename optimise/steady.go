package optimise

import (
	"slices"

	"dcc/dcplus"
)

// largestCopied bounds the expressions of a step that is copied. Past it, the C compiler's time matters more.
const largestCopied = 20_000

// twoSteps builds a node with two copies of a step under one test: a steady one
// that may assume much, and a rare one for the other instants. They share the
// ports and the memories.
type twoSteps struct {
	steady, rare *rewriter
	outputs      []dcplus.FlowID
	reads        []dcplus.ExprID // by old flow: the inputs and memories
}

// copyable reports whether a step may stand twice. Two calls of a node would not
// share its state, and a memory has room for one reset.
func copyable(node *dcplus.Node) bool {
	for call := range node.Calls() {
		if slices.ContainsFunc(dcplus.Reachable(call.Callee), hasState) {
			return false
		}
	}
	return len(node.Exprs) <= largestCopied && !slices.ContainsFunc(node.Flows, func(flow dcplus.Flow) bool { return flow.Reset != 0 })
}

func hasState(node *dcplus.Node) bool {
	return node.External && node.Kind == dcplus.NodeReactive ||
		slices.ContainsFunc(node.Defs, func(def dcplus.Def) bool { return def.Kind == dcplus.DefMemo })
}

// newTwoSteps makes the ports and the memories.
func newTwoSteps(demand *dcplus.Demand, ranges []interval) *twoSteps {
	steady := newRewriter(demand)
	steady.ranges = ranges
	s := &twoSteps{steady: steady, rare: rewriterInto(steady.terms, demand)}
	constant := demand.Node.Constants()
	for _, item := range demand.Order {
		if item.Table == dcplus.InExprs && constant[item.Index] || item.Table == dcplus.InFlows && demand.Memory(dcplus.FlowID(item.Index)) {
			steady.rewrite(item)
		}
	}
	s.reads, s.rare.memories = slices.Clone(steady.flows), steady.memories
	copy(s.rare.flows, s.reads)
	copy(s.rare.values, steady.values)
	for _, id := range demand.Node.Outputs {
		like := demand.Node.Flows[id]
		like.Clock = dcplus.Tick
		s.outputs = append(s.outputs, steady.AddFlow(like))
	}
	steady.Node.Outputs = s.outputs
	return s
}

// split takes the rare copy where a condition holds.
func (s *twoSteps) split(cond dcplus.ExprID) {
	s.steady.clocks[dcplus.Tick], s.rare.clocks[dcplus.Tick] = s.steady.on(dcplus.Tick, cond, 0), s.steady.on(dcplus.Tick, cond, 1)
	s.steady.MarkRare(s.rare.clocks[dcplus.Tick])
}

// run writes one copy, with whatever its flows were set to assume.
func (s *twoSteps) run(r *rewriter) {
	for _, item := range r.demand.Order {
		r.rewrite(item)
	}
	for i, id := range r.old.Outputs {
		if at := r.clocks[r.old.Flows[id].Clock]; at != dcplus.Never {
			r.At(r.old.Flows[id].Pos).Equ(s.outputs[i], r.at(r.flows[id], at), at)
		}
	}
}

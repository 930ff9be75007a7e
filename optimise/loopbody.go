package optimise

import (
	"slices"

	"dcc/dcplus"
)

// A loop is a call with a Count, whose arguments are already in the new node.
type loop struct {
	dcplus.Call // only its Callee, Reset, Count and Carried
	at          dcplus.ClockID
	args        []dcplus.ExprID
	wanted      []bool // by output: something reads the result
}

// A loopBody builds a new callee for a loop of the caller.
type loopBody struct {
	*terms
	caller *terms
	like   loop

	carried, walked []port
	nexts, yields   []port
}

// A port is an input of a body with its argument, or an output with its value.
type port struct {
	flow   dcplus.FlowID
	value  dcplus.ExprID
	wanted bool
}

func newLoopBody(caller *terms, like loop) *loopBody {
	return &loopBody{terms: newTerms(like.Callee), caller: caller, like: like}
}

// carry adds a carried value that starts as first.
func (b *loopBody) carry(first dcplus.ExprID) dcplus.ExprID {
	flow := b.Local("", b.caller.Type(first), dcplus.Tick)
	b.carried = append(b.carried, port{flow: flow, value: first})
	return b.read(flow, anything)
}

// walk gives the element of one of the caller's arrays that belongs to a turn.
func (b *loopBody) walk(array dcplus.ExprID) dcplus.ExprID {
	if b.caller.is(array, dcplus.OpRepeat) {
		if constant := b.transplant(b.caller.Node, b.caller.arg(array, 0), nil); constant != 0 {
			return constant
		}
	}
	i := slices.IndexFunc(b.walked, func(p port) bool { return p.value == array })
	if i < 0 {
		i = len(b.walked)
		b.walked = append(b.walked, port{flow: b.Local("", b.caller.Type(array).Elem, dcplus.Tick), value: array})
	}
	return b.read(b.walked[i].flow, b.caller.bounds[array])
}

// invariant gives a value of the caller, the same in every turn.
func (b *loopBody) invariant(value dcplus.ExprID) dcplus.ExprID {
	return b.walk(b.caller.plain(dcplus.OpRepeat, dcplus.ArrayOf(b.caller.Type(value), b.like.Count), value))
}

// transplant rebuilds a small expression of another node. It gives none if that reads a flow which has no value here.
func (t *terms) transplant(from *dcplus.Node, root dcplus.ExprID, flows map[dcplus.FlowID]dcplus.ExprID) dcplus.ExprID {
	const deepest = 64
	made := map[dcplus.ExprID]dcplus.ExprID{}
	var visit func(id dcplus.ExprID, depth int) dcplus.ExprID
	visit = func(id dcplus.ExprID, depth int) dcplus.ExprID {
		e := &from.Exprs[id]
		if e.Op == dcplus.OpRead {
			return flows[e.Flow()]
		}
		if made[id] == 0 && depth < deepest {
			args := make([]dcplus.ExprID, len(e.Args))
			for i, arg := range e.Args {
				if args[i] = visit(arg, depth+1); args[i] == 0 {
					return 0
				}
			}
			made[id] = t.build(e, args)
		}
		return made[id]
	}
	return visit(root, 0)
}

// run writes a callee into the body, and gives the values of its outputs.
func (b *loopBody) run(callee *dcplus.Node, inputs []dcplus.ExprID) []dcplus.ExprID {
	r := rewriterInto(b.terms, dcplus.NewDemand(callee))
	for i, input := range callee.Inputs {
		r.flows[input] = inputs[i]
		if !isShadow(callee.Flows[input]) {
			r.name(inputs[i], callee.Flows[input].Name)
		} else if b.is(inputs[i], dcplus.OpRead) && b.bounds[inputs[i]].low < 0 {
			b.Flow(b.expr(inputs[i]).Flow()).Name, b.bounds[inputs[i]].low = shadowName, 0
		}
	}
	for _, item := range r.demand.Order {
		r.rewrite(item)
	}
	return mapped(nil, r.flows, callee.Outputs)
}

// finish makes the loop. Its results are those of nexts, then those of yields.
func (b *loopBody) finish() loop {
	made := b.like
	made.Carried, made.args, made.wanted = len(b.carried), nil, nil
	for _, p := range slices.Concat(b.nexts, b.yields) {
		b.Equ(b.Output("", b.Type(p.value), dcplus.Tick), p.value, dcplus.Tick)
		made.wanted = append(made.wanted, p.wanted)
	}
	needed := demandedFlows(dcplus.NewDemand(b.Node))
	for _, p := range slices.Concat(b.carried, slices.DeleteFunc(b.walked, func(p port) bool { return !needed[p.flow] })) {
		b.Node.Inputs, made.args = append(b.Node.Inputs, p.flow), append(made.args, p.value)
	}
	made.Callee = Simplify(b.Node)
	return made
}

func demandedFlows(demand *dcplus.Demand) []bool {
	needed := make([]bool, len(demand.Node.Flows))
	for _, item := range demand.Order {
		if item.Table == dcplus.InFlows {
			needed[item.Index] = true
		}
	}
	return needed
}

package causality_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

var colour = &dcplus.Type{Kind: dcplus.KindEnum, Name: "colour", Labels: []string{"red", "green", "blue"}}

// A family is a kind of random node.
type family struct {
	name    string
	types   []*dcplus.Type
	clocked bool // with clocks, several equations, resets and dependencies
	calls   bool
	loops   bool // over nodes with a memory
	flawed  bool // some memories start undefined
	// exact is set when the analysis follows all values, so that it must refuse only what some run gets stuck on.
	exact bool
	rare  []uint64 // seeds past the usual ones that have shown a fault
}

// A generator makes a random bDC+ node, often with cycles, all of whose flows are ports.
type generator struct {
	*dcplus.Builder
	family
	random *rand.Rand
	tree   *dcplus.ClockTree
	flows  []dcplus.FlowID
	clocks []dcplus.ClockID
	at     int // the place in flows of the one being defined
}

func pick[T any](g *generator, choices []T) T { return choices[g.random.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

func generate(f family, seed uint64) *dcplus.Node {
	node := dcplus.NewNode("random", dcplus.NodeReactive, diag.Pos{})
	g := &generator{Builder: dcplus.NewBuilder(node), family: f, random: rand.New(rand.NewPCG(seed, 7)), tree: dcplus.NewClockTree(node), clocks: []dcplus.ClockID{dcplus.Tick}}
	g.flows = []dcplus.FlowID{g.Input("a", dcplus.Bool, dcplus.Tick), g.Input("b", dcplus.Bool, dcplus.Tick)}
	memories := g.random.IntN(3)
	for i := range memories + 2 + g.random.IntN(5) {
		clock := dcplus.Tick
		if f.clocked {
			g.clocks = append(g.clocks, g.subclock(pick(g, g.clocks)))
			if g.oneIn(3) {
				clock = pick(g, g.clocks)
			}
		}
		id := g.Output(fmt.Sprint("x", i), pick(g, f.types), clock)
		g.Flow(id).Init, g.flows = g.literal(g.Flow(id).Type), append(g.flows, id)
		if f.flawed && i < memories {
			g.Flow(id).Init = 0
		}
	}
	for g.at = 2; g.at < len(g.flows); g.at++ {
		g.define(g.flows[g.at], g.at < 2+memories)
	}
	for f.clocked && g.oneIn(3) {
		g.Depend(pick(g, g.flows), pick(g, g.flows[2:]), pick(g, g.clocks))
	}
	for calls := slices.Collect(node.Calls()); f.calls && len(calls) > 1 && g.oneIn(2); {
		g.Depend(pick(g, calls).Done, pick(g, calls).Done, pick(g, g.clocks))
	}
	if g.oneIn(5) {
		g.Assert(dcplus.Assume, g.Apply(pick(g, []dcplus.Op{dcplus.OpOr, dcplus.OpNe}), g.Read(g.flows[0]), g.Read(g.flows[1])), dcplus.Tick, "assumed")
	}
	return node
}

func (g *generator) literal(t *dcplus.Type) dcplus.ExprID {
	if t.Kind == dcplus.KindInt {
		return g.Int(t, int64(g.random.IntN(4)-1))
	}
	return g.Int(t, int64(g.random.IntN(t.Cardinal())))
}

// readable lists the flows that are present at a clock. Mostly it keeps to those defined so far, which close no cycle.
func (g *generator) readable(at dcplus.ClockID, t *dcplus.Type) []dcplus.FlowID {
	flows := g.flows
	if g.at > 0 && !g.oneIn(3) {
		flows = flows[:g.at]
	}
	return slices.DeleteFunc(slices.Clone(flows), func(id dcplus.FlowID) bool {
		return t != nil && g.Flow(id).Type != t || !g.tree.Contains(g.Flow(id).Clock, at)
	})
}

func (g *generator) subclock(parent dcplus.ClockID) dcplus.ClockID {
	flow := pick(g, g.readable(parent, nil))
	if g.oneIn(8) {
		flow = pick(g, g.flows)
	}
	value, _ := g.Node.Literal(g.literal(g.Flow(flow).Type))
	return g.On(parent, flow, value)
}

func (g *generator) somewhereIn(clock dcplus.ClockID) dcplus.ClockID {
	for g.clocked && g.oneIn(2) {
		clock = g.subclock(clock)
	}
	return clock
}

func (g *generator) expr(t *dcplus.Type, at dcplus.ClockID, depth int) dcplus.ExprID {
	operand := func(t *dcplus.Type) dcplus.ExprID { return g.expr(t, at, depth-1) }
	switch choice := g.random.IntN(8); {
	case depth == 0 || choice == 0:
		if flows := g.readable(at, t); len(flows) > 0 && !g.oneIn(10) {
			return g.Read(pick(g, flows))
		}
		return g.literal(t)
	case t.Kind == dcplus.KindInt && !g.exact && choice > 4:
		return g.Apply(pick(g, []dcplus.Op{dcplus.OpAdd, dcplus.OpSub, dcplus.OpDiv}), operand(t), operand(t))
	case t != dcplus.Bool || choice <= 2:
		return g.Apply(dcplus.OpIf, g.expr(dcplus.Bool, at, depth/2), operand(t), operand(t))
	case choice == 3:
		compared := pick(g, g.types)
		return g.Apply(dcplus.OpEq+dcplus.Op(g.random.IntN(6)), operand(compared), operand(compared))
	case choice == 4:
		return g.Apply(dcplus.OpNot, operand(t))
	}
	return g.Apply(pick(g, []dcplus.Op{dcplus.OpAnd, dcplus.OpOr}), operand(t), operand(t))
}

func (g *generator) define(id dcplus.FlowID, memory bool) {
	t, clock := g.Flow(id).Type, g.Flow(id).Clock
	if g.clocked && g.oneIn(5) {
		g.Flow(id).Reset = g.subclock(dcplus.Tick)
	}
	switch choice := g.random.IntN(5); {
	case memory:
		for range 1 + choice/3 {
			at := g.somewhereIn(pick(g, []dcplus.ClockID{clock, dcplus.Tick}))
			g.Memo(id, g.expr(t, at, 1), at)
		}
	case g.calls && g.oneIn(2):
		g.call(id)
	case g.loops && g.oneIn(3):
		g.loop(id)
	case !g.clocked || choice == 0:
		g.Equ(id, g.expr(t, clock, 2), clock)
	case choice == 1: // equations that agree
		value := g.expr(t, clock, 0)
		if t == dcplus.Bool && !g.oneIn(3) {
			value = g.Bool(true)
		}
		g.Equ(id, value, g.subclock(g.somewhereIn(clock)))
		g.Equ(id, value, g.subclock(g.somewhereIn(clock)))
		g.Default(id, g.literal(t))
	default: // equations that exclude each other, though not by the shape of the tree
		selector := pick(g, g.readable(clock, dcplus.Bool))
		for value := range dcplus.Word(2) {
			at := g.On(g.somewhereIn(clock), selector, value)
			g.Equ(id, g.expr(t, at, g.random.IntN(2)), at)
		}
		if g.oneIn(2) {
			g.Default(id, g.expr(t, clock, 0))
		}
	}
}

// call defines a flow as the result of an external of its own.
func (g *generator) call(result dcplus.FlowID) {
	flow := *g.Flow(result)
	callee := dcplus.NewBuilder(dcplus.NewNode("make_"+flow.Name, dcplus.NodeFunction, diag.Pos{}))
	callee.Node.External = true
	callee.Input("in", pick(g, g.types), dcplus.Tick)
	callee.Output("out", flow.Type, dcplus.Tick)
	call := dcplus.Call{Callee: callee.Node, Results: []dcplus.FlowID{result}, Done: g.Local("", dcplus.Bool, flow.Clock)}
	call.Args = []dcplus.FlowID{g.Named(g.expr(callee.Flow(1).Type, flow.Clock, 1), flow.Clock)}
	if g.oneIn(3) {
		callee.Node.Kind, call.Reset = dcplus.NodeReactive, flow.Reset
	}
	g.Flow(result).Reset = 0
	g.Call(call, flow.Clock)
}

// loop defines a Boolean as the end of a chain of two instances of a node.
func (g *generator) loop(result dcplus.FlowID) {
	flow := *g.Flow(result)
	body := dcplus.NewBuilder(dcplus.NewNode("turn_"+flow.Name, dcplus.NodeReactive, diag.Pos{}))
	in := body.Input("in", dcplus.Bool, dcplus.Tick)
	last := body.AddFlow(dcplus.Flow{Name: "last", Type: dcplus.Bool, Clock: dcplus.Tick, Init: body.Bool(true)})
	body.Memo(last, body.Read(in), dcplus.Tick)
	body.Equ(body.Output("out", dcplus.Bool, dcplus.Tick), body.Apply(pick(g, []dcplus.Op{dcplus.OpNe, dcplus.OpAnd}), body.Read(in), body.Read(last)), dcplus.Tick)
	arg := g.Named(g.expr(dcplus.Bool, flow.Clock, 1), flow.Clock)
	g.Flow(result).Reset = 0
	g.Call(dcplus.Call{Callee: body.Node, Args: []dcplus.FlowID{arg}, Results: []dcplus.FlowID{result}, Reset: flow.Reset, Count: 2, Carried: 1}, flow.Clock)
}

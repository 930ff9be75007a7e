package lower

import (
	"fmt"

	"dcc/dataflow"
	"dcc/dataflow/rounds"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// Bodies gives what the actors run, by their positions, from the node of their graph once it is linked.
func Bodies(linked *dcplus.Node) map[diag.Pos]*dcplus.Node {
	bodies := map[diag.Pos]*dcplus.Node{}
	for _, def := range linked.Defs {
		if def.Call != nil {
			bodies[def.Pos] = def.Call.Callee
		}
	}
	return bodies
}

// Firings makes a node of which an instant is one firing, for code that has its own schedule and buffers.
// Its inputs `actor` and `phase` say which. Port p of actor a is the array in_a_p or out_a_p, as long as its window.
func Firings(g *dataflow.Graph, bodies map[diag.Pos]*dcplus.Node) *dcplus.Node {
	l := &lowering{Builder: dcplus.NewBuilder(dcplus.NewNode(g.Name, dcplus.NodeReactive, g.Pos)), graph: g, bodies: bodies}
	chosen := l.Input("actor", dcplus.Int32, dcplus.Tick)
	phase := l.Input("phase", dcplus.Int32, dcplus.Tick)
	for a := range g.Actors {
		actor := &g.Actors[a]
		if l.At(actor.Pos); actor.Kind == dataflow.Input || actor.Kind == dataflow.Output {
			continue
		}
		clock := l.On(dcplus.Tick, chosen, dcplus.IntWord(dcplus.Int32, int64(a)))
		call := dcplus.Call{Callee: firing(g, a, bodies), Args: []dcplus.FlowID{l.Named(l.Read(phase), clock)}}
		for _, formal := range call.Callee.Inputs[1:] {
			flow := call.Callee.Flows[formal]
			call.Args = append(call.Args, l.Named(l.Read(l.Input(flow.Name, flow.Type, dcplus.Tick)), clock))
		}
		for _, formal := range call.Callee.Outputs {
			call.Results = append(call.Results, l.Output(call.Callee.Flows[formal].Name, call.Callee.Flows[formal].Type, clock))
		}
		l.Call(call, clock)
	}
	return l.Node
}

// firing makes the node of one actor, whose state in the automaton is its phase.
func firing(g *dataflow.Graph, a int, bodies map[diag.Pos]*dcplus.Node) *dcplus.Node {
	actor := &g.Actors[a]
	l := &lowering{Builder: dcplus.NewBuilder(dcplus.NewNode(fmt.Sprint("fire_", a), dcplus.NodeReactive, actor.Pos)), graph: g, bodies: bodies}
	l.state = l.At(actor.Pos).Input("phase", dcplus.Int32, dcplus.Tick)
	for phase := range actor.Phases {
		l.firings = append(l.firings, rounds.OfPhase(phase))
	}
	taken := make([][]dcplus.ExprID, len(actor.In))
	for p, port := range actor.In {
		if port.Constant != nil {
			taken[p] = []dcplus.ExprID{l.Literal(port.Type, *port.Constant)}
			continue
		}
		window := l.Input(fmt.Sprintf("in_%d_%d", a, p), dcplus.ArrayOf(port.Type, port.Window()), dcplus.Tick)
		for i := range int64(port.Window()) {
			taken[p] = append(taken[p], l.Apply(dcplus.OpIndex, l.Read(window), l.integer(i)))
		}
	}
	for p, tokens := range l.compute(a, taken) {
		l.Equ(l.Output(fmt.Sprintf("out_%d_%d", a, p), dcplus.ArrayOf(actor.Out[p].Type, len(tokens)), dcplus.Tick), l.Apply(dcplus.OpArray, tokens...), dcplus.Tick)
	}
	return l.Node
}

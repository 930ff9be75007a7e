package lower

import (
	"slices"

	"dcc/dataflow"
	"dcc/dataflow/rounds"
	"dcc/dcplus"
)

// actor adds the turn of an actor, and returns the tokens on each of its outputs.
// They mean something only in a round where it fires.
func (l *lowering) actor(a int) [][]dcplus.ExprID {
	actor := &l.graph.Actors[a]
	l.At(actor.Pos)
	taken := make([][]dcplus.ExprID, len(actor.In))
	for port, channel := range l.feeds[a] {
		if channel < 0 {
			taken[port] = []dcplus.ExprID{l.Literal(actor.In[port].Type, *actor.In[port].Constant)}
		} else {
			taken[port] = l.buffers[channel].take(actor.In[port].Window())
		}
	}
	given := l.compute(a, taken)
	for _, channel := range l.out[a] {
		if l.buffers[channel] != nil {
			l.buffers[channel].give(given[l.graph.Channels[channel].From.Port])
		}
	}
	return given
}

// clock is that of the firings of the actor at hand.
func (l *lowering) clock() dcplus.ClockID {
	if !slices.Contains(l.firings, 0) {
		return dcplus.Tick
	}
	return l.On(dcplus.Tick, l.Named(l.whether(func(f rounds.Firing) bool { return f != 0 }), dcplus.Tick), 1)
}

// everywhere reads, on Tick, a flow that is present at a clock only. It is zero elsewhere.
func (l *lowering) everywhere(flow dcplus.FlowID) dcplus.ExprID {
	t, clock := l.Flow(flow).Type, l.Flow(flow).Clock
	if clock == dcplus.Tick {
		return l.Read(flow)
	}
	filled := l.Local("", t, dcplus.Tick)
	l.Equ(filled, l.Read(flow), clock)
	l.Default(filled, l.Zero(t))
	return l.Read(filled)
}

func (l *lowering) compute(a int, taken [][]dcplus.ExprID) [][]dcplus.ExprID {
	actor, tokens := &l.graph.Actors[a], slices.Concat(taken...)
	given := make([][]dcplus.ExprID, len(actor.Out))
	switch actor.Kind {
	case dataflow.Input:
		l.ports[a] = l.Local(actor.Out[0].Name, actor.Out[0].Type, l.clock())
		given[0] = []dcplus.ExprID{l.everywhere(l.ports[a])}
	case dataflow.Output:
		clock := l.clock()
		l.ports[a] = l.Local(actor.In[0].Name, actor.In[0].Type, clock)
		l.Equ(l.ports[a], tokens[0], clock)
	case dataflow.Operator:
		given[0] = []dcplus.ExprID{l.Checked(dcplus.Expr{Op: actor.Op, Type: actor.Out[0].Type, Args: tokens})}
	case dataflow.Select:
		given[0] = []dcplus.ExprID{l.Apply(dcplus.OpIf, tokens...)}
	case dataflow.Switch, dataflow.Duplicate:
		for port := range given {
			given[port] = tokens[len(tokens)-1:]
		}
	case dataflow.Deal:
		for port, p := range actor.Out {
			given[port], tokens = tokens[:p.Window()], tokens[p.Window():]
		}
	case dataflow.Recursion:
		l.Assert(dcplus.Require, l.whether(func(f rounds.Firing) bool { return f == 0 }), dcplus.Tick, "the recursion of "+actor.Body+" passes its depth")
		for port, p := range actor.Out {
			given[port] = []dcplus.ExprID{l.Zero(p.Type)}
		}
	case dataflow.Opaque:
		return l.call(actor, taken)
	}
	return given
}

// parameter is the type that a body has for a port: a token, or an array if it sees several.
func parameter(p *dataflow.Port) *dcplus.Type {
	if p.Window() == 1 {
		return p.Type
	}
	return dcplus.ArrayOf(p.Type, p.Window())
}

// body declares what an actor runs, for the linker to find.
func (l *lowering) body(actor *dataflow.Actor) *dcplus.Node {
	if l.bodies[actor.Pos] == nil {
		b := dcplus.NewBuilder(dcplus.NewNode(actor.Body, dcplus.NodeReactive, actor.Pos))
		if b.Node.External = true; actor.Stateless {
			b.Node.Kind = dcplus.NodeFunction
		}
		for _, p := range actor.In {
			b.Input(p.Name, parameter(&p), dcplus.Tick)
		}
		for _, p := range actor.Out {
			b.Output(p.Name, parameter(&p), dcplus.Tick)
		}
		l.bodies[actor.Pos] = b.Node
	}
	return l.bodies[actor.Pos]
}

func (l *lowering) call(actor *dataflow.Actor, taken [][]dcplus.ExprID) [][]dcplus.ExprID {
	call, clock := dcplus.Call{Callee: l.body(actor)}, l.clock()
	for port, tokens := range taken {
		l.hideUnseen(&actor.In[port], tokens)
		value := tokens[0]
		if len(tokens) > 1 {
			value = l.Apply(dcplus.OpArray, tokens...)
		}
		call.Args = append(call.Args, l.Named(value, clock))
	}
	for _, p := range actor.Out {
		call.Results = append(call.Results, l.Local(p.Stream, parameter(&p), clock))
	}
	l.Call(call, clock)
	given := make([][]dcplus.ExprID, len(actor.Out))
	for port, result := range call.Results {
		whole := l.everywhere(result)
		given[port] = slices.Repeat([]dcplus.ExprID{whole}, actor.Out[port].Window())
		for i := 0; i < len(given[port]) && len(given[port]) > 1; i++ {
			given[port][i] = l.Apply(dcplus.OpIndex, whole, l.integer(int64(i)))
		}
	}
	return given
}

// hideUnseen zeroes the part of a window that a phase with a lower rate does not see, as the schedule decides what lies there.
func (l *lowering) hideUnseen(p *dataflow.Port, tokens []dcplus.ExprID) {
	seen := l.moved(&dataflow.End{Rates: p.Rates})
	for i := slices.Min(p.Rates) + p.Lookahead; i < int64(len(tokens)); i++ {
		tokens[i] = l.choose(l.Apply(dcplus.OpGt, seen, l.integer(i-p.Lookahead)), tokens[i], l.Zero(p.Type))
	}
}

package distribute

import (
	"slices"

	"dcc/dcplus"
	"dcc/distribute/architecture"
)

// Network gives one node with the interface and the traces of the design. It calls
// the parts, and between them a model of the link for each value. A model is told
// when to put by the clock of the sender and when to get by that of the receiver,
// so a run stops if the two ever disagree.
func (p *Plan) Network() *dcplus.Node {
	n := &network{Builder: dcplus.NewBuilder(dcplus.NewNode(p.Whole.Name+"_distributed", dcplus.NodeReactive, p.Whole.Pos)), models: map[modelKey]*dcplus.Node{}}
	type port struct {
		place Place
		value *Value
	}
	received, sent := map[port]dcplus.FlowID{}, map[port]dcplus.FlowID{}
	for place, part := range p.Parts {
		call := dcplus.Call{Callee: part.Node, Args: n.actuals(part.Node, part.Node.Inputs), Results: n.actuals(part.Node, part.Node.Outputs)}
		inputs, outputs := len(call.Args)-len(part.Received), len(call.Results)-len(part.Sent)
		n.Node.Inputs, n.Node.Outputs = append(n.Node.Inputs, call.Args[:inputs]...), append(n.Node.Outputs, call.Results[:outputs]...)
		note := func(wires map[port]dcplus.FlowID, values []*Value, flows []dcplus.FlowID) {
			for i, value := range values {
				wires[port{Place(place), value}], n.Flow(flows[i]).Name = flows[i], p.Places[place].Text+"."+value.Name
			}
		}
		note(received, part.Received, call.Args[inputs:])
		note(sent, part.Sent, call.Results[outputs:])
		n.At(p.Places[place].Pos.Or(p.Whole.Pos)).Call(call, dcplus.Tick)
	}
	for _, m := range p.Messages {
		for _, load := range m.Loads {
			n.carry(p.Link(m.From, m.To), sent[port{m.From, load.Value}], received[port{m.To, load.Value}])
		}
	}
	return n.Node
}

type network struct {
	*dcplus.Builder
	models map[modelKey]*dcplus.Node
}

type modelKey struct {
	kind architecture.Kind
	typ  *dcplus.Type
}

// actuals makes a flow for each port of a part. The part gives it its clock.
func (n *network) actuals(part *dcplus.Node, formals []dcplus.FlowID) []dcplus.FlowID {
	actuals := slices.Clone(formals)
	for i, id := range formals {
		formal := &part.Flows[id]
		actuals[i] = n.AddFlow(dcplus.Flow{Name: formal.Name, Type: formal.Type, Role: formal.Role, Pos: formal.Pos})
		if formal.Clock == dcplus.Tick {
			n.Flow(actuals[i]).Clock = dcplus.Tick
		}
	}
	return actuals
}

func (n *network) carry(link *architecture.Link, from, to dcplus.FlowID) {
	t := n.Flow(from).Type
	key := modelKey{link.Kind, t}
	if n.At(link.Pos); n.models[key] == nil {
		n.models[key] = model(link, t)
	}
	given, taken := n.Local("", t, dcplus.Tick), n.Local("", t, dcplus.Tick)
	n.Equ(given, n.Read(from), n.Of(from))
	n.Default(given, n.Zero(t))
	n.Call(dcplus.Call{Callee: n.models[key], Args: []dcplus.FlowID{n.Active(n.Of(from)), given, n.Active(n.Of(to))}, Results: []dcplus.FlowID{taken}}, dcplus.Tick)
	n.Equ(to, n.Read(taken), n.Of(to))
}

// model is a link as a process, for one flow. A shared memory gives the last value
// that was put. A FIFO, of one place, gives each value once, as soon as it is put.
func model(link *architecture.Link, t *dcplus.Type) *dcplus.Node {
	const tick = dcplus.Tick
	b := dcplus.NewBuilder(dcplus.NewNode(string(link.Kind)+"_"+t.String(), dcplus.NodeReactive, link.Pos))
	put, given, get := b.Input("put", dcplus.Bool, tick), b.Input("given", t, tick), b.Input("get", dcplus.Bool, tick)
	taken := b.Output("taken", t, tick)
	memory := func(name string, t *dcplus.Type) dcplus.FlowID {
		return b.AddFlow(dcplus.Flow{Name: name, Type: t, Clock: tick, Init: b.Zero(t), Pos: link.Pos})
	}
	held := memory("held", t)
	b.Memo(held, b.Read(given), b.On(tick, put, 1))
	if link.Kind == architecture.Memory {
		b.Equ(taken, b.Apply(dcplus.OpIf, b.Read(put), b.Read(given), b.Read(held)), tick)
		return b.Node
	}
	full := memory("full", dcplus.Bool)
	some, both := b.Apply(dcplus.OpOr, b.Read(full), b.Read(put)), b.Apply(dcplus.OpAnd, b.Read(full), b.Read(put))
	b.Equ(taken, b.Apply(dcplus.OpIf, b.Read(full), b.Read(held), b.Read(given)), tick)
	b.Memo(full, b.Apply(dcplus.OpIf, b.Read(get), both, some), tick)
	b.Assert(dcplus.Require, some, b.On(tick, get, 1), "a value is taken from an empty FIFO")
	b.Assert(dcplus.Require, b.Apply(dcplus.OpNot, both), b.On(tick, get, 0), "a value is put into a full FIFO")
	return b.Node
}

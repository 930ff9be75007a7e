package sts

import (
	"slices"

	"dcc/dcplus"
)

// SingleClock takes STS to DC. An output that can be absent gets a presence
// flow, and an input that is read on demand gets an output with RoleRead.
func SingleClock(node *dcplus.Node) *dcplus.Node {
	b := dcplus.NewBuilder(node.Clone())
	showPresence(b, node)
	for _, flow := range b.Node.AllFlows() {
		flow.Clock = dcplus.Tick
	}
	for i := range node.Defs {
		if def := node.Defs[i]; def.Call != nil {
			call := sampled(b.At(def.Pos), node, def)
			b.Node.Defs[i].Call = call
		} else {
			b.Node.Defs[i].At = dcplus.Tick
		}
	}
	for i, assertion := range node.Assertions {
		if assertion.At != dcplus.Tick {
			idle := b.At(assertion.Pos).Apply(dcplus.OpNot, Active(b, assertion.At))
			b.Node.Assertions[i].Cond, b.Node.Assertions[i].At = b.Apply(dcplus.OpOr, idle, assertion.Cond), dcplus.Tick
		}
	}
	return b.Node
}

func showPresence(b *dcplus.Builder, node *dcplus.Node) {
	inputs, outputs := node.Ports()
	b.Node.Outputs = nil
	add := func(like dcplus.FlowID, role dcplus.Role, value dcplus.ExprID) {
		id := b.Output(node.Flows[like].Name, dcplus.Bool, dcplus.Tick)
		b.Flow(id).Role = role
		b.Equ(id, value, dcplus.Tick)
	}
	for _, port := range outputs {
		value, presence := &node.Flows[port.Value], &node.Flows[port.Presence]
		b.At(value.Pos.Or(presence.Pos))
		switch {
		case port.Presence == 0 && value.Clock != dcplus.Tick:
			add(port.Value, dcplus.RolePresence, Active(b, value.Clock))
		case port.Presence == 0:
		case presence.Clock == dcplus.Tick && value.Clock <= dcplus.Tick:
			b.Node.Outputs = append(b.Node.Outputs, port.Presence)
		default:
			add(port.Presence, presence.Role, within(b, max(value.Clock, dcplus.Tick), within(b, presence.Clock, b.Read(port.Presence))))
			b.Flow(port.Presence).Role = dcplus.RolePlain
		}
		if port.Value != 0 {
			b.Node.Outputs = append(b.Node.Outputs, port.Value)
		}
	}
	for _, port := range inputs {
		switch flow := &node.Flows[port.Value]; {
		case port.Read != 0:
			b.Node.Outputs = append(b.Node.Outputs, port.Read)
		case node.Reading(port) == dcplus.ReadDemanded:
			b.At(flow.Pos)
			add(port.Value, dcplus.RoleRead, Active(b, flow.Clock))
		}
	}
}

// sampled gives a call its own actual flows where they are not on Tick. Its results are zero while it is idle.
func sampled(b *dcplus.Builder, node *dcplus.Node, def dcplus.Def) *dcplus.Call {
	call := *def.Call
	call.Args, call.Results = slices.Clone(call.Args), slices.Clone(call.Results)
	for i, arg := range call.Args {
		call.Args[i] = b.Named(b.Read(arg), node.Flows[arg].Clock)
	}
	result := func(id dcplus.FlowID) dcplus.FlowID {
		flow := &node.Flows[id]
		if flow.Clock <= dcplus.Tick {
			return id
		}
		actual := b.Local("", flow.Type, flow.Clock)
		b.Equ(id, b.Apply(dcplus.OpIf, Active(b, flow.Clock), b.Read(actual), b.Zero(flow.Type)), dcplus.Tick)
		return actual
	}
	for i, id := range call.Results {
		call.Results[i] = result(id)
	}
	call.Done = result(call.Done)
	return &call
}

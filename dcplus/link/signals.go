package link

import (
	"slices"

	"dcc/dcplus"
)

// valuesOnly serves an Esterel declaration whose body has a parameter for the
// value of each valued signal, and none for its presence. It gives a node with
// the declared ports, and the shorter external that this node calls; or nil
// when the counts of ports do not say so.
func valuesOnly(declared, body *dcplus.Node) (outer, inner *dcplus.Node) {
	isPresence := func(id dcplus.FlowID) bool { return declared.Flows[id].Role == dcplus.RolePresence }
	shorten := func(side []dcplus.FlowID, wanted int) []dcplus.FlowID {
		if len(side) == wanted {
			return side
		}
		return slices.DeleteFunc(slices.Clone(side), isPresence)
	}
	inputs, outputs := shorten(declared.Inputs, len(body.Inputs)), shorten(declared.Outputs, len(body.Outputs))
	if len(inputs) != len(body.Inputs) || len(outputs) != len(body.Outputs) || len(inputs)+len(outputs) == len(ports(declared)) ||
		hasRole(body, dcplus.RolePresence) {
		return nil, nil
	}
	b, short := dcplus.NewBuilder(withSpec(declared, true)), dcplus.NewBuilder(dcplus.NewNode(declared.Name, declared.Kind, declared.Pos))
	short.Node.External = true
	for _, input := range inputs {
		short.Input(b.Flow(input).Name, b.Flow(input).Type, dcplus.Tick)
	}
	call := dcplus.Call{Callee: short.Node, Args: inputs}
	var presence dcplus.FlowID
	for _, output := range declared.Outputs {
		flow := *b.Flow(output)
		switch {
		case isPresence(output) && len(outputs) < len(declared.Outputs):
			presence = output
		case presence != 0:
			// The signal is emitted where the body gives a value.
			short.Output(flow.Name, flow.Type, 0)
			result := b.Local("", flow.Type, 0)
			b.Equ(output, b.Read(result), b.Of(result))
			b.Equ(presence, b.Bool(true), b.Of(result))
			b.Default(presence, b.Bool(false))
			call.Results, presence = append(call.Results, result), 0
		default:
			short.Output(flow.Name, flow.Type, dcplus.Tick)
			call.Results = append(call.Results, output)
		}
	}
	b.Call(call, dcplus.Tick)
	return b.Node, short.Node
}

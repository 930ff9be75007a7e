package optimise

import (
	"slices"

	"dcc/dcplus"
)

// Unroll takes a normalised node, and writes out each loop whose turns make
// little code together, so that they can be simplified with their surroundings.
func Unroll(node *dcplus.Node) *dcplus.Node {
	sizes := map[*dcplus.Node]int{}
	short := func(def dcplus.Def) bool {
		const budget = 256 // operators, over all turns
		return def.Call != nil && def.Call.Count > 0 && !def.Call.Callee.External &&
			(def.Call.Count == 1 || def.Call.Count*unrolledSize(def.Call.Callee, sizes) <= budget)
	}
	for slices.ContainsFunc(node.Defs, short) {
		b := dcplus.NewBuilder(node.Clone())
		b.Node.Defs = nil
		bodies := map[*dcplus.Node]bool{}
		for _, def := range node.Defs {
			if short(def) {
				bodies[def.Call.Callee] = true
				writeOut(b.At(def.Pos), def.Call, def.At)
			} else {
				b.Node.Defs = append(b.Node.Defs, def)
			}
		}
		expanded, err := dcplus.Expand(b.Node, func(call *dcplus.Call) bool { return !bodies[call.Callee] })
		if err != nil {
			break // past the limit of size, the loops stay
		}
		node = expanded
	}
	return node
}

// unrolledSize counts the operators and memories of a body with all its loops written out.
func unrolledSize(node *dcplus.Node, sizes map[*dcplus.Node]int) int {
	const huge = 1 << 30
	if sizes[node] == 0 {
		size := 1 + ownSize(node)
		for call := range node.Calls() {
			size = min(size+max(call.Count, 1)*unrolledSize(call.Callee, sizes), huge)
		}
		sizes[node] = size
	}
	return sizes[node]
}

func writeOut(b *dcplus.Builder, loop *dcplus.Call, at dcplus.ClockID) {
	carried := loop.Args[:loop.Carried]
	elements := make([][]dcplus.ExprID, len(loop.Results))
	onClock := func(value dcplus.ExprID) dcplus.FlowID { return b.Named(value, at) }
	for turn := range loop.Count {
		call := dcplus.Call{Callee: loop.Callee, Reset: loop.Reset}
		for _, value := range carried {
			call.Args = append(call.Args, onClock(b.Read(value)))
		}
		for _, array := range loop.Args[loop.Carried:] {
			call.Args = append(call.Args, onClock(b.Apply(dcplus.OpIndex, b.Read(array), b.Int(dcplus.Int32, int64(turn)))))
		}
		for i, output := range loop.Callee.Outputs {
			call.Results = append(call.Results, b.Local("", loop.Callee.Flows[output].Type, at))
			elements[i] = append(elements[i], b.Read(call.Results[i]))
		}
		b.Call(call, at)
		carried = call.Results[:loop.Carried]
	}
	for i, result := range loop.Results {
		if i < loop.Carried {
			b.Equ(result, b.Read(carried[i]), at)
		} else {
			b.Equ(result, b.Apply(dcplus.OpArray, elements[i]...), at)
		}
	}
	if loop.Done != 0 {
		b.Equ(loop.Done, b.Bool(true), at)
	}
}

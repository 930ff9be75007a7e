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
				b.At(def.Pos).Turns(def.Call, def.At)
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

package export

import (
	"slices"

	"dcc/dcplus"
)

// plainIntegers gives the type int to the machine integers that only hold a
// state's number or count Booleans. Few tools have such types, and these never wrap around.
func plainIntegers(node *dcplus.Node, plain *dcplus.Type) *dcplus.Node {
	needed := map[string]bool{}
	var need func(*dcplus.Type)
	need = func(t *dcplus.Type) {
		if t.Elem != nil {
			need(t.Elem)
		}
		for _, field := range t.Fields {
			need(field.Type)
		}
		if t.Machine {
			needed[t.String()] = true
		}
	}
	shown := slices.Concat(node.Inputs, node.Outputs)
	for call := range node.Calls() {
		shown = append(append(shown, call.Args...), call.Results...)
	}
	for _, flow := range shown {
		need(node.Flows[flow].Type)
	}
	const unknown = 1 << 32
	_, room := plain.Bounds()
	bounds := make([]int64, len(node.Exprs)) // of the expressions that are counts
	for id, e := range node.AllExprs() {
		switch bounds[id] = unknown; {
		case e.Op == dcplus.OpLiteral && e.Imm < unknown:
			bounds[id] = e.Imm.Int()
		case e.Op == dcplus.OpConvert && node.Exprs[e.Args[0]].Type.Kind == dcplus.KindBool:
			bounds[id] = 1
		case e.Op == dcplus.OpAdd:
			bounds[id] = min(bounds[e.Args[0]]+bounds[e.Args[1]], unknown)
		}
		copies := e.Op == dcplus.OpRead || e.Op == dcplus.OpIf || e.Op == dcplus.OpUndefined
		if _, greatest := e.Type.Bounds(); e.Type.Aggregate() || !copies && bounds[id] > min(greatest, room, unknown-1) {
			need(e.Type)
		}
	}
	node = node.Clone()
	retype := func(t **dcplus.Type) {
		if (*t).Machine && !needed[(*t).String()] {
			*t = plain
		}
	}
	for _, flow := range node.AllFlows() {
		retype(&flow.Type)
	}
	for _, e := range node.AllExprs() {
		retype(&e.Type)
	}
	return node
}

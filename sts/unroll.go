package sts

import (
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/optimise"
)

// unrolled gives a node normalised (see optimise.Normalise), with calls of externals only and no loop.
func unrolled(root *dcplus.Node) (*dcplus.Node, error) {
	flat := map[*dcplus.Node]*dcplus.Node{}
	for _, node := range dcplus.Reachable(root) {
		if flat[node] = node; node.External {
			continue
		}
		b := dcplus.NewBuilder(optimise.Normalise(node))
		defs := b.Node.Defs
		b.Node.Defs = nil
		for _, def := range defs {
			if def.Call == nil {
				b.Node.Defs = append(b.Node.Defs, def)
				continue
			}
			call := *def.Call
			call.Callee = flat[call.Callee]
			if len(b.Node.Flows)+call.Count*(len(call.Callee.Flows)+len(call.Callee.Exprs)) > dcplus.MaxExpansion {
				return nil, diag.Errorf(def.Pos, "written out, this loop has more than the limit of %d flows and operators", dcplus.MaxExpansion)
			}
			if b.At(def.Pos); call.Count == 0 {
				b.Call(call, def.At)
			} else {
				b.Turns(&call, def.At)
			}
		}
		expanded, err := dcplus.Expand(b.Node, func(call *dcplus.Call) bool { return call.Callee.External })
		if err != nil {
			return nil, err
		}
		expanded.Constraints = nil // those of the externals' ports, which the clock calculus has seen
		flat[node] = expanded
	}
	return flat[root], nil
}

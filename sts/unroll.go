package sts

import (
	"slices"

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
				addTurns(b, call, def.At)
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

// addTurns adds one call for each turn of a loop.
func addTurns(b *dcplus.Builder, loop dcplus.Call, at dcplus.ClockID) {
	var last []dcplus.ExprID // what the turn before gave
	for _, arg := range loop.Args[:loop.Carried] {
		last = append(last, b.Read(arg))
	}
	columns := make([][]dcplus.ExprID, len(loop.Results))
	for turn := range int64(loop.Count) {
		operands := slices.Clone(last[:loop.Carried])
		for _, array := range loop.Args[loop.Carried:] {
			operands = append(operands, b.Apply(dcplus.OpIndex, b.Read(array), b.Int(dcplus.Int32, turn)))
		}
		call := dcplus.Call{Callee: loop.Callee, Reset: loop.Reset}
		for _, operand := range operands {
			call.Args = append(call.Args, b.Named(operand, at))
		}
		last = nil
		for i, formal := range loop.Callee.Outputs {
			result := b.Local("", loop.Callee.Flows[formal].Type, at)
			call.Results, last = append(call.Results, result), append(last, b.Read(result))
			columns[i] = append(columns[i], last[i])
		}
		b.Call(call, at)
	}
	for i, result := range loop.Results {
		if i >= loop.Carried {
			last[i] = b.Apply(dcplus.OpArray, columns[i]...)
		}
		b.Equ(result, last[i], at)
	}
	if loop.Done != 0 {
		b.Equ(loop.Done, b.Bool(true), at)
	}
}

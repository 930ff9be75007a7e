package cgen

import (
	"slices"

	"dcc/dcplus"
)

// A function that stays a call gives a few scalar outputs best in registers, as a returned
// struct. An inline function around it gives callers the usual signature, with pointers.

// canReturnOutputs takes, by output, whether every step assigns it.
func (f *function) canReturnOutputs(assigns []bool) bool {
	const registers = 2
	outputs := f.node.Outputs
	return !f.stops && len(outputs) > 0 && len(outputs) <= registers && !slices.Contains(assigns, false) &&
		!slices.ContainsFunc(outputs, func(id dcplus.FlowID) bool { return !f.node.Flows[id].Type.Scalar() })
}

func (f *function) finishReturning(name string) signature {
	results, inner := f.globals.claim(name+"_results"), f.globals.claim(name+"_compute")
	var members, declarations, arguments []string
	for i, given := range f.parameters[:len(f.parameters)-len(f.node.Outputs)] {
		if f.takes[i] {
			declarations, arguments = append(declarations, given.declaration), append(arguments, given.name)
		}
	}
	outer := &function{procedure: f.procedure, signature: f.signature, body: code{depth: 1}}
	outer.body.line("const ", results, " dcc_results = ", call(inner, arguments...), ";")
	f.top.line(results, " dcc_results;")
	for _, id := range f.node.Outputs {
		output, t := f.variableName(id), f.node.Flows[id].Type
		members = append(members, f.declare(t, output))
		f.top.line(f.declarePointer(t, "const "+output), " = &dcc_results.", output, ";")
		outer.body.line("*", output, " = dcc_results.", output, ";")
	}
	f.body.line("return dcc_results;")
	f.functions.record(results, members)
	f.finish("static DCC_NOINLINE "+results, inner, declarations)
	return outer.finishStatic("static inline", name)
}

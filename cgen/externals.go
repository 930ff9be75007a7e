package cgen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// The user's C is called by the conventions of Esterel v5, whatever language
// declares the external. A Boolean is an int and a string a char *. Scalars and
// host values come by value, and arrays and structs by pointer to const. A
// function returns its output if it has one that is no array or struct; any
// other outputs follow the inputs, as pointers. A procedure takes pointers to
// the values that it updates, and then its other inputs.

// externalsHeader writes the header that the user implements. It comes before
// all else, so that its names depend only on what the design needs.
func (u *unit) externalsHeader() File {
	name := u.prefix + externalsEnding
	var declarations code
	for _, t := range u.host.types {
		u.declareTypeFunctions(&declarations, t.Type)
	}
	for _, node := range u.host.externals {
		u.declareExternal(&declarations, node)
	}
	var c code
	openHeader(&c, name, "What your C provides to "+u.rootName+". A macro may stand for any function or constant.")
	c.line("#include <stdint.h>\n")
	if slices.ContainsFunc([]string{"boolean", "integer", "string", "STRLEN", "_true", "_false"}, func(word string) bool {
		return u.host.inHeaders[word]
	}) || u.v5 {
		c.line(v5BasicTypes)
	}
	openC(&c)
	u.includeHost(&c)
	if types := slices.DeleteFunc(u.host.Definitions(), func(d Definition) bool { return !d.IsType }); len(types) > 0 && len(u.host.Headers) == 0 {
		for _, t := range types {
			c.line(comment("Define the type " + t.Name + " in this file, or give dcc the header that does."))
		}
		c.line(`#include "`, u.prefix, `_host.h"`)
	}
	c.line()
	u.flushTypes(&c)
	c.WriteString(declarations.String())
	closeHeader(&c)
	return File{name, c.String()}
}

// guarded declares a name, unless the user's header has made it a macro or says that it has declared it.
func guarded(c *code, name, declaration string) {
	c.line("#if !defined ", name, " && !defined _", strings.TrimSuffix(name, "_"), "_DEFINED\n", declaration, ";\n#endif")
}

func (u *unit) declareTypeFunctions(c *code, t *dcplus.Type) {
	name := t.Name
	u.named(t)
	for _, optional := range []struct{ name, form string }{
		{assignment(name), "void %s(%s *, %[2]s)"}, {fromText(name), "void %s(%s *, char *)"},
		{toText(name), "char *%s(%s)"}, {textCheck(name), "int %[1]s(char *)"},
	} {
		if u.host.Mentions(optional.name) || optional.name == assignment(name) && u.deep(t) {
			guarded(c, optional.name, fmt.Sprintf(optional.form, optional.name, u.host.symbol(name)))
		}
	}
}

// externalType spells a type that the user's C takes or returns by value.
func (u *unit) externalType(t *dcplus.Type) string {
	switch t.Kind {
	case dcplus.KindBool:
		return "int"
	case dcplus.KindString:
		return "char *"
	case dcplus.KindHost:
		return u.host.symbol(t.Name)
	}
	return u.typeName(t)
}

func (u *unit) externalPointer(t *dcplus.Type) string {
	if t.Aggregate() || t.Kind == dcplus.KindString {
		return u.declarePointer(t, "")
	}
	return u.externalType(t) + " *"
}

// returns reports whether the output of an external is the value of a C expression.
func returns(node *dcplus.Node) bool {
	return node.Kind == dcplus.NodeConstant ||
		node.Kind == dcplus.NodeFunction && len(node.Outputs) == 1 && !node.Flows[node.Outputs[0]].Type.Aggregate()
}

// arrange puts what stands for the inputs and outputs of an external in the order of its C parameters.
func arrange(node *dcplus.Node, state string, inputs, outputs []string) []string {
	switch {
	case node.Kind == dcplus.NodeProcedure:
		return slices.Concat(outputs, inputs[len(outputs):])
	case node.Kind == dcplus.NodeReactive:
		return slices.Concat([]string{state}, inputs, outputs)
	case returns(node):
		return inputs
	}
	return slices.Concat(inputs, outputs)
}

func (u *unit) declareExternal(c *code, node *dcplus.Node) {
	name, result := u.host.externalSymbol(node), "void"
	labelled := func(declaration string, id dcplus.FlowID) string {
		return declaration + pick(node.Flows[id].Name == "", "", " "+comment(identifier(node.Flows[id].Name)))
	}
	var inputs, outputs []string
	for _, id := range node.Inputs {
		if t := node.Flows[id].Type; t.Aggregate() {
			inputs = append(inputs, labelled("const "+u.externalPointer(t), id))
		} else {
			inputs = append(inputs, labelled(u.externalType(t), id))
		}
	}
	for _, id := range node.Outputs {
		outputs = append(outputs, labelled(u.externalPointer(node.Flows[id].Type), id))
	}
	c.line("\n", comment(node.Pos.Portable()+pick(name == hostName(node.Name), "", "; C's library has the name without the underscore")))
	parameters := arrange(node, name+"_state *", inputs, outputs)
	switch {
	case node.Kind == dcplus.NodeReactive:
		guarded(c, name+"_reset", prototype(result, name+"_reset", parameters[:1]))
		guarded(c, name+"_step", prototype(result, name+"_step", parameters))
	case node.Kind == dcplus.NodeConstant && u.host.inHeaders[name]:
		c.line(comment("The constant " + name + " is in your header."))
	case node.Kind == dcplus.NodeConstant:
		if t := node.Flows[node.Outputs[0]].Type; t.Aggregate() {
			guarded(c, name, "extern const "+u.declare(t, name))
		} else {
			guarded(c, name, "extern "+u.externalType(t)+" const "+name)
		}
	case returns(node):
		result = u.externalType(node.Flows[node.Outputs[0]].Type)
		fallthrough
	default:
		guarded(c, name, prototype(result, name, parameters))
	}
}

// PlainDeclarations is C that declares the functions which need no header of
// dcc's, and which a user's file may thus define with another type unnoticed.
func (h *Host) PlainDeclarations() string {
	var c code
	u := &unit{host: h}
	for _, node := range h.externals {
		named := func(t *dcplus.Type) bool { return t.Kind > dcplus.KindReal && t.Kind != dcplus.KindString }
		if node.Kind != dcplus.NodeReactive && node.Kind != dcplus.NodeConstant && !h.compiled[node.Name] &&
			!slices.ContainsFunc(flowTypes(node, slices.Concat(node.Inputs, node.Outputs)), named) {
			u.declareExternal(&c, node)
		}
	}
	return c.String()
}

// wrapExternal writes the functions that call an external as a procedure is
// called. They hold every use of the user's names, before the code that hides them.
func (u *unit) wrapExternal(node *dcplus.Node) *callee {
	name := u.host.externalSymbol(node)
	if known := u.wrapped[name]; known != nil {
		return known
	}
	made := &callee{assigns: slices.Repeat([]bool{true}, len(node.Outputs))}
	u.wrapped[name] = made
	made.step = signature{name: "dcc_call_" + name, takes: slices.Repeat([]bool{true}, firstPort+len(node.Inputs)+len(node.Outputs))}
	made.step.takes[stateParameter], made.step.takes[workParameter] = node.Kind == dcplus.NodeReactive, false
	w := &wrapper{unit: u}
	if node.Kind == dcplus.NodeReactive {
		state := &dcplus.Type{Kind: dcplus.KindHost, Name: name + "_state"}
		made.stateType, made.stateSize = u.typeName(state), SizeOf(state)
		made.start = signature{name: "dcc_start_" + name, takes: []bool{stateParameter: true}}
		w.parameters = []string{made.stateType + " *dcc_state"}
		u.wrappers.function(prototype("static inline void", made.start.name, w.parameters), name+"_reset(dcc_state);")
		name += "_step"
	}
	inputs, outputs := flowTypes(node, node.Inputs), flowTypes(node, node.Outputs)
	var operands, args, results []string
	for i, t := range inputs {
		operands = append(operands, w.input(t, "dcc_in"+strconv.Itoa(i)))
		if node.Kind == dcplus.NodeProcedure && i < len(outputs) {
			args = append(args, "")
		} else {
			args = append(args, w.argument(t, operands[i], "dcc_text"+strconv.Itoa(i)))
		}
	}
	for i, t := range outputs {
		pointer := "dcc_out" + strconv.Itoa(i)
		if w.parameters = append(w.parameters, u.declarePointer(t, pointer)); node.Kind == dcplus.NodeProcedure {
			results = append(results, w.result(t, pointer, operands[i]))
		} else if !returns(node) {
			results = append(results, w.result(t, pointer, ""))
		}
	}
	value := pick(node.Kind == dcplus.NodeConstant, "("+name+")", call(name, arrange(node, "dcc_state", args, results)...))
	if returns(node) {
		value = u.takeValue(outputs[0], pointee(outputs[0], "dcc_out0"), value)
	}
	body := slices.Concat(w.before, []string{value}, w.after)
	u.wrappers.function(prototype("static inline void", made.step.name, w.parameters), strings.Join(body, ";\n")+";")
	return made
}

// A wrapper is the function around one external, while it is being written.
type wrapper struct {
	*unit
	parameters    []string
	before, after []string // statements around the call
}

// input adds a parameter, and gives its place. A macro need not use it.
func (w *wrapper) input(t *dcplus.Type, name string) string {
	w.before = append(w.before, "(void)"+name)
	if t.Scalar() {
		w.parameters = append(w.parameters, w.declare(t, name))
		return name
	}
	w.parameters = append(w.parameters, "const "+w.declarePointer(t, name))
	return pointee(t, name)
}

// argument is what the user's C gets for an input. It gets a copy of a string, which it may change.
func (w *wrapper) argument(t *dcplus.Type, place, spare string) string {
	switch t.Kind {
	case dcplus.KindString:
		w.before = append(w.before, w.declare(t, spare), w.takeValue(t, spare, place))
		return spare
	case dcplus.KindHost:
		return w.hostValue(t, place)
	case dcplus.KindStruct:
		return addressOf(place)
	}
	return place
}

// result is the pointer that the user's C gets for an output, which holds the value at initial, or zero.
func (w *wrapper) result(t *dcplus.Type, pointer, initial string) string {
	place := pointee(t, pointer)
	switch {
	case t.Kind == dcplus.KindBool:
		w.before = append(w.before, "int "+pointer+"_int = "+pick(initial == "", "0", initial))
		w.after = append(w.after, w.takeValue(t, place, pointer+"_int"))
		return "&" + pointer + "_int"
	case initial == "":
		w.before = append(w.before, w.library("memset", pointer, "0", w.sizeOf(t)))
	default:
		w.before = append(w.before, w.takeValue(t, place, w.hostValue(t, initial)))
	}
	if t.Kind == dcplus.KindString {
		w.after = append(w.after, subscript(pointer, t.Len-1)+" = 0")
	}
	return pointer
}

// takeValue is the statement that stores a value which comes from the user's C.
func (u *unit) takeValue(t *dcplus.Type, place, value string) string {
	switch t.Kind {
	case dcplus.KindBool:
		return bare(place) + " = (" + bare(value) + ") != 0"
	case dcplus.KindArray:
		return u.library("memcpy", place, value, u.sizeOf(t))
	case dcplus.KindHost:
		return u.assignHost(t, place, value)
	case dcplus.KindString:
		if u.firstUse("dcc_take_text") {
			u.wrappers.function("static inline void dcc_take_text(char *dcc_to, const char *dcc_from, int dcc_size)",
				"while (--dcc_size > 0 && dcc_from && *dcc_from) *dcc_to++ = *dcc_from++;\nwhile (dcc_size-- >= 0) *dcc_to++ = 0;")
		}
		return call("dcc_take_text", place, value, strconv.Itoa(t.Len))
	}
	return bare(place) + " = " + bare(value)
}

// deep reports whether a value of t has a part that the user's C assigns itself.
// Esterel v5 always does, so its interface takes that for granted of sources that it has not seen.
func (u *unit) deep(t *dcplus.Type) bool {
	if t.Kind == dcplus.KindHost {
		return u.host.Mentions(assignment(t.Name)) || u.v5 && len(u.host.Sources) == 0
	}
	return t.Elem != nil && u.deep(t.Elem) || slices.ContainsFunc(t.Fields, func(f dcplus.Field) bool { return u.deep(f.Type) })
}

// hostValue reads a place. It drops const from a host type with its own assignment, which may be an array.
func (u *unit) hostValue(t *dcplus.Type, place string) string {
	if t.Kind != dcplus.KindHost || !u.deep(t) {
		return place
	}
	return "(*(" + u.typeName(t) + " *)" + addressOf(place) + ")"
}

// assignHost is the statement that assigns a host value.
func (u *unit) assignHost(t *dcplus.Type, place, value string) string {
	if !u.deep(t) {
		return bare(place) + " = " + bare(value)
	}
	name := "dcc_assign_" + hostName(t.Name)
	if u.firstUse(name) {
		u.wrappers.function(prototype("static inline void", name, []string{u.declare(t, "*dcc_to"), u.declare(t, "dcc_from")}),
			call(assignment(t.Name), "dcc_to", "dcc_from")+";")
	}
	return call(name, addressOf(place), value)
}

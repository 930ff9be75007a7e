package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
)

type signal struct{}

// signalWords are keywords, also in upper case, and the names that have a meaning without a declaration.
const (
	signalKeywords = `action after and array assert automaton boolean bundle case cell char complex constant count dcomplex default
		defaultvalue deterministic dreal else end enum event external false from function if in init integer iterate label long
		module modulo next node not of on or pragmas private procedure process real ref safe shared short spec statevar step
		string struct then to tr true type unsafe use var when where window with xor`
	signalWords = signalKeywords + " min_clock " + tick
)

// tick is the event that is present at every instant of the circuit.
const tick = "tick"

func (signal) traits(dcplus.Options) traits {
	return traits{name: "SIGNAL", defines: ":=", reserved: signalWords + " " + strings.ToUpper(signalKeywords),
		comment: func(text string) string { return "% " + text + " %" }, quotient: dcplus.OpDiv, remainder: dcplus.OpModEuclid, namedStructs: true}
}

func (signal) scalarType(t *dcplus.Type, options dcplus.Options) string {
	types := []*dcplus.Type{dcplus.Bool, options.Int(), dcplus.Int16, dcplus.Int64, dcplus.Float32, options.Real(), dcplus.String, dcplus.MachineInt(8, true)}
	names := []string{"boolean", "integer", "short", "long", "real", "dreal", "string", "char"}
	if i := slices.IndexFunc(types, func(known *dcplus.Type) bool { return dcplus.Identical(known, t) }); i >= 0 {
		return names[i]
	}
	return ""
}

func (signal) arrayType(element string, length int) string {
	return "[" + strconv.Itoa(length) + "] " + element
}

func (signal) declareType(t *dcplus.Type, name string, members, types []string) string {
	switch t.Kind {
	case dcplus.KindEnum:
		return "type " + name + " = enum (" + strings.Join(members, ", ") + ");"
	case dcplus.KindStruct:
		return "type " + name + " = struct (" + pairs(types, " ", members) + ";);"
	}
	return "type " + name + " = external;"
}

func (signal) operator(w *writer, e *dcplus.Expr) term {
	switch op, t := e.Op, e.Type; {
	case op == dcplus.OpLiteral && t.Kind != dcplus.KindBool:
		return signalLiteral(w, e)
	case op == dcplus.OpString:
		return term{signalString(e.Text), atom}
	case op == dcplus.OpConvert && (t.Machine && w.Type(e.Args[0]).Kind == dcplus.KindReal || t.Kind == dcplus.KindReal && w.Type(e.Args[0]).Machine):
		return term{w.typeName(t, e.Pos) + "(integer(" + w.at(loose, e.Args[0]) + "))", atom}
	case op == dcplus.OpConvert:
		return term{w.typeName(t, e.Pos) + "(" + w.at(loose, e.Args[0]) + ")", atom}
	case t.Machine && dcplus.OpNeg <= op && op <= dcplus.OpPow:
		w.refuse(e.Pos, "arithmetic that wraps around")
	case op == dcplus.OpEq && w.Type(e.Args[0]).Aggregate():
		return w.infix(e, "==", loose)
	case op == dcplus.OpNe && w.Type(e.Args[0]).Aggregate():
		return term{"not (" + w.infix(e, "==", loose).text + ")", negation}
	case op == dcplus.OpNe:
		return w.infix(e, "/=", comparison)
	case op == w.remainder:
		return w.infix(e, "modulo", product)
	case op == dcplus.OpConcat:
		return w.infix(e, "|+", loose)
	case op == dcplus.OpRepeat:
		return term{w.at(atom, e.Args[0]) + " |* " + strconv.Itoa(t.Len), loose}
	case op == dcplus.OpUpdate:
		return term{w.at(atom, e.Args[0]) + " next " + w.at(atom, e.Args[1]) + " : " + w.at(atom, e.Args[2]), loose}
	case op == dcplus.OpStruct:
		if len(e.Args) == 1 {
			w.refuse(e.Pos, "a value of a struct with one field")
		}
		return term{tuple(w.all(disjunction, e.Args)), atom}
	}
	return term{}
}

func signalLiteral(w *writer, e *dcplus.Expr) term {
	if e.Type.Kind == dcplus.KindEnum {
		return term{"#" + w.declared(e.Type, e.Pos).members[e.Imm], atom}
	}
	literal := number(e.Type, e.Imm)
	switch name := w.typeName(e.Type, e.Pos); {
	case name == "dreal" && strings.Contains(literal.text, "e"):
		literal.text = strings.Replace(literal.text, "e", "d", 1)
	case name == "dreal":
		literal.text += "d0"
	case name != "integer" || e.Imm.Int() != int64(int32(e.Imm)):
		return term{name + "(" + literal.text + ")", atom}
	}
	return literal
}

func signalString(text string) string {
	quoted := `"`
	for _, char := range []byte(text) {
		if char < ' ' || char > '~' || char == '"' || char == '\\' {
			quoted += fmt.Sprintf(`\%03o`, char)
		} else {
			quoted += string(rune(char))
		}
	}
	return quoted + `"`
}

func (signal) memory(w *writer, flow dcplus.FlowID) string {
	text := w.at(atom, w.next[flow]) + " $ 1"
	init := w.Flow(flow).Init
	if init == 0 {
		return text
	}
	// It must be a constant, so it is spelt in place however often it is used.
	first := w.operator(&w.Node.Exprs[init])
	if first.level != atom {
		return text + " init (" + first.text + ")"
	}
	return text + " init " + first.text
}

func (signal) ports(w *writer) {
	var roots []dcplus.ExprID
	declare := func(side *[]variable, p *port) (name string, direct bool) {
		name, typeName := w.kept(p.Name), "event"
		if !p.Event {
			typeName = w.typeName(p.Type, p.pos)
		}
		*side = append(*side, variable{name, typeName})
		return name, w.is(p.active, true)
	}
	pace := "true"
	for _, p := range w.inputs {
		name, direct := declare(&w.takes, p)
		switch {
		case p.Presence != 0:
			w.Flow(p.Presence).Name = p.Name + "_present"
		case !direct:
			roots = append(roots, p.active)
		case pace == "true":
			pace = "^" + name
		default:
			w.unpaced = append(w.unpaced, name)
		}
		switch {
		case p.Value == 0:
		case p.Event:
			w.values[p.Value], w.Flow(p.Value).Name = w.Bool(true), ""
		case direct:
			w.flows[p.Value] = name
		default:
			w.Flow(p.Value).Name += "_value"
		}
	}
	values := make([]dcplus.ExprID, len(w.outputs))
	for i, p := range w.outputs {
		name, direct := declare(&w.gives, p)
		if roots = append(roots, p.active); p.Event {
			continue
		}
		values[i] = w.Read(p.Value)
		if roots = append(roots, values[i]); direct {
			w.flows[p.Value] = name
		} else {
			w.Flow(p.Value).Name = ""
		}
	}
	w.countUses(roots)
	w.locals = append(w.locals, variable{tick, "event"})
	w.equation(tick, pace)
	for i, p := range w.inputs {
		signalInput(w, p, w.takes[i].name)
	}
	for i, p := range w.outputs {
		if name := w.gives[i].name; p.Event {
			w.equation(name, "when "+w.identifier(p.active))
		} else if !w.is(p.active, true) {
			w.equation(name, w.at(atom, values[i])+" when "+w.identifier(p.active))
		}
	}
}

// signalInput ties an input that can be absent to flows that never are.
func signalInput(w *writer, p *port, name string) {
	switch {
	case w.is(p.active, true):
		return
	case p.Presence == 0:
		w.equations = append(w.equations, name+" ^= when "+w.identifier(p.active))
	default:
		w.equations = append(w.equations, name+" ^< "+tick)
		if w.live[p.Presence] {
			w.equation(w.flow(p.Presence), "^"+name+" default not "+tick)
		}
	}
	if !p.Event && w.live[p.Value] {
		w.equation(w.flow(p.Value), name+" cell "+tick)
	}
}

func signalList(variables []variable, separator string) string {
	items := make([]string, len(variables))
	for i, v := range variables {
		items[i] = v.typeName + " " + v.name + ";"
	}
	return strings.Join(items, separator)
}

func (signal) call(w *writer, call *hostCall) {
	callee := call.callee
	name := w.external(callee, func(name string, inputs, outputs []variable) string {
		kind, attribute := "function", ""
		switch {
		case callee.Kind == dcplus.NodeConstant:
			return "constant " + outputs[0].typeName + " " + name + " = external;"
		case callee.Kind == dcplus.NodeReactive:
			kind = "process"
		case !callee.Pure:
			attribute = " unsafe"
		}
		return fmt.Sprintf("%s %s = ( ? %s ! %s )%s;", kind, name, signalList(inputs, " "), signalList(outputs, " "), attribute)
	})
	var results []string
	for _, result := range call.results {
		results = append(results, w.flow(result))
	}
	w.unpaced = append(w.unpaced, results...)
	if callee.Kind == dcplus.NodeConstant {
		w.equation(results[0], name)
		return
	}
	args, sampled := w.all(atom, call.args), !w.is(call.active, true)
	if sampled || len(results) == 0 {
		condition := w.identifier(call.active)
		for i := range args {
			args[i] += " when " + condition
		}
		for i, result := range call.results {
			results[i] = w.local(w.Flow(result).Name, w.Flow(result).Type, w.Flow(result).Pos)
			w.equation(w.flow(result), results[i]+" cell "+tick)
			w.equations = append(w.equations, results[i]+" ^= when "+condition)
		}
	}
	switch text := name + "(" + strings.Join(args, ", ") + ")"; {
	case len(results) > 0:
		w.equation(tuple(results), text)
	case len(args) > 0:
		w.equations = append(w.equations, text)
	default:
		w.refuse(callee.Pos, "when to call the external "+callee.Name+", which has no ports")
	}
}

func (signal) assertion(w *writer, assertion *dcplus.Assertion) {
	if assertion.Kind != dcplus.Prove {
		w.last = append(w.last, "assert("+w.identifier(assertion.Cond)+")")
		return
	}
	property := w.local(cmp.Or(assertion.Text, "property"), dcplus.Bool, assertion.Pos)
	w.define(property, assertion.Cond)
	w.messages.Warnf(assertion.Pos, "SIGNAL cannot say a property to prove: this one becomes the signal %s", property)
}

func (signal) source(w *writer) string {
	processes := slices.Concat(w.equations, w.last)
	for group := range slices.Chunk(w.unpaced, 6) {
		processes = append(processes, tick+" ^= "+strings.Join(group, " ^= "))
	}
	indented := func(line string) string { return "    " + line }
	return "process " + w.nodeName + " =\n  ( ? " + signalList(w.takes, "\n      ") + "\n    ! " + signalList(w.gives, "\n      ") + "\n  )\n" +
		"  (| " + strings.Join(processes, "\n   | ") + "\n   |)\n  where\n" +
		lines(w.declarations, indented) + indented(signalList(w.locals, "\n    ")) + "\n  end;\n"
}

package export

import (
	"cmp"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// A writer turns a circuit into the parts of a source. It leaves out what no
// output, assertion or host call needs, writes the value of a flow with no name
// in place, and names what is used twice.
type writer struct {
	*circuit
	*namer
	language language
	nodeName string

	flows   []string        // the identifiers, by index; "" until one is needed
	shared  []string        // by expression
	uses    []int32         // by expression
	live    []bool          // by flow
	aliases []dcplus.ExprID // by expression: see resolve
	pending []dcplus.ExprID // named, with their equations still to write
	depth   int
	reads   bool // the equation being written has read a flow

	types     map[*dcplus.Type]*declaredType
	typesSeen map[string][]*declaredType // by Type.String
	externals map[*dcplus.Node]string

	declarations    []string // of types and externals
	takes, gives    []variable
	locals          []variable
	equations, last []string // last are the assertions
	unpaced         []string // the flows whose equations do not settle their clocks
}

type variable struct{ name, typeName string }

type declaredType struct {
	*dcplus.Type
	name    string
	members []string
}

func newWriter(c *circuit, target language) *writer {
	return &writer{circuit: c, namer: newNamer(c.reserved), language: target, flows: make([]string, len(c.Node.Flows)),
		types: map[*dcplus.Type]*declaredType{}, typesSeen: map[string][]*declaredType{}, externals: map[*dcplus.Node]string{}}
}

func (w *writer) write() string {
	// What shows in traces, and in C, has the first pick of names.
	ports := slices.Concat(w.inputs, w.outputs)
	for _, p := range ports {
		w.typeName(p.Type, p.pos)
	}
	w.nodeName = w.kept(w.Node.Name)
	w.language.ports(w)
	for id := range w.Node.AllFlows() {
		switch value := w.values[id]; {
		case !w.live[id]:
		case w.next[id] != 0:
			w.equation(w.flow(id), w.language.memory(w, id))
			w.unpaced = append(w.unpaced, w.flow(id))
		case value != 0:
			w.define(w.flow(id), value)
		}
	}
	for _, call := range w.calls {
		if w.needed(call) {
			w.language.call(w, call)
		}
	}
	for i := range w.Node.Assertions {
		w.language.assertion(w, &w.Node.Assertions[i])
	}
	w.flush()
	notes := []string{"Exported by dcc."}
	if flags := flags(w.options); flags != "" {
		notes[0] += " Read it with " + flags + "."
	}
	var text strings.Builder
	for _, note := range slices.Concat(notes, w.notes) {
		text.WriteString(w.comment(note) + "\n")
	}
	return text.String() + "\n" + w.language.source(w)
}

func (w *writer) needed(call *hostCall) bool {
	return !call.callee.Pure || slices.ContainsFunc(call.results, func(result dcplus.FlowID) bool { return w.live[result] })
}

// countUses finds what is needed. The ports that are flows of the circuit must have their identifiers.
func (w *writer) countUses(roots []dcplus.ExprID) {
	w.simplifyAll()
	flows, exprs := len(w.Node.Flows), len(w.Node.Exprs)
	w.live, w.uses, w.shared = make([]bool, flows), make([]int32, exprs), make([]string, exprs)
	for _, assertion := range w.Node.Assertions {
		roots = append(roots, assertion.Cond)
	}
	need := func(call *hostCall) {
		roots = append(append(roots, call.args...), call.active)
	}
	for _, call := range w.calls {
		if !call.callee.Pure {
			need(call)
		}
	}
	for len(roots) > 0 {
		id := roots[len(roots)-1]
		if roots = roots[:len(roots)-1]; id == 0 {
			continue
		}
		id = w.resolve(id)
		e := &w.Node.Exprs[id]
		if w.uses[id]++; w.uses[id] == 1 {
			roots = append(roots, e.Args...)
		}
		if e.Op != dcplus.OpRead || w.live[e.Flow()] {
			continue
		}
		flow := e.Flow()
		if call := w.callers[flow]; call != nil && !w.needed(call) {
			need(call)
		}
		w.live[flow] = true
		if roots = append(roots, w.values[flow], w.next[flow]); w.next[flow] != 0 {
			roots = append(roots, w.Flow(flow).Init)
		}
	}
}

// local declares a new flow.
func (w *writer) local(name string, t *dcplus.Type, pos diag.Pos) string {
	identifier := w.fresh(name)
	w.locals = append(w.locals, variable{identifier, w.typeName(t, pos)})
	return identifier
}

// flow is the identifier of a flow of the circuit.
func (w *writer) flow(id dcplus.FlowID) string {
	if flow := w.Flow(id); w.flows[id] == "" && w.next[id] != 0 {
		w.flows[id] = w.local(cmp.Or(flow.Name, "m"), flow.Type, flow.Pos)
	} else if w.flows[id] == "" {
		w.flows[id] = w.local(flow.Name, flow.Type, flow.Pos)
	}
	return w.flows[id]
}

func (w *writer) equation(left, right string) {
	w.equations = append(w.equations, left+" "+w.defines+" "+right)
	w.flush()
}

func (w *writer) define(identifier string, value dcplus.ExprID) {
	w.reads = false
	id := w.resolve(value)
	var text string
	if e := &w.Node.Exprs[id]; w.shared[id] == "" && len(e.Args) > 0 {
		// The flow lends its name to its value.
		text, w.shared[id] = w.operator(e).text, identifier
	} else {
		text = w.term(id).text
	}
	if !w.reads {
		w.unpaced = append(w.unpaced, identifier)
	}
	w.equation(identifier, text)
}

// flush writes the equations of the expressions that have been named.
func (w *writer) flush() {
	for ; len(w.pending) > 0; w.pending = w.pending[1:] {
		id := w.pending[0]
		w.reads = false
		w.equations = append(w.equations, w.shared[id]+" "+w.defines+" "+w.operator(&w.Node.Exprs[id]).text)
		if !w.reads {
			w.unpaced = append(w.unpaced, w.shared[id])
		}
	}
}

// identifier gives a flow that has the value of an expression.
func (w *writer) identifier(id dcplus.ExprID) string {
	id = w.resolve(id)
	e := &w.Node.Exprs[id]
	w.reads = true
	if e.Op == dcplus.OpRead {
		return w.flow(e.Flow())
	}
	if w.shared[id] == "" {
		w.shared[id], w.pending = w.local(w.hints[id], e.Type, e.Pos), append(w.pending, id)
	}
	return w.shared[id]
}

// typeName names a type, and declares it if need be.
func (w *writer) typeName(t *dcplus.Type, pos diag.Pos) string {
	switch t.Kind {
	case dcplus.KindArray:
		return w.language.arrayType(w.typeName(t.Elem, pos), t.Len)
	case dcplus.KindEnum, dcplus.KindStruct, dcplus.KindHost:
		return w.declared(t, pos).name
	}
	name := w.language.scalarType(t, w.options)
	if name == "" {
		d := w.refuse(pos, "a value of type "+t.String())
		if dcplus.Identical(t, dcplus.Float32) {
			d.Hintf("--real=32 gives every real that type")
		} else if dcplus.Identical(t, dcplus.Int64) {
			d.Hintf("--int=64 gives every plain integer that type")
		}
	}
	return name
}

func (w *writer) declared(t *dcplus.Type, pos diag.Pos) *declaredType {
	if w.types[t] != nil {
		return w.types[t]
	}
	key := t.String()
	if i := slices.IndexFunc(w.typesSeen[key], func(seen *declaredType) bool { return dcplus.Identical(seen.Type, t) }); i >= 0 {
		w.types[t] = w.typesSeen[key][i]
		return w.types[t]
	}
	declared := &declaredType{Type: t, members: w.fields(t.Fields)}
	var types []string
	for _, field := range t.Fields {
		types = append(types, w.typeName(field.Type, pos))
	}
	for _, label := range t.Labels {
		declared.members = append(declared.members, w.kept(label))
	}
	declared.name = w.kept(cmp.Or(t.Name, "record"))
	w.declarations = append(w.declarations, w.language.declareType(t, declared.name, declared.members, types))
	w.types[t], w.typesSeen[key] = declared, append(w.typesSeen[key], declared)
	return declared
}

// external names a callee, and has it declared the first time.
func (w *writer) external(callee *dcplus.Node, declare func(name string, inputs, outputs []variable) string) string {
	if w.externals[callee] == "" {
		// Its parameters are a scope of their own, but must not bear the names of labels or of noted identifiers.
		parameters := func(formals []dcplus.FlowID) (variables []variable) {
			for _, formal := range formals {
				flow := &callee.Flows[formal]
				variables = append(variables, variable{w.fresh(flow.Name), w.typeName(flow.Type, flow.Pos)})
			}
			return variables
		}
		w.externals[callee] = w.kept(callee.Name)
		declaration := declare(w.externals[callee], parameters(callee.Inputs), parameters(callee.Outputs))
		w.declarations = append(w.declarations, declaration)
	}
	return w.externals[callee]
}

// lines writes each item on a line of its own.
func lines[T string | variable](items []T, spell func(T) string) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(spell(item) + "\n")
	}
	return text.String()
}

func tuple(items []string) string {
	if len(items) == 1 {
		return items[0]
	}
	return "(" + strings.Join(items, ", ") + ")"
}

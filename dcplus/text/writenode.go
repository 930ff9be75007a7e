package text

import (
	"slices"
	"strconv"

	"dcc/dcplus"
	"dcc/internal/diag"
)

type nodeWriter struct {
	*packageWriter
	*dcplus.Node
	base                 dcplus.ClockID // the clock that goes without saying
	scope                labels
	flows, clocks, exprs []string   // the labels, by index; "" for what is written in place
	places               []diag.Pos // of the entry being written
	table                string     // the keyword of the table that is open
}

func (w *nodeWriter) print(words ...string) {
	for _, word := range words {
		w.out = append(w.out, word...)
	}
}

// entry starts a line of a table, and opens that table if it is a new one.
func (w *nodeWriter) entry(table string, words ...string) {
	if table != w.table {
		w.closeTable()
		w.table = table
		w.print("  ", table, "\n")
	}
	w.print("    ")
	w.print(words...)
}

func (w *nodeWriter) closeTable() {
	if w.table != "" {
		w.print("  end:\n")
	}
}

// finish ends an entry with its pragmas.
func (w *nodeWriter) finish(pragmas []dcplus.Pragma) {
	w.print(";")
	w.annotate(w.Pos.File, pragmas)
}

func (w *nodeWriter) annotate(file *diag.File, pragmas []dcplus.Pragma) {
	w.print(spellPragmas(pragmas))
	if w.positions && len(w.places) > 0 {
		w.out = appendPositions(w.out, file, w.places)
	}
	w.places = w.places[:0]
	w.print("\n")
}

func (w *nodeWriter) place(pos diag.Pos) { w.places = append(w.places, pos) }

func (w *nodeWriter) write() {
	w.heading()
	w.scope = newLabels("tick", "never", "true", "false")
	locals := w.labelFlows()
	w.labelClocks()
	w.labelExprs()
	w.flowTable("inflows:", w.Inputs)
	w.flowTable("outflows:", w.Outputs)
	w.flowTable("locflows:", locals)
	for id, clock := range w.AllClocks() {
		if clock.Kind == dcplus.ClockOn {
			w.entry("clocks:", w.clocks[id], " on(", w.clocks[clock.Parent], ", ", w.flows[clock.Flow], ", ", w.scalar(w.Flows[clock.Flow].Type, clock.Value), ")")
			w.finish(nil)
		}
	}
	for id, expr := range w.AllExprs() {
		if w.exprs[id] != "" {
			w.entry("expressions:", w.exprs[id], " ")
			w.operator(expr)
			w.finish(nil)
		}
	}
	w.defTable("definitions:", w.Defs)
	w.defTable("asserted:", w.AssertedDefs)
	w.relations()
	w.closeTable()
}

func (w *nodeWriter) heading() {
	home := w.homes[w.Node]
	w.print("\n", nodeKeywords[w.Kind], " ", home.label)
	if w.allClocked() {
		w.base = dcplus.Tick
	}
	w.flag(home.private, "private:")
	w.flag(w.External, "external:")
	w.flag(w.From != "", "from: "+spell(w.From))
	w.flag(w.Pure, "pure:")
	w.flag(w.Total, "total:")
	w.flag(w.base != 0, "clocked:")
	w.place(w.Pos)
	w.annotate(nil, w.Pragmas)
}

func (w *nodeWriter) flag(set bool, text string) {
	if set {
		w.print(" ", text)
	}
}

// allClocked reports whether nothing in the node needs to be written without a clock.
func (w *nodeWriter) allClocked() bool {
	unclocked := func(def dcplus.Def) bool { return def.At == 0 && def.Kind != dcplus.DefDefault }
	return !slices.ContainsFunc(w.Flows[1:], func(flow dcplus.Flow) bool { return flow.Clock == 0 }) &&
		!slices.ContainsFunc(w.Defs, unclocked) && !slices.ContainsFunc(w.AssertedDefs, unclocked) &&
		!slices.ContainsFunc(w.Assertions, func(assertion dcplus.Assertion) bool { return assertion.At == 0 })
}

func (w *nodeWriter) labelFlows() (locals []dcplus.FlowID) {
	w.flows = make([]string, len(w.Flows))
	for _, id := range slices.Concat(w.Inputs, w.Outputs) {
		w.flows[id] = w.scope.fresh(w.Flows[id].Name)
	}
	for id, flow := range w.AllFlows() {
		if w.flows[id] == "" {
			w.flows[id], locals = w.scope.fresh(flow.Name), append(locals, id)
		}
	}
	return locals
}

// labelClocks names each split after its condition, so that a new clock renames few others.
func (w *nodeWriter) labelClocks() {
	w.clocks = make([]string, len(w.Clocks))
	for id, clock := range w.AllClocks() {
		switch flow := &w.Flows[clock.Flow]; {
		case clock.Kind == dcplus.ClockTick:
			w.clocks[id] = "tick"
		case clock.Kind == dcplus.ClockNever:
			w.clocks[id] = "never"
		case clock.Kind == dcplus.ClockOf:
			w.clocks[id] = "^" + w.flows[clock.Flow]
		case flow.Name == "":
			w.clocks[id] = w.scope.fresh("k")
		case flow.Type.Kind == dcplus.KindBool:
			w.clocks[id] = w.scope.fresh(flow.Name + "." + strconv.FormatBool(clock.Value != 0))
		case flow.Type.Kind == dcplus.KindEnum:
			w.clocks[id] = w.scope.fresh(flow.Name + "." + flow.Type.Labels[clock.Value])
		default:
			w.clocks[id] = w.scope.fresh(flow.Name + "." + w.scalar(flow.Type, clock.Value))
		}
	}
}

// clock writes an attribute whose value is a clock, unless that goes without saying.
func (w *nodeWriter) clock(keyword string, id, implied dcplus.ClockID) {
	if id != 0 && id != implied {
		w.print(" ", keyword, " ", w.clocks[id])
	}
}

func (w *nodeWriter) flowTable(table string, flows []dcplus.FlowID) {
	for _, id := range flows {
		flow := &w.Flows[id]
		w.entry(table, w.flows[id], " ", w.typeName(flow.Type))
		w.place(flow.Pos)
		if flow.Role != dcplus.RolePlain {
			w.print(" role: ", roleNames[flow.Role])
		}
		if flow.Init != 0 {
			w.print(" value: ")
			w.expr(flow.Init)
		}
		w.clock("at:", flow.Clock, w.base)
		w.clock("reset:", flow.Reset, 0)
		w.finish(flow.Pragmas)
	}
}

func (w *nodeWriter) defTable(table string, defs []dcplus.Def) {
	for i := range defs {
		def := &defs[i]
		w.entry(table, defKeywords[def.Kind], " ")
		w.place(def.Pos)
		switch def.Kind {
		case dcplus.DefCall:
			w.call(def.Call)
		case dcplus.DefStop:
			w.expr(def.Expr)
		default:
			w.print(w.flows[def.Flow], " ")
			w.expr(def.Expr)
		}
		w.clock("at:", def.At, w.base)
		w.finish(def.Pragmas)
	}
}

func (w *nodeWriter) call(call *dcplus.Call) {
	w.print(w.callee(call.Callee))
	for _, flows := range [][]dcplus.FlowID{call.Args, call.Results} {
		w.print("(")
		for i, flow := range flows {
			if i > 0 {
				w.print(", ")
			}
			w.print(w.flows[flow])
		}
		w.print(")")
	}
	w.flag(call.Count != 0, "count: "+strconv.Itoa(call.Count))
	w.flag(call.Carried != 0, "carried: "+strconv.Itoa(call.Carried))
	w.flag(call.Done != 0, "done: "+w.flows[call.Done])
	w.clock("reset:", call.Reset, 0)
}

// relations writes the tables that define nothing.
func (w *nodeWriter) relations() {
	for _, constraint := range w.Constraints {
		w.entry("constraints:")
		if constraint.Assumed {
			w.print("assume: ")
		}
		w.print(w.clocks[constraint.Left], " = ", w.clocks[constraint.Right])
		w.place(constraint.Pos)
		w.finish(nil)
	}
	for _, dependency := range w.Dependencies {
		w.entry("dependences:", w.flows[dependency.To], " depends: ", w.flows[dependency.From])
		w.place(dependency.Pos)
		w.clock("at:", dependency.At, 0)
		w.finish(nil)
	}
	for _, assertion := range w.Assertions {
		w.entry("assertions:", assertionKeywords[assertion.Kind], " ")
		w.place(assertion.Pos)
		w.expr(assertion.Cond)
		w.clock("at:", assertion.At, w.base)
		w.flag(assertion.Text != "", "text: "+strconv.Quote(assertion.Text))
		w.finish(assertion.Pragmas)
	}
}

package text

import (
	"slices"

	"dcc/dcplus"
	"dcc/grammar/dc"
)

func (n *nodeReader) definition(table, entry *form) {
	n.begin(entry)
	action := entry.part(dc.DCParserRULE_action)
	def := dcplus.Def{Pos: n.Pos, Pragmas: n.pragmas(entry)}
	switch action.token {
	case dc.DCLexerPROCCALL:
		n.allow(entry, dc.DCLexerAT)
		n.procedureCall(action, n.activeAt(entry))
		return
	case dc.DCLexerCALL:
		def.Kind, def.At = dcplus.DefCall, n.activeAt(entry)
		def.Call = n.call(entry, action, def.At)
	case dc.DCLexerSTOP:
		n.allow(entry, dc.DCLexerAT)
		def.Kind, def.At, def.Expr = dcplus.DefStop, n.activeAt(entry), n.expr(&action.parts[0], nil)
	case dc.DCLexerDEFAULT:
		n.allow(entry)
		def.Kind, def.Flow, def.Expr = dcplus.DefDefault, n.flow(&action.parts[0]), n.expr(&action.parts[1], nil)
	default:
		n.allow(entry, dc.DCLexerAT)
		def.Kind, def.Flow = dcplus.DefKind(slices.Index(defKeywords, action.text)), n.flow(&action.parts[0])
		n.equation(&def, &action.parts[1], entry.operand(dc.DCLexerAT))
	}
	if table.token == dc.DCLexerASSERTED {
		n.Node.AssertedDefs = append(n.Node.AssertedDefs, def)
	} else {
		n.Node.Defs = append(n.Node.Defs, def)
	}
}

// activeAt is the activation clock of an entry.
func (n *nodeReader) activeAt(entry *form) dcplus.ClockID {
	if at := entry.operand(dc.DCLexerAT); at != nil {
		return n.clock(at)
	}
	return n.base()
}

// equation completes an equation or a memorisation with its value and clock.
func (n *nodeReader) equation(def *dcplus.Def, value, at *form) {
	switch {
	case at == nil:
		def.At = n.base()
	case n.isClock(at):
		def.At = n.clock(at)
	case n.clocked:
		def.At = n.whereTrue(n.condition(at), n.Of(def.Flow))
	default:
		def.Expr = n.expr(value, nil)
		n.synchronous(def, n.condition(at))
		return
	}
	def.Expr = n.expr(value, &activation{clock: def.At})
}

// synchronous gives `equ: x y at: w` the meaning that it has in the paper:
// the three have one clock, and x keeps its value where w is false.
func (n *nodeReader) synchronous(def *dcplus.Def, condition dcplus.ExprID) {
	if value, literal := n.Node.Literal(condition); def.Flow == 0 || def.Expr == 0 || condition == 0 || literal && value == 1 {
		return
	}
	w, y := n.Named(condition, 0), n.Named(def.Expr, 0)
	n.Synchronise(n.Of(def.Flow), n.Of(w))
	n.Synchronise(n.Of(y), n.Of(w))
	def.Expr, def.At = n.Read(y), n.On(n.Of(w), w, 1)
}

func (n *nodeReader) call(entry, action *form, at dcplus.ClockID) *dcplus.Call {
	n.allow(entry, dc.DCLexerAT, dc.DCLexerRESET, dc.DCLexerDONE, dc.DCLexerCOUNT, dc.DCLexerCARRIED)
	call := &dcplus.Call{Callee: n.callee(&action.parts[0]), Reset: n.clock(entry.operand(dc.DCLexerRESET))}
	for arg := range action.parts[1].entries() {
		if flow := n.scope[arg.text].flow; flow != 0 && arg.bare(dc.DCLexerNAME) {
			call.Args = append(call.Args, flow)
		} else if n.numbered && arg.bare(dc.DCLexerINTEGER) {
			call.Args = append(call.Args, n.flow(arg))
		} else if value := n.expr(arg, nil); value != 0 {
			call.Args = append(call.Args, n.Named(value, at))
		}
	}
	for result := range action.parts[2].entries() {
		call.Results = append(call.Results, n.flow(result))
	}
	if done := entry.operand(dc.DCLexerDONE); done != nil {
		call.Done = n.flow(done)
	}
	call.Count, call.Carried = n.amount(entry.operand(dc.DCLexerCOUNT)), n.amount(entry.operand(dc.DCLexerCARRIED))
	return call
}

func (n *nodeReader) amount(f *form) int {
	if f == nil {
		return 0
	}
	if f.bare(dc.DCLexerINTEGER) {
		if amount := n.number(f); amount <= dcplus.MaxElements {
			return amount
		}
	}
	n.errorf(f, "a number from 0 to %d is needed here", dcplus.MaxElements)
	return 0
}

func (n *nodeReader) constraint(_, entry *form) {
	n.begin(entry)
	constraint := dcplus.Constraint{Left: n.clock(&entry.parts[0]), Right: n.clock(&entry.parts[1]), Assumed: entry.token == dc.DCLexerASSUME, Pos: n.Pos}
	n.Node.Constraints = append(n.Node.Constraints, constraint)
}

func (n *nodeReader) dependence(_, entry *form) {
	n.begin(entry)
	n.allow(entry, dc.DCLexerAT)
	flows := slices.Collect(entry.all(dc.DCParserRULE_reference))
	to, at := n.flow(flows[0]), n.clock(entry.operand(dc.DCLexerAT))
	for _, from := range flows[1:] {
		n.Depend(n.flow(from), to, at)
	}
}

func (n *nodeReader) assertion(_, entry *form) {
	n.begin(entry)
	n.allow(entry, dc.DCLexerAT, dc.DCLexerTEXT)
	assertion := dcplus.Assertion{Kind: dcplus.AssertionKind(slices.Index(assertionKeywords, entry.text)),
		Cond: n.expr(&entry.parts[0], nil), At: n.activeAt(entry), Pos: n.Pos, Pragmas: n.pragmas(entry)}
	if text := entry.operand(dc.DCLexerTEXT); text != nil && text.bare(dc.DCLexerSTRING) {
		assertion.Text = n.unquote(text)
	} else if text != nil {
		n.errorf(text, "text: takes a string in double quotes")
	}
	n.Node.Assertions = append(n.Node.Assertions, assertion)
}

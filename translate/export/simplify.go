package export

import (
	"math"

	"dcc/dcplus"
)

// simplifyAll settles what each expression is written as. It may add flows.
func (w *writer) simplifyAll() {
	w.aliases = make([]dcplus.ExprID, len(w.Node.Exprs))
	for id := 1; id < len(w.aliases); id++ {
		w.resolve(dcplus.ExprID(id))
	}
}

// resolve gives the expression that is written for one. It sees through flows
// with no name, and works out constants.
func (w *writer) resolve(id dcplus.ExprID) dcplus.ExprID {
	if int(id) >= len(w.aliases) {
		return id
	}
	if w.aliases[id] == 0 {
		w.aliases[id] = w.simplify(id)
	}
	return w.aliases[id]
}

func (w *writer) simplify(id dcplus.ExprID) dcplus.ExprID {
	e := w.Node.Exprs[id]
	if flow := e.Flow(); e.Op == dcplus.OpRead && w.values[flow] != 0 && w.flows[flow] == "" && w.Flow(flow).Name == "" {
		return w.resolve(w.values[flow])
	}
	if len(e.Args) == 0 {
		return id
	}
	w.At(e.Pos)
	first, last := w.resolve(e.Args[0]), w.resolve(e.Args[min(1, len(e.Args)-1)])
	a, firstKnown := w.Node.Literal(first)
	b, lastKnown := w.Node.Literal(last)
	switch operand := w.Type(first); {
	case e.Op == dcplus.OpIf && firstKnown:
		return w.resolve(e.Args[2-a])
	case (e.Op == dcplus.OpAnd || e.Op == dcplus.OpOr) && (firstKnown || lastKnown):
		if neutral := e.Op == dcplus.OpAnd; w.is(first, neutral) || w.is(last, !neutral) {
			return last
		}
		return first
	case !lastKnown:
	case e.Op == dcplus.OpIndex || e.Op == dcplus.OpUpdate:
		if b >= dcplus.Word(operand.Len) {
			w.hide(&e.Args[1])
		}
	case !e.Op.Computed():
	case !firstKnown:
		if fault := w.options.FaultOf(e.Op, operand, e.Type, 0, b); fault != dcplus.NoFault && fault != dcplus.FaultOverflow {
			w.hide(&e.Args[1])
		}
	case w.options.FaultOf(e.Op, operand, e.Type, a, b) != dcplus.NoFault:
		w.hide(&e.Args[len(e.Args)-1])
	default:
		if value := dcplus.Eval(e.Op, operand, e.Type, a, b); e.Type.Kind != dcplus.KindReal || math.Abs(value.Real()) <= math.MaxFloat64 {
			return w.Literal(e.Type, value)
		}
	}
	return id
}

// hide puts a flow in the place of a constant operand that makes its operator
// faulty. Compilers refuse that even where the value is never used.
func (w *writer) hide(operand *dcplus.ExprID) {
	flow := w.Local("operand", w.Type(*operand), 0)
	w.values[flow], w.flows, *operand = *operand, append(w.flows, ""), w.Read(flow)
}

package lower

import (
	"dcc/dcplus"
	"dcc/translate/esterel/kernel"
)

// branchOn splits a token on a condition. Either side has one token, or none if it is never taken.
func (l *lowering) branchOn(condition *kernel.Expr, t token) (yes, no []token) {
	if condition.Operator == dcplus.OpNot {
		no, yes = l.branchOn(condition.Args[0], t)
		return yes, no
	}
	value := l.expression(&t, condition)
	var flow dcplus.FlowID
	switch literal, constant := l.Node.Literal(value); {
	case constant && literal != 0:
		return []token{t}, nil
	case constant:
		return nil, []token{t}
	case condition.OnSignals():
		// A test has an equation of its own, so that a cycle can show its line, even one that only the linker closes.
		flow = l.copied(value, t.clock)
	default:
		flow = l.Named(value, t.clock)
	}
	siblings := 2
	if l.waits() {
		siblings = 0
	}
	yes, no = []token{t}, []token{t}
	yes[0].clock, no[0].clock = l.on(t.clock, flow, 1, siblings), l.on(t.clock, flow, 0, siblings)
	l.addSite(yes[0].clock)
	l.addSite(no[0].clock)
	return yes, no
}

// expression evaluates e at a token, which moves on past what it has to wait for.
func (l *lowering) expression(t *token, e *kernel.Expr) dcplus.ExprID {
	l.Pos = e.Pos
	switch e.Kind {
	case kernel.Literal:
		return l.literal(e)
	case kernel.Read:
		return l.read(t, e.Variable)
	case kernel.Status:
		return l.status(e.Signal, t.clock)
	case kernel.PreStatus, kernel.PreAbsence:
		return l.preStatus(e)
	case kernel.PreValue:
		return l.Read(l.signals[e.Signal].previous)
	case kernel.Value:
		value := l.value(e.Signal, t.clock)
		if e.Signal.Emitted {
			l.waitFor(t, value)
		}
		return l.Read(value)
	}
	if (e.Operator == dcplus.OpAnd || e.Operator == dcplus.OpOr) && e.Args[1].Effectful {
		return l.shortCircuit(t, e)
	}
	args := make([]dcplus.ExprID, len(e.Args))
	for i, arg := range e.Args {
		args[i] = l.expression(t, arg)
	}
	if l.Pos = e.Pos; e.Kind == kernel.HostCall {
		return l.Read(l.callHost(t, e.Routine, args...)[0])
	}
	return l.Apply(e.Operator, args...)
}

func (l *lowering) literal(e *kernel.Expr) dcplus.ExprID {
	switch t := l.typeOf(e.Type); t.Kind {
	case dcplus.KindReal:
		return l.Real(t, e.Real)
	case dcplus.KindString:
		return l.Text(e.Text)
	default:
		return l.Literal(t, dcplus.Word(e.Int))
	}
}

// waitFor holds control until the value of a signal is known.
func (l *lowering) waitFor(t *token, value dcplus.FlowID) {
	if l.waits() {
		known := l.Named(l.Bool(true), t.clock)
		l.Depend(value, known, t.clock)
		t.clock = l.where(t.clock, known)
		l.addSite(t.clock)
	}
}

// shortCircuit calls the host in the right operand of `and` or `or` only if the left one leaves the result open, as C does.
func (l *lowering) shortCircuit(t *token, e *kernel.Expr) dcplus.ExprID {
	value := l.expression(t, e.Args[0])
	left, top := l.Named(value, t.clock), t.clock
	open := int(dcplus.BoolWord(e.Operator == dcplus.OpAnd))
	right := *t
	right.clock = l.on(top, left, open, 0)
	value = l.expression(&right, e.Args[1])
	result := l.At(e.Pos).Local("", dcplus.Bool, top)
	l.Equ(result, value, right.clock)
	l.Default(result, l.Read(left))
	t.clock = l.where(top, l.flag([]token{right, {clock: l.on(top, left, 1-open, 0)}}, top))
	return l.Read(result)
}

// callHost calls a routine at a token. Control waits for a call that has
// effects, which keeps the calls in the order of the source.
func (l *lowering) callHost(t *token, routine *kernel.Routine, args ...dcplus.ExprID) []dcplus.FlowID {
	call, at := dcplus.Call{Callee: l.hostNode(routine)}, t.clock
	for _, arg := range args {
		call.Args = append(call.Args, l.Named(arg, at))
	}
	for _, output := range call.Callee.Outputs {
		call.Results = append(call.Results, l.Local("", call.Callee.Flows[output].Type, at))
	}
	if !routine.Pure {
		call.Done = l.Local("", dcplus.Bool, at)
		t.clock = l.where(at, call.Done)
	}
	l.Call(call, at)
	return call.Results
}

func (l *lowering) procedureCall(t *token, s *kernel.Call) {
	var args []dcplus.ExprID
	for _, v := range s.References {
		args = append(args, l.read(t, v))
	}
	for _, value := range s.Values {
		args = append(args, l.expression(t, value))
	}
	l.Pos = s.Pos
	for i, result := range l.callHost(t, s.Procedure, args...) {
		l.Flow(result).Name = s.References[i].Name
		l.assign(t, s.References[i], result)
	}
}

package lower

import (
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/esterel/kernel"
)

// A signal holds what lasts of a kernel signal, and its current incarnation.
type signal struct {
	given, shown          port          // its flows among the node's inputs and outputs
	lastStatus, lastValue dcplus.FlowID // memories
	settled               []emission    // of all incarnations so far, each with its final value
	incarnation
}

// An incarnation is a signal in one copy of the code of its scope. Its flows are made on first use.
type incarnation struct {
	fresh                 bool          // the scope starts in this instant
	previous              dcplus.FlowID // the value that it has while absent
	status, value         dcplus.FlowID
	statusHome, valueHome dcplus.ClockID
	emissions             []emission
}

type emission struct {
	pos   diag.Pos
	clock dcplus.ClockID
	value dcplus.FlowID
}

func (l *lowering) signal(s *kernel.Signal) *signal {
	if l.signals[s] == nil {
		l.signals[s] = &signal{}
	}
	return l.signals[s]
}

// openScope makes new incarnations. Unless they are fresh, t holds whenever the thread resumes.
func (l *lowering) openScope(scope *kernel.Scope, t *token, fresh bool) {
	for _, source := range scope.Signals {
		s := l.signal(source)
		s.incarnation = incarnation{fresh: fresh}
		if l.Pos = source.Pos; source.PreStatus && s.lastStatus == 0 {
			s.lastStatus = l.memory(source.Name, dcplus.Bool)
		}
		if source.Type == kernel.Pure || source.Sensor {
			continue
		}
		if s.lastValue == 0 {
			s.lastValue = l.memory(source.Name, l.typeOf(source.Type))
		}
		if s.previous = s.lastValue; fresh {
			l.initialise(source, t)
		}
	}
	for _, source := range scope.Signals {
		if s := l.signals[source]; source.Input {
			l.Pos = source.Pos
			l.emitAt(source, l.on(t.clock, s.given.presence, 1, 2), s.given.value)
		}
	}
}

func (l *lowering) initialise(source *kernel.Signal, t *token) {
	s := l.signals[source]
	value := l.Flow(s.lastValue).Init
	if source.Initial != nil {
		value = l.expression(t, source.Initial)
	}
	switch {
	case value == 0:
	case l.loops == 0 && (source.Initial == nil || source.Initial.Kind == kernel.Literal):
		l.Flow(s.lastValue).Init = value // the scope starts at most once
		if s.shown.value != 0 {
			l.Flow(s.shown.value).Init = value
		}
	default:
		s.previous = l.Named(value, t.clock)
		l.Memo(s.lastValue, l.Read(s.previous), t.clock)
	}
}

func (l *lowering) status(source *kernel.Signal, at dcplus.ClockID) dcplus.ExprID {
	switch s := l.signals[source]; {
	case source.Emitted:
		if s.status == 0 {
			s.status = l.AddFlow(dcplus.Flow{Name: source.Name, Type: dcplus.Bool, Clock: dcplus.Tick, Pos: source.Pos})
		}
		s.statusHome = l.common(s.statusHome, at)
		return l.Read(s.status)
	case source.Input:
		return l.Read(s.given.presence)
	}
	return l.Bool(source.Tick)
}

func (l *lowering) preStatus(e *kernel.Expr) dcplus.ExprID {
	switch s := l.signals[e.Signal]; {
	case s.fresh:
		return l.Bool(false)
	case e.Kind == kernel.PreAbsence:
		return l.Apply(dcplus.OpNot, l.Read(s.lastStatus))
	default:
		return l.Read(s.lastStatus)
	}
}

func (l *lowering) value(source *kernel.Signal, at dcplus.ClockID) dcplus.FlowID {
	s := l.signals[source]
	if source.Sensor {
		return s.given.value
	}
	if s.value == 0 {
		s.value = l.AddFlow(dcplus.Flow{Name: "?" + source.Name, Type: l.typeOf(source.Type), Clock: dcplus.Tick, Pos: source.Pos})
	}
	s.valueHome = l.common(s.valueHome, at)
	return s.value
}

func (l *lowering) emit(t *token, s *kernel.Emit) {
	var flow dcplus.FlowID
	if s.Value != nil {
		value := l.expression(t, s.Value)
		flow = l.At(s.Pos).Named(value, t.clock)
	}
	l.emitAt(s.Signal, t.clock, flow)
}

func (l *lowering) emitAt(source *kernel.Signal, at dcplus.ClockID, value dcplus.FlowID) {
	s := l.signals[source]
	s.emissions = append(s.emissions, emission{l.Pos, at, value})
}

// closeScope defines the flows of the incarnations, now that all their emissions are known.
func (l *lowering) closeScope(scope *kernel.Scope, at dcplus.ClockID) {
	for _, source := range scope.Signals {
		s := l.signals[source]
		if l.Pos = source.Pos; source.PreStatus {
			l.Memo(s.lastStatus, l.status(source, at), at)
		}
		if source.Type != kernel.Pure && !source.Sensor {
			l.defineValue(source)
		} else {
			s.settled = append(s.settled, s.emissions...)
		}
		for _, e := range s.emissions {
			for _, flow := range []dcplus.FlowID{s.status, s.shown.presence} {
				if flow != 0 {
					l.At(e.pos).Equ(flow, l.Bool(true), e.clock)
				}
			}
		}
		if s.status != 0 {
			l.At(source.Pos).Default(s.status, l.Bool(false))
			l.floating = append(l.floating, floating{s.status, l.around(s.statusHome, s.emissions)})
		}
	}
}

// around is the nearest clock that holds clock, which may be none, and the emissions.
func (l *lowering) around(clock dcplus.ClockID, emissions []emission) dcplus.ClockID {
	for _, e := range emissions {
		clock = l.common(clock, e.clock)
	}
	return clock
}

func (l *lowering) defineValue(source *kernel.Signal) {
	s := l.signals[source]
	settled := s.emissions
	if len(settled) > 1 && source.Combine != nil {
		settled = []emission{l.combine(source.Combine, settled)}
	} else if len(settled) > 1 {
		settled = l.single(source, settled)
	}
	s.settled = append(s.settled, settled...)
	for _, e := range settled {
		value := l.At(e.pos).Read(e.value)
		l.Memo(s.lastValue, value, e.clock)
		for _, flow := range []dcplus.FlowID{s.value, s.shown.value} {
			if flow != 0 {
				l.Equ(flow, value, e.clock)
			}
		}
	}
	if s.value != 0 {
		l.At(source.Pos).Default(s.value, l.Read(s.previous))
		l.Flow(s.value).Clock = l.around(s.valueHome, settled)
	}
}

// combine folds the values of emissions, in the order of the text, into one emission.
func (l *lowering) combine(routine *kernel.Routine, emissions []emission) emission {
	top, t := l.around(0, emissions), l.Flow(emissions[0].value).Type
	var seen, sum dcplus.FlowID
	for i, e := range emissions {
		next := l.At(e.pos).Local("", t, top)
		if seen == 0 {
			l.Equ(next, l.Read(e.value), e.clock)
			l.Default(next, l.Zero(t))
		} else {
			again := token{clock: l.where(e.clock, seen)}
			var value dcplus.ExprID
			if routine.Operator != 0 {
				value = l.Apply(routine.Operator, l.Read(sum), l.Read(e.value))
			} else {
				value = l.Read(l.callHost(&again, routine, l.Read(sum), l.Read(e.value))[0])
			}
			l.Equ(next, value, again.clock)
			l.Equ(next, l.Read(e.value), l.on(e.clock, seen, 0, 0))
			l.Default(next, l.Read(sum))
		}
		seen, sum = l.seenAfter(seen, emissions[i:i+1], top), next
	}
	return emission{l.Pos, l.where(top, seen), sum}
}

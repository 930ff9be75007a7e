package clockcalc

import (
	"slices"

	"dcc/dcplus"
)

// mapClock gives the new clock for one of the node's table.
func (s *solver) mapClock(id dcplus.ClockID) dcplus.ClockID {
	if id <= dcplus.Never {
		return id
	}
	return s.clockOfTerm(term(id))
}

func (s *solver) assertionClock(a *dcplus.Assertion) dcplus.ClockID {
	switch {
	case a.At != 0:
		return s.mapClock(a.At)
	case s.constant[a.Cond]:
		return dcplus.Tick
	}
	return s.clockOfTerm(s.expr(a.Cond))
}

// rewrite puts the node's own tables in terms of the new clocks.
func (s *solver) rewrite() {
	out := s.out.Node
	for id, flow := range s.node.AllFlows() {
		out.Flows[id].Clock, out.Flows[id].Reset = s.clockOfTerm(s.flow(id)), s.mapClock(flow.Reset)
	}
	owners := map[dcplus.ExprID]int{}
	for i := range s.node.Defs {
		switch def := &out.Defs[i]; {
		case def.Call != nil:
			s.rewriteCall(def)
		case isPolychronous(def):
			def.At = out.Flows[def.Flow].Clock
			if def.Kind == dcplus.DefEqu && out.Exprs[def.Expr].Op == dcplus.OpDefault && out.Flows[def.Flow].Reset == 0 {
				owners[def.Expr] = i + 1
			}
		default:
			def.At = s.mapClock(def.At)
		}
	}
	s.rewriteOperators(owners)
	for i := range s.node.Dependencies {
		out.Dependencies[i].At = s.mapClock(out.Dependencies[i].At)
	}
	for i := range s.node.Assertions {
		out.Assertions[i].At = s.assertionClock(&s.node.Assertions[i])
	}
	out.Inputs = out.Inputs[:0]
	for _, input := range s.node.Inputs {
		if presence := s.presences[input]; presence != 0 {
			out.Inputs = append(out.Inputs, presence)
		}
		out.Inputs = append(out.Inputs, input)
	}
}

// rewriteOperators replaces each polychronous operator where it stands. The
// owner of an OpDefault is the number, from 1, of an equation that is just that operator.
func (s *solver) rewriteOperators(owners map[dcplus.ExprID]int) {
	out := s.out.Node
	given := make([]dcplus.ClockID, len(s.node.Exprs))
	for i := range s.rules {
		_, _, expr := s.entry(s.rules[i].term)
		given[expr] = s.clockFor[i]
	}
	for id, expr := range s.node.AllExprs() {
		if !expr.Op.Polychronous() {
			continue
		}
		s.out.At(expr.Pos)
		clock := s.clockOfTerm(s.expr(id))
		var flow dcplus.FlowID
		switch {
		case expr.Op == dcplus.OpPresent:
			out.Exprs[id] = dcplus.Expr{Op: dcplus.OpLiteral, Type: dcplus.Bool, Imm: 1, Pos: expr.Pos}
			continue
		case !s.polychronous[id] /* nothing uses it */ || expr.Op == dcplus.OpWhen && given[id] == clock:
			out.Exprs[id] = out.Exprs[expr.Args[0]]
			continue
		case expr.Op == dcplus.OpWhen:
			flow = s.out.Local("", expr.Type, clock)
			s.out.Equ(flow, expr.Args[0], given[id])
		default:
			flow = s.rewriteDefault(expr, owners[id], clock, given[id] == clock)
		}
		// Where a constraint is broken the operands may be absent. The run stops there, on that constraint and nothing else.
		if given[id] != clock {
			s.out.Default(flow, s.out.Zero(expr.Type))
		}
		out.Exprs[id] = dcplus.Expr{Op: dcplus.OpRead, Type: expr.Type, Imm: dcplus.Word(flow), Pos: expr.Pos}
	}
}

// rewriteDefault gives a flow that reads the second operand only where the first is absent.
func (s *solver) rewriteDefault(expr *dcplus.Expr, owner int, clock dcplus.ClockID, proved bool) dcplus.FlowID {
	first, second := s.clockOfTerm(s.expr(expr.Args[0])), s.clockOfTerm(s.expr(expr.Args[1]))
	var flow dcplus.FlowID
	if owner == 0 {
		flow = s.out.Local("", expr.Type, clock)
		s.out.Equ(flow, expr.Args[0], first)
	} else {
		def := &s.out.Node.Defs[owner-1]
		flow, def.Expr, def.At = def.Flow, expr.Args[0], first
		s.out.At(def.Pos)
	}
	switch {
	case first == clock || second == dcplus.Never:
	case s.tree.Exclusive(first, second) || s.logic.proves(s.function(first), s.function(second).Not()):
		s.out.Equ(flow, expr.Args[1], second)
	case proved:
		s.out.Default(flow, expr.Args[1])
	default:
		s.out.Equ(flow, expr.Args[1], s.split(second, first, 0))
	}
	return flow
}

// rewriteCall gives an external with no clock of its own that of its flows.
func (s *solver) rewriteCall(def *dcplus.Def) {
	call := *def.Call
	call.Reset = s.mapClock(call.Reset)
	if def.Call = &call; def.At != 0 {
		def.At = s.mapClock(def.At)
		return
	}
	flows := s.out.Node.Flows
	for _, actual := range slices.Concat(call.Args, call.Results) {
		if clock := flows[actual].Clock; clock != dcplus.Never {
			def.At = s.tree.Common(def.At, clock)
		}
	}
	switch {
	case len(call.Args)+len(call.Results) == 0:
		def.At = dcplus.Tick
	case def.At == 0:
		def.At = dcplus.Never
	}
	for _, arg := range call.Args {
		if flows[arg].Clock != def.At {
			s.messages.Errorf(def.Pos, "the external %s is called at instants where its argument %s may be absent", call.Callee.Name, s.spell(s.flow(arg))).
				Hintf("a C function needs all its arguments: give them one clock, which includes those of the results")
			return
		}
	}
}

package optimise

import (
	"slices"

	"dcc/dcplus"
)

// taint tells what a shadow may hold.
func (s *shadower) taint(shadow dcplus.ExprID) taint { return s.taints.Get(shadow) }

// tainted records what a shadow read from outside may hold.
func (s *shadower) tainted(shadow dcplus.ExprID, t taint) dcplus.ExprID {
	if t == mayBeUndefined {
		s.bounds[shadow].high = undefined
	}
	return s.settled(shadow, t)
}

// settled records what a new shadow may hold at most, and gives none for one that is fine.
func (s *shadower) settled(shadow dcplus.ExprID, t taint) dcplus.ExprID {
	typ, values := s.Type(shadow), s.bounds[shadow]
	if t == 0 || values == exactly(0) || typ.Kind == dcplus.KindStruct && shadow == s.zero(typ) {
		return 0
	}
	if values.high <= undefined {
		t &^= mayBeFaulty
	}
	if known := s.taint(shadow); known != 0 {
		t &= known
	}
	if t == 0 {
		return 0
	}
	s.taints.Set(shadow, t)
	return shadow
}

// explicit gives an expression even for the shadow of a fine value of a type.
func (s *shadower) explicit(shadow dcplus.ExprID, typ *dcplus.Type) dcplus.ExprID {
	if shadow == 0 {
		return s.zero(typ.Shadow())
	}
	return shadow
}

// everywhere gives a scalar shadow to each part of a value of a type.
func (s *shadower) everywhere(shadow dcplus.ExprID, typ *dcplus.Type) dcplus.ExprID {
	if shadow == 0 {
		return 0
	}
	return s.settled(s.filled(typ.Shadow(), func(*dcplus.Type) dcplus.ExprID { return shadow }), s.taint(shadow))
}

func (s *shadower) undefinedShadow(typ *dcplus.Type) dcplus.ExprID {
	if s.options.Wrap {
		return 0
	}
	return s.everywhere(s.settled(s.integer(dcplus.Int32, undefined), mayBeUndefined), typ)
}

// worstPart sums up the shadow of an aggregate.
func (s *shadower) worstPart(shadow dcplus.ExprID) dcplus.ExprID {
	if shadow == 0 {
		return 0
	}
	return s.settled(s.largest(shadow), s.taint(shadow))
}

// dirty is true where some part of a value is not fine.
func (s *shadower) dirty(shadow dcplus.ExprID) dcplus.ExprID {
	if shadow = s.worstPart(shadow); shadow == 0 {
		return s.boolean(false)
	}
	return s.nonZero(shadow)
}

// faulty is true where some part of a value is faulty.
func (s *shadower) faulty(shadow dcplus.ExprID) dcplus.ExprID {
	if shadow = s.worstPart(shadow); s.taint(shadow)&mayBeFaulty == 0 {
		return s.boolean(false)
	}
	return s.apply(dcplus.OpGt, shadow, s.integer(dcplus.Int32, undefined))
}

func (t *terms) nonZero(shadow dcplus.ExprID) dcplus.ExprID {
	return t.apply(dcplus.OpNe, t.largest(shadow), t.integer(dcplus.Int32, 0))
}

// worse is the shadow of a result that needs two scalars.
func (s *shadower) worse(a, b dcplus.ExprID) dcplus.ExprID {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return s.settled(s.apply(dcplus.OpMax, a, b), s.taint(a)|s.taint(b))
}

func (s *shadower) selected(cond, yes, no dcplus.ExprID, typ *dcplus.Type) dcplus.ExprID {
	if yes == 0 && no == 0 {
		return 0
	}
	return s.settled(s.choose(cond, s.explicit(yes, typ), s.explicit(no, typ)), s.taint(yes)|s.taint(no))
}

// unless gives the scalar shadow first to the whole value where it is not fine, and elsewhere gives rest.
func (s *shadower) unless(first, rest dcplus.ExprID, typ *dcplus.Type) dcplus.ExprID {
	if rest == 0 {
		return s.everywhere(first, typ)
	}
	if !typ.Aggregate() && (s.taint(first)&mayBeUndefined == 0 || s.taint(rest)&mayBeFaulty == 0) {
		return s.worse(first, rest)
	}
	return s.selected(s.dirty(first), s.everywhere(first, typ), rest, typ)
}

// siteIf is the number of a site at the current position where cond holds, and zero elsewhere.
func (s *shadower) siteIf(cond dcplus.ExprID, message string) dcplus.ExprID {
	fine := s.integer(dcplus.Int32, 0)
	if s.equals(cond, 0) {
		return fine
	}
	return s.choose(cond, s.siteNumber(s.site(s.Pos, message)), fine)
}

func (s *shadower) faultIf(cond dcplus.ExprID, fault dcplus.Fault) dcplus.ExprID {
	return s.settled(s.siteIf(cond, fault.String()), mayBeFaulty)
}

func (s *shadower) stopOnFault(shadow dcplus.ExprID, at dcplus.ClockID) {
	switch shadow = s.worstPart(shadow); s.taint(shadow) {
	case mayBeFaulty:
		s.stop(shadow, at)
	case mayBeFaulty | mayBeUndefined:
		s.stop(s.choose(s.faulty(shadow), shadow, s.integer(dcplus.Int32, 0)), at)
	}
}

// surviving is what remains of a shadow at the end of an instant that has not stopped.
func (s *shadower) surviving(shadow dcplus.ExprID, at dcplus.ClockID) dcplus.ExprID {
	if shadow == 0 || s.stopped(s.at(s.largest(shadow), at), at) {
		return 0
	}
	return s.settled(s.at(shadow, at), s.taint(shadow))
}

// shadowOf makes the shadow of an old expression. It keeps a choice on a first
// instant at the top, where the -> that guards a pre can take it off.
func (s *shadower) shadowOf(e *dcplus.Expr) dcplus.ExprID {
	if e.Op == dcplus.OpRead {
		return s.flowShadows[e.Flow()]
	}
	var valueRoom, shadowRoom [3]dcplus.ExprID
	values, shadows := mapped(valueRoom[:0], s.values, e.Args), mapped(shadowRoom[:0], s.exprShadows, e.Args)
	split := slices.IndexFunc(shadows, func(shadow dcplus.ExprID) bool { return s.is(shadow, dcplus.OpIf) && s.isFirst.Get(s.arg(shadow, 0)) })
	if split < 0 {
		return s.derive(e, values, shadows)
	}
	first := s.arg(shadows[split], 0)
	branch := func(holds bool) dcplus.ExprID {
		values, shadows := slices.Clone(values), slices.Clone(shadows)
		for i, shadow := range shadows {
			values[i] = s.given(values[i], first, holds)
			if shadow != 0 {
				shadows[i] = s.settled(s.given(shadow, first, holds), s.taint(shadow))
			}
		}
		return s.derive(e, values, shadows)
	}
	return s.selected(first, branch(true), branch(false), e.Type)
}

func (s *shadower) derive(e *dcplus.Expr, values, shadows []dcplus.ExprID) dcplus.ExprID {
	switch e.Op {
	case dcplus.OpUndefined:
		return s.undefinedShadow(e.Type)
	case dcplus.OpIf:
		switch {
		case shadows[0] == 0 && s.is(values[0], dcplus.OpLiteral):
			return shadows[2-s.expr(values[0]).Imm]
		case s.taint(shadows[0]) == mayBeUndefined && s.taint(shadows[1])|s.taint(shadows[2]) == mayBeUndefined && !e.Type.Aggregate():
			return s.worse(shadows[0], s.selected(values[0], shadows[1], shadows[2], e.Type))
		}
		return s.unless(shadows[0], s.selected(values[0], shadows[1], shadows[2], e.Type), e.Type)
	case dcplus.OpAnd, dcplus.OpOr:
		return s.logical(e.Op, values, shadows)
	case dcplus.OpIndex, dcplus.OpUpdate:
		index := s.unless(shadows[1], s.faultIf(s.outside(values[1], 0, int64(s.Type(values[0]).Len)-1), dcplus.FaultIndex), dcplus.Int32)
		return s.unless(index, s.structural(e, values, shadows), e.Type)
	case dcplus.OpArray, dcplus.OpStruct, dcplus.OpRepeat, dcplus.OpField, dcplus.OpSlice, dcplus.OpConcat:
		return s.structural(e, values, shadows)
	}
	var operands dcplus.ExprID
	for _, shadow := range shadows {
		operands = s.worse(operands, s.worstPart(shadow))
	}
	if !e.Op.Computed() {
		return operands
	}
	return s.unless(operands, s.ownFault(e, values[0], values[len(values)-1]), e.Type)
}

func (s *shadower) logical(op dcplus.Op, values, shadows []dcplus.ExprID) dcplus.ExprID {
	if shadows[0] == 0 && shadows[1] == 0 {
		return 0
	}
	settles := func(i int) dcplus.ExprID {
		if op == dcplus.OpAnd {
			return s.not(values[i])
		}
		return values[i]
	}
	for i := range 2 {
		if shadows[i] == 0 {
			return s.selected(settles(i), 0, shadows[1-i], dcplus.Bool)
		}
	}
	settled := s.or(s.and(settles(0), s.not(s.dirty(shadows[0]))), s.and(settles(1), s.not(s.dirty(shadows[1]))))
	return s.selected(settled, 0, s.worse(shadows[0], shadows[1]), dcplus.Bool)
}

// structural moves the parts of shadows as an operator moves those of values.
func (s *shadower) structural(e *dcplus.Expr, values, shadows []dcplus.ExprID) dcplus.ExprID {
	isIndex := func(i int) bool {
		return i > 0 && e.Op == dcplus.OpSlice || i == 1 && (e.Op == dcplus.OpIndex || e.Op == dcplus.OpUpdate)
	}
	var all taint
	for i, shadow := range shadows {
		if !isIndex(i) {
			all |= s.taint(shadow)
		}
	}
	if all == 0 {
		return 0
	}
	args := slices.Clone(values)
	for i, value := range values {
		if !isIndex(i) {
			args[i] = s.explicit(shadows[i], s.Type(value))
		}
	}
	like := *e
	like.Type = e.Type.Shadow()
	return s.settled(s.build(&like, args), all)
}

// ownFault is the shadow of an operator on fine scalars, as Options.FaultOf defines it.
func (s *shadower) ownFault(e *dcplus.Expr, a, b dcplus.ExprID) dcplus.ExprID {
	operand := s.Type(a)
	if e.Op == dcplus.OpConvert && e.Type.Kind == dcplus.KindEnum {
		return s.faultIf(s.misfit(a, e.Type), dcplus.FaultLabel)
	}
	if e.Type.Kind != dcplus.KindInt {
		return 0
	}
	var fault dcplus.ExprID
	if e.Op.Divides() {
		fault = s.faultIf(s.apply(dcplus.OpEq, b, s.integer(operand, 0)), dcplus.FaultZeroDivisor)
	} else if e.Op == dcplus.OpPow {
		fault = s.faultIf(s.apply(dcplus.OpLt, b, s.integer(operand, 0)), dcplus.FaultExponent)
	}
	if !s.options.CanOverflow(e.Op, operand, e.Type) {
		return fault
	}
	return s.worse(fault, s.faultIf(s.overflow(e, a, b), dcplus.FaultOverflow))
}

func (s *shadower) overflow(e *dcplus.Expr, a, b dcplus.ExprID) dcplus.ExprID {
	is := func(x dcplus.ExprID, value int64) dcplus.ExprID {
		return s.apply(dcplus.OpEq, x, s.integer(e.Type, value))
	}
	least, _ := e.Type.Bounds()
	switch e.Op {
	case dcplus.OpAdd:
		return s.apply(dcplus.OpAddOverflows, a, b)
	case dcplus.OpSub:
		return s.apply(dcplus.OpSubOverflows, a, b)
	case dcplus.OpMul:
		return s.apply(dcplus.OpMulOverflows, a, b)
	case dcplus.OpPow:
		return s.apply(dcplus.OpPowOverflows, a, b)
	case dcplus.OpNeg, dcplus.OpAbs:
		return is(a, least)
	case dcplus.OpDiv, dcplus.OpDivEuclid:
		return s.and(is(b, -1), is(a, least))
	case dcplus.OpConvert:
		return s.misfit(a, e.Type)
	}
	return s.boolean(false)
}

// misfit is true where a discrete type does not have a value.
func (s *shadower) misfit(value dcplus.ExprID, to *dcplus.Type) dcplus.ExprID {
	if s.Type(value).Kind != dcplus.KindReal {
		least, greatest := to.Bounds()
		return s.outside(value, least, greatest)
	}
	below, above := to.RealBounds()
	real := func(bound float64) dcplus.ExprID {
		return s.literal(dcplus.Float64, dcplus.RealWord(dcplus.Float64, bound))
	}
	value = s.convert(dcplus.Float64, value)
	return s.not(s.and(s.apply(dcplus.OpLt, real(below), value), s.apply(dcplus.OpLt, value, real(above))))
}

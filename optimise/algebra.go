package optimise

import (
	"math"

	"dcc/dcplus"
)

// apply makes an operator on scalars, or an equality. Relations become Eq and
// Lt (and Le on reals, which have NaN), so that a test and its opposite share.
func (t *terms) apply(op dcplus.Op, args ...dcplus.ExprID) dcplus.ExprID {
	a, b := args[0], args[len(args)-1]
	operand := t.Type(a)
	t.probe.Op, t.probe.Args = op, append(t.probe.Args[:0], args...)
	result := t.Node.TypeOf(&t.probe)
	if t.is(a, dcplus.OpLiteral) && t.is(b, dcplus.OpLiteral) {
		return t.literal(result, dcplus.Eval(op, operand, result, t.expr(a).Imm, t.expr(b).Imm))
	}
	switch op {
	case dcplus.OpNot:
		return t.not(a)
	case dcplus.OpAnd, dcplus.OpOr:
		return t.logic(op, a, b)
	case dcplus.OpEq:
		return t.equal(a, b)
	case dcplus.OpNe:
		return t.not(t.equal(a, b))
	case dcplus.OpGt, dcplus.OpGe:
		return t.apply(mirrored[op], b, a)
	case dcplus.OpLe:
		if operand.Discrete() {
			return t.not(t.apply(dcplus.OpLt, b, a))
		}
	case dcplus.OpLt:
		if a == b {
			return t.boolean(false)
		}
	}
	if chosen := t.intoChoice(op, args); chosen != 0 {
		return chosen
	}
	var simpler dcplus.ExprID
	switch operand.Kind {
	case dcplus.KindInt:
		simpler = t.integerRule(op, a, b)
	case dcplus.KindReal:
		simpler = t.realRule(op, a, b)
	}
	if simpler != 0 {
		return simpler
	}
	if commutes(op, operand) {
		a, b = t.ordered(a, b)
		return t.plain(op, result, a, b)
	}
	return t.plain(op, result, args...)
}

func commutes(op dcplus.Op, operand *dcplus.Type) bool {
	switch op {
	case dcplus.OpAdd, dcplus.OpMul, dcplus.OpMin, dcplus.OpMax, dcplus.OpBitAnd, dcplus.OpBitOr, dcplus.OpBitXor,
		dcplus.OpAddOverflows, dcplus.OpMulOverflows:
		return operand.Kind == dcplus.KindInt
	}
	return false
}

// ordered puts two operands in one order, a literal last.
func (t *terms) ordered(a, b dcplus.ExprID) (first, second dcplus.ExprID) {
	if t.is(a, dcplus.OpLiteral) || !t.is(b, dcplus.OpLiteral) && a > b {
		return b, a
	}
	return a, b
}

func (t *terms) integerRule(op dcplus.Op, a, b dcplus.ExprID) dcplus.ExprID {
	typ := t.Type(a)
	if commutes(op, typ) {
		a, b = t.ordered(a, b)
	}
	x, y := t.bounds[a], t.bounds[b]
	natural := bounded(typ) && x.low >= 0
	switch {
	case op == dcplus.OpSub && a == b:
		return t.integer(typ, 0)
	case op == dcplus.OpSub && t.is(b, dcplus.OpLiteral):
		return t.apply(dcplus.OpAdd, a, t.apply(dcplus.OpNeg, b))
	case op == dcplus.OpAdd && t.equals(b, 0), (op == dcplus.OpMul || op == dcplus.OpDiv || op == dcplus.OpPow) && t.equals(b, 1):
		return a
	case op == dcplus.OpAdd && t.is(b, dcplus.OpLiteral) && t.is(a, op) && t.is(t.arg(a, 1), dcplus.OpLiteral):
		return t.apply(op, t.arg(a, 0), t.apply(op, t.arg(a, 1), b))
	case op == dcplus.OpNeg && t.is(a, op):
		return t.arg(a, 0)
	case op == dcplus.OpAbs && natural, op == dcplus.OpMod && natural && x.high < y.low:
		return a
	case op == dcplus.OpMod && natural && t.is(b, dcplus.OpLiteral) && x.high == y.low && y.low&(y.low-1) != 0: // a counter that wraps
		return t.choose(t.apply(dcplus.OpLt, a, b), a, t.integer(typ, 0)) // an equality would hide its range from later passes
	case (op == dcplus.OpMod || op == dcplus.OpDiv) && natural && y.low >= 0 && !typ.Unsigned:
		// A signed division corrects for the sign, in three more instructions.
		unsigned := dcplus.MachineInt(typ.Bits, true)
		if bounded(unsigned) {
			return t.convert(typ, t.apply(op, t.convert(unsigned, a), t.convert(unsigned, b)))
		}
	case op == dcplus.OpModEuclid && t.is(b, dcplus.OpLiteral) && y.low > 0 && y.low&(y.low-1) == 0:
		return t.apply(dcplus.OpBitAnd, a, t.integer(typ, y.low-1))
	case op == dcplus.OpDivEuclid && natural:
		return t.apply(dcplus.OpDiv, a, b)
	case op == dcplus.OpModEuclid && natural:
		return t.apply(dcplus.OpMod, a, b)
	case op == dcplus.OpMax && (a == b || x.low >= y.high), op == dcplus.OpMin && (a == b || x.high <= y.low):
		return a
	case op == dcplus.OpMax && y.low >= x.high, op == dcplus.OpMin && y.high <= x.low:
		return b
	}
	return 0
}

// realRule keeps to what holds bit for bit: x + 0.0 is not x when x is -0.0.
func (t *terms) realRule(op dcplus.Op, a, b dcplus.ExprID) dcplus.ExprID {
	one := dcplus.Word(math.Float64bits(1))
	switch {
	case (op == dcplus.OpMul || op == dcplus.OpDiv) && t.equals(b, one), op == dcplus.OpSub && t.equals(b, 0):
		return a
	case op == dcplus.OpMul && t.equals(a, one):
		return b
	case op == dcplus.OpNeg && t.is(a, op):
		return t.arg(a, 0)
	case op == dcplus.OpPow && t.equals(b, dcplus.RealWord(dcplus.Float64, 2)):
		if t.is(a, dcplus.OpAbs) {
			a = t.arg(a, 0)
		}
		return t.apply(dcplus.OpMul, a, a)
	case op == dcplus.OpLt || op == dcplus.OpLe:
		// A comparison cannot tell the zeros apart.
		if left, right := t.magnitude(a), t.magnitude(b); left != a || right != b {
			return t.apply(op, left, right)
		}
	}
	return 0
}

// magnitude recognises an absolute value that is written as a choice, and is one but for the sign of zero.
func (t *terms) magnitude(id dcplus.ExprID) dcplus.ExprID {
	if !t.is(id, dcplus.OpIf) || !t.is(t.arg(id, 0), dcplus.OpLt) && !t.is(t.arg(id, 0), dcplus.OpLe) {
		return id
	}
	less, greater, positive, negative := t.arg(t.arg(id, 0), 0), t.arg(t.arg(id, 0), 1), t.arg(id, 1), t.arg(id, 2)
	if t.equals(greater, 0) {
		less, greater, positive, negative = greater, less, negative, positive
	}
	if t.equals(less, 0) && positive == greater && t.is(negative, dcplus.OpNeg) && t.arg(negative, 0) == positive {
		return t.apply(dcplus.OpAbs, positive)
	}
	return id
}

// intoChoice moves an operator with a literal operand into a choice among literals.
func (t *terms) intoChoice(op dcplus.Op, args []dcplus.ExprID) dcplus.ExprID {
	const depth = 6
	a, b := args[0], args[len(args)-1]
	switch {
	case len(args) == 2 && t.is(b, dcplus.OpLiteral) && t.is(a, dcplus.OpIf) && t.amongLiterals(a, depth):
		return t.choose(t.arg(a, 0), t.apply(op, t.arg(a, 1), b), t.apply(op, t.arg(a, 2), b))
	case len(args) == 2 && t.is(a, dcplus.OpLiteral) && t.is(b, dcplus.OpIf) && t.amongLiterals(b, depth):
		return t.choose(t.arg(b, 0), t.apply(op, a, t.arg(b, 1)), t.apply(op, a, t.arg(b, 2)))
	}
	return 0
}

// amongLiterals reports whether an expression is a literal or a short chain of choices among them.
func (t *terms) amongLiterals(id dcplus.ExprID, depth int) bool {
	if !t.is(id, dcplus.OpIf) || depth == 0 {
		return t.is(id, dcplus.OpLiteral)
	}
	yes, no := t.arg(id, 1), t.arg(id, 2)
	return t.is(yes, dcplus.OpLiteral) && t.amongLiterals(no, depth-1) || t.is(no, dcplus.OpLiteral) && t.amongLiterals(yes, depth-1)
}

func (t *terms) convert(to *dcplus.Type, a dcplus.ExprID) dcplus.ExprID {
	from := t.Type(a)
	switch {
	case dcplus.Identical(from, to):
		return a
	case t.is(a, dcplus.OpLiteral):
		return t.literal(to, dcplus.Eval(dcplus.OpConvert, from, to, t.expr(a).Imm, 0))
	case t.is(a, dcplus.OpIf) && t.amongLiterals(a, 1):
		return t.choose(t.arg(a, 0), t.convert(to, t.arg(a, 1)), t.convert(to, t.arg(a, 2)))
	}
	return t.plain(dcplus.OpConvert, to, a)
}

func (t *terms) equal(a, b dcplus.ExprID) dcplus.ExprID {
	a, b = t.ordered(a, b)
	typ := t.Type(a)
	switch {
	case a == b && !typ.Holds(dcplus.KindReal):
		return t.boolean(true)
	case t.is(a, dcplus.OpString) && t.is(b, dcplus.OpString):
		return t.boolean(false)
	case typ.Aggregate() && t.apart(typ):
		all := t.boolean(true)
		for i := range typ.Parts() {
			all = t.and(all, t.apply(dcplus.OpEq, t.part(a, i), t.part(b, i)))
		}
		return all
	case typ.Kind == dcplus.KindBool && t.is(b, dcplus.OpLiteral):
		return t.choose(a, b, t.not(b))
	case typ.Kind == dcplus.KindBool && t.is(a, dcplus.OpNot):
		return t.not(t.equal(t.arg(a, 0), b))
	case typ.Kind == dcplus.KindBool && t.is(b, dcplus.OpNot):
		return t.not(t.equal(a, t.arg(b, 0)))
	}
	if chosen := t.intoChoice(dcplus.OpEq, []dcplus.ExprID{a, b}); chosen != 0 {
		return chosen
	}
	return t.plain(dcplus.OpEq, dcplus.Bool, a, b)
}

// outside is true where a discrete value is not between two bounds.
func (t *terms) outside(value dcplus.ExprID, least, greatest int64) dcplus.ExprID {
	typ, result := t.Type(value), t.boolean(false)
	low, high := typ.Bounds()
	if low < least {
		result = t.apply(dcplus.OpLt, value, t.integer(typ, least))
	}
	if high > greatest || !bounded(typ) {
		result = t.or(result, t.apply(dcplus.OpGt, value, t.integer(typ, greatest)))
	}
	return result
}

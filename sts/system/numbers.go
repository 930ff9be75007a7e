package system

import (
	"bufio"
	"fmt"
	"strings"

	"dcc/dcplus"
	"dcc/sts/term"
)

// maxExponent is the greatest power that is written out as a product.
const maxExponent = 64

// form is the exact value of an operator, from the operator table. It is none if the table has none.
func (e *encoder) form(op dcplus.Op, t *dcplus.Type, a, b term.Term) term.Term {
	text := op.SMTForm(t)
	if text == "" {
		return 0
	}
	parsed, known := e.forms[text]
	if !known {
		parsed, _ = term.ReadExpression(bufio.NewReader(strings.NewReader(text)))
		e.forms[text] = parsed
	}
	value, err := e.Read(parsed, map[string]term.Term{"a": a, "b": b})
	if err != nil {
		panic(fmt.Sprintf("the SMT form of %s: %v", op, err))
	}
	return value
}

func (e *encoder) guess(expr *dcplus.Expr) term.Term {
	v := e.free(expr.Op.String(), expr.Type)
	e.Guesses[v] = expr
	return v
}

// number reads a Boolean as 0 or 1.
func (e *encoder) number(value term.Term) term.Term {
	if e.Sort(value) != term.Bool {
		return value
	}
	return e.Ite(value, e.Whole(term.Int, 1), e.Whole(term.Int, 0))
}

func (e *encoder) fits(t *dcplus.Type, value term.Term) term.Term {
	least, greatest := e.bounds(t)
	return e.And(e.Le(least, value), e.Le(value, greatest))
}

func (e *encoder) wrapped(t *dcplus.Type, value term.Term) term.Term {
	least, _ := e.bounds(t)
	return e.Add(least, e.Mod(e.Sub(value, least), e.PowerOfTwo(t.Bits)))
}

// held puts an exact result into its type.
func (e *encoder) held(t *dcplus.Type, value, faulty term.Term) leaf {
	switch {
	case e.wraps(t):
		value = e.wrapped(t, value)
	case e.Machine && t.Kind == dcplus.KindInt:
		faulty = e.Or(faulty, e.Not(e.fits(t, value)))
	}
	return leaf{value, faulty, term.False}
}

// scalar encodes an operator that needs all of its one or two operands, of type t, as if those had no flaw.
func (e *encoder) scalar(expr *dcplus.Expr, t *dcplus.Type, left, right []leaf) leaf {
	op := expr.Op
	switch op {
	case dcplus.OpEq, dcplus.OpNe:
		equal := make([]term.Term, len(left))
		for i := range left {
			equal[i] = e.Eq(left[i].value, right[i].value)
		}
		return sound(e.form(op, dcplus.Bool, e.All(equal...), term.True))
	case dcplus.OpNot:
		return sound(e.form(op, t, left[0].value, 0))
	}
	a, b := e.number(left[0].value), e.number(right[0].value)
	switch op {
	case dcplus.OpConvert:
		return e.converted(t, expr.Type, a)
	case dcplus.OpPow:
		return e.power(expr, a, b)
	case dcplus.OpBitAnd, dcplus.OpBitOr, dcplus.OpBitXor:
		return sound(e.bitwise(op, t, a, b))
	case dcplus.OpShiftLeft, dcplus.OpShiftRight:
		return sound(e.shifted(op, t, a, b))
	}
	value := e.form(op, t, a, b)
	switch {
	case value == 0:
		return leaf{e.guess(expr), term.False, e.outsideDomain(op, a, b)}
	case op == dcplus.OpMin || op == dcplus.OpMax:
		return sound(value)
	case !op.Divides():
		return e.held(expr.Type, value, term.False)
	}
	byZero := e.Eq(b, e.zero(t))
	if value = e.Ite(byZero, e.zero(t), value); t.Kind == dcplus.KindReal {
		return leaf{value, term.False, byZero}
	}
	return e.held(t, value, byZero)
}

func (e *encoder) converted(from, to *dcplus.Type, a term.Term) leaf {
	switch {
	case to.Kind == dcplus.KindBool:
		return sound(e.Not(e.Eq(a, e.Whole(e.Sort(a), 0))))
	case to.Kind == dcplus.KindReal:
		return sound(e.ToReal(a))
	case from.Kind == dcplus.KindReal:
		trunc, _ := dcplus.MathsOp("trunc")
		a = e.Floor(e.form(trunc, from, a, 0))
	}
	if to.Kind == dcplus.KindEnum || from.Kind == dcplus.KindReal && e.wraps(to) {
		fits := e.fits(to, a)
		return leaf{e.Ite(fits, a, e.zero(to)), e.And(e.Not(fits), term.Truth(to.Kind == dcplus.KindEnum || !e.Options.Wrap)), term.False}
	}
	return e.held(to, a, term.False)
}

func (e *encoder) power(expr *dcplus.Expr, base, exponent term.Term) leaf {
	t, known := expr.Type, e.Value(exponent)
	if known == nil || !known.IsInt() || known.Sign() < 0 || e.Le(exponent, e.Whole(sortOf(t), maxExponent)) == term.False {
		result := leaf{e.guess(expr), term.False, e.outsideDomain(expr.Op, base, exponent)}
		if t.Kind == dcplus.KindInt {
			result.faulty = e.Lt(exponent, e.zero(t))
		}
		if t.Kind == dcplus.KindInt && e.Machine && !e.wraps(t) {
			overflows := *expr
			overflows.Type = dcplus.Bool
			result.faulty = e.Or(result.faulty, e.guess(&overflows))
		}
		return result
	}
	product := e.Whole(sortOf(t), 1)
	for range known.Num().Int64() {
		product = e.Mul(product, base)
	}
	return e.held(t, product, term.False)
}

// bitwise uses a|b = a+b - (a&b) and a^b = a+b - 2(a&b).
func (e *encoder) bitwise(op dcplus.Op, t *dcplus.Type, a, b term.Term) term.Term {
	a, b = e.Mod(a, e.PowerOfTwo(t.Bits)), e.Mod(b, e.PowerOfTwo(t.Bits))
	value := e.BitAnd(a, b, e.Whole(term.Int, int64(t.Bits)))
	switch op {
	case dcplus.OpBitOr:
		value = e.Sub(e.Add(a, b), value)
	case dcplus.OpBitXor:
		value = e.Sub(e.Add(a, b), e.Mul(e.PowerOfTwo(1), value))
	}
	return e.wrapped(t, value)
}

// shifted tries each count. Any other, a negative one too, shifts everything out.
func (e *encoder) shifted(op dcplus.Op, t *dcplus.Type, a, count term.Term) term.Term {
	by := func(bits int) term.Term {
		if op == dcplus.OpShiftLeft {
			return e.Mul(a, e.PowerOfTwo(bits))
		}
		return e.Div(a, e.PowerOfTwo(bits))
	}
	value := by(t.Bits)
	for bits := range t.Bits {
		value = e.Ite(e.Eq(count, e.Whole(term.Int, int64(bits))), by(bits), value)
	}
	return e.wrapped(t, value)
}

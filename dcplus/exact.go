package dcplus

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
)

// MaxExactBits is the most bits in the numerator or the denominator of an exact number.
const MaxExactBits = 1 << 16

var errTooLong = fmt.Errorf("the exact value has more than the limit of %d bits", MaxExactBits)

// Unbounded reports whether a type stands for all the integers or all the
// rationals in exact arithmetic. Integers that wrap around do so there too.
func (o Options) Unbounded(t *Type) bool {
	return t.Kind == KindReal || t.Kind == KindInt && !t.Machine && !o.Wrap
}

// Exact is the number that a scalar stands for. A real stands for the shortest
// decimal that reads back as it, so that 0.1 is a tenth. It is nil for an infinity or a NaN.
func Exact(t *Type, w Word) *big.Rat {
	switch {
	case t.Kind == KindReal:
		number, _ := new(big.Rat).SetString(strconv.FormatFloat(w.Real(), 'e', -1, t.Bits))
		return number
	case t.Unsigned:
		return new(big.Rat).SetUint64(uint64(w))
	}
	return new(big.Rat).SetInt64(w.Int())
}

// Nearest is the value of t that is nearest to a number, and whether t has room for it.
func Nearest(t *Type, number *big.Rat) (w Word, fits bool) {
	switch whole := truncated(number).Num(); {
	case t.Kind == KindReal && t.Bits == 32:
		rounded, _ := number.Float32()
		return RealWord(t, float64(rounded)), rounded-rounded == 0
	case t.Kind == KindReal:
		rounded, _ := number.Float64()
		return RealWord(t, rounded), rounded-rounded == 0
	case t.Unsigned && whole.IsUint64() && whole.BitLen() <= t.Bits:
		return Word(whole.Uint64()), true
	default:
		least, greatest := t.Bounds()
		if whole.IsInt64() && least <= whole.Int64() && whole.Int64() <= greatest {
			return Word(whole.Int64()), true
		}
		return Word(pick(whole.Sign() < 0, least, greatest)), false
	}
}

// An exactForm is the column of the operator table for numbers without bounds.
// It gives nil where there is no rational result.
type exactForm func(a, b *big.Rat) *big.Rat

var exactForms = map[string]exactForm{
	"eq": exactRelation(OpEq), "ne": exactRelation(OpNe), "lt": exactRelation(OpLt),
	"le": exactRelation(OpLe), "gt": exactRelation(OpGt), "ge": exactRelation(OpGe),

	"neg":  func(a, _ *big.Rat) *big.Rat { return new(big.Rat).Neg(a) },
	"abs":  func(a, _ *big.Rat) *big.Rat { return new(big.Rat).Abs(a) },
	"add":  func(a, b *big.Rat) *big.Rat { return new(big.Rat).Add(a, b) },
	"sub":  func(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) },
	"mul":  func(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) },
	"div":  ratio, // the result's type truncates it
	"mod":  func(a, b *big.Rat) *big.Rat { return rest(a, b, truncated(ratio(a, b))) },
	"ediv": euclidRatio,
	"emod": func(a, b *big.Rat) *big.Rat { return rest(a, b, euclidRatio(a, b)) },
	"min":  func(a, b *big.Rat) *big.Rat { return either(a.Cmp(b) < 0, a, b) },
	"max":  func(a, b *big.Rat) *big.Rat { return either(a.Cmp(b) > 0, a, b) },
	"pow":  exactPower,

	"convert": func(a, _ *big.Rat) *big.Rat { return a },

	"add_overflows": exactFalse, "sub_overflows": exactFalse, "mul_overflows": exactFalse, "pow_overflows": exactFalse,

	"sqrt":     exactRoot,
	"floor":    func(a, _ *big.Rat) *big.Rat { return euclidRatio(a, big.NewRat(1, 1)) },
	"ceil":     func(a, _ *big.Rat) *big.Rat { return euclidRatio(new(big.Rat).Neg(a), big.NewRat(-1, 1)) },
	"round":    func(a, _ *big.Rat) *big.Rat { return truncated(new(big.Rat).Add(a, big.NewRat(int64(a.Sign()), 2))) },
	"trunc":    func(a, _ *big.Rat) *big.Rat { return truncated(a) },
	"copysign": func(a, b *big.Rat) *big.Rat { return either(a.Sign() < 0 == (b.Sign() < 0), a, new(big.Rat).Neg(a)) },
}

// EvalExact is Eval and FaultOf for an operator whose first operand or whose
// result is Unbounded. The error tells why there is no value.
func (o Options) EvalExact(op Op, operand, result *Type, a, b *big.Rat) (*big.Rat, error) {
	switch {
	case a == nil || b == nil:
		return nil, errors.New("an infinity or a NaN has no exact value")
	case op.Divides() && b.Sign() == 0, op == OpPow && result.Kind == KindReal && a.Sign() == 0 && b.Sign() < 0:
		return nil, errors.New(FaultZeroDivisor.String())
	case op == OpPow && result.Kind == KindInt && b.Sign() < 0:
		return nil, errors.New(FaultExponent.String())
	case OpBitNot <= op && op <= OpShiftRight:
		return onBits(op, operand, a, b)
	}
	var number *big.Rat
	if form := exactForms[op.String()]; form != nil {
		number = form(a, b)
	}
	switch {
	case number == nil:
		return nil, fmt.Errorf("%s has no exact value here", op)
	case max(number.Num().BitLen(), number.Denom().BitLen()) > MaxExactBits:
		return nil, errTooLong
	}
	return o.exactIn(op, operand, result, number)
}

// exactIn takes a number into the type of a result.
func (o Options) exactIn(op Op, operand, result *Type, number *big.Rat) (*big.Rat, error) {
	switch result.Kind {
	case KindReal:
		return number, nil
	case KindBool:
		return Exact(Bool, BoolWord(number.Sign() != 0)), nil
	}
	number = truncated(number)
	switch _, fits := Nearest(result, number); {
	case fits || o.Unbounded(result):
		return number, nil
	case result.Kind == KindEnum:
		return nil, errors.New(FaultLabel.String())
	case o.CanOverflow(op, operand, result):
		return nil, errors.New(FaultOverflow.String())
	case operand.Kind == KindReal:
		return new(big.Rat), nil
	}
	low := new(big.Int).And(number.Num(), new(big.Int).SetUint64(1<<64-1))
	return Exact(result, IntWord(result, int64(low.Uint64()))), nil
}

// onBits computes an operator that has a meaning only within the width of its type.
func onBits(op Op, t *Type, a, b *big.Rat) (*big.Rat, error) {
	left, leftFits := Nearest(t, a)
	right, rightFits := Nearest(t, b)
	if !leftFits || !rightFits && op < OpShiftLeft {
		return nil, errors.New(FaultOverflow.String())
	}
	return Exact(t, Eval(op, t, t, left, right)), nil
}

func exactRelation(op Op) exactForm {
	return func(a, b *big.Rat) *big.Rat { return Exact(Bool, Eval(op, Int32, Bool, Word(a.Cmp(b)), 0)) }
}

func exactFalse(_, _ *big.Rat) *big.Rat { return new(big.Rat) }

func either(condition bool, yes, no *big.Rat) *big.Rat {
	if condition {
		return yes
	}
	return no
}

func ratio(a, b *big.Rat) *big.Rat { return new(big.Rat).Quo(a, b) }

func truncated(a *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Quo(a.Num(), a.Denom())) }

// euclidRatio is the whole quotient that leaves a rest from 0 up to the size of b.
func euclidRatio(a, b *big.Rat) *big.Rat {
	left, right := new(big.Int).Mul(a.Num(), b.Denom()), new(big.Int).Mul(b.Num(), a.Denom())
	return new(big.Rat).SetInt(left.Div(left, right))
}

func rest(a, b, quotient *big.Rat) *big.Rat {
	return new(big.Rat).Sub(a, new(big.Rat).Mul(quotient, b))
}

func exactPower(a, b *big.Rat) *big.Rat {
	exponent := new(big.Int).Abs(b.Num())
	growth := int64(max(a.Num().BitLen(), a.Denom().BitLen()) - 1)
	if !b.IsInt() || growth > 0 && exponent.Cmp(big.NewInt(MaxExactBits/growth)) > 0 {
		return nil
	}
	power := new(big.Rat).SetFrac(new(big.Int).Exp(a.Num(), exponent, nil), new(big.Int).Exp(a.Denom(), exponent, nil))
	if b.Sign() < 0 {
		power.Inv(power)
	}
	return power
}

func exactRoot(a, _ *big.Rat) *big.Rat {
	root := new(big.Rat).SetFrac(new(big.Int).Sqrt(new(big.Int).Abs(a.Num())), new(big.Int).Sqrt(a.Denom()))
	return either(new(big.Rat).Mul(root, root).Cmp(a) == 0, root, nil)
}

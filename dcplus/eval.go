package dcplus

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// Eval computes an operator on scalars of type operand (that of the first, if
// they differ). It is total: integers wrap around, and the other faults give zero.
func Eval(op Op, operand, result *Type, a, b Word) Word {
	switch {
	case op == OpConvert:
		return convert(operand, result, a)
	case operand.Kind != KindReal:
		return IntWord(result, operators[op].integer(operand, a.Int(), b.Int()))
	case result.Kind == KindBool:
		return Word(operators[op].real(a.Real(), b.Real()))
	}
	return RealWord(result, operators[op].real(a.Real(), b.Real()))
}

func convert(from, to *Type, a Word) Word {
	switch {
	case to.Kind == KindBool:
		return BoolWord(pick(from.Kind == KindReal, a.Real() != 0, a != 0))
	case to.Kind == KindReal && from.Kind == KindReal:
		return RealWord(to, a.Real())
	case to.Kind == KindReal && to.Bits == 32: // rounded once, not through a double
		return RealWord(to, float64(pick(from.Unsigned, float32(uint64(a)), float32(a.Int()))))
	case to.Kind == KindReal:
		return RealWord(to, pick(from.Unsigned, float64(uint64(a)), float64(a.Int())))
	case (from.Kind == KindReal || to.Kind == KindEnum) && !fits(from, to, a):
		return 0
	case from.Kind == KindReal && to.Unsigned:
		return Word(math.Abs(a.Real()))
	case from.Kind == KindReal:
		return Word(int64(a.Real()))
	}
	return IntWord(to, a.Int())
}

// RealBounds gives the doubles between which, both left out, a real converts to the integer type t.
func (t *Type) RealBounds() (below, above float64) {
	least, greatest := t.Bounds()
	if t.Bits < 64 {
		return float64(least) - 1, float64(greatest) + 1
	}
	if t.Unsigned {
		return -1, 1 << 64
	}
	return math.Nextafter(-(1 << 63), math.Inf(-1)), 1 << 63
}

// fits reports whether the discrete type to has the value a.
func fits(from, to *Type, a Word) bool {
	if from.Kind == KindReal {
		below, above := to.RealBounds()
		return below < a.Real() && a.Real() < above
	}
	least, greatest := to.Bounds()
	return least <= a.Int() && a.Int() <= greatest && (!from.Unsigned || a.Int() >= 0)
}

func overflows(op Op, t *Type, a, b int64) bool {
	if op == OpPow && (b < 0 || -1 <= a && a <= 1) {
		return false
	}
	if op == OpPow && b >= 64 {
		return true
	}
	var exact int64
	switch op {
	case OpAdd:
		if exact = a + b; (exact > a) != (b > 0) {
			return true
		}
	case OpSub:
		if exact = a - b; (exact < a) != (b > 0) {
			return true
		}
	case OpMul:
		high, low := bits.Mul64(uint64(a), uint64(b))
		if exact = int64(low); int64(high)-a>>63&b-b>>63&a != exact>>63 {
			return true
		}
	default:
		wide := new(big.Int).Exp(big.NewInt(a), big.NewInt(b), nil)
		if exact = wide.Int64(); !wide.IsInt64() {
			return true
		}
	}
	return IntWord(t, exact).Int() != exact
}

func pick[T bool | int64 | float32 | float64](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func unary(function func(float64) float64) func(a, b float64) float64 {
	return func(a, _ float64) float64 { return function(a) }
}

func order(t *Type, a, b int64) int {
	if t.Unsigned {
		return cmp.Compare(uint64(a), uint64(b))
	}
	return cmp.Compare(a, b)
}

func bitAnd(_ *Type, a, b int64) int64 { return a & b }
func bitOr(_ *Type, a, b int64) int64  { return a | b }

func quotient(t *Type, a, b int64) int64 {
	switch {
	case b == 0:
		return 0
	case t.Unsigned:
		return int64(uint64(a) / uint64(b))
	}
	return a / b
}

func remainder(t *Type, a, b int64) int64 { return pick(b == 0, 0, a-quotient(t, a, b)*b) }

func euclidQuotient(t *Type, a, b int64) int64 {
	if order(t, remainder(t, a, b), 0) < 0 {
		return quotient(t, a, b) - pick[int64](b > 0, 1, -1)
	}
	return quotient(t, a, b)
}

func euclidRemainder(t *Type, a, b int64) int64 { return pick(b == 0, 0, a-euclidQuotient(t, a, b)*b) }

func power(t *Type, base, exponent int64) int64 {
	if order(t, exponent, 0) < 0 {
		return 0
	}
	result := int64(1)
	for rest := uint64(exponent); rest != 0; rest, base = rest>>1, base*base {
		result *= pick(rest&1 != 0, base, 1)
	}
	return result
}

// The functions below mend the places where Go's maths library is far from C's.

const smallestNormal = 0x1p-1022

func logarithm(a float64) float64 {
	if 0 < a && a < smallestNormal {
		return 2 * math.Log(math.Sqrt(a))
	}
	return math.Log(a)
}

// logarithm10 is exact on powers of ten, so that its floor counts digits.
func logarithm10(a float64) float64 {
	result := logarithm(a) / math.Ln10
	if whole := math.Round(result); smallestNormal < a && a <= math.MaxFloat64 && math.Pow10(int(whole)) == a {
		return whole
	}
	return result
}

func realPower(a, b float64) float64 {
	if 0 < a && a < smallestNormal && b != math.Trunc(b) {
		return math.Pow(math.Sqrt(a), 2*b)
	}
	return math.Pow(a, b)
}

func arcTangent2(a, b float64) float64 { return math.Copysign(math.Atan2(a, b), a) }

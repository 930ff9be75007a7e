package dcplus

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// An operator is a row of the table that says what each Op is.
type operator struct {
	name  string
	arity int // -1 for any
	rule  typeRule
	// The value on scalars. Booleans and enums count as integers, and the result
	// is wrapped or rounded into its type afterwards.
	integer func(t *Type, a, b int64) int64
	real    func(a, b float64) float64
}

var operators = append([]operator{
	OpLiteral:   {name: "literal", rule: leaf((*Type).Scalar)},
	OpString:    {name: "text", rule: leaf(isString)},
	OpUndefined: {name: "undefined", rule: leaf(isAny)},
	OpRead:      {name: "read", rule: leaf(isAny)},

	OpIf:  {name: "if", arity: 3, rule: ifRule},
	OpNot: {name: "not", arity: 1, rule: closed(isBool), integer: func(_ *Type, a, _ int64) int64 { return a ^ 1 }},
	OpAnd: {name: "and", arity: 2, rule: closed(isBool), integer: bitAnd},
	OpOr:  {name: "or", arity: 2, rule: closed(isBool), integer: bitOr},

	OpEq: relation("eq", isComparable, func(order int) bool { return order == 0 }, func(a, b float64) bool { return a == b }),
	OpNe: relation("ne", isComparable, func(order int) bool { return order != 0 }, func(a, b float64) bool { return a != b }),
	OpLt: relation("lt", (*Type).Scalar, func(order int) bool { return order < 0 }, func(a, b float64) bool { return a < b }),
	OpLe: relation("le", (*Type).Scalar, func(order int) bool { return order <= 0 }, func(a, b float64) bool { return a <= b }),
	OpGt: relation("gt", (*Type).Scalar, func(order int) bool { return order > 0 }, func(a, b float64) bool { return a > b }),
	OpGe: relation("ge", (*Type).Scalar, func(order int) bool { return order >= 0 }, func(a, b float64) bool { return a >= b }),

	OpNeg: {name: "neg", arity: 1, rule: closed(isNumber),
		integer: func(_ *Type, a, _ int64) int64 { return -a }, real: func(a, _ float64) float64 { return -a }},
	OpAbs: {name: "abs", arity: 1, rule: closed(isNumber),
		integer: func(t *Type, a, _ int64) int64 { return pick(order(t, a, 0) < 0, -a, a) }, real: unary(math.Abs)},
	OpAdd: {name: "add", arity: 2, rule: closed(isNumber),
		integer: func(_ *Type, a, b int64) int64 { return a + b }, real: func(a, b float64) float64 { return a + b }},
	OpSub: {name: "sub", arity: 2, rule: closed(isNumber),
		integer: func(_ *Type, a, b int64) int64 { return a - b }, real: func(a, b float64) float64 { return a - b }},
	OpMul: {name: "mul", arity: 2, rule: closed(isNumber),
		integer: func(_ *Type, a, b int64) int64 { return a * b }, real: func(a, b float64) float64 { return a * b }},
	OpDiv:       {name: "div", arity: 2, rule: closed(isNumber), integer: quotient, real: func(a, b float64) float64 { return a / b }},
	OpMod:       {name: "mod", arity: 2, rule: closed(isNumber), integer: remainder, real: math.Mod},
	OpDivEuclid: {name: "ediv", arity: 2, rule: closed(isInt), integer: euclidQuotient},
	OpModEuclid: {name: "emod", arity: 2, rule: closed(isInt), integer: euclidRemainder},
	OpMin: {name: "min", arity: 2, rule: closed(isNumber),
		integer: func(t *Type, a, b int64) int64 { return pick(order(t, a, b) < 0, a, b) },
		real:    func(a, b float64) float64 { return pick(a < b, a, b) }},
	OpMax: {name: "max", arity: 2, rule: closed(isNumber),
		integer: func(t *Type, a, b int64) int64 { return pick(order(t, a, b) > 0, a, b) },
		real:    func(a, b float64) float64 { return pick(a > b, a, b) }},
	OpPow:     {name: "pow", arity: 2, rule: closed(isNumber), integer: power, real: math.Pow},
	OpConvert: {name: "convert", arity: 1, rule: convertRule},

	OpBitNot: {name: "bitnot", arity: 1, rule: closed(isInt), integer: func(_ *Type, a, _ int64) int64 { return ^a }},
	OpBitAnd: {name: "bitand", arity: 2, rule: closed(isInt), integer: bitAnd},
	OpBitOr:  {name: "bitor", arity: 2, rule: closed(isInt), integer: bitOr},
	OpBitXor: {name: "bitxor", arity: 2, rule: closed(isInt), integer: func(_ *Type, a, b int64) int64 { return a ^ b }},
	OpShiftLeft: {name: "shl", arity: 2, rule: shiftRule,
		integer: func(_ *Type, a, b int64) int64 { return a << uint64(b) }},
	OpShiftRight: {name: "shr", arity: 2, rule: shiftRule,
		integer: func(t *Type, a, b int64) int64 { return pick(t.Unsigned, int64(uint64(a)>>uint64(b)), a>>uint64(b)) }},

	OpAddOverflows: overflowTest("add_overflows", OpAdd),
	OpSubOverflows: overflowTest("sub_overflows", OpSub),
	OpMulOverflows: overflowTest("mul_overflows", OpMul),
	OpPowOverflows: overflowTest("pow_overflows", OpPow),

	OpArray:   {name: "array", arity: -1, rule: arrayRule},
	OpRepeat:  {name: "repeat", arity: 1, rule: repeatRule},
	OpIndices: {name: "indices", rule: leaf(func(t *Type) bool { return t.Kind == KindArray && isInt(t.Elem) })},
	OpIndex:   {name: "index", arity: 2, rule: indexRule},
	OpUpdate:  {name: "update", arity: 3, rule: updateRule},
	OpSlice:   {name: "slice", arity: 3, rule: sliceRule},
	OpConcat:  {name: "concat", arity: 2, rule: concatRule},
	OpStruct:  {name: "struct", arity: -1, rule: structRule},
	OpField:   {name: "field", arity: 1, rule: fieldRule},
	OpLargest: {name: "largest", arity: 1, rule: largestRule},

	OpWhen:    {name: "when", arity: 2, rule: whenRule},
	OpDefault: {name: "default", arity: 2, rule: closed(isAny)},
	OpPresent: {name: "present", arity: 1, rule: predicate(isAny)},
}, mathsFunctions...)

// mathsFunctions bear the names that C gives them.
var mathsFunctions = []operator{
	maths1("sqrt", math.Sqrt), maths1("cbrt", math.Cbrt), maths2("hypot", math.Hypot),
	maths1("exp", math.Exp), maths1("exp2", math.Exp2), maths1("expm1", math.Expm1),
	maths1("log", math.Log), maths1("log2", math.Log2), maths1("log10", math.Log10), maths1("log1p", math.Log1p),
	maths1("sin", math.Sin), maths1("cos", math.Cos), maths1("tan", math.Tan),
	maths1("asin", math.Asin), maths1("acos", math.Acos), maths1("atan", math.Atan), maths2("atan2", math.Atan2),
	maths1("sinh", math.Sinh), maths1("cosh", math.Cosh), maths1("tanh", math.Tanh),
	maths1("asinh", math.Asinh), maths1("acosh", math.Acosh), maths1("atanh", math.Atanh),
	maths1("floor", math.Floor), maths1("ceil", math.Ceil), maths1("round", math.Round), maths1("trunc", math.Trunc),
	maths1("erf", math.Erf), maths1("erfc", math.Erfc), maths2("copysign", math.Copysign),
}

func maths1(name string, function func(float64) float64) operator {
	return operator{name: name, arity: 1, rule: closed(isReal), real: unary(function)}
}

func maths2(name string, function func(a, b float64) float64) operator {
	return operator{name: name, arity: 2, rule: closed(isReal), real: function}
}

func relation(name string, operands func(*Type) bool, ordered func(int) bool, real func(a, b float64) bool) operator {
	return operator{name: name, arity: 2, rule: predicate(operands),
		integer: func(t *Type, a, b int64) int64 { return BoolWord(ordered(order(t, a, b))).Int() },
		real:    func(a, b float64) float64 { return pick(real(a, b), 1.0, 0.0) }}
}

func overflowTest(name string, op Op) operator {
	return operator{name: name, arity: 2, rule: predicate(func(t *Type) bool { return isInt(t) && !t.Unsigned }),
		integer: func(t *Type, a, b int64) int64 { return BoolWord(overflows(op, t, a, b)).Int() }}
}

// String is the operator's name in the text form.
func (op Op) String() string { return operators[op].name }

// Arity is the number of operands, or -1 when it varies.
func (op Op) Arity() int { return operators[op].arity }

// Maths reports whether op is a function of the C maths library, of the same name.
func (op Op) Maths() bool { return op >= opMaths }

// Polychronous reports whether op relates flows of different clocks.
func (op Op) Polychronous() bool { return op == OpWhen || op == OpDefault || op == OpPresent }

// Computed reports whether Eval gives the value of op on scalars.
func (op Op) Computed() bool {
	return op == OpConvert || operators[op].integer != nil || operators[op].real != nil
}

// OpNamed finds an operator by its name in the text form.
func OpNamed(name string) (Op, bool) {
	for op := OpLiteral; int(op) < len(operators); op++ {
		if operators[op].name == name {
			return op, true
		}
	}
	return 0, false
}

// MathsOp finds the operator that computes a function of the C maths library.
func MathsOp(name string) (Op, bool) {
	switch name {
	case "fabs":
		return OpAbs, true
	case "fmod":
		return OpMod, true
	case "pow":
		return OpPow, true
	}
	op, found := OpNamed(name)
	return op, found && op.Maths()
}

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

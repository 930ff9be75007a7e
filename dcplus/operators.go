package dcplus

import "math"

// An operator is a row of the table that says what each Op is.
type operator struct {
	name  string
	arity int // -1 for any
	rule  typeRule
	// The value on scalars. Booleans and enums count as integers, and the result
	// is wrapped or rounded into its type afterwards.
	integer func(t *Type, a, b int64) int64
	real    func(a, b float64) float64
	c       cForms
}

var operators = append([]operator{
	OpLiteral:   {name: "literal", rule: leaf((*Type).Scalar)},
	OpString:    {name: "text", rule: leaf(isString)},
	OpUndefined: {name: "undefined", rule: leaf(isAny)},
	OpRead:      {name: "read", rule: leaf(isAny)},

	OpIf: {name: "if", arity: 3, rule: ifRule},
	OpNot: {name: "not", arity: 1, rule: closed(isBool), integer: func(_ *Type, a, _ int64) int64 { return a ^ 1 },
		c: everywhere("(!$a)")},
	OpAnd: {name: "and", arity: 2, rule: closed(isBool), integer: bitAnd, c: everywhere("($a && $b)")},
	OpOr:  {name: "or", arity: 2, rule: closed(isBool), integer: bitOr, c: everywhere("($a || $b)")},

	OpEq: relation("eq", "==", isComparable, func(order int) bool { return order == 0 }, func(a, b float64) bool { return a == b }),
	OpNe: relation("ne", "!=", isComparable, func(order int) bool { return order != 0 }, func(a, b float64) bool { return a != b }),
	OpLt: relation("lt", "<", (*Type).Scalar, func(order int) bool { return order < 0 }, func(a, b float64) bool { return a < b }),
	OpLe: relation("le", "<=", (*Type).Scalar, func(order int) bool { return order <= 0 }, func(a, b float64) bool { return a <= b }),
	OpGt: relation("gt", ">", (*Type).Scalar, func(order int) bool { return order > 0 }, func(a, b float64) bool { return a > b }),
	OpGe: relation("ge", ">=", (*Type).Scalar, func(order int) bool { return order >= 0 }, func(a, b float64) bool { return a >= b }),

	OpNeg: {name: "neg", arity: 1, rule: closed(isNumber),
		integer: func(_ *Type, a, _ int64) int64 { return -a }, real: func(a, _ float64) float64 { return -a },
		c: cForms{signed: cNegated, real: "(-$a)"}},
	OpAbs: {name: "abs", arity: 1, rule: closed(isNumber),
		integer: func(t *Type, a, _ int64) int64 { return pick(order(t, a, 0) < 0, -a, a) }, real: unary(math.Abs),
		c: cForms{signed: "return a < 0 ? ($T)(0 - ($U)a) : a;", unsigned: "$a", real: "fabs$f($a)"}},
	OpAdd: {name: "add", arity: 2, rule: closed(isNumber),
		integer: func(_ *Type, a, b int64) int64 { return a + b }, real: func(a, b float64) float64 { return a + b },
		c: arithmetic("+")},
	OpSub: {name: "sub", arity: 2, rule: closed(isNumber),
		integer: func(_ *Type, a, b int64) int64 { return a - b }, real: func(a, b float64) float64 { return a - b },
		c: arithmetic("-")},
	OpMul: {name: "mul", arity: 2, rule: closed(isNumber),
		integer: func(_ *Type, a, b int64) int64 { return a * b }, real: func(a, b float64) float64 { return a * b },
		c: arithmetic("*")},
	OpDiv: {name: "div", arity: 2, rule: closed(isNumber), integer: quotient, real: func(a, b float64) float64 { return a / b },
		c: cDiv},
	OpMod:       {name: "mod", arity: 2, rule: closed(isNumber), integer: remainder, real: math.Mod, c: cMod},
	OpDivEuclid: {name: "ediv", arity: 2, rule: closed(isInt), integer: euclidQuotient, c: cDivEuclid},
	OpModEuclid: {name: "emod", arity: 2, rule: closed(isInt), integer: euclidRemainder, c: cModEuclid},
	OpMin: {name: "min", arity: 2, rule: closed(isNumber),
		integer: func(t *Type, a, b int64) int64 { return pick(order(t, a, b) < 0, a, b) },
		real:    func(a, b float64) float64 { return pick(a < b, a, b) }, c: everywhere("return a < b ? a : b;")},
	OpMax: {name: "max", arity: 2, rule: closed(isNumber),
		integer: func(t *Type, a, b int64) int64 { return pick(order(t, a, b) > 0, a, b) },
		real:    func(a, b float64) float64 { return pick(a > b, a, b) }, c: everywhere("return a > b ? a : b;")},
	OpPow:     {name: "pow", arity: 2, rule: closed(isNumber), integer: power, real: realPower, c: cPow},
	OpConvert: {name: "convert", arity: 1, rule: convertRule},

	OpBitNot: {name: "bitnot", arity: 1, rule: closed(isInt), integer: func(_ *Type, a, _ int64) int64 { return ^a },
		c: everywhere("return ($T)~($U)a;")},
	OpBitAnd: {name: "bitand", arity: 2, rule: closed(isInt), integer: bitAnd, c: everywhere("($a & $b)")},
	OpBitOr:  {name: "bitor", arity: 2, rule: closed(isInt), integer: bitOr, c: everywhere("($a | $b)")},
	OpBitXor: {name: "bitxor", arity: 2, rule: closed(isInt), integer: func(_ *Type, a, b int64) int64 { return a ^ b },
		c: everywhere("return ($T)(a ^ b);")},
	OpShiftLeft: {name: "shl", arity: 2, rule: shiftRule,
		integer: func(_ *Type, a, b int64) int64 { return a << uint64(b) }, c: cShiftLeft},
	OpShiftRight: {name: "shr", arity: 2, rule: shiftRule,
		integer: func(t *Type, a, b int64) int64 { return pick(t.Unsigned, int64(uint64(a)>>uint64(b)), a>>uint64(b)) },
		c:       cShiftRight},

	OpAddOverflows: overflowTest("add_overflows", OpAdd, builtinOr("add", cAddOverflows)),
	OpSubOverflows: overflowTest("sub_overflows", OpSub, builtinOr("sub", cSubOverflows)),
	OpMulOverflows: overflowTest("mul_overflows", OpMul, builtinOr("mul", cMulOverflows)),
	OpPowOverflows: overflowTest("pow_overflows", OpPow, cPowOverflows),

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
	maths1("log", logarithm), maths1("log2", math.Log2), maths1("log10", logarithm10), maths1("log1p", math.Log1p),
	maths1("sin", math.Sin), maths1("cos", math.Cos), maths1("tan", math.Tan),
	maths1("asin", math.Asin), maths1("acos", math.Acos), maths1("atan", math.Atan), maths2("atan2", arcTangent2),
	maths1("sinh", math.Sinh), maths1("cosh", math.Cosh), maths1("tanh", math.Tanh),
	maths1("asinh", math.Asinh), maths1("acosh", math.Acosh), maths1("atanh", math.Atanh),
	maths1("floor", math.Floor), maths1("ceil", math.Ceil), maths1("round", math.Round), maths1("trunc", math.Trunc),
	maths1("erf", math.Erf), maths1("erfc", math.Erfc), maths2("copysign", math.Copysign),
}

func maths1(name string, function func(float64) float64) operator {
	return operator{name: name, arity: 1, rule: closed(isReal), real: unary(function), c: cForms{real: inDouble(name, "(double)$a")}}
}

func maths2(name string, function func(a, b float64) float64) operator {
	return operator{name: name, arity: 2, rule: closed(isReal), real: function, c: cForms{real: inDouble(name, "(double)$a, (double)$b")}}
}

func relation(name, symbol string, operands func(*Type) bool, ordered func(int) bool, real func(a, b float64) bool) operator {
	return operator{name: name, arity: 2, rule: predicate(operands), c: everywhere("($a " + symbol + " $b)"),
		integer: func(t *Type, a, b int64) int64 { return BoolWord(ordered(order(t, a, b))).Int() },
		real:    func(a, b float64) float64 { return pick(real(a, b), 1.0, 0.0) }}
}

func overflowTest(name string, op Op, c string) operator {
	return operator{name: name, arity: 2, rule: predicate(func(t *Type) bool { return isInt(t) && !t.Unsigned }), c: everywhere(c),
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

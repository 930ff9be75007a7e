package elaborate

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/words"
	"dcc/translate/lustre/syntax"
)

// A domain is the set of types to which an operator applies.
type domain struct {
	name string
	has  func(*dcplus.Type) bool
}

func isNumber(t *dcplus.Type) bool { return t.Kind == dcplus.KindInt || t.Kind == dcplus.KindReal }

var (
	booleans        = domain{"Booleans", func(t *dcplus.Type) bool { return t.Kind == dcplus.KindBool }}
	integers        = domain{"integers", func(t *dcplus.Type) bool { return t.Kind == dcplus.KindInt }}
	reals           = domain{"reals", func(t *dcplus.Type) bool { return t.Kind == dcplus.KindReal }}
	machineIntegers = domain{"machine integers", func(t *dcplus.Type) bool { return t.Machine }}
	numbers         = domain{"numbers", isNumber}
	ordered         = domain{"numbers or enumerated values", func(t *dcplus.Type) bool { return isNumber(t) || t.Kind == dcplus.KindEnum }}
	concrete        = domain{"values of a type that is not abstract", func(t *dcplus.Type) bool { return !t.Holds(dcplus.KindHost) }}
)

// An operator is a DC+ operator on operands of one type.
type operator struct {
	op dcplus.Op
	domain
}

var prefixOperators = map[string]operator{
	"not": {dcplus.OpNot, booleans}, "-": {dcplus.OpNeg, numbers}, "+": {0, numbers}, "!": {dcplus.OpBitNot, machineIntegers},
}

var infixOperators = map[string]operator{
	"and": {dcplus.OpAnd, booleans}, "or": {dcplus.OpOr, booleans}, "xor": {dcplus.OpNe, booleans}, "=>": {dcplus.OpOr, booleans},
	"=": {dcplus.OpEq, concrete}, "<>": {dcplus.OpNe, concrete},
	"<": {dcplus.OpLt, ordered}, "<=": {dcplus.OpLe, ordered}, ">": {dcplus.OpGt, ordered}, ">=": {dcplus.OpGe, ordered},
	"+": {dcplus.OpAdd, numbers}, "-": {dcplus.OpSub, numbers}, "*": {dcplus.OpMul, numbers}, "/": {dcplus.OpDiv, numbers},
	"div": {dcplus.OpDiv, integers}, "mod": {dcplus.OpMod, integers}, "**": {dcplus.OpPow, numbers},
	"&&": {dcplus.OpBitAnd, machineIntegers}, "||": {dcplus.OpBitOr, machineIntegers}, "lsh": {dcplus.OpShiftLeft, machineIntegers}, "rsh": {dcplus.OpShiftRight, machineIntegers},
}

// operate applies an operator that has no memory: a prefix or infix one, `if`,
// a cast or a maths function. On arrays it applies element by element, as in Lustre V4.
func (c *context) operate(at syntax.At, name string, operands ...value) (value, bool) {
	clock, ok := c.commonClock(at, name, operands...)
	if !ok {
		return value{}, false
	}
	c.At(at.Pos)
	var space [3]dcplus.ExprID
	args := space[:len(operands)]
	var array *dcplus.Type
	for i, operand := range operands {
		if args[i] = operand.expr; isArray(c.Type(args[i])) {
			array = c.Type(args[i])
		}
	}
	if array != nil {
		if result, handled := c.operateOnArrays(at, name, slices.Clone(operands), array); handled {
			return value{result.expr, max(clock, result.clock)}, result.expr != 0
		}
	}
	expr := c.operateOnWhole(at, name, args)
	return value{expr, clock}, expr != 0
}

// operateOnArrays handles the operations that are pointwise. `=`, `<>` and `if` with one condition are not.
func (c *context) operateOnArrays(at syntax.At, name string, operands []value, array *dcplus.Type) (result value, handled bool) {
	switch first := operands[0]; {
	case name == "=" || name == "<>":
		return value{}, false
	case name == "if" && c.Expr(first.expr).Op == dcplus.OpRepeat && dcplus.Identical(c.Type(first.expr), dcplus.ArrayOf(dcplus.Bool, c.Type(operands[1].expr).Len)):
		// `if c^n` is one choice.
		result, _ = c.operate(at, name, value{c.Part(first.expr, 0), first.clock}, operands[1], operands[2])
		return result, true
	case name == "if" && !isArray(c.Type(first.expr)):
		return value{}, false
	}
	for i := range operands {
		operands[i] = c.adapt(operands[i], array)
		if t := c.Type(operands[i].expr); !isArray(t) || t.Len != array.Len {
			problem := c.errorf(at, "`%s` applies element by element to arrays of one size, not to %s", name, c.spellTypes(operands))
			if !isArray(t) {
				problem.Hintf("write x^%d for an array of copies of x", array.Len)
			}
			return value{}, true
		}
	}
	if results := c.pointwise(at, operatorCallable(name), operands); results != nil {
		result = results[0]
	}
	return result, true
}

func (c *context) spellTypes(values []value) string {
	return joined(values, func(v value) string { return c.spell(c.Type(v.expr)) })
}

func (c *context) operateOnWhole(at syntax.At, name string, args []dcplus.ExprID) dcplus.ExprID {
	if name == "if" {
		if !c.hasType(at, args[0], dcplus.Bool, "the condition of `if`") || !c.alike(at, "the branches of `if`", &args[1], &args[2]) {
			return 0
		}
		return c.At(at.Pos).Apply(dcplus.OpIf, args...)
	}
	table := infixOperators
	if len(args) == 1 {
		table = prefixOperators
	}
	o, known := table[name]
	if !known {
		return c.castOrMaths(at, name, args)
	}
	isShift := o.op == dcplus.OpShiftLeft || o.op == dcplus.OpShiftRight // the count may be any integer
	for i, arg := range args {
		if t := c.Type(arg); !o.has(t) && (i == 0 || !isShift || !integers.has(t)) {
			c.errorf(at, "`%s` applies to %s, not to %s", name, o.name, c.spell(t)).Hint = operatorHint(name, t)
			return 0
		}
	}
	t := c.Type(args[0])
	switch {
	case o.op == 0:
		return args[0]
	case o.op == dcplus.OpPow && t.Kind == dcplus.KindReal && integers.has(c.Type(args[1])):
		args[1] = c.Make(dcplus.OpConvert, t, args[1])
	case name == "=>":
		args[0] = c.Apply(dcplus.OpNot, args[0])
	case c.options.Euclid && t.Kind == dcplus.KindInt && !t.Machine && o.op == dcplus.OpDiv:
		o.op = dcplus.OpDivEuclid
	case c.options.Euclid && !t.Machine && o.op == dcplus.OpMod:
		o.op = dcplus.OpModEuclid
	}
	if len(args) == 2 && !isShift && !dcplus.Identical(t, c.Type(args[1])) && !c.alike(at, "the operands of `"+name+"`", &args[0], &args[1]) {
		return 0
	}
	return c.At(at.Pos).Apply(o.op, args...)
}

func operatorHint(name string, t *dcplus.Type) string {
	switch {
	case name == "not" && !booleans.has(t):
		return "`not` binds tighter than a comparison: write not (a = b)"
	case name == "div" && reals.has(t):
		return "reals are divided with `/`"
	case booleans.has(t) && (name == "&&" || name == "||" || name == "!"):
		return "Booleans take `and`, `or` and `not`"
	}
	return ""
}

// alike checks that two expressions have one type.
func (c *context) alike(at syntax.At, what string, a, b *dcplus.ExprID) bool {
	if dcplus.Identical(c.Type(*a), c.Type(*b)) {
		return true
	}
	*a, *b = c.adapt(value{expr: *a}, c.Type(*b)).expr, c.adapt(value{expr: *b}, c.Type(*a)).expr
	if dcplus.Identical(c.Type(*a), c.Type(*b)) {
		return true
	}
	odd, other := *b, *a
	if _, isLiteral := c.Node.Literal(other); isLiteral && !reals.has(c.Type(other)) || reals.has(c.Type(odd)) {
		odd, other = other, odd
	}
	c.errorf(at, "%s have different types: %s and %s", what, c.spell(c.Type(*a)), c.spell(c.Type(*b))).Hint = c.conversionHint(odd, c.Type(other))
	return false
}

// castOrMaths applies a cast or a function of the maths library.
func (c *context) castOrMaths(at syntax.At, name string, args []dcplus.ExprID) dcplus.ExprID {
	op, isMaths := dcplus.MathsOp(name)
	to, from, arity := c.basicType(name), numbers, 1
	if isMaths {
		from, arity = reals, op.Arity()
	} else if to == nil {
		arity = 2
	}
	if len(args) != arity {
		c.errorf(at, "`%s` takes %s, not %d", name, words.Count(arity, "operand"), len(args))
		return 0
	}
	for _, arg := range args {
		if !from.has(c.Type(arg)) {
			c.errorf(at, "`%s` applies to %s, not to %s", name, from.name, c.spell(c.Type(arg)))
			return 0
		}
	}
	switch {
	case name == "floor": // JKind's, which gives an integer
		return c.Make(dcplus.OpConvert, c.options.Int(), c.Apply(op, args...))
	case isMaths:
		return c.Apply(op, args...)
	case dcplus.Identical(to, c.Type(args[0])):
		return args[0]
	}
	return c.Make(dcplus.OpConvert, to, args[0])
}

// adapt reads a comparison of arrays element by element, as Lustre V4 does,
// where an array is wanted. It leaves any other value as it is.
func (c *context) adapt(v value, want *dcplus.Type) value {
	if want == nil || !isArray(want) || c.Type(v.expr).Kind != dcplus.KindBool {
		return v
	}
	expr := *c.Expr(v.expr)
	name := map[dcplus.Op]string{dcplus.OpEq: "=", dcplus.OpNe: "<>", dcplus.OpNot: "not", dcplus.OpAnd: "and", dcplus.OpOr: "or"}[expr.Op]
	if name == "" {
		return v
	}
	operands := make([]value, len(expr.Args))
	for i, arg := range expr.Args {
		operands[i] = c.adapt(value{arg, v.clock}, want)
		if t := c.Type(operands[i].expr); !isArray(t) || t.Len != want.Len {
			return v
		}
	}
	each := operatorCallable(name)
	inner := &callable{name: each.name, key: name + " to " + c.spell(want), apply: func(c *context, s site, args []value) []value {
		return c.each(each.apply(c, s, args), func(v value) (value, bool) { return c.adapt(v, want.Elem), true })
	}}
	if results := c.pointwise(syntax.At{Pos: expr.Pos}, inner, operands); results != nil {
		return results[0]
	}
	return v
}

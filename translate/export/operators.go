package export

import (
	"math"
	"strconv"

	"dcc/dcplus"
)

// is reports whether a Boolean is a given literal.
func (c *circuit) is(id dcplus.ExprID, truth bool) bool {
	value, literal := c.Node.Literal(id)
	return literal && value == dcplus.BoolWord(truth)
}

func (c *circuit) not(id dcplus.ExprID) dcplus.ExprID {
	switch e := &c.Node.Exprs[id]; e.Op {
	case dcplus.OpLiteral:
		return c.Bool(e.Imm == 0)
	case dcplus.OpNot:
		return e.Args[0]
	}
	return c.Apply(dcplus.OpNot, id)
}

func (c *circuit) and(left, right dcplus.ExprID) dcplus.ExprID {
	return c.choose(left, right, c.active[dcplus.Never])
}

// choose is an if, in its shortest spelling.
func (c *circuit) choose(condition, yes, no dcplus.ExprID) dcplus.ExprID {
	switch {
	case c.is(condition, true):
		return yes
	case c.is(condition, false):
		return no
	case c.Type(yes).Kind != dcplus.KindBool:
	case c.is(yes, true) && c.is(no, false):
		return condition
	case c.is(yes, false) && c.is(no, true):
		return c.not(condition)
	case c.is(yes, true):
		return c.Apply(dcplus.OpOr, condition, no)
	case c.is(yes, false):
		return c.Apply(dcplus.OpAnd, c.not(condition), no)
	case c.is(no, true):
		return c.Apply(dcplus.OpOr, c.not(condition), yes)
	case c.is(no, false):
		return c.Apply(dcplus.OpAnd, condition, yes)
	}
	return c.Apply(dcplus.OpIf, condition, yes, no)
}

// undefinedValue is zero where nothing is undefined, and else a memory that is never given a value.
func (c *circuit) undefinedValue(t *dcplus.Type) dcplus.ExprID {
	if !c.undefined && !t.Holds(dcplus.KindHost) {
		return c.Zero(t)
	}
	memory := c.Local("undefined", t, 0)
	c.next[memory] = c.Read(memory)
	return c.Read(memory)
}

// lower adds an expression of the source, in the operators that the language has.
func (c *circuit) lower(e dcplus.Expr) dcplus.ExprID {
	args := make([]dcplus.ExprID, len(e.Args))
	for i, arg := range e.Args {
		args[i] = c.exprs[arg]
	}
	e.Args = args
	real := e.Type.Kind == dcplus.KindReal
	switch op := e.Op; {
	case op == dcplus.OpUndefined:
		return c.undefinedValue(e.Type)
	case op == dcplus.OpLiteral && real && math.IsNaN(e.Imm.Real()):
		return c.Apply(dcplus.OpDiv, c.Real(e.Type, 0), c.Real(e.Type, 0))
	case op == dcplus.OpLiteral && real && math.IsInf(e.Imm.Real(), 0):
		return c.Apply(dcplus.OpDiv, c.Real(e.Type, math.Copysign(1, e.Imm.Real())), c.Real(e.Type, 0))
	case op.Maths() || op == dcplus.OpPow && real:
		return c.library(op.String(), args)
	case real && (op == dcplus.OpAbs || op == dcplus.OpMod):
		return c.library("f"+op.String(), args)
	case op == dcplus.OpAbs:
		return c.abs(args[0])
	case op == dcplus.OpMin:
		return c.choose(c.Apply(dcplus.OpLt, args...), args[0], args[1])
	case op == dcplus.OpMax:
		return c.choose(c.Apply(dcplus.OpGt, args...), args[0], args[1])
	case op.Divides() && !real:
		return c.division(op, args[0], args[1])
	case op == dcplus.OpConvert:
		return c.convert(args[0], e.Type)
	case dcplus.OpLt <= op && op <= dcplus.OpGe && c.Type(args[0]).Cardinal() > 0:
		return c.Apply(op, c.convert(args[0], c.options.Int()), c.convert(args[1], c.options.Int()))
	case op == dcplus.OpBitXor:
		return c.Apply(dcplus.OpBitAnd, c.Apply(dcplus.OpBitOr, args...), c.Apply(dcplus.OpBitNot, c.Apply(dcplus.OpBitAnd, args...)))
	case op == dcplus.OpIndex || op == dcplus.OpUpdate:
		args[1] = c.convert(args[1], c.options.Int())
	case op == dcplus.OpIndices || op == dcplus.OpSlice:
		return c.enumerate(&e)
	}
	return c.AddExpr(e)
}

func (c *circuit) abs(x dcplus.ExprID) dcplus.ExprID {
	return c.choose(c.negative(x), c.Apply(dcplus.OpNeg, x), x)
}

func (c *circuit) negative(x dcplus.ExprID) dcplus.ExprID {
	return c.Apply(dcplus.OpLt, x, c.Int(c.Type(x), 0))
}

// division gives any of the four integer operators from the language's two.
func (c *circuit) division(op dcplus.Op, a, b dcplus.ExprID) dcplus.ExprID {
	t, quotient := c.Type(a), op == dcplus.OpDiv || op == dcplus.OpDivEuclid
	div, mod := c.Apply(c.quotient, a, b), c.Apply(c.remainder, a, b)
	switch {
	case quotient && (op == c.quotient || t.Unsigned):
		return div
	case !quotient && (op == c.remainder || t.Unsigned):
		return mod
	}
	// The two meanings differ where a negative number does not divide exactly.
	differ := c.Apply(dcplus.OpAnd, c.negative(a), c.Apply(dcplus.OpNe, mod, c.Int(t, 0)))
	sign := c.choose(c.negative(b), c.Int(t, -1), c.Int(t, 1))
	switch op {
	case dcplus.OpDivEuclid:
		return c.choose(differ, c.Apply(dcplus.OpSub, div, sign), div)
	case dcplus.OpDiv:
		return c.choose(differ, c.Apply(dcplus.OpAdd, div, sign), div)
	case dcplus.OpModEuclid:
		return c.choose(differ, c.choose(c.negative(b), c.Apply(dcplus.OpSub, mod, b), c.Apply(dcplus.OpAdd, mod, b)), mod)
	}
	return c.choose(differ, c.choose(c.negative(b), c.Apply(dcplus.OpAdd, mod, b), c.Apply(dcplus.OpSub, mod, b)), mod)
}

// convert leaves to the language only the conversions between numbers.
func (c *circuit) convert(x dcplus.ExprID, to *dcplus.Type) dcplus.ExprID {
	from := c.Type(x)
	value, literal := c.Node.Literal(x)
	switch {
	case dcplus.Identical(from, to):
		return x
	case literal && to.Kind != dcplus.KindReal && c.options.FaultOf(dcplus.OpConvert, from, to, value, 0) == dcplus.NoFault:
		return c.Literal(to, dcplus.Eval(dcplus.OpConvert, from, to, value, 0))
	case to.Kind == dcplus.KindBool:
		return c.Apply(dcplus.OpNe, x, c.Zero(from))
	case from.Cardinal() == 0 && to.Cardinal() == 0:
		return c.Make(dcplus.OpConvert, to, x)
	}
	count := max(from.Cardinal(), to.Cardinal())
	if from.Cardinal() > 0 && to.Cardinal() > 0 {
		count = min(from.Cardinal(), to.Cardinal())
	}
	nth := func(t *dcplus.Type, i int) dcplus.ExprID {
		return c.Literal(t, dcplus.Eval(dcplus.OpConvert, dcplus.Int64, t, dcplus.Word(i), 0))
	}
	result := nth(to, 0)
	for i := 1; i < count; i++ {
		test := x
		if from.Kind != dcplus.KindBool {
			test = c.Apply(dcplus.OpEq, x, nth(from, i))
		}
		result = c.choose(test, nth(to, i), result)
	}
	return result
}

// enumerate writes out the elements of a slice or of the array of indices.
func (c *circuit) enumerate(e *dcplus.Expr) dcplus.ExprID {
	if e.Type.Len > maxTurns {
		c.refuse(e.Pos, "a slice or a range of more than "+strconv.Itoa(maxTurns)+" elements")
		return c.undefinedValue(e.Type)
	}
	elements := make([]dcplus.ExprID, e.Type.Len)
	for i := range elements {
		if e.Op == dcplus.OpIndices {
			elements[i] = c.Int(e.Type.Elem, int64(i))
			continue
		}
		first, step := c.Node.Exprs[e.Args[1]].Imm.Int(), c.Node.Exprs[e.Args[2]].Imm.Int()
		elements[i] = c.Apply(dcplus.OpIndex, e.Args[0], c.Int(c.options.Int(), first+step*int64(i)))
	}
	return c.Apply(dcplus.OpArray, elements...)
}

// library calls a function of the C maths library as an external, which the linker makes an operator again.
func (c *circuit) library(name string, args []dcplus.ExprID) dcplus.ExprID {
	t := c.Type(args[0])
	if t.Bits == 32 {
		name += "f"
	}
	if c.maths[name] == nil {
		b := dcplus.NewBuilder(dcplus.NewNode(name, dcplus.NodeFunction, c.Pos))
		b.Node.External, b.Node.Pure = true, true
		for _, input := range []string{"x", "y"}[:len(args)] {
			b.Input(input, t, dcplus.Tick)
		}
		b.Output("r", t, dcplus.Tick)
		c.maths[name] = b.Node
	}
	result := c.Local("", t, 0)
	c.addCall(&hostCall{callee: c.maths[name], args: args, results: []dcplus.FlowID{result}, active: c.Bool(true)})
	return c.Read(result)
}

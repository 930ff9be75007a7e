package optimise

import (
	"math"
	"math/bits"

	"dcc/dcplus"
)

// An interval holds every value of a discrete expression or, for an array,
// of its elements. It says nothing of other types.
type interval struct{ low, high int64 }

var anything = interval{math.MinInt64, math.MaxInt64}

func exactly(value int64) interval { return interval{value, value} }

func element(t *dcplus.Type) *dcplus.Type {
	for t.Kind == dcplus.KindArray {
		t = t.Elem
	}
	return t
}

// bounded reports whether intervals follow the values of t. Those of a uint64 do not fit.
func bounded(t *dcplus.Type) bool { return t.Discrete() && (!t.Unsigned || t.Bits < 64) }

func whole(t *dcplus.Type) interval {
	if t = element(t); !bounded(t) {
		return anything
	}
	low, high := t.Bounds()
	return interval{low, high}
}

func (a interval) single() bool             { return a.low == a.high }
func (a interval) empty() bool              { return a.low > a.high }
func (a interval) has(value int64) bool     { return a.low <= value && value <= a.high }
func (a interval) within(b interval) bool   { return b.low <= a.low && a.high <= b.high }
func (a interval) meet(b interval) interval { return interval{max(a.low, b.low), min(a.high, b.high)} }
func (a interval) join(b interval) interval { return interval{min(a.low, b.low), max(a.high, b.high)} }

func (a interval) magnitude() int64 { return max(-a.low, a.high) }

// modest intervals can be added and negated without overflow of an int64.
func (a interval) modest() bool { return a.within(interval{-1 << 61, 1 << 61}) }

func truth(always, never bool) interval {
	return interval{dcplus.BoolWord(always).Int(), dcplus.BoolWord(!never).Int()}
}

// transfer bounds the value of a total operator from the intervals of its operands.
func transfer(node *dcplus.Node, e *dcplus.Expr, of func(dcplus.ExprID) interval) interval {
	all := whole(e.Type)
	if !bounded(element(e.Type)) {
		return all
	}
	switch e.Op {
	case dcplus.OpLiteral:
		return exactly(e.Imm.Int())
	case dcplus.OpUndefined:
		return exactly(0)
	case dcplus.OpIndices:
		return interval{0, int64(e.Type.Len) - 1}.or(all)
	case dcplus.OpIf:
		if cond := of(e.Args[0]); cond.single() {
			return of(e.Args[2-cond.low])
		}
		return of(e.Args[1]).join(of(e.Args[2]))
	case dcplus.OpRepeat, dcplus.OpIndex, dcplus.OpSlice:
		return of(e.Args[0])
	case dcplus.OpLargest:
		return of(e.Args[0]).or(all)
	case dcplus.OpUpdate:
		return of(e.Args[0]).join(of(e.Args[2]))
	case dcplus.OpArray, dcplus.OpConcat:
		joined := of(e.Args[0])
		for _, arg := range e.Args[1:] {
			joined = joined.join(of(arg))
		}
		return joined
	}
	if !e.Op.Computed() || !bounded(node.Exprs[e.Args[0]].Type) {
		return all
	}
	a, b := of(e.Args[0]), of(e.Args[len(e.Args)-1])
	if operation := overflowing[e.Op]; operation != 0 {
		return truth(false, exact(operation, a, b).proper(whole(node.Exprs[e.Args[0]].Type)))
	}
	if e.Op == dcplus.OpConvert && e.Type.Kind == dcplus.KindBool {
		return truth(!a.has(0), a == exactly(0))
	}
	return exact(e.Op, a, b).or(all)
}

var overflowing = [math.MaxUint8 + 1]dcplus.Op{
	dcplus.OpAddOverflows: dcplus.OpAdd, dcplus.OpSubOverflows: dcplus.OpSub,
	dcplus.OpMulOverflows: dcplus.OpMul, dcplus.OpPowOverflows: dcplus.OpPow,
}

// proper reports whether a is a real bound that lies within all.
func (a interval) proper(all interval) bool { return a != anything && a.within(all) }

// or gives a, or all when a result outside it would wrap around.
func (a interval) or(all interval) interval {
	if a.within(all) {
		return a
	}
	return all
}

// exact bounds the mathematical result of an operator.
func exact(op dcplus.Op, a, b interval) interval {
	switch op {
	case dcplus.OpNot:
		return interval{1 - a.high, 1 - a.low}
	case dcplus.OpAnd, dcplus.OpMin:
		return interval{min(a.low, b.low), min(a.high, b.high)}
	case dcplus.OpOr, dcplus.OpMax:
		return interval{max(a.low, b.low), max(a.high, b.high)}
	case dcplus.OpEq:
		return truth(a.single() && a == b, a.meet(b).empty())
	case dcplus.OpNe:
		return exact(dcplus.OpNot, exact(dcplus.OpEq, a, b), b)
	case dcplus.OpLt:
		return truth(a.high < b.low, a.low >= b.high)
	case dcplus.OpLe:
		return truth(a.high <= b.low, a.low > b.high)
	case dcplus.OpGt:
		return exact(dcplus.OpLt, b, a)
	case dcplus.OpGe:
		return exact(dcplus.OpLe, b, a)
	case dcplus.OpConvert:
		return a
	case dcplus.OpMod, dcplus.OpModEuclid:
		return remainders(op, a, b)
	case dcplus.OpBitAnd:
		if b.low >= 0 {
			return interval{0, b.high}
		}
	}
	if !a.modest() || !b.modest() {
		return anything
	}
	switch op {
	case dcplus.OpNeg:
		return interval{-a.high, -a.low}
	case dcplus.OpAbs:
		return interval{max(0, a.low, -a.high), a.magnitude()}
	case dcplus.OpAdd:
		return interval{a.low + b.low, a.high + b.high}
	case dcplus.OpSub:
		return interval{a.low - b.high, a.high - b.low}
	case dcplus.OpMul:
		if bits.Len64(uint64(a.magnitude()))+bits.Len64(uint64(b.magnitude())) < 64 {
			return exactly(a.low * b.low).join(exactly(a.low * b.high)).join(exactly(a.high * b.low)).join(exactly(a.high * b.high))
		}
	case dcplus.OpDiv, dcplus.OpDivEuclid:
		if b.low > 0 && (op == dcplus.OpDiv || a.low >= 0) {
			return interval{min(a.low/b.low, a.low/b.high), max(a.high/b.low, a.high/b.high)}
		}
		return interval{-a.magnitude(), a.magnitude()}
	}
	return anything
}

func remainders(op dcplus.Op, a, b interval) interval {
	if !b.modest() {
		return anything
	}
	largest := max(b.magnitude()-1, 0)
	if op == dcplus.OpModEuclid && a.low < 0 {
		return interval{0, largest}
	}
	return a.join(exactly(0)).meet(interval{-largest, largest})
}

package reference

import (
	"math/big"

	"dcc/dcplus"
)

// Number makes the part of a scalar type that is the given number, for a run in exact arithmetic.
func Number(t *dcplus.Type, number *big.Rat) Part {
	word, fits := dcplus.Nearest(t, number)
	part := Part{Datum: dcplus.Datum{Word: word}}
	if t.Kind == dcplus.KindReal || !fits {
		part.exact, part.beyond = number, !fits
	}
	return part
}

// Rat is the exact value of a part of a scalar type. It is nil for an infinity or a NaN.
func (p *Part) Rat(t *dcplus.Type) *big.Rat {
	if p.exact != nil {
		return p.exact
	}
	return dcplus.Exact(t, p.Word)
}

// compute applies an operator of the table to scalars with no flaw.
func (e evaluator) compute(expr *dcplus.Expr, a, b *Part) []Part {
	op, left, right := expr.Op, e.operand(expr), e.node.Exprs[expr.Args[len(expr.Args)-1]].Type
	if e.exact && (e.options.Unbounded(left) || e.options.Unbounded(expr.Type)) {
		number, err := e.options.EvalExact(op, left, expr.Type, a.Rat(left), b.Rat(right))
		if err != nil {
			return faulty(expr, err.Error())
		}
		return []Part{Number(expr.Type, number)}
	}
	if fault := e.options.FaultOf(op, left, expr.Type, a.Word, b.Word); fault != dcplus.NoFault && !e.node.Total {
		return faulty(expr, fault.String())
	}
	return scalar(dcplus.Eval(op, left, expr.Type, a.Word, b.Word))
}

// same compares two scalars with no flaw.
func (e evaluator) same(t *dcplus.Type, a, b *Part) bool {
	if e.exact && e.options.Unbounded(t) {
		if left, right := a.Rat(t), b.Rat(t); left != nil && right != nil {
			return left.Cmp(right) == 0
		}
	}
	return dcplus.Eval(dcplus.OpEq, t, dcplus.Bool, a.Word, b.Word) != 0
}

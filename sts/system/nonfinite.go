package system

import (
	"slices"

	"dcc/dcplus"
	"dcc/sts/term"
)

// An infinity or a NaN is no rational, and a machine goes on with it. The encoding makes it undefined,
// which stops no run and proves no property.

// outsideDomain tells where a function may give an infinity or a NaN.
func (e *encoder) outsideDomain(op dcplus.Op, a, b term.Term) term.Term {
	if e.Sort(a) != term.Real {
		return term.False
	}
	least, zero, one := e.Whole(term.Real, -1), e.Whole(term.Real, 0), e.Whole(term.Real, 1)
	switch op.String() {
	case "sqrt":
		return e.Lt(a, zero)
	case "log", "log2", "log10":
		return e.Le(a, zero)
	case "log1p":
		return e.Le(a, least)
	case "asin", "acos":
		return e.Or(e.Lt(a, least), e.Lt(one, a))
	case "atanh":
		return e.Or(e.Le(a, least), e.Le(one, a))
	case "acosh":
		return e.Lt(a, one)
	case "pow":
		fraction := term.Truth(e.Value(b) == nil || !e.Value(b).IsInt())
		return e.Or(e.And(e.Lt(a, zero), fraction), e.And(e.Eq(a, zero), e.Lt(b, zero)))
	}
	return term.False
}

// mayBeNonFinite reports whether a node has a source of infinities or of NaN.
func mayBeNonFinite(node *dcplus.Node) bool {
	return slices.ContainsFunc(node.Exprs[1:], func(expr dcplus.Expr) bool {
		switch {
		case expr.Type.Kind != dcplus.KindReal:
			return false
		case expr.Op == dcplus.OpLiteral:
			return dcplus.Exact(expr.Type, expr.Imm) == nil
		case expr.Op.Divides():
			divisor := &node.Exprs[expr.Args[1]]
			return divisor.Op != dcplus.OpLiteral || divisor.Imm.Real() == 0
		}
		return expr.Op.Maths() || expr.Op == dcplus.OpPow
	})
}

// mayBeUnset reports whether a node has a source of values that are truly undefined.
func mayBeUnset(node *dcplus.Node) bool {
	return slices.ContainsFunc(node.Exprs, func(expr dcplus.Expr) bool { return expr.Op == dcplus.OpUndefined }) ||
		slices.ContainsFunc(node.Defs, func(def dcplus.Def) bool { return def.Kind == dcplus.DefMemo && node.Flows[def.Flow].Init == 0 })
}

// leavingReals is a comparison or a conversion on the machine. Where its operands are undefined they may
// instead be infinite or NaN: the result is then any value, and a conversion may fault.
func (e *encoder) leavingReals(expr *dcplus.Expr, result, operands leaf) leaf {
	if !e.nonFinite || expr.Type.Kind == dcplus.KindReal || !e.operand(expr).Holds(dcplus.KindReal) || operands.undefined == term.False {
		return result
	}
	choice := *expr
	choice.Type = dcplus.Bool
	other := leaf{e.guess(expr), operands.faulty, term.False}
	if expr.Type.Kind != dcplus.KindBool {
		other.faulty = e.Or(other.faulty, e.guess(&choice))
	}
	nonFinite := operands.undefined
	if e.unset {
		nonFinite = e.And(nonFinite, e.guess(&choice))
	}
	return e.choose(nonFinite, []leaf{other}, []leaf{result})[0]
}

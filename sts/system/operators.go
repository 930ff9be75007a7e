package system

import (
	"slices"

	"dcc/dcplus"
	"dcc/sts/term"
)

// operator encodes an expression whose operands are encoded.
func (e *encoder) operator(expr *dcplus.Expr) []leaf {
	args := make([][]leaf, len(expr.Args))
	for i, arg := range expr.Args {
		args[i] = e.exprs[arg]
	}
	switch expr.Op {
	case dcplus.OpLiteral:
		if value := dcplus.Exact(expr.Type, expr.Imm); value != nil {
			return []leaf{sound(e.Number(sortOf(expr.Type), value))}
		}
		return []leaf{{e.guess(expr), term.False, term.True}} // an infinity or a NaN
	case dcplus.OpString:
		return []leaf{sound(e.text(expr.Text))}
	case dcplus.OpUndefined:
		return e.undefined(expr.Type)
	case dcplus.OpRead:
		return e.flows[expr.Flow()]
	case dcplus.OpIf:
		return e.spoiled(e.choose(args[0][0].value, args[1], e.pastFirst(args[0][0].value, args[1], args[2])), args[0][0])
	case dcplus.OpAnd, dcplus.OpOr:
		return []leaf{e.connective(expr.Op, args[0][0], args[1][0])}
	case dcplus.OpIndex, dcplus.OpUpdate:
		return e.indexed(expr, args)
	}
	if leaves, arranges := Arranged(e.node, expr, args, e.position); arranges {
		return leaves
	}
	result := e.scalar(expr, e.operand(expr), args[0], args[len(args)-1])
	operands := sound(0)
	for _, l := range slices.Concat(args...) {
		operands.faulty, operands.undefined = e.Or(operands.faulty, l.faulty), e.Or(operands.undefined, l.undefined)
	}
	return []leaf{e.leavingReals(expr, e.spoiled([]leaf{result}, operands)[0], operands)}
}

func (e *encoder) operand(expr *dcplus.Expr) *dcplus.Type { return e.node.Exprs[expr.Args[0]].Type }

func (e *encoder) choose(condition term.Term, yes, no []leaf) []leaf {
	leaves := make([]leaf, len(yes))
	for i, y := range yes {
		leaves[i] = leaf{e.Ite(condition, y.value, no[i].value), e.Ite(condition, y.faulty, no[i].faulty), e.Ite(condition, y.undefined, no[i].undefined)}
	}
	return leaves
}

// spoiled gives new leaves the flaw of an operand that they all depend on, where it has one.
func (e *encoder) spoiled(leaves []leaf, by leaf) []leaf {
	flaw := e.flaw(by)
	for i, l := range leaves {
		leaves[i].faulty, leaves[i].undefined = e.Ite(flaw, by.faulty, l.faulty), e.Ite(flaw, by.undefined, l.undefined)
	}
	return leaves
}

func (e *encoder) connective(op dcplus.Op, a, b leaf) leaf {
	absorbing := term.Truth(op == dcplus.OpOr)
	result := sound(e.form(op, dcplus.Bool, a.value, b.value))
	if e.Or(e.flaw(a), e.flaw(b)) != term.False {
		open := e.And(e.Or(e.flaw(a), e.Not(e.Eq(a.value, absorbing))), e.Or(e.flaw(b), e.Not(e.Eq(b.value, absorbing))))
		result.faulty, result.undefined = e.And(open, e.Or(a.faulty, b.faulty)), e.And(open, e.Or(a.undefined, b.undefined))
	}
	return result
}

func (e *encoder) indexed(expr *dcplus.Expr, args [][]leaf) []leaf {
	length, index := e.operand(expr).Len, args[1][0]
	inside := e.And(e.Le(e.position(0).value, index.value), e.Le(index.value, e.position(length-1).value))
	first, end := 0, length
	if known := e.Value(index.value); known != nil && inside == term.True {
		first = int(known.Num().Int64())
		end = first + 1
	}
	leaves := Indexed(args, length, first, end, func(i int, yes, no []leaf) []leaf { return e.choose(e.Eq(index.value, e.position(i).value), yes, no) })
	return e.spoiled(e.spoiled(leaves, leaf{faulty: e.Not(inside), undefined: term.False}), index)
}

func (e *encoder) position(i int) leaf { return sound(e.Whole(term.Int, int64(i))) }

package lower

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/signal/kernel"
)

// An Evaluator computes constants, by lowering them into a node that nothing else sees.
type Evaluator struct{ scratch *lowerer }

// NewEvaluator makes an Evaluator for one meaning of numbers.
func NewEvaluator(options dcplus.Options) Evaluator {
	return Evaluator{newLowerer(dcplus.NewNode("", dcplus.NodeFunction, diag.Pos{}), options)}
}

// Scalar is the value of a well-typed Static term that is no aggregate or
// string. When it has none, the Site tells why.
func (e Evaluator) Scalar(t *kernel.Term) (dcplus.Word, *dcplus.Site) {
	l := e.scratch
	if value, known := l.Node.Literal(l.value(t, anywhere)); known {
		return value, nil
	}
	if l.fault != nil {
		return 0, l.fault
	}
	return 0, &dcplus.Site{Pos: t.Pos, Message: "dcc cannot compute it before the program runs"}
}

// constant reports whether an expression reads no flow.
func (l *lowerer) constant(id dcplus.ExprID) bool {
	for _, expr := range l.Node.Exprs[len(l.varies):max(int(id)+1, len(l.varies))] {
		l.varies = append(l.varies, expr.Op == dcplus.OpRead || slices.ContainsFunc(expr.Args, func(arg dcplus.ExprID) bool { return l.varies[arg] }))
	}
	return !l.varies[id]
}

func (l *lowerer) constants(ids ...dcplus.ExprID) bool {
	return !slices.ContainsFunc(ids, func(id dcplus.ExprID) bool { return !l.constant(id) })
}

// apply adds an operator on scalars, or its value if that is known.
func (l *lowerer) apply(op dcplus.Op, args ...dcplus.ExprID) dcplus.ExprID {
	return l.folded(l.Apply(op, args...))
}

func (l *lowerer) folded(id dcplus.ExprID) dcplus.ExprID {
	expr := l.Node.Exprs[id]
	a, firstKnown := l.Node.Literal(expr.Args[0])
	b, lastKnown := l.Node.Literal(expr.Args[len(expr.Args)-1])
	if !firstKnown || !lastKnown {
		return id
	}
	operand := l.Type(expr.Args[0])
	if fault := l.options.FaultOf(expr.Op, operand, expr.Type, a, b); fault != dcplus.NoFault {
		l.fault = &dcplus.Site{Pos: expr.Pos, Message: fault.String()}
		return id
	}
	return l.Literal(expr.Type, dcplus.Eval(expr.Op, operand, expr.Type, a, b))
}

// choose adds an if. It keeps a branch that is not selected, unless that has no clock to tell.
func (l *lowerer) choose(condition, yes, no dcplus.ExprID) dcplus.ExprID {
	switch holds, known := l.Node.Literal(condition); {
	case known && holds != 0 && l.constant(no):
		return yes
	case known && holds == 0 && l.constant(yes):
		return no
	}
	return l.Apply(dcplus.OpIf, condition, yes, no)
}

func (l *lowerer) index(array, index dcplus.ExprID) dcplus.ExprID {
	if i, known := l.Node.Literal(index); known && l.constant(array) {
		if uint64(i) < uint64(l.Type(array).Len) {
			return l.element(array, int(i))
		}
		l.fault = &dcplus.Site{Pos: l.Pos, Message: dcplus.FaultIndex.String()}
	}
	return l.Apply(dcplus.OpIndex, array, index)
}

// element selects the element i, which exists. That of a constant is worked out.
func (l *lowerer) element(array dcplus.ExprID, i int) dcplus.ExprID {
	if expr := l.Node.Exprs[array]; l.constant(array) {
		switch expr.Op {
		case dcplus.OpArray:
			return expr.Args[i]
		case dcplus.OpRepeat:
			return expr.Args[0]
		case dcplus.OpIndices:
			return l.Int(expr.Type.Elem, int64(i))
		case dcplus.OpSlice: // only prefix slices a constant
			return l.element(expr.Args[0], i)
		case dcplus.OpConcat:
			if before := l.Type(expr.Args[0]).Len; i >= before {
				return l.element(expr.Args[1], i-before)
			}
			return l.element(expr.Args[0], i)
		case dcplus.OpUpdate:
			switch at, known := l.Node.Literal(expr.Args[1]); {
			case known && at == dcplus.Word(i):
				return expr.Args[2]
			case known && at < dcplus.Word(expr.Type.Len):
				return l.element(expr.Args[0], i)
			}
		}
	}
	return l.Apply(dcplus.OpIndex, array, l.Int(dcplus.Int32, int64(i)))
}

// prefix is the first elements of an array.
func (l *lowerer) prefix(array dcplus.ExprID, length int) dcplus.ExprID {
	if l.Type(array).Len == length {
		return array
	}
	return l.Slice(array, 0, 1, length)
}

func (l *lowerer) field(whole dcplus.ExprID, i int) dcplus.ExprID {
	if expr := l.Node.Exprs[whole]; expr.Op == dcplus.OpStruct && l.constant(whole) {
		return expr.Args[i]
	}
	return l.Field(whole, i)
}

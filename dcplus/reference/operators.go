package reference

import (
	"math/big"
	"slices"

	"dcc/dcplus"
)

// A Part is one leaf of a value.
type Part struct {
	dcplus.Datum
	Undefined bool
	Fault     *dcplus.Site // the operator that made it faulty

	exact  *big.Rat // in exact arithmetic, the number to which Word is only the nearest
	beyond bool     // that number is outside the range of its type
}

func (p *Part) flawed() bool { return p.Undefined || p.Fault != nil }

func scalar(word dcplus.Word) []Part { return []Part{{Datum: dcplus.Datum{Word: word}}} }

func filled(t *dcplus.Type, part Part) []Part { return slices.Repeat([]Part{part}, t.Leaves()) }

// flawOf is the first faulty part, or else an undefined one, or else one with no flaw.
func flawOf(values ...[]Part) Part {
	var flaw Part
	for _, parts := range values {
		for _, part := range parts {
			if part.Fault != nil {
				return Part{Fault: part.Fault}
			}
			flaw.Undefined = flaw.Undefined || part.Undefined
		}
	}
	return flaw
}

// An evaluator computes the operators of one node.
type evaluator struct {
	node    *dcplus.Node
	options dcplus.Options
	exact   bool
}

func (e evaluator) undefined(t *dcplus.Type) []Part {
	return filled(t, Part{Undefined: !e.node.Total && !e.options.Wrap})
}

// early gives the value of an operator that needs only some operands, once those are known.
func early(expr *dcplus.Expr, args []*value) (parts []Part, known bool) {
	if expr.Op == dcplus.OpIf {
		if !args[0].known {
			return nil, false
		}
		if condition := &args[0].parts[0]; condition.flawed() {
			return filled(expr.Type, *condition), true
		}
		branch := args[2-args[0].parts[0].Word]
		return branch.parts, branch.known
	}
	absorbing := dcplus.BoolWord(expr.Op == dcplus.OpOr)
	for _, arg := range args {
		if arg.known && !arg.parts[0].flawed() && arg.parts[0].Word == absorbing {
			return arg.parts, true
		}
	}
	if !args[0].known || !args[1].known {
		return nil, false
	}
	if flaw := flawOf(args[0].parts, args[1].parts); flaw.flawed() {
		return []Part{flaw}, true
	}
	return args[0].parts, true
}

func isEarly(op dcplus.Op) bool { return op == dcplus.OpIf || op == dcplus.OpAnd || op == dcplus.OpOr }

// apply gives the value of an operator on known operands.
func (e evaluator) apply(expr *dcplus.Expr, args []*value) []Part {
	switch expr.Op {
	case dcplus.OpLiteral:
		return scalar(expr.Imm)
	case dcplus.OpString:
		return []Part{{Datum: dcplus.Datum{Text: expr.Text}}}
	case dcplus.OpUndefined:
		return e.undefined(expr.Type)
	case dcplus.OpIf, dcplus.OpAnd, dcplus.OpOr:
		parts, _ := early(expr, args)
		return parts
	case dcplus.OpArray, dcplus.OpStruct, dcplus.OpConcat:
		return joined(args)
	case dcplus.OpRepeat:
		return slices.Repeat(args[0].parts, expr.Type.Len)
	case dcplus.OpIndices:
		parts := make([]Part, expr.Type.Len)
		for i := range parts {
			parts[i].Word = dcplus.IntWord(expr.Type.Elem, int64(i))
		}
		return parts
	case dcplus.OpIndex, dcplus.OpUpdate:
		return e.indexed(expr, args)
	case dcplus.OpSlice:
		var parts []Part
		first, step := int(args[1].parts[0].Word.Int()), int(args[2].parts[0].Word.Int())
		for i := range expr.Type.Len {
			parts = append(parts, element(args[0].parts, expr.Type.Elem, first+i*step)...)
		}
		return parts
	case dcplus.OpField:
		first := 0
		for _, field := range e.operand(expr).Fields[:expr.Imm] {
			first += field.Type.Leaves()
		}
		return args[0].parts[first : first+expr.Type.Leaves()]
	}
	return e.strict(expr, args[0].parts, args[len(args)-1].parts)
}

func (e evaluator) operand(expr *dcplus.Expr) *dcplus.Type { return e.node.Exprs[expr.Args[0]].Type }

func joined(values []*value) []Part {
	var parts []Part
	for _, v := range values {
		parts = append(parts, v.parts...)
	}
	return parts
}

func element(array []Part, elem *dcplus.Type, index int) []Part {
	size := elem.Leaves()
	return array[index*size : (index+1)*size]
}

func faulty(expr *dcplus.Expr, why string) []Part {
	return filled(expr.Type, Part{Fault: &dcplus.Site{Pos: expr.Pos, Message: why}})
}

func (e evaluator) indexed(expr *dcplus.Expr, args []*value) []Part {
	t, array, index := e.operand(expr), args[0].parts, args[1].parts[0]
	outside := index.beyond || index.Word >= dcplus.Word(t.Len)
	switch {
	case index.flawed():
		return filled(expr.Type, index)
	case outside && !e.node.Total:
		return faulty(expr, dcplus.FaultIndex.String())
	case outside && expr.Op == dcplus.OpIndex:
		return element(array, t.Elem, 0)
	case outside:
		return array
	case expr.Op == dcplus.OpIndex:
		return element(array, t.Elem, int(index.Word))
	}
	updated := slices.Clone(array)
	copy(element(updated, t.Elem, int(index.Word)), args[2].parts)
	return updated
}

// strict computes an operator whose scalar result needs all of its one or two operands.
func (e evaluator) strict(expr *dcplus.Expr, a, b []Part) []Part {
	if flaw := flawOf(a, b); flaw.flawed() {
		return []Part{flaw}
	}
	t := e.operand(expr)
	switch expr.Op {
	case dcplus.OpEq, dcplus.OpNe:
		return scalar(dcplus.BoolWord(e.equal(t, a, b) == (expr.Op == dcplus.OpEq)))
	case dcplus.OpLargest:
		largest := a[0].Word.Int()
		for _, part := range a {
			largest = max(largest, part.Word.Int())
		}
		return scalar(dcplus.Word(largest))
	}
	return e.compute(expr, &a[0], &b[0])
}

func (e evaluator) equal(t *dcplus.Type, a, b []Part) bool {
	switch t.Kind {
	case dcplus.KindString:
		return a[0].Text == b[0].Text
	case dcplus.KindArray:
		for i := range t.Len {
			if !e.equal(t.Elem, element(a, t.Elem, i), element(b, t.Elem, i)) {
				return false
			}
		}
	case dcplus.KindStruct:
		for _, field := range t.Fields {
			if !e.equal(field.Type, a, b) {
				return false
			}
			a, b = a[field.Type.Leaves():], b[field.Type.Leaves():]
		}
	default:
		return e.same(t, &a[0], &b[0])
	}
	return true
}

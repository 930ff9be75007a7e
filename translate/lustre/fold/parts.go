package fold

import (
	"strconv"

	"dcc/dcplus"
)

// Aggregate makes an array or a struct of type t from its parts.
func (b *Builder) Aggregate(t *dcplus.Type, part func(index int) dcplus.ExprID) dcplus.ExprID {
	parts := make([]dcplus.ExprID, t.Parts())
	for i := range parts {
		parts[i] = part(i)
	}
	if t.Kind == dcplus.KindArray {
		return b.Apply(dcplus.OpArray, parts...)
	}
	return b.Make(dcplus.OpStruct, t, parts...)
}

// Part selects an element or a field that exists.
func (b *Builder) Part(whole dcplus.ExprID, index int) dcplus.ExprID {
	expr := *b.Expr(whole)
	switch expr.Op {
	case dcplus.OpArray, dcplus.OpStruct:
		return expr.Args[index]
	case dcplus.OpRepeat:
		return expr.Args[0]
	case dcplus.OpIndices:
		return b.Int(expr.Type.Elem, int64(index))
	case dcplus.OpSlice:
		first, step := b.sliceOf(expr)
		return b.Part(expr.Args[0], first+index*step)
	case dcplus.OpConcat:
		if left := b.Type(expr.Args[0]).Len; index >= left {
			return b.Part(expr.Args[1], index-left)
		}
		return b.Part(expr.Args[0], index)
	case dcplus.OpUpdate:
		if at, known := b.Within(expr.Args[1], expr.Type); known && at == index {
			return expr.Args[2]
		} else if known {
			return b.Part(expr.Args[0], index)
		}
	case dcplus.OpIf:
		if b.Distribute || b.IsConstant(whole) {
			key := selection{whole, index}
			if b.parts[key] == 0 {
				b.parts[key] = b.Apply(dcplus.OpIf, expr.Args[0], b.Part(expr.Args[1], index), b.Part(expr.Args[2], index))
			}
			return b.parts[key]
		}
	}
	if expr.Type.Kind == dcplus.KindStruct {
		return b.Field(whole, index)
	}
	return b.Apply(dcplus.OpIndex, whole, b.Int(dcplus.Int32, int64(index)))
}

// Within gives the value of an index that is constant and within an array of type t.
func (b *Builder) Within(index dcplus.ExprID, t *dcplus.Type) (int, bool) {
	value, known := b.Evaluate(index)
	return int(value), known && value < dcplus.Word(t.Len)
}

// Index selects an element by an index that may vary, or be out of range.
func (b *Builder) Index(array, index dcplus.ExprID) dcplus.ExprID {
	if at, known := b.Within(index, b.Type(array)); known {
		return b.Part(array, at)
	}
	return b.Apply(dcplus.OpIndex, array, index)
}

// Slice selects the length elements at first, first+step, and so on.
func (b *Builder) Slice(whole dcplus.ExprID, first, step, length int) dcplus.ExprID {
	expr := *b.Expr(whole)
	t := dcplus.ArrayOf(expr.Type.Elem, length)
	switch {
	case first == 0 && length == expr.Type.Len:
		return whole
	case expr.Op == dcplus.OpRepeat:
		return b.Make(dcplus.OpRepeat, t, expr.Args[0])
	case expr.Op == dcplus.OpSlice:
		innerFirst, innerStep := b.sliceOf(expr)
		return b.Slice(expr.Args[0], innerFirst+first*innerStep, step*innerStep, length)
	case expr.Op == dcplus.OpArray, b.Distribute && expr.Op != dcplus.OpRead:
		return b.Aggregate(t, func(i int) dcplus.ExprID { return b.Part(whole, first+i*step) })
	}
	return b.Builder.Slice(whole, first, step, length)
}

func (b *Builder) sliceOf(slice dcplus.Expr) (first, step int) {
	return int(b.Expr(slice.Args[1]).Imm.Int()), int(b.Expr(slice.Args[2]).Imm.Int())
}

// Rebuild adds an expression whose operands are in this node, and folds it if it selects.
func (b *Builder) Rebuild(expr dcplus.Expr) dcplus.ExprID {
	defer b.At(b.Pos)
	b.At(expr.Pos)
	switch expr.Op {
	case dcplus.OpIndex:
		return b.Index(expr.Args[0], expr.Args[1])
	case dcplus.OpField:
		return b.Part(expr.Args[0], int(expr.Imm))
	case dcplus.OpSlice:
		first, step := b.sliceOf(expr)
		return b.Slice(expr.Args[0], first, step, expr.Type.Len)
	}
	return b.AddExpr(expr)
}

// PartName spells an element or field of the flow name, which has type t.
func PartName(name string, t *dcplus.Type, index int) string {
	if t.Kind == dcplus.KindStruct && t.Name != "" {
		return name + "." + t.Fields[index].Name
	}
	return name + "[" + strconv.Itoa(index) + "]"
}

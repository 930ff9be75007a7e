package system

import (
	"slices"

	"dcc/dcplus"
)

// An array or a struct is the list of its scalars, its leaves. These functions move them about, whatever stands for a leaf.

// Leaves lists the types of the scalars of a value, in their order.
func Leaves(t *dcplus.Type) []*dcplus.Type {
	switch t.Kind {
	case dcplus.KindArray:
		return slices.Repeat(Leaves(t.Elem), t.Len)
	case dcplus.KindStruct:
		var all []*dcplus.Type
		for _, field := range t.Fields {
			all = append(all, Leaves(field.Type)...)
		}
		return all
	}
	return []*dcplus.Type{t}
}

// Element gives the leaves of one element, from those of an array.
func Element[Leaf comparable](array []Leaf, length, index int) []Leaf {
	size := len(array) / length
	return array[index*size : (index+1)*size]
}

// Arranged gives the leaves of an operator that only builds or takes apart, from those of its operands, and reports whether expr is one.
// number makes the leaf of an index.
func Arranged[Leaf comparable](node *dcplus.Node, expr *dcplus.Expr, args [][]Leaf, number func(int) Leaf) (leaves []Leaf, arranges bool) {
	switch expr.Op {
	case dcplus.OpArray, dcplus.OpStruct, dcplus.OpConcat:
		leaves = slices.Concat(args...)
	case dcplus.OpRepeat:
		leaves = slices.Repeat(args[0], expr.Type.Len)
	case dcplus.OpIndices:
		for i := range expr.Type.Len {
			leaves = append(leaves, number(i))
		}
	case dcplus.OpField:
		leaves = args[0]
		for _, field := range node.Exprs[expr.Args[0]].Type.Fields[:expr.Imm] {
			leaves = leaves[field.Type.Leaves():]
		}
		leaves = leaves[:expr.Type.Leaves()]
	case dcplus.OpSlice:
		first, step := node.Exprs[expr.Args[1]].Imm.Int(), node.Exprs[expr.Args[2]].Imm.Int()
		for i := range int64(expr.Type.Len) {
			leaves = append(leaves, Element(args[0], node.Exprs[expr.Args[0]].Type.Len, int(first+i*step))...)
		}
	default:
		return nil, false
	}
	return leaves, true
}

// Indexed gives new leaves for an OpIndex or, with a third operand, an OpUpdate. The index lies from first to before end, or outside
// the array: then the first element is read, and none is replaced. at gives yes where the index is i, and else no.
func Indexed[Leaf comparable](args [][]Leaf, length, first, end int, at func(i int, yes, no []Leaf) []Leaf) []Leaf {
	array := args[0]
	if len(args) == 3 {
		updated := slices.Clone(array)
		for i := first; i < end; i++ {
			copy(Element(updated, length, i), at(i, args[2], Element(array, length, i)))
		}
		return updated
	}
	read := Element(array, length, 0)
	for i := max(first, 1); i < end; i++ {
		read = at(i, Element(array, length, i), read)
	}
	return slices.Clone(read)
}

package validate

import (
	"math"

	"dcc/dcplus"
	"dcc/sts/system"
)

// operator gives the leaves of an expression of a Total node that reads no flow itself, from those of its operands.
func (m *machine[V]) operator(node *dcplus.Node, expr *dcplus.Expr, args [][]V) []V {
	switch t := expr.Type; expr.Op {
	case dcplus.OpLiteral:
		return []V{m.Literal(t, expr.Imm)}
	case dcplus.OpString:
		return []V{m.Literal(token, m.text(expr.Text[:min(len(expr.Text), t.Len-1)]))}
	case dcplus.OpUndefined:
		return m.zero(t)
	case dcplus.OpIf:
		return m.chooseAll(args[0][0], args[1], args[2])
	case dcplus.OpIndex, dcplus.OpUpdate:
		return m.indexed(node.Exprs[expr.Args[0]].Type.Len, node.Exprs[expr.Args[1]].Type, args)
	case dcplus.OpLargest:
		largest := m.Literal(t, dcplus.IntWord(t, math.MinInt32))
		for _, leaf := range args[0] {
			largest = m.Apply(dcplus.OpMax, t, t, largest, leaf, expr.Pos)
		}
		return []V{largest}
	}
	number := func(i int) V { return m.Literal(expr.Type.Elem, dcplus.IntWord(expr.Type.Elem, int64(i))) }
	if leaves, arranges := system.Arranged(node, expr, args, number); arranges {
		return leaves
	}
	operand := node.Exprs[expr.Args[0]].Type
	if operand.Scalar() {
		return []V{m.Apply(expr.Op, operand, expr.Type, args[0][0], args[len(args)-1][0], expr.Pos)}
	}
	equal := m.truth(true)
	for i, kind := range leafTypes(operand) {
		equal = m.and(equal, m.Apply(dcplus.OpEq, kind, dcplus.Bool, args[0][i], args[1][i], expr.Pos))
	}
	return []V{m.is(dcplus.Bool, equal, dcplus.BoolWord(expr.Op == dcplus.OpEq))}
}

func (m *machine[V]) text(value string) dcplus.Word {
	if _, known := m.texts[value]; !known {
		m.texts[value] = dcplus.Word(len(m.texts))
	}
	return m.texts[value]
}

func (m *machine[V]) chooseAll(condition V, yes, no []V) []V {
	if value, ok := m.Known(condition); ok {
		return [][]V{no, yes}[value]
	}
	chosen := make([]V, len(yes))
	for i := range chosen {
		chosen[i] = m.Choose(condition, yes[i], no[i])
	}
	return chosen
}

// indexed reads an element or, given a third operand, replaces it.
func (m *machine[V]) indexed(length int, indexType *dcplus.Type, args [][]V) []V {
	index := args[1][0]
	_, greatest := indexType.Bounds()
	first, end := 0, int(min(int64(length-1), greatest))+1
	if word, ok := m.Known(index); ok {
		first = int(min(word, dcplus.Word(end)))
		end = min(first+1, end)
	}
	return system.Indexed(args, length, first, end, func(i int, yes, no []V) []V { return m.chooseAll(m.is(indexType, index, dcplus.Word(i)), yes, no) })
}

// tree evaluates an expression as a tree. read gives the value of a flow.
func (m *machine[V]) tree(node *dcplus.Node, id dcplus.ExprID, read func(dcplus.FlowID) []V) []V {
	expr := &node.Exprs[id]
	if expr.Op == dcplus.OpRead {
		return read(expr.Flow())
	}
	args := make([][]V, len(expr.Args))
	for i, arg := range expr.Args {
		args[i] = m.tree(node, arg, read)
	}
	return m.operator(node, expr, args)
}

func (m *machine[V]) initial(node *dcplus.Node, flow dcplus.FlowID) []V {
	if init := node.Flows[flow].Init; init != 0 {
		return m.tree(node, init, nil)
	}
	return m.zero(node.Flows[flow].Type)
}

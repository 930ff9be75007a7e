package scalar

import (
	"slices"

	"dcc/dcplus"
)

// restate gives the value of an old expression whose operands have theirs.
func (s *splitter) restate(expr *dcplus.Expr) *value {
	if expr.Op == dcplus.OpRead {
		return s.flows[expr.Flow()]
	}
	args := make([][]dcplus.ExprID, len(expr.Args))
	byLeaves := splits(expr.Type) || !expr.Type.Aggregate()
	for i, arg := range expr.Args {
		t := s.old.Exprs[arg].Type
		args[i], byLeaves = s.exprs[arg].leaves, byLeaves && (splits(t) || !t.Aggregate())
	}
	if byLeaves {
		if leaves := s.onLeaves(expr, args); leaves != nil {
			return &value{leaves: leaves}
		}
	}
	packed := *expr
	packed.Args = make([]dcplus.ExprID, len(expr.Args))
	for i, arg := range expr.Args {
		packed.Args[i] = s.whole(s.exprs[arg], s.old.Exprs[arg].Type)
	}
	return s.unpacked(s.AddExpr(packed))
}

// onLeaves computes an operator from the leaves of its operands. It gives nil where that needs the wholes.
func (s *splitter) onLeaves(expr *dcplus.Expr, args [][]dcplus.ExprID) (leaves []dcplus.ExprID) {
	switch t := expr.Type; expr.Op {
	case dcplus.OpString:
		return nil
	case dcplus.OpLiteral:
		return append(leaves, s.Literal(s.Leaves("", t)[0].Type, expr.Imm))
	case dcplus.OpUndefined:
		for _, leaf := range s.Leaves("", t) {
			leaves = append(leaves, s.Make(dcplus.OpUndefined, leaf.Type))
		}
	case dcplus.OpIf:
		for i := range args[1] {
			leaves = append(leaves, s.apply(dcplus.OpIf, args[0][0], args[1][i], args[2][i]))
		}
	case dcplus.OpEq, dcplus.OpNe:
		return append(leaves, s.compare(expr.Op, args[0], args[1]))
	case dcplus.OpArray, dcplus.OpStruct, dcplus.OpConcat:
		return slices.Concat(args...)
	case dcplus.OpRepeat:
		return slices.Repeat(args[0], t.Len)
	case dcplus.OpIndices:
		for i := range t.Len {
			leaves = append(leaves, s.Int(s.Leaves("", t.Elem)[0].Type, dcplus.IntWord(t.Elem, int64(i)).Int()))
		}
	case dcplus.OpSlice:
		first, step, size := s.old.Exprs[expr.Args[1]].Imm.Int(), s.old.Exprs[expr.Args[2]].Imm.Int(), t.Elem.Leaves()
		for i := range int64(t.Len) {
			leaves = append(leaves, args[0][int(first+i*step)*size:][:size]...)
		}
	case dcplus.OpField:
		leaves = args[0]
		for _, field := range s.old.Exprs[expr.Args[0]].Type.Fields[:expr.Imm] {
			leaves = leaves[field.Type.Leaves():]
		}
		return leaves[:t.Leaves()]
	case dcplus.OpIndex, dcplus.OpUpdate:
		return s.indexed(s.old.Exprs[expr.Args[0]].Type, args)
	case dcplus.OpConvert:
		if !s.widens(t) {
			return append(leaves, s.convert(args[0][0], t))
		}
	default:
		// A narrow type wraps around or overflows where the plain integers do not.
		ordering := dcplus.OpLt <= expr.Op && expr.Op <= dcplus.OpGe || expr.Op == dcplus.OpMin || expr.Op == dcplus.OpMax
		if ordering || !s.widens(s.old.Exprs[expr.Args[0]].Type) {
			return append(leaves, s.spellOut(expr.Op, slices.Concat(args...)))
		}
	}
	return leaves
}

// indexed selects or replaces an element, if the index is a literal within the array.
func (s *splitter) indexed(array *dcplus.Type, args [][]dcplus.ExprID) []dcplus.ExprID {
	index, known := s.Node.Literal(args[1][0])
	if !known || index >= dcplus.Word(array.Len) {
		return nil
	}
	size := array.Elem.Leaves()
	first := int(index) * size
	if len(args) == 2 {
		return args[0][first:][:size]
	}
	return slices.Concat(args[0][:first], args[2], args[0][first+size:])
}

// compare counts the leaves that differ, since "and" would hide a flaw in one of them.
func (s *splitter) compare(op dcplus.Op, left, right []dcplus.ExprID) dcplus.ExprID {
	if len(left) == 1 {
		return s.apply(op, left[0], right[0])
	}
	zero, one := s.Int(s.Options.Int(), 0), s.Int(s.Options.Int(), 1)
	count := s.apply(dcplus.OpIf, s.apply(dcplus.OpEq, left[0], right[0]), zero, one)
	for i := 1; i < len(left); i++ {
		count = s.apply(dcplus.OpAdd, count, s.apply(dcplus.OpIf, s.apply(dcplus.OpEq, left[i], right[i]), zero, one))
	}
	return s.apply(op, count, zero)
}

func (s *splitter) convert(a dcplus.ExprID, to *dcplus.Type) dcplus.ExprID {
	word, known := s.Node.Literal(a)
	switch from := s.Type(a); {
	case dcplus.Identical(from, to):
		return a
	case to.Kind == dcplus.KindBool:
		return s.apply(dcplus.OpNe, a, s.Zero(from))
	case from.Kind == dcplus.KindBool:
		return s.apply(dcplus.OpIf, a, s.Literal(to, dcplus.Eval(dcplus.OpConvert, from, to, 1, 0)), s.Zero(to))
	case known && from.Discrete() && s.Options.FaultOf(dcplus.OpConvert, from, to, word, word) == dcplus.NoFault:
		made := dcplus.Eval(dcplus.OpConvert, from, to, word, word)
		if dcplus.Exact(to, made).Cmp(dcplus.Exact(from, word)) == 0 {
			return s.Literal(to, made)
		}
	}
	return s.Make(dcplus.OpConvert, to, a)
}

// spellOut applies a scalar operator, through its definition if DC has a simpler one with the same faults.
func (s *splitter) spellOut(op dcplus.Op, args []dcplus.ExprID) dcplus.ExprID {
	a, b, t := args[0], args[len(args)-1], s.Type(args[0])
	choose := func(relation dcplus.Op, left, right, yes, no dcplus.ExprID) dcplus.ExprID {
		return s.apply(dcplus.OpIf, s.apply(relation, left, right), yes, no)
	}
	switch {
	case t.Kind == dcplus.KindBool && dcplus.OpLt <= op && op <= dcplus.OpGe:
		return s.apply(op, s.convert(a, s.Options.Int()), s.convert(b, s.Options.Int()))
	case op == dcplus.OpMin:
		return choose(dcplus.OpLt, a, b, a, b)
	case op == dcplus.OpMax:
		return choose(dcplus.OpGt, a, b, a, b)
	case op == dcplus.OpAbs: // 0 - a, since the negation of 0.0 has a sign
		return choose(dcplus.OpLe, a, s.Zero(t), s.apply(dcplus.OpSub, s.Zero(t), a), a)
	case op == dcplus.OpDivEuclid || op == dcplus.OpModEuclid:
		rest := s.apply(dcplus.OpMod, a, b)
		truncated, step, up, down := rest, b, dcplus.OpAdd, dcplus.OpSub
		if op == dcplus.OpDivEuclid {
			truncated, step, up, down = s.apply(dcplus.OpDiv, a, b), s.Int(t, 1), down, up
		}
		moved := choose(dcplus.OpGt, b, s.Zero(t), s.apply(up, truncated, step), s.apply(down, truncated, step))
		return choose(dcplus.OpLt, rest, s.Zero(t), moved, truncated)
	}
	return s.apply(op, args...)
}

// apply adds an operator, unless literals settle it. Reals are left alone, since the prover does not round them.
func (s *splitter) apply(op dcplus.Op, args ...dcplus.ExprID) dcplus.ExprID {
	t, last := s.Type(args[0]), args[len(args)-1]
	a, aKnown := s.Node.Literal(args[0])
	b, bKnown := s.Node.Literal(last)
	switch logical, absorbing := op == dcplus.OpAnd || op == dcplus.OpOr, dcplus.BoolWord(op == dcplus.OpOr); {
	case op == dcplus.OpIf && aKnown:
		return args[2-a]
	case logical && (aKnown && a == absorbing || bKnown && b != absorbing):
		return args[0]
	case logical && (aKnown || bKnown):
		return last
	}
	made := s.Apply(op, args...)
	if result := s.Type(made); aKnown && bKnown && t.Discrete() && op.Computed() && s.Options.FaultOf(op, t, result, a, b) == dcplus.NoFault {
		return s.Literal(result, dcplus.Eval(op, t, result, a, b))
	}
	return made
}

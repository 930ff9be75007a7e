package optimise

import (
	"slices"

	"dcc/dcplus"
)

// part selects a field, or an element by a known index.
func (t *terms) part(whole dcplus.ExprID, i int) dcplus.ExprID {
	const steps = 64 // a long chain of updates is not searched to its end
	for range steps {
		e := t.expr(whole)
		switch {
		case e.Op == dcplus.OpArray || e.Op == dcplus.OpStruct:
			return e.Args[i]
		case e.Op == dcplus.OpRepeat:
			return e.Args[0]
		case e.Op == dcplus.OpIndices:
			return t.integer(e.Type.Elem, int64(i))
		case e.Op == dcplus.OpSlice:
			whole, i = e.Args[0], int(t.expr(e.Args[1]).Imm.Int()+int64(i)*t.expr(e.Args[2]).Imm.Int())
		case e.Op == dcplus.OpConcat && i < t.Type(e.Args[0]).Len:
			whole = e.Args[0]
		case e.Op == dcplus.OpConcat:
			whole, i = e.Args[1], i-t.Type(e.Args[0]).Len
		case e.Op == dcplus.OpUpdate && t.equals(e.Args[1], dcplus.Word(i)):
			return e.Args[2]
		case e.Op == dcplus.OpUpdate && !t.bounds[e.Args[1]].has(int64(i)):
			whole = e.Args[0]
		default:
			return t.selection(whole, i)
		}
	}
	return t.selection(whole, i)
}

func (t *terms) selection(whole dcplus.ExprID, i int) dcplus.ExprID {
	typ := t.Type(whole)
	if typ.Kind == dcplus.KindArray {
		return t.plain(dcplus.OpIndex, typ.Elem, whole, t.integer(dcplus.Int32, int64(i)))
	}
	return t.intern(dcplus.Expr{Op: dcplus.OpField, Type: typ.Fields[i].Type, Args: []dcplus.ExprID{whole}, Imm: dcplus.Word(i)})
}

// selects reports whether e is what selection makes of part i of something.
func (t *terms) selects(e dcplus.ExprID, i int) bool {
	return t.is(e, dcplus.OpField) && t.expr(e).Imm == dcplus.Word(i) || t.is(e, dcplus.OpIndex) && t.equals(t.arg(e, 1), dcplus.Word(i))
}

// run gives the aggregate of which parts are the consecutive ones from first on, if there is one.
func (t *terms) run(parts []dcplus.ExprID, first int) dcplus.ExprID {
	for i, part := range parts {
		if !t.selects(part, first+i) || t.arg(part, 0) != t.arg(parts[0], 0) {
			return 0
		}
	}
	return t.arg(parts[0], 0)
}

func (t *terms) sliceOf(array dcplus.ExprID, first, length int) dcplus.ExprID {
	return t.plain(dcplus.OpSlice, dcplus.ArrayOf(t.Type(array).Elem, length), array, t.integer(dcplus.Int32, int64(first)), t.integer(dcplus.Int32, 1))
}

func (t *terms) compose(typ *dcplus.Type, parts []dcplus.ExprID) dcplus.ExprID {
	if whole := t.run(parts, 0); whole != 0 && dcplus.Identical(t.Type(whole), typ) {
		return whole
	}
	// A shift that was written element by element.
	if last := len(parts) - 1; typ.Kind == dcplus.KindArray && last > 1 && !t.apart(typ) {
		one := dcplus.ArrayOf(typ.Elem, 1)
		if whole := t.run(parts[1:], 0); whole != 0 && dcplus.Identical(t.Type(whole), typ) {
			return t.concat(t.plain(dcplus.OpRepeat, one, parts[0]), t.sliceOf(whole, 0, last))
		}
		if whole := t.run(parts[:last], 1); whole != 0 && dcplus.Identical(t.Type(whole), typ) {
			return t.concat(t.sliceOf(whole, 1, last), t.plain(dcplus.OpRepeat, one, parts[last]))
		}
	}
	switch {
	case typ.Kind == dcplus.KindStruct:
		return t.plain(dcplus.OpStruct, typ, parts...)
	case slices.Min(parts) == slices.Max(parts):
		return t.plain(dcplus.OpRepeat, typ, parts[0])
	}
	return t.plain(dcplus.OpArray, typ, parts...)
}

func (t *terms) composeFrom(typ *dcplus.Type, part func(int) dcplus.ExprID) dcplus.ExprID {
	parts := make([]dcplus.ExprID, typ.Parts())
	for i := range parts {
		parts[i] = part(i)
	}
	return t.compose(typ, parts)
}

// pieces lists the largest parts of a value that are not handled apart.
func (t *terms) pieces(list []dcplus.ExprID, value dcplus.ExprID) []dcplus.ExprID {
	typ := t.Type(value)
	if !typ.Aggregate() || !t.apart(typ) {
		return append(list, value)
	}
	for i := range typ.Parts() {
		list = t.pieces(list, t.part(value, i))
	}
	return list
}

// assemble makes a value from its pieces, which next gives in their order.
func (t *terms) assemble(typ *dcplus.Type, next func(*dcplus.Type) dcplus.ExprID) dcplus.ExprID {
	if !typ.Aggregate() || !t.apart(typ) {
		return next(typ)
	}
	return t.composeFrom(typ, func(i int) dcplus.ExprID { return t.assemble(typ.Part(i), next) })
}

func inRange(index dcplus.Word, array *dcplus.Type) bool { return index < dcplus.Word(array.Len) }

func (t *terms) index(array, index dcplus.ExprID) dcplus.ExprID {
	if i, known := t.Node.Literal(index); known && inRange(i, t.Type(array)) {
		return t.part(array, int(i))
	} else if known || t.is(array, dcplus.OpRepeat) {
		return t.part(array, 0)
	}
	return t.plain(dcplus.OpIndex, t.Type(array).Elem, array, index)
}

func (t *terms) update(array, index, value dcplus.ExprID) dcplus.ExprID {
	typ := t.Type(array)
	at, known := t.Node.Literal(index)
	switch {
	case known && !inRange(at, typ), t.is(array, dcplus.OpRepeat) && t.arg(array, 0) == value:
		return array
	case known && t.apart(typ):
		return t.composeFrom(typ, func(i int) dcplus.ExprID {
			if i == int(at) {
				return value
			}
			return t.part(array, i)
		})
	}
	return t.plain(dcplus.OpUpdate, typ, array, index, value)
}

func (t *terms) slice(array dcplus.ExprID, first, step, length int) dcplus.ExprID {
	e := *t.expr(array)
	typ := dcplus.ArrayOf(e.Type.Elem, length)
	switch last := first + step*(length-1); {
	case first == 0 && step == 1 && length == e.Type.Len:
		return array
	case e.Op == dcplus.OpRepeat:
		return t.plain(e.Op, typ, e.Args...)
	case e.Op == dcplus.OpArray || t.apart(typ):
		return t.composeFrom(typ, func(i int) dcplus.ExprID { return t.part(array, first+i*step) })
	case e.Op == dcplus.OpSlice:
		start, stride := int(t.expr(e.Args[1]).Imm.Int()), int(t.expr(e.Args[2]).Imm.Int())
		return t.slice(e.Args[0], start+first*stride, step*stride, length)
	case e.Op == dcplus.OpConcat && max(first, last) < t.Type(e.Args[0]).Len:
		return t.slice(e.Args[0], first, step, length)
	case e.Op == dcplus.OpConcat && min(first, last) >= t.Type(e.Args[0]).Len:
		return t.slice(e.Args[1], first-t.Type(e.Args[0]).Len, step, length)
	case e.Op == dcplus.OpConcat && step == 1:
		left := t.Type(e.Args[0]).Len - first
		return t.concat(t.slice(e.Args[0], first, 1, left), t.slice(e.Args[1], 0, 1, length-left))
	}
	return t.plain(dcplus.OpSlice, typ, array, t.integer(dcplus.Int32, int64(first)), t.integer(dcplus.Int32, int64(step)))
}

func (t *terms) concat(left, right dcplus.ExprID) dcplus.ExprID {
	typ := dcplus.ArrayOf(t.Type(left).Elem, t.Type(left).Len+t.Type(right).Len)
	if t.is(left, dcplus.OpRepeat) && t.is(right, dcplus.OpRepeat) && t.arg(left, 0) == t.arg(right, 0) {
		return t.plain(dcplus.OpRepeat, typ, t.arg(left, 0))
	}
	joined := t.plain(dcplus.OpConcat, typ, left, right)
	if t.apart(typ) {
		return t.composeFrom(typ, func(i int) dcplus.ExprID { return t.part(joined, i) })
	}
	return joined
}

// largest is the greatest part of a value whose parts are int32.
func (t *terms) largest(value dcplus.ExprID) dcplus.ExprID {
	e := *t.expr(value)
	switch {
	case !e.Type.Aggregate():
		return value
	case e.Op == dcplus.OpArray || e.Op == dcplus.OpStruct || e.Op == dcplus.OpRepeat || e.Op == dcplus.OpConcat:
		greatest := t.largest(e.Args[0])
		for _, arg := range e.Args[1:] {
			greatest = t.apply(dcplus.OpMax, greatest, t.largest(arg))
		}
		return greatest
	}
	return t.plain(dcplus.OpLargest, dcplus.Int32, value)
}

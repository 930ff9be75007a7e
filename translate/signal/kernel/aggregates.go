package kernel

import "dcc/translate/signal/types"

// aggregate types the operators on arrays and tuples, once their operands' types are known.
func (c *Checker) aggregate(t *Term) *types.Type {
	switch t.Op {
	case Indices:
		return types.ArrayOf(types.Of(types.Numeral), t.Count)
	case Tuple:
		tuple := &types.Type{Kind: types.Struct}
		for _, field := range t.Args {
			tuple.Fields = append(tuple.Fields, types.Field{Type: field.Type})
		}
		return tuple
	case Field:
		return c.field(t)
	case Repeat:
		return types.ArrayOf(t.Args[0].Type, t.Count)
	case Index:
		return c.element(t, t.Args[1:])
	case Update:
		return c.update(t)
	}
	for _, arg := range t.Args {
		if !arg.Type.Is(types.Array) {
			return c.errorf(t, "%s needs an array, not %s", t.Text, arg.Type)
		}
	}
	x := t.Args[0].Type
	switch t.Op {
	case Concat:
		elem := c.joined(t, t.Args, func(array *types.Type) *types.Type { return array.Elem })
		return types.ArrayOf(elem, x.Len+t.Args[1].Type.Len)
	case Transpose:
		if x.Rank() == 1 {
			return types.ArrayOf(types.ArrayOf(x.Elem, 1), x.Len)
		}
		return types.ArrayOf(types.ArrayOf(x.Elem.Elem, x.Len), x.Elem.Len)
	}
	return c.product(t)
}

func (c *Checker) array(t *Term) *types.Type {
	elem := c.common(t, t.Args...)
	if t.Cases == nil || elem == nil {
		return types.ArrayOf(elem, len(t.Args))
	}
	return &types.Type{Kind: types.Array, Elem: elem, Len: t.Cases[len(t.Cases)-1] + 1, Open: true}
}

// FieldIndex is the number of the field that a Field selects, or -1.
func (t *Term) FieldIndex() int {
	if t.Text == "" {
		return t.Count
	}
	return t.Args[0].Type.FieldIndex(t.Text)
}

func (c *Checker) field(t *Term) *types.Type {
	whole := t.Args[0].Type
	switch {
	case t.Text == "" && len(whole.Fields) != int(t.Word):
		return c.errorf(t, "a tuple of %d values is needed, not a value of type %s", t.Word, whole)
	case t.FieldIndex() < 0:
		var names []string
		for _, field := range whole.Fields {
			names = append(names, field.Name)
		}
		c.Errors.Errorf(t.Pos, "the type %s has no field %s", whole, t.Text).Suggest(t.Text, names)
		return nil
	}
	return whole.Fields[t.FieldIndex()].Type
}

func (c *Checker) element(t *Term, indices []*Term) *types.Type {
	typ := t.Args[0].Type
	for i, index := range indices {
		switch gathers := index.Type.Is(types.Array); {
		case !typ.Is(types.Array):
			return c.errorf(t, "a value of type %s has no elements", typ)
		case !index.Type.Base().Integral():
			return c.errorf(index, "an index must be an integer, not %s", index.Type)
		case gathers && (t.Op != Index || i < len(indices)-1):
			return c.errorf(index, "dcc does not support an array of indices here, only as the last index of an element that is read")
		case index.Op == Literal && !t.Lenient && uint64(index.Word) >= uint64(typ.Len):
			c.errorf(t, "the index %d is out of range: the array has elements 0 to %d", index.Word.Int(), typ.Len-1)
		}
		typ = index.Type.Shaped(typ.Elem)
	}
	return typ
}

func (c *Checker) update(t *Term) *types.Type {
	old, fresh := c.element(t, t.Args[2:]), t.Args[1].Type
	if old == nil {
		return nil
	}
	elem := types.Join(old, fresh)
	if elem == nil {
		return c.errorf(t, "an element of type %s cannot take a value of type %s", old, fresh)
	}
	var replaced func(whole *types.Type, depth int) *types.Type
	replaced = func(whole *types.Type, depth int) *types.Type {
		if depth == 0 {
			return elem
		}
		return types.ArrayOf(replaced(whole.Elem, depth-1), whole.Len)
	}
	return replaced(t.Args[0].Type, len(t.Args)-2)
}

func (c *Checker) product(t *Term) *types.Type {
	x, y := t.Args[0].Type, t.Args[1].Type
	result := c.joined(t, t.Args, (*types.Type).Base)
	row := x
	if x.Rank() == 2 {
		row = x.Elem
	}
	switch {
	case result == nil:
		return nil
	case !result.Numeric() || x.Rank() > 2 || y.Rank() > 2 || row.Len != y.Len:
		return c.errorf(t, "*. cannot multiply %s by %s", x, y)
	}
	if result = y.Elem.Shaped(result); x.Rank() == 2 {
		return types.ArrayOf(result, x.Len)
	}
	return result
}

package elaborate

import (
	"slices"

	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// A span is a static subscript: one element or field, or a slice if it has a step.
type span struct{ first, step, count int }

func (s span) isSlice() bool { return s.step != 0 }

func (c *context) array(source *syntax.Array) []value {
	items := c.exprs(source.Items)
	clock, ok := c.commonClock(source.At, "[…]", items...)
	if items == nil || !ok {
		return nil
	}
	if len(items) == 0 {
		c.errorf(source, "an array needs at least one element")
		return nil
	}
	types := make([]*dcplus.Type, len(items))
	for i, item := range items {
		types[i] = c.Type(item.expr)
	}
	t := c.sized(source.At, tupleOf(types))
	if t == nil {
		return nil
	}
	c.At(source.Pos)
	return []value{{c.Aggregate(t, func(i int) dcplus.ExprID { return items[i].expr }), clock}}
}

func (c *context) repetition(source *syntax.Binary) []value {
	elements := c.expr(source.Left)
	length, known := c.size(source.Right)
	if !known {
		return nil
	}
	return c.each(elements, func(v value) (value, bool) {
		t := c.sized(source.At, dcplus.ArrayOf(c.Type(v.expr), length))
		if t == nil {
			return v, false
		}
		return value{c.At(source.Pos).Make(dcplus.OpRepeat, t, v.expr), v.clock}, true
	})
}

func (c *context) concatenate(at syntax.At, left, right value) (value, bool) {
	a, b := c.Type(left.expr), c.Type(right.expr)
	if !isArray(a) || !dcplus.Identical(a.Elem, b.Elem) {
		c.errorf(at, "`|` joins arrays with one type of element, not %s and %s", c.spell(a), c.spell(b))
		return value{}, false
	}
	clock, ok := c.commonClock(at, "|", left, right)
	ok = ok && c.sized(at, dcplus.ArrayOf(a.Elem, a.Len+b.Len)) != nil
	return value{c.At(at.Pos).Apply(dcplus.OpConcat, left.expr, right.expr), clock}, ok
}

func (c *context) indexable(at syntax.At, t *dcplus.Type) bool {
	if !isArray(t) && !isTuple(t) {
		c.errorf(at, "only an array can be indexed, and this has type %s", c.spell(t))
	}
	return isArray(t) || isTuple(t)
}

func (c *context) inBounds(source syntax.Expr, index int, t *dcplus.Type) bool {
	if index < 0 || index >= t.Parts() {
		c.errorf(source, "the index %d is outside %s, whose indices go from 0 to %d", index, c.spell(t), t.Parts()-1)
	}
	return 0 <= index && index < t.Parts()
}

// span elaborates a subscript of a value of type t that must be static.
func (c *context) span(at syntax.At, source syntax.Subscript, t *dcplus.Type) (span, bool) {
	first, ok := c.integer(source.First, "the index")
	ok = ok && c.indexable(at, t) && c.inBounds(source.First, first, t)
	if source.Last == nil {
		return span{first: first}, ok
	}
	last, known := c.integer(source.Last, "the index")
	if !ok || !known {
		return span{}, false
	}
	if !isArray(t) {
		c.errorf(at, "only an array can be sliced, and this has type %s", c.spell(t))
		return span{}, false
	}
	step := 1
	if source.Step != nil {
		if step, known = c.integer(source.Step, "the step of a slice"); !known {
			return span{}, false
		}
	} else if last < first {
		step = -1
	}
	if step == 0 || last != first && (last < first) != (step < 0) {
		c.errorf(source.Step, "a step of %d does not lead from %d to %d", step, first, last)
		return span{}, false
	}
	s := span{first, step, (last-first)/step + 1}
	return s, c.inBounds(source.Last, first+(s.count-1)*step, t)
}

// spans elaborates static subscripts, and gives the type of what they select.
func (c *context) spans(source *syntax.Index, t *dcplus.Type) ([]span, *dcplus.Type) {
	spans := make([]span, len(source.Subscripts))
	for i, subscript := range source.Subscripts {
		var ok bool
		if spans[i], ok = c.span(source.At, subscript, t); !ok {
			return nil, nil
		}
		t = t.Part(spans[i].first)
	}
	for _, s := range slices.Backward(spans) {
		if s.isSlice() {
			t = dcplus.ArrayOf(t, s.count)
		}
	}
	return spans, t
}

// index applies subscripts to successive dimensions of v.
func (c *context) index(v value, source *syntax.Index, subscripts []syntax.Subscript) (value, bool) {
	if len(subscripts) == 0 {
		return v, true
	}
	t := c.Type(v.expr)
	if subscripts[0].Last != nil || isTuple(t) {
		spans, selected := c.spans(&syntax.Index{At: source.At, Subscripts: subscripts}, t)
		if selected == nil || len(spans) > 1 && !c.unroll(source.At, selected.Leaves()) {
			return v, false
		}
		c.At(source.Pos)
		return value{c.selection(v.expr, spans), v.clock}, true
	}
	position, clock, ok := c.subscript(v, source.At, subscripts[0].First)
	if !ok {
		return v, false
	}
	c.At(source.Pos)
	return c.index(value{c.Index(v.expr, position), clock}, source, subscripts[1:])
}

// subscript elaborates an index into an array that may vary with time.
func (c *context) subscript(array value, at syntax.At, source syntax.Expr) (dcplus.ExprID, dcplus.ClockID, bool) {
	position, ok := c.single(source)
	t := c.Type(array.expr)
	if !ok || !c.indexable(at, t) || !integers.has(c.Type(position.expr)) && !c.hasType(source, position.expr, c.options.Int(), "an index") {
		return 0, 0, false
	}
	// For one element, an index out of range may stand in a branch that is never taken.
	if index, known := c.Evaluate(position.expr); known && !c.isElement && !c.inBounds(source, int(index.Int()), t) {
		return 0, 0, false
	}
	clock, ok := c.commonClock(at, "[…]", array, position)
	return c.Settle(position.expr), clock, ok
}

func (c *context) selection(whole dcplus.ExprID, spans []span) dcplus.ExprID {
	if len(spans) == 0 {
		return whole
	}
	s := spans[0]
	switch {
	case !s.isSlice():
		return c.selection(c.Part(whole, s.first), spans[1:])
	case len(spans) == 1:
		return c.Slice(whole, s.first, s.step, s.count)
	}
	rows := make([]dcplus.ExprID, s.count)
	for i := range rows {
		rows[i] = c.selection(c.Part(whole, s.first+i*s.step), spans[1:])
	}
	return c.Apply(dcplus.OpArray, rows...)
}

// field finds a field of a struct. It gives no type if there is none.
func (c *context) field(t *dcplus.Type, name *syntax.Name) (int, *dcplus.Type) {
	if t.Kind != dcplus.KindStruct {
		c.errorf(name, "only a struct has fields, and this has type %s", c.spell(t))
		return 0, nil
	}
	if index := slices.IndexFunc(t.Fields, func(field dcplus.Field) bool { return field.Name == name.Text }); index >= 0 {
		return index, t.Fields[index].Type
	}
	var names []string
	for _, field := range t.Fields {
		names = append(names, field.Name)
	}
	c.errorf(name, "%s has no field %s", c.spell(t), name.Text).Suggest(name.Text, names)
	return 0, nil
}

func (c *context) selectField(v value, source *syntax.Field) (value, bool) {
	index, t := c.field(c.Type(v.expr), source.Name)
	if t == nil {
		return v, false
	}
	c.At(source.Pos)
	return value{c.Part(v.expr, index), v.clock}, true
}

func (c *context) structure(source *syntax.Struct) []value {
	t := c.typeOf(source.Type)
	if t != nil && t.Kind != dcplus.KindStruct {
		c.errorf(source, "%s is not a struct type", source.Type.Text)
		t = nil
	}
	if t == nil {
		return nil
	}
	fields, given := make([]value, len(t.Fields)), make([]bool, len(t.Fields))
	whole := true
	if source.Base != nil {
		base, ok := c.single(source.Base)
		whole = ok && c.hasType(source.Base, base.expr, t, "the struct that is copied")
		for i := 0; whole && i < len(fields); i++ {
			fields[i] = value{c.Part(base.expr, i), base.clock}
		}
	}
	for _, field := range source.Fields {
		index, fieldType := c.field(t, field.Name)
		v, ok := c.single(field.Value)
		if !ok || fieldType == nil {
			whole = false
			continue
		}
		if given[index] {
			c.errorf(field.Name, "the field %s is given twice", field.Name.Text)
		}
		fields[index], given[index] = c.adapt(v, fieldType), true
		whole = c.hasType(field.Value, fields[index].expr, fieldType, "the field "+field.Name.Text) && whole
	}
	for i := 0; whole && i < len(fields); i++ {
		if fields[i].expr != 0 {
			continue
		}
		if whole = i < len(c.defaults[t]) && c.defaults[t][i] != 0; whole {
			fields[i] = c.constantHere(c.defaults[t][i])[0]
		} else {
			c.errorf(source, "the field %s of %s has no value", t.Fields[i].Name, c.spell(t))
		}
	}
	clock, ok := c.commonClock(source.At, "{…}", fields...)
	if !whole || !ok {
		return nil
	}
	c.At(source.Pos)
	return []value{{c.Aggregate(t, func(i int) dcplus.ExprID { return fields[i].expr }), clock}}
}

// update elaborates `a[i := v]` and `r{f := v}`.
func (c *context) update(source *syntax.Update) []value {
	replacement, replaces := c.single(source.Value)
	var whole value
	var ok bool
	var index int
	var position dcplus.ExprID
	var partType *dcplus.Type
	switch selected := source.Part.(type) {
	case *syntax.Field:
		if whole, ok = c.single(selected.Operand); ok {
			index, partType = c.field(c.Type(whole.expr), selected.Name)
		}
	case *syntax.Index:
		subscript := selected.Subscripts[0]
		if whole, ok = c.single(selected.Operand); !ok {
			return nil
		}
		t := c.Type(whole.expr)
		if name, isName := subscript.First.(*syntax.Name); isName && t.Fields != nil && !isTuple(t) {
			index, partType = c.field(t, name)
		} else if subscript.Last != nil {
			c.errorf(selected, "an update replaces one element, not a slice")
		} else if isTuple(t) {
			var spans []span
			if spans, partType = c.spans(selected, t); partType != nil {
				index = spans[0].first
			}
		} else if position, whole.clock, ok = c.subscript(whole, selected.At, subscript.First); ok {
			partType = t.Elem
		}
	}
	if !replaces || partType == nil || !c.hasType(source.Value, replacement.expr, partType, "the new value") {
		return nil
	}
	clock, ok := c.commonClock(source.At, ":=", whole, replacement)
	c.At(source.Pos)
	if position != 0 {
		return listOf(value{c.Apply(dcplus.OpUpdate, whole.expr, position, replacement.expr), clock}, ok)
	}
	return listOf(value{c.Aggregate(c.Type(whole.expr), func(i int) dcplus.ExprID {
		if i == index {
			return replacement.expr
		}
		return c.Part(whole.expr, i)
	}), clock}, ok)
}

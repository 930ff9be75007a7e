package elaborate

import (
	"slices"

	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// An indexVariable is the i of Kind 2's `a[i] = …`, which defines every element.
type indexVariable struct {
	name   *syntax.Name
	length int
}

// indexVariables lists the subscripts on the left of an equation that name no constant.
func (c *context) indexVariables(left []syntax.Expr) []indexVariable {
	var found []indexVariable
	var typeOf func(syntax.Expr) *dcplus.Type
	typeOf = func(item syntax.Expr) *dcplus.Type {
		switch item := item.(type) {
		case *syntax.Name:
			if e := c.find(valueSpace, item); e != nil && e.variable != nil {
				return e.variable.typ
			}
		case *syntax.Index:
			t := typeOf(item.Operand)
			for _, subscript := range item.Subscripts {
				if t == nil || !isArray(t) {
					return nil
				}
				if name, isName := subscript.First.(*syntax.Name); isName && subscript.Last == nil {
					isNew := !slices.ContainsFunc(found, func(v indexVariable) bool { return v.name.Text == name.Text })
					if e := c.find(valueSpace, name); isNew && (e == nil || e.variable != nil && !c.mayBeOpen) {
						found = append(found, indexVariable{name, t.Len})
					}
				}
				t = t.Elem
			}
			return t
		}
		return nil
	}
	for _, item := range left {
		if _, isIndexed := item.(*syntax.Index); isIndexed {
			typeOf(item)
		}
	}
	return found
}

// elementwise writes an equation out for each value of its index variables.
// Each copy leaves out the branches that its indices rule out, so that
// `a[i] = if i = 0 then x else a[i-1]` has neither a cycle nor a bad index.
func (c *context) elementwise(source *syntax.Equation, indices []indexVariable) {
	inner := c.nested()
	inner.isElement = true
	values := make([]*entity, len(indices))
	total := 1
	for i, index := range indices {
		values[i] = &entity{name: index.name}
		c.declare(inner.scope, valueSpace, values[i])
		total = min(total*index.length, dcplus.MaxElements)
	}
	literals := map[int]dcplus.ExprID{}
	whole := c.unroll(source.At, total)
	for element := 0; whole && element < total; element++ {
		rest := element
		for i, index := range slices.Backward(indices) {
			at := rest % index.length
			if rest /= index.length; literals[at] == 0 {
				literals[at] = c.pool.At(index.name.Pos).Int(c.options.Int(), int64(at))
			}
			values[i].constant = literals[at]
		}
		whole = inner.plainEquation(source)
	}
	if !whole {
		targets, _ := inner.targetList(source.Left)
		c.abandon(target{items: targets})
	}
}

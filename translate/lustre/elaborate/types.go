package elaborate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// A subrange is an int with bounds, which only declarations look at: its type
// is a copy of int, identical to it but for its address.
type subrange struct {
	low, high       int64
	hasLow, hasHigh bool
}

// basicType gives a predefined type, or nil.
func (p *program) basicType(name string) *dcplus.Type {
	switch name {
	case "bool":
		return dcplus.Bool
	case "int":
		return p.options.Int()
	case "real":
		return p.options.Real()
	case "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64":
		bits, _ := strconv.Atoi(strings.TrimLeft(name, "uint"))
		return dcplus.MachineInt(bits, name[0] == 'u')
	}
	return nil
}

// definedType elaborates the right side of a type declaration.
func (c *context) definedType(name string, definition syntax.Type) *dcplus.Type {
	switch definition := definition.(type) {
	case nil:
		return &dcplus.Type{Kind: dcplus.KindHost, Name: name}
	case *syntax.EnumType:
		t := &dcplus.Type{Kind: dcplus.KindEnum, Name: name}
		for _, label := range definition.Values {
			t.Labels = append(t.Labels, label.Text)
		}
		return t
	case *syntax.StructType:
		return c.structType(name, definition)
	}
	return c.typeOf(definition)
}

func (c *context) structType(name string, definition *syntax.StructType) *dcplus.Type {
	t := &dcplus.Type{Kind: dcplus.KindStruct, Name: name}
	defaults := make([]dcplus.ExprID, len(definition.Fields))
	fields := &scope{}
	for i, field := range definition.Fields {
		c.declare(fields, valueSpace, &entity{name: field.Name})
		t.Fields = append(t.Fields, dcplus.Field{Name: field.Name.Text, Type: c.typeOf(field.Type)})
		if field.Value != nil {
			defaults[i] = c.constantValue(field)
		}
	}
	c.defaults[t] = defaults
	return c.sized(definition.At, t)
}

// typeOf elaborates a type. As a static argument, one may have been read as an expression.
func (c *context) typeOf(source syntax.Type) *dcplus.Type {
	switch source := source.(type) {
	case *syntax.Name:
		if basic := c.basicType(source.Text); basic != nil && c.find(typeSpace, source) == nil {
			return basic
		}
		return c.lookup(typeSpace, source).typ
	case *syntax.ArrayType:
		return c.arrayType(source.At, c.typeOf(source.Element), source.Size)
	case *syntax.Binary:
		if source.Operator == "^" {
			return c.arrayType(source.At, c.typeOf(source.Left), source.Right)
		}
	case *syntax.SubrangeType:
		return c.subrangeType(source)
	case *syntax.TupleType:
		items := make([]*dcplus.Type, len(source.Items))
		for i, item := range source.Items {
			if items[i] = c.typeOf(item); items[i] == nil {
				return nil
			}
		}
		return c.sized(source.At, tupleOf(items))
	}
	c.errorf(source, "a type is expected here")
	return nil
}

// tupleOf is the type [t1, t2, …]: an array if it can be, else a struct with no name.
func tupleOf(items []*dcplus.Type) *dcplus.Type {
	if !slices.ContainsFunc(items, func(item *dcplus.Type) bool { return !dcplus.Identical(item, items[0]) }) {
		return dcplus.ArrayOf(items[0], len(items))
	}
	t := &dcplus.Type{Kind: dcplus.KindStruct}
	for i, item := range items {
		t.Fields = append(t.Fields, dcplus.Field{Name: "_" + strconv.Itoa(i), Type: item})
	}
	return t
}

func isTuple(t *dcplus.Type) bool { return t.Kind == dcplus.KindStruct && t.Name == "" }

func isArray(t *dcplus.Type) bool { return t.Kind == dcplus.KindArray }

func (c *context) arrayType(at syntax.At, element *dcplus.Type, size syntax.Expr) *dcplus.Type {
	length, known := c.size(size)
	if !known || element == nil {
		return nil
	}
	return c.sized(at, dcplus.ArrayOf(element, length))
}

func (c *context) size(source syntax.Expr) (int, bool) {
	length, known := c.integer(source, "the size of an array")
	if known && length < 1 {
		c.errorf(source, "an array needs at least one element, not %d", length)
		return 0, false
	}
	return length, known
}

// sized gives t if it is whole, and neither empty nor too large.
func (p *program) sized(at syntax.At, t *dcplus.Type) *dcplus.Type {
	switch {
	case slices.ContainsFunc(t.Fields, func(field dcplus.Field) bool { return field.Type == nil }):
	case t.Leaves() == 0:
		p.errorf(at, "a struct needs at least one field")
	case t.Leaves() > dcplus.MaxElements:
		p.errorf(at, "a value of type %s has more than the limit of %d elements", p.spell(t), dcplus.MaxElements)
	case t.Depth() > dcplus.MaxTypeDepth:
		p.errorf(at, "the type nests deeper than the limit of %d levels", dcplus.MaxTypeDepth)
	default:
		return t
	}
	return nil
}

func (c *context) subrangeType(source *syntax.SubrangeType) *dcplus.Type {
	least, greatest := c.options.Int().Bounds()
	failed := false
	bound := func(source syntax.Expr, open int64) (int64, bool) {
		if source == nil {
			return open, false
		}
		value, known := c.integer(source, "the bound of a subrange")
		failed = failed || !known
		return int64(value), true
	}
	var bounds subrange
	bounds.low, bounds.hasLow = bound(source.Low, least)
	bounds.high, bounds.hasHigh = bound(source.High, greatest)
	if failed {
		return nil
	}
	if bounds.low > bounds.high {
		c.errorf(source, "the subrange from %d to %d is empty", bounds.low, bounds.high)
		return nil
	}
	t := new(*c.options.Int())
	c.subranges[t] = bounds
	return t
}

// unbounded is the type of an expression without the subranges that its operands happen to lend it. A named struct keeps its own.
func (p *program) unbounded(t *dcplus.Type) *dcplus.Type {
	switch {
	case !p.hasRange(t):
	case isArray(t):
		return dcplus.ArrayOf(p.unbounded(t.Elem), t.Len)
	case isTuple(t):
		items := make([]*dcplus.Type, len(t.Fields))
		for i, field := range t.Fields {
			items[i] = p.unbounded(field.Type)
		}
		return tupleOf(items)
	case t.Kind == dcplus.KindInt:
		return p.options.Int()
	}
	return t
}

// spell writes a type as Lustre does.
func (p *program) spell(t *dcplus.Type) string {
	bounds, isSubrange := p.subranges[t]
	bound := func(value int64, given bool) string {
		if !given {
			return "*"
		}
		return strconv.FormatInt(value, 10)
	}
	switch {
	case isSubrange:
		return fmt.Sprintf("subrange [%s, %s] of int", bound(bounds.low, bounds.hasLow), bound(bounds.high, bounds.hasHigh))
	case t.Machine:
		return strings.TrimPrefix(t.String(), "s")
	case t.Kind == dcplus.KindInt:
		return "int"
	case t.Kind == dcplus.KindReal:
		return "real"
	case isArray(t):
		return fmt.Sprintf("%s^%d", p.spell(t.Elem), t.Len)
	case isTuple(t):
		return "[" + joined(t.Fields, func(field dcplus.Field) string { return p.spell(field.Type) }) + "]"
	}
	return t.String()
}

func joined[T any](items []T, spell func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = spell(item)
	}
	return strings.Join(names, ", ")
}

// hasType reports whether an expression has the wanted type, and complains if not.
func (c *context) hasType(at syntax.Expr, expr dcplus.ExprID, want *dcplus.Type, what string) bool {
	got := c.Type(expr)
	if want == nil || dcplus.Identical(got, want) {
		return want != nil
	}
	problem := c.errorf(at, "%s must have type %s, not %s", what, c.spell(want), c.spell(got))
	problem.Hint = c.conversionHint(expr, want)
	return false
}

// conversionHint tells how to make a number of another type from expr, if it is one.
func (c *context) conversionHint(expr dcplus.ExprID, want *dcplus.Type) string {
	got := c.Type(expr)
	value, isLiteral := c.Node.Literal(expr)
	switch {
	case !isNumber(got) || !isNumber(want) || dcplus.Identical(got, want):
		return ""
	case isLiteral && want.Kind == dcplus.KindReal && got.Kind == dcplus.KindInt:
		return fmt.Sprintf("write %d.0 for a real", value.Int())
	case want.Kind == dcplus.KindInt && !want.Machine:
		return "numbers are not converted unless you ask: write int(…)"
	}
	return fmt.Sprintf("numbers are not converted unless you ask: write %s(…)", c.spell(want))
}

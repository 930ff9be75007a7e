package dcplus

import (
	"fmt"
	"math"
	"slices"
)

// A Kind is a family of types.
type Kind uint8

// The kinds of type.
const (
	KindBool Kind = iota
	KindInt
	KindReal
	KindEnum
	KindString // up to Len bytes, the closing NUL among them
	KindArray
	KindStruct
	KindHost // defined in the user's C: values are only copied and passed
)

// MaxElements is the most scalars that one value may hold.
const MaxElements = 1 << 24

// MaxTypeDepth is how deep arrays and structs may nest.
const MaxTypeDepth = 1000

// A Type is never changed once made. Compare types with Identical.
type Type struct {
	Kind     Kind
	Bits     int      // of an integer (8, 16, 32, 64) or a real (32, 64)
	Unsigned bool     // only a machine integer can be
	Machine  bool     // an integer that wraps around; any other is a mathematical one that can overflow
	Name     string   // of an enum, a struct (which may have none) or a host type
	Labels   []string // of an enum; a value is an index
	Len      int      // of an array (at least 1) or a string
	Elem     *Type
	Fields   []Field
}

// A Field is a member of a struct.
type Field struct {
	Name string
	Type *Type
}

// The predefined types.
var (
	Bool    = &Type{Kind: KindBool}
	Int16   = &Type{Kind: KindInt, Bits: 16}
	Int32   = &Type{Kind: KindInt, Bits: 32}
	Int64   = &Type{Kind: KindInt, Bits: 64}
	Float32 = &Type{Kind: KindReal, Bits: 32}
	Float64 = &Type{Kind: KindReal, Bits: 64}
	String  = &Type{Kind: KindString, Len: 81} // the capacity that Esterel v5 gives strings
)

// MachineInt is an integer type that wraps around.
func MachineInt(bits int, unsigned bool) *Type {
	return &Type{Kind: KindInt, Bits: bits, Unsigned: unsigned, Machine: true}
}

// ArrayOf is the type of length elements.
func ArrayOf(elem *Type, length int) *Type { return &Type{Kind: KindArray, Elem: elem, Len: length} }

// Identical reports whether two types have the same names and structure.
func Identical(a, b *Type) bool {
	if a == b {
		return true
	}
	if a == nil || b == nil {
		return false
	}
	return a.Kind == b.Kind && a.Bits == b.Bits && a.Unsigned == b.Unsigned && a.Machine == b.Machine &&
		a.Name == b.Name && a.Len == b.Len && slices.Equal(a.Labels, b.Labels) && Identical(a.Elem, b.Elem) &&
		slices.EqualFunc(a.Fields, b.Fields, func(x, y Field) bool { return x.Name == y.Name && Identical(x.Type, y.Type) })
}

// Scalar reports whether a value of t fits in a Word.
func (t *Type) Scalar() bool { return t.Kind <= KindEnum }

// Aggregate reports whether t is an array or a struct.
func (t *Type) Aggregate() bool { return t.Kind == KindArray || t.Kind == KindStruct }

// Discrete reports whether a clock can split on a value of t.
func (t *Type) Discrete() bool { return t.Scalar() && t.Kind != KindReal }

// Cardinal is the number of values of a Boolean or an enum, and 0 for any other type.
func (t *Type) Cardinal() int {
	if t.Kind == KindBool {
		return 2
	}
	return len(t.Labels)
}

// Parts is the number of elements or fields of an aggregate, and 0 for any other type.
func (t *Type) Parts() int {
	if t.Kind == KindArray {
		return t.Len
	}
	return len(t.Fields)
}

// Part is the type of one of those.
func (t *Type) Part(index int) *Type {
	if t.Kind == KindArray {
		return t.Elem
	}
	return t.Fields[index].Type
}

// Leaves counts the parts of a value that are no aggregates. It stops counting above MaxElements.
func (t *Type) Leaves() int {
	count := 0
	switch t.Kind {
	case KindArray:
		count = min(t.Len, MaxElements+1) * t.Elem.Leaves()
	case KindStruct:
		for _, field := range t.Fields {
			if count += field.Type.Leaves(); count > MaxElements {
				break
			}
		}
	default:
		count = 1
	}
	return min(count, MaxElements+1)
}

// Depth is how deep arrays and structs nest in t.
func (t *Type) Depth() int {
	depth := 0
	if t.Elem != nil {
		depth = t.Elem.Depth() + 1
	}
	for _, field := range t.Fields {
		depth = max(depth, field.Type.Depth()+1)
	}
	return depth
}

// Holds reports whether t is of the given kind or has a part that is.
func (t *Type) Holds(kind Kind) bool {
	return t.Kind == kind || t.Elem != nil && t.Elem.Holds(kind) ||
		slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.Holds(kind) })
}

// Bounds gives the least and greatest values of a discrete type. The greatest
// uint64 is cut down to what an int64 holds.
func (t *Type) Bounds() (least, greatest int64) {
	switch {
	case t.Kind != KindInt:
		return 0, int64(t.Cardinal()) - 1
	case t.Unsigned:
		return 0, math.MaxInt64 >> max(63-t.Bits, 0)
	default:
		return math.MinInt64 >> (64 - t.Bits), math.MaxInt64 >> (64 - t.Bits)
	}
}

// String spells t for messages.
func (t *Type) String() string {
	switch {
	case t.Name != "":
		return t.Name
	case t.Kind == KindBool:
		return "bool"
	case t.Unsigned:
		return fmt.Sprintf("uint%d", t.Bits)
	case t.Machine:
		return fmt.Sprintf("sint%d", t.Bits)
	case t.Kind == KindInt:
		return fmt.Sprintf("int%d", t.Bits)
	case t.Kind == KindReal:
		return fmt.Sprintf("float%d", t.Bits)
	case t.Kind == KindString:
		return "string"
	case t.Kind == KindArray:
		return fmt.Sprintf("%s^%d", t.Elem, t.Len)
	}
	text := "{"
	for i, field := range t.Fields {
		if i > 0 {
			text += ", "
		}
		text += field.Name + " " + field.Type.String()
	}
	return text + "}"
}

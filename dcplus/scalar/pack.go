package scalar

import (
	"strconv"

	"dcc/dcplus"
)

// MaxLeaves is the size of the largest aggregate that is split. A larger one is a leaf.
const MaxLeaves = 256

// A Packer goes between a value and its leaves.
type Packer struct {
	*dcplus.Builder
	Options dcplus.Options
}

func splits(t *dcplus.Type) bool { return t.Aggregate() && t.Leaves() <= MaxLeaves }

// widens reports whether the plain integers stand for the values of t.
func (p Packer) widens(t *dcplus.Type) bool {
	return t.Kind == dcplus.KindEnum || t.Kind == dcplus.KindInt && t.Bits < p.Options.Int().Bits
}

// members lists the elements or the fields of an aggregate, named as in a trace.
func members(t *dcplus.Type) []dcplus.Field {
	var all []dcplus.Field
	for i := range t.Len {
		all = append(all, dcplus.Field{Name: "[" + strconv.Itoa(i) + "]", Type: t.Elem})
	}
	for _, field := range t.Fields {
		all = append(all, dcplus.Field{Name: "." + field.Name, Type: field.Type})
	}
	return all
}

// Leaves gives the names and types of the flows that stand for one.
func (p Packer) Leaves(name string, t *dcplus.Type) []dcplus.Field {
	if p.widens(t) {
		t = p.Options.Int()
	}
	if !splits(t) {
		return []dcplus.Field{{Name: name, Type: t}}
	}
	var leaves []dcplus.Field
	for _, member := range members(t) {
		leaves = append(leaves, p.Leaves(name+member.Name, member.Type)...)
	}
	return leaves
}

// Pack makes a value of t from its leaves.
func (p Packer) Pack(t *dcplus.Type, leaves []dcplus.ExprID) dcplus.ExprID {
	if word, known := p.Node.Literal(leaves[0]); known && t.Kind == dcplus.KindInt {
		return p.Literal(t, word)
	}
	if p.widens(t) {
		return p.Make(dcplus.OpConvert, t, leaves[0])
	}
	if !splits(t) {
		return leaves[0]
	}
	var parts []dcplus.ExprID
	for _, member := range members(t) {
		parts, leaves = append(parts, p.Pack(member.Type, leaves)), leaves[member.Type.Leaves():]
	}
	if t.Kind == dcplus.KindArray {
		return p.Apply(dcplus.OpArray, parts...)
	}
	return p.Make(dcplus.OpStruct, t, parts...)
}

// Unpack gives the leaves of a value.
func (p Packer) Unpack(whole dcplus.ExprID) []dcplus.ExprID {
	t := p.Type(whole)
	if p.widens(t) {
		whole = p.Make(dcplus.OpConvert, p.Options.Int(), whole)
	}
	if !splits(t) {
		return []dcplus.ExprID{whole}
	}
	var leaves []dcplus.ExprID
	for i := range t.Len {
		leaves = append(leaves, p.Unpack(p.Apply(dcplus.OpIndex, whole, p.Int(p.Options.Int(), int64(i))))...)
	}
	for i := range t.Fields {
		leaves = append(leaves, p.Unpack(p.Field(whole, i))...)
	}
	return leaves
}

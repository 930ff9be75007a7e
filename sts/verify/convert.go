package verify

import (
	"slices"

	"dcc/dcplus"
)

// convert gives a value in a type that differs from its own in widths and names at most, or else none.
// It also gives none where an integer could wrap around: a proof would then be about another number.
func convert(b *dcplus.Builder, value dcplus.ExprID, to *dcplus.Type, options dcplus.Options) dcplus.ExprID {
	from := b.Type(value)
	switch {
	case dcplus.Identical(from, to):
		return value
	case from.Kind != to.Kind || from.Len != to.Len || len(from.Fields) != len(to.Fields) || !slices.Equal(from.Labels, to.Labels) || mayWrap(from, to, options):
		return 0
	case to.Scalar():
		return b.Make(dcplus.OpConvert, to, value)
	}
	var parts []dcplus.ExprID
	for i, field := range to.Fields {
		parts = append(parts, convert(b, b.Field(value, i), field.Type, options))
	}
	for i := 0; to.Kind == dcplus.KindArray && i < to.Len; i++ {
		parts = append(parts, convert(b, b.Apply(dcplus.OpIndex, value, b.Int(dcplus.Int32, int64(i))), to.Elem, options))
	}
	switch {
	case len(parts) == 0 || slices.Contains(parts, 0):
		return 0
	case to.Kind == dcplus.KindArray:
		return b.Apply(dcplus.OpArray, parts...)
	}
	return b.Make(dcplus.OpStruct, to, parts...)
}

// mayWrap reports whether an integer type that wraps around lacks some value of another.
func mayWrap(from, to *dcplus.Type, options dcplus.Options) bool {
	switch {
	case to.Kind != dcplus.KindInt || !to.Machine && !options.Wrap:
		return false
	case from.Unsigned == to.Unsigned:
		return from.Bits > to.Bits
	}
	return to.Unsigned || from.Bits >= to.Bits
}

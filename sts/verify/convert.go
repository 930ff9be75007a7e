package verify

import (
	"slices"

	"dcc/dcplus"
)

// convert gives a value in a type that differs from its own in widths, names and the order of fields at most, or else none.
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
	for i, source := range partners(to.Fields, from.Fields, func(field dcplus.Field) string { return field.Name }) {
		parts = append(parts, convert(b, b.Field(value, source), to.Fields[i].Type, options))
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

// partners gives for each of ours the index of one of theirs, who are as many: by name if both have the same names, and else by position.
func partners[T any](ours, theirs []T, name func(T) string) []int {
	places := map[string]int{}
	for i, their := range theirs {
		places[name(their)] = i
	}
	byName, byPosition := make([]int, len(ours)), make([]int, len(ours))
	alike := true
	for i, our := range ours {
		place, found := places[name(our)]
		delete(places, name(our))
		byName[i], byPosition[i], alike = place, i, alike && found
	}
	if alike {
		return byName
	}
	return byPosition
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

package distribute

import "dcc/dcplus"

// HeaderBytes is the size of a message with no value.
const HeaderBytes = 4

// Bytes is the size of a value in a message, with its shadow.
func (v *Value) Bytes() int {
	size, _ := layout(v.Type)
	if v.Taint == 0 {
		return size
	}
	shadow, _ := layout(v.Type.Shadow())
	return size + shadow
}

// Bytes is the size of a message when all its values are present.
func (m *Message) Bytes() int {
	size := HeaderBytes
	for _, load := range m.Loads {
		size += load.Bytes()
	}
	return size
}

// Capacity is the most bytes that can be under way: the messages of one instant, and the one that ends the run.
func (r *Route) Capacity() int {
	size := HeaderBytes
	for _, m := range r.Messages {
		size += m.Bytes()
	}
	return size
}

// layout gives the size of a type in C, where each scalar is aligned on its own size.
func layout(t *dcplus.Type) (size, alignment int) {
	switch t.Kind {
	case dcplus.KindBool:
		return 1, 1
	case dcplus.KindString:
		return t.Len, 1
	case dcplus.KindInt, dcplus.KindReal:
		return t.Bits / 8, t.Bits / 8
	case dcplus.KindArray:
		size, alignment = layout(t.Elem)
		return t.Len * size, alignment
	case dcplus.KindStruct:
		for _, field := range t.Fields {
			fieldSize, aligned := layout(field.Type)
			size, alignment = (size+aligned-1)/aligned*aligned+fieldSize, max(alignment, aligned)
		}
		return (size + alignment - 1) / alignment * alignment, alignment
	}
	return 4, 4
}

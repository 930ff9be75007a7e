package distribute

import "dcc/cgen"

// HeaderBytes is the size of a message with no value.
const HeaderBytes = 4

// Bytes is the size of a value in a message, with its shadow.
func (v *Value) Bytes() int {
	size := cgen.SizeOf(v.Type).Bytes
	if v.Taint == 0 {
		return size
	}
	return size + cgen.SizeOf(v.Type.Shadow()).Bytes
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

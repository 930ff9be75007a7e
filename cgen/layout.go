package cgen

import (
	"fmt"

	"dcc/dcplus"
)

// A Size is the room that a C type takes where each scalar is aligned to its
// own size, as on the usual 32- and 64-bit ABIs. The state holds no pointer and
// no long, so these agree. One that aligns less, as i386 does, needs no more.
type Size struct {
	Bytes int
	Host  bool // it also holds values of the user's C types, which Bytes leaves out

	alignment int
}

func (s Size) String() string {
	text := fmt.Sprint(s.Bytes, pick(s.Bytes == 1, " byte", " bytes"))
	return text + pick(s.Host, " and the values of your C types", "")
}

// StateSize is the size of the state, work area included.
func (d *Design) StateSize() Size { return d.stateSize }

// A slot is a declaration in a struct that dcc lays out.
type slot struct {
	declaration string
	size        Size
}

func declarations(slots []slot) []string {
	texts := make([]string, len(slots))
	for i, s := range slots {
		texts[i] = s.declaration
	}
	return texts
}

// recordSize is the size of the struct that code.record writes.
func recordSize(slots []slot) Size {
	if len(slots) == 0 {
		return SizeOf(dcplus.Bool) // the filler
	}
	whole := Size{alignment: 1}
	for _, s := range slots {
		whole.alignment, whole.Host = max(whole.alignment, s.size.alignment), whole.Host || s.size.Host
		whole.Bytes = roundUp(whole.Bytes, s.size.alignment) + s.size.Bytes
	}
	whole.Bytes = roundUp(whole.Bytes, whole.alignment)
	return whole
}

func roundUp(bytes, alignment int) int { return (bytes + alignment - 1) / alignment * alignment }

func (s Size) times(count int) Size {
	s.Bytes *= count
	return s
}

// SizeOf is the size of a type.
func SizeOf(t *dcplus.Type) Size {
	switch t.Kind {
	case dcplus.KindHost:
		return Size{Host: true, alignment: 1}
	case dcplus.KindBool:
		return Size{Bytes: 1, alignment: 1}
	case dcplus.KindEnum:
		return SizeOf(dcplus.Int32)
	case dcplus.KindString:
		return Size{Bytes: t.Len, alignment: 1}
	case dcplus.KindArray:
		return SizeOf(t.Elem).times(t.Len)
	case dcplus.KindStruct:
		fields := make([]slot, len(t.Fields))
		for i, field := range t.Fields {
			fields[i].size = SizeOf(field.Type)
		}
		return recordSize(fields)
	}
	return Size{Bytes: t.Bits / 8, alignment: t.Bits / 8}
}

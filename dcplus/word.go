package dcplus

import "math"

// A Word is the value of a scalar: 0 or 1 for a Boolean, the index of an enum's
// label, an integer extended to 64 bits, or the bits of a float64. A float32
// is held as the float64 of the same value. The zero Word is false, the first
// label, 0 and 0.0.
type Word uint64

// BoolWord is the Word of a Boolean.
func BoolWord(value bool) Word {
	if value {
		return 1
	}
	return 0
}

// IntWord is the Word of an integer of type t, wrapped around into its range.
func IntWord(t *Type, value int64) Word {
	spare := 64 - t.Bits
	switch {
	case t.Kind != KindInt:
		return Word(value)
	case t.Unsigned:
		return Word(value) << spare >> spare
	default:
		return Word(value << spare >> spare)
	}
}

// RealWord is the Word of a real, rounded to the precision of t.
func RealWord(t *Type, value float64) Word {
	if t.Bits == 32 {
		value = float64(float32(value))
	}
	return Word(math.Float64bits(value))
}

// Int reads w as a signed integer.
func (w Word) Int() int64 { return int64(w) }

// Real reads w as a real.
func (w Word) Real() float64 { return math.Float64frombits(uint64(w)) }

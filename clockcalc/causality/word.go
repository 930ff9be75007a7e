package causality

import (
	"dcc/dcplus"
	"dcc/internal/bdd"
)

// A word is a value as decision diagrams, from its lowest bit. The missing bits are false.
type word []bdd.Ref

func (w word) bit(i int) bdd.Ref {
	if i < len(w) {
		return w[i]
	}
	return bdd.False
}

func literal(value dcplus.Word) word {
	var bits word
	for ; value != 0 && len(bits) < maxWidth; value >>= 1 {
		bits = append(bits, bdd.Ref(value&1))
	}
	return bits
}

func (m *model) choose(condition bdd.Ref, yes, no word) word {
	bits := make(word, max(len(yes), len(no)))
	for i := range bits {
		bits[i] = m.If(condition, yes.bit(i), no.bit(i))
	}
	return bits
}

// operate applies an operator that the analysis follows.
func (m *model) operate(op dcplus.Op, a, b word) word {
	switch op {
	case dcplus.OpEq, dcplus.OpNe:
		return word{m.Xor(m.equal(a, b), m.constant(op == dcplus.OpNe))}
	case dcplus.OpAdd, dcplus.OpSub:
		return m.sum(a, b, m.constant(op == dcplus.OpSub))
	}
	swapped, negated := asLess(op)
	if swapped {
		a, b = b, a
	}
	return word{m.Xor(m.less(a, b), m.constant(negated))}
}

// sum adds b to a, or subtracts it.
func (m *model) sum(a, b word, subtract bdd.Ref) word {
	bits, carry := make(word, maxWidth), subtract
	for i := range bits {
		differ := m.Xor(a.bit(i), m.Xor(b.bit(i), subtract))
		bits[i], carry = m.Xor(differ, carry), m.If(differ, carry, a.bit(i))
	}
	return bits
}

func (m *model) equal(a, b word) bdd.Ref {
	equal := bdd.True
	for i := range max(len(a), len(b)) {
		equal = m.And(equal, m.Xor(a.bit(i), b.bit(i)).Not())
	}
	return equal
}

func (m *model) less(a, b word) bdd.Ref {
	less := bdd.False
	for i := range max(len(a), len(b)) {
		if i == maxWidth-1 { // the sign counts the other way
			a, b = b, a
		}
		less = m.If(m.Xor(a.bit(i), b.bit(i)), b.bit(i), less)
	}
	return less
}

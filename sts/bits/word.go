package bits

import (
	"math/big"
	"slices"

	"dcc/sts/term"
)

// A word is an integer in two's complement, lowest bit first, with bounds on its value.
type word struct {
	bits            []term.Term
	least, greatest *big.Int
}

func power(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

// widthOf counts the bits that some values need, with a sign.
func widthOf(values ...*big.Int) int {
	width := 0
	for _, value := range values {
		if value.Sign() < 0 {
			value = new(big.Int).Not(value)
		}
		width = max(width, value.BitLen())
	}
	return width + 1
}

// sized makes a word for any value among or between some. Its bits are yet to be set.
func sized(values ...*big.Int) word {
	return word{make([]term.Term, widthOf(values...)), slices.MinFunc(values, (*big.Int).Cmp), slices.MaxFunc(values, (*big.Int).Cmp)}
}

// filled sets the bits of w to those of a value that is known to be within its bounds.
func (w word) filled(from word) word {
	if w.bits = from.extended(len(w.bits)); w.least.Sign() >= 0 {
		w.bits[len(w.bits)-1] = term.False
	}
	return w
}

func constant(value *big.Int) word {
	w := sized(value)
	for i := range w.bits {
		w.bits[i] = term.Truth(value.Bit(i) == 1)
	}
	return w
}

func (w word) sign() term.Term { return w.bits[len(w.bits)-1] }

func (w word) bit(i int) term.Term { return w.bits[min(i, len(w.bits)-1)] }

func (w word) extended(width int) []term.Term {
	bits := make([]term.Term, width)
	for i := range bits {
		bits[i] = w.bit(i)
	}
	return bits
}

func (b *Blaster) equal(x, y word) term.Term {
	same := make([]term.Term, max(len(x.bits), len(y.bits)))
	for i := range same {
		same[i] = b.Eq(x.bit(i), y.bit(i))
	}
	return b.All(same...)
}

func (b *Blaster) choose(condition term.Term, x, y word) word {
	w := sized(x.least, x.greatest, y.least, y.greatest)
	for i := range w.bits {
		w.bits[i] = b.Ite(condition, x.bit(i), y.bit(i))
	}
	return w
}

// add gives the low bits of a sum.
func (b *Blaster) add(x, y word, carry term.Term, width int) word {
	bits := make([]term.Term, width)
	for i := range bits {
		same := b.Eq(x.bit(i), y.bit(i))
		bits[i], carry = b.Eq(same, carry), b.Ite(same, x.bit(i), carry)
	}
	return word{bits: bits}
}

// sum adds two words and a constant carry.
func (b *Blaster) sum(x, y word, carry term.Term) word {
	total := func(x, y *big.Int) *big.Int { return new(big.Int).Add(new(big.Int).Add(x, y), b.Value(carry).Num()) }
	w := sized(total(x.least, y.least), total(x.greatest, y.greatest))
	return w.filled(b.add(x, y, carry, len(w.bits)))
}

func (b *Blaster) difference(x, y word) word {
	inverse := word{make([]term.Term, len(y.bits)), new(big.Int).Not(y.greatest), new(big.Int).Not(y.least)}
	for i, bit := range y.bits {
		inverse.bits[i] = b.Not(bit)
	}
	return b.sum(x, inverse, term.True)
}

func (b *Blaster) negated(x word) word { return b.difference(constant(new(big.Int)), x) }

func (b *Blaster) product(x, y word) word {
	if x.greatest.Sign() < 0 {
		return b.negated(b.product(b.negated(x), y))
	}
	times := func(x, y *big.Int) *big.Int { return new(big.Int).Mul(x, y) }
	w := sized(times(x.least, y.least), times(x.least, y.greatest), times(x.greatest, y.least), times(x.greatest, y.greatest))
	total := constant(new(big.Int))
	for shift := range w.bits {
		if x.bit(shift) == term.False {
			continue
		}
		row := slices.Repeat([]term.Term{term.False}, len(w.bits))
		for i := shift; i < len(row); i++ {
			row[i] = b.And(x.bit(shift), y.bit(i-shift))
		}
		total = b.add(total, word{bits: row}, term.False, len(row))
	}
	return w.filled(total)
}

func (b *Blaster) magnitude(x word) word {
	w := b.choose(x.sign(), b.negated(x), x)
	return sized(new(big.Int), w.greatest).filled(w)
}

// divide is Euclidean. What it gives for a zero divisor is within bounds, and must not be used.
func (b *Blaster) divide(x, y word) (quotient, remainder word) {
	zero := new(big.Int)
	if shift := y.least.BitLen() - 1; y.least.Sign() > 0 && y.greatest.Cmp(power(shift)) == 0 {
		quotient = sized(new(big.Int).Rsh(x.least, uint(shift)), new(big.Int).Rsh(x.greatest, uint(shift)))
		remainder = sized(zero, new(big.Int).Sub(y.least, big.NewInt(1)))
		return quotient.filled(word{bits: x.bits[min(shift, len(x.bits)-1):]}), remainder.filled(x)
	}
	// With ^x for a negative x, floor(x/d) = ^(^x/d), and the remainder is d-1 less that of ^x.
	divisor, rest := b.magnitude(y), constant(zero)
	bits := slices.Repeat([]term.Term{x.sign()}, len(x.bits))
	for i := len(x.bits) - 2; i >= 0; i-- {
		doubled := sized(zero, new(big.Int).SetBit(new(big.Int).Lsh(rest.greatest, 1), 0, 1))
		doubled = doubled.filled(word{bits: append([]term.Term{b.Not(b.Eq(x.bits[i], x.sign()))}, rest.bits...)})
		less := b.difference(doubled, divisor)
		bits[i] = b.Eq(less.sign(), x.sign())
		rest = sized(zero, divisor.greatest).filled(b.choose(less.sign(), doubled, less))
	}
	floor := word{bits, new(big.Int).Neg(power(len(bits) - 1)), new(big.Int).Sub(power(len(bits)-1), big.NewInt(1))}
	mirrored := b.difference(b.difference(divisor, constant(big.NewInt(1))), rest)
	return b.choose(y.sign(), b.negated(floor), floor), sized(zero, divisor.greatest).filled(b.choose(x.sign(), mirrored, rest))
}

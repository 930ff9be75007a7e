package tokenflow

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"
)

// A variable is a rune, so that a monomial can be a string, and the key of a map.
type variable = rune

// firstVariable lies above the surrogates, which are no runes.
const firstVariable variable = 0x10000

// A monomial is its variables in rising order, each as often as its power.
type monomial = string

// A polynomial has no zero coefficient, and is never changed once made.
type polynomial map[monomial]*big.Rat

func constant(value int64) polynomial { return polynomial{}.plus(polynomial{"": big.NewRat(value, 1)}) }

func only(v variable) polynomial { return polynomial{string(v): big.NewRat(1, 1)} }

func (p polynomial) add(m monomial, coefficient *big.Rat) {
	sum := new(big.Rat).Set(coefficient)
	if p[m] != nil {
		sum.Add(sum, p[m])
	}
	if p[m] = sum; sum.Sign() == 0 {
		delete(p, m)
	}
}

func (p polynomial) plus(other polynomial) polynomial {
	sum := maps.Clone(p)
	for m, coefficient := range other {
		sum.add(m, coefficient)
	}
	return sum
}

func (p polynomial) scaled(by *big.Rat) polynomial { return p.times(polynomial{"": by}) }

func (p polynomial) minus(other polynomial) polynomial {
	return p.plus(other.scaled(big.NewRat(-1, 1)))
}

func (p polynomial) times(other polynomial) polynomial { return p.multiply(other, false) }

// and multiplies polynomials whose variables are 0 or 1, and so are their own squares.
func (p polynomial) and(other polynomial) polynomial { return p.multiply(other, true) }

// maxProducts bounds the work of one multiplication.
const maxProducts = 1 << 16

// tooLarge is the panic of a multiplication past its limit, which Analyse recovers.
type tooLarge struct{}

func (p polynomial) multiply(other polynomial, idempotent bool) polynomial {
	if len(p)*len(other) > maxProducts {
		panic(tooLarge{})
	}
	product := polynomial{}
	for m, a := range p {
		for n, b := range other {
			variables := []variable(m + n)
			if slices.Sort(variables); idempotent {
				variables = slices.Compact(variables)
			}
			product.add(string(variables), new(big.Rat).Mul(a, b))
		}
	}
	return product
}

func (p polynomial) equal(other polynomial) bool {
	return maps.EqualFunc(p, other, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
}

// value is that of a polynomial with no variable.
func (p polynomial) value() (value *big.Rat, isConstant bool) {
	if len(p) == 0 {
		return new(big.Rat), true
	}
	return p[""], len(p) == 1 && p[""] != nil
}

// monomials lists them by rising degree.
func (p polynomial) monomials() []monomial {
	return slices.SortedFunc(maps.Keys(p), func(m, n monomial) int { return cmp.Or(len(m)-len(n), strings.Compare(m, n)) })
}

func (p polynomial) variables() []variable {
	variables := []variable(strings.Join(p.monomials(), ""))
	slices.Sort(variables)
	return slices.Compact(variables)
}

// powers gives the coefficient of each power of v, from the 0th.
func (p polynomial) powers(v variable) []polynomial {
	powers := []polynomial{{}}
	for m, coefficient := range p {
		power := strings.Count(m, string(v))
		for len(powers) <= power {
			powers = append(powers, polynomial{})
		}
		powers[power].add(strings.ReplaceAll(m, string(v), ""), coefficient)
	}
	return powers
}

// with puts value in the place of v.
func (p polynomial) with(v variable, value polynomial) polynomial {
	result := polynomial{}
	for _, coefficient := range slices.Backward(p.powers(v)) {
		result = result.times(value).plus(coefficient)
	}
	return result
}

// over divides by v - root, if that leaves nothing.
func (p polynomial) over(v variable, root *big.Rat) (quotient polynomial, exact bool) {
	quotient, carry := polynomial{}, polynomial{}
	for _, coefficient := range slices.Backward(p.powers(v)) {
		quotient, carry = quotient.times(only(v)).plus(carry), carry.scaled(root).plus(coefficient)
	}
	return quotient, len(carry) == 0
}

// monic scales p, which is not zero, so that its first coefficient is 1.
func (p polynomial) monic() (monic polynomial, scale *big.Rat) {
	scale = p[p.monomials()[0]]
	return p.scaled(new(big.Rat).Inv(scale)), scale
}

// factors splits a polynomial that is not zero into a number and monic factors:
// each v and 1 - v that it has, and what is left.
func (p polynomial) factors() (scale *big.Rat, factors []polynomial) {
	p, scale = p.monic()
	for _, v := range p.variables() {
		for root, factor := range []polynomial{only(v), constant(1).minus(only(v))} {
			for rest, exact := p.over(v, big.NewRat(int64(root), 1)); exact; rest, exact = p.over(v, big.NewRat(int64(root), 1)) {
				p, factors = rest.scaled(big.NewRat(int64(1-2*root), 1)), append(factors, factor)
			}
		}
	}
	p, rest := p.monic()
	if _, isConstant := p.value(); !isConstant {
		factors = append(factors, p)
	}
	return new(big.Rat).Mul(scale, rest), factors
}

func (p polynomial) key() string {
	return p.spell(func(v variable) string { return string(v) })
}

func (p polynomial) spell(name func(variable) string) string {
	var text strings.Builder
	for i, m := range p.monomials() {
		switch negative := p[m].Sign() < 0; {
		case negative && i == 0:
			text.WriteString("-")
		case negative:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		}
		words := make([]string, 0, 1+utf8.RuneCountInString(m))
		if size := new(big.Rat).Abs(p[m]).RatString(); size != "1" || m == "" {
			words = append(words, size)
		}
		for _, v := range m {
			words = append(words, name(v))
		}
		text.WriteString(strings.Join(words, " "))
	}
	return cmp.Or(text.String(), "0")
}

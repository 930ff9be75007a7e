package tokenflow

import (
	"maps"
	"math/big"
	"slices"
	"strings"
)

// A product is a rational function, as a number times powers of monic polynomials.
// Balance equations only multiply and divide, so they never expand it.
type product struct {
	scale   *big.Rat
	factors map[string]power // by key
}

type power struct {
	base     polynomial
	exponent int
}

func number(value int64) product { return product{scale: big.NewRat(value, 1)} }

func factored(p polynomial) product {
	if len(p) == 0 {
		return number(0)
	}
	scale, factors := p.factors()
	result := product{scale: scale}
	for _, factor := range factors {
		result = result.times(product{big.NewRat(1, 1), map[string]power{factor.key(): {factor, 1}}})
	}
	return result
}

func (p product) zero() bool { return p.scale.Sign() == 0 }

func (p product) times(other product) product {
	result := product{new(big.Rat).Mul(p.scale, other.scale), map[string]power{}}
	if result.zero() {
		return result
	}
	maps.Copy(result.factors, p.factors)
	for key, factor := range other.factors {
		factor.exponent += p.factors[key].exponent
		if result.factors[key] = factor; factor.exponent == 0 {
			delete(result.factors, key)
		}
	}
	return result
}

// over divides by a product that is not zero.
func (p product) over(other product) product {
	inverse := product{new(big.Rat).Inv(other.scale), map[string]power{}}
	for key, factor := range other.factors {
		inverse.factors[key] = power{factor.base, -factor.exponent}
	}
	return p.times(inverse)
}

// common has the least power of each factor of the products that are not zero. Each over it is a polynomial.
func common(products ...product) product {
	products = slices.DeleteFunc(slices.Clone(products), product.zero)
	result := product{big.NewRat(1, 1), map[string]power{}}
	for _, p := range products {
		maps.Copy(result.factors, p.factors)
	}
	for key, factor := range result.factors {
		for _, p := range products {
			factor.exponent = min(factor.exponent, p.factors[key].exponent)
		}
		if result.factors[key] = factor; factor.exponent == 0 {
			delete(result.factors, key)
		}
	}
	return result
}

// bases lists the factors above the line, or those below, each as often as its power.
func (p product) bases(sign int) []polynomial {
	var bases []polynomial
	for _, key := range slices.Sorted(maps.Keys(p.factors)) {
		for range sign * p.factors[key].exponent {
			bases = append(bases, p.factors[key].base)
		}
	}
	return bases
}

// expanded multiplies out the part above the line.
func (p product) expanded() polynomial {
	result := constant(1).scaled(p.scale)
	for _, base := range p.bases(1) {
		result = result.times(base)
	}
	return result
}

func sum(products ...product) product {
	shared, total := common(products...), polynomial{}
	for _, p := range products {
		total = total.plus(p.over(shared).expanded())
	}
	return factored(total).times(shared)
}

func (p product) complement() product { return sum(number(1), p.times(number(-1))) }

func (p product) spell(name func(variable) string) string {
	above, below := p.bases(1), p.bases(-1)
	if len(above) <= 1 && len(below) == 0 {
		return p.expanded().spell(name)
	}
	side := func(scale *big.Int, bases []polynomial) (words []string) {
		if scale.Cmp(big.NewInt(1)) != 0 || len(bases) == 0 {
			words = append(words, scale.String())
		}
		for _, base := range bases {
			if words = append(words, base.spell(name)); len(base) > 1 {
				words[len(words)-1] = "(" + words[len(words)-1] + ")"
			}
		}
		return words
	}
	text, divisors := strings.Join(side(p.scale.Num(), above), " "), side(p.scale.Denom(), below)
	switch {
	case len(divisors) > 1:
		return text + "/(" + strings.Join(divisors, " ") + ")"
	case divisors[0] != "1":
		return text + "/" + divisors[0]
	}
	return text
}

package bits_test

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"dcc/sts/bits"
	"dcc/sts/term"
)

func randomNumber(s *term.Store, random *rand.Rand, variables []term.Term, depth int) term.Term {
	if depth == 0 {
		if random.IntN(3) == 0 {
			return s.Whole(term.Int, random.Int64N(19)-9)
		}
		return variables[random.IntN(len(variables))]
	}
	operand := func() term.Term { return randomNumber(s, random, variables, random.IntN(depth)) }
	a, b, zero, eight := operand(), operand(), s.Whole(term.Int, 0), s.PowerOfTwo(3)
	return []term.Term{
		s.Add(a, b), s.Sub(a, b), s.Mul(a, b),
		s.Ite(s.Eq(b, zero), zero, s.Div(a, b)), s.Ite(s.Eq(b, zero), zero, s.Mod(a, b)),
		s.Ite(s.Le(a, b), operand(), a), s.BitAnd(s.Mod(a, eight), s.Mod(b, eight), s.Whole(term.Int, 3)),
	}[random.IntN(7)]
}

func TestBitsComputeExactly(t *testing.T) {
	for seed := range uint64(400) {
		random, s := rand.New(rand.NewPCG(seed, 0)), term.NewStore()
		b := bits.New(s)
		variables := []term.Term{s.Var(term.Int, term.Variable{}), s.Var(term.Int, term.Variable{}), s.Var(term.Int, term.Variable{})}
		wires := append(b.Declare(variables[0], big.NewInt(-7), big.NewInt(9)), b.Declare(variables[1], big.NewInt(0), big.NewInt(5))...)
		b.Declare(variables[2], big.NewInt(-128), big.NewInt(127))
		number := randomNumber(s, random, variables[:2], 3)
		result, fits := b.Assign(variables[2], number)
		for range 20 {
			levels := make([]term.Term, len(wires))
			for i := range levels {
				levels[i] = term.Truth(random.IntN(2) == 0)
			}
			at := s.Substitution(wires, levels)
			value := func(v term.Term) term.Term {
				return s.Number(term.Int, b.Decode(v, func(bit term.Term) bool { return at.Apply(bit) == term.True }))
			}
			want := s.Value(s.Substitution(variables[:2], []term.Term{value(variables[0]), value(variables[1])}).Apply(number)).Num().Int64()
			var got int8
			for i, bit := range at.Each(result) {
				got |= int8(s.Value(bit).Sign()) << i
			}
			if got != int8(want) || at.Apply(fits) != term.Truth(int64(got) == want) {
				t.Fatalf("seed %d: got %d (fits: %v), want %d", seed, got, at.Apply(fits) == term.True, want)
			}
		}
	}
}

func TestUnboundedValuesAreRefused(t *testing.T) {
	for _, sort := range []term.Sort{term.Int, term.Real} {
		s := term.NewStore()
		b := bits.New(s)
		if b.Bool(s.Le(s.Var(sort, term.Variable{}), s.Whole(sort, 1))); !errors.Is(b.Err(), bits.ErrInfinite) {
			t.Errorf("%s: %v", sort, b.Err())
		}
	}
}

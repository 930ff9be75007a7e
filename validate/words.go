package validate

import (
	"math/rand/v2"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/internal/diag"
)

// words is the algebra of the machine's own values. Its host answers at random, but always alike.
type words struct{ random *rand.Rand }

func (words) Literal(_ *dcplus.Type, word dcplus.Word) dcplus.Word { return word }
func (words) Known(value dcplus.Word) (dcplus.Word, bool)          { return value, true }

func (words) Choose(condition, yes, no dcplus.Word) dcplus.Word {
	return [...]dcplus.Word{no, yes}[condition]
}

func (words) Choice(dcplus.Word) (condition, yes, no dcplus.Word, ok bool) { return 0, 0, 0, false }

func (words) Apply(op dcplus.Op, operand, result *dcplus.Type, a, b dcplus.Word, _ diag.Pos) dcplus.Word {
	return dcplus.Eval(op, operand, result, a, b)
}

func (words) Host(function string, result *dcplus.Type, args []dcplus.Word, _ diag.Pos) dcplus.Word {
	var hash dense.Hash
	for _, letter := range function {
		hash = hash.With(uint64(letter))
	}
	for _, arg := range args {
		hash = hash.With(uint64(arg))
	}
	if result == token {
		return dcplus.Word(hash.With(0))
	}
	return draw(rand.New(rand.NewPCG(uint64(hash), 0)), result)
}

func (words) Begin(bool) {}

func (w words) Any(t *dcplus.Type) dcplus.Word { return draw(w.random, t) }

// draw favours small numbers, with which runs go far and comparisons come out both ways.
func draw(random *rand.Rand, t *dcplus.Type) dcplus.Word {
	size := int64(1) << (2 + random.IntN(3)*random.IntN(5))
	small := random.Int64N(size) - size/4
	switch t.Kind {
	case dcplus.KindReal:
		return dcplus.RealWord(t, float64(small)/float64(1+random.IntN(3)))
	case dcplus.KindInt:
		return dcplus.IntWord(t, small)
	}
	return dcplus.Word(random.IntN(t.Cardinal()))
}

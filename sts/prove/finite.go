package prove

import (
	"math"
	"math/big"
	"slices"

	"dcc/sts/bits"
	"dcc/sts/term"
)

// maxStateBits is the widest that an integer with no known bounds is guessed to be.
const maxStateBits = 64

// finite decides the open goals on bits. A state with no known bounds gets a guessed
// width, and each goal then also says that the guess holds. Where that is what fails, it is doubled.
func (a *attempt) finite() error {
	for width := min(rational(a.largestConstant()+1).Num().BitLen()+1, maxStateBits); width <= maxStateBits; width *= 2 {
		binary, decode, err := a.binary(width)
		if err != nil {
			return err
		}
		inner := a.derive(a.ctx, binary)
		inner.found = make([]Outcome, len(a.found))
		inner.settle = func(goal int, outcome Outcome) {
			inner.settled[goal] = true
			if outcome.Verdict == Falsified {
				trace := decode(outcome.Trace)
				if outcome.Trace = refutation(trace, a.play(trace), goal); outcome.Trace == nil {
					return
				}
			}
			a.settle(goal, outcome)
		}
		if err := inner.run(); slices.Equal(inner.settled, a.settled) {
			a.cleared = max(a.cleared, inner.cleared)
			return err
		}
	}
	return bits.ErrInfinite
}

func (a *attempt) largestConstant() float64 {
	return max(1, slices.Max(a.simulator.constants), -slices.Min(a.simulator.constants))
}

// seemsFinite reports whether the inputs are bounded, and no sample goes beyond the constants of a model whose constants are small.
func (a *attempt) seemsFinite() bool {
	limit := a.largestConstant()
	unbounded := func(input term.Term) bool {
		least, _ := a.assumedRange(input)
		return a.Sort(input) != term.Bool && least == nil
	}
	beyond := func(sample []float64) bool {
		return slices.ContainsFunc(sample, func(value float64) bool { return math.Abs(value) > limit })
	}
	return limit < 16 && !slices.ContainsFunc(slices.Concat(a.start.inputs, a.step.inputs), unbounded) && !slices.ContainsFunc(a.simulator.samples, beyond)
}

// binary gives the model on bits, and the way back for its traces.
func (m *model) binary(width int) (*model, func(Trace) Trace, error) {
	made := &model{Store: m.Clone()}
	b := bits.New(made.Store)
	for _, input := range distinct(slices.Concat(m.start.inputs, m.step.inputs)) {
		least, greatest := m.assumedRange(input)
		if m.Sort(input) != term.Bool && (least == nil || greatest == nil) {
			return nil, nil, bits.ErrInfinite
		}
		b.Declare(input, least, greatest)
	}
	for _, state := range m.states {
		greatest := new(big.Int).Sub(m.Value(m.PowerOfTwo(width)).Num(), big.NewInt(1))
		least := new(big.Int).Neg(greatest)
		if bounds := m.Variable(state); bounds.Least != 0 {
			least, greatest = m.Value(bounds.Least).Num(), m.Value(bounds.Greatest).Num()
		}
		made.states = append(made.states, b.Declare(state, least, greatest)...)
	}
	made.start, made.step, made.lemmas = m.blast(b, m.start), m.blast(b, m.step), nil
	for _, lemma := range m.lemmas {
		made.lemmas = append(made.lemmas, b.Bool(lemma))
	}
	made.listInputs()
	decode := func(binary Trace) Trace {
		trace := make(Trace, len(binary))
		for instant, row := range binary {
			trace[instant] = map[term.Term]*big.Rat{}
			for _, input := range m.frameAt(instant).inputs {
				trace[instant][input] = b.Decode(input, func(bit term.Term) bool { return row[bit] != nil && row[bit].Sign() != 0 })
			}
		}
		return trace
	}
	return made, decode, b.Err()
}

func (m *model) blast(b *bits.Blaster, f frame) frame {
	legal, fit := term.True, term.True
	for _, input := range f.inputs {
		legal = b.And(legal, b.Bool(b.InRange(input, input)))
	}
	made := frame{assumed: b.And(legal, b.Bool(f.assumed)), onward: b.And(legal, b.Bool(f.onward))}
	for i, state := range m.states {
		next, fits := b.Assign(state, f.next[i])
		if made.next = append(made.next, next...); m.Variable(state).Least == 0 {
			fit = b.And(fit, fits)
		}
	}
	for _, good := range f.good {
		made.good = append(made.good, b.And(b.Bool(good), b.Implies(made.onward, fit)))
	}
	made.onward = b.And(made.onward, fit)
	return made
}

// assumedRange gives bounds that an input has by its type or by assumption, at every instant that reads it. Either may be nil.
func (m *model) assumedRange(input term.Term) (least, greatest *big.Int) {
	if m.Sort(input) != term.Int {
		return nil, nil
	}
	var lows, highs []*big.Int
	for _, f := range []frame{m.start, m.step} {
		if slices.Contains(f.inputs, input) {
			low, high := m.boundsIn(m.Conjuncts(m.And(f.assumed, m.InRange(input, input))), input)
			if len(low) == 0 || len(high) == 0 {
				return nil, nil
			}
			lows, highs = append(lows, slices.MaxFunc(low, (*big.Int).Cmp)), append(highs, slices.MinFunc(high, (*big.Int).Cmp))
		}
	}
	return slices.MinFunc(lows, (*big.Int).Cmp), slices.MaxFunc(highs, (*big.Int).Cmp)
}

// boundsIn lists the constants that facts compare a variable with. It takes a strict bound for a loose one.
func (m *model) boundsIn(facts []term.Term, v term.Term) (lows, highs []*big.Int) {
	for _, fact := range facts {
		node := m.Node(fact)
		if inner := m.Node(node.A); node.Op == term.OpNot {
			node = term.Node{Op: inner.Op, A: inner.B, B: inner.A}
		}
		switch {
		case node.Op != term.OpLe:
		case node.A == v && m.Value(node.B) != nil:
			highs = append(highs, m.Value(node.B).Num())
		case node.B == v && m.Value(node.A) != nil:
			lows = append(lows, m.Value(node.A).Num())
		}
	}
	return lows, highs
}

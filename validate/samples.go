package validate

import (
	"context"
	"math/rand/v2"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/schedule"
)

// A sampler runs the two on words, and notes what each memory has held after an instant.
type sampler struct {
	*miter[dcplus.Word]
	random    *rand.Rand
	histories []history // by memory
	samples   int
}

type history struct {
	hash   dense.Hash
	first  dcplus.Word
	varies bool
}

func newSampler(node *dcplus.Node, program *schedule.Program) *sampler {
	s := &sampler{random: rand.New(rand.NewPCG(1, 1))}
	s.miter = newMiter(words{s.random}, func(t *dcplus.Type, a, b dcplus.Word) dcplus.Word {
		return dcplus.BoolWord(a == b || t.Kind == dcplus.KindReal && rank(a) == rank(b))
	}, node, program)
	s.histories = make([]history, len(s.memories()))
	return s
}

// play runs from the start, on the inputs that next gives, until it gives none or the run stops.
func (s *sampler) play(next func(instant int) ([][]dcplus.Word, bool)) (instants int, differs *Difference) {
	s.reset()
	for ; ; instants++ {
		args, more := next(instants)
		if !more {
			return instants, nil
		}
		goesOn, observations := s.step(args)
		for _, o := range observations {
			if o.agreed == 0 {
				return instants, &Difference{o.what, o.pos, instants}
			}
		}
		if goesOn == 0 {
			return instants + 1, nil
		}
		for i, value := range s.state() {
			h := &s.histories[i]
			if s.samples == 0 {
				h.first = value
			}
			h.hash, h.varies = h.hash.With(uint64(value)), h.varies || value != h.first
		}
		s.samples++
	}
}

// explore plays random runs, each with its own odds for Booleans: some assumptions want few inputs at once.
func (s *sampler) explore(ctx context.Context) *Difference {
	const effort = 3_000_000 // cells, over all instants
	filled := 2 * s.optimised.longestRing
	longest := max(150, filled) // instants
	for left := min(effort/(len(s.plain.cells)+len(s.optimised.cells)+len(s.plain.node.Exprs)), 10*longest) + 10 + filled; left > 0; {
		odds := []int{2, 2, 5, 20}[s.random.IntN(4)]
		instants, differs := s.play(func(instant int) ([][]dcplus.Word, bool) {
			return s.inputs(func(t *dcplus.Type) dcplus.Word {
				if t.Kind == dcplus.KindBool {
					return dcplus.BoolWord(s.random.IntN(odds) == 0)
				}
				return draw(s.random, t)
			}), instant < min(left, longest) && ctx.Err() == nil
		})
		if differs != nil {
			return differs
		}
		left -= max(instants, 1)
	}
	return nil
}

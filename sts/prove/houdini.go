package prove

import (
	"math/big"
	"slices"

	"dcc/sts/term"
)

// strides is how many random instants follow each state that a solver gives, to refute more guesses for free.
const strides = 16

// A sieve weakens guesses until they are an invariant.
type sieve struct {
	*simulator
	guesses []term.Term
	gates   circuit // of the guesses
	hulls   []*hull
}

// strengthen adds to the lemmas the guesses, and the linear equalities, that are inductive together.
// With costly, the guesses relate states to each other, and the equalities may have a guard.
func (a *attempt) strengthen(s solver, costly bool) error {
	a.progress("looking for invariants")
	v := &sieve{simulator: a.simulator, hulls: a.hulls(costly)}
	if len(v.samples) == 0 { // no random instant met the assumptions
		v.guesses = []term.Term{term.False}
		s.Forget()
		if _, err := v.weaken(s, v.successors(s, a.start), term.True); err != nil || len(v.samples) == 0 {
			return err
		}
	}
	known, guess := setOf(a.lemmas), (*miner).simple
	if costly {
		guess = (*miner).relations
	}
	v.guesses = slices.DeleteFunc(distinct(guess(newMiner(a.simulator))), func(t term.Term) bool { return known[t] })
	v.gates = compile(a.Store, v.guesses, &v.values)
	for _, h := range v.hulls {
		for _, sample := range v.samples {
			h.sample(sample)
		}
	}
	for instant := range 2 {
		s.Forget()
		after := v.successors(s, a.frameAt(instant))
		for weaker := true; weaker; {
			before := term.True
			if instant > 0 {
				before = a.And(a.All(a.lemmas...), a.All(v.current()...))
			}
			var err error
			if weaker, err = v.weaken(s, after, before); err != nil {
				return err
			}
		}
	}
	a.lemmas = distinct(append(a.lemmas, v.current()...))
	return nil
}

func (v *sieve) current() []term.Term {
	all := slices.Clone(v.guesses)
	for _, h := range v.hulls {
		all = append(all, h.equalities()...)
	}
	return all
}

// successors asserts a frame, and gives what renames the states to those after it.
func (v *sieve) successors(s solver, f frame) *term.Substitution {
	after := make([]term.Term, len(v.states))
	for i, state := range v.states {
		after[i] = v.Var(v.Sort(state), term.Variable{})
		s.Assert(v.Eq(after[i], f.next[i]))
	}
	s.Assert(f.onward)
	return v.Substitution(v.states, after)
}

// weaken looks for a next state that breaks a guess, and reports whether there was one.
func (v *sieve) weaken(s solver, after *term.Substitution, before term.Term) (bool, error) {
	guesses := v.current()
	broken, err := satisfiable(s, v.And(before, v.Not(v.All(after.Each(guesses)...))))
	if err != nil || !broken {
		return false, err
	}
	state, err := s.Values(after.Each(v.states))
	if err != nil {
		return false, err
	}
	at := v.Substitution(v.states, state)
	if v.All(at.Each(guesses)...) != term.False {
		return false, errContradicted
	}
	v.guesses = slices.DeleteFunc(v.guesses, func(guess term.Term) bool { return at.Image(guess) == term.False })
	for _, h := range v.hulls {
		h.add(func(member int) *big.Rat { return v.Value(state[member]) })
	}
	for i, value := range state {
		v.values[v.states[i]] = approximate(v.Value(value))
	}
	v.sample()
	v.restyle()
	for stride := 1; stride <= strides && v.advance(stride, func(frame) {}); stride++ {
		v.gates.run(v.values)
		v.guesses = slices.DeleteFunc(v.guesses, func(guess term.Term) bool { return v.values[guess] == 0 })
		for _, h := range v.hulls {
			h.sample(v.read(v.states))
		}
	}
	return true, nil
}

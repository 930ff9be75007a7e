package prove

import (
	"dcc/sts/term"
)

// conclude settles goals as proved by k-induction under the lemmas, if their certificate stands.
func (a *attempt) conclude(s solver, goals []int, k int, engine string) error {
	a.progress("checking the proof")
	if err := a.certify(s, goals, k); err != nil {
		return err
	}
	for _, goal := range goals {
		a.settle(goal, Outcome{Verdict: Proved, Engine: engine, Depth: k, Lemmas: len(a.lemmas)})
	}
	return nil
}

// certify checks a whole proof, with nothing left in the solver from the search for it.
func (m *model) certify(s solver, goals []int, k int) error {
	impossible := func(formula term.Term) error {
		possible, err := satisfiable(s, formula)
		if possible {
			return errContradicted
		}
		return err
	}
	fails := func(f frame) term.Term { return m.And(f.assumed, m.Not(m.All(pick(f.good, goals)...))) }
	escapes := func(f frame) term.Term { return m.And(f.onward, m.Not(m.holds(m.lemmas, f.next))) }

	base := m.unroll(s)
	if err := m.sound(s); err != nil {
		return err
	}
	first := base.extend()
	if err := impossible(m.Or(fails(first), escapes(first))); err != nil {
		return err
	}
	for range k {
		if err := impossible(fails(base.extend())); err != nil {
			return err
		}
	}
	step := m.unroll(s)
	if err := impossible(escapes(step.suppose())); err != nil {
		return err
	}
	for range k {
		step.suppose()
	}
	return impossible(m.And(step.hypothesis(goals), fails(step.frames[k])))
}

// sound unmasks a solver that denies everything, by a query that it must grant.
func (m *model) sound(s solver) error {
	witness := m.Var(term.Bool, term.Variable{})
	granted, err := s.Check(witness)
	if err == nil && !granted {
		return errContradicted
	}
	return err
}

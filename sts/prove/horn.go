package prove

import (
	"dcc/sts/smt"
	"dcc/sts/term"
)

// horn has z3's Horn engine look for an invariant that proves the one goal of a model, with the lemmas to start from.
func (a *attempt) horn(s solver) error {
	a.progress("PDR")
	problem := &smt.Horn{Store: a.Store, States: a.states}
	for instant, known := range []term.Term{term.True, a.All(a.lemmas...)} {
		f := a.frameAt(instant)
		problem.Clauses = append(problem.Clauses,
			smt.Clause{Inductive: instant > 0, Guard: a.And(known, f.onward), Next: f.next},
			smt.Clause{Inductive: instant > 0, Guard: a.All(known, f.assumed, a.Not(f.good[0])), Error: true})
	}
	invariant, err := a.Solver.Solve(a.ctx, problem)
	if err != nil {
		return err
	}
	a.lemmas = append(a.lemmas, a.Conjuncts(invariant)...)
	return a.conclude(s, []int{0}, 0, "PDR")
}

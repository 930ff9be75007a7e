package prove

import (
	"errors"
	"slices"

	"dcc/sts/term"
)

var errContradicted = errors.New("an answer of the solver did not stand the check")

// An unrolling asserts the instants of a run one after another. It takes over a solver.
type unrolling struct {
	*model
	solver solver
	frames []frame
}

func (m *model) unroll(s solver) *unrolling {
	s.Forget()
	return &unrolling{model: m, solver: s}
}

// extend adds an instant to a run from the start.
func (u *unrolling) extend() frame {
	var states []term.Term
	if len(u.frames) > 0 {
		last := u.frames[len(u.frames)-1]
		u.solver.Assert(last.onward)
		states = last.next
	}
	f := u.instance(u.frameAt(len(u.frames)), states)
	u.frames = append(u.frames, f)
	return f
}

// satisfiable spares the solver the queries that fold.
func satisfiable(s solver, formula term.Term) (bool, error) {
	if formula == term.False {
		return false, nil
	}
	return s.Check(formula)
}

// bounded looks for counterexamples of at most so many instants, the shortest first.
// For a goal that has one already, it only looks for a shorter one.
func (a *attempt) bounded(s solver, instants int) error {
	for u := a.unroll(s); len(u.frames) < instants; {
		instant := len(u.frames)
		for _, goal := range a.open() {
			if len(a.found[goal].Trace) == instant+1 {
				a.settle(goal, a.found[goal].shortest())
			}
		}
		if len(a.open()) == 0 || a.ctx.Err() != nil {
			return a.ctx.Err()
		}
		f := u.extend()
		for instant >= a.cleared && len(a.open()) > 0 {
			a.progress("searching %d instants", instant+1)
			fails, err := satisfiable(s, a.And(f.assumed, a.Not(a.All(pick(f.good, a.open())...))))
			if err == nil && fails {
				err = a.harvest(u)
			}
			if err != nil {
				return err
			} else if !fails {
				a.cleared = instant + 1
			}
		}
	}
	return nil
}

// harvest settles the goals that the solver's run refutes.
func (a *attempt) harvest(u *unrolling) error {
	trace, err := a.traceOf(u.solver, u.frames)
	if err != nil {
		return err
	}
	played, open := a.play(trace), a.open()
	for _, goal := range open {
		if failing := refutation(trace, played, goal); failing != nil {
			a.settle(goal, Outcome{Verdict: Falsified, Engine: "bounded search", Trace: failing, Shortest: true})
		}
	}
	if slices.Equal(open, a.open()) {
		return errContradicted
	}
	return nil
}

package prove

import (
	"errors"
	"slices"
	"time"

	"dcc/sts/term"
)

// Beyond shortTrace instants, the search for a shorter counterexample ends after shortenTime.
const (
	shortTrace  = 10
	shortenTime = 300 * time.Millisecond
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
// It also settles each goal that has one already, after a look for a shorter one.
func (a *attempt) bounded(s solver, instants int) error {
	return a.boundedUntil(s, instants, time.Time{})
}

// boundedUntil is bounded that goes no deeper after a time, if that is not zero.
func (a *attempt) boundedUntil(s solver, instants int, until time.Time) error {
	began := time.Now()
	for u := a.unroll(s); a.ctx.Err() == nil; {
		instant, shortening := len(u.frames), false
		for _, goal := range a.open() {
			switch found := a.found[goal]; {
			case found.Trace == nil:
			case len(found.Trace) == instant+1:
				a.settle(goal, found.shortest())
			case instant >= shortTrace && time.Since(began) > shortenTime:
				a.settle(goal, found)
			default:
				shortening = true
			}
		}
		if len(a.open()) == 0 || instant >= instants && !shortening || !until.IsZero() && time.Now().After(until) {
			break
		}
		if u.extend(); instant >= a.cleared {
			if err := a.paced(func() error { return a.clear(u) }); err != nil {
				return err
			}
		}
	}
	return a.ctx.Err()
}

// clear settles the goals that can fail at the last instant of an unrolling. Now and then it asks whether any run gets that far.
func (a *attempt) clear(u *unrolling) error {
	instant := len(u.frames) - 1
	a.progress("searching %d instants", instant+1)
	for len(a.open()) > 0 {
		fails, err := satisfiable(u.solver, a.fails(u.frames[instant], a.open()))
		if err == nil && fails {
			err = a.harvest(u)
		}
		if err != nil {
			return err
		} else if !fails {
			a.cleared = instant + 1
			break
		}
	}
	if len(a.open()) == 0 || instant < a.simulator.longest || instant&(instant-1) != 0 || a.And(a.start.onward, a.step.onward) == term.True {
		return nil
	}
	if possible, err := satisfiable(u.solver, u.frames[instant].assumed); err != nil || possible {
		return err
	}
	return a.exhaust(u.solver, instant)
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

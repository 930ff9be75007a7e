package prove

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"dcc/sts/bits"
	"dcc/sts/sat"
	"dcc/sts/smt"
	"dcc/sts/term"
)

const (
	quickTime   = 2 * time.Second // for the stages before the race
	shortenTime = time.Second
	quickDepth  = 3
	smallRange  = 1 << 16 // integers with so few values are better off as bits
)

// A solver decides one formula after another. An error is no answer.
type solver interface {
	Assert(term.Term)
	Check(assumptions ...term.Term) (satisfiable bool, err error)
	Values(variables []term.Term) ([]term.Term, error)
	Forget()
	Close()
}

// An attempt is the work of one goroutine on the goals of a model.
type attempt struct {
	*model
	Config
	ctx       context.Context
	simulator *simulator
	boolean   bool

	settle  func(goal int, outcome Outcome) // must mark the goal as settled
	settled []bool
	found   []Outcome // counterexamples that may not be the shortest
	cleared int       // no open goal fails within so many instants
}

func newAttempt(ctx context.Context, config Config, m *model, report func(goal int, outcome Outcome)) *attempt {
	goals := len(m.step.good)
	a := &attempt{model: m, Config: config, ctx: ctx, simulator: newSimulator(m), settled: make([]bool, goals), found: make([]Outcome, goals)}
	a.boolean = !slices.ContainsFunc(m.terms(), func(t term.Term) bool { return m.Sort(t) != term.Bool })
	a.settle = func(goal int, outcome Outcome) {
		a.settled[goal] = true
		report(goal, outcome)
	}
	return a
}

// derive goes on from where a is, on a model with the same goals. It reports nothing until it is told how.
func (a *attempt) derive(ctx context.Context, m *model) *attempt {
	made := newAttempt(ctx, a.Config, m, func(int, Outcome) {})
	made.settled, made.found = slices.Clone(a.settled), slices.Clone(a.found)
	return made
}

func (a *attempt) open() []int {
	var goals []int
	for goal, settled := range a.settled {
		if !settled {
			goals = append(goals, goal)
		}
	}
	return goals
}

func (a *attempt) progress(format string, args ...any) {
	if a.Progress != nil {
		a.Progress(fmt.Sprintf(format, args...))
	}
}

// with runs work with a solver, and ends both after a time, if that is not zero.
func (a *attempt) with(limit time.Duration, work func(solver) error) error {
	if outer := a.ctx; limit > 0 {
		var cancel context.CancelFunc
		a.ctx, cancel = context.WithTimeout(outer, limit)
		defer func() { cancel(); a.ctx = outer }()
	}
	var s solver
	switch {
	case a.boolean:
		s = sat.New(a.ctx, a.Store)
	case a.Solver == nil:
		return smt.ErrMissing
	default:
		started, err := a.Solver.Start(a.ctx, a.Store)
		if err != nil {
			return err
		}
		s = started
	}
	defer s.Close()
	return work(s)
}

// run decides what it can. Only a model with one goal goes on after the quick stages.
func (a *attempt) run() error {
	for goal, trace := range a.simulator.explore(simulationEffort) {
		if a.found[goal].Trace == nil && trace != nil {
			a.found[goal] = Outcome{Verdict: Falsified, Engine: "random simulation", Trace: trace}
		}
		if !a.settled[goal] && len(trace) == 1 {
			a.settle(goal, a.found[goal].shortest())
		} else if !a.settled[goal] && a.And(a.start.good[goal], a.step.good[goal]) == term.True {
			a.settle(goal, Outcome{Verdict: Proved, Engine: "simplification"})
		}
	}
	err := a.search()
	for _, goal := range a.open() {
		if a.found[goal].Trace != nil {
			a.settle(goal, a.found[goal])
		}
	}
	return err
}

func (a *attempt) search() error {
	if len(a.open()) == 0 {
		return nil
	}
	if !a.boolean && (a.Solver == nil || a.small()) {
		err := a.finite()
		if a.Solver == nil && err != nil && a.ctx.Err() == nil {
			return smt.ErrMissing
		} else if !errors.Is(err, bits.ErrInfinite) {
			return err
		}
	}
	err := a.with(quickTime, a.quick)
	if len(a.settled) > 1 || a.settled[0] || a.found[0].Trace != nil {
		return err
	}
	if err = a.race(); a.found[0].Trace != nil {
		return a.with(shortenTime, func(s solver) error { return a.bounded(s, math.MaxInt) })
	}
	return err
}

// small reports whether every variable has few values.
func (a *attempt) small() bool {
	return !slices.ContainsFunc(slices.Concat(a.states, a.start.inputs, a.step.inputs), func(v term.Term) bool {
		bounds := a.Variable(v)
		return a.Sort(v) != term.Bool && (bounds.Least == 0 || approximate(a.Value(bounds.Greatest)) > smallRange)
	})
}

func (a *attempt) quick(s solver) error {
	depth := quickDepth
	for _, goal := range a.open() {
		depth = max(depth, len(a.found[goal].Trace))
	}
	stages := []func() error{
		func() error { return a.bounded(s, depth) },
		func() error { return a.induct(s, 0, 1) },
		func() error { return a.strengthen(s, (*miner).simple) },
		func() error { return a.induct(s, 0, 1) },
	}
	for _, stage := range stages {
		if err := stage(); err != nil || len(a.open()) == 0 {
			return err
		}
	}
	return nil
}

// A lane is an engine of the race. It starts after a delay, which spares its work where another is quick.
type lane struct {
	delay time.Duration
	run   func(*attempt) error
}

func (a *attempt) lanes() []lane {
	solving := func(delay time.Duration, work func(*attempt, solver) error) lane {
		return lane{delay, func(a *attempt) error { return a.with(0, func(s solver) error { return work(a, s) }) }}
	}
	deepen := solving(0, func(a *attempt, s solver) error { return a.bounded(s, math.MaxInt) })
	if a.boolean {
		deepen.delay = 50 * time.Millisecond
		return []lane{{0, (*attempt).reach}, deepen}
	}
	lanes := []lane{
		{0, (*attempt).finite},
		deepen,
		solving(300*time.Millisecond, (*attempt).relate),
	}
	if a.Solver.Z3 {
		lanes = append(lanes, solving(0, (*attempt).horn))
	}
	return lanes
}

// relate looks for the costlier invariants, and then tries the provers again.
func (a *attempt) relate(s solver) error {
	a.simulator.explore(simulationEffort)
	known := len(a.lemmas)
	if err := a.strengthen(s, (*miner).relations); err != nil {
		return err
	}
	if err := a.induct(s, 0, quickDepth); err != nil || a.settled[0] {
		return err
	}
	if a.Solver.Z3 && len(a.lemmas) > known {
		if err := a.horn(s); err == nil || errors.Is(err, smt.ErrReachable) {
			return err
		}
	}
	return a.induct(s, quickDepth+1, math.MaxInt)
}

// race runs the lanes side by side on the one goal, until the first has an answer.
func (a *attempt) race() error {
	ctx, cancel := context.WithCancel(a.ctx)
	defer cancel()
	lanes := a.lanes()
	errs, runners := make([]error, len(lanes)), make([]*attempt, len(lanes))
	var winner Outcome
	var once sync.Once
	var group sync.WaitGroup
	for i, l := range lanes {
		group.Go(func() {
			select {
			case <-ctx.Done():
				return
			case <-time.After(l.delay):
			}
			runner := a.derive(ctx, a.fork())
			runners[i], runner.cleared, runner.simulator.samples = runner, a.cleared, slices.Clone(a.simulator.samples)
			runner.settle = func(_ int, outcome Outcome) { runner.settled[0], runner.found[0] = true, outcome }
			if errs[i] = l.run(runner); runner.found[0].Verdict != Unknown {
				once.Do(func() { winner = runner.found[0]; cancel() })
			}
		})
	}
	group.Wait()
	for _, runner := range runners {
		if runner != nil {
			a.cleared = max(a.cleared, runner.cleared)
		}
	}
	if winner.Verdict == Proved || winner.Shortest {
		a.settle(0, winner)
	} else if a.found[0] = winner; winner.Verdict == Unknown {
		return telling(errs)
	}
	return nil
}

// telling picks the error that says most about why there is no answer.
func telling(errs []error) error {
	var best error
	for _, err := range errs {
		if err != nil && !errors.Is(err, bits.ErrInfinite) && (best == nil || interrupted(best)) {
			best = err
		}
	}
	return best
}

func interrupted(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

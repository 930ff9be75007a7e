package prove

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"dcc/sts/bits"
	"dcc/sts/sat"
	"dcc/sts/smt"
	"dcc/sts/term"
)

const (
	quickTime  = 4 * time.Second // for the stages before the race
	quickDepth = 3
	smallModel = 200     // gates
	smallRange = 1 << 16 // integers with so few values are better off as bits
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
	linear    bool
	favoured  *atomic.Int32 // in a race, how many lanes run that this one should leave time to

	settle  func(goal int, outcome Outcome) // must mark the goal as settled
	settled []bool
	found   []Outcome // counterexamples that may not be the shortest
	cleared int       // no open goal fails within so many instants
}

func newAttempt(ctx context.Context, config Config, m *model, report func(goal int, outcome Outcome)) *attempt {
	goals := len(m.step.good)
	a := &attempt{model: m, Config: config, ctx: ctx, simulator: newSimulator(m), settled: make([]bool, goals), found: make([]Outcome, goals)}
	a.boolean, a.linear = true, true
	for _, t := range m.terms() {
		a.boolean, a.linear = a.boolean && m.Sort(t) == term.Bool, a.linear && m.Linear(t)
	}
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
		started, err := a.Solver.Start(a.ctx, a.Store, a.linear)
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
		err := a.onBits()
		if a.Solver == nil && err != nil && a.ctx.Err() == nil {
			return smt.ErrMissing
		} else if !errors.Is(err, bits.ErrInfinite) {
			return err
		}
	}
	began := time.Now()
	err := a.with(quickTime, a.quick)
	if len(a.settled) > 1 || a.settled[0] || a.found[0].Trace != nil {
		return err
	}
	if err = a.race(time.Since(began)); a.found[0].Trace != nil {
		return a.with(quickTime, func(s solver) error { return a.bounded(s, 0) })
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
	began := time.Now()
	stages := []func() error{
		func() error { return a.bounded(s, quickDepth) },
		func() error { return a.induct(s, 0, 1) },
		func() error { return a.strengthen(s, false) },
		func() error { return a.induct(s, 0, 1) },
	}
	for _, stage := range stages {
		if err := stage(); err != nil || len(a.open()) == 0 {
			return err
		}
	}
	// Where queries are cheap, depth is: it doubles while a round takes less than all of the above.
	allowance := time.Since(began)
	for depth := 4; depth <= horizon/2 && len(a.simulator.circuits[1]) <= smallModel && len(a.open()) > 0; depth *= 2 {
		until := time.Now().Add(allowance)
		err := a.boundedUntil(s, 2*depth, until)
		if err == nil && a.cleared > depth {
			err = a.induct(s, depth, depth)
		}
		if err != nil || time.Now().After(until) {
			return err
		}
	}
	return nil
}

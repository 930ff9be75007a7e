package prove

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"dcc/sts/bits"
	"dcc/sts/smt"
)

// maxRest is the longest that an endless lane pauses.
const maxRest = time.Second

// A lane is an engine of the race.
type lane struct {
	run func(*attempt) error
	// endless is set for one that only ever goes deeper. It takes half its time while another kind runs.
	endless bool
}

func solving(work func(*attempt, solver) error) func(*attempt) error {
	return func(a *attempt) error { return a.with(0, func(s solver) error { return work(a, s) }) }
}

// lanes lists the engines, the likeliest to win first.
func (a *attempt) lanes() []lane {
	deepen := lane{solving(func(a *attempt, s solver) error { return a.bounded(s, math.MaxInt) }), true}
	if a.boolean {
		return []lane{{run: (*attempt).reach}, deepen}
	}
	lanes := []lane{
		{run: (*attempt).onBits},
		deepen,
		{run: solving((*attempt).relate)},
		{solving(func(a *attempt, s solver) error { return a.induct(s, 2, math.MaxInt) }), true},
	}
	if !a.linear { // the Horn engine would refuse it
		lanes = slices.Insert(lanes, 1, lane{run: (*attempt).linearly})
	} else if a.Solver.Z3 {
		lanes = slices.Insert(lanes, int(truth(a.seemsFinite())), lane{run: solving((*attempt).horn)})
	}
	return lanes
}

// relate looks for the costlier invariants, and tries the provers again if it finds some.
func (a *attempt) relate(s solver) error {
	a.simulator.explore(simulationEffort)
	known := len(a.lemmas)
	if err := a.strengthen(s, true); err != nil || len(a.lemmas) == known {
		return err
	}
	if err := a.induct(s, 0, quickDepth); err != nil || a.settled[0] {
		return err
	}
	if a.Solver.Z3 && a.linear {
		return a.horn(s)
	}
	return a.induct(s, quickDepth+1, math.MaxInt)
}

// paced does a piece of work, and then rests as long if other lanes can use the time.
func (a *attempt) paced(work func() error) error {
	began := time.Now()
	err := work()
	if err == nil && a.favoured != nil && a.favoured.Load() > 0 && len(a.open()) > 0 {
		select {
		case <-a.ctx.Done():
		case <-time.After(min(time.Since(began), maxRest)):
		}
	}
	return err
}

type finish struct {
	*attempt
	err error
}

// race runs the lanes on the one goal until the first has an answer. A lane starts when another
// gives up, or after a head start for those before it, so that a quick win costs no other work.
// The time of the quick stages tells what is quick for this model on this machine.
func (a *attempt) race(quick time.Duration) error {
	ctx, cancel := context.WithCancel(a.ctx)
	defer cancel()
	var favoured atomic.Int32
	var reason error
	headStart := 5 * quick
	maxHeadStart := 2 * time.Second
	if deadline, limited := ctx.Deadline(); limited {
		maxHeadStart = time.Until(deadline) / 6
	}
	finishes, waiting, running := make(chan finish), a.lanes(), 0
	for running > 0 || len(waiting) > 0 && ctx.Err() == nil {
		var turn <-chan time.Time
		if len(waiting) > 0 && ctx.Err() == nil {
			go a.enter(ctx, waiting[0], &favoured)(finishes)
			waiting, running, turn = waiting[1:], running+1, time.After(min(headStart, maxHeadStart))
			headStart *= 2
		}
		select {
		case <-turn:
		case f := <-finishes:
			running, a.cleared = running-1, max(a.cleared, f.cleared)
			if f.found[0].Verdict != Unknown && a.found[0].Verdict == Unknown {
				a.found[0] = f.found[0]
				cancel()
			}
			if errors.Is(f.err, smt.ErrReachable) { // all is up to the search for the trace
				favoured.Store(math.MinInt32 / 2)
			}
			if f.err != nil && !errors.Is(f.err, bits.ErrInfinite) && (reason == nil || interrupted(reason)) {
				reason = f.err
			}
		}
	}
	if winner := a.found[0]; winner.Verdict == Unknown {
		return cmp.Or(reason, a.ctx.Err())
	} else if winner.Verdict == Proved || winner.Shortest {
		a.settle(0, winner)
	}
	return nil
}

// enter gives a lane its own copy of the attempt, and returns its work.
func (a *attempt) enter(ctx context.Context, l lane, favoured *atomic.Int32) func(chan<- finish) {
	runner := a.derive(ctx, a.fork())
	runner.cleared, runner.simulator.samples, runner.simulator.longest = a.cleared, slices.Clone(a.simulator.samples), a.simulator.longest
	runner.settle = func(_ int, outcome Outcome) { runner.settled[0], runner.found[0] = true, outcome }
	weight := int32(1)
	if l.endless {
		runner.favoured, weight = favoured, 0
	}
	favoured.Add(weight)
	return func(finishes chan<- finish) {
		err := l.run(runner)
		favoured.Add(-weight)
		finishes <- finish{runner, err}
	}
}

func interrupted(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

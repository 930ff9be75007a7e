package search

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"dcc/dataflow/mapping"
)

// anneal looks for a better schedule near one, by simulated annealing on its plan.
func (in *instance) anneal(ctx context.Context, from *mapping.Schedule, moves int, seed uint64) *mapping.Schedule {
	random, table := rand.New(rand.NewPCG(seed, uint64(moves))), in.newTimetable()
	current := in.planOf(from)
	trial, best := current.clone(), from
	length := table.follow(current)
	heat := float64(from.Makespan) / float64(in.n) / float64(uint(2)<<(seed%4))
	cooling := math.Pow(0.01, 1/float64(moves))
	for ; moves > 0 && ctx.Err() == nil; moves-- {
		copy(trial.on, current.on)
		copy(trial.order, current.order)
		in.disturb(trial, random)
		if got := table.follow(trial); float64(got-length) <= heat*random.ExpFloat64() {
			if current, trial, length = trial, current, got; got < best.Makespan {
				best = in.schedule(current)
			}
		}
		heat *= cooling
	}
	return best
}

func (in *instance) disturb(p plan, random *rand.Rand) {
	at := random.IntN(in.n)
	f := p.order[at]
	switch random.IntN(5) {
	case 0:
		p.on[f] = random.IntN(in.m)
	case 1: // trade processors with a filter that runs at about the same time
		other := p.order[min(at+1+random.IntN(2*in.m), in.n-1)]
		p.on[f], p.on[other] = p.on[other], p.on[f]
	case 2: // move a chain
		from, to, side := p.on[f], random.IntN(in.m), random.IntN(2)
		for range 2 + random.IntN(4) {
			if p.on[f] = to; len(in.into[side][f]) > 0 {
				if next := in.channels[in.into[side][f][random.IntN(len(in.into[side][f]))]].end(side); p.on[next] == from {
					f = next
				}
			}
		}
	case 3:
		p.on[f] = random.IntN(in.m)
		fallthrough
	default:
		in.shift(p.order, at, random)
	}
}

// shift moves a filter somewhere between those that it waits for and those that wait for it.
func (in *instance) shift(order []int, at int, random *rand.Rand) {
	f, side := order[at], random.IntN(2)
	for steps := 1 + random.IntN(min(in.n, 4*in.m)); steps > 0; steps-- {
		next := at - 1 + 2*side
		if next < 0 || next == in.n || slices.ContainsFunc(in.into[side][f], func(e int) bool {
			return !in.channels[e].Delayed && in.channels[e].end(side) == order[next]
		}) {
			return
		}
		order[at], order[next], at = order[next], f, next
	}
}

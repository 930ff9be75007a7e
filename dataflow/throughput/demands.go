package throughput

import (
	"context"
	"math"
	"slices"
)

// A demand is met by any one of its capacities.
type demand []atLeast

type atLeast struct {
	channel  int
	capacity int64
}

// implies reports whether capacities that meet d always meet other.
func (d demand) implies(other demand) bool {
	for _, own := range d {
		if !slices.ContainsFunc(other, func(theirs atLeast) bool { return theirs.channel == own.channel && theirs.capacity <= own.capacity }) {
			return false
		}
	}
	return true
}

// demands keeps the capacities of least total that meet all the demands so far.
// Demands that share no channel, even through others, are solved apart: that
// spares the product of the choices in parts of a graph that limit it at once.
type demands struct {
	floor, best, ceiling []int64 // by channel
	all                  []demand
	total                int64

	// The state of one search.
	context context.Context
	trial   []int64
	group   []int
	paid    []int64
	visits  int
}

func newDemands(least []int64) *demands {
	d := &demands{floor: slices.Clone(least), best: slices.Clone(least), ceiling: slices.Repeat([]int64{math.MaxInt64}, len(least)),
		trial: slices.Clone(least), paid: make([]int64, len(least))}
	for _, capacity := range least {
		d.total += capacity
	}
	return d
}

func (d *demands) cheapest() []int64 { return d.best }

// add takes a demand that the cheapest capacities do not meet. It fails at the end of ctx.
func (d *demands) add(ctx context.Context, fresh demand) bool {
	d.context = ctx
	d.all = append(d.all, fresh)
	related := d.relatedTo(fresh)
	d.all = append(slices.DeleteFunc(d.all, fresh.implies), fresh)
	if len(fresh) == 1 {
		d.floor[fresh[0].channel], d.all = fresh[0].capacity, d.all[:len(d.all)-1]
	}
	related = append(slices.DeleteFunc(related, fresh.implies), fresh)
	var before, least int64
	for _, channel := range d.group {
		before, least = before+d.best[channel], least+d.floor[channel]
		d.trial[channel] = d.floor[channel]
	}
	for budget := max(before-least, 0); ctx.Err() == nil; {
		excess := d.meet(related, budget)
		if excess == 0 {
			d.total += least + budget - before
			return true
		}
		budget += excess
	}
	return false
}

// relatedTo gives the demands that are joined to one by shared channels, and leaves those in d.group.
func (d *demands) relatedTo(start demand) []demand {
	var related []demand
	joined, taken := map[int]bool{start[0].channel: true}, make([]bool, len(d.all))
	d.group = append(d.group[:0], start[0].channel)
	for grew := true; grew; {
		grew = false
		for i, other := range slices.Backward(d.all) {
			if taken[i] || !slices.ContainsFunc(other, func(a atLeast) bool { return joined[a.channel] }) {
				continue
			}
			taken[i], grew, related = true, true, append(related, other)
			for _, a := range other {
				if !joined[a.channel] {
					joined[a.channel], d.group = true, append(d.group, a.channel)
				}
			}
		}
	}
	return related
}

// meet raises the trial capacities by at most budget, to meet some demands, and
// makes them the best. If it cannot, it gives the least that the budget lacks.
func (d *demands) meet(pending []demand, budget int64) (excess int64) {
	if d.visits++; d.visits%256 == 0 && d.context.Err() != nil {
		d.visits--
		return math.MaxInt32
	}
	unmet, tightest, bound := d.survey(pending)
	switch {
	case bound > budget:
		return bound - budget
	case len(unmet) == 0:
		for _, channel := range d.group {
			d.best[channel] = d.trial[channel]
		}
		return 0
	}
	excess = math.MaxInt64 / 2
	for _, a := range tightest {
		if a.capacity > d.ceiling[a.channel] {
			continue
		}
		had, ceiling := d.trial[a.channel], d.ceiling[a.channel]
		d.trial[a.channel] = a.capacity
		excess = min(excess, d.meet(unmet, budget-(a.capacity-had)))
		d.trial[a.channel], d.ceiling[a.channel] = had, a.capacity-1 // the later branches need not try this again
		defer func() { d.ceiling[a.channel] = ceiling }()
		if excess == 0 {
			break
		}
	}
	return excess
}

// survey gives the demands that the trial does not meet, the one to branch on, and a
// bound from below on what meeting them costs: a solution of the dual problem, found greedily.
func (d *demands) survey(pending []demand) (unmet []demand, tightest demand, bound int64) {
	for _, channel := range d.group {
		d.paid[channel] = 0
	}
	fewest, dearest := math.MaxInt, int64(0)
	for _, want := range pending {
		choices, cost, share := 0, int64(math.MaxInt64/4), int64(math.MaxInt64/4)
		for _, a := range want {
			if a.capacity <= d.ceiling[a.channel] {
				rise := a.capacity - d.trial[a.channel]
				choices, cost, share = choices+1, min(cost, rise), min(share, rise-d.paid[a.channel])
			}
		}
		if choices == 0 {
			return nil, nil, cost
		} else if cost <= 0 {
			continue
		}
		if unmet = append(unmet, want); choices < fewest || choices == fewest && cost > dearest {
			fewest, dearest, tightest = choices, cost, want
		}
		if share > 0 {
			bound += share
			for _, a := range want {
				d.paid[a.channel] += share
			}
		}
	}
	return unmet, tightest, bound
}

package search

import (
	"math"
	"slices"
)

// replicate is StreamIt's judicious replication (Gordon, Thies and Amarasinghe,
// 2006): a stateless filter gets a share of the processors that is its share of
// the work which can run beside it. The problem already has the copies, so they are
// fused down to that number. Each filter is given the list of those it is fused with.
func (in *instance) replicate() (bundles [][]int) {
	before, after := in.closure(heads), in.closure(tails)
	members, work := make([][]int, in.n), make([]float64, in.n)
	for f, family := range in.family {
		members[family], work[f] = append(members[family], f), float64(mean(in.costs(f)))
	}
	// A branch of a split-join counts by its mean filter, so that a long one does not outweigh a short one.
	depth := make([]int, in.n)
	for f := range in.n {
		for _, e := range in.into[heads][f] {
			if c := &in.channels[e]; !c.Delayed {
				depth[in.family[f]] = max(depth[in.family[f]], depth[in.family[c.From]]+1)
			}
		}
	}
	bundles = make([][]int, in.n)
	for family, copies := range members {
		if len(copies) < 2 {
			bundles[family] = append(bundles[family], copies...)
			continue
		}
		var own, beside float64
		depths := map[int]bool{}
		for f := range in.n {
			related := func(c int) bool { return before[c].has(f) || after[c].has(f) }
			if in.family[f] == family {
				own += work[f]
			} else if !slices.ContainsFunc(copies, related) {
				beside, depths[depth[in.family[f]]] = beside+work[f], true
			}
		}
		beside /= float64(max(len(depths), 1))
		count := min(max(int(math.Round(float64(in.m)*own/max(own+beside, 1))), 1), len(copies))
		for i := range count {
			bundle := copies[i*len(copies)/count : (i+1)*len(copies)/count]
			for _, f := range bundle {
				bundles[f] = bundle
			}
		}
	}
	return bundles
}

// criticalPath is list scheduling by highest level first (Hu, 1961; Adam, Chandy
// and Dickson, 1974). Each filter goes where it, with those fused with it, ends soonest.
func (in *instance) criticalPath(bundles [][]int) plan {
	p := plan{on: slices.Repeat([]int{-1}, in.n), order: in.byLevel()}
	table := in.newTimetable()
	free := slices.Clone(table.free)
	for _, f := range p.order {
		if p.on[f] < 0 {
			best, soonest := in.domain[f].first(), forever
			copy(free, table.free)
			for on := range in.domain[f].all() {
				end := table.place(f, on)
				for _, other := range bundles[f] {
					if other != f && in.domain[other].has(on) {
						end = min(end+in.cost[other*in.m+on], forever)
					}
				}
				if copy(table.free, free); end < soonest {
					best, soonest = on, end
				}
			}
			for _, other := range bundles[f] {
				if p.on[other] < 0 && in.domain[other].has(best) {
					p.on[other] = best
				}
			}
		}
		table.place(f, p.on[f])
	}
	return p
}

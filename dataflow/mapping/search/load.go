package search

import (
	"cmp"
	"slices"
)

// A band is a set of filters that compete for the processors in one stretch of time.
//
// Give each processor a weight. Whatever the allocation, the weighted work of
// the band is at least the sum of each filter's least weighted cost, and at most
// the weighted time that the processors have for it. The best weights make this
// the bound of the linear relaxation; each node improves on those of its parent.
type band []int

const (
	maxBands      = 4
	maxThresholds = 12 // of heads and of tails, among which bands are sought
	rootSteps     = 40
	nodeSteps     = 3
	tolerance     = 1e-9 // relative; far above the rounding errors of the sums
)

// A scale weighs a band.
type scale struct {
	room, load, trial []float64 // of each processor
	least             []float64 // of each filter
}

// measure finds the time that each processor has for a band.
func (w *worker) measure(s *node, b band) {
	for p := range w.m {
		head, tail := forever, forever
		for _, f := range b {
			if s.domain[f].has(p) {
				head, tail = min(head, s.time[heads][f*w.m+p]), min(tail, s.time[tails][f*w.m+p])
			}
		}
		w.room[p] = float64(max(w.limit-head-tail, 0))
	}
}

// weigh gives the least weighted work of a band, and the weighted room for it.
func (w *worker) weigh(s *node, b band, weights []float64) (work, room float64) {
	clear(w.load)
	for _, f := range b {
		least, best := float64(forever)*2, 0
		for ps := s.domain[f]; ps != 0; ps &= ps - 1 {
			if cost := weights[ps.first()] * float64(w.cost[f*w.m+ps.first()]); cost < least {
				least, best = cost, ps.first()
			}
		}
		w.least[f], work = least, work+least
		w.load[best] += float64(w.cost[f*w.m+best])
	}
	for p, weight := range weights {
		room += weight * w.room[p]
	}
	return work, room
}

// tune makes overloaded processors dearer, keeps the best weights that it meets, and tells how full the band is under them.
func (w *worker) tune(s *node, b band, weights []float64, steps int, pace float64) (fullness float64) {
	w.measure(s, b)
	copy(w.trial, weights)
	for range steps {
		work, room := w.weigh(s, b, w.trial)
		if ratio := work / max(room, tolerance); ratio > fullness {
			fullness = ratio
			copy(weights, w.trial)
		}
		for p := range w.trial {
			w.trial[p] *= 1 + pace*(w.load[p]-w.room[p])/(w.load[p]+w.room[p]+1)
		}
		const lightest = 1e-6
		heaviest := slices.Max(w.trial)
		for p := range w.trial {
			w.trial[p] = max(w.trial[p]/heaviest, lightest)
		}
		pace *= 0.92
	}
	return fullness
}

// balance is false if a band does not fit. It drops the processors on which a filter would take more than the slack.
func (w *worker) balance(s *node) bool {
	for i, b := range w.bands {
		weights := s.weights[i*w.m : (i+1)*w.m]
		w.tune(s, b, weights, nodeSteps, 0.3)
		work, room := w.weigh(s, b, weights)
		slack := room*(1+tolerance) - work
		if slack < 0 {
			return false
		}
		for _, f := range b {
			for p := range s.domain[f].all() {
				if weights[p]*float64(w.cost[f*w.m+p])-w.least[f] > slack+room*tolerance {
					s.domain[f], w.changed = s.domain[f]&^only(p), true
				}
			}
		}
	}
	return true
}

// chooseBands finds the fullest sets of the filters whose head and tail are at least some two values.
func (w *worker) chooseBands(s *node) (bands []band, weights []float64) {
	var least, thresholds [2][]tick
	for side, time := range s.time {
		least[side] = slices.Repeat([]tick{forever}, w.n)
		for f, domain := range s.domain {
			for p := range domain.all() {
				least[side][f] = min(least[side][f], time[f*w.m+p])
			}
		}
		values := slices.Compact(slices.Sorted(slices.Values(least[side])))
		for i := 0; i < len(values); i += 1 + len(values)/maxThresholds {
			thresholds[side] = append(thresholds[side], values[i])
		}
	}
	type candidate struct {
		band
		weights  []float64
		fullness float64
	}
	var all []candidate
	for _, head := range thresholds[heads] {
		for _, tail := range thresholds[tails] {
			b := slices.DeleteFunc(indices(w.n), func(f int) bool { return least[heads][f] < head || least[tails][f] < tail })
			if len(b) > 2 && !slices.ContainsFunc(all, func(c candidate) bool { return slices.Equal(c.band, b) }) {
				weights := slices.Repeat([]float64{1}, w.m)
				all = append(all, candidate{b, weights, w.tune(s, b, weights, rootSteps, 0.6)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.fullness, a.fullness) })
	for _, c := range all[:min(len(all), maxBands)] {
		bands, weights = append(bands, c.band), append(weights, c.weights...)
	}
	return bands, weights
}

package search

import (
	"dcc/dataflow/mapping"
)

// A node is what is known of the schedules below a point of the search that end by the limit.
type node struct {
	domain []processors
	// time has the heads and the tails: in the slot f*m + p, those of filter f if it
	// runs on p; and in n*m + e, those of channel e once both its ends are placed.
	time    [2][]tick
	weights []float64 // of the processors, for each band
}

func (s *node) set(other *node) {
	s.domain = append(s.domain[:0], other.domain...)
	s.weights = append(s.weights[:0], other.weights...)
	for side := range s.time {
		s.time[side] = append(s.time[side][:0], other.time[side]...)
	}
}

// An operation is a filter or a message that holds, or may hold, a processor or a link.
type operation struct {
	slot     int
	filter   int // or -1
	length   tick
	optional bool
}

// maxRounds stops bounds that creep: propagating less is never wrong.
const maxRounds = 6

// propagate tightens a node, and is false if no schedule is left in it.
func (w *worker) propagate(s *node) bool {
	for round := 0; ; round++ {
		if !w.precede(s) {
			return false
		}
		w.gather(s)
		if round == maxRounds {
			return true
		}
		w.changed = false
		if !w.balance(s) || !w.exclude(s) {
			return false
		}
		if !w.changed {
			return true
		}
	}
}

// precede follows the channels and the chosen orders, which have no cycle, until nothing moves.
func (w *worker) precede(s *node) bool {
	for again := true; again; {
		w.changed = false
		if !w.sweep(s, heads) || !w.sweep(s, tails) {
			return false
		}
		for _, pair := range w.orders {
			for side, time := range s.time {
				before, after := pair[side], pair[1-side]
				w.raise(&time[after.slot], time[before.slot]+before.length)
			}
		}
		again = w.changed
	}
	return true
}

func (w *worker) raise(bound *tick, to tick) {
	if to > *bound {
		*bound, w.changed = min(to, forever), true
	}
}

// sweep computes the heads or the tails, and drops the processors on which a filter would be late.
func (w *worker) sweep(s *node, side int) bool {
	m, time, other := w.m, s.time[side], s.time[1-side]
	for i := range w.n {
		f := w.along(side, i)
		domain := s.domain[f]
		for _, e := range w.into[side][f] {
			c := &w.channels[e]
			near := c.end(side)
			if domain.single() && s.domain[near].single() {
				if !w.relay(s, side, e) {
					return false
				}
				continue
			}
			if c.Delayed && side == heads {
				continue
			}
			for ps := domain; ps != 0; ps &= ps - 1 {
				p, soonest := ps.first(), forever
				delay := c.delay[p*m : p*m+m]
				for qs := s.domain[near]; qs != 0; qs &= qs - 1 {
					q := qs.first()
					arrival := delay[q]
					if !c.Delayed {
						arrival += time[near*m+q] + w.cost[near*m+q]
					}
					soonest = min(soonest, arrival)
				}
				time[f*m+p] = max(time[f*m+p], soonest)
			}
		}
		for ps := domain; ps != 0; ps &= ps - 1 {
			if slot := f*m + ps.first(); time[slot]+w.cost[slot]+other[slot] > w.limit {
				s.domain[f], w.changed = s.domain[f]&^only(ps.first()), true
			}
		}
		if s.domain[f] == 0 {
			return false
		}
	}
	return true
}

// hold splits the time of a message into the part that no other can share, and the rest.
func (in *instance) hold(c *channel, pair int) (length, lag tick) {
	if in.Model == mapping.LockStep && !c.fuses && c.delay[pair] < forever {
		return c.delay[pair], 0
	}
	return c.transfer[pair], c.delay[pair] - c.transfer[pair]
}

// relay carries a head or a tail over a channel whose ends are placed.
func (w *worker) relay(s *node, side, e int) bool {
	c, slot := &w.channels[e], w.n*w.m+e
	p, q := s.domain[c.From].first(), s.domain[c.To].first()
	from, to := c.From*w.m+p, c.To*w.m+q
	length, lag := w.hold(c, p*w.m+q)
	head, tail := s.time[heads], s.time[tails]
	head[slot] = max(head[slot], head[from]+w.cost[from]) // in both sweeps: a delayed channel may lead backwards
	if side == heads {
		if !c.Delayed {
			head[to] = max(head[to], head[slot]+length+lag)
		}
	} else {
		if !c.Delayed {
			lag += w.cost[to] + tail[to]
		}
		tail[slot] = max(tail[slot], lag)
		tail[from] = max(tail[from], tail[slot]+length)
	}
	return head[slot]+length+tail[slot] <= w.limit
}

// gather lists the operations of each processor and link.
func (w *worker) gather(s *node) {
	for row := range w.rows {
		w.rows[row] = w.rows[row][:0]
	}
	for f, domain := range s.domain {
		for p := range domain.all() {
			if slot := f*w.m + p; w.cost[slot] > 0 {
				w.rows[p] = append(w.rows[p], operation{slot, f, w.cost[slot], !domain.single()})
			}
		}
	}
	for e := range w.channels {
		c := &w.channels[e]
		if !s.domain[c.From].single() || !s.domain[c.To].single() {
			continue
		}
		p, q := s.domain[c.From].first(), s.domain[c.To].first()
		if length, _ := w.hold(c, p*w.m+q); length > 0 {
			message, link := operation{slot: w.n*w.m + e, filter: -1, length: length}, w.m+w.Between[p][q]
			if w.rows[link] = append(w.rows[link], message); w.Model == mapping.LockStep {
				w.rows[p], w.rows[q] = append(w.rows[p], message), append(w.rows[q], message)
			}
		}
	}
}

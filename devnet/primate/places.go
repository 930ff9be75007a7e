package primate

import "dcc/devnet"

// A place is a queue in a run. What a usual move needs lies at its start.
type place struct {
	count, peak, index int32
	plain              bool
	counted            bool // its tokens are plain and have no engagement, so only their times of arrival are kept
	ordered            bool
	watched            bool // it has thresholds, delays or watchers
	waiter             *way // a simple way that needs one token of it
	delay              *way // a steady way that takes from it
	stayed             float64
	oldest             devnet.Time // of a counted place; later has the others
	head, tail         *token

	later      []devnet.Time
	thresholds []threshold
	delays     []*way // the others that take from it
	watchers   []*way // those whose condition reads it
	*devnet.Place
	_ [24]byte // to a whole number of cache lines
}

// A threshold is a marking at which a way comes to meet a bound, or to break it.
type threshold struct {
	level  int32
	change int32 // of missing, when the marking rises to the level
	way    *way
}

func (r *Run) populate(p *place) {
	for _, batch := range p.Initial {
		for range batch.Count {
			var t *token
			for i, class := range p.Classes {
				r.slots[i] = r.create(&r.classes[class])
			}
			for i := len(p.Classes) - 1; i >= 0; i-- {
				r.slots[i].mate, t = t, r.slots[i]
			}
			r.show(t, 0)
			r.act(batch.Settings)
			r.insert(p, t)
		}
	}
}

func (p *place) unlink(t *token) {
	previous := t.previous
	if t == p.head {
		p.head, previous = t.next, nil
	} else if previous.next = t.next; t.next != nil {
		t.next.previous = previous
	}
	if t == p.tail {
		p.tail = previous
	}
}

// insert takes nil for a plain token.
func (r *Run) insert(p *place, t *token) {
	if p.counted {
		if r.alive++; p.count == 0 {
			p.oldest = r.Now
		} else {
			p.later = append(p.later, r.Now)
		}
	} else {
		if p.plain {
			t = r.create(&r.classes[devnet.None])
		}
		before := p.tail
		if p.ordered {
			before = r.predecessor(p, t)
		}
		t.previous, t.since = before, r.Now
		if before == nil {
			t.next, p.head = p.head, t
		} else {
			t.next, before.next = before.next, t
		}
		if t.next == nil {
			p.tail = t
		} else {
			t.next.previous = t
		}
	}
	p.count++
	r.Marking[p.index], p.peak = p.count, max(p.peak, p.count)
	if p.count == 1 && p.waiter != nil {
		if p.waiter.missing--; p.waiter.missing == 0 {
			r.enlist(p.waiter)
		}
	}
	if p.delay != nil && p.delay.enabled {
		r.engage(p.delay, t)
	}
	if p.watched {
		r.notify(p, p.count, 1)
		for _, w := range p.delays {
			if w.enabled {
				r.newcomers = append(r.newcomers, engagement{token: t, way: w})
				r.touch(w)
			}
		}
	}
}

// predecessor is the token behind which another goes in a place with an order, or nil.
func (r *Run) predecessor(p *place, t *token) *token {
	r.show(t, 0)
	if t.key = p.Order.Eval(&r.State); p.head == nil || p.head.key > t.key {
		return nil
	}
	before := p.tail
	for before.key > t.key {
		before = before.previous
	}
	return before
}

// notify follows a marking that has risen to a level, or fallen from it.
func (r *Run) notify(p *place, level, direction int32) {
	for _, t := range p.thresholds {
		if t.level == level {
			r.cross(t.way, direction*t.change)
		}
	}
	for _, w := range p.watchers {
		r.touch(w)
	}
}

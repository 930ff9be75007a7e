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
	head, tail         *entity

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
			var token *entity
			for i, class := range p.Classes {
				r.slots[i] = r.create(&r.classes[class])
			}
			for i := len(p.Classes) - 1; i >= 0; i-- {
				r.slots[i].mate, token = token, r.slots[i]
			}
			r.show(token, 0)
			r.act(batch.Settings)
			r.insert(p, token)
		}
	}
}

func (p *place) unlink(token *entity) {
	previous := token.previous
	if token == p.head {
		p.head, previous = token.next, nil
	} else if previous.next = token.next; token.next != nil {
		token.next.previous = previous
	}
	if token == p.tail {
		p.tail = previous
	}
}

// insert takes nil for a plain token.
func (r *Run) insert(p *place, token *entity) {
	if p.counted {
		if r.alive++; p.count == 0 {
			p.oldest = r.Now
		} else {
			p.later = append(p.later, r.Now)
		}
	} else {
		if p.plain {
			token = r.create(&r.classes[devnet.None])
		}
		before := p.tail
		if p.ordered {
			before = r.predecessor(p, token)
		}
		token.previous, token.since = before, r.Now
		if before == nil {
			token.next, p.head = p.head, token
		} else {
			token.next, before.next = before.next, token
		}
		if token.next == nil {
			p.tail = token
		} else {
			token.next.previous = token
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
		r.engage(p.delay, token)
	}
	if p.watched {
		r.notify(p, p.count, 1)
		for _, w := range p.delays {
			if w.enabled {
				r.newcomers = append(r.newcomers, engagement{token: token, way: w})
				r.touch(w)
			}
		}
	}
}

// predecessor is the token behind which another goes in a place with an order, or nil.
func (r *Run) predecessor(p *place, token *entity) *entity {
	r.show(token, 0)
	if token.key = p.Order.Eval(&r.State); p.head == nil || p.head.key > token.key {
		return nil
	}
	before := p.tail
	for before.key > token.key {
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

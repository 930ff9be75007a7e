package reference

import (
	"dcc/dcplus"
	"dcc/internal/diag"
)

// A rule derives what it can from what is known. Running it again does no harm.
type rule struct {
	run    func()
	queued bool
}

// An unknown is what a presence and a value have in common.
type unknown struct {
	known    bool
	watchers []*rule
}

// A presence tells whether a flow is present or a clock active.
type presence struct {
	unknown
	active bool

	// The shape of the clock equations, from which topmost finds the roots.
	equal    []*presence
	subsets  []*presence // sampled from this one
	unions   []*union    // that it is a part of
	searched int         // the last search that found it
}

func (p *presence) yes() bool { return p.known && p.active }
func (p *presence) no() bool  { return p.known && !p.active }

// A value is the leaves of a flow or an expression. They are shared, and never changed.
type value struct {
	unknown
	parts []Part
}

// A network holds the unknowns of one instant and the rules between them.
type network struct {
	presences []*presence
	values    []*value // but for constants
	rules     []*rule
	queue     []*rule
	instant   int // counts from 1, so that rules can tell what they noted at an earlier one
	stop      *Stop
	persevere bool // rules are applied after a stop too
}

func (n *network) newPresence() *presence {
	n.presences = append(n.presences, &presence{})
	return n.presences[len(n.presences)-1]
}

func (n *network) newValue() *value {
	n.values = append(n.values, &value{})
	return n.values[len(n.values)-1]
}

func constant(parts []Part) *value { return &value{unknown{known: true}, parts} }

// watch adds a rule, which runs at the start of each instant and when one of the unknowns becomes known.
func (n *network) watch(run func(), unknowns ...*unknown) {
	added := &rule{run: run}
	n.rules = append(n.rules, added)
	for _, u := range unknowns {
		u.watchers = append(u.watchers, added)
	}
}

// after adds a rule that runs once in each instant at which all the values are known.
func (n *network) after(values []*value, run func()) {
	var instant, known int
	unknowns := make([]*unknown, len(values))
	for i, v := range values {
		unknowns[i] = &v.unknown
	}
	n.watch(func() {
		if instant != n.instant {
			instant, known = n.instant, 0
		}
		for known < len(values) && values[known].known {
			known++
		}
		if known == len(values) {
			known++
			run()
		}
	}, unknowns...)
}

func (n *network) enqueue(rules []*rule) {
	for _, r := range rules {
		if !r.queued {
			r.queued = true
			n.queue = append(n.queue, r)
		}
	}
}

// decide settles a presence. If that contradicts what is known, the relation at pos is broken.
func (n *network) decide(p *presence, active bool, pos diag.Pos) {
	if !p.known {
		p.known, p.active = true, active
		n.enqueue(p.watchers)
	} else if p.active != active {
		n.halt(dcplus.Site{Pos: pos, Message: "the clock constraint is violated"})
	}
}

func (n *network) give(v *value, parts []Part) {
	if !v.known {
		v.known, v.parts = true, parts
		n.enqueue(v.watchers)
	}
}

func (n *network) copyValue(from, to *value) {
	n.watch(func() {
		if from.known {
			n.give(to, from.parts)
		}
	}, &from.unknown)
}

func (n *network) halt(site dcplus.Site) {
	if n.stop == nil {
		n.stop = &Stop{site}
	}
}

// haltOnFault stops the run if a part is faulty, and reports whether one is.
func (n *network) haltOnFault(parts []Part) bool {
	fault := flawOf(parts).Fault
	if fault != nil {
		n.halt(*fault)
	}
	return fault != nil
}

// forget starts an instant.
func (n *network) forget() {
	n.instant++
	for _, p := range n.presences {
		p.known = false
	}
	for _, v := range n.values {
		v.known = false
	}
	n.enqueue(n.rules)
}

// propagate applies rules until none is left to apply.
func (n *network) propagate() {
	for next := 0; next < len(n.queue) && (n.stop == nil || n.persevere); next++ {
		n.queue[next].queued = false
		n.queue[next].run()
	}
	n.queue = n.queue[:0]
}

package primate

import "dcc/devnet"

// A token is the presence of an entity in a place, and leads the chain of those
// fused with it. It fills one cache line, and a move reads nothing else.
type token struct {
	next, previous *token // in its place, or among the spare ones; the first has no valid previous
	mate           *token
	since          devnet.Time // when it came to its place
	moved          uint64      // the stamp at which it last left one
	key            float64     // in a place with an order
	*entity
	own *entity // what it stands for, unless it is the copy that a fork made
}

type entity struct {
	class      *class
	first      *token // which is spare again only when the entity has left
	presences  int
	born       devnet.Time
	serial     int64
	attributes []float64
}

type class struct {
	*devnet.Class
	spare *token
	made  int64
	Flow
}

// A Flow sums up the stays that have ended, in a place or in the net.
type Flow struct {
	Left   int64
	Stayed float64 // in billionths
}

// allocate gives a token that is in no place.
func (r *Run) allocate(c *class) *token {
	r.alive++
	t := c.spare
	if t == nil {
		t = &token{}
		t.own = &entity{class: c, first: t}
	}
	c.spare = t.next
	return t
}

func (r *Run) create(c *class) *token {
	t := r.allocate(c)
	e := t.own
	c.made++
	t.entity, e.presences, e.born, e.serial = e, 1, r.Now, c.made
	if len(c.Attributes) > 0 {
		r.initialise(e)
	}
	return t
}

func (r *Run) initialise(e *entity) {
	e.attributes = e.attributes[:0]
	for _, datum := range e.class.Attributes {
		value := 0.0
		if initial := r.net.Data[datum].Initial; initial != nil {
			value = initial.Eval(&r.State)
		}
		e.attributes = append(e.attributes, value)
	}
}

func (r *Run) copyOf(source *token) *token {
	t := r.allocate(source.class)
	t.entity = source.entity
	t.presences++
	return t
}

// drop ends one presence of an entity. With the last, the entity leaves the net.
func (r *Run) drop(t *token) {
	e, c := t.entity, t.class
	if t != e.first {
		t.next, c.spare = c.spare, t
		r.alive--
	}
	if e.presences--; e.presences == 0 {
		c.Left++
		c.Stayed += float64(r.Now - e.born)
		e.first.next, c.spare = c.spare, e.first
		r.alive--
	}
}

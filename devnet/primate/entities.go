package primate

import "dcc/devnet"

// An entity is also the token that it leads, with the others as its chain of mates.
// The fields that every move needs come first.
type entity struct {
	next, previous *entity // in its place, or among the spare ones; the first has no valid previous
	mate           *entity
	since          devnet.Time // when it came to its place
	moved          uint64      // the stamp at which it last left one
	class          *class
	original       *entity // itself, unless it is the copy that a fork made
	born           devnet.Time
	presences      int // of an original: itself and its copies
	serial         int64
	key            float64   // in a place with an order
	attributes     []float64 // a copy shares them
	_              [16]byte  // to a whole number of cache lines
}

type class struct {
	*devnet.Class
	spare *entity
	made  int64
	Flow
}

// A Flow sums up the stays that have ended, in a place or in the net.
type Flow struct {
	Left   int64
	Stayed float64 // in billionths
}

// allocate gives an entity that is in no place.
func (r *Run) allocate(c *class) *entity {
	if r.alive++; c.spare != nil {
		e := c.spare
		c.spare = e.next
		return e
	}
	return &entity{class: c}
}

func (r *Run) create(c *class) *entity {
	e := r.allocate(c)
	c.made++
	e.original, e.presences, e.born, e.serial = e, 1, r.Now, c.made
	if len(c.Attributes) > 0 {
		r.initialise(e)
	}
	return e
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

func (r *Run) copyOf(source *entity) *entity {
	e := r.allocate(source.class)
	e.original, e.serial, e.attributes = source.original, source.serial, source.attributes
	e.original.presences++
	return e
}

// drop ends one presence of an entity. With the last, the entity leaves the net.
func (r *Run) drop(e *entity) {
	c, original := e.class, e.original
	if e != original {
		e.attributes, e.next, c.spare = nil, c.spare, e
		r.alive--
	}
	if original.presences--; original.presences == 0 {
		c.Left++
		c.Stayed += float64(r.Now - original.born)
		original.next, c.spare = c.spare, original
		r.alive--
	}
}

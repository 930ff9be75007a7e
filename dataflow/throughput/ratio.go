package throughput

import (
	"math/big"
	"math/bits"
)

// A wide is a signed integer of 128 bits.
type wide struct {
	high int64
	low  uint64
}

// times is a·b, for b not negative.
func times(a, b int64) wide {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return wide{int64(high) - (a>>63)&b, low}
}

func (a wide) plus(b wide) wide {
	low, carry := bits.Add64(a.low, b.low, 0)
	return wide{a.high + b.high + int64(carry), low}
}

func (a wide) above(b wide) bool { return a.high > b.high || a.high == b.high && a.low > b.low }

// A ratio is a time over a distance. With a distance of zero or less, it is infinite: a deadlock.
type ratio struct{ time, distance int64 }

func (r ratio) infinite() bool { return r.distance <= 0 }

func (r ratio) above(other ratio) bool {
	if r.infinite() || other.infinite() {
		return !other.infinite()
	}
	return times(r.time, other.distance).above(times(other.time, r.distance))
}

// period is the time of an iteration, which has the given distance.
func (r ratio) period(scale int64) *big.Rat {
	period := big.NewRat(r.time, r.distance)
	return period.Mul(period, big.NewRat(scale, 1))
}

// A circuit is a cycle of arcs: arcs[i] leads into events[i], from events[i+1].
type circuit struct {
	ratio
	events, arcs []int32
}

// A relaxation looks for start times that obey every arc at a given ratio. It
// sweeps the events in an order that follows the arcs within an iteration, so a
// sweep is much like one iteration of a simulation. If there are no such times,
// the arcs that last delayed each event close a circuit with a greater ratio.
type relaxation struct {
	*events
	order      []int32
	start, end []wide
	cause      []int32 // by event, an arc or -1
	seen       []int32
	work       int64 // arcs looked at
	overflowed bool  // the distance of a circuit did not fit
}

// prepare orders new events, each after those that it waits for at no distance.
func (x *relaxation) prepare(e *events) {
	count := int64(len(e.actor))
	x.events, x.order, x.start, x.end = e, resized(x.order, count)[:0], resized(x.start, count), resized(x.end, count)
	x.cause, x.seen = resized(x.cause, count), resized(x.seen, count)
	clear(x.seen)
	next, stack := x.cause, []int32(nil)
	copy(next, e.first)
	for root := range int32(count) {
		if x.seen[root] == 0 {
			x.seen[root], stack = 1, append(stack, root)
		}
		for len(stack) > 0 {
			v := stack[len(stack)-1]
			i := next[v]
			for i < e.first[v+1] && (e.arcs[i].distance > 0 || x.seen[e.arcs[i].from] != 0) {
				i++
			}
			if next[v] = i; i < e.first[v+1] {
				x.seen[e.arcs[i].from], stack = 1, append(stack, e.arcs[i].from)
			} else {
				x.order, stack = append(x.order, v), stack[:len(stack)-1]
			}
		}
	}
}

// exceed gives circuits whose ratios are above r, or none if there is none or stop says so.
func (x *relaxation) exceed(r ratio, stop func() bool) []circuit {
	clear(x.start)
	for v, duration := range x.duration {
		x.end[v], x.cause[v] = times(duration, r.distance), -1
	}
	for x.sweep(r) && !stop() {
		if circuits := x.circuits(); len(circuits) > 0 {
			return circuits
		}
	}
	return nil
}

func (x *relaxation) sweep(r ratio) (delayed bool) {
	x.work += int64(len(x.arcs))
	for _, v := range x.order {
		start, cause := x.start[v], int32(-1)
		for i := x.first[v]; i < x.first[v+1]; i++ {
			a := &x.arcs[i]
			earliest := x.end[a.from]
			if a.channel == inOrder {
				earliest = x.start[a.from]
			}
			if earliest = earliest.plus(times(-a.distance, r.time)); earliest.above(start) {
				start, cause = earliest, i
			}
		}
		if cause >= 0 {
			x.start[v], x.end[v], x.cause[v], delayed = start, start.plus(times(x.duration[v], r.distance)), cause, true
		}
	}
	return delayed
}

// circuits lists the cycles among the causes.
func (x *relaxation) circuits() []circuit {
	clear(x.seen)
	var found []circuit
	for root := range int32(len(x.seen)) {
		v := root
		for x.seen[v] == 0 && x.cause[v] >= 0 {
			x.seen[v], v = root+1, x.arcs[x.cause[v]].from
		}
		if x.seen[v] != root+1 {
			continue
		}
		var c circuit
		var distance wide
		for w := v; len(c.arcs) == 0 || w != v; w = x.arcs[x.cause[w]].from {
			a := x.arcs[x.cause[w]]
			c.events, c.arcs, distance = append(c.events, w), append(c.arcs, x.cause[w]), distance.plus(times(a.distance, 1))
			if a.channel != inOrder {
				c.time += x.duration[a.from]
			}
		}
		c.distance = int64(distance.low)
		x.overflowed = x.overflowed || distance != times(c.distance, 1)
		found = append(found, c)
	}
	return found
}

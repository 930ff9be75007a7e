package primate

import (
	"math"
	"slices"

	"dcc/devnet"
)

// An engagement is a firing to come. One that is broken stays on the agenda,
// and is known by its stamp.
type engagement struct {
	time  devnet.Time
	stamp uint64 // when it was made
	token *token
	way   *way
}

func (e engagement) stands() bool { return e.stamp >= e.token.moved && e.stamp >= e.way.broken }

// vacant is the time of a hole in the agenda.
const vacant = math.MaxInt64

// An agenda is a binary heap of engagements, the earliest first. It is never
// empty: a pop leaves a hole at a leaf, since a push mostly follows.
type agenda struct {
	heap []engagement
	hole int // or -1
	full int // the size at which the broken ones are swept out
}

func newAgenda() agenda { return agenda{heap: []engagement{{time: vacant}}} }

func (a *agenda) next() devnet.Time { return a.heap[0].time }

// opening gives the place of a leaf, which the caller must fill by rise.
func (a *agenda) opening() (hole int) {
	if hole, a.hole = a.hole, -1; hole < 0 {
		return a.grow()
	}
	return hole
}

func (a *agenda) grow() int {
	if len(a.heap) >= a.full {
		a.heap = slices.DeleteFunc(a.heap, func(e engagement) bool { return !e.stands() })
		for i, e := range a.heap {
			a.heap[a.rise(i, e.time)] = e
		}
		a.full = 2*len(a.heap) + 64
	}
	a.heap = append(a.heap, engagement{})
	return len(a.heap) - 1
}

// rise moves a hole up to where an engagement at that time belongs.
func (a *agenda) rise(hole int, time devnet.Time) int {
	for heap := a.heap; hole > 0 && heap[(hole-1)>>1].time > time; hole = (hole - 1) >> 1 {
		heap[hole] = heap[(hole-1)>>1]
	}
	return hole
}

// drop removes the first engagement. Its hole sinks with no branch to mispredict.
func (a *agenda) drop() {
	if a.hole >= 0 {
		end := len(a.heap) - 1
		if last := a.heap[end]; a.hole < end {
			a.heap[a.rise(a.hole, last.time)] = last
		}
		a.heap = a.heap[:end]
	}
	heap, hole, child := a.heap, 0, 1
	for ; child+1 < len(heap); child = 2*hole + 1 {
		child += int(uint64(heap[child+1].time-heap[child].time) >> 63)
		heap[hole], hole = heap[child], child
	}
	if child < len(heap) {
		heap[hole], hole = heap[child], child
	}
	heap[hole].time, a.hole = vacant, hole
}

func (a *agenda) idle() bool {
	return !slices.ContainsFunc(a.heap, func(e engagement) bool { return e.time != vacant && e.stands() })
}

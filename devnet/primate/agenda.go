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
	token *entity
	way   *way
}

func (e engagement) stands() bool { return e.stamp >= e.token.moved && e.stamp >= e.way.broken }

// An agenda is a binary heap of engagements, the earliest first.
type agenda struct {
	heap []engagement
	full int // the size at which the broken ones are swept out
}

func (a *agenda) next() devnet.Time {
	if len(a.heap) == 0 {
		return math.MaxInt64
	}
	return a.heap[0].time
}

func (a *agenda) push(e engagement) {
	if len(a.heap) >= a.full {
		a.sweep()
	}
	a.heap = append(a.heap, e)
	rise(a.heap, len(a.heap)-1, e)
}

func (a *agenda) sweep() {
	a.heap = slices.DeleteFunc(a.heap, func(e engagement) bool { return !e.stands() })
	for i, e := range a.heap {
		rise(a.heap, i, e)
	}
	a.full = 2*len(a.heap) + 64
}

func rise(heap []engagement, hole int, e engagement) {
	for hole > 0 && heap[(hole-1)>>1].time > e.time {
		heap[hole], hole = heap[(hole-1)>>1], (hole-1)>>1
	}
	heap[hole] = e
}

// pop moves the hole down to a leaf with no branch to mispredict, and lets the last engagement rise from there.
func (a *agenda) pop() engagement {
	heap, end := a.heap, len(a.heap)-1
	first, hole := heap[0], 0
	for child := 1; child < end; child = 2*hole + 1 {
		child += int(uint64(heap[child+1].time-heap[child].time) >> 63)
		heap[hole], hole = heap[child], child
	}
	if hole < end {
		rise(heap, hole, heap[end])
	}
	a.heap = a.heap[:end]
	return first
}

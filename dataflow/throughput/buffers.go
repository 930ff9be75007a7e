package throughput

import (
	"context"
	"math/big"
	"slices"

	"dcc/dataflow"
	"dcc/internal/diag"
)

// A Point is the least total size of buffers that reaches a period.
type Point struct {
	Size       int64
	Period     *big.Rat
	Capacities []int64 // by channel; 0 for one that is not Stored
}

// Front gives the points by rising size, from the least that does not deadlock to
// the least that is as fast as unbounded buffers. The graph must be live. With
// dataflow.ErrEffort, it returns the points that it proved before it gave up.
//
// Each cycle that is found says that, to do better, one of the buffers whose lack
// of room it crosses must grow by some margin. The next sizes to try are the least
// that obey all such demands (demands.go). If they are faster, they are a point.
func Front(ctx context.Context, g *dataflow.Graph, q dataflow.Repetition) ([]Point, error) {
	best, err := Critical(ctx, g, q)
	if err != nil {
		return nil, err
	}
	if best.Period.Sign() == 0 && slices.ContainsFunc(g.Actors, func(a dataflow.Actor) bool { return a.Time.Sum() > 0 }) {
		return nil, diag.Errorf(g.Pos, "no cycle limits the rate of %s, so its front has no end", g.Name).
			Hintf("a self-loop with one token keeps an actor from overlapping itself")
	}
	b := newBounded(ctx, g, q)
	wanted := newDemands(b.least)
	var front []Point
	for {
		capacities, size := wanted.cheapest(), wanted.total
		var fastest *big.Rat
		if len(front) > 0 {
			fastest = front[len(front)-1].Period
		}
		cycle, err := b.evaluate(capacities, best, fastest)
		if err == nil && !cycle.reaches(fastest) {
			front = slices.DeleteFunc(front, func(p Point) bool { return p.Size == size })
			front = append(front, Point{size, cycle.Period, slices.Clone(capacities)})
		}
		if cycle == best {
			return front, nil
		}
		if err != nil || !wanted.add(ctx, b.demand(cycle, capacities)) {
			return slices.DeleteFunc(front, func(p Point) bool { return p.Size == size }), dataflow.ErrEffort
		}
	}
}

// bounded is a graph with a channel of free places for each that is Stored.
type bounded struct {
	graph        *dataflow.Graph
	owner        []int // by added channel, the one that it bounds
	least, steps []int64
	timed, live  *search // live is nil when every firing takes time, as timed then sees every deadlock
}

func newBounded(ctx context.Context, g *dataflow.Graph, q dataflow.Repetition) *bounded {
	copied := *g
	copied.Channels = slices.Clone(g.Channels)
	b := &bounded{graph: &copied, least: make([]int64, len(g.Channels)), steps: make([]int64, len(g.Channels))}
	for i, c := range g.Channels {
		if c.Stored() {
			b.least[i], b.steps[i], b.owner = c.LeastCapacity(), c.Step(), append(b.owner, i)
			copied.Channels = append(copied.Channels, c.Room(c.Tokens))
		}
	}
	b.timed = newSearch(ctx, b.graph, q)
	if slices.ContainsFunc(g.Actors, func(a dataflow.Actor) bool { return a.Time == nil || slices.Contains(a.Time, 0) }) {
		b.live = newSearch(ctx, untimed(b.graph), q)
	}
	return b
}

// evaluate gives the worst cycle under some capacities, or one that is no faster than enough.
func (b *bounded) evaluate(capacities []int64, best *Cycle, enough *big.Rat) (*Cycle, error) {
	for i, channel := range b.owner {
		b.graph.Channels[len(b.least)+i].Tokens = capacities[channel] - b.graph.Channels[channel].Tokens
	}
	if b.live != nil {
		if cycle, err := b.live.deadlock(); cycle != nil || err != nil {
			return cycle, err
		}
	}
	return b.timed.worse(best, enough)
}

func (b *bounded) demand(cycle *Cycle, capacities []int64) demand {
	var d demand
	for i, room := range cycle.Channels {
		if room >= len(b.least) {
			channel := b.owner[room-len(b.least)]
			step := b.steps[channel]
			d = append(d, atLeast{channel, capacities[channel] + (cycle.margins[i]+step-1)/step*step})
		}
	}
	return d
}

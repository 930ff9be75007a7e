package throughput

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"dcc/dataflow"
	"dcc/internal/randomgraph"
)

// simulated gives the period of a live graph from the start time of each firing. Late
// in a run, those of the slowest actor repeat, after a number of iterations that divides 420·8.
func simulated(g *dataflow.Graph, q dataflow.Repetition) *big.Rat {
	const settling, measured = 400, 3360
	starts, arrivals := make([][]int64, len(q)), make([][]int64, len(g.Channels))
	taken, goal := make([]int64, len(g.Channels)), q.Firings(g)
	in, out := g.Links()
	for i, c := range g.Channels {
		arrivals[i] = make([]int64, c.Tokens+1)
	}
	fire := func(a int) bool {
		phase, start := len(starts[a])%g.Actors[a].Phases, int64(0)
		if len(starts[a]) > 0 {
			start = starts[a][len(starts[a])-1]
		}
		for _, i := range in[a] {
			last := taken[i] + g.Channels[i].To.Rates[phase] + g.Channels[i].Lookahead
			if last >= int64(len(arrivals[i])) {
				return false
			}
			start = max(start, arrivals[i][last])
		}
		for _, i := range in[a] {
			taken[i] += g.Channels[i].To.Rates[phase]
		}
		for _, i := range out[a] {
			for range g.Channels[i].From.Rates[phase] {
				arrivals[i] = append(arrivals[i], max(start+g.Actors[a].Time[phase], arrivals[i][len(arrivals[i])-1]))
			}
		}
		starts[a] = append(starts[a], start)
		return true
	}
	for moved := true; moved; {
		moved = false
		for a := range q {
			for int64(len(starts[a])) < (settling+measured+50)*goal[a] && fire(a) {
				moved = true
			}
		}
	}
	var longest int64
	for a := range q {
		longest = max(longest, starts[a][(settling+measured)*goal[a]]-starts[a][settling*goal[a]])
	}
	return big.NewRat(longest, measured)
}

func TestPeriodsAndDeadlocksAreThoseOfASimulation(t *testing.T) {
	fractions := 0
	for seed := range uint64(300) {
		g := randomgraph.New(seed, 2+int(seed%5), 1+int(seed%4))
		q, _ := g.Repetition()
		starved, _ := g.Deadlock(q, math.MaxInt64)
		if cycle, err := Deadlock(t.Context(), g, q); err != nil || (cycle == nil) != (starved == nil) {
			t.Fatalf("seed %d: the search finds %v, %v and the game %v", seed, cycle, err, starved)
		} else if starved != nil {
			continue
		}
		cycle, err := Critical(t.Context(), g, q)
		if want := simulated(g, q); err != nil || cycle.Period.Cmp(want) != 0 {
			t.Fatalf("seed %d: got %v, %v, want %v", seed, cycle, err, want)
		}
		if !cycle.Period.IsInt() {
			fractions++
		}
		alone := &dataflow.Graph{Actors: g.Actors}
		for _, channel := range cycle.Channels {
			alone.Channels = append(alone.Channels, g.Channels[channel])
		}
		if own, _ := Critical(t.Context(), alone, q); own.Period.Cmp(cycle.Period) != 0 {
			t.Fatalf("seed %d: the critical channels alone allow %v, not %v", seed, own.Period, cycle.Period)
		}
	}
	if fractions == 0 {
		t.Error("no period is a fraction")
	}
}

// fastest tries every way to share out some further places among the buffers.
func fastest(t *testing.T, g *dataflow.Graph, q dataflow.Repetition, rooms []dataflow.Channel, places int64) (best *big.Rat) {
	if len(rooms) == 0 {
		if starved, _ := g.Deadlock(q, math.MaxInt64); starved != nil {
			return nil
		}
		cycle, _ := Critical(t.Context(), g, q)
		return cycle.Period
	}
	for own := range places + 1 {
		if len(rooms) == 1 && own < places {
			continue
		}
		bounded := &dataflow.Graph{Actors: g.Actors, Channels: append(slices.Clip(g.Channels), rooms[0])}
		bounded.Channels[len(g.Channels)].Tokens = own
		if period := fastest(t, bounded, q, rooms[1:], places-own); period != nil && (best == nil || period.Cmp(best) < 0) {
			best = period
		}
	}
	return best
}

func TestFrontsAreThoseOfBruteForce(t *testing.T) {
	compared := 0
	for seed := range uint64(150) {
		g := randomgraph.New(seed, 3, int(seed%2))
		q, _ := g.Repetition()
		if starved, _ := g.Deadlock(q, math.MaxInt64); starved != nil {
			continue
		}
		front, err := Front(t.Context(), g, q)
		if errors.Is(err, dataflow.ErrEffort) {
			t.Fatal(seed, err)
		} else if err != nil || front[len(front)-1].Size > 32 {
			continue
		}
		var rooms []dataflow.Channel
		var initial int64
		for _, c := range g.Channels {
			if c.Stored() {
				rooms, initial = append(rooms, c.Room(c.Tokens)), initial+c.Tokens
			}
		}
		var got, want []string
		for _, point := range front {
			got = append(got, fmt.Sprint(point.Size, point.Period))
		}
		var last *big.Rat
		for size := initial; size <= front[len(front)-1].Size+2; size++ {
			if period := fastest(t, g, q, rooms, size-initial); period != nil && (last == nil || period.Cmp(last) < 0) {
				last, want = period, append(want, fmt.Sprint(size, period))
			}
		}
		if compared++; !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
	if compared < 50 {
		t.Errorf("only %d fronts were compared", compared)
	}
}

func TestASearchStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := ring(3, 1000)
	q, _ := g.Repetition()
	if _, err := Critical(ctx, g, q); !errors.Is(err, dataflow.ErrEffort) {
		t.Error(err)
	}
}

// ring has actors that fire about so many times each, with barely enough tokens.
func ring(actors int, firings int64) *dataflow.Graph {
	g := &dataflow.Graph{}
	for a := range actors {
		next := (a + 1) % actors
		gives, takes := firings+int64(next), firings+int64(a)
		g.Actors = append(g.Actors, dataflow.Actor{Phases: 1, Time: dataflow.Rates{int64(1 + a%3)}})
		g.Channels = append(g.Channels, dataflow.Channel{Tokens: gives + takes,
			From: dataflow.End{Actor: a, Rates: dataflow.Rates{gives}}, To: dataflow.End{Actor: next, Rates: dataflow.Rates{takes}}})
	}
	return g
}

func BenchmarkCritical(b *testing.B) {
	g := ring(20, 10_000)
	q, _ := g.Repetition()
	for b.Loop() {
		if _, err := Critical(b.Context(), g, q); err != nil {
			b.Fatal(err)
		}
	}
}

package sequence

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"dcc/dataflow"
	"dcc/internal/randomgraph"
)

func chain(rates ...int64) (*dataflow.Graph, dataflow.Repetition) {
	g := &dataflow.Graph{Actors: []dataflow.Actor{{Name: "A", Phases: 1}}}
	for pair := range slices.Chunk(rates, 2) {
		a := len(g.Actors)
		g.Actors = append(g.Actors, dataflow.Actor{Name: string(rune('A' + a)), Phases: 1})
		g.Channels = append(g.Channels, dataflow.Channel{From: dataflow.End{Actor: a - 1, Rates: pair[:1]}, To: dataflow.End{Actor: a, Rates: pair[1:]}})
	}
	q, _ := g.Repetition()
	return g, q
}

func TestTheCheckerRefusesWrongSchedules(t *testing.T) {
	g, _ := chain(3, 2)
	a, b := func(count int64) Step { return Step{Count: count} }, func(count int64) Step { return Step{Count: count, Actor: 1} }
	for _, steady := range [][]Step{{b(3), a(2)}, {a(1), b(2), a(1), b(1)}, {a(2), b(2)}, {}} {
		if _, err := Check(g, nil, steady); err == nil {
			t.Errorf("%q passes", Spell(g, steady))
		}
	}
	cost, err := Check(g, nil, []Step{{Count: 2, Body: []Step{a(1), b(1)}}, b(1)})
	if err != nil || cost.Buffer != 4 || cost.Entries != 3 || cost.Latency != 2 {
		t.Errorf("2{A B} B has %+v, %v", cost, err)
	}
}

// Make has the checker replay each schedule, and panics on a wrong one.
func TestEveryMethodSchedulesEveryLiveGraph(t *testing.T) {
	var tight, inlined, alone int
	for seed := range uint64(1500) {
		g := randomgraph.New(seed, 4+int(seed%4), int(seed%5))
		g.Components = []dataflow.Component{{Name: "inner", Actors: []int{1, 2}}, {Name: "outer", Actors: []int{1, 2, 3}}}
		q, _ := g.Repetition()
		if starved, _ := g.Deadlock(q, math.MaxInt64); starved != nil {
			continue
		}
		for _, method := range Methods() {
			s, err := Make(g, q, method, 3)
			_, isTight := errors.AsType[*TightCycle](err)
			single := method == Naive || method == SAS
			switch {
			case isTight && single:
				tight++
			case err != nil:
				t.Fatal(seed, method, err)
			case single && entries(s.Steady) != len(g.Actors), method == Phased && s.Phases > 3:
				t.Fatalf("seed %d: %s gives %s", seed, method, Spell(g, s.Steady))
			case method == Hierarchical:
				inlined, alone = inlined+len(s.Inlined), alone+2-len(s.Inlined)
			}
		}
	}
	if tight == 0 || inlined == 0 || alone < inlined {
		t.Errorf("%d tight cycles, %d components inlined and %d scheduled alone", tight, inlined, alone)
	}
}

// nestings lists every single-appearance schedule of a part of a chain, with every count for its loops.
func nestings(q dataflow.Repetition, first, last int, passes int64) [][]Step {
	if first == last {
		return [][]Step{{{Count: q[first] / passes, Actor: first}}}
	}
	var all [][]Step
	var most int64
	for _, cycles := range q[first : last+1] {
		most = dataflow.GCD(most, cycles/passes)
	}
	for count := int64(1); count <= most; count++ {
		for cut := first; cut < last && most%count == 0; cut++ {
			for _, left := range nestings(q, first, cut, passes*count) {
				for _, right := range nestings(q, cut+1, last, passes*count) {
					all = append(all, []Step{{Count: count, Body: slices.Concat(left, right)}})
				}
			}
		}
	}
	return all
}

func TestChainsGetTheLeastBuffers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		rates := make([]int64, 8)
		for i := range rates {
			rates[i] = 1 + random.Int64N(5)
		}
		g, q := chain(rates...)
		least := int64(math.MaxInt64)
		for _, steps := range nestings(q, 0, len(q)-1, 1) {
			cost, _ := Check(g, nil, steps)
			least = min(least, cost.Buffer)
		}
		if s, _ := Make(g, q, SAS, 0); s.Buffer != least {
			t.Fatalf("%v: %s needs %d, and %d is enough", rates, Spell(g, s.Steady), s.Buffer, least)
		}
	}
}

func BenchmarkMethods(b *testing.B) {
	g, q := chain(2, 3, 2, 7, 8, 7, 5, 11, 13, 3)
	for _, method := range Methods() {
		b.Run(string(method), func(b *testing.B) {
			var s *Schedule
			for b.Loop() {
				s, _ = Make(g, q, method, 8)
			}
			b.ReportMetric(float64(s.Buffer), "tokens")
			b.ReportMetric(float64(s.Entries), "entries")
		})
	}
}

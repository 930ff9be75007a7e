package stream_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/dataflow/lang"
	"dcc/dataflow/mapping"
	"dcc/dataflow/mapping/search"
	"dcc/dataflow/mapping/stream"
	"dcc/internal/diag"
	"dcc/project"
)

const example = "../../../examples/surveillance"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cut(file *diag.File, target *stream.Target, options stream.Options) *stream.Graph {
	g, messages := lang.Read(file, lang.Request{})
	return must(stream.New(must(g, messages.Err()), target, options))
}

func surveillance(options stream.Options) *stream.Graph {
	return cut(must(diag.ReadFile(example+"/surveillance.flow")), must(stream.Described(must(project.ReadArchitecture(example)))), options)
}

// throughput is that of the paper's definition 1: the bytes that the actors give, for each unit of a long time.
func throughput(g *stream.Graph, makespan mapping.Time) float64 {
	var bytes int64
	for channel, tokens := range g.Moved {
		bytes += tokens * g.TokenBytes(channel)
	}
	return float64(bytes) / float64(makespan)
}

func TestLemma1NoAllocationHasMoreThroughput(t *testing.T) {
	for _, model := range []mapping.Model{mapping.Overlap, mapping.LockStep} {
		g := surveillance(stream.Options{Model: model, Granularity: 1, Copies: 1})
		best := throughput(g, must(search.Solve(t.Context(), g.Problem, search.Exact)).Makespan)
		var all []float64
		var allocate func(f int)
		allocate = func(f int) {
			if f == len(g.Filters) {
				all = append(all, throughput(g, must(search.Solve(t.Context(), g.Problem, search.Exact)).Makespan))
				return
			}
			costs := g.Filters[f].Cost
			for on, cost := range costs {
				if cost != mapping.Never {
					g.Filters[f].Cost = slices.Repeat([]mapping.Time{mapping.Never}, len(costs))
					g.Filters[f].Cost[on] = cost
					allocate(f + 1)
				}
			}
			g.Filters[f].Cost = costs
		}
		if allocate(0); slices.Max(all) != best || slices.Min(all) >= best {
			t.Errorf("%s: the throughputs of %d allocations go from %g to %g, and the optimum has %g", model, len(all), slices.Min(all), slices.Max(all), best)
		}
	}
}

func TestTheorem1GranularityDoesNotLowerThroughput(t *testing.T) {
	for _, options := range []stream.Options{{Model: mapping.Overlap}, {Model: mapping.LockStep, Copies: 1}} {
		var all []float64
		for _, options.Granularity = range []int64{1, 2, 4, 8, 64} {
			g := surveillance(options)
			all = append(all, throughput(g, must(search.Solve(t.Context(), g.Problem, search.Exact)).Makespan))
		}
		if !slices.IsSorted(all) || all[0] == all[len(all)-1] {
			t.Errorf("%s: the throughputs are %v", options.Model, all)
		}
	}
}

func TestFiltersAndMessages(t *testing.T) {
	for source, want := range map[string]string{
		// Each copy needs its own tokens and the two that it peeks at, some of which are of the last iteration.
		`actor A(x: int) -> (y: int[4]) time 1; actor B(x: int[2] peek 4) -> (y: int) stateless time 5;
		 graph g(x: int) -> (y: int) { y = B(delay(A(x), 2*0)); }`: "x A B/1 B/2 y | x>A:4 A>B/1:8 A>B/1:8later A>B/2:16 B/1>y:4 B/2>y:4",
		// A cycle with tokens for a whole iteration is cut there.
		`actor A(x: int, z: int) -> (y: int) time 1; actor B(x: int) -> (y: int) time 1;
		 graph g(x: int) -> (y: int) { y = B(A(x, delay(y, 0))); }`: "x A B y | x>A:4 B>A:4later A>B:4 B>y:4",
		// One with fewer stays whole.
		`actor S(x: int) -> (y: int[2]) time 1; actor A(x: int, z: int) -> (y: int) time 1; actor B(x: int) -> (y: int) time 1;
		 graph g(x: int) -> (y: int) { y = B(A(S(x), delay(y, 0))); }`: "x S A+B y | x>S:4 S>A+B:8 A+B>y:8",
	} {
		g := cut(&diag.File{Name: "g.flow", Text: source}, stream.Like(2), stream.Options{Granularity: 1})
		var got []string
		for _, f := range g.Filters {
			got = append(got, f.Name)
		}
		got = append(got, "|")
		for _, c := range g.Channels {
			got = append(got, fmt.Sprintf("%s>%s:%d%s", g.Filters[c.From].Name, g.Filters[c.To].Name, c.Bytes, map[bool]string{true: "later"}[c.Delayed]))
		}
		if diff := cmp.Diff(slices.Sorted(strings.FieldsSeq(want)), slices.Sorted(slices.Values(got))); diff != "" {
			t.Errorf("%s\n%s", source, diff)
		}
	}
}

func BenchmarkSurveillance(b *testing.B) {
	for _, model := range []mapping.Model{mapping.Overlap, mapping.LockStep} {
		b.Run(string(model), func(b *testing.B) {
			for b.Loop() {
				g := surveillance(stream.Options{Model: model, Granularity: 1})
				if result := must(search.Solve(b.Context(), g.Problem, search.Exact)); !result.Optimal() {
					b.Fatal(result.Summary())
				}
			}
		})
	}
}

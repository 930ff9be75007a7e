package fast_test

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/fast"
	"dcc/dcplus"
	"dcc/internal/randomnode"
)

var seeds = flag.Uint64("nodes", 500, "how many random nodes to try")

func newEngine(t testing.TB, node *dcplus.Node, config compile.Config) *fast.Engine {
	program, messages := compile.Lower(node, config)
	if messages.Failed() {
		t.Fatal(messages)
	}
	engine, err := fast.New(program, nil)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func stimulus(input string) cosim.Stimulus { return cosim.Stimulus{Trace: strings.NewReader(input)} }

// outcome is a trace with the instant of its stop, which is all that engines must agree on.
func outcome(trace string, err error) string {
	if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
		return fmt.Sprintln(trace, "stop at", stop.Instant)
	}
	return fmt.Sprintln(trace, err)
}

// Package cgen tests each operator on boundary values, for both back ends.
func TestRandomNodesAgreeWithTheReference(t *testing.T) {
	for seed := range *seeds {
		node, config := randomnode.Node(seed), compile.Config{Options: dcplus.Options{Wrap: seed&1 != 0}}
		if seed&2 != 0 {
			config.Skip = compile.Optimisations()
		}
		input := randomnode.Trace(node, seed, 20)
		want := outcome(cosimtest.Simulate(node, config.Options, input))
		if diff := cmp.Diff(want, outcome(cosimtest.Transcript(newEngine(t, node, config), stimulus(input)))); diff != "" {
			t.Fatalf("seed %d (-reference +fast):\n%s", seed, diff)
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	const instants = 20
	measured := 0
	for seed := range uint64(60) {
		node := randomnode.Node(seed)
		run, err := cosim.Start(newEngine(t, node, compile.Config{Options: dcplus.Options{Wrap: true}}), stimulus(randomnode.Trace(node, seed, 2*instants)))
		if err != nil {
			t.Fatal(err)
		}
		// One run to warm up, and one that counts: an average would round a rare allocation down to none.
		allocations := testing.AllocsPerRun(1, func() {
			for i := 0; i < instants && err == nil; i++ {
				err = run.Next()
			}
		})
		if err != nil {
			continue
		}
		if measured++; allocations != 0 {
			t.Errorf("seed %d: %v allocations in %d instants", seed, allocations, instants)
		}
	}
	if measured < 20 {
		t.Errorf("only %d runs reach their end", measured)
	}
}

// BenchmarkTrace runs a node whose trace has no stop, with CSV in and out.
func BenchmarkTrace(b *testing.B) {
	const seed, instants = 3, 10_000
	node := randomnode.Node(seed)
	input, engine := randomnode.Trace(node, seed, instants), newEngine(b, node, compile.Config{Options: dcplus.Options{Wrap: true}})
	for b.Loop() {
		if err := cosim.Print(engine, stimulus(input), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)*instants/b.Elapsed().Seconds(), "instants/s")
}

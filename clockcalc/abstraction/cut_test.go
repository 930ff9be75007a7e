package abstraction_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/clockcalc/abstraction"
	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/dcplus/text/texttest"
	"dcc/internal/randomnode"
)

func simulate(node *dcplus.Node, input string) string {
	trace, err := cosimtest.Simulate(node, dcplus.Options{}, input)
	if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
		return fmt.Sprint(trace, "stop at ", stop.Instant)
	}
	return fmt.Sprint(trace, err)
}

// joined puts the bodies of the classes back in a shell.
func joined(shell *dcplus.Node, classes []*abstraction.Class) *dcplus.Node {
	return shell.WithCallees(func(callee *dcplus.Node) *dcplus.Node {
		for _, class := range classes {
			if class.External == callee {
				return class.Body
			}
		}
		return callee
	})
}

func TestShellsKeepTheTraceOnTheReference(t *testing.T) {
	for seed := range uint64(100) {
		node, messages := compile.Analyse(randomnode.Node(seed), compile.Config{})
		if messages.Failed() {
			t.Fatalf("seed %d: %v", seed, messages)
		}
		input, flat := randomnode.Trace(node, seed, 8), abstraction.Flatten(node)
		want := simulate(node, input)
		for i, made := range []*dcplus.Node{flat, joined(abstraction.Cut(flat, abstraction.Grey)), joined(abstraction.Cut(node, abstraction.Conditional))} {
			if err := errors.Join(dcplus.Check(made), dcplus.CheckBoolean(made)); err != nil {
				t.Fatalf("seed %d, form %d: %v", seed, i, err)
			}
			if diff := cmp.Diff(want, simulate(made, input)); diff != "" {
				t.Fatalf("seed %d, form %d (-want +got):\n%s\n%s", seed, i, diff, text.String(node))
			}
		}
	}
}

// sums makes s1 = i0 + i1, s2 = s1 + i2, and so on: each depends on one more input.
func sums(count int) *dcplus.Node {
	b := dcplus.NewBuilder(texttest.MustParse("node: sums clocked: inflows: i0 int; end:"))
	last := b.Node.Inputs[0]
	for i := 1; i <= count; i++ {
		sum := b.Apply(dcplus.OpAdd, b.Read(last), b.Read(b.Input(fmt.Sprint("i", i), dcplus.Int32, dcplus.Tick)))
		last = b.Local(fmt.Sprint("s", i), dcplus.Int32, dcplus.Tick)
		b.Equ(last, sum, dcplus.Tick)
	}
	b.Equ(b.Output("total", dcplus.Int32, dcplus.Tick), b.Read(last), dcplus.Tick)
	return b.Node
}

func TestManyInputsGiveAChainOfClasses(t *testing.T) {
	const count = 600 // past the largest set of sources
	node := sums(count)
	black, grey := abstraction.Describe(node)
	if len(grey.Steps) != count || len(grey.Steps[count-1].Inputs) != count+1 {
		t.Errorf("%d classes, not %d, or the last misses an input", len(grey.Steps), count)
	}
	if len(black.Dependencies) != 1 || len(black.Dependencies[0].Inputs) != count+1 {
		t.Errorf("total does not need all the inputs: %v", black.Dependencies)
	}
	input := randomnode.Trace(node, 1, 3)
	if diff := cmp.Diff(simulate(node, input), simulate(joined(abstraction.Cut(node, abstraction.Conditional)), input)); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkCut100000Equations(b *testing.B) {
	node := sums(100_000)
	for b.Loop() {
		abstraction.Cut(abstraction.Flatten(node), abstraction.Grey)
	}
}

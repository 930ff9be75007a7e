package compile_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/differential"
	"dcc/internal/randomnode"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first seed of the random nodes")
	seeds     = flag.Uint64("nodes", 400, "how many random nodes to try")
	throughC  = flag.Uint64("every", 41, "compile one random node in this many to C")
)

func TestRandomNodesKeepTheirTraces(t *testing.T) {
	whole := 0
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		node := randomnode.Node(seed)
		input := randomnode.Trace(node, seed, 12)
		config := compile.Config{Options: dcplus.Options{Wrap: seed%2 == 1}, Check: true}
		trace, err := cosimtest.Simulate(node, config.Options, input)
		if err == nil {
			whole++
		}
		want := differential.Outcome(trace, err)
		config.Dump = func(pass string, made *dcplus.Node) {
			if seed%5 != 0 {
				return // the reference is slow, and the engines see the work of all passes
			}
			if diff := cmp.Diff(want, differential.Outcome(cosimtest.Simulate(made, config.Options, input))); diff != "" {
				t.Fatalf("seed %d, after %s (-want +got):\n%s\n%s\n%s\n%s", seed, pass, diff, input, text.String(node), text.String(made))
			}
		}
		agree(t, "sim", seed, node, config, input, want)
		config.Dump = nil
		if skippable := compile.Optimisations(); seed%4 == 0 {
			config.Skip = skippable[seed/4%uint64(len(skippable)):][:1]
			agree(t, "sim", seed, node, config, input, want)
		}
		if config.Skip = []string{"unroll"}; seed%2 == 0 { // the loops of random nodes are short
			agree(t, "sim", seed, node, config, input, want)
		}
		if config.Skip = config.Skip[:seed%3/2]; seed%*throughC == 0 {
			agree(t, "c", seed, node, config, input, want)
		}
	}
	if whole < int(*seeds)/3 {
		t.Errorf("only %d of %d runs reach their end, so little was compared", whole, *seeds)
	}
}

func agree(t *testing.T, engine string, seed uint64, node *dcplus.Node, config compile.Config, input, want string) {
	t.Helper()
	kinds := engines.Kinds()
	kind := kinds[slices.IndexFunc(kinds, func(k engines.Kind) bool { return k.Name == engine })]
	var console, output strings.Builder
	simulator, messages := kind.Prepare(engines.Target{Root: node, Config: config, Console: &console})
	if messages.Failed() {
		t.Fatalf("seed %d, on %s: %v\n%s", seed, engine, messages, console.String())
	}
	err := simulator.Simulate(cosim.Stimulus{Name: "in.csv", Trace: strings.NewReader(input)}, &output)
	if diff := cmp.Diff(want, differential.Outcome(output.String(), err)); diff != "" {
		t.Fatalf("seed %d, on %s without %v (-want +got):\n%s\n%s\n%s\n%s", seed, engine, config.Skip, diff, input, console.String(), text.String(node))
	}
}

package cgen_test

import (
	"flag"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/cgen"
	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/randomnode"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first seed of the random nodes")
	seeds     = flag.Uint64("nodes", 16, "how many random nodes to try")
	compiler  = flag.String("cflags", strict+" -O1", "the flags with which to compile them")
)

// The fast simulator is compared with the reference in its own package.
func TestRandomNodesAgreeWithTheFastSimulator(t *testing.T) {
	t.Parallel()
	for seed, w := *firstSeed, newWorkshop(t, *compiler); seed < *firstSeed+*seeds; seed++ {
		t.Log("seed", seed)
		node := randomnode.Node(seed)
		config, options := compile.Config{Options: dcplus.Options{Wrap: seed&1 != 0}}, cgen.Options{}
		if seed&2 != 0 {
			options = cgen.FinelyCut
		}
		if seed&4 != 0 {
			config.Skip = compile.Optimisations()
		}
		program, messages := compile.Lower(node, config)
		if messages.Failed() {
			t.Fatal(messages)
		}
		design, input := generate(t, program, options), randomnode.Trace(node, seed, 30)
		w.build(design)
		w.asCPlusPlus(design)
		if diff := cmp.Diff(outcome(simulate(t, program, on(input))), w.outcome(input)); diff != "" {
			t.Fatalf("(-fast +C):\n%s\n%s", diff, design.Files[len(design.Files)-1].Text)
		}
	}
}

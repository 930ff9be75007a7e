package compile_test

import (
	"errors"
	"flag"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/randomnode"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first seed of the random nodes")
	seeds     = flag.Uint64("nodes", 400, "how many random nodes to try")
)

// outcome is a trace with the instant of its stop, which is all that engines must agree on.
func outcome(trace string, err error) string {
	if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
		return fmt.Sprintf("%sstop at %d\n", trace, stop.Instant)
	}
	if err != nil {
		return trace + err.Error()
	}
	return trace
}

func TestRandomNodesKeepTheirTraces(t *testing.T) {
	whole := 0
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		node := randomnode.Node(seed)
		input := randomnode.Trace(node, seed, 12)
		config := compile.Config{Options: dcplus.Options{Wrap: seed%2 == 1}, Check: true}
		trace, err := cosim.Simulate(node, config.Options, input)
		if err == nil {
			whole++
		}
		want := outcome(trace, err)
		config.Dump = func(pass string, made *dcplus.Node) {
			if diff := cmp.Diff(want, outcome(cosim.Simulate(made, config.Options, input))); diff != "" {
				t.Fatalf("seed %d, after %s (-want +got):\n%s\n%s\n%s\n%s", seed, pass, diff, input, text.String(node), text.String(made))
			}
		}
		_, messages := compile.Lower(node, config)
		if messages.Failed() {
			t.Fatalf("seed %d: %v", seed, messages)
		}
	}
	if whole < int(*seeds)/3 {
		t.Errorf("only %d of %d runs reach their end, so little was compared", whole, *seeds)
	}
}

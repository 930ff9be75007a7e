package probe_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/probe"
	"dcc/dcplus"
	"dcc/internal/randomnode"
)

// run gives the rows of a run, and the instant of its stop or -1.
func run(t *testing.T, kind engines.Kind, node *dcplus.Node, input string) (rows []string, stopped int64) {
	t.Helper()
	simulator, messages := kind.Prepare(engines.Target{Root: node, Config: compile.Config{Check: true}})
	if messages.Failed() {
		t.Fatal(messages)
	}
	var output strings.Builder
	err := simulator.Simulate(cosim.Stimulus{Name: "in.csv", Trace: strings.NewReader(input)}, &output)
	rows = strings.Fields(output.String())
	if stop, found := errors.AsType[*cosim.Stop](err); found {
		return rows, stop.Instant
	} else if err != nil {
		t.Fatal(err)
	}
	return rows, -1
}

func TestWatchingEveryFlowKeepsTheRun(t *testing.T) {
	undefined, sparse := 0, 0
	for seed := range uint64(150) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			node := randomnode.Node(seed)
			for _, part := range dcplus.Reachable(node) {
				for id, flow := range part.AllFlows() {
					if flow.Name == "" {
						flow.Name = fmt.Sprint("hidden", id)
					}
				}
			}
			design, messages := probe.Open(node)
			if design == nil {
				t.Fatal(messages)
			}
			input, watched := randomnode.Trace(node, seed, 10), design.Watch(design.Flows)
			for _, flow := range design.Flows {
				sparse += len(flow.Ports()) - 1
			}
			plain, plainStop := run(t, engines.Reference(), node, input)
			want, wantStop := run(t, engines.Reference(), watched, input)
			got, gotStop := run(t, engines.Fast(), watched, input)
			if diff := cmp.Diff(want, got); diff != "" || wantStop != plainStop || gotStop != plainStop {
				t.Fatalf("stops at %d and %d, not %d (-reference +fast)\n%s", wantStop, gotStop, plainStop, diff)
			}
			for i, row := range plain {
				added, kept := strings.CutPrefix(got[i]+",", row+",")
				if !kept {
					t.Errorf("the row %s became %s", row, got[i])
				}
				undefined += strings.Count(added, "?")
			}
		})
	}
	if undefined == 0 {
		t.Error("no watched flow was faulty or undefined")
	}
	if sparse == 0 {
		t.Error("no watched flow was on a slower clock within a loop")
	}
}

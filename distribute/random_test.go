package distribute_test

import (
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim/cosimtest"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/distribute"
	"dcc/distribute/ccode"
	"dcc/distribute/report"
	"dcc/internal/differential"
	"dcc/internal/randomnode"
	"dcc/project"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first seed of the random nodes")
	seeds     = flag.Uint64("nodes", 300, "how many random nodes to try")
	throughC  = flag.Uint64("every", 101, "run one random node in this many on threads")
)

func TestRandomNodesKeepTheirTraces(t *testing.T) {
	var stops, feedback, conditional, relayed int
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		node := randomnode.Node(seed)
		input, target := randomnode.Trace(node, seed, 12), differential.Architecture(node, seed)
		config := compile.Config{Options: dcplus.Options{Wrap: seed%4 == 1}, Check: true}
		if seed%7 == 0 {
			config.Skip = compile.Optimisations()
		}
		plan, messages := distribute.Make(node, target, config)
		if plan == nil {
			t.Fatalf("seed %d: %v", seed, messages)
		}
		want := differential.Outcome(cosimtest.Simulate(node, config.Options, input))
		same := func(how, got string) {
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("seed %d, %s (-want +got):\n%s\n%s\n%s\n%s", seed, how, diff, input, report.Plan(plan), text.String(plan.Whole))
			}
		}
		for _, part := range plan.Parts {
			if err := endochronous(part.Node); err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, text.String(part.Node))
			}
		}
		same("in goroutines", differential.Distributed(plan, seed, stimulus(input)))
		if seed%3 == 0 {
			same("as a network", simulate(plan.Network(), config, input))
		}
		if seed%*throughC == 0 {
			t.Setenv("DCC_JITTER", strconv.FormatUint(seed, 10))
			same("on threads", play(engines.Distributed(ccode.Threads), engines.Target{Root: node, Config: config, Architecture: target}, input))
		}
		stops += strings.Count(want, "stop at")
		for _, m := range plan.Messages {
			feedback += int(dcplus.BoolWord(m.Round > 4))
			conditional += int(dcplus.BoolWord(m.Clock != dcplus.Tick))
			relayed += int(dcplus.BoolWord(m.Starts && m.Round > 1))
		}
	}
	if least := int(*seeds) / 30; min(stops, feedback, conditional, relayed) < least {
		t.Errorf("too little was tried: %d stops, and %d late, %d conditional and %d relayed messages", stops, feedback, conditional, relayed)
	}
}

// endochronous tests that a part is in bDC+ and has no cycle, so that it computes the presence of each of its inputs.
func endochronous(part *dcplus.Node) error {
	if err := dcplus.Check(part); err != nil {
		return err
	}
	if err := dcplus.CheckBoolean(part); err != nil {
		return err
	}
	_, messages := compile.Analyse(part, compile.Config{})
	return messages.Err()
}

// chamber gives the closed loop, and the input traces of its scenarios.
func chamber(t testing.TB) (*project.Design, *dcplus.Node, []string) {
	t.Helper()
	design := load(t, "../examples/climatic-chamber")
	system, err := design.System()
	if err != nil {
		t.Fatal(err)
	}
	var inputs []string
	for _, scenario := range design.Scenarios {
		input, err := os.ReadFile(scenario)
		if err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, string(input))
	}
	return design, system, inputs
}

func load(t testing.TB, paths ...string) *project.Design {
	t.Helper()
	described, err := project.Open(paths...)
	if err != nil {
		t.Fatal(err)
	}
	design, messages := described.Load()
	if design == nil {
		t.Fatal(messages)
	}
	return design
}

func TestChamberOnRandomMappings(t *testing.T) {
	_, system, inputs := chamber(t)
	for seed := range uint64(12) {
		plan, messages := distribute.Make(system, differential.Architecture(system, seed), compile.Config{Check: true})
		if plan == nil {
			t.Fatalf("seed %d: %v", seed, messages)
		}
		input := inputs[seed%uint64(len(inputs))]
		want := simulate(system, compile.Config{}, input)
		if got := differential.Distributed(plan, seed, stimulus(input)); got != want {
			t.Fatalf("seed %d: the trace differs:\n%s\n%s", seed, cmp.Diff(want, got), report.Plan(plan))
		}
		if got := simulate(plan.Network(), compile.Config{}, input); got != want {
			t.Fatalf("seed %d: the trace of the network differs:\n%s\n%s", seed, cmp.Diff(want, got), report.Plan(plan))
		}
	}
}

func TestThreadsAreCleanUnderThreadSanitizer(t *testing.T) {
	_, system, inputs := chamber(t)
	t.Setenv("CC", "cc -O1 -fsanitize=thread -std=c99 -pedantic -Wall -Wextra")
	t.Setenv("DCC_JITTER", "1")
	clean := func(root *dcplus.Node, input string) {
		got := play(engines.Distributed(ccode.Threads), engines.Target{Root: root, Architecture: differential.Architecture(root, 3)}, input)
		if diff := cmp.Diff(simulate(root, compile.Config{}, input), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", root.Name, diff)
		}
	}
	clean(system, inputs[0])
	for seed := uint64(0); ; seed++ {
		node := randomnode.Node(seed)
		if input := randomnode.Trace(node, seed, 12); strings.Contains(simulate(node, compile.Config{}, input), "stop at 3") {
			clean(node, input)
			return
		}
	}
}

func TestChamberUnderMPI(t *testing.T) {
	design, system, inputs := chamber(t)
	t.Setenv("DCC_JITTER", "2")
	got := play(engines.Distributed(ccode.MPI), engines.Target{Root: system, Architecture: design.Target()}, inputs[0])
	if diff := cmp.Diff(simulate(system, compile.Config{}, inputs[0]), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

package separate_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/diag"
	"dcc/internal/differential"
	"dcc/internal/randomnode"
	"dcc/separate"
)

var (
	firstSeed = flag.Uint64("seed", 1000, "the first seed of the random nodes")
	seeds     = flag.Uint64("nodes", 160, "how many random nodes to try")
	throughC  = flag.Uint64("every", 19, "compile one random node in this many to C")
)

// A wiring is a caller that feeds the outputs of a node back to its inputs.
type wiring struct {
	*dcplus.Builder
	random *rand.Rand
}

// wire calls a node once or twice. Its arguments may be faulty or undefined, and it may sleep and be reset.
func wire(callee *dcplus.Node, seed uint64) *dcplus.Node {
	w := &wiring{dcplus.NewBuilder(dcplus.NewNode("caller", dcplus.NodeReactive, (&diag.File{Name: "caller.dc"}).Start())), rand.New(rand.NewPCG(seed, 2))}
	switches := []dcplus.FlowID{w.input(dcplus.Bool), w.input(dcplus.Bool)}
	calls, clocks := make([]dcplus.Call, 1+w.random.IntN(2)), []dcplus.ClockID{dcplus.Tick, dcplus.Tick, w.On(dcplus.Tick, switches[0], 1)}
	var fed []dcplus.FlowID
	for i := range calls {
		for _, output := range callee.Outputs {
			typ := callee.Flows[output].Type
			result, always := w.Output(fmt.Sprint("o", len(w.Node.Outputs)), typ, 0), w.Local("", typ, dcplus.Tick)
			w.Equ(always, w.Read(result), w.Of(result))
			w.Default(always, w.Zero(typ))
			if calls[i].Results, fed = append(calls[i].Results, result), append(fed, always); typ == dcplus.Bool && w.random.IntN(2) == 0 {
				switches = append(switches, always)
			}
		}
	}
	for _, call := range calls {
		at := clocks[w.random.IntN(len(clocks))]
		for _, input := range callee.Inputs {
			call.Args = append(call.Args, w.Named(w.argument(callee.Flows[input].Type, fed, switches), at))
		}
		if call.Callee = callee; w.random.IntN(3) == 0 {
			call.Reset = w.On(dcplus.Tick, switches[1+w.random.IntN(len(switches)-1)], 1)
		}
		w.Call(call, at)
	}
	return w.Node
}

func (w *wiring) input(typ *dcplus.Type) dcplus.FlowID {
	return w.Input(fmt.Sprint("i", len(w.Node.Inputs)), typ, dcplus.Tick)
}

func (w *wiring) argument(typ *dcplus.Type, fed, switches []dcplus.FlowID) dcplus.ExprID {
	w.Pos.Line++
	given, test := w.Read(w.input(typ)), w.Read(switches[w.random.IntN(len(switches))])
	fed = slices.DeleteFunc(slices.Clone(fed), func(flow dcplus.FlowID) bool { return !dcplus.Identical(w.Flow(flow).Type, typ) })
	switch choice := w.random.IntN(10); {
	case choice == 0:
		return w.Read(w.Delay(given, 0, dcplus.Tick))
	case choice == 1 && typ == dcplus.Int32:
		return w.Apply(dcplus.OpDiv, w.Int(typ, 60), given)
	case len(fed) == 0 || choice < 3:
		return given
	case choice < 6:
		return w.Read(fed[w.random.IntN(len(fed))])
	case choice < 8:
		test = w.Apply(dcplus.OpNot, test)
	}
	return w.Apply(dcplus.OpIf, test, w.Read(fed[w.random.IntN(len(fed))]), given)
}

func substitute(node *dcplus.Node, others map[*dcplus.Node]*dcplus.Node) *dcplus.Node {
	if others[node] != nil {
		return others[node]
	}
	return node.WithCallees(func(callee *dcplus.Node) *dcplus.Node { return substitute(callee, others) })
}

func callsGrey(root *dcplus.Node) bool {
	return strings.Contains(text.String(root), "%grey_box")
}

// The shells run with the bodies of their classes, which is quick, and now and then with the C.
func TestFeedbackHasTheVerdictAndTheTraceOfTheInlinedNode(t *testing.T) {
	var refused, grey, conditional int
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		callee, config := randomnode.Node(seed), compile.Config{Options: dcplus.Options{Wrap: seed%4 == 1}, Check: true}
		unit, messages := separate.Compile(callee, config.Options)
		if messages.Failed() {
			t.Fatalf("seed %d: %v", seed, messages)
		}
		inlined := wire(callee, seed)
		boxed := substitute(inlined, map[*dcplus.Node]*dcplus.Node{callee: unit.Abstraction.Packages[0].Nodes[0]})
		_, verdict := compile.Analyse(inlined, config)
		if _, other := compile.Analyse(boxed, config); verdict.Failed() != other.Failed() {
			t.Fatalf("seed %d: inlined, %v; separately, %v\n%s\n%s", seed, verdict, other, text.String(inlined), text.String(boxed))
		}
		if verdict.Failed() {
			refused++
			continue
		}
		preferred := separate.PreferGrey(boxed, unit.Abstraction.Packages, config.Options)
		if callsGrey(preferred) {
			grey++
		} else {
			conditional++
		}
		input := randomnode.Trace(inlined, seed, 12)
		want := differential.Outcome(run("sim", inlined, config, input))
		got := map[string]string{
			"the conditional shell": differential.Outcome(run("sim", substitute(boxed, unit.Bodies()), config, input)),
			"the preferred shell":   differential.Outcome(run("sim", substitute(preferred, unit.Bodies()), config, input)),
		}
		if seed%*throughC == 0 {
			got["C"] = differential.Outcome(run("separate", inlined, config, input))
		}
		for how, trace := range got {
			if diff := cmp.Diff(want, trace); diff != "" {
				t.Fatalf("seed %d, with %s (-want +got):\n%s\n%s\n%s", seed, how, diff, input, text.String(inlined))
			}
		}
	}
	t.Logf("%d callers are refused, %d use the grey shell, and %d need the conditional one", refused, grey, conditional)
	if min(refused, grey, conditional) < int(*seeds)/40 {
		t.Error("one of these cases is too rare to be tested")
	}
}

func run(engine string, root *dcplus.Node, config compile.Config, input string) (string, error) {
	kinds := engines.All()
	kind := kinds[slices.IndexFunc(kinds, func(k engines.Kind) bool { return k.Name == engine })]
	var output strings.Builder
	simulator, messages := kind.Prepare(engines.Target{Root: root, Config: config, Console: &output})
	if messages.Failed() {
		return output.String(), messages
	}
	err := simulator.Simulate(cosim.Stimulus{Name: "in.csv", Trace: strings.NewReader(input)}, &output)
	return output.String(), err
}

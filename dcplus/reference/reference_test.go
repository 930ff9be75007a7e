package reference_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/dcplus/text"
	"dcc/dcplus/text/texttest"
	"dcc/internal/archives"
	"dcc/internal/diag"
)

// TestTraces reads archives of triples: a program whose last node is the root,
// an input trace, and the output trace with the reason for a stop after it.
func TestTraces(t *testing.T) {
	for _, archive := range archives.All(t, "testdata/*.txtar") {
		for files := archive.Files; len(files) > 0; files = files[3:] {
			t.Run(strings.TrimSuffix(files[0].Name, ".dc"), func(t *testing.T) {
				source := string(files[0].Data)
				options, _ := text.RecordedOptions(&diag.File{Text: source})
				node, err := texttest.ParseNode(source)
				if err != nil {
					t.Fatal(err)
				}
				got, err := cosimtest.Simulate(node, options, string(files[1].Data))
				if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
					got += fmt.Sprintf("instant %d: %s\n", stop.Instant, stop.Site.Message)
				} else if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(string(files[2].Data), got); diff != "" {
					t.Errorf("(-want +got)\n%s", diff)
				}
			})
		}
	}
}

// A journal is a host that notes what it is asked, and doubles its argument.
type journal []string

func (j *journal) Call(external *dcplus.Node, instance int, args, results []dcplus.Datum) error {
	*j = append(*j, fmt.Sprintf("%s%d(%d)", external.Name, instance, args[0].Word))
	results[0].Word = 2 * args[0].Word
	return nil
}

func (j *journal) Reset(external *dcplus.Node, instance int) error {
	*j = append(*j, fmt.Sprintf("reset %s%d", external.Name, instance))
	return nil
}

func TestExternals(t *testing.T) {
	node := texttest.MustParse(`
node: twice private: external: clocked:
  inflows: x int32; end:
  outflows: y int32; end:
node: f clocked:
  inflows: x int32; end:
  outflows: a int32; b int32; c int32; end:
  locflows: last int32; end:
  clocks: seven on(tick, x, 7); end:
  definitions:
    call: twice(x)(a);
    call: twice(last)(b) reset: seven;
    call: twice(x)(c);
    memo: last div(6, sub(x, 7));
  end:
  dependences: a depends: c; end:`)
	var host journal
	engine, err := cosim.NewReference(node, reference.Config{Host: &host})
	if err != nil {
		t.Fatal(err)
	}
	got, err := cosimtest.Transcript(engine, cosim.Stimulus{Trace: strings.NewReader("x\n8\n7\n1\n")})
	if want := "instant,a,b,c\n0,16,?,16\n1,14,12,14\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if err == nil || !strings.HasSuffix(err.Error(), "instant 2: division by zero") {
		t.Errorf("a faulty argument gave %v", err)
	}
	want := journal{
		"reset twice1", "twice1(0)", "reset twice2", "twice2(8)", "reset twice0", "twice0(8)",
		"reset twice1", "twice1(6)", "twice2(7)", "twice0(7)",
	}
	if diff := cmp.Diff(want, host); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// chain defines each flow by the next one, which is the worst order for a plain fixpoint.
func chain(length int) *dcplus.Node {
	b := dcplus.NewBuilder(dcplus.NewNode("chain", dcplus.NodeReactive, diag.Pos{}))
	flow := b.Output("y", dcplus.Int32, 0)
	for range length {
		next := b.Local("", dcplus.Int32, 0)
		b.Equ(flow, b.Apply(dcplus.OpAdd, b.Read(next), b.Int(dcplus.Int32, 1)), 0)
		flow = next
	}
	b.Equ(flow, b.Read(b.Input("x", dcplus.Int32, 0)), 0)
	return b.Node
}

func TestLongChain(t *testing.T) {
	got, err := cosimtest.Simulate(chain(50_000), dcplus.Options{}, "x\n1\n_\n2\n")
	if want := "instant,y\n0,50001\n1,_\n2,50002\n"; got != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, length := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			machine, err := reference.New(chain(length), reference.Config{})
			for err == nil && b.Loop() {
				_, err = machine.Step([]reference.Value{{{}}})
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func TestClaimsOutliveAStop(t *testing.T) {
	machine, err := reference.New(texttest.MustParse(`
node: f clocked:
  inflows: x int32; end:
  locflows: a int32; b int32; c int32; end:
  definitions: equ: a b; equ: b c; equ: c x; end:
  assertions: require: false; prove: gt(a, 0); end:`), reference.Config{Persevere: true})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := machine.Step([]reference.Value{{{}}}); err == nil || !machine.Claims()[0].Refuted() {
		t.Errorf("the step gave %v and %+v", err, machine.Claims())
	}
}

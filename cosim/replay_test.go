package cosim_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/cosim"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/dcplus/text"
)

func TestScenarioIsATraceThatReplays(t *testing.T) {
	node := text.MustParse(`
node: sensor private: external: clocked:
  outflows: v int32; end:
node: f clocked:
  inflows: x float64; again bool; end:
  outflows: y float64; n int32; end:
  locflows: last float64 reset: restart; u int32; end:
  clocks: restart on(tick, again, true); end:
  definitions:
    memo: last x;
    equ: y add(x, last);
    call: sensor()(u);
    equ: n mul(u, u);
  end:
  assertions: prove: ne(y, 1.0); end:`)
	config := reference.Config{Exact: true, Open: true}
	machine, err := reference.New(node, config)
	if err != nil {
		t.Fatal(err)
	}
	holes := map[string]int{}
	for i, hole := range machine.Holes() {
		holes[hole.Name] = i
	}
	number := func(t *dcplus.Type, a, b int64) reference.Value {
		return reference.Value{reference.Number(t, big.NewRat(a, b))}
	}
	instant := func(thirds, again int64, hole string, choice reference.Value) cosim.Instant {
		return cosim.Instant{
			Inputs:  []reference.Value{number(dcplus.Float64, thirds, 3), number(dcplus.Bool, again, 1)},
			Choices: map[int]reference.Value{holes[hole]: choice},
		}
	}
	var written strings.Builder
	err = cosim.WriteScenario(&written, node, dcplus.Options{}, cosim.Scenario{
		instant(3, 0, "last", number(dcplus.Float64, 1, 4)),
		instant(1, 0, "sensor", number(dcplus.Int32, 1<<40, 1)),
		instant(1, 1, "last", number(dcplus.Float64, 2, 3)),
		instant(0, 0, "last", nil),
	})
	want := `instant,x,again,init:last,init:sensor
0,1.0,false,0.25,_
1,1/3,false,_,1099511627776
2,1/3,true,2/3,_
3,0.0,false,_,_
`
	if diff := cmp.Diff(want, written.String()); diff != "" || err != nil {
		t.Fatalf("%v (-want +got)\n%s", err, diff)
	}
	choices, whole := trace.PeekChoices("in.csv", strings.NewReader(want))
	engine, messages := cosim.NewReplay(node, config, choices, true)
	if len(messages) > 0 {
		t.Fatal(messages)
	}
	got, err := cosim.Transcript(engine, cosim.Stimulus{Trace: whole})
	if diff := cmp.Diff("instant,y,n\n0,1.25,?\n1,4/3,1208925819614629174706176\n2,1.0,?\n", got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	if stop, stopped := errors.AsType[*cosim.Stop](err); !stopped || stop.Instant != 2 || stop.Site.Message != "the property is false" {
		t.Errorf("the run ended with %v", err)
	}
}

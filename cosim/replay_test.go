package cosim_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/dcplus/text/texttest"
)

func TestScenarioIsATraceThatReplays(t *testing.T) {
	node := texttest.MustParse(`
node: f clocked:
  inflows: x float64; n int32; 'init:m'~is bool role: presence; 'init:m' int32; end:
  outflows: y float64; square int32; end:
  locflows: last float64 value: 0.1; end:
  definitions: memo: last x; equ: y add(x, last); equ: square mul(n, n); end:
  assertions: prove: ne(y, 1.0); end:`)
	row := func(thirds, n int64) []reference.Value {
		return []reference.Value{{reference.Number(dcplus.Float64, big.NewRat(thirds, 3))}, {reference.Number(dcplus.Int32, big.NewRat(n, 1))}, nil}
	}
	var written strings.Builder
	err := cosim.WriteScenario(&written, node, [][]reference.Value{row(1, 1<<40), row(2, -2), row(3, 0)})
	if diff := cmp.Diff("instant,x,n\n0,1/3,1099511627776\n1,2/3,-2\n2,1.0,0\n", written.String()); diff != "" || err != nil {
		t.Fatalf("%v (-want +got)\n%s", err, diff)
	}
	node.Inputs = node.Inputs[:2]
	engine, err := cosim.NewChecker(node, reference.Config{Exact: true})
	if err != nil {
		t.Fatal(err)
	}
	got, err := cosimtest.Transcript(engine, cosim.Stimulus{Trace: strings.NewReader(written.String())})
	if diff := cmp.Diff("instant,y,square\n0,13/30,1208925819614629174706176\n1,1.0,4\n", got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	if stop, stopped := errors.AsType[*cosim.Stop](err); !stopped || stop.Instant != 1 || stop.Site.Message != "the property is false" {
		t.Errorf("the run ended with %v", err)
	}
}

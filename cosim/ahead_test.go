package cosim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/fast"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/sources"
)

// A live trace is never read ahead.
func TestReadingAheadChangesNoTraceAndNoMessage(t *testing.T) {
	const source = "node top(a, b: int) returns (y: int); let y = (0 fby y) + a div b; tel"
	program, _ := compile.Lower(sources.Node(t, dcplus.Request{Main: "top"}, &diag.File{Name: "top.lus", Text: source}), compile.Config{})
	for odd, message := range map[string]string{"1,1": "", "_,_": "", "_,1": "a is absent", "1,x": `"x"`, "1,0": "zero"} {
		for _, at := range []int{998, 999, 1000, 4275, 4276, 4277, 11999} {
			var input strings.Builder
			input.WriteString("a,b\n")
			for i := range 12000 {
				if i == at {
					fmt.Fprintln(&input, odd)
				} else {
					fmt.Fprintf(&input, "%d,%d\n", i%7, 1+i%3)
				}
			}
			play := func(live bool) (output, said string) {
				engine, err := fast.New(program, nil)
				if err != nil {
					t.Fatal(err)
				}
				output, err = cosimtest.Transcript(engine, cosim.Stimulus{Name: "in.csv", Trace: strings.NewReader(input.String()), Live: live})
				return output, fmt.Sprint(err)
			}
			want, wantSaid := play(true)
			got, said := play(false)
			if got != want || !strings.Contains(said, message) || said != wantSaid {
				t.Errorf("with %s in row %d, it says %s (%s in turn):\n%s", odd, at, said, wantSaid, cmp.Diff(want, got))
			}
		}
	}
}

func TestAStopYieldsOnlyToADoubtfulRealThatWasUsed(t *testing.T) {
	const source = "node top(x: real; n: int) returns (y: real; q: int); let y = x; q = 6 div n; tel"
	program, _ := compile.Lower(sources.Node(t, dcplus.Request{Main: "top"}, &diag.File{Name: "top.lus", Text: source}), compile.Config{})
	for rows, message := range map[string]string{"1.200;0\n1;1\n": "thousands", "1;0\n1.200;1\n": "zero"} {
		for _, before := range []int{0, 2000} {
			engine, err := fast.New(program, nil)
			if err == nil {
				_, err = cosimtest.Transcript(engine, cosim.Stimulus{Trace: strings.NewReader("x;n\n" + strings.Repeat("1;1\n", before) + rows)})
			}
			if !strings.Contains(fmt.Sprint(err), message) {
				t.Errorf("%q after %d rows: got %v", rows, before, err)
			}
		}
	}
}

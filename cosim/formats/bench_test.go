package formats_test

import (
	"io"
	"strings"
	"testing"

	"dcc/cosim"
	"dcc/cosim/formats"
	"dcc/dcplus/text/texttest"
)

func BenchmarkReadRow(b *testing.B) {
	design := designOf(texttest.MustParse("node: f clocked: inflows: go bool role: pure; n int32; r float64; end:"))
	for _, c := range [][2]string{{"in.rif", "t -1234 21.375\n"}, {"in.esi", "go n(-1234) r(21.375);\n"}} {
		b.Run(c[0], func(b *testing.B) {
			scenario, err := formats.Open(cosim.Stimulus{Name: c[0], Trace: strings.NewReader(strings.Repeat(c[1], b.N))}, formats.Input{}, design)
			if err == nil {
				_, err = io.Copy(io.Discard, scenario.Trace)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

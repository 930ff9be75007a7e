package primate_test

import (
	"fmt"
	"strings"
	"testing"

	"dcc/devnet"
	"dcc/devnet/primate"
	"dcc/internal/diag"
)

func compile(t testing.TB, text string) *devnet.Net {
	t.Helper()
	net, err := devnet.Read(&diag.File{Name: "test.devnet", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return net
}

func start(t testing.TB, net *devnet.Net, seed uint64) *primate.Run {
	t.Helper()
	run, err := primate.Start(net, seed, 0)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// line has M/M/1 stations at a load of 0.8, of which only the first few get any part.
func line(stations, reached int) string {
	var text strings.Builder
	text.WriteString("class part; transition arrive after exponential(1.25) new part to queue0;\n")
	for i := range stations {
		next := fmt.Sprint(", queue", i+1)
		if i+1 == reached || i+1 == stations {
			next = ""
		}
		fmt.Fprintf(&text, `place queue%d: part; place idle%[1]d = 1; place busy%[1]d: part;
transition start%[1]d from queue%[1]d, idle%[1]d to busy%[1]d;
transition finish%[1]d from busy%[1]d after exponential(1) to idle%[1]d%s;
`, i, next)
	}
	return text.String()
}

// An event is an arrival or an end of service. Each start of service is a firing more.
func BenchmarkEvents(b *testing.B) {
	for _, c := range []struct {
		name              string
		stations, reached int
	}{{"MM1", 1, 1}, {"MM1Among10000Idle", 10_001, 1}, {"Line1000", 1000, 1000}} {
		b.Run(c.name, func(b *testing.B) {
			run := start(b, compile(b, line(c.stations, c.reached)), 1)
			if err := run.Advance(10_000 * devnet.Unit); err != nil {
				b.Fatal(err)
			}
			clear(run.Firings)
			for b.Loop() {
				if err := run.Advance(run.Now + 1000*devnet.Unit); err != nil {
					b.Fatal(err)
				}
			}
			var events int64
			for t := 0; t < len(run.Firings); t += 2 {
				events += run.Firings[t]
			}
			b.ReportMetric(float64(events)/b.Elapsed().Seconds(), "events/s")
		})
	}
}

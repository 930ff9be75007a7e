// Package cdtodat_test holds the converter to the signal that it should give.
package cdtodat_test

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"

	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/project"
)

func tones(seconds float64) float64 {
	return 0.5*math.Sin(2*math.Pi*1000*seconds) + 0.5*math.Sin(2*math.Pi*10000*seconds)
}

func TestTonesAreResampled(t *testing.T) {
	p, err := project.Open("cd2dat.flow", "resample.lus")
	if err != nil {
		t.Fatal(err)
	}
	design, messages := p.Load()
	if len(messages) > 0 {
		t.Fatal(messages.Render())
	}
	root, err := design.Root()
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range engines.Kinds() {
		if kind.Name == engines.Oracle { // it takes minutes over these filters
			continue
		}
		simulator, messages := kind.Prepare(engines.Target{Root: root, Console: io.Discard})
		if simulator == nil {
			t.Fatal(messages.Render())
		}
		input, output := []byte("cd\n"), &strings.Builder{}
		for i := range 2 * 147 {
			input = fmt.Appendln(input, tones(float64(i)/44100))
		}
		err := simulator.Simulate(cosim.Stimulus{Name: "tones.csv", Trace: strings.NewReader(string(input)), OnDemand: true}, output)
		if err != nil {
			t.Fatal(err)
		}
		const delay = 16.0/44100 + 16.0/88200 + 16.0/58800 + 16.0/67200
		count := 0
		for line := range strings.Lines(output.String()) {
			_, cell, _ := strings.Cut(strings.TrimSpace(line), ",")
			if sample, err := strconv.ParseFloat(cell, 64); err == nil {
				if seconds := float64(count)/48000 - delay; seconds > delay && math.Abs(sample-tones(seconds)) > 1e-3 {
					t.Fatalf("%s: sample %d is %g, not %g", kind.Name, count, sample, tones(seconds))
				}
				count++
			}
		}
		if count != 2*160 {
			t.Errorf("%s: %d samples", kind.Name, count)
		}
	}
}

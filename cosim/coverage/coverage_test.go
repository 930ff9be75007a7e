package coverage

import (
	"bytes"
	stdcmp "cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/engines"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/archives"
	"dcc/internal/randomnode"
	"dcc/project"
)

func meterOf(t *testing.T, design *project.Design, root *dcplus.Node) *Meter {
	t.Helper()
	meter, messages := New(design, engines.Target{Root: root, Config: compile.Config{Check: true}})
	if meter == nil {
		t.Fatal(messages.Render())
	}
	return meter
}

// TestPoints plays each archive: a source, and then a table whose first line is the header of a trace.
// Each other line is `inputs | the points that the instant reaches`, by line and name. The last is `never | the rest`.
// The clocks that are active at every instant are left out.
func TestPoints(t *testing.T) {
	for path, archive := range archives.All(t, "testdata/*.txtar") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, lines := archive.Files[0], strings.Split(strings.TrimSpace(string(archive.Files[1].Data)), "\n")
			design, messages := (&project.Project{Sources: []string{source.Name}, Unsaved: map[string]string{source.Name: string(source.Data)}, Marks: true}).Load()
			if design == nil {
				t.Fatal(messages.Render())
			}
			root, err := design.Root()
			if err != nil {
				t.Fatal(err)
			}
			var inputs, want []string
			for _, line := range lines {
				row, points, _ := strings.Cut(line, "|")
				inputs, want = append(inputs, row), append(want, strings.TrimSpace(points))
			}
			got := reached(t, meterOf(t, design, root), strings.Join(inputs[:len(inputs)-1], "\n"))
			if diff := cmp.Diff(want[1:], got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func reached(t *testing.T, m *Meter, input string) (rows []string) {
	stimulus := func() cosim.Stimulus { return cosim.Stimulus{Trace: strings.NewReader(input)} }
	spell := func(keep func(i int) bool) {
		var names []string
		for i, point := range m.Points {
			if always := point.Kind == dcplus.MarkClock && point.Hits == int64(strings.Count(input, "\n")); keep(i) && !always {
				names = append(names, fmt.Sprint(point.Pos.Line, ":", stdcmp.Or(point.Name, point.Word())))
			}
		}
		rows = append(rows, strings.Join(names, " "))
	}
	if err := m.Measure(stimulus()); err != nil {
		t.Fatal(err)
	}
	if err := engines.Play(m.simulator, stimulus(), m.outputs, func(row *trace.Row) error {
		spell(func(i int) bool { return m.outputs.Cell(row, len(row.Words)-len(m.Points)+i) == "true" })
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	spell(func(i int) bool { return m.Points[i].Hits == 0 })
	return rows
}

func TestMeasuringKeepsTheRun(t *testing.T) {
	var hits int64
	for seed := range uint64(120) {
		node := randomnode.Node(seed)
		input := randomnode.Trace(node, seed, 10)
		meter := meterOf(t, &project.Design{Project: &project.Project{}}, node)
		want, wantEnd := cosimtest.Simulate(node, dcplus.Options{}, input)
		var output bytes.Buffer
		end := meter.simulator.Simulate(cosim.Stimulus{Trace: strings.NewReader(input)}, &output)
		rows, measured := strings.Fields(want), strings.Fields(output.String())
		_, wantStop := errors.AsType[*cosim.Stop](wantEnd)
		if _, stop := errors.AsType[*cosim.Stop](end); stop != wantStop ||
			!slices.EqualFunc(rows, measured, func(row, more string) bool { return strings.HasPrefix(more+",", row+",") }) {
			t.Fatalf("seed %d: the run\n%s%v\nbecame\n%s%v", seed, want, wantEnd, &output, end)
		}
		if err := meter.Measure(cosim.Stimulus{Trace: strings.NewReader(input)}); err != nil {
			t.Fatal(err)
		}
		for _, point := range meter.Points {
			hits += point.Hits
		}
	}
	if hits == 0 {
		t.Error("no point was reached")
	}
}

package clockcalc_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/clockcalc"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/internal/archives"
	"dcc/internal/chunked"
	"dcc/internal/diag"
	"dcc/translate/signal"
)

// process translates a SIGNAL source, and gives its last process.
func process(t *testing.T, file *diag.File) *dcplus.Node {
	t.Helper()
	packages, messages := signal.Translate([]*diag.File{file}, dcplus.Request{})
	if messages.Failed() {
		t.Fatal(messages.Render())
	}
	return packages[0].Nodes[len(packages[0].Nodes)-1]
}

func TestMessages(t *testing.T) {
	chunked.Run(t, "testdata/messages.txtar", func(file *diag.File) diag.List {
		_, _, messages := solve(t, process(t, file))
		return messages
	})
}

// TestExamples takes the files of an archive three by three: a source, an input
// trace, and the verdict with the trace that both the source and its solution give.
func TestExamples(t *testing.T) {
	archive := archives.Read(t, "testdata/examples.txtar")
	for files := archive.Files; len(files) > 0; files = files[3:] {
		t.Run(files[0].Name, func(t *testing.T) {
			node := process(t, &diag.File{Name: files[0].Name, Text: string(files[0].Data)})
			solved, analysis, _ := solve(t, node)
			var readings []dcplus.Reading
			inputs, _ := solved.Ports()
			for _, input := range inputs {
				readings = append(readings, solved.Reading(input))
			}
			for _, node := range []*dcplus.Node{node, solved} {
				engine, err := cosim.NewReference(node, reference.Config{Readings: readings})
				if err != nil {
					t.Fatal(err)
				}
				trace, stop := cosimtest.Transcript(engine, cosim.Stimulus{Trace: bytes.NewReader(files[1].Data)})
				if stop != nil {
					trace += "stops\n"
				}
				if diff := cmp.Diff(string(files[2].Data), verdict(solved, analysis)+trace); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			}
		})
	}
}

func verdict(solved *dcplus.Node, analysis *clockcalc.Analysis) string {
	var out strings.Builder
	names := clockcalc.NewNames(solved)
	for _, root := range analysis.Roots {
		fmt.Fprintf(&out, "root: %s\n", names.Flow(root.Flows[0]))
	}
	for _, check := range analysis.Checks {
		fmt.Fprintf(&out, "check: %s\n", check.Claim)
	}
	for _, absence := range analysis.Absent {
		fmt.Fprintf(&out, "absent: %s\n", names.List(absence.Flows))
	}
	return out.String()
}

package clockcalc_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"dcc/clockcalc"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/dcplus/text/texttest"
	"dcc/internal/archives"
	"dcc/internal/diag"
)

var update = flag.Bool("update", false, "rewrite the expected results")

// solve expands and solves a node, and checks the result.
func solve(tb testing.TB, node *dcplus.Node) (*dcplus.Node, *clockcalc.Analysis, diag.List) {
	tb.Helper()
	expanded, err := dcplus.Expand(node, nil)
	if err != nil {
		tb.Fatal(err)
	}
	solved, analysis, messages := clockcalc.Solve(expanded)
	if solved != nil {
		for _, err := range []error{dcplus.Check(solved), dcplus.CheckBoolean(solved)} {
			if err != nil {
				tb.Fatalf("%v\nin the solution of\n%s", err, text.String(node))
			}
		}
	}
	return solved, analysis, messages
}

// TestSolutions solves each NAME.dc of an archive, and expects the file after it.
func TestSolutions(t *testing.T) {
	const path = "testdata/trees.txtar"
	archive := archives.Read(t, path)
	for i := 0; i < len(archive.Files); i += 2 {
		source, want := archive.Files[i], &archive.Files[i+1]
		t.Run(source.Name, func(t *testing.T) {
			got := solution(t, texttest.MustParse(string(source.Data)))
			if *update {
				want.Data = []byte(got)
			}
			if diff := cmp.Diff(string(want.Data), got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
	if *update {
		if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func solution(t *testing.T, node *dcplus.Node) string {
	t.Helper()
	solved, analysis, messages := solve(t, node)
	var out strings.Builder
	for _, d := range messages.Sorted() {
		fmt.Fprintf(&out, "line %d: %s\n", d.Pos.Line, d.Message)
	}
	if solved != nil {
		for _, root := range analysis.Roots {
			fmt.Fprintf(&out, "root: %s\n", clockcalc.NewNames(solved).List(root.Flows))
		}
		out.WriteString(text.String(solved))
	}
	return out.String()
}

func TestBooleanNodePassesThrough(t *testing.T) {
	node := texttest.MustParse("node: n clocked: inflows: x int32; end: outflows: y int32; end: definitions: equ: y x; end:")
	if solved, _, _ := clockcalc.Solve(node); solved != node {
		t.Error("the node was rebuilt")
	}
}

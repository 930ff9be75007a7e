package esterel_test

import (
	"testing"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/esterel"
)

// translated gives the checked node of the one module of source that no other runs.
func translated(t testing.TB, source string) *dcplus.Node {
	t.Helper()
	packages, errors := esterel.Translate([]*diag.File{{Name: "test.strl", Text: source}}, dcplus.Request{OnlyMain: true})
	if errors.Failed() {
		t.Fatalf("%s\n%s", source, errors.Render())
	}
	node := packages[0].Nodes[0]
	if err := dcplus.Check(node); err != nil {
		t.Fatalf("%s\n%v", source, err)
	}
	return node
}

// Package sources gives tests the main node of some source texts.
package sources

import (
	"testing"

	"dcc/dcplus"
	"dcc/dcplus/link"
	"dcc/internal/diag"
	"dcc/translate"
)

// Node translates and links files, and finds the node of request.Main. Any error fails the test.
func Node(t testing.TB, request dcplus.Request, files ...*diag.File) *dcplus.Node {
	t.Helper()
	units, messages := translate.Files(files, request)
	if messages.Failed() {
		t.Fatal(messages.Render())
	}
	program, messages := link.Link(units...)
	if messages.Failed() {
		t.Fatal(messages.Render())
	}
	for _, unit := range program.Packages {
		for _, node := range unit.Nodes {
			if node.Name == request.Main && !node.External {
				return node
			}
		}
	}
	t.Fatalf("no file defines %s", request.Main)
	return nil
}

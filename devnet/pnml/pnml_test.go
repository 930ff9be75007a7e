package pnml

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/internal/archives"
	"dcc/internal/chunked"
	"dcc/internal/diag"
)

func TestRead(t *testing.T) {
	archive := archives.Read(t, "testdata/nets.txtar")
	for _, c := range archive.Files {
		text, want, _ := strings.Cut(string(c.Data), "==\n")
		net, err := Read(&diag.File{Name: c.Name, Text: text})
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintln(net.Places)
		for _, transition := range net.Transitions {
			got += fmt.Sprintln(transition.Name, transition.Arcs)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", c.Name, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	chunked.Run(t, "testdata/errors.txtar", func(file *diag.File) (problems diag.List) {
		_, err := Read(file)
		problems.Add(err)
		return problems
	})
}

package untimed

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/devnet"
	"dcc/internal/archives"
	"dcc/internal/diag"
)

func TestExplore(t *testing.T) {
	archive := archives.Read(t, "testdata/nets.txtar")
	for _, c := range archive.Files {
		t.Run(c.Name, func(t *testing.T) {
			text, want, _ := strings.Cut(string(c.Data), "==\n")
			net, err := devnet.Read(&diag.File{Name: "net", Text: text})
			if err != nil {
				t.Fatal(err)
			}
			result, err := Explore(net, 1<<20)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, result.String()); diff != "" {
				t.Error(diff)
			}
			// The search with data must agree with the packed one.
			if strings.HasPrefix(c.Name, "plain") {
				if diff := cmp.Diff(want, newSearch(net, make([]bool, len(net.Data))).run(1<<20).String()); diff != "" {
					t.Error(diff)
				}
			}
		})
	}
}

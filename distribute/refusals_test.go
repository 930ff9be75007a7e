package distribute_test

import (
	"os"
	"strings"
	"testing"

	"dcc/compile"
	"dcc/distribute"
	"dcc/internal/archives"
	"dcc/project"
)

// TestRefusals reads each file of refusals.txtar after the first as the rest of a dcc.toml.
// Its name is the start of the first message, or "accepted".
func TestRefusals(t *testing.T) {
	archive := archives.Read(t, "testdata/refusals.txtar")
	t.Chdir(t.TempDir())
	write := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(archive.Files[0].Name, string(archive.Files[0].Data))
	for _, c := range archive.Files[1:] {
		write(project.ManifestName, "sources = [\"top.lus\"]\nmain = \"top\"\n"+string(c.Data))
		got := "accepted"
		if err := distributeHere(); err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.Name) {
			t.Errorf("%sgot  %s\nwant %s", c.Data, got, c.Name)
		}
	}
}

func distributeHere() error {
	described, err := project.Open(project.ManifestName)
	if err != nil {
		return err
	}
	design, messages := described.Load()
	if design == nil {
		return messages
	}
	root, err := design.Root()
	if err != nil {
		return err
	}
	_, messages = distribute.Make(root, design.Architecture, compile.Config{Check: true})
	return messages.Err()
}

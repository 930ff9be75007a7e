package text_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/diag"
)

func read(t testing.TB, file *diag.File) *dcplus.Program {
	t.Helper()
	program, err := text.Read(file)
	if err != nil {
		t.Fatalf("%v\nin:\n%.3000s", err, file.Text)
	}
	return program
}

func written(t testing.TB, program *dcplus.Program) string {
	t.Helper()
	var out strings.Builder
	if err := text.Write(&out, program); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// version1 holds every construct of the first version. Every release must open it, so it never changes.
func version1(t testing.TB) *diag.File {
	t.Helper()
	file, err := diag.ReadFile("testdata/version1.dc")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestVersion1IsWrittenAsItWasRead(t *testing.T) {
	file := version1(t)
	if diff := cmp.Diff(file.Text, written(t, read(t, file))); diff != "" {
		t.Error(diff)
	}
}

package chunked

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dcc/internal/archives"
	"dcc/internal/diag"
)

var expectation = regexp.MustCompile(`(ERROR|WARNING) "([^"]*)"`)

// Run checks every program of the archives that match pattern.
func Run(t *testing.T, pattern string, check func(*diag.File) diag.List) {
	t.Helper()
	for path, archive := range archives.All(t, pattern) {
		for _, program := range archive.Files {
			t.Run(filepath.Base(path)+"/"+program.Name, func(t *testing.T) {
				file := &diag.File{Name: program.Name, Text: string(program.Data)}
				compare(t, file, check(file).Sorted())
			})
		}
	}
}

func compare(t *testing.T, file *diag.File, got diag.List) {
	t.Helper()
	for index, line := range strings.Split(file.Text, "\n") {
		for _, want := range expectation.FindAllStringSubmatch(line, -1) {
			message := regexp.MustCompile(want[2])
			found := slices.IndexFunc(got, func(d *diag.Diagnostic) bool {
				return int(d.Pos.Line) == index+1 && d.Warning == (want[1] == "WARNING") && message.MatchString(words(d))
			})
			if found < 0 {
				t.Errorf("line %d: missing %s", index+1, want[0])
				continue
			}
			got = slices.Delete(got, found, found+1)
		}
	}
	for _, d := range got {
		t.Errorf("unexpected:\n%s", d.Render())
	}
}

// words is all that d says, without the source lines, which hold the expectation itself.
func words(d *diag.Diagnostic) string {
	parts := []string{d.Message}
	for _, note := range d.Notes {
		parts = append(parts, note.Message)
	}
	return strings.Join(append(parts, d.Hint), "; ")
}

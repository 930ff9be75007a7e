package archives

import (
	"iter"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"
)

// Read gives an archive. One with no file fails the test, which would check nothing.
func Read(t testing.TB, path string) *txtar.Archive {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("there is no case in %s: %v", path, err)
	}
	return archive
}

// All gives the archives that match a pattern, with their paths. If none does, the test fails.
func All(t testing.TB, pattern string) iter.Seq2[string, *txtar.Archive] {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("no archive matches %s: %v", pattern, err)
	}
	return func(yield func(string, *txtar.Archive) bool) {
		for _, path := range paths {
			if !yield(path, Read(t, path)) {
				return
			}
		}
	}
}

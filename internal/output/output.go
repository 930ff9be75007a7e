// Package output writes the files that dcc makes, whole or not at all.
package output

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// WriteFile replaces the file at path, or the one that it links to.
func WriteFile(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // a device or a pipe must not be replaced
		return os.WriteFile(path, content, 0o644)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	if err := atomic.WriteFile(path, bytes.NewReader(content)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if old == nil { // it has the mode of a temporary file
		return os.Chmod(path, 0o644)
	}
	return nil
}

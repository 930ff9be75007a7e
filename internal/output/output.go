// Package output writes the files that dcc makes, whole or not at all.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// WriteFile replaces the file at path, or the one that it links to.
func WriteFile(path string, content []byte) error { return replace(path, bytes.NewReader(content)) }

// Stream is WriteFile for what is too long to hold in memory.
func Stream(path string, write func(io.Writer) error) error {
	reader, writer := io.Pipe()
	replaced := make(chan error)
	go func() {
		err := replace(path, reader)
		reader.CloseWithError(err)
		replaced <- err
	}()
	writer.CloseWithError(write(writer))
	return <-replaced
}

func replace(path string, content io.Reader) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // a device or a pipe must not be replaced
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_, err = io.Copy(device, content)
		return errors.Join(err, device.Close())
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	if err := atomic.WriteFile(path, content); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if old == nil { // it has the mode of a temporary file
		return os.Chmod(path, 0o644)
	}
	return nil
}

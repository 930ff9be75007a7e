package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// The solver holds a pipe open, so the pipe's end shows the solver's.
func TestNoSolverOutlivesDcc(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		dir := t.TempDir()
		err := errors.Join(
			syscall.Mkfifo(filepath.Join(dir, "alive"), 0o600),
			os.WriteFile(filepath.Join(dir, "solver"), []byte("#!/bin/sh\nexec sleep 3600 3>alive\n"), 0o755),
			os.WriteFile(filepath.Join(dir, "p.lus"), []byte("node p(x: int) returns (); let check x * 2 <> 1; tel\n"), 0o644))
		dcc := exec.Command("dcc", "verify", "p.lus", "--solver", "./solver", "--timeout", "1h")
		dcc.Dir = dir
		if err = errors.Join(err, dcc.Start()); err != nil {
			t.Fatal(err)
		}
		alive, err := os.Open(filepath.Join(dir, "alive"))
		if err = errors.Join(err, dcc.Process.Signal(signal)); err != nil {
			t.Fatal(err)
		}
		if _, err := io.Copy(io.Discard, alive); errors.Join(err, alive.Close()) != nil {
			t.Fatal(err)
		}
		if err := dcc.Wait(); signal == syscall.SIGINT && dcc.ProcessState.ExitCode() != int(statusUnknown) {
			t.Errorf("after an interrupt: %v", err)
		}
	}
}

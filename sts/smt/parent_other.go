//go:build !linux

package smt

import "os/exec"

// tieToParent can do nothing here: a solver whose parent is killed ends at its own limit of time.
func tieToParent(*exec.Cmd) {}

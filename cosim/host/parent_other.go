//go:build !linux

package host

import "os/exec"

// tieToParent can do nothing here: the process ends when it next finds its pipes closed.
func tieToParent(*exec.Cmd) {}

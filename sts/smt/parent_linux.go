package smt

import (
	"os/exec"
	"syscall"
)

// tieToParent has the system kill the solver when dcc ends in any way. The
// solver leads a group, so that ending it also ends what a wrapper script started.
func tieToParent(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}

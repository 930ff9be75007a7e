package host

import (
	"os/exec"
	"syscall"
)

// tieToParent has the system kill the process when dcc ends, even if dcc is killed while the user's C is in a loop.
func tieToParent(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}

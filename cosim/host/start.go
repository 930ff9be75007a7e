package host

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"dcc/cgen/cc"
)

// start starts an executable with the arguments of command. Its file is there only for that moment.
func start(command *exec.Cmd, executable *cc.Executable) error {
	folder, err := os.MkdirTemp("", "dcc-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	command.Path = filepath.Join(folder, "program")
	command.Args = append([]string{command.Path}, command.Args...)
	// A process forked meanwhile would hold the file open for writing, and it could then not be run.
	syscall.ForkLock.RLock()
	err = os.WriteFile(command.Path, executable.Content, 0o700)
	syscall.ForkLock.RUnlock()
	if err != nil {
		return err
	}
	tieToParent(command)
	return command.Start()
}

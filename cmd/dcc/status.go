package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"dcc/cosim"
	"dcc/internal/diag"
)

// A status is an exit status. As an error, it is one whose message was printed already.
type status int

const (
	statusYes      status = 0
	statusBadInput status = 1
	statusUsage    status = 2
	statusNo       status = 3
	statusUnknown  status = 4
	statusInternal status = 70
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// A usageError is a mistake on the command line that only the command can see.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// execute runs the command line, tells what went wrong, and gives the exit status.
func execute(root *cobra.Command) (code int) {
	stderr := root.ErrOrStderr()
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(stderr, "dcc: internal error: %v\nThis is a fault in dcc, not in your program.\n\n%s", cause, debug.Stack())
			code = int(statusInternal)
		}
	}()
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return int(statusYes)
	}
	if given, printed := errors.AsType[status](err); printed {
		return int(given)
	}
	if _, misused := errors.AsType[usageError](err); misused || !started {
		fmt.Fprintf(stderr, "dcc: %v\nRun '%s --help' for its usage.\n", err, cmd.CommandPath())
		return int(statusUsage)
	}
	if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
		fmt.Fprint(stderr, stop.Diagnostic().Render())
		return int(statusNo)
	}
	var messages diag.List
	messages.Add(err)
	fmt.Fprint(stderr, messages.Render())
	return int(failure(messages))
}

// failure is the status for messages that hold an error.
func failure(messages diag.List) status {
	if messages.Failed() && !messages.Refuses() {
		return statusUnknown
	}
	return statusBadInput
}

// someFiles is the rule for the arguments of a command that takes a program.
func someFiles(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("name the source files, or a folder that has a dcc.toml")
	}
	return nil
}

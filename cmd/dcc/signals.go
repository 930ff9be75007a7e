package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"dcc/internal/transient"
)

// catcherKey finds in a context where to put the function that takes the next interrupt.
type catcherKey struct{}

type catcher = atomic.Pointer[context.CancelFunc]

// watchSignals lets an interrupt end dcc only once nothing transient is left.
// The commands that can stop early need its context for interruptible.
func watchSignals() context.Context {
	signals, caught := make(chan os.Signal, 1), new(catcher)
	for _, ending := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(ending) { // as under nohup
			signal.Notify(signals, ending)
		}
	}
	go func() {
		for received := range signals {
			if cancel := caught.Swap(nil); cancel != nil {
				(*cancel)()
				continue
			}
			transient.Sweep()
			// A shell stops its script only if the signal itself ended the command.
			signal.Reset(received)
			if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(received) == nil {
				time.Sleep(time.Minute)
			}
			os.Exit(128 + int(received.(syscall.Signal)))
		}
	}()
	return context.WithValue(context.Background(), catcherKey{}, caught)
}

// interruptible gives a context that the next interrupt ends, in place of dcc. A second one ends dcc.
func interruptible(parent context.Context) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(parent)
	caught, watched := parent.Value(catcherKey{}).(*catcher)
	if !watched {
		return ctx, cancel
	}
	caught.Store(&cancel)
	return ctx, func() {
		caught.CompareAndSwap(&cancel, nil)
		cancel()
	}
}

// searching gives the context of a search, which an interrupt ends as its timeout does.
func searching(cmd *cobra.Command, timeout time.Duration) (context.Context, func()) {
	interrupted, release := interruptible(cmd.Context())
	ctx, cancel := context.WithTimeout(interrupted, timeout)
	return ctx, func() { cancel(); release() }
}

// standardOutput ends dcc quietly when its reader has left, and keeps any other
// failure for the end, so that no command has to check each line that it prints.
type standardOutput struct{ failure atomic.Pointer[error] }

func newStandardOutput() *standardOutput {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a write then fails, where it would end dcc unswept
	return &standardOutput{}
}

func (s *standardOutput) Write(text []byte) (int, error) {
	n, err := os.Stdout.Write(text)
	if errors.Is(err, syscall.EPIPE) {
		transient.Sweep()
		signal.Reset(syscall.SIGPIPE)
		_, _ = os.Stdout.Write(text) // this one raises the signal
		os.Exit(128 + int(syscall.SIGPIPE))
	}
	if err != nil {
		s.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}

// lost tells why some output was not written.
func (s *standardOutput) lost() error {
	if failure := s.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

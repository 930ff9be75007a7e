package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

// A meter is a line on a terminal that tells how far some work is. Anywhere else it is silent.
// It gives way to results on standard output, which the bars of libraries do only on their own stream.
type meter struct {
	mutex       sync.Mutex
	terminal    io.Writer
	done, total int
	activity    string
	timer       *time.Timer
}

func newMeter(target io.Writer, total int) *meter {
	const period = 200 * time.Millisecond
	m := &meter{terminal: io.Discard, total: total}
	file, isFile := target.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return m
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	start := time.Now()
	m.terminal, m.timer = target, time.AfterFunc(period, func() {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		columns, _, _ := term.GetSize(int(file.Fd())) // zero if unknown
		fmt.Fprintf(m.terminal, "%s%.*s", eraseLine, cmp.Or(columns, 80)-1, m.line(time.Since(start)))
		if m.terminal != io.Discard {
			m.timer.Reset(period)
		}
	})
	return m
}

const eraseLine = "\r\x1b[K"

func (m *meter) line(elapsed time.Duration) string {
	const cells = 20
	filled := strings.Repeat("=", min(cells*m.done/max(m.total, 1), cells))
	return fmt.Sprintf("[%-*s] %d of %d done, %.0f s: %s", cells, filled, m.done, m.total, elapsed.Seconds(), m.activity)
}

func (m *meter) show(activity string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.activity = activity
}

// step counts one more piece as done, and lets announce print while the line is out of the way.
func (m *meter) step(announce func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.done++
	fmt.Fprint(m.terminal, eraseLine)
	announce()
}

// count is step with nothing to print.
func (m *meter) count() { m.step(func() {}) }

func (m *meter) close() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	fmt.Fprint(m.terminal, eraseLine)
	m.terminal = io.Discard
}

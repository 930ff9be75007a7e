package environment

import (
	"cmp"
	"errors"
	"io"
	"os"
	"sync"

	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/devnet"
	"dcc/devnet/primate"
	"dcc/devnet/study"
	"dcc/internal/diag"
)

// Around gives the simulator of the closed loop. With no environment, that is the design's own.
func (e *Environment) Around(design engines.Simulator) engines.Simulator {
	if e == nil {
		return design
	}
	return surrounded{design, e}
}

// Layouts gives the columns of a run of the design within e, which may be nil.
func (e *Environment) Layouts(design *dcplus.Node) (inputs, outputs *trace.Layout) {
	if e == nil {
		return trace.Layouts(design)
	}
	return e.Inputs, e.Outputs
}

type surrounded struct {
	engines.Simulator
	*Environment
}

func (s surrounded) Simulate(stimulus cosim.Stimulus, output io.Writer) error {
	if stimulus.OnDemand {
		return errors.New("an environment gives a row at each instant, so its design cannot read on demand")
	}
	run, err := primate.Start(s.Net, s.seed, 0)
	if err != nil {
		return stopped(err)
	}
	l, err := s.start(s.Simulator, run)
	if err != nil {
		return err
	}
	return cmp.Or(cosim.Print(l, stimulus, output), l.Close())
}

// Driver is the Surround of a study. The net must drive every input of the design.
func (e *Environment) Driver(design engines.Simulator) (func(*primate.Run) (study.Driver, error), error) {
	if len(e.Inputs.Ports) > 0 {
		port := e.Inputs.Ports[0]
		return nil, diag.Errorf(port.Pos, "the net does not drive the input %s", port.Name).Hintf("give it an output of that name, or run a scenario with dcc sim")
	}
	return func(run *primate.Run) (study.Driver, error) { return e.start(design, run) }, nil
}

// A loop is one run of a net and a design. It is a cosim.Engine.
type loop struct {
	*Environment
	run       *primate.Run
	instant   int64
	sent, got *trace.Row
	feed      *os.File
	answers   *os.File
	writer    *trace.Writer
	reader    *trace.Reader
	outcome   func() error // waits for the design to end
}

func (e *Environment) start(design engines.Simulator, run *primate.Run) (*loop, error) {
	rows, feed, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	answers, replies, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, rows.Close(), feed.Close())
	}
	ended := make(chan error, 1)
	go func() {
		defer rows.Close()
		defer replies.Close()
		ended <- design.Simulate(cosim.Stimulus{Name: "<environment>", Trace: rows, Live: true}, replies)
	}()
	return &loop{
		Environment: e, run: run, sent: e.driven.NewRow(), got: e.shown.NewRow(), feed: feed, answers: answers,
		writer: trace.NewWriter(feed, e.driven), outcome: sync.OnceValue(func() error { return <-ended }),
	}, nil
}

func (l *loop) Close() error {
	defer l.answers.Close()
	return cmp.Or(l.writer.Flush(), l.feed.Close(), l.outcome())
}

func (l *loop) Layouts() (inputs, outputs *trace.Layout) { return l.Inputs, l.Outputs }

func copyCell(to *trace.Row, target int, from *trace.Row, source int) {
	to.States[target], to.Words[target], to.Texts[target] = from.States[source], from.Words[source], from.Texts[source]
}

func (l *loop) Step(in, out *trace.Row, _ []bool) error {
	for i, column := range l.free {
		copyCell(l.sent, column, in, i)
	}
	if err := l.react(); err != nil {
		return stopped(err)
	}
	for i, w := range l.drives {
		copyCell(out, i, l.sent, w.column)
	}
	for column := range l.shown.Columns {
		copyCell(out, len(l.drives)+column, l.got, column)
	}
	return nil
}

// stopped makes a fault of the net the stop of a run.
func stopped(err error) error {
	if fault, found := errors.AsType[devnet.Fault](err); found {
		return &cosim.Stop{Site: dcplus.Site{Pos: fault.Pos, Message: fault.Message}}
	}
	return err
}

// Advance plays every instant up to and at a time.
func (l *loop) Advance(until devnet.Time) error {
	for devnet.Time(l.instant)*l.period <= until {
		if err := l.react(); err != nil {
			return err
		}
	}
	return l.run.Advance(until)
}

// react plays one instant.
func (l *loop) react() error {
	now := devnet.Time(l.instant) * l.period
	if now >= devnet.Never {
		return diag.Errorf(diag.Pos{}, "a net cannot run past the time %.0f", devnet.MaxTime)
	}
	if err := l.run.Advance(now); err != nil {
		return err
	}
	if err := l.drive(); err != nil {
		return err
	}
	if err := l.exchange(); err != nil {
		return err
	}
	for _, w := range l.senses {
		if err := l.sense(w); err != nil {
			return &cosim.Stop{Site: dcplus.Site{Pos: l.Net.Data[w.index].Pos, Message: err.Error()}, Instant: l.instant}
		}
	}
	l.instant++
	return l.run.Advance(now)
}

func (l *loop) drive() (err error) {
	defer devnet.Catch(&err)
	state := &l.run.State
	for _, w := range l.drives {
		output := &l.Net.Outputs[w.index]
		l.sent.States[w.column], l.sent.Words[w.column] = trace.Absent, 0
		if output.When != nil && output.When.Eval(state) == 0 {
			continue
		}
		word, err := w.word(output.Value.Eval(state))
		if err != nil {
			return &cosim.Stop{Site: dcplus.Site{Pos: output.Pos, Message: err.Error()}, Instant: l.instant}
		}
		if !w.port.Event || word != 0 {
			l.sent.States[w.column], l.sent.Words[w.column] = trace.Present, word
		}
	}
	copy(state.Announced, state.Firings)
	return nil
}

// exchange sends a row and waits for the answer. If there is none, the design tells why.
func (l *loop) exchange() error {
	err := cmp.Or(l.writer.Write(l.sent), l.writer.Flush())
	if err == nil && l.reader == nil {
		if l.reader, err = trace.NewReader("<design>", l.answers, l.shown); err == nil {
			l.reader.Outputs = true
		}
	}
	if err == nil {
		err = l.reader.Read(l.got)
	}
	if err == nil {
		return nil
	}
	l.feed.Close()
	if stop, found := errors.AsType[*cosim.Stop](l.outcome()); found {
		stop.Cell = diag.Pos{} // the row is in no file
	}
	return cmp.Or(l.outcome(), err)
}

// sense sets an input of the net. One that is absent is false if it is a Boolean, and else keeps its value.
func (l *loop) sense(w wire) error {
	switch l.got.States[w.column] {
	case trace.Undefined:
		return errors.New(w.port.Name + " is undefined")
	case trace.Absent:
		if w.port.Type.Kind == dcplus.KindBool {
			l.run.SetInput(w.index, 0)
		}
		return nil
	}
	value, err := w.value(l.got.Words[w.column])
	if err == nil {
		l.run.SetInput(w.index, value)
	}
	return err
}

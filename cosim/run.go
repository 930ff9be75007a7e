package cosim

import (
	"errors"
	"io"

	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// A Stimulus is what drives a run.
type Stimulus struct {
	Name     string    // of the trace, for messages
	Trace    io.Reader // nil for a design with no input
	Live     bool      // Trace may keep the run waiting, as a terminal or a pipe does
	OnDemand bool      // each column is a queue, read when its clock demands
	Steps    int64     // the most instants to run; 0 for all that the trace has
}

// A Run steps an engine through a stimulus.
type Run struct {
	Inputs, Outputs *trace.Layout
	In, Out         *trace.Row // of the last instant
	Instant         int64      // how many are done

	engine   Engine
	steps    int64
	reader   *trace.Reader
	queues   *queues // with OnDemand
	read     []bool
	always   []int // the input ports of each kind
	demanded []int
}

// Start reads the header of the stimulus.
func Start(engine Engine, stimulus Stimulus) (*Run, error) {
	r := &Run{engine: engine, steps: stimulus.Steps}
	r.Inputs, r.Outputs = engine.Layouts()
	r.In, r.Out, r.read = r.Inputs.NewRow(), r.Outputs.NewRow(), make([]bool, len(r.Inputs.Ports))
	for i, port := range r.Inputs.Ports {
		switch port.Reading {
		case dcplus.ReadAlways:
			r.always = append(r.always, i)
		case dcplus.ReadDemanded:
			r.demanded = append(r.demanded, i)
		}
	}
	if stimulus.Trace == nil {
		if len(r.Inputs.Ports) > 0 {
			return nil, diag.Errorf(r.Inputs.Ports[0].Pos, "the input %s needs a trace", r.Inputs.Ports[0].Name)
		}
		return r, nil
	}
	var err error
	if r.reader, err = trace.NewReader(stimulus.Name, stimulus.Trace, r.Inputs); err != nil {
		return nil, err
	}
	if stimulus.OnDemand && len(r.Inputs.Ports) > 0 {
		r.queues = newQueues(r.reader, r.Inputs)
	}
	return r, nil
}

// Next computes the next instant. It returns io.EOF after the last one, and a
// *Stop when the run stops.
func (r *Run) Next() error {
	var err error
	switch {
	case r.steps > 0 && r.Instant == r.steps:
		return io.EOF
	case r.queues != nil:
		err = r.stepOnDemand()
	case r.reader != nil:
		err = r.stepAligned()
	default:
		err = r.engine.Step(r.In, r.Out, r.read)
	}
	if err == nil {
		r.Instant++
	} else if stop, stopped := errors.AsType[*Stop](err); stopped {
		stop.Instant = r.Instant
	}
	return err
}

func (r *Run) stepAligned() error {
	if err := r.reader.Read(r.In); err != nil {
		return err
	}
	ports := r.Inputs.Ports
	for _, i := range r.always {
		if r.In.Has(&ports[i]) {
			continue
		}
		if !r.silent() {
			return diag.Errorf(r.reader.Pos(ports[i].First), "%s is absent, but it is read at every instant", ports[i].Name)
		}
		clear(r.Out.States)
		return nil
	}
	for _, i := range r.demanded {
		r.read[i] = r.In.Has(&ports[i])
	}
	err := r.engine.Step(r.In, r.Out, r.read)
	// A missing input comes before a stop, which may be its consequence.
	for _, i := range r.demanded {
		if port := &ports[i]; r.read[i] != r.In.Has(port) {
			message := "the trace gives " + port.Name + ", but the program does not read it"
			if r.read[i] {
				message = "the program reads " + port.Name + ", but it is absent from the trace"
			}
			return &Stop{Site: dcplus.Site{Pos: port.Pos, Message: message}, Cell: r.reader.Pos(port.First)}
		}
	}
	return err
}

// silent reports whether the row says that the design's own clock does not tick.
func (r *Run) silent() bool {
	for i := range r.Inputs.Ports {
		if port := &r.Inputs.Ports[i]; port.Reading == dcplus.ReadOptional || r.In.Has(port) {
			return false
		}
	}
	return true
}

package main

import (
	"cmp"
	"errors"
	"io"
	"os"

	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/trace"
	"dcc/cosim/waves"
	"dcc/internal/output"
	"dcc/translate"
)

// waveFormats are the writers of --waves, by extension.
var waveFormats = map[string]func(*waves.Run, io.Writer) error{".vcd": (*waves.Run).WriteVCD, ".svg": (*waves.Run).WriteSVG}

// A waveRecorder is a simulator that also writes its run as waveforms, up to a stop if there is one.
type waveRecorder struct {
	engines.Simulator
	path            string
	run             waves.Run
	inputs, outputs *trace.Layout
}

func (w waveRecorder) Simulate(stimulus cosim.Stimulus, printed io.Writer) (err error) {
	type copied struct {
		name   string
		layout *trace.Layout
		*os.File
	}
	copies := []copied{{name: "outputs", layout: w.outputs}}
	// The rows of queues are no instants.
	withInputs := stimulus.Trace != nil && !stimulus.OnDemand && len(w.inputs.Columns) > 0
	if withInputs {
		copies = []copied{{name: "inputs", layout: w.inputs}, copies[0]}
	}
	for i := range copies {
		file, failed := os.CreateTemp("", "dcc-waves-")
		if failed != nil {
			return failed
		}
		defer func() { err = cmp.Or(err, file.Close(), os.Remove(file.Name())) }()
		copies[i].File = file
	}
	if withInputs {
		stimulus.Trace = io.TeeReader(stimulus.Trace, copies[0])
	}
	end := w.Simulator.Simulate(stimulus, io.MultiWriter(printed, copies[len(copies)-1]))
	if _, stopped := errors.AsType[*cosim.Stop](end); end != nil && !stopped {
		return end
	}
	for _, c := range copies {
		if _, err := c.Seek(0, io.SeekStart); err != nil {
			return err
		}
		if err := w.run.Add(c.name, c.layout, c); err != nil {
			return err
		}
	}
	write := waveFormats[translate.Extension(w.path)]
	return cmp.Or(output.Stream(w.path, func(target io.Writer) error { return write(&w.run, target) }), end)
}

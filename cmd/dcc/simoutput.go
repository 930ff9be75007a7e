package main

import (
	"io"

	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/formats"
	"dcc/cosim/waves"
	"dcc/internal/output"
	"dcc/translate"
)

// waveFormats are the writers of --waves, by extension.
var waveFormats = map[string]func(*waves.Run, io.Writer) error{".vcd": (*waves.Run).WriteVCD, ".svg": (*waves.Run).WriteSVG}

// play runs a stimulus, and writes its trace and its waveforms where the flags say. printed takes a trace that has no file.
func (s *simulation) play(stimulus cosim.Stimulus, printed io.Writer) error {
	simulator := s.simulator
	if s.waves != "" {
		simulator = s.withWaves(simulator)
	}
	if s.output != "" || s.format != formats.CSV {
		sink := formats.Sink{Format: s.format, Path: s.output, Stream: printed, Live: stimulus.Live}
		simulator, printed = sink.Around(simulator, s.columns), io.Discard
	}
	return simulator.Simulate(stimulus, printed)
}

func (s *simulation) withWaves(simulator engines.Simulator) engines.Simulator {
	return formats.Tap{Simulator: simulator, Consume: func(inputs, outputs io.Reader) error {
		run := waves.Run{Name: s.columns.Root.Name, Period: s.design.Period}
		if inputs != nil {
			if err := run.Add("inputs", s.columns.Inputs, inputs); err != nil {
				return err
			}
		}
		if err := run.Add("outputs", s.columns.Outputs, outputs); err != nil {
			return err
		}
		return output.Stream(s.waves, func(target io.Writer) error { return waveFormats[translate.Extension(s.waves)](&run, target) })
	}}
}

// spareInputs refuses to write over a source or over the input trace.
func (s *simulation) spareInputs(path string) error {
	return spare(path, append(s.design.Files(), s.stimulus.Name)...)
}

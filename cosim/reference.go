package cosim

import (
	"errors"
	"strings"

	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/dcplus/reference"
)

// referenceEngine adapts the reference interpreter to rows.
type referenceEngine struct {
	machine         *reference.Machine
	inputs, outputs *trace.Layout
}

// NewReference makes the engine that interprets a checked node as it is.
func NewReference(node *dcplus.Node, config reference.Config) (Engine, error) {
	machine, err := reference.New(node, config)
	if err != nil {
		return nil, err
	}
	e := &referenceEngine{machine: machine}
	e.inputs, e.outputs = trace.Layouts(node)
	for i := range e.inputs.Ports {
		e.inputs.Ports[i].Reading = machine.Reading(i)
	}
	return e, nil
}

func (e *referenceEngine) Layouts() (inputs, outputs *trace.Layout) { return e.inputs, e.outputs }

func (e *referenceEngine) Step(in, out *trace.Row, read []bool) error {
	inputs := make([]reference.Value, len(e.inputs.Ports))
	for i, port := range e.inputs.Ports {
		for column := port.First; column < port.End && in.Has(&port); column++ {
			inputs[i] = append(inputs[i], reference.Part{Datum: dcplus.Datum{Word: in.Words[column], Text: in.Texts[column]}})
		}
	}
	outputs, err := e.machine.Step(inputs)
	for i, port := range e.inputs.Ports {
		if wasRead, known := e.machine.Read(i); known && port.Reading == dcplus.ReadDemanded {
			read[i] = wasRead
		}
	}
	if stop, stopped := errors.AsType[*reference.Stop](err); stopped {
		return &Stop{Site: stop.Site}
	}
	clear(out.States)
	for i, value := range outputs {
		for leaf, part := range value {
			column := e.outputs.Ports[i].First + leaf
			out.States[column], out.Words[column], out.Texts[column] = trace.Present, part.Word, part.Text
			if part.Undefined {
				out.States[column] = trace.Undefined
			}
		}
	}
	return err
}

// Simulate runs a checked node on the reference interpreter, from the text of
// an input trace to that of the output trace. With an error, it gives the instants before it.
func Simulate(node *dcplus.Node, options dcplus.Options, input string) (string, error) {
	engine, err := NewReference(node, reference.Config{Options: options})
	if err != nil {
		return "", err
	}
	return Transcript(engine, Stimulus{Name: "input.csv", Trace: strings.NewReader(input)})
}

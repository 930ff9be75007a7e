package cosim

import (
	"io"
	"slices"
	"strings"

	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/internal/diag"
)

// WriteScenario writes an input trace in exact numbers, such as a counterexample.
// A row has a value for each input port, which is nil where it is absent. An
// init: port that is absent throughout gets no column.
func WriteScenario(output io.Writer, node *dcplus.Node, rows [][]reference.Value) error {
	all, _ := trace.Layouts(node)
	layout, kept := &trace.Layout{}, []int{}
	for i, port := range all.Ports {
		given := func(row []reference.Value) bool { return row[i] != nil }
		if !strings.HasPrefix(port.Name, trace.InitPrefix) || slices.ContainsFunc(rows, given) {
			layout.Add(port)
			kept = append(kept, i)
		}
	}
	layout.MakeExact(dcplus.Options{})
	writer, row := trace.NewWriter(output, layout), layout.NewRow()
	for _, values := range rows {
		clear(row.States)
		for i, port := range kept {
			store(layout, row, &layout.Ports[i], values[port])
		}
		if err := writer.Write(row); err != nil {
			return err
		}
	}
	return writer.Flush()
}

// NewChecker is NewReference for a run that stops after the first instant at which a property is false or faulty.
func NewChecker(node *dcplus.Node, config reference.Config) (Engine, error) {
	e, err := newReference(node, config)
	if err != nil {
		return nil, err
	}
	if len(e.machine.Claims()) == 0 {
		return nil, diag.Errorf(node.Pos, "%s has no property to check", node.Name)
	}
	return checker{e}, nil
}

type checker struct{ *referenceEngine }

func (e checker) Step(in, out *trace.Row, read []bool) error {
	if err := e.referenceEngine.Step(in, out, read); err != nil {
		return err
	}
	for _, claim := range e.machine.Claims() {
		name := strings.TrimSpace("the property " + claim.Assertion.Text)
		if claim.Refuted() {
			return &Stop{Site: dcplus.Site{Pos: claim.Assertion.Pos, Message: name + " is false"}, Complete: true}
		}
		if fault := claim.Value.Fault; claim.Active && fault != nil {
			return &Stop{Site: dcplus.Site{Pos: fault.Pos, Message: name + " has no value: " + fault.Message}, Complete: true}
		}
	}
	return nil
}

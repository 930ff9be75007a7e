package cosim

import (
	"io"
	"slices"

	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/internal/diag"
)

// A Scenario is a run in exact numbers, such as a counterexample.
type Scenario []Instant

// An Instant is what a scenario gives to one step of the reference interpreter.
type Instant struct {
	Inputs  []reference.Value       // by port; nil where it is absent
	Choices map[int]reference.Value // by hole: see reference.Machine.Holes
}

// WriteScenario writes the input trace that NewReplay runs as the scenario. The holes are those of an Open machine.
func WriteScenario(output io.Writer, node *dcplus.Node, options dcplus.Options, scenario Scenario) error {
	config := reference.Config{Options: options, Exact: true, Open: true}
	e, err := newReference(node, config)
	if err != nil {
		return err
	}
	e.choose(config, func(hole int, _ reference.Hole) bool {
		return slices.ContainsFunc(scenario, func(instant Instant) bool { return instant.Choices[hole] != nil })
	})
	writer, row := trace.NewWriter(output, e.inputs), e.inputs.NewRow()
	for _, instant := range scenario {
		clear(row.States)
		values := slices.Clone(instant.Inputs)
		for _, hole := range e.holes {
			values = append(values, instant.Choices[hole])
		}
		for i, value := range values {
			store(e.inputs, row, &e.inputs.Ports[i], value)
		}
		if err := writer.Write(row); err != nil {
			return err
		}
	}
	return writer.Flush()
}

// choose adds the columns of some holes to the inputs.
func (e *referenceEngine) choose(config reference.Config, wanted func(int, reference.Hole) bool) {
	for i, hole := range e.machine.Holes() {
		if wanted(i, hole) {
			e.holes = append(e.holes, i)
			e.inputs.AddChoice(hole.Name, hole.Type, hole.Pos)
		}
	}
	if config.Exact {
		e.inputs.MakeExact(config.Options)
	}
}

// NewReplay is NewReference for a trace that has the given choices. With
// properties, a run stops after the first instant at which one is false. A choice that fits nothing is a warning.
func NewReplay(node *dcplus.Node, config reference.Config, choices []trace.Choice, properties bool) (Engine, diag.List) {
	var messages diag.List
	e, err := newReference(node, config)
	if messages.Add(err); err != nil {
		return nil, messages
	}
	spare := map[string]bool{}
	for _, choice := range choices {
		spare[choice.Column] = true
	}
	e.choose(config, func(_ int, hole reference.Hole) bool {
		given := false
		for _, column := range trace.ChoiceColumns(hole.Name, hole.Type) {
			given = given || spare[column]
			delete(spare, column)
		}
		return given
	})
	for _, choice := range choices {
		if spare[choice.Column] {
			messages.Warnf(choice.Pos, "the column %s is ignored: %s has nothing undefined of that name", choice.Column, node.Name)
		}
	}
	if !properties {
		return e, messages
	}
	if len(e.machine.Claims()) == 0 {
		messages.Errorf(node.Pos, "%s has no property to check", node.Name)
	}
	return checkingEngine{e}, messages
}

// A checkingEngine stops on a property that is false or faulty.
type checkingEngine struct{ *referenceEngine }

func (e checkingEngine) Step(in, out *trace.Row, read []bool) error {
	if err := e.referenceEngine.Step(in, out, read); err != nil {
		return err
	}
	for _, claim := range e.machine.Claims() {
		name := "the property"
		if claim.Assertion.Text != "" {
			name += " " + claim.Assertion.Text
		}
		if claim.Refuted() {
			return &Stop{Site: dcplus.Site{Pos: claim.Assertion.Pos, Message: name + " is false"}, Complete: true}
		}
		if fault := claim.Value.Fault; claim.Active && fault != nil {
			return &Stop{Site: dcplus.Site{Pos: fault.Pos, Message: name + " has no value: " + fault.Message}, Complete: true}
		}
	}
	return nil
}

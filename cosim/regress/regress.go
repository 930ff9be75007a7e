// Package regress runs the scenarios of a project on several engines, and
// compares the output traces with each other and with the stored ones.
//
// The traces pass through files in a scratch folder, so that their length does
// not matter. scenario.go plays one scenario, and batch.go many at once. compare.go
// finds the first difference, story.go what happened, and properties.go the first
// property that fails. junit.go writes the results for a CI server.
package regress

import (
	"io"
	"os"
	"slices"

	"dcc/compile"
	"dcc/cosim/engines"
	"dcc/cosim/environment"
	"dcc/cosim/trace"
	"dcc/internal/diag"
	"dcc/project"
)

// A Suite is a design that is ready to run on each engine. It must be closed.
type Suite struct {
	design          *project.Design
	inputs, outputs *trace.Layout
	approximate     bool // reals may differ in their last digits
	watched, shown  []column
	engines         []engine
	checkers        []engines.Simulator // see prepareCheckers
	scratch         string
}

type engine struct {
	name string
	engines.Simulator
}

// Prepare builds the design for each kind of engine. What the user's C prints
// goes to console. The suite is nil when there are errors.
func Prepare(design *project.Design, config compile.Config, kinds []engines.Kind, console io.Writer) (*Suite, diag.List) {
	var messages diag.List
	if len(design.Scenarios) == 0 {
		messages.Errorf(design.Manifest, "there is no scenario").
			Hintf("put an input trace NAME%s beside %s or in its folder scenarios", project.InputSuffix, project.ManifestName)
		return nil, messages
	}
	observers, err := design.TakeObservers()
	if messages.Add(err); err != nil {
		return nil, messages
	}
	system, err := design.System()
	if messages.Add(err); err != nil {
		return nil, messages
	}
	system, messages = design.Runnable(system)
	s := &Suite{design: design, approximate: usesMathsLibrary(system)}
	around, err := environment.Load(design, system)
	if messages.Add(err); err != nil {
		return nil, messages
	}
	s.inputs, s.outputs = around.Layouts(system)
	s.watched, s.shown = s.columns(design.Watch, &messages), s.columns(design.Show, &messages)
	s.scratch, err = os.MkdirTemp("", "dcc-cosim-")
	messages.Add(err)
	for i := 0; i < len(kinds) && !messages.Failed(); i++ {
		simulator, said := kinds[i].Prepare(engines.Target{Root: system, Config: config, CFiles: design.CFiles, Console: console, Architecture: design.Target()})
		if messages = append(messages, said...); simulator != nil {
			s.engines = append(s.engines, engine{kinds[i].Name, around.Around(simulator)})
		}
	}
	if !messages.Failed() {
		withOracle := slices.ContainsFunc(kinds, func(kind engines.Kind) bool { return kind.Name == engines.Oracle })
		checkers, said := prepareCheckers(engines.Target{Root: system, Config: config, CFiles: design.CFiles}, observers, !withOracle)
		messages = append(messages, said...)
		for _, checker := range checkers {
			s.checkers = append(s.checkers, around.Around(checker))
		}
	}
	if messages.Failed() {
		messages.Add(s.Close())
		return nil, messages
	}
	return s, messages
}

// Close removes what the suite made.
func (s *Suite) Close() error { return os.RemoveAll(s.scratch) }

// Package regress runs the scenarios of a project on several engines, and
// compares the output traces with each other and with the stored ones.
//
// The traces pass through files in a scratch folder, so that their length does
// not matter. compare.go finds the first difference, story.go what happened,
// and properties.go the first property that fails.
package regress

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/environment"
	"dcc/cosim/trace"
	"dcc/internal/diag"
	"dcc/internal/output"
	"dcc/project"
)

// outputSuffix ends the name of a stored trace, which lies beside its scenario.
const outputSuffix = ".out.csv"

// A Suite is a design that is ready to run on each engine. It must be closed.
type Suite struct {
	design          *project.Design
	inputs, outputs *trace.Layout
	approximate     bool // reals may differ in their last digits
	watched, shown  []column
	engines         []engine
	checker         engines.Simulator // of the properties; nil if there is none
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
	if s.inputs, s.outputs = trace.Layouts(system); around != nil {
		s.inputs, s.outputs = around.Inputs, around.Outputs
	}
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
		checker, said := prepareChecker(engines.Target{Root: system, Config: config, CFiles: design.CFiles}, observers)
		if messages = append(messages, said...); checker != nil {
			s.checker = around.Around(checker)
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

// A Result is the outcome of one scenario.
type Result struct {
	Name     string
	Instants int64
	Failures []string  // one line each
	Details  diag.List // the places of the stops
	Updated  bool      // the stored trace was written
	Story    Story     // as the first engine has it
}

// Run plays a scenario. With update, a trace on which all engines agree replaces the stored one.
func (s *Suite) Run(scenario string, update bool) (*Result, error) {
	stem := strings.TrimSuffix(scenario, project.InputSuffix)
	result := &Result{Name: filepath.Base(stem)}
	var first recording
	for i, e := range s.engines {
		made := recording{e.name, filepath.Join(s.scratch, e.name+outputSuffix)}
		err := s.simulate(e, scenario, made.path)
		if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
			result.Failures = append(result.Failures, fmt.Sprintf("instant %d: %s stops: %s", stop.Instant, e.name, stop.Site.Message))
			if len(result.Details) == 0 {
				result.Details = diag.List{stop.Diagnostic()}
			}
		} else if err != nil {
			return nil, err
		}
		if i == 0 {
			first = made
		} else if err := s.expectSame(first, made, result); err != nil {
			return nil, err
		}
	}
	if err := s.checkProperties(scenario, result); err != nil {
		return nil, err
	}
	if err := s.tell(scenario, first, result); err != nil {
		return nil, err
	}
	stored := recording{"the stored trace", stem + outputSuffix}
	if update {
		return result, s.store(first, stored, result)
	}
	if _, err := os.Stat(stored.path); errors.Is(err, fs.ErrNotExist) {
		result.Failures = append(result.Failures, "there is no stored trace "+stored.path+": --update writes it")
		return result, nil
	}
	return result, s.expectSame(first, stored, result)
}

func (s *Suite) simulate(e engines.Simulator, scenario, path string) error {
	input, err := project.OpenFile(scenario)
	if err != nil {
		return err
	}
	defer input.Close()
	made, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(e.Simulate(cosim.Stimulus{Name: scenario, Trace: input, OnDemand: s.design.OnDemand}, made), made.Close())
}

func (s *Suite) store(made, stored recording, result *Result) error {
	if len(result.Failures) > 0 {
		return nil
	}
	content, err := os.ReadFile(made.path)
	if err != nil {
		return err
	}
	if old, _ := os.ReadFile(stored.path); string(old) == string(content) {
		return nil
	}
	result.Updated = true
	return output.WriteFile(stored.path, content)
}

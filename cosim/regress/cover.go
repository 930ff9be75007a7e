package regress

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"dcc/cosim/coverage"
	"dcc/internal/diag"
	"dcc/project"
	"dcc/sts/prove"
	"dcc/sts/verify"
)

// prepareMeter loads the design again with its marks, so that the engines run the very code that dcc builds.
func (s *Suite) prepareMeter() diag.List {
	described := *s.design.Project
	described.Marks = true
	marked, messages := described.Load()
	if marked == nil {
		return messages
	}
	system, err := marked.System()
	if messages.Add(err); err != nil {
		return messages
	}
	target := s.target
	target.Root, _ = marked.Runnable(system)
	s.meter, messages = coverage.New(marked, target)
	return messages
}

func (s *Suite) measure(scenario source) error {
	if s.meter == nil {
		return nil
	}
	return s.stimulate(scenario, s.meter.Measure)
}

// Coverage tells what the scenarios so far have reached. The plan must have asked for it.
func (s *Suite) Coverage() coverage.Points { return s.meter.Points }

// Reach asks the prover for scenarios that reach the rest. It saves and plays them, and stores
// their traces. It also tells what the proofs of unreachability take for granted.
func (s *Suite) Reach(ctx context.Context, config prove.Config) (results []*Result, assumes verify.Premises, err error) {
	witnesses, assumes, err := s.meter.Reach(ctx, config)
	if err != nil {
		return nil, nil, err
	}
	for _, witness := range witnesses {
		pos := witness.Point.Pos
		file := filepath.Base(pos.File.Name)
		name := fmt.Sprintf("reach-%s-%d", strings.TrimSuffix(file, filepath.Ext(file)), pos.Line)
		result, err := s.saveAndPlay(name, witness.Trace, func(path string) (*Result, error) {
			// A scenario that this run left out may have the same inputs. Its stored trace is not for the prover to replace.
			stem, _ := project.ScenarioStem(path)
			return s.Run(path, !exists(stem+project.OutputSuffix))
		})
		if err != nil {
			return nil, nil, err
		}
		result.Notes = append(result.Notes, "it reaches "+pos.String())
		results = append(results, result)
	}
	return results, assumes, nil
}

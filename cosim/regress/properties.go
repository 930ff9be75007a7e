package regress

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/sts/verify"
)

// prepareChecker makes the run that stops where a property fails. It is nil if there is no property, and after an error.
func prepareChecker(target engines.Target, observers []*dcplus.Node) (engines.Simulator, diag.List) {
	claims := func(node *dcplus.Node) bool {
		return slices.ContainsFunc(node.Assertions, func(a dcplus.Assertion) bool { return a.Kind == dcplus.Prove })
	}
	if len(observers) == 0 && !slices.ContainsFunc(dcplus.Reachable(target.Root), claims) {
		return nil, nil
	}
	observed, messages := engines.Open(target, nil, verify.Request{Compile: target.Config, Observers: observers})
	if observed == nil {
		return nil, messages
	}
	target.Root, target.Properties = observed, true
	return engines.Kinds()[0].Prepare(target)
}

// checkProperties notes the first property that fails in a scenario.
func (s *Suite) checkProperties(scenario string, result *Result) error {
	if s.checker == nil {
		return nil
	}
	err := s.simulate(s.checker, scenario, os.DevNull)
	stop, stopped := errors.AsType[*cosim.Stop](err)
	if !stopped {
		return err
	}
	if stop.Complete || !result.stopped { // or else the engines have told of this stop
		result.Failures = append(result.Failures, fmt.Sprintf("instant %d: %s", stop.Instant, stop.Site.Message))
		result.Details = append(result.Details, stop.Diagnostic())
	}
	return nil
}

package clockcalc

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// An Analysis is what the calculus found. Its flows and clocks are those of the
// bDC+ node, in which the flows of the original keep their indices.
type Analysis struct {
	Roots  []Root // none if the node was in bDC+ already, or has no flow
	Checks []Check
	Absent []Absence
}

// Endochronous reports whether the node can tell by itself, from one instant to
// the next, which of its flows are present.
func (a *Analysis) Endochronous() bool { return len(a.Roots) <= 1 }

// A Root is a clock that no other determines.
type Root struct {
	Clock    dcplus.ClockID
	Flows    []dcplus.FlowID // the user's flows that have this clock
	Presence dcplus.FlowID   // the input that was added to tell when it is active, if any
	Free     bool            // it has no input, and is as large as it can be
	Bounded  bool            // it is free, but lies within other clocks
}

// A Check is a relation between clocks that was not proved. An assertion stops the run that breaks it.
type Check struct {
	Pos     diag.Pos
	Claim   string
	Assumed bool // the program states it, or what implies it, as a fact about its environment
}

// An Absence lists flows of one clock that can never be present.
type Absence struct {
	Flows []dcplus.FlowID
	Pos   diag.Pos // what gives them that clock
}

// Solve gives an expanded node (see dcplus.Expand) as bDC+ with the same ports.
// The result is nil if there are errors. It may have cycles.
func Solve(node *dcplus.Node) (*dcplus.Node, *Analysis, diag.List) {
	unclocked := func(flow dcplus.Flow) bool { return flow.Clock == 0 }
	if !slices.ContainsFunc(node.Flows[1:], unclocked) && dcplus.CheckBoolean(node) == nil {
		return node, &Analysis{}, nil
	}
	s := newSolver(node)
	if s.build(); s.messages.Failed() {
		return nil, nil, s.messages
	}
	conflicts := s.verify()
	s.check(conflicts)
	s.findAbsent(conflicts)
	if s.rewrite(); s.messages.Failed() {
		return nil, nil, s.messages
	}
	return s.out.Node, s.analysis, s.messages
}

package export

import (
	"fmt"

	"dcc/sts/smt"
	"dcc/sts/system"
	"dcc/sts/term"
)

// Horn writes a system whose properties have the given names. The clauses are satisfiable when all of them hold.
func Horn(s *system.System, names []string) []byte {
	states, _ := relevant(s)
	problem := &smt.Horn{Store: s.Terms}
	start := smt.Clause{Guard: term.True}
	step := smt.Clause{Inductive: true, Guard: s.Terms.And(s.Assumed, s.Continues)}
	text := []byte("; sat: every property holds. unsat: one can be false.\n")
	for i, state := range states {
		problem.States, start.Next, step.Next = append(problem.States, state.Var), append(start.Next, state.Init), append(step.Next, state.Next)
		if name := s.Terms.Variable(state.Var).Name; name != "" {
			text = fmt.Appendf(text, "; argument %d of reachable: %q\n", i+1, name)
		}
	}
	problem.Clauses = []smt.Clause{start, step}
	for i, property := range s.Properties {
		problem.Clauses = append(problem.Clauses, smt.Clause{Inductive: true, Guard: s.Terms.And(s.Assumed, s.Terms.Not(property)), Error: true})
		text = fmt.Appendf(text, "; clause %d: the property %q\n", len(problem.Clauses), names[i])
	}
	return append(text, problem.Text()...)
}

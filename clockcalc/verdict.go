package clockcalc

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/bdd"
	"dcc/internal/diag"
)

// Unproved names the pragma of the assertion that checks a clock constraint which nothing assumes. Its text is the claim.
const Unproved = "unproved"

// A conflict is a rule that does not provably give the clock that its class has.
type conflict struct {
	rule   *rule
	clock  dcplus.ClockID // what the rule gives
	differ bdd.Ref
}

// verify compares each rule that defines nothing with the clock of its class.
func (s *solver) verify() []conflict {
	var conflicts []conflict
	for i := range s.rules {
		clock, own := s.clockFor[i], s.clockOfTerm(s.rules[i].term)
		if clock == own {
			continue
		}
		if differ := s.logic.xor(s.function(clock), s.function(own)); differ != bdd.False {
			conflicts = append(conflicts, conflict{&s.rules[i], clock, differ})
		} else {
			s.clockFor[i] = own
		}
	}
	return conflicts
}

// check makes a run stop where a conflict shows, and warns of those that nothing assumes.
func (s *solver) check(conflicts []conflict) {
	if len(conflicts) == 0 {
		return
	}
	culprits, excluded := s.blame(), s.assertedFalse()
	for _, c := range conflicts {
		if culprits[c.rule.term].origin == byAssumption {
			excluded = s.logic.or(excluded, c.differ)
		}
	}
	warned := map[diag.Pos]bool{} // one statement, such as an exclusion of many clocks, may make many constraints
	for _, c := range conflicts {
		culprit := culprits[c.rule.term]
		check := Check{Pos: culprit.pos.Or(c.rule.pos).Or(s.node.Pos)}
		check.Assumed = culprit.origin == byAssumption || s.logic.proves(c.differ, excluded)
		var violation string
		check.Claim, violation = s.phrase(culprit)
		s.analysis.Checks = append(s.analysis.Checks, check)
		s.out.At(check.Pos)
		s.assertEqual(c.clock, s.clockOfTerm(c.rule.term), "a clock constraint is violated: "+violation)
		if !check.Assumed {
			s.out.Node.Assertions[len(s.out.Node.Assertions)-1].Pragmas = []dcplus.Pragma{{Name: Unproved, Text: check.Claim}}
		}
		if !check.Assumed && !warned[check.Pos] {
			warned[check.Pos] = true
			warning := s.messages.Warnf(check.Pos, "cannot prove that %s; this is checked at run time", check.Claim)
			s.explain(warning, c.rule)
		}
	}
}

func (s *solver) assertEqual(a, b dcplus.ClockID, text string) {
	common := s.tree.Common(a, b)
	active := func(clock dcplus.ClockID) dcplus.ExprID { return s.out.Read(s.flag(common, clock)) }
	switch {
	case a == dcplus.Never:
		s.out.Assert(dcplus.Assume, s.out.Bool(false), b, text)
	case b == dcplus.Never:
		s.out.Assert(dcplus.Assume, s.out.Bool(false), a, text)
	case common == a:
		s.out.Assert(dcplus.Assume, active(b), a, text)
	case common == b:
		s.out.Assert(dcplus.Assume, active(a), b, text)
	default:
		s.out.Assert(dcplus.Assume, s.out.Apply(dcplus.OpEq, active(a), active(b)), common, text)
	}
}

// assertedFalse is the condition under which an assumption of the node is violated.
func (s *solver) assertedFalse() bdd.Ref {
	violated := bdd.False
	for i := range s.node.Assertions {
		if a := &s.node.Assertions[i]; a.Kind == dcplus.Assume {
			untrue := s.logic.equals(s.logic.of[s.expr(a.Cond)], 0)
			violated = s.logic.or(violated, s.logic.and(s.function(s.assertionClock(a)), untrue))
		}
	}
	return violated
}

// maxCombined is how many conflicts are taken together in the search for empty clocks.
const maxCombined = 64

// findAbsent warns of the flows that are never present, or only at instants where the run stops.
func (s *solver) findAbsent(conflicts []conflict) {
	broken := bdd.False
	for _, c := range conflicts[:min(len(conflicts), maxCombined)] {
		broken = s.logic.or(broken, c.differ)
	}
	for c := class(1); c < s.classes; c++ {
		flows := slices.DeleteFunc(s.namedFlows(c), func(id dcplus.FlowID) bool { return s.node.Flows[id].Clock != 0 })
		clock := s.clockOf[c]
		if len(flows) == 0 || clock != dcplus.Never && (broken == bdd.False || !s.logic.proves(s.function(clock), broken)) {
			continue
		}
		absence := Absence{Flows: flows, Pos: s.node.Flows[flows[0]].Pos}
		if step := s.order.settlement(c); step.rule != noRule {
			absence.Pos = s.rules[step.rule].pos.Or(absence.Pos)
		}
		s.analysis.Absent = append(s.analysis.Absent, absence)
		if clock == dcplus.Never {
			s.messages.Warnf(absence.Pos, "%s can never be present", s.names().List(flows))
			continue
		}
		warning := s.messages.Warnf(absence.Pos, "%s can never be present without breaking a clock constraint", s.names().List(flows))
		for i, c := range conflicts[:min(len(conflicts), maxListed)] {
			if !s.logic.proves(s.function(clock), c.differ.Not()) {
				warning.Notef(s.analysis.Checks[i].Pos, "here it is required that %s", s.analysis.Checks[i].Claim)
			}
		}
	}
}

package clockcalc

import (
	"fmt"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/bdd"
	"dcc/internal/diag"
	"dcc/internal/graph"
)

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

// anchor is the term from which a class has its clock.
func (s *solver) anchor(c class) term {
	step, flows := s.order.settlement(c), s.flowsOf.Next(c)
	switch {
	case step.rule != noRule:
		return s.rules[step.rule].term
	case c == s.tick():
		return term(dcplus.Tick)
	case s.input[c] != 0:
		return s.flow(s.input[c])
	case len(flows) > 0:
		return s.flow(dcplus.FlowID(flows[0]))
	}
	return s.rules[s.rulesOf.Next(c)[0]].term
}

// blame gives for each term the most telling link on a shortest way from it to the anchor of its class.
func (s *solver) blame() []*link {
	links := slices.Clip(s.links)
	for i := range s.rules {
		r := &s.rules[i]
		r.inclusions(func(inner, outer term) {
			if s.classOf[inner] == s.classOf[outer] {
				links = append(links, link{inner, outer, byInclusion, r.pos})
			}
		})
	}
	edges := make([]graph.Edge, 0, 2*len(links))
	for i, l := range links {
		edges = append(edges, graph.Edge{From: l.left, To: int32(i)}, graph.Edge{From: l.right, To: int32(i)})
	}
	linksOf, culprits := graph.New(int(s.terms), edges), make([]*link, s.terms)
	var queue, later []term
	for c := class(1); c < s.classes; c++ {
		anchor := s.anchor(c)
		queue, culprits[anchor] = append(queue, anchor), &link{left: anchor, right: anchor}
	}
	// A way through a rule is taken only where no equality leads: the rule itself is what is in doubt.
	for _, through := range []bool{false, true} {
		for ; len(queue) > 0; queue = queue[1:] {
			from := queue[0]
			later = append(later, from)
			for _, index := range linksOf.Next(from) {
				l := &links[index]
				if to := l.left + l.right - from; culprits[to] == nil && (through || l.origin != byInclusion) {
					if culprits[to] = l; l.origin < culprits[from].origin {
						culprits[to] = culprits[from]
					}
					queue = append(queue, to)
				}
			}
		}
		queue, later = later, nil
	}
	return culprits
}

// phrase says what a link claims, and what a run says when that is false.
func (s *solver) phrase(l *link) (claim, violation string) {
	left, right := s.spell(l.left), s.spell(l.right)
	if l.left == l.right {
		return left + " is present at every instant of its free clock", left + " is absent"
	}
	if l.left >= s.firstNever {
		left, l = right, &link{right: l.left}
	}
	if l.right >= s.firstNever {
		return left + " is never present", left + " is present"
	}
	return fmt.Sprintf("%s and %s have the same clock", left, right), fmt.Sprintf("%s and %s are not present together", left, right)
}

// explain points at the two places that each give a clock to one class.
func (s *solver) explain(d *diag.Diagnostic, r *rule) {
	c := s.classOf[r.term]
	if step := s.order.settlement(c); step.rule != noRule {
		s.noteRule(d, &s.rules[step.rule])
	} else if input := s.input[c]; input != 0 {
		d.Notef(s.node.Flows[input].Pos, "one clock is that of the input %s", s.node.Label(input))
	}
	s.noteRule(d, r)
}

func (s *solver) noteRule(d *diag.Diagnostic, r *rule) {
	// A clock of the table has no position, and the message itself points at its constraint.
	if _, _, expr := s.entry(r.term); expr != 0 && r.pos != d.Pos {
		d.Notef(r.pos, "one clock is that of %s", s.spell(r.term))
	}
}

// findAbsent warns of the flows that are never present, or only at instants where the run stops.
func (s *solver) findAbsent(conflicts []conflict) {
	broken := bdd.False
	for _, c := range conflicts {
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

// namedFlows lists the user's flows of a class, those of the main node first.
func (s *solver) namedFlows(c class) []dcplus.FlowID {
	var own, inner []dcplus.FlowID
	for _, index := range s.flowsOf.Next(c) {
		switch id := dcplus.FlowID(index); {
		case strings.Contains(s.node.Flows[id].Name, "."):
			inner = append(inner, id)
		case s.node.Flows[id].Name != "":
			own = append(own, id)
		}
	}
	return append(own, inner...)
}

// spokesman is the term by which messages know a class.
func (s *solver) spokesman(c class) term {
	if flows := s.namedFlows(c); len(flows) > 0 {
		return s.flow(flows[0])
	}
	return s.anchor(c)
}

func (s *solver) nameOf(c class) string { return s.spell(s.spokesman(c)) }

func (s *solver) position(c class) diag.Pos {
	_, flow, expr := s.entry(s.spokesman(c))
	return s.node.Flows[flow].Pos.Or(s.node.Exprs[expr].Pos).Or(s.node.Pos)
}

func (s *solver) names() *Names { return &Names{s.node, s.defs} }

func (s *solver) spell(t term) string {
	clock, flow, expr := s.entry(t)
	if of := s.node.Clocks[clock]; of.Kind == dcplus.ClockOf {
		flow = of.Flow
	}
	var text string
	switch {
	case flow != 0:
		text = s.names().Flow(flow)
	case expr != 0:
		text = s.names().Expr(expr)
	default:
		text = s.names().Clock(clock)
	}
	if strings.Contains(text, " ") {
		return "`" + text + "`"
	}
	return text
}

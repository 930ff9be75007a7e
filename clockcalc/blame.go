package clockcalc

import (
	"fmt"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/graph"
)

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
	left, right := s.plain(l.left), s.plain(l.right)
	if left == right {
		left, right = l.left, l.right
	}
	if _, _, meet := s.intersected(left); left >= s.firstNever || meet && right < s.firstNever {
		left, right = right, left
	}
	both := func(claim, violation string, a, b term) (string, string) {
		return fmt.Sprintf(claim, s.spell(a), s.spell(b)), fmt.Sprintf(violation, s.spell(a), s.spell(b))
	}
	if a, b, meet := s.intersected(left); meet && right >= s.firstNever {
		return both("%s and %s are never present together", "%s and %s are both present", a, b)
	}
	switch a, b, meet := s.intersected(right); {
	case left == right:
		return s.spell(left) + " is present at every instant of its free clock", s.spell(left) + " is absent"
	case right >= s.firstNever:
		return s.spell(left) + " is never present", s.spell(left) + " is present"
	case meet && a == left:
		return both("%s is present only where %s is", "%s is present without %s", a, b)
	}
	return both("%s and %s have the same clock", "only one of %s and %s is present", left, right)
}

// plain looks through what only renames a clock, down to a flow of the user's or an operator.
func (s *solver) plain(t term) term {
	for range maxOperators {
		clock, flow, id := s.entry(t)
		switch expr := &s.node.Exprs[id]; {
		case s.node.Clocks[clock].Kind == dcplus.ClockOf:
			t = s.flow(s.node.Clocks[clock].Flow)
		case expr.Op == dcplus.OpRead:
			t = s.flow(expr.Flow())
		case expr.Op == dcplus.OpPresent:
			t = s.expr(expr.Args[0])
		case flow != 0 && s.node.Flows[flow].Name == "" && len(s.defs[flow]) == 1 && s.node.Defs[s.defs[flow][0]].Kind == dcplus.DefEqu:
			t = s.expr(s.node.Defs[s.defs[flow][0]].Expr)
		default:
			return t
		}
	}
	return t
}

// intersected gives the operands of a term that is a ^* b.
func (s *solver) intersected(t term) (a, b term, ok bool) {
	_, _, id := s.entry(t)
	if expr := &s.node.Exprs[id]; expr.Op == dcplus.OpWhen && !s.constant[expr.Args[0]] {
		word, constant := s.logic.literal(s.logic.of[s.expr(expr.Args[1])])
		return s.plain(s.expr(expr.Args[0])), s.plain(s.expr(expr.Args[1])), constant && word == 1
	}
	return 0, 0, false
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

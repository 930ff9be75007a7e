package clockcalc

import (
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/graph"
)

// A term is something that has a clock: an entry of the node's table of clocks,
// flows or expressions, in that order, or one mention of Never.
type term = int32

// A class is a set of terms that have one clock. A class comes after all that
// are known to include it. Zero is none.
type class = int32

// A link says that two terms have one clock.
type link struct {
	left, right term
	origin      origin
	pos         diag.Pos
}

// An origin tells what states a link. The later it is listed, the more it tells a user.
type origin uint8

const (
	byNaming origin = iota + 1
	byInclusion
	byDefinition
	byOperator
	byConstraint
	byAssumption
)

type ruleKind uint8

const (
	ruleNever  ruleKind = iota
	ruleUnion           // the instants of left or right
	ruleSample          // the instants of left at which right is present with the value
)

// A rule gives the clock of a term from those of two others.
type rule struct {
	kind              ruleKind
	term, left, right term
	value             dcplus.Word
	// kept marks a split of clocked code. It stays as it is, since the shape of
	// such a tree is the control flow of its source.
	kept bool
	// circular marks a rule that only bounds its class: that is one of its
	// operands, or has an input that its condition needs.
	circular bool
	pos      diag.Pos
}

// A system is the clock equations of a node.
type system struct {
	node         *dcplus.Node
	defs         [][]int32 // by flow
	constant     []bool    // by expression
	polychronous []bool    // by expression: it has a clock of its own

	firstFlow, firstExpr, firstNever, terms term

	links []link
	rules []rule

	classOf   []class // by term
	classes   class
	input     []dcplus.FlowID // by class: its first input
	hasOutput []bool          // by class
	hasState  []bool          // by class: a memory is written or a call is made on it
	flowsOf   *graph.Graph    // from a class to its flows
	rulesOf   *graph.Graph    // from a class to the rules that give it
	usersOf   *graph.Graph    // from a class to the rules that have it as an operand
	includer  *graph.Graph    // from a class to the others that a rule says include it
}

func newSystem(node *dcplus.Node) *system {
	s := &system{node: node, defs: node.DefsByFlow(), constant: node.Constants(), polychronous: make([]bool, len(node.Exprs))}
	s.firstFlow = term(len(node.Clocks))
	s.firstExpr = s.firstFlow + term(len(node.Flows))
	s.firstNever = s.firstExpr + term(len(node.Exprs))
	s.terms = s.firstNever
	s.links = make([]link, 0, len(node.Exprs)+len(node.Defs)+len(node.Clocks))
	s.addTables()
	s.addDefinitions()
	s.addOperators()
	s.merge()
	s.index()
	s.findObservers()
	return s
}

func (s *system) flow(id dcplus.FlowID) term { return s.firstFlow + term(id) }
func (s *system) expr(id dcplus.ExprID) term { return s.firstExpr + term(id) }

// clock gives each mention of Never a term of its own, so that empty clocks stay apart in reports.
func (s *system) clock(id dcplus.ClockID, pos diag.Pos) term {
	if id != dcplus.Never {
		return term(id)
	}
	s.rules = append(s.rules, rule{kind: ruleNever, term: s.terms, pos: pos})
	s.terms++
	return s.terms - 1
}

// entry tells which entry of the node's tables a term is. For Never, all are none.
func (s *system) entry(t term) (dcplus.ClockID, dcplus.FlowID, dcplus.ExprID) {
	switch {
	case t < s.firstFlow:
		return dcplus.ClockID(t), 0, 0
	case t < s.firstExpr:
		return 0, dcplus.FlowID(t - s.firstFlow), 0
	case t < s.firstNever:
		return 0, 0, dcplus.ExprID(t - s.firstExpr)
	}
	return dcplus.Never, 0, 0
}

func (s *system) link(left, right term, origin origin, pos diag.Pos) {
	s.links = append(s.links, link{left, right, origin, pos})
}

func (s *system) addTables() {
	s.rules = append(s.rules, rule{kind: ruleNever, term: term(dcplus.Never)})
	for id, clock := range s.node.AllClocks() {
		flow := &s.node.Flows[clock.Flow]
		switch clock.Kind {
		case dcplus.ClockOf:
			s.link(term(id), s.flow(clock.Flow), byNaming, flow.Pos)
		case dcplus.ClockOn:
			kept := s.node.Clocks[clock.Parent] != dcplus.Clock{Kind: dcplus.ClockOf, Flow: clock.Flow}
			s.rules = append(s.rules, rule{kind: ruleSample, term: term(id), left: term(clock.Parent), right: s.flow(clock.Flow), value: clock.Value, kept: kept, pos: flow.Pos})
		}
	}
	for id, flow := range s.node.AllFlows() {
		if flow.Clock != 0 {
			s.link(s.flow(id), s.clock(flow.Clock, flow.Pos), byNaming, flow.Pos)
		}
	}
	inputs, _ := s.node.Ports()
	for _, port := range inputs {
		for _, id := range []dcplus.FlowID{port.Presence, port.Value} {
			if flow := &s.node.Flows[id]; id != 0 && port.Presence != 0 && flow.Clock == 0 {
				s.link(s.flow(id), term(dcplus.Tick), byNaming, flow.Pos)
			}
		}
	}
	for _, constraint := range s.node.Constraints {
		origin := byConstraint
		if constraint.Assumed {
			origin = byAssumption
		}
		s.link(s.clock(constraint.Left, constraint.Pos), s.clock(constraint.Right, constraint.Pos), origin, constraint.Pos)
	}
}

func isPolychronous(def *dcplus.Def) bool {
	return def.At == 0 && (def.Kind == dcplus.DefEqu || def.Kind == dcplus.DefMemo)
}

func (s *system) addDefinitions() {
	for i := range s.node.Defs {
		if def := &s.node.Defs[i]; isPolychronous(def) && !s.constant[def.Expr] {
			s.polychronous[def.Expr] = true
			s.link(s.flow(def.Flow), s.expr(def.Expr), byDefinition, def.Pos)
		}
	}
	for _, assertion := range s.node.Assertions {
		if assertion.At == 0 && !s.constant[assertion.Cond] {
			s.polychronous[assertion.Cond] = true
		}
	}
}

func (s *system) addOperators() {
	for id := dcplus.ExprID(len(s.node.Exprs) - 1); id > 0; id-- {
		for _, arg := range s.node.Exprs[id].Args {
			s.polychronous[arg] = s.polychronous[arg] || s.polychronous[id] && !s.constant[arg]
		}
	}
	for id, expr := range s.node.AllExprs() {
		switch {
		case !s.polychronous[id]:
		case expr.Op == dcplus.OpRead:
			s.link(s.expr(id), s.flow(expr.Flow()), byNaming, expr.Pos)
		case expr.Op == dcplus.OpDefault:
			s.rules = append(s.rules, rule{kind: ruleUnion, term: s.expr(id), left: s.expr(expr.Args[0]), right: s.expr(expr.Args[1]), pos: expr.Pos})
		case expr.Op == dcplus.OpWhen:
			sampled, condition := expr.Args[0], expr.Args[1]
			if s.constant[sampled] {
				sampled = condition
			}
			s.rules = append(s.rules, rule{kind: ruleSample, term: s.expr(id), left: s.expr(sampled), right: s.expr(condition), value: 1, pos: expr.Pos})
		default:
			s.addPointwise(id, expr)
		}
	}
}

func (s *system) addPointwise(id dcplus.ExprID, expr *dcplus.Expr) {
	previous, origin := id, byNaming
	for _, arg := range expr.Args {
		if !s.constant[arg] {
			s.link(s.expr(previous), s.expr(arg), origin, expr.Pos)
			previous, origin = arg, byOperator
		}
	}
}

// inclusions calls visit with each pair of terms of which r says that the first lies within the second.
func (r *rule) inclusions(visit func(inner, outer term)) {
	switch r.kind {
	case ruleUnion:
		visit(r.left, r.term)
		visit(r.right, r.term)
	case ruleSample:
		visit(r.term, r.left)
		visit(r.term, r.right)
	}
}

// merge finds the classes. Clocks that include each other are equal, and a
// link is an inclusion both ways.
func (s *system) merge() {
	edges := make([]graph.Edge, 0, 2*(len(s.links)+len(s.rules)))
	include := func(inner, outer term) { edges = append(edges, graph.Edge{From: inner, To: outer}) }
	for _, l := range s.links {
		include(l.left, l.right)
		include(l.right, l.left)
	}
	for i := range s.rules {
		s.rules[i].inclusions(include)
	}
	s.classOf, s.classes = make([]class, s.terms), 1
	graph.New(int(s.terms), edges).Components(func(members []term) {
		if clock, flow, expr := s.entry(members[0]); clock != 0 || flow != 0 || s.polychronous[expr] {
			for _, member := range members {
				s.classOf[member] = s.classes
			}
			s.classes++
		}
	})
}

func (s *system) index() {
	var flows, rules, users, includers []graph.Edge
	for id := range s.node.AllFlows() {
		flows = append(flows, graph.Edge{From: s.classOf[s.flow(id)], To: int32(id)})
	}
	for i := range s.rules {
		r := &s.rules[i]
		own, left, right := s.classesOf(r)
		rules = append(rules, graph.Edge{From: own, To: int32(i)})
		if r.kind != ruleNever {
			users = append(users, graph.Edge{From: left, To: int32(i)}, graph.Edge{From: right, To: int32(i)})
		}
		r.inclusions(func(inner, outer term) {
			if s.classOf[inner] != s.classOf[outer] {
				includers = append(includers, graph.Edge{From: s.classOf[inner], To: s.classOf[outer]})
			}
		})
	}
	size := int(s.classes)
	s.flowsOf, s.rulesOf, s.usersOf, s.includer = graph.New(size, flows), graph.New(size, rules), graph.New(size, users), graph.New(size, includers)
}

// findObservers notes the classes whose instants a run can tell.
func (s *system) findObservers() {
	s.input, s.hasOutput, s.hasState = make([]dcplus.FlowID, s.classes), make([]bool, s.classes), make([]bool, s.classes)
	for _, output := range s.node.Outputs {
		s.hasOutput[s.classOf[s.flow(output)]] = true
	}
	for i := range s.node.Defs {
		if def := &s.node.Defs[i]; def.Kind == dcplus.DefMemo || def.Kind == dcplus.DefCall {
			s.hasState[s.classOf[def.At]] = true
			for _, flow := range def.Defined() {
				s.hasState[s.classOf[s.flow(flow)]] = true
			}
		}
	}
	for _, input := range s.node.Inputs {
		if c := s.classOf[s.flow(input)]; s.input[c] == 0 {
			s.input[c] = input
		}
	}
}

// classesOf gives the class that a rule defines, and those of its operands.
func (s *system) classesOf(r *rule) (own, left, right class) {
	return s.classOf[r.term], s.classOf[r.left], s.classOf[r.right]
}

// maxCone is how much of what a condition needs is searched for an input. See also breakCycle.
const maxCone = 64

func (s *system) findCircular(needs *graph.Graph) {
	for i := range s.rules {
		r := &s.rules[i]
		own, left, right := s.classesOf(r)
		if r.circular = own == left || own == right; r.kind != ruleSample || s.input[own] == 0 {
			continue
		}
		cone := []term{r.right}
		for next := 0; next < len(cone) && !r.circular; next++ {
			r.circular = s.classOf[cone[next]] == own
			needed := needs.Next(cone[next])
			cone = append(cone, needed[:min(len(needed), maxCone-len(cone))]...)
		}
	}
}

func (s *system) tick() class { return s.classOf[dcplus.Tick] }

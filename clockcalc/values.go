package clockcalc

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/graph"
)

// A valueID numbers a value: two terms with one number are equal wherever both are present.
type valueID int32

// A value is an operator on earlier values. An OpRead is one of which nothing is known.
type value struct {
	op   dcplus.Op
	args [3]valueID
	typ  *dcplus.Type
	imm  dcplus.Word // as in an Expr; for OpDefault, the class of the first operand; for OpRead, a term
}

// values tells what the terms of a system hold, and what that needs.
type values struct {
	table []value
	of    []valueID // by term

	// A group is a set of terms whose values need each other. Cycles among values
	// are no concern of the clocks, so a group counts as one.
	group  []int32 // by term
	groups int32
	needs  *graph.Graph // from a term to those that are computed first
}

func newValues(s *system) *values {
	v := &values{table: make([]value, 1, len(s.node.Exprs)/2+2), of: make([]valueID, s.terms), group: make([]int32, s.terms), needs: s.needs()}
	n := numbering{s, v, make(map[value]valueID, len(s.node.Exprs)/4), make([]bool, len(s.node.Flows))}
	for _, input := range s.node.Inputs {
		n.event[input] = s.node.Flows[input].Role == dcplus.RoleEvent
	}
	var sorted []term
	v.needs.Components(func(members []term) {
		sorted = append(sorted[:0], members...)
		slices.Sort(sorted)
		for _, member := range sorted {
			v.group[member], v.of[member] = v.groups, n.number(member)
		}
		v.groups++
	})
	return v
}

// literal gives the value of a term that always has the same.
func (v *values) literal(id valueID) (word dcplus.Word, ok bool) {
	return v.table[id].imm, v.table[id].op == dcplus.OpLiteral
}

// needs lists what the value of each term needs within an instant. A clock stands for its activity.
func (s *system) needs() *graph.Graph {
	edges := make([]graph.Edge, 0, 2*s.terms)
	need := func(from, to term) {
		if to > term(dcplus.Never) {
			edges = append(edges, graph.Edge{From: from, To: to})
		}
	}
	for i := range s.rules {
		if r := &s.rules[i]; r.kept {
			need(r.term, r.left)
			need(r.term, r.right)
		}
	}
	for id, flow := range s.node.AllFlows() {
		need(s.flow(id), term(flow.Clock))
		need(s.flow(id), term(flow.Reset))
	}
	for id, expr := range s.node.AllExprs() {
		switch expr.Op {
		case dcplus.OpPresent:
		case dcplus.OpRead:
			need(s.expr(id), s.flow(expr.Flow()))
		default:
			for _, arg := range expr.Args {
				need(s.expr(id), s.expr(arg))
			}
		}
	}
	for i := range s.node.Defs {
		s.definitionNeeds(&s.node.Defs[i], need)
	}
	for _, dependency := range s.node.Dependencies {
		need(s.flow(dependency.To), s.flow(dependency.From))
	}
	return graph.New(int(s.terms), edges)
}

func (s *system) definitionNeeds(def *dcplus.Def, need func(from, to term)) {
	defined := def.Defined()
	if def.Kind == dcplus.DefMemo || len(defined) == 0 {
		return
	}
	first := s.flow(defined[0])
	need(first, term(def.At))
	if def.Call == nil {
		need(first, s.expr(def.Expr))
		return
	}
	need(first, term(def.Call.Reset))
	for _, arg := range def.Call.Args {
		need(first, s.flow(arg))
	}
	for _, result := range defined[1:] {
		need(s.flow(result), first)
	}
}

type numbering struct {
	*system
	*values
	known map[value]valueID
	event []bool // by flow
}

func (n *numbering) intern(v value) valueID {
	id, known := n.known[v]
	if !known {
		id = n.add(v)
		n.known[v] = id
	}
	return id
}

func (n *numbering) add(v value) valueID {
	n.table = append(n.table, v)
	return valueID(len(n.table) - 1)
}

func (n *numbering) alwaysTrue() valueID {
	return n.intern(value{op: dcplus.OpLiteral, typ: dcplus.Bool, imm: 1})
}

func (n *numbering) number(t term) valueID {
	var id valueID
	var typ *dcplus.Type
	switch _, flow, expr := n.entry(t); {
	case flow != 0:
		id, typ = n.numberFlow(flow), n.node.Flows[flow].Type
	case expr != 0:
		id, typ = n.numberExpr(&n.node.Exprs[expr]), n.node.Exprs[expr].Type
	default:
		return 0
	}
	if id == 0 {
		id = n.add(value{op: dcplus.OpRead, typ: typ, imm: dcplus.Word(t)})
	}
	return id
}

// numberFlow looks into a flow that has one equation for all its instants. On
// a cycle, that equation has no number yet, and the flow stays unknown.
func (n *numbering) numberFlow(flow dcplus.FlowID) valueID {
	if n.event[flow] {
		return n.alwaysTrue()
	}
	if len(n.defs[flow]) != 1 {
		return 0
	}
	def := &n.node.Defs[n.defs[flow][0]]
	if def.Kind != dcplus.DefEqu || def.At != 0 && n.classOf[def.At] != n.classOf[n.flow(flow)] {
		return 0
	}
	return n.of[n.expr(def.Expr)]
}

func (n *numbering) numberExpr(expr *dcplus.Expr) valueID {
	v := value{op: expr.Op, typ: expr.Type, imm: expr.Imm}
	if len(expr.Args) > len(v.args) {
		return 0
	}
	for i, arg := range expr.Args {
		v.args[i] = n.of[n.expr(arg)]
	}
	switch expr.Op {
	case dcplus.OpString, dcplus.OpUndefined:
		return 0
	case dcplus.OpRead:
		return n.of[n.flow(expr.Flow())]
	case dcplus.OpPresent:
		return n.alwaysTrue()
	case dcplus.OpWhen:
		return v.args[0]
	case dcplus.OpDefault:
		if v.args[0] == v.args[1] {
			return v.args[0]
		}
		v.imm = dcplus.Word(n.classOf[n.expr(expr.Args[0])])
	}
	return n.intern(v)
}

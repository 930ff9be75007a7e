package abstraction

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dcc/clockcalc"
	"dcc/clockcalc/causality"
	"dcc/dcplus"
	"dcc/internal/bdd"
	"dcc/internal/graph"
)

// Limits on the conditions that are worked out and shown.
const (
	maxNodes    = 500_000
	maxSteps    = 200_000 // for one output
	maxLiterals = 12
	maxInline   = 40 // bytes of a test or a condition that needs no name
)

// An atom is a Boolean that conditions do not look into: a flow, or else a test.
type atom struct {
	flow dcplus.FlowID
	test dcplus.ExprID
}

// conditions finds, in a flat node, when an output needs an input: when each
// if on some way between them selects that way.
type conditions struct {
	*causality.Graph
	*bdd.Manager
	node  *dcplus.Node
	names *clockcalc.Names
	defs  [][]int32
	order []causality.Vertex // each after those that it needs

	truths    map[dcplus.ExprID]bdd.Ref
	atoms     []atom
	variables map[atom]bdd.Var
	shown     map[atom]string
	spelled   map[bdd.Ref]string
	visible   []Boolean
}

func newConditions(flat *dcplus.Node) *conditions {
	named := flat.Clone()
	for _, input := range flat.Inputs {
		named.Flows[input].Name = portName(flat, input)
	}
	c := &conditions{
		Graph: causality.NewGraph(flat), Manager: bdd.New(maxNodes), node: flat, names: clockcalc.NewNames(named), defs: flat.DefsByFlow(),
		truths: map[dcplus.ExprID]bdd.Ref{}, variables: map[atom]bdd.Var{}, shown: map[atom]string{}, spelled: map[bdd.Ref]string{bdd.True: ""}, visible: []Boolean{},
	}
	var edges []graph.Edge
	for v := range causality.Vertex(c.Graph.Len()) {
		for _, needed := range c.Needs(v) {
			edges = append(edges, graph.Edge{From: v, To: needed})
		}
	}
	graph.New(c.Graph.Len(), edges).Components(func(members []int32) { c.order = append(c.order, members...) })
	return c
}

// equation is the expression of a flow, or none.
func (c *conditions) equation(flow dcplus.FlowID) dcplus.ExprID {
	if defs := c.defs[flow]; len(defs) == 1 && c.node.Defs[defs[0]].Kind == dcplus.DefEqu {
		return c.node.Defs[defs[0]].Expr
	}
	return 0
}

func (c *conditions) truth(id dcplus.ExprID) bdd.Ref {
	truth, known := c.truths[id]
	if known {
		return truth
	}
	expr := &c.node.Exprs[id]
	arg := func(i int) bdd.Ref { return c.truth(expr.Args[i]) }
	switch expr.Op {
	case dcplus.OpLiteral, dcplus.OpUndefined:
		truth = []bdd.Ref{bdd.False, bdd.True}[expr.Imm]
	case dcplus.OpNot:
		truth = arg(0).Not()
	case dcplus.OpAnd:
		truth = c.And(arg(0), arg(1))
	case dcplus.OpOr:
		truth = c.Or(arg(0), arg(1))
	case dcplus.OpIf:
		truth = c.If(arg(0), arg(1), arg(2))
	case dcplus.OpRead:
		truth = c.truthOfFlow(expr.Flow())
	default:
		truth = c.variable(atom{test: id})
	}
	c.truths[id] = truth
	return truth
}

// truthOfFlow looks into a flow that has no name, or that only copies one that has.
func (c *conditions) truthOfFlow(flow dcplus.FlowID) bdd.Ref {
	equation := c.equation(flow)
	value := &c.node.Exprs[equation]
	if equation != 0 && (c.node.Flows[flow].Name == "" || value.Op == dcplus.OpRead && c.node.Flows[value.Flow()].Name != "") {
		return c.truth(equation)
	}
	return c.variable(atom{flow: flow})
}

func (c *conditions) variable(a atom) bdd.Ref {
	if _, known := c.variables[a]; !known {
		c.variables[a], c.atoms = bdd.Var(len(c.atoms)), append(c.atoms, a)
	}
	return c.Var(c.variables[a])
}

// needed tells when each vertex is needed for some of them. With no guards, all that they reach always is.
func (c *conditions) needed(guards bool, from ...causality.Vertex) map[causality.Vertex]bdd.Ref {
	when, reached := map[causality.Vertex]bdd.Ref{}, make([]bool, c.Graph.Len())
	for _, v := range from {
		when[v], reached[v] = bdd.True, true
	}
	for _, v := range slices.Backward(c.order) {
		if !reached[v] {
			continue
		}
		kind, index := c.Entry(v)
		for i, next := range c.Needs(v) {
			way := when[v]
			if guards && i > 0 && kind == causality.KindExpr && c.node.Exprs[index].Op == dcplus.OpIf {
				selected := c.truth(c.node.Exprs[index].Args[0])
				way = c.And(way, []bdd.Ref{1: selected, 2: selected.Not()}[i])
			}
			if reached[next] {
				way = c.Or(way, when[next])
			}
			if way != bdd.False {
				when[next], reached[next] = way, true
			}
		}
	}
	return when
}

// dependenciesOf groups the inputs that an output needs by their conditions. Past the limits, it always needs all that it may.
func (c *conditions) dependenciesOf(output dcplus.FlowID) (all []Dependency) {
	var when map[causality.Vertex]bdd.Ref
	_, tooLarge := c.TryWithin(maxSteps, func() { when = c.needed(true, c.Flow(output)) })
	if tooLarge != nil {
		when = c.needed(false, c.Flow(output))
	}
	places := map[string]int{}
	for _, input := range c.node.Inputs {
		condition, needed := when[c.Flow(input)]
		if !needed {
			continue
		}
		text := c.name(condition)
		if places[text] == 0 {
			all = append(all, Dependency{Output: portName(c.node, output), When: text})
			places[text] = len(all)
		}
		inputs := &all[places[text]-1].Inputs
		*inputs = append(*inputs, portName(c.node, input))
	}
	return all
}

// name gives a short condition as it is, and makes a Boolean visible for a longer one.
func (c *conditions) name(condition bdd.Ref) string {
	text, known := c.spelled[condition]
	if known {
		return text
	}
	if text = c.spell(condition); text == "" || len(text) > maxInline {
		var tested []causality.Vertex
		for _, variable := range c.Support(condition) {
			tested = append(tested, c.vertexOf(c.atoms[variable]))
		}
		text = c.add(Boolean{Meaning: text}, tested...)
	}
	c.spelled[condition] = text
	return text
}

func (c *conditions) vertexOf(a atom) causality.Vertex {
	if a.test != 0 {
		return c.Expr(a.test)
	}
	return c.Flow(a.flow)
}

// spell writes a condition as a union of prime implicants, or gives "" if that is too long.
func (c *conditions) spell(condition bdd.Ref) string {
	var cubes [][]bdd.Literal
	count := 0
	_, err := c.TryWithin(maxSteps, func() {
		for rest := condition; rest != bdd.False && count <= maxLiterals; {
			cube, _ := c.Satisfy(rest)
			for i := len(cube) - 1; i >= 0; i-- {
				if shorter := slices.Delete(slices.Clone(cube), i, i+1); c.Implies(c.All(shorter), condition) {
					cube = shorter
				}
			}
			cubes, count, rest = append(cubes, cube), count+len(cube), c.And(rest, c.All(cube).Not())
		}
	})
	if err != nil || count > maxLiterals {
		return ""
	}
	var terms []string
	for _, cube := range cubes {
		var factors []string
		for _, literal := range cube {
			factor := c.show(c.atoms[literal.Var])
			if !literal.Value {
				factor = "not " + factor
			}
			factors = append(factors, factor)
		}
		terms = append(terms, strings.Join(factors, " and "))
	}
	return strings.Join(terms, " or ")
}

// show names an atom, and makes it visible unless it is a port or a short test.
func (c *conditions) show(a atom) string {
	if c.shown[a] == "" {
		c.shown[a] = c.introduce(a)
	}
	return c.shown[a]
}

func (c *conditions) introduce(a atom) string {
	flow := &c.node.Flows[a.flow]
	made := Boolean{Name: flow.Name, Meaning: "a memory", Pos: place(flow.Pos)}
	switch equation := c.equation(a.flow); {
	case a.test != 0:
		made.Meaning, made.Pos = c.names.Expr(a.test), place(c.node.Exprs[a.test].Pos)
		if len(made.Meaning) <= maxInline && !strings.Contains(made.Meaning, "...") {
			return "(" + made.Meaning + ")"
		}
	case slices.Contains(c.node.Inputs, a.flow):
		return portName(c.node, a.flow)
	case equation != 0:
		made.Meaning = c.names.Expr(equation)
	case c.node.Defs[c.defs[a.flow][0]].Call != nil:
		made.Meaning = "a result of " + c.node.Defs[c.defs[a.flow][0]].Call.Callee.Name
	}
	if strings.Contains(made.Meaning, "...") {
		made.Meaning = ""
	}
	return c.add(made, c.vertexOf(a))
}

// add makes visible a Boolean that is computed from some vertices, and gives its name.
func (c *conditions) add(made Boolean, from ...causality.Vertex) string {
	if made.Name == "" || slices.ContainsFunc(c.visible, func(other Boolean) bool { return other.Name == made.Name }) {
		made.Name = fmt.Sprint(cmp.Or(made.Name, "c"), "~", len(c.visible)+1)
	}
	made.Inputs = []string{}
	reached := c.needed(false, from...)
	for _, input := range c.node.Inputs {
		if _, needed := reached[c.Flow(input)]; needed {
			made.Inputs = append(made.Inputs, portName(c.node, input))
		}
	}
	c.visible = append(c.visible, made)
	return made.Name
}

package abstraction

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/graph"
)

// A Shade tells how much of a node stays in its shell.
type Shade uint8

// The shades.
const (
	// Conditional takes any expanded node. Its clocks, choices, Booleans and enums
	// stay as they are written, so a flow is known in the shell exactly when it is in the node.
	Conditional Shade = iota
	// Grey takes a node from Flatten, and hides every operator that it can.
	Grey
)

// A timing tells which definitions use an expression.
type timing uint8

const (
	clocked timing = 1 << iota
	polychronous
)

// A grouping puts each hidden operator in a class. A source is a value that the
// shell has, and a class is the operators that wait for one set of sources.
type grouping struct {
	node  *dcplus.Node
	shade Shade

	// By flow.
	equation []*dcplus.Def // set where that is all there is to the flow, so that a class can do without it
	memory   []bool
	kept     []bool // the shell has it
	named    []bool // it is the user's, and no copy that a check splits on

	// By expression.
	constant, hidden []bool
	timings          []timing
	value            []dcplus.ExprID // what a hidden operator gets for this operand
	needed           []bool          // the shell needs its value
	class            []int32         // from 1, for a hidden operator that is of use
	exported         []bool          // it is a result of its class

	order   []dcplus.ExprID // each after its operands, through the flows that have an equation
	checks  []bool          // by clock: it only stops the run on a flaw, and a class does that
	classes int32
}

func group(node *dcplus.Node, shade Shade) *grouping {
	flows, exprs := len(node.Flows), len(node.Exprs)
	g := &grouping{
		node: node, shade: shade, equation: make([]*dcplus.Def, flows), memory: make([]bool, flows), kept: make([]bool, flows),
		named: make([]bool, flows), constant: node.Constants(), hidden: make([]bool, exprs), timings: make([]timing, exprs), value: make([]dcplus.ExprID, exprs),
		needed: make([]bool, exprs), class: make([]int32, exprs), exported: make([]bool, exprs), checks: make([]bool, len(node.Clocks)),
	}
	g.hide()
	g.findEquations()
	g.resolveReads()
	g.findChecks()
	g.findNeeds()
	g.assign(g.supports())
	return g
}

func timingOf(def *dcplus.Def) timing {
	if def.At == 0 && def.Kind != dcplus.DefDefault {
		return polychronous
	}
	return clocked
}

// hide chooses the operators that leave the shell. Host values never do, so that a class needs no C of the user's.
func (g *grouping) hide() {
	node := g.node
	for i := range node.Defs {
		g.timings[node.Defs[i].Expr] |= timingOf(&node.Defs[i])
	}
	for _, a := range node.Assertions {
		g.timings[a.Cond] |= timingOf(&dcplus.Def{At: a.At})
	}
	hosted := func(id dcplus.ExprID) bool { return node.Exprs[id].Type.Holds(dcplus.KindHost) }
	// A test stays whole, since the analyses know two tests to be one by their text.
	tested := make([]bool, len(node.Exprs))
	for id := dcplus.ExprID(len(node.Exprs) - 1); id > 0; id-- {
		expr, used := &node.Exprs[id], g.timings[id]
		if used == 0 {
			continue
		}
		tested[id] = tested[id] || expr.Type.Cardinal() > 0
		for _, arg := range expr.Args {
			g.timings[arg], tested[arg] = g.timings[arg]|used, tested[arg] || tested[id]
		}
		control := tested[id] || expr.Op == dcplus.OpIf || expr.Op.Polychronous()
		g.hidden[id] = !g.constant[id] && expr.Op != dcplus.OpRead && used != clocked|polychronous &&
			(g.shade == Grey || !control) && !hosted(id) && !slices.ContainsFunc(expr.Args, hosted)
	}
}

// findEquations finds the flows that are known exactly when their expression is.
func (g *grouping) findEquations() {
	for id, defs := range g.node.DefsByFlow() {
		if len(defs) == 0 {
			continue
		}
		def, flow := &g.node.Defs[defs[0]], &g.node.Flows[id]
		g.memory[id] = def.Kind == dcplus.DefMemo
		always := def.At == dcplus.Tick && flow.Clock == dcplus.Tick
		free := def.At == 0 && flow.Clock == 0 && (g.hidden[def.Expr] || g.node.Exprs[def.Expr].Op == dcplus.OpRead)
		if len(defs) == 1 && def.Kind == dcplus.DefEqu && flow.Reset == 0 && (always || free) {
			g.equation[id] = def
		}
	}
	for _, dependency := range g.node.Dependencies {
		g.equation[dependency.To] = nil
	}
}

// through is the expression of the flow that a read can be replaced by, or none.
func (g *grouping) through(id dcplus.ExprID) dcplus.ExprID {
	if expr := &g.node.Exprs[id]; expr.Op == dcplus.OpRead {
		if def := g.equation[expr.Flow()]; def != nil && timingOf(def) == g.timings[id] {
			return def.Expr
		}
	}
	return 0
}

// resolveReads orders the expressions. The flows of a cycle stay in the shell, where the caller's analysis finds it.
func (g *grouping) resolveReads() {
	var edges []graph.Edge
	for id, expr := range g.node.AllExprs() {
		if next := g.through(id); next != 0 {
			edges = append(edges, graph.Edge{From: int32(id), To: int32(next)})
		}
		for _, arg := range expr.Args {
			if g.hidden[id] {
				edges = append(edges, graph.Edge{From: int32(id), To: int32(arg)})
			}
		}
	}
	firstRead := make([]dcplus.ExprID, len(g.node.Flows))
	graph.New(len(g.node.Exprs), edges).Components(func(members []int32) {
		for _, member := range slices.Sorted(slices.Values(members)) {
			id := dcplus.ExprID(member)
			g.order, g.value[id] = append(g.order, id), id
			switch expr, next := &g.node.Exprs[id], g.through(id); {
			case next != 0 && next != id && len(members) == 1:
				g.value[id] = g.value[next]
			case expr.Op == dcplus.OpRead:
				if next != 0 {
					g.equation[expr.Flow()] = nil
				}
				if firstRead[expr.Flow()] == 0 {
					firstRead[expr.Flow()] = id
				}
				g.value[id] = firstRead[expr.Flow()]
			}
		}
	})
}

// checked is the value that a clock splits on, if it is on Tick and a hidden operator gives it.
func (g *grouping) checked(clock *dcplus.Clock) dcplus.ExprID {
	if def := g.equation[clock.Flow]; def != nil && def.At == dcplus.Tick && clock.Parent == dcplus.Tick && g.hidden[g.value[def.Expr]] {
		return g.value[def.Expr]
	}
	return 0
}

func (g *grouping) findChecks() {
	for id, clock := range g.node.AllClocks() {
		g.checks[id] = g.shade == Grey && g.checked(clock) != 0
	}
	for clock := range clockUses(g.node) {
		g.checks[*clock] = false
	}
	for id, flow := range g.node.AllFlows() {
		g.named[id] = flow.Name != ""
	}
	for id, clock := range g.node.AllClocks() {
		g.named[clock.Flow] = g.named[clock.Flow] && !g.checks[id]
	}
}

// findNeeds finds what stays in the shell, and marks with a class of -1 the hidden operators that are of use.
func (g *grouping) findNeeds() {
	type need struct {
		expr    dcplus.ExprID
		inShell bool
	}
	var pending []need
	keep := func(id dcplus.FlowID) {
		if def := g.equation[id]; def != nil && !g.kept[id] {
			pending = append(pending, need{def.Expr, true})
		}
		g.kept[id], pending = true, append(pending, need{g.node.Flows[id].Init, true})
	}
	g.eachRoot(keep, func(id dcplus.ExprID) { pending = append(pending, need{id, true}) })
	for id, clock := range g.node.AllClocks() {
		if g.checks[id] {
			pending = append(pending, need{g.checked(clock), false})
		}
	}
	for len(pending) > 0 {
		id, inShell := pending[len(pending)-1].expr, pending[len(pending)-1].inShell
		pending = pending[:len(pending)-1]
		if id == 0 || g.needed[id] || g.constant[id] && !inShell {
			continue
		}
		expr := &g.node.Exprs[id]
		if g.needed[id] = inShell || !g.hidden[id]; expr.Op == dcplus.OpRead {
			keep(expr.Flow())
		}
		if g.class[id] != 0 {
			continue
		}
		for _, arg := range expr.Args {
			if g.hidden[id] {
				g.class[id], arg = -1, g.value[arg]
			}
			pending = append(pending, need{arg, !g.hidden[id]})
		}
	}
}

// eachRoot gives what the shell must have, whoever reads it.
func (g *grouping) eachRoot(flow func(dcplus.FlowID), expr func(dcplus.ExprID)) {
	node := g.node
	read := make([]bool, len(node.Flows))
	for id, e := range node.AllExprs() {
		if e.Op == dcplus.OpRead && g.timings[id] != 0 {
			read[e.Flow()] = true
		}
	}
	for id := range node.AllFlows() {
		// An equation that nothing reads may still relate clocks, or lie on a cycle.
		def := g.equation[id]
		if def == nil || def.At == 0 && !read[id] || g.shade == Conditional && !g.hidden[def.Expr] && node.Exprs[def.Expr].Op != dcplus.OpRead {
			flow(id)
		}
	}
	for i := range node.Defs {
		if def := &node.Defs[i]; g.equation[def.Flow] == nil {
			expr(def.Expr)
		}
	}
	listed := slices.Clone(node.Outputs)
	for call := range node.Calls() {
		listed = append(listed, call.Args...)
	}
	for _, dependency := range node.Dependencies {
		listed = append(listed, dependency.From)
	}
	for id, clock := range node.AllClocks() {
		if clock.Flow != 0 && !g.checks[id] {
			listed = append(listed, clock.Flow)
		}
	}
	for _, id := range listed {
		flow(id)
	}
	for _, assertion := range node.Assertions {
		expr(assertion.Cond)
	}
}

// supports gives the set of sources that each operator waits for. One that
// waits for too many counts as a source itself, which only makes more classes.
func (g *grouping) supports() []setID {
	sets, supports := newSets(), make([]setID, len(g.node.Exprs))
	for _, id := range g.order {
		if g.class[id] == 0 {
			continue
		}
		for _, arg := range g.node.Exprs[id].Args {
			arg = g.value[arg]
			if !g.hidden[arg] && supports[arg] == 0 && !g.ready(arg) {
				supports[arg] = sets.of(arg)
			}
			var ok bool
			if supports[id], ok = sets.union(supports[id], supports[arg]); !ok {
				supports[id] = sets.of(id)
				break
			}
		}
	}
	return supports
}

// ready reports whether a value is known from the start of the instant. A memory
// may have to wait for its caller's reset, which only the conditional shell shows.
func (g *grouping) ready(id dcplus.ExprID) bool {
	expr := &g.node.Exprs[id]
	return g.constant[id] || g.shade == Grey && expr.Op == dcplus.OpRead && g.memory[expr.Flow()]
}

// assign makes the classes. An operator that only one class uses joins it, unless the grey box shows it by name.
func (g *grouping) assign(supports []setID) {
	named := make([]bool, len(g.node.Exprs))
	for id, def := range g.equation {
		if g.shade == Grey && def != nil && g.named[id] {
			named[g.value[def.Expr]] = true
		}
	}
	type key struct {
		support setID
		timing  timing
	}
	const several = -1
	numbers, user := map[key]int32{}, make([]int32, len(g.node.Exprs))
	for _, id := range slices.Backward(g.order) {
		if g.class[id] == 0 {
			continue
		}
		if g.class[id] = user[id]; user[id] <= 0 || g.needed[id] || named[id] {
			own := key{supports[id], g.timings[id]}
			if numbers[own] == 0 {
				g.classes++
				numbers[own] = g.classes
			}
			g.class[id] = numbers[own]
		}
		g.exported[id] = g.needed[id] || user[id] != 0 && user[id] != g.class[id]
		for _, arg := range g.node.Exprs[id].Args {
			if arg = g.value[arg]; user[arg] == 0 {
				user[arg] = g.class[id]
			} else if user[arg] != g.class[id] {
				user[arg] = several
			}
		}
	}
	g.renumber()
}

// renumber puts each class after those whose results it takes.
func (g *grouping) renumber() {
	var edges []graph.Edge
	for id, expr := range g.node.AllExprs() {
		for _, arg := range expr.Args {
			if other := g.class[g.value[arg]]; g.class[id] != 0 && other != 0 {
				edges = append(edges, graph.Edge{From: g.classes + 1 - g.class[id], To: g.classes + 1 - other})
			}
		}
	}
	numbers, next := make([]int32, g.classes+2), int32(0)
	graph.New(int(g.classes+1), edges).Components(func(members []int32) {
		numbers[g.classes+1-members[0]], next = next, next+1
	})
	for id, class := range g.class {
		g.class[id] = numbers[class]
	}
}

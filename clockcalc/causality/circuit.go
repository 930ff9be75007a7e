package causality

import (
	"slices"

	"dcc/dcplus"
)

// Every circuit has these two gates.
const (
	gateFalse gateID = iota + 1
	gateTrue
)

// A circuit is one component as gates, with as much of its cone of influence as has been explored.
type circuit struct {
	*facts
	id         int32 // of the component
	members    []Vertex
	gates      []gate
	byVertex   map[Vertex]gateID
	queue      []gateID       // what is still unexplored, nearest first
	cuts       []gateID       // see cutGates
	base       dcplus.ClockID // the deepest clock, on no cycle, outside which nothing need be computed ahead
	watched    []gateID       // others whose values are wanted
	wavers     bool           // a condition on the cycle can be faulty or undefined: see flaws.go
	testsFlaws bool           // it wavers, or has an `if` on such a condition
	assumed    []gateID       // Booleans that hold at every instant of a run that goes on
}

func constantGates() []gate {
	return []gate{gateFalse: {kind: gateConstant, width: 1}, gateTrue: {kind: gateConstant, width: 1, value: 1}}
}

func newCircuit(f *facts, members []Vertex) *circuit {
	c := &circuit{facts: f, id: f.component[members[0]], members: members, byVertex: map[Vertex]gateID{}}
	c.gates = constantGates()
	c.cuts = c.cutGates(func(dcplus.FlowID) int { return 0 })
	for _, v := range members {
		// Equations and dependencies are part of the gates of their flows.
		if kind, index := f.Entry(v); kind < KindDef || kind == KindDef && f.node.Defs[index].Call != nil {
			c.lower(c.gateOf(v))
		}
	}
	c.findBase()
	c.wavers, c.testsFlaws = slices.ContainsFunc(c.gates, c.decidesOnFlaw), slices.ContainsFunc(c.gates, c.testsFlaw)
	for i := range c.gates {
		g := &c.gates[i]
		g.repeats = c.testsFlaws && g.kind == gateCall && harmless(c.callOf(g).Call)
	}
	return c
}

// cutGates gives flows that break every cycle, and those of their clocks that lie on one.
func (c *circuit) cutGates(cost func(dcplus.FlowID) int) (cuts []gateID) {
	taken := map[Vertex]bool{}
	for _, flow := range c.cutFlows(c.members, cost) {
		for _, v := range []Vertex{c.Flow(flow), c.Clock(c.node.Flows[flow].Clock)} {
			if c.within(v) && !taken[v] {
				taken[v], cuts = true, append(cuts, c.gateOf(v))
			}
		}
	}
	return cuts
}

func (c *circuit) findBase() {
	for _, v := range c.members {
		if c.kind(v) == KindFlow {
			c.base = c.tree.Common(c.base, c.node.Flows[v].Clock)
		}
	}
	for i := range c.gates {
		switch g := &c.gates[i]; g.kind {
		case gateCall:
			c.base = c.tree.Common(c.tree.Common(c.base, c.callOf(g).At), c.callOf(g).Call.Reset)
		case gateInput:
			c.base = c.tree.Common(c.base, c.node.Flows[g.vertex].Clock)
		}
	}
	for c.component[c.Clock(c.base)] != 0 {
		c.base = c.node.Clocks[c.base].Parent
	}
	c.clock(c.base)
}

// explore looks into up to count more of the gates outside.
func (c *circuit) explore(count int) {
	for ; count > 0 && len(c.queue) > 0; count-- {
		id := c.queue[0]
		if c.queue = c.queue[1:]; c.gates[id].kind == gateHeld {
			next := c.nextValue(dcplus.FlowID(c.gates[id].vertex))
			c.gates[id].next = next
		} else {
			c.lower(id)
		}
	}
}

func (c *circuit) assume(assertions []*dcplus.Assertion) {
	for _, assertion := range assertions {
		p := part{c, c.Expr(assertion.Cond), false}
		c.assumed = append(c.assumed, p.boolean(gateOr, p.boolean(gateNot, c.clock(assertion.At)), c.expr(assertion.Cond)))
	}
}

func (c *circuit) within(v Vertex) bool { return c.component[v] == c.id }

func (c *circuit) add(g gate) gateID {
	c.gates = append(c.gates, g)
	return gateID(len(c.gates) - 1)
}

func (c *circuit) gateOf(v Vertex) gateID {
	if id, known := c.byVertex[v]; known {
		return id
	}
	g := gate{vertex: v, width: c.widths[v], inside: c.within(v)}
	switch kind, index := c.Entry(v); {
	case kind == KindClock:
		g.width, g.control = 1, true
	case kind == KindExpr && c.node.Exprs[index].Op == dcplus.OpLiteral:
		g.kind, g.value = gateConstant, c.node.Exprs[index].Imm
	case g.width == 0 && !g.inside:
		g.kind = gateFree
	}
	id := c.add(g)
	if c.byVertex[v] = id; g.kind == gateUnexplored && !g.inside {
		c.queue = append(c.queue, id)
	}
	return id
}

func (c *circuit) expr(id dcplus.ExprID) gateID { return c.gateOf(c.Expr(id)) }

// clock gives the gate of a clock. None is never active.
func (c *circuit) clock(id dcplus.ClockID) gateID {
	switch id {
	case dcplus.Tick:
		return gateTrue
	case 0, dcplus.Never:
		return gateFalse
	}
	return c.gateOf(c.Clock(id))
}

// A part makes the gates that one vertex needs beside its own.
type part struct {
	*circuit
	vertex Vertex
	inside bool
}

func (p part) gate(kind gateKind, inputs ...gateID) gateID {
	return p.add(gate{kind: kind, width: p.widths[p.vertex], inside: p.inside && len(inputs) > 0, vertex: p.vertex, inputs: inputs})
}

func (p part) boolean(kind gateKind, inputs ...gateID) gateID {
	return p.add(gate{kind: kind, width: 1, inside: p.inside, control: true, vertex: p.vertex, inputs: inputs})
}

// lower gives the gate of a vertex its kind and inputs.
func (c *circuit) lower(id gateID) {
	g := c.gates[id]
	p := part{c, g.vertex, g.inside}
	switch kind, index := c.Entry(g.vertex); kind {
	case KindFlow:
		g.kind, g.inputs = p.lowerFlow(dcplus.FlowID(index))
	case KindClock:
		g.kind, g.inputs = gateAnd, p.lowerClock(&c.node.Clocks[index])
	case KindExpr:
		g.kind, g.inputs = p.lowerExpr(dcplus.ExprID(index))
	default:
		def := &c.node.Defs[index]
		g.kind, g.inputs = gateCall, []gateID{c.clock(def.At), c.clock(def.Call.Reset)}
		for _, arg := range def.Call.Args {
			g.inputs = append(g.inputs, c.gateOf(c.Flow(arg)))
		}
		g.inputs = append(g.inputs, p.dependencies()...)
	}
	c.gates[id] = g
}

func (p part) lowerClock(clock *dcplus.Clock) []gateID {
	is := p.boolean(gateIs, p.gateOf(p.Flow(clock.Flow)))
	p.gates[is].value = clock.Value
	inputs := []gateID{p.clock(clock.Parent), is}
	if present := p.node.Flows[clock.Flow].Clock; !p.tree.Contains(present, clock.Parent) {
		inputs = append(inputs, p.clock(present))
	}
	return inputs
}

func (p part) lowerExpr(id dcplus.ExprID) (gateKind, []gateID) {
	expr, kind := &p.node.Exprs[id], gateApply
	switch expr.Op {
	case dcplus.OpRead:
		return gateWait, []gateID{p.gateOf(p.Flow(expr.Flow()))}
	case dcplus.OpNot:
		kind = gateNot
	case dcplus.OpAnd:
		kind = gateAnd
	case dcplus.OpOr:
		kind = gateOr
	case dcplus.OpIf:
		kind = gateIf
	}
	if kind == gateApply && !p.inside && !p.follows(id) {
		return kind, nil
	}
	inputs := make([]gateID, len(expr.Args))
	for i, arg := range expr.Args {
		inputs[i] = p.expr(arg)
	}
	return kind, inputs
}

func (p part) lowerFlow(id dcplus.FlowID) (gateKind, []gateID) {
	flow := &p.node.Flows[id]
	var equations []*dcplus.Def
	var fallback gateID
	var clocks []dcplus.ClockID
	for _, index := range p.defs[id] {
		switch def := &p.node.Defs[index]; {
		case def.Kind == dcplus.DefEqu:
			equations, clocks = append(equations, def), append(clocks, def.At)
		case def.Kind == dcplus.DefDefault:
			fallback = p.expr(def.Expr)
		case def.Kind == dcplus.DefCall && p.within(p.Def(int(index))):
			fallback = p.gate(gateResult, p.gateOf(p.Def(int(index))))
		case def.Kind == dcplus.DefCall:
			fallback = p.given(flow)
		}
	}
	switch {
	case p.input[id]:
		fallback = p.given(flow)
	case len(equations) == 1 && p.tree.Contains(clocks[0], flow.Clock) && !p.within(p.Clock(clocks[0])):
		fallback, equations, clocks = p.expr(equations[0].Expr), nil, nil
	case fallback != 0:
	case len(equations) > 0 && p.tree.Covers(flow.Clock, clocks):
		fallback = p.expr(equations[0].Expr) // it is never used
	default:
		fallback = p.current(id)
	}
	inputs := append([]gateID{gateTrue, fallback}, p.equations(equations)...)
	if p.isSignal(inputs) {
		inputs = []gateID{gateTrue, p.union(clocks)}
	}
	if p.component[p.vertex] == 0 {
		return gateChoice, inputs
	}
	inputs[0] = p.clock(flow.Clock)
	if waits := p.dependencies(); len(waits) > 0 {
		return gateWait, append([]gateID{p.gate(gateChoice, inputs...)}, waits...)
	}
	return gateChoice, inputs
}

// given is the value of a flow that the environment or a call outside provides.
func (p part) given(flow *dcplus.Flow) gateID {
	if p.inside && p.within(p.Clock(flow.Clock)) {
		return p.gate(gateInput, p.clock(flow.Clock))
	}
	return p.gate(gateFree)
}

func (p part) equations(defs []*dcplus.Def) (inputs []gateID) {
	for _, def := range defs {
		inputs = append(inputs, p.clock(def.At), p.expr(def.Expr))
	}
	return inputs
}

// isSignal reports whether a choice is true at the instants of its equations, and else false.
func (p part) isSignal(inputs []gateID) bool {
	for i := 1; i < len(inputs); i += 2 {
		if g := &p.gates[inputs[i]]; g.kind != gateConstant || g.value != dcplus.BoolWord(i > 1) {
			return false
		}
	}
	return p.node.Flows[p.vertex].Type.Kind == dcplus.KindBool
}

func (p part) union(clocks []dcplus.ClockID) gateID {
	inputs := make([]gateID, len(clocks))
	for i, clock := range clocks {
		inputs[i] = p.clock(clock)
	}
	return p.boolean(gateOr, inputs...)
}

// dependencies makes a gate for each explicit dependency of the vertex, which is known once that is met.
func (p part) dependencies() (gates []gateID) {
	for _, needed := range p.Needs(p.vertex) {
		if kind, index := p.Entry(needed); kind == KindDependency && p.within(needed) {
			d := &p.node.Dependencies[index]
			applies := p.boolean(gateAnd, p.clock(max(d.At, dcplus.Tick)), p.clock(p.node.Flows[d.To].Clock))
			gates = append(gates, p.boolean(gateOr, p.boolean(gateNot, applies), p.boolean(gateWait, gateTrue, p.gateOf(p.Flow(d.From)))))
		}
	}
	return gates
}

// current is what a flow holds once its reset has acted.
func (p part) current(id dcplus.FlowID) gateID {
	key := -p.Flow(id) // the vertex itself stands for the flow's value
	if p.byVertex[key] == 0 {
		flow, held := &p.node.Flows[id], p.gate(gateHeld)
		if p.gates[held].width > 0 {
			p.queue = append(p.queue, held)
		}
		if p.byVertex[key] = held; flow.Reset != 0 {
			initial := p.gate(gateUndefined)
			if flow.Init != 0 {
				initial = p.expr(flow.Init)
			}
			p.byVertex[key] = p.gate(gateIf, p.clock(flow.Reset), initial, held)
		}
	}
	return p.byVertex[key]
}

// nextValue is what a flow will hold at the next instant.
func (c *circuit) nextValue(id dcplus.FlowID) gateID {
	p, present := part{c, c.Flow(id), false}, c.node.Flows[id].Clock
	inputs := []gateID{gateTrue, p.current(id)}
	if !c.isMemory(id) {
		return p.gate(gateChoice, append(inputs, c.clock(present), c.gateOf(p.vertex))...)
	}
	for _, index := range slices.Backward(c.defs[id]) {
		def := &c.node.Defs[index]
		at := c.clock(def.At)
		if !c.tree.Contains(present, def.At) {
			at = p.boolean(gateAnd, at, c.clock(present))
		}
		inputs = append(inputs, at, c.expr(def.Expr))
	}
	return p.gate(gateChoice, inputs...)
}

func (f *facts) isMemory(id dcplus.FlowID) bool {
	return len(f.defs[id]) > 0 && f.node.Defs[f.defs[id][0]].Kind == dcplus.DefMemo
}

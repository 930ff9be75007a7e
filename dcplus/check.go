package dcplus

import (
	"fmt"
	"slices"
	"strings"

	"dcc/internal/diag"
)

// Check tests what the comments of this package demand of a node, but for its
// clock equations and cycles. It does not look into callees. It trusts that
// every index is within its table.
func Check(node *Node) error {
	c := checker{Node: node, constant: node.Constants(), polychronous: make([]bool, len(node.Exprs))}
	for id, expr := range node.AllExprs() {
		c.expr(id, expr)
	}
	if c.errors.Failed() {
		return c.errors
	}
	for id, clock := range node.AllClocks() {
		c.clock(id, clock)
	}
	c.ports()
	for _, table := range [][]Def{node.Defs, node.AssertedDefs} {
		for i := range table {
			c.def(&table[i])
		}
	}
	defs := node.DefsByFlow()
	for id, flow := range node.AllFlows() {
		c.flow(id, flow, defs[id])
	}
	for _, input := range node.Inputs {
		c.demand(len(defs[input]) == 0, node.Flows[input].Pos, "the input %s has a definition", node.Label(input))
	}
	for _, assertion := range node.Assertions {
		c.value(assertion.Cond, Bool, assertion.At != 0, assertion.Pos)
	}
	for _, def := range node.AssertedDefs {
		c.demand(def.Kind == DefEqu || def.Kind == DefMemo, def.Pos, "an asserted definition must be an equation or a memorisation")
		c.demand(def.Flow == 0 || isComparable(node.Flows[def.Flow].Type), def.Pos, "an asserted definition cannot compare host values")
	}
	c.demand(!node.External || len(node.Defs) == 0, node.Pos, "the external %s has definitions", node.Name)
	return c.errors.Err()
}

// CheckBoolean tests that a checked node is in bDC+: every flow has a clock in
// one tree under Tick, and nothing is left to clock equations.
func CheckBoolean(node *Node) error {
	c := checker{Node: node}
	for id, flow := range node.AllFlows() {
		c.demand(flow.Clock != 0, flow.Pos, "%s has no clock", node.Label(id))
	}
	for _, clock := range node.AllClocks() {
		c.demand(clock.Kind != ClockOf, node.Flows[clock.Flow].Pos, "the presence of %s is not a Boolean clock", node.Label(clock.Flow))
	}
	for _, def := range node.Defs {
		c.demand(def.At != 0 || def.Kind == DefDefault, def.Pos, "the definition has no activation clock")
	}
	for _, assertion := range node.Assertions {
		c.demand(assertion.At != 0, assertion.Pos, "the assertion has no clock")
	}
	for _, constraint := range node.Constraints {
		c.errors.Errorf(constraint.Pos, "a clock constraint is left")
	}
	for _, def := range node.AssertedDefs {
		c.errors.Errorf(def.Pos, "an asserted definition is left")
	}
	return c.errors.Err()
}

// CheckDefined tests that a checked node can run: each flow that matters has a definition or an initial value.
func CheckDefined(node *Node) error {
	c := checker{Node: node}
	needed := make([]bool, len(node.Flows))
	need := func(flows ...FlowID) {
		for _, flow := range flows {
			needed[flow] = true
		}
	}
	need(node.Outputs...)
	for _, expr := range node.AllExprs() {
		if expr.Op == OpRead {
			need(expr.Flow())
		}
	}
	for _, clock := range node.AllClocks() {
		if clock.Kind == ClockOn {
			need(clock.Flow)
		}
	}
	for call := range node.Calls() {
		need(call.Args...)
	}
	for _, input := range node.Inputs {
		needed[input] = false
	}
	defs := node.DefsByFlow()
	for id, flow := range node.AllFlows() {
		c.demand(!needed[id] || len(defs[id]) > 0 || flow.Init != 0 || flow.Clock == Never, flow.Pos, "%s has no definition", node.Label(id))
	}
	return c.errors.Err()
}

// Label names a flow in a message.
func (n *Node) Label(flow FlowID) string {
	if name := n.Flows[flow].Name; name != "" {
		return name
	}
	return "an intermediate value"
}

type checker struct {
	*Node
	constant, polychronous []bool // by expression
	errors                 diag.List
}

func (c *checker) demand(holds bool, pos diag.Pos, format string, args ...any) {
	if !holds {
		c.errors.Errorf(pos.Or(c.Pos), format, args...)
	}
}

func (n *Node) illTyped(e *Expr) string {
	types := make([]string, len(e.Args))
	for i := range e.Args {
		types[i] = n.operand(e, i).String()
	}
	return fmt.Sprintf("the operator %s does not apply to (%s)", e.Op, strings.Join(types, ", "))
}

func (c *checker) expr(id ExprID, e *Expr) {
	if slices.ContainsFunc(e.Args, func(arg ExprID) bool { return arg <= 0 || arg >= id }) {
		c.errors.Errorf(e.Pos, "an operand of %s does not come before it", e.Op)
		return
	}
	if want := c.TypeOf(e); want == nil || !Identical(want, e.Type) {
		c.errors.Errorf(e.Pos, "%s", c.illTyped(e))
		return
	}
	c.polychronous[id] = e.Op.Polychronous() || slices.ContainsFunc(e.Args, func(arg ExprID) bool { return c.polychronous[arg] })
	switch e.Op {
	case OpRead:
		c.demand(Identical(e.Type, c.Flows[e.Flow()].Type), e.Pos, "a flow is read at another type than its own")
	case OpLiteral:
		c.demand(e.Type.has(e.Imm), e.Pos, "the literal is not a value of its type")
	case OpString:
		c.demand(len(e.Text) < e.Type.Len && !strings.Contains(e.Text, "\x00"), e.Pos, "a string holds at most %d bytes, none of them NUL", e.Type.Len-1)
	case OpWhen:
		c.demand(!c.constant[e.Args[1]], e.Pos, "the condition of when is a constant, which has no clock")
	case OpDefault, OpPresent:
		c.demand(!slices.ContainsFunc(e.Args, func(arg ExprID) bool { return c.constant[arg] }), e.Pos, "an operand of %s is a constant, which has no clock", e.Op)
	}
	if e.Type.Aggregate() {
		c.size(e.Type, e.Pos)
	}
}

func (t *Type) has(value Word) bool {
	switch t.Kind {
	case KindInt:
		return IntWord(t, value.Int()) == value
	case KindReal:
		return RealWord(t, value.Real()) == value || value.Real() != value.Real()
	}
	return value < Word(t.Cardinal())
}

func (c *checker) size(t *Type, pos diag.Pos) {
	leaves := t.Leaves()
	c.demand(leaves > 0, pos, "a value of type %s is empty", t)
	c.demand(leaves <= MaxElements, pos, "a value of type %s has more than the limit of %d elements", t, MaxElements)
}

func (c *checker) clock(id ClockID, clock *Clock) {
	if clock.Kind == ClockOn {
		flow := &c.Flows[clock.Flow]
		c.demand(0 < clock.Parent && clock.Parent < id, flow.Pos, "a clock does not come after its parent")
		c.demand(flow.Type.Discrete() && flow.Type.has(clock.Value), flow.Pos, "a clock cannot split on this value of %s", c.Label(clock.Flow))
	}
}

func (c *checker) ports() {
	seen := map[FlowID]bool{}
	for _, side := range [][]FlowID{c.Inputs, c.Outputs} {
		for i, id := range side {
			flow := &c.Flows[id]
			c.demand(!seen[id], flow.Pos, "%s stands twice in the interface", c.Label(id))
			seen[id] = true
			switch flow.Role {
			case RolePresence:
				c.demand(i+1 < len(side) && c.Flows[side[i+1]].Role <= RoleEvent, flow.Pos, "no value follows the presence flow %s", c.Label(id))
			case RoleUndefined:
				c.demand(c.Total && i > 0 && c.Flows[side[i-1]].Role <= RolePure, flow.Pos, "%s follows no value", c.Label(id))
			}
		}
	}
	if c.Kind == NodeProcedure {
		c.demand(len(c.Outputs) <= len(c.Inputs) && c.sameTypes(c.Inputs[:len(c.Outputs)], c.Outputs), c.Pos, "the results of the procedure %s are not its first parameters", c.Name)
	}
	c.demand(c.Kind != NodeConstant || len(c.Inputs) == 0 && len(c.Outputs) == 1, c.Pos, "the constant %s must have one value", c.Name)
}

func (c *checker) sameTypes(left, right []FlowID) bool {
	return slices.EqualFunc(left, right, func(a, b FlowID) bool { return Identical(c.Flows[a].Type, c.Flows[b].Type) })
}

func (c *checker) value(id ExprID, want *Type, clocked bool, pos diag.Pos) {
	if got := c.Exprs[id].Type; !Identical(got, want) {
		c.errors.Errorf(pos, "the value has type %s, not %s", got, want)
	}
	c.demand(!clocked || !c.polychronous[id], pos, "a polychronous operator stands under an activation clock")
}

func (c *checker) def(def *Def) {
	switch def.Kind {
	case DefCall:
		c.call(def)
	case DefStop:
		c.demand(c.Total && def.At != 0, def.Pos, "a stop needs a clock and a total node")
		c.value(def.Expr, Int32, true, def.Pos)
	default:
		c.demand(def.Kind != DefDefault || def.At == 0, def.Pos, "a default has no activation clock")
		c.value(def.Expr, c.Flows[def.Flow].Type, def.At != 0 || def.Kind == DefDefault, def.Pos)
	}
}

func (c *checker) call(def *Def) {
	call, callee := def.Call, def.Call.Callee
	if len(call.Args) != len(callee.Inputs) || len(call.Results) != len(callee.Outputs) {
		c.errors.Errorf(def.Pos, "%s has %d inputs and %d outputs, not %d and %d", callee.Name,
			len(callee.Inputs), len(callee.Outputs), len(call.Args), len(call.Results))
		return
	}
	c.demand(call.Done == 0 || isBool(c.Flows[call.Done].Type), def.Pos, "the completion of a call is a Boolean")
	if call.Count < 0 || call.Carried < 0 || call.Carried > min(len(call.Args), len(call.Results)) || call.Count == 0 && call.Carried > 0 {
		c.errors.Errorf(def.Pos, "the loop over %s cannot carry %d values", callee.Name, call.Carried)
		return
	}
	c.demand(c.sameTypes(call.Args[:call.Carried], call.Results[:call.Carried]), def.Pos, "a carried value changes its type")
	bind := func(actuals, formals []FlowID) {
		for i, actual := range actuals {
			formal := &callee.Flows[formals[i]]
			want := formal.Type
			if call.Count > 0 && i >= call.Carried {
				want = ArrayOf(want, call.Count)
			}
			if got := c.Flows[actual].Type; !Identical(got, want) {
				c.errors.Errorf(def.Pos, "%s of %s has type %s, not %s", formal.Name, callee.Name, want, got)
			}
			c.demand(call.Count == 0 || formal.Clock == Tick, def.Pos, "a loop needs every port of %s on its base clock", callee.Name)
		}
	}
	bind(call.Args, callee.Inputs)
	bind(call.Results, callee.Outputs)
}

func (c *checker) flow(id FlowID, flow *Flow, defs []int32) {
	if flow.Type.Aggregate() {
		c.size(flow.Type, flow.Pos)
	}
	if flow.Role != RolePlain && flow.Role != RoleUndefined {
		c.demand(isBool(flow.Type), flow.Pos, "%s stands for a presence, so it must be a Boolean", c.Label(id))
	}
	if flow.Init != 0 {
		c.demand(c.constant[flow.Init], flow.Pos, "the initial value of %s is not constant", c.Label(id))
		c.value(flow.Init, flow.Type, true, flow.Pos)
	}
	if len(defs) < 2 {
		return
	}
	var count [DefStop]int
	alone := false
	for _, index := range defs {
		def := &c.Defs[index]
		count[def.Kind]++
		alone = alone || def.Kind == DefCall || def.At == 0 && def.Kind != DefDefault
	}
	mixed := count[DefMemo] > 0 && count[DefMemo] < len(defs)
	c.demand(!alone && !mixed && count[DefDefault] <= 1, c.Defs[defs[1]].Pos, "%s has definitions that cannot go together", c.Label(id))
}

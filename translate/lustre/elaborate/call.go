package elaborate

import (
	"cmp"
	"fmt"
	"slices"

	"dcc/dcplus"
	"dcc/internal/words"
	"dcc/translate/lustre/syntax"
)

// A callable is whatever can be called or iterated: a node, an operator, or an iterator over one of those.
type callable struct {
	name  string
	key   string // the same for callables that are the same
	apply func(c *context, s site, args []value) []value
	// alone gives the node that it is without a caller. It is nil, or gives nil, if only arguments can tell the types.
	alone func(at syntax.At) *instance
}

// A site is a place where something is called.
type site struct {
	syntax.At
	clock   dcplus.ClockID // at which it runs, if the arguments do not tell
	targets []target       // what receives the results, if the call is a whole right side
}

func (c *context) call(source *syntax.Call, targets []target) []value {
	if source.Node.Static == nil && c.find(nodeSpace, source.Node.Name) == nil {
		if form := c.callLikeForm(source); form != nil {
			return form()
		}
	}
	callee, args := c.callee(source.Node), c.exprs(source.Arguments)
	if callee == nil || args == nil {
		return nil
	}
	s := site{At: source.Node.At, targets: targets}
	run := func(c *context, s site, args []value) []value {
		if c = c.restarted(source.Reset, s.clock); c == nil {
			return nil
		}
		return callee.apply(c, s, args)
	}
	switch {
	case source.Condition == nil:
		return run(c, s, args)
	case source.Defaults == nil:
		return c.activate(s, source.Condition, args, run)
	}
	condition, ok := c.condition(source.Condition, "the activation condition")
	defaults := c.exprs(source.Defaults)
	if !ok || defaults == nil {
		return nil
	}
	return c.condact(s, condition, args, defaults, run)
}

// restarted gives a context whose calls start afresh whenever condition, which may be nil, holds.
func (c *context) restarted(condition syntax.Expr, activation dcplus.ClockID) *context {
	if condition == nil {
		return c
	}
	v, ok := c.condition(condition, "the restart condition")
	if !ok {
		return nil
	}
	clock := cmp.Or(v.clock, activation, c.region.base)
	if activation != 0 && (c.unify(clock, c.parentClock(activation)) || c.covers(clock, activation)) {
		clock = activation
	}
	inner := *c
	c.At(condition.Position())
	inner.reset = c.Either(c.reset, c.On(clock, c.Named(v.expr, clock), 1))
	return &inner
}

// activate runs a call on a sub-clock, where its results stay.
func (c *context) activate(s site, condition syntax.Expr, args []value, run func(*context, site, []value) []value) []value {
	written, ok := asClock(condition)
	if ok && written.Flow.Text == "true" && written.Case.Text == "true" { // the base clock, as in `when true`
		return run(c, s, args)
	}
	if !ok {
		c.errorf(condition, "without defaults, the activation condition must be a clock: c, not c, A(c) or c = A")
		return nil
	}
	if s.clock = c.clock(written); s.clock == 0 {
		return nil
	}
	args = c.each(args, func(v value) (value, bool) {
		parent := c.parentClock(s.clock)
		// An argument with no clock yet, such as `true -> false`, runs outside the activation.
		return value{v.expr, s.clock}, c.unify(v.clock, parent) || c.covers(v.clock, s.clock) || c.hasClock(s, v.clock, parent, "an argument")
	})
	if args == nil {
		return nil
	}
	return run(c, s, args)
}

func asClock(source syntax.Expr) (syntax.Clock, bool) {
	at := syntax.At{Pos: source.Position()}
	value := &syntax.Name{At: at, Text: "true"}
	switch outer := source.(type) {
	case *syntax.Unary:
		if outer.Operator == "not" {
			source, value.Text = outer.Operand, "false"
		}
	case *syntax.Call:
		if len(outer.Arguments) == 1 {
			source, value = outer.Arguments[0], outer.Node.Name
		}
	case *syntax.Binary:
		if label, isName := outer.Right.(*syntax.Name); isName && outer.Operator == "=" {
			source, value = outer.Left, label
		}
	}
	flow, ok := source.(*syntax.Name)
	return syntax.Clock{Flow: flow, Case: value}, ok
}

// condact runs a call when condition holds. In between, the results keep
// their values; before the first run they keep those that the defaults, if there are any, had at the first instant.
func (c *context) condact(s site, condition value, args, defaults []value, run func(*context, site, []value) []value) []value {
	clock, ok := c.commonClock(s.At, "condact", slices.Concat([]value{condition}, args, defaults)...)
	if !ok {
		return nil
	}
	clock = c.someClock(clock)
	split := c.At(s.Pos).Named(condition.expr, clock)
	active, idle := c.On(clock, split, 1), c.On(clock, split, 0)
	args = c.each(args, func(v value) (value, bool) { return value{v.expr, active}, true })
	results := run(c, site{At: s.At, clock: active}, args)
	if len(results) > 0 {
		c.usesMemory(s.At, "`condact`")
	}
	if len(defaults) == 0 {
		defaults = make([]value, len(results))
	}
	return c.pairwise(s.At, "the results and the defaults", results, defaults, func(result, initial value) (value, bool) {
		t := c.Type(result.expr)
		if initial.expr != 0 && !c.hasType(s, initial.expr, t, "a default") || !c.hasClock(s, result.clock, active, "a result") {
			return result, false
		}
		held := c.At(s.Pos).Local("", t, clock)
		c.Equ(held, result.expr, active)
		if initial.expr == 0 {
			c.Flow(held).Reset = c.reset
		} else {
			c.Equ(held, c.initialised(s.At, initial.expr, c.Read(held), clock), idle)
		}
		return value{c.Read(held), clock}, true
	})
}

// callNode calls an instance. Given arrays for all its inputs, it runs once for each element, as in Lustre V4.
func (c *context) callNode(s site, node *dcplus.Node, args []value) []value {
	if len(args) != len(node.Inputs) {
		c.errorf(s, "%s takes %s, not %d", node.Name, words.Count(len(node.Inputs), "argument"), len(args)).Notef(node.Pos, "declared here")
		return nil
	}
	if length := c.extension(node, args); length > 0 {
		return c.loop(s, c.nodeCallable(node), length, 0, args)
	}
	whole := true
	for i, input := range node.Inputs {
		formal := &node.Flows[input]
		if args[i] = c.adapt(args[i], formal.Type); !dcplus.Identical(c.Type(args[i].expr), formal.Type) {
			whole = c.hasType(s, args[i].expr, formal.Type, fmt.Sprintf("the argument %s of %s", formal.Name, node.Name))
		}
	}
	if !whole {
		return nil
	}
	if !c.stateless[node] {
		c.usesMemory(s.At, "the node "+node.Name)
	}
	return c.bindCall(s, node, args)
}

func (p *program) nodeCallable(node *dcplus.Node) *callable {
	return &callable{name: node.Name, key: fmt.Sprintf("%p", node), apply: func(c *context, s site, args []value) []value {
		return c.callNode(s, node, args)
	}}
}

// extension is the common length of arguments that are all arrays of what the node takes, or else 0.
func (c *context) extension(node *dcplus.Node, args []value) (length int) {
	for i, arg := range args {
		t := c.Type(arg.expr)
		if !isArray(t) || length != 0 && t.Len != length {
			return 0
		}
		length = t.Len
		for t = t.Elem; !dcplus.Identical(t, node.Flows[node.Inputs[i]].Type); t = t.Elem {
			if !isArray(t) {
				return 0
			}
		}
	}
	return length
}

// A binding maps the clocks of a callee's interface to the caller's.
type binding struct {
	*context
	callee *dcplus.Node
	base   dcplus.ClockID
	flows  map[dcplus.FlowID]dcplus.FlowID
}

func (b *binding) clock(formal dcplus.FlowID) dcplus.ClockID {
	split := b.callee.Clocks[b.callee.Flows[formal].Clock]
	if split.Kind != dcplus.ClockOn {
		return b.base
	}
	return b.On(b.clock(split.Flow), b.flows[split.Flow], split.Value)
}

// bindCall checks the clocks of a call and adds it. The clocks that the user
// sees split on their variables. Those of the DC+ call split on its own actual flows, which may be copies.
func (c *context) bindCall(s site, node *dcplus.Node, args []value) []value {
	base := s.clock
	carries := map[dcplus.FlowID]bool{}
	for _, port := range slices.Concat(node.Inputs, node.Outputs) {
		if split := node.Clocks[node.Flows[port].Clock]; split.Kind == dcplus.ClockOn {
			carries[split.Flow] = true
		}
	}
	for i, input := range node.Inputs {
		if base == 0 && node.Flows[input].Clock == dcplus.Tick {
			base = args[i].clock
		}
	}
	base = c.someClock(base)
	seen := &binding{c, node, base, map[dcplus.FlowID]dcplus.FlowID{}}
	actual := &binding{c, node, base, map[dcplus.FlowID]dcplus.FlowID{}}
	c.At(s.Pos)
	for i, input := range node.Inputs {
		if !carries[input] {
			continue
		}
		if seen.flows[input] = c.variableFor(args[i]); seen.flows[input] == 0 {
			c.errorf(s, "%s is a clock of %s, so its argument must be a variable", node.Flows[input].Name, node.Name).
				Hintf("give the argument a name with an equation of its own")
			return nil
		}
	}
	for i, input := range node.Inputs {
		if want := seen.clock(input); !c.unify(args[i].clock, want) {
			c.hasClock(s, args[i].clock, want, fmt.Sprintf("the argument %s of %s", node.Flows[input].Name, node.Name))
			return nil
		}
	}

	call := dcplus.Call{Callee: node, Reset: c.reset, Args: make([]dcplus.FlowID, len(args)), Results: make([]dcplus.FlowID, len(node.Outputs))}
	// The flows that carry a clock come before those that are on it.
	ports := slices.Concat(node.Inputs, node.Outputs)
	order := make([]int, len(ports))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(depth(node, ports[a]), depth(node, ports[b])) })
	for _, i := range order {
		port := ports[i]
		var flow dcplus.FlowID
		if i < len(args) {
			flow = c.Named(args[i].expr, actual.clock(port))
			call.Args[i] = flow
		} else {
			i -= len(args)
			flow = c.Local("", node.Flows[port].Type, actual.clock(port))
			call.Results[i] = flow
			if carries[port] {
				seen.flows[port] = cmp.Or(receiver(s.targets, i, node), flow)
			}
		}
		if carries[port] {
			actual.flows[port] = flow
		}
	}
	c.Call(call, base)
	results := make([]value, len(node.Outputs))
	for i, output := range node.Outputs {
		results[i] = value{c.Read(call.Results[i]), seen.clock(output)}
	}
	return results
}

// depth counts the splits between a flow of a finished node and its base clock.
func depth(node *dcplus.Node, flow dcplus.FlowID) (splits int) {
	for clock := node.Flows[flow].Clock; clock != dcplus.Tick; clock = node.Clocks[clock].Parent {
		splits++
	}
	return splits
}

// receiver gives the variable that an equation defines, whole, by an output of a node.
func receiver(targets []target, output int, node *dcplus.Node) dcplus.FlowID {
	if len(targets) != len(node.Outputs) {
		return 0
	}
	if t := targets[output]; t.variable != nil && len(t.path) == 0 && dcplus.Identical(t.typ, node.Flows[node.Outputs[output]].Type) {
		return t.variable.flow
	}
	return 0
}

// A blockIndex finds the equations of a block that only sample a variable.
type blockIndex struct {
	statements []syntax.Statement
	samplings  map[string][]*syntax.Name // `v = w when c` is listed as v under w
}

// variableFor gives the flow of the variable that v is. For `w when c` that is
// a variable with this very equation, if there is one.
func (c *context) variableFor(v value) dcplus.FlowID {
	expr := c.Expr(v.expr)
	read := c.variables[expr.Flow()]
	if expr.Op != dcplus.OpRead || read == nil {
		return 0
	}
	isOnClock := func(candidate *variable) bool {
		return candidate != nil && candidate.flow != 0 && c.settled(c.seenIn(c.region, candidate.region, candidate.clock)) == c.settled(v.clock)
	}
	if isOnClock(read) || c.block == nil {
		return read.flow
	}
	if c.block.samplings == nil {
		c.block.samplings = samplings(c.block.statements)
	}
	for _, name := range c.block.samplings[read.name.Text] {
		if e := c.find(valueSpace, name); e != nil && isOnClock(e.variable) && dcplus.Identical(e.variable.typ, read.typ) {
			return e.variable.flow
		}
	}
	return read.flow
}

func samplings(statements []syntax.Statement) map[string][]*syntax.Name {
	found := map[string][]*syntax.Name{}
	for _, statement := range statements {
		equation, ok := statement.(*syntax.Equation)
		if !ok || len(equation.Left) != 1 {
			continue
		}
		left, isVariable := equation.Left[0].(*syntax.Name)
		if when, isSampling := equation.Right.(*syntax.When); isVariable && isSampling {
			if sampled, ok := when.Operand.(*syntax.Name); ok {
				found[sampled.Text] = append(found[sampled.Text], left)
			}
		}
	}
	return found
}

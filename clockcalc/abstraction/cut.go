package abstraction

import (
	"cmp"
	"iter"
	"slices"

	"dcc/dcplus"
)

// A Class is a set of operators that wait for the same things, and so can run as one atomic procedure.
type Class struct {
	// Body is a function on one clock. It needs all its arguments, and any of them may be faulty or undefined.
	Body *dcplus.Node
	// External stands for Body in the shell. It has no name yet.
	External *dcplus.Node
	Flows    []string // the names of the flows that it computes
}

// Cut takes the classes out of a node, each after those whose results it takes.
// With their bodies in place of their externals, the shell behaves as the node.
//
// Before:                       The conditional shell:
//
//	equ: s mul(add(a, 1), a)    call: class(a)(r)
//	equ: y if(c, s, b)          equ: y if(c, r, b)
func Cut(node *dcplus.Node, shade Shade) (shell *dcplus.Node, classes []*Class) {
	c := &cutter{grouping: group(node, shade), results: map[dcplus.ExprID]dcplus.FlowID{}, sources: map[source]dcplus.FlowID{}}
	c.copyShell()
	builders := make([]*classBuilder, c.classes+1)
	for _, id := range c.order {
		if number := c.class[id]; number != 0 {
			if builders[number] == nil {
				builders[number] = c.newClass(id)
			}
			builders[number].add(id)
		}
	}
	for id, def := range c.equation {
		if def != nil && c.named[id] && c.class[c.value[def.Expr]] != 0 {
			builders[c.class[c.value[def.Expr]]].name(c.value[def.Expr], node.Flows[id].Name)
		}
	}
	for id, clock := range node.AllClocks() {
		if c.checks[id] {
			builders[c.class[c.checked(clock)]].check(c.checked(clock), &node.Flows[clock.Flow])
		}
	}
	for _, builder := range builders[1:] {
		classes = append(classes, builder.finish())
	}
	return c.shell.Node, classes
}

type cutter struct {
	*grouping
	shell   *dcplus.Builder
	exprs   []dcplus.ExprID                 // in the shell, by old expression
	results map[dcplus.ExprID]dcplus.FlowID // in the shell, by exported operator
	sources map[source]dcplus.FlowID
}

type source struct {
	expr dcplus.ExprID
	at   dcplus.ClockID
}

// clockUses ranges over the places where a node refers to a clock.
func clockUses(node *dcplus.Node) iter.Seq[*dcplus.ClockID] {
	var uses []*dcplus.ClockID
	for _, flow := range node.AllFlows() {
		uses = append(uses, &flow.Clock, &flow.Reset)
	}
	for _, clock := range node.AllClocks() {
		uses = append(uses, &clock.Parent)
	}
	for i := range node.Defs {
		if uses = append(uses, &node.Defs[i].At); node.Defs[i].Call != nil {
			uses = append(uses, &node.Defs[i].Call.Reset)
		}
	}
	for i := range node.Constraints {
		uses = append(uses, &node.Constraints[i].Left, &node.Constraints[i].Right)
	}
	for i := range node.Dependencies {
		uses = append(uses, &node.Dependencies[i].At)
	}
	for i := range node.Assertions {
		uses = append(uses, &node.Assertions[i].At)
	}
	return slices.Values(uses)
}

// sift drops the entries of a table that are not wanted, and gives the new index of each.
func sift[ID ~int32, Entry dcplus.Flow | dcplus.Clock](table *[]Entry, wanted func(int) bool) []ID {
	ids, left := make([]ID, len(*table)), (*table)[:1]
	for i := 1; i < len(*table); i++ {
		if wanted(i) {
			ids[i], left = ID(len(left)), append(left, (*table)[i])
		}
	}
	*table = left
	return ids
}

func renamed(flows, ids []dcplus.FlowID) []dcplus.FlowID {
	list := make([]dcplus.FlowID, len(ids))
	for i, id := range ids {
		list[i] = flows[id]
	}
	return list
}

// copyShell copies what is not hidden. An exported operator becomes a result that no call gives yet.
func (c *cutter) copyShell() {
	shell := c.node.Clone()
	flows := sift[dcplus.FlowID](&shell.Flows, func(id int) bool { return c.kept[id] })
	clocks := sift[dcplus.ClockID](&shell.Clocks, func(id int) bool { return !c.checks[id] })
	shell.Inputs, shell.Outputs, shell.Exprs = renamed(flows, shell.Inputs), renamed(flows, shell.Outputs), shell.Exprs[:1]
	shell.Defs = slices.DeleteFunc(shell.Defs, func(def dcplus.Def) bool { return def.Call == nil && !c.kept[def.Flow] })
	for i := range shell.Defs {
		def := &shell.Defs[i]
		if def.Flow = flows[def.Flow]; def.Call != nil {
			call := *def.Call
			call.Args, call.Results, call.Done = renamed(flows, call.Args), renamed(flows, call.Results), flows[call.Done]
			def.Call = &call
		}
	}
	for _, clock := range shell.AllClocks() {
		clock.Flow = flows[clock.Flow]
	}
	for i := range shell.Dependencies {
		dependency := &shell.Dependencies[i]
		dependency.From, dependency.To = flows[dependency.From], flows[dependency.To]
	}
	for clock := range clockUses(shell) {
		*clock = clocks[*clock]
	}
	c.shell = dcplus.NewBuilder(shell)
	c.copyExprs(flows)
	for _, flow := range shell.AllFlows() {
		flow.Init = c.exprs[flow.Init]
	}
	for i := range shell.Defs {
		shell.Defs[i].Expr = c.exprs[shell.Defs[i].Expr]
	}
	for i := range shell.Assertions {
		shell.Assertions[i].Cond = c.exprs[shell.Assertions[i].Cond]
	}
}

func (c *cutter) copyExprs(flows []dcplus.FlowID) {
	c.exprs = make([]dcplus.ExprID, len(c.node.Exprs))
	for id, expr := range c.node.AllExprs() {
		switch {
		case c.exported[id]:
			c.results[id] = c.shell.At(expr.Pos).Local("", expr.Type, c.clockOf(id))
			c.exprs[id] = c.shell.Read(c.results[id])
		case c.needed[id]:
			c.exprs[id] = copyExpr(c.shell, expr, func(arg dcplus.ExprID) dcplus.ExprID { return c.exprs[arg] })
			if expr.Op == dcplus.OpRead {
				c.shell.Node.Exprs[c.exprs[id]].Imm = dcplus.Word(flows[expr.Flow()])
			}
		}
	}
}

func copyExpr(b *dcplus.Builder, expr *dcplus.Expr, operand func(dcplus.ExprID) dcplus.ExprID) dcplus.ExprID {
	copied := *expr
	copied.Args = nil
	for _, arg := range expr.Args {
		copied.Args = append(copied.Args, operand(arg))
	}
	return b.AddExpr(copied)
}

// clockOf is the clock of the call that computes an operator. That of a clocked
// one may be Tick: an operator has no effect, and a fault is only a value.
func (c *cutter) clockOf(id dcplus.ExprID) dcplus.ClockID {
	if c.timings[id] == clocked {
		return dcplus.Tick
	}
	return 0
}

// A classBuilder makes the body of a class, and its call in the shell.
type classBuilder struct {
	*dcplus.Builder
	cut     *cutter
	at      dcplus.ClockID
	call    dcplus.Call
	values  map[dcplus.ExprID]dcplus.ExprID // by old expression
	outputs map[dcplus.ExprID]dcplus.FlowID
	flows   []string
}

func (c *cutter) newClass(first dcplus.ExprID) *classBuilder {
	return &classBuilder{
		Builder: dcplus.NewBuilder(dcplus.NewNode("", dcplus.NodeFunction, c.node.Exprs[first].Pos.Or(c.node.Pos))),
		cut:     c, at: c.clockOf(first), values: map[dcplus.ExprID]dcplus.ExprID{}, outputs: map[dcplus.ExprID]dcplus.FlowID{},
	}
}

func (b *classBuilder) add(id dcplus.ExprID) {
	expr := &b.cut.node.Exprs[id]
	if b.values[id] = copyExpr(b.Builder, expr, b.operand); b.cut.exported[id] {
		b.outputs[id] = b.Output("", expr.Type, dcplus.Tick)
		b.Equ(b.outputs[id], b.values[id], dcplus.Tick)
		b.call.Results = append(b.call.Results, b.cut.results[id])
	}
}

func (b *classBuilder) operand(id dcplus.ExprID) dcplus.ExprID {
	c := b.cut
	id = c.value[id]
	switch expr := &c.node.Exprs[id]; {
	case b.values[id] != 0:
	case c.constant[id]:
		b.values[id] = copyExpr(b.Builder, expr, b.operand)
	default:
		key, name := source{id, b.at}, ""
		if c.sources[key] == 0 {
			c.sources[key] = c.shell.At(expr.Pos).Named(c.exprs[id], b.at)
		}
		if expr.Op == dcplus.OpRead {
			name = c.node.Flows[expr.Flow()].Name
		}
		b.values[id], b.call.Args = b.Read(b.Input(name, expr.Type, dcplus.Tick)), append(b.call.Args, c.sources[key])
	}
	return b.values[id]
}

func (b *classBuilder) name(id dcplus.ExprID, name string) {
	if output := b.outputs[id]; output != 0 {
		b.Flow(output).Name = cmp.Or(b.Flow(output).Name, name)
	}
	b.flows = append(b.flows, name)
}

// check makes the class stop the run where the flow of a clock is faulty or undefined.
func (b *classBuilder) check(id dcplus.ExprID, like *dcplus.Flow) {
	flow := b.AddFlow(dcplus.Flow{Name: like.Name, Type: like.Type, Clock: dcplus.Tick, Pos: like.Pos})
	b.Equ(flow, b.values[id], dcplus.Tick)
	b.On(dcplus.Tick, flow, 0)
}

func (b *classBuilder) finish() *Class {
	declared := dcplus.NewBuilder(dcplus.NewNode("", dcplus.NodeFunction, b.Node.Pos))
	declared.Node.External, declared.Node.Pure = true, true
	for _, id := range b.Node.Inputs {
		declared.Input(b.Flow(id).Name, b.Flow(id).Type, dcplus.Tick)
	}
	for _, id := range b.Node.Outputs {
		declared.Output(b.Flow(id).Name, b.Flow(id).Type, dcplus.Tick)
	}
	b.call.Callee = declared.Node
	b.cut.shell.At(b.Node.Pos).Call(b.call, b.at)
	slices.Sort(b.flows)
	return &Class{Body: b.Node, External: declared.Node, Flows: slices.Compact(b.flows)}
}

package dcplus

import (
	"fmt"
	"slices"

	"dcc/internal/dense"
	"dcc/internal/diag"
)

// A Builder adds to a node. It is naive on purpose: the optimiser does the
// rest. An ill-typed expression is a fault of the caller, and panics.
type Builder struct {
	Node *Node
	Pos  diag.Pos // given to all that is added

	clocks   map[Clock]ClockID
	firsts   map[ClockID]FlowID
	unions   map[[2]ClockID]ClockID
	operands []ExprID // the arena of operand lists
}

// NewBuilder starts or resumes the building of node.
func NewBuilder(node *Node) *Builder {
	b := &Builder{Node: node, Pos: node.Pos, clocks: map[Clock]ClockID{}, firsts: map[ClockID]FlowID{}, unions: map[[2]ClockID]ClockID{}}
	for id, clock := range node.AllClocks() {
		b.clocks[*clock] = id
	}
	return b
}

// At sets the position of what is added next, and returns b.
func (b *Builder) At(pos diag.Pos) *Builder {
	b.Pos = pos
	return b
}

// AddFlow adds a flow as it is.
func (b *Builder) AddFlow(flow Flow) FlowID {
	b.Node.Flows = dense.Append(b.Node.Flows, flow)
	return FlowID(len(b.Node.Flows) - 1)
}

// Local adds a flow.
func (b *Builder) Local(name string, t *Type, clock ClockID) FlowID {
	return b.AddFlow(Flow{Name: name, Type: t, Clock: clock, Pos: b.Pos})
}

// Input adds a flow at the end of the inputs.
func (b *Builder) Input(name string, t *Type, clock ClockID) FlowID {
	id := b.Local(name, t, clock)
	b.Node.Inputs = append(b.Node.Inputs, id)
	return id
}

// Output adds a flow at the end of the outputs.
func (b *Builder) Output(name string, t *Type, clock ClockID) FlowID {
	id := b.Local(name, t, clock)
	b.Node.Outputs = append(b.Node.Outputs, id)
	return id
}

// Flow gives access to a flow, until the next one is added.
func (b *Builder) Flow(id FlowID) *Flow { return &b.Node.Flows[id] }

// Type is the type of an expression.
func (b *Builder) Type(id ExprID) *Type { return b.Node.Exprs[id].Type }

// AddClock adds a clock, unless the table has it.
func (b *Builder) AddClock(clock Clock) ClockID {
	id, known := b.clocks[clock]
	if !known {
		id = ClockID(len(b.Node.Clocks))
		b.Node.Clocks = append(b.Node.Clocks, clock)
		b.clocks[clock] = id
	}
	return id
}

// FindClock gives the clock of the table that equals the given one, or none.
func (b *Builder) FindClock(clock Clock) ClockID { return b.clocks[clock] }

// Of is the clock at which a flow is present.
func (b *Builder) Of(flow FlowID) ClockID {
	if clock := b.Flow(flow).Clock; clock != 0 {
		return clock
	}
	return b.AddClock(Clock{Kind: ClockOf, Flow: flow})
}

// On is the part of parent where flow has the given value.
func (b *Builder) On(parent ClockID, flow FlowID, value Word) ClockID {
	return b.AddClock(Clock{Kind: ClockOn, Parent: parent, Flow: flow, Value: value})
}

// Active makes a Boolean flow on Tick that is true at the instants of any of the clocks.
func (b *Builder) Active(clocks ...ClockID) FlowID {
	flow := b.Local("", Bool, Tick)
	for _, clock := range clocks {
		b.Equ(flow, b.Bool(true), clock)
	}
	b.Default(flow, b.Bool(false))
	return flow
}

// Either is the union of two clocks, of which one or both may be none.
func (b *Builder) Either(left, right ClockID) ClockID {
	if left == 0 || right == 0 || left == right {
		return max(left, right)
	}
	pair := [2]ClockID{left, right}
	if b.unions[pair] == 0 {
		b.unions[pair] = b.On(Tick, b.Active(left, right), 1)
	}
	return b.unions[pair]
}

// AddExpr adds an expression as it is, with its own copy of the operand list.
func (b *Builder) AddExpr(expr Expr) ExprID { return b.AddOn(expr, expr.Args...) }

// AddOn is AddExpr with the operands apart, which lets the caller keep their list off the heap.
func (b *Builder) AddOn(expr Expr, args ...ExprID) ExprID {
	if count := len(args); count > 0 {
		if len(b.operands)+count > cap(b.operands) {
			b.operands = make([]ExprID, 0, max(count, min(2*cap(b.operands)+16, 4096)))
		}
		b.operands = append(b.operands, args...)
		expr.Args = slices.Clip(b.operands[len(b.operands)-count:])
	}
	b.Node.Exprs = dense.Append(b.Node.Exprs, expr)
	return ExprID(len(b.Node.Exprs) - 1)
}

// Checked adds an expression at the current position, and works out its type.
func (b *Builder) Checked(expr Expr) ExprID {
	expr.Pos = b.Pos
	id := b.AddExpr(expr)
	added := &b.Node.Exprs[id]
	if added.Type = b.Node.TypeOf(added); added.Type == nil {
		panic(fmt.Sprintf("%s: %s", b.Pos, b.Node.illTyped(added)))
	}
	return id
}

// Apply adds an operator whose operands settle its type.
func (b *Builder) Apply(op Op, args ...ExprID) ExprID { return b.Checked(Expr{Op: op, Args: args}) }

// Make adds an operator that must be told its type: OpConvert, OpUndefined,
// OpRepeat, OpIndices, OpStruct.
func (b *Builder) Make(op Op, t *Type, args ...ExprID) ExprID {
	return b.Checked(Expr{Op: op, Type: t, Args: args})
}

// Literal adds a scalar.
func (b *Builder) Literal(t *Type, value Word) ExprID {
	return b.Checked(Expr{Op: OpLiteral, Type: t, Imm: value})
}

// Bool adds a Boolean literal.
func (b *Builder) Bool(value bool) ExprID { return b.Literal(Bool, BoolWord(value)) }

// Int adds an integer literal, or an enum's label by number.
func (b *Builder) Int(t *Type, value int64) ExprID { return b.Literal(t, IntWord(t, value)) }

// Real adds a real literal.
func (b *Builder) Real(t *Type, value float64) ExprID { return b.Literal(t, RealWord(t, value)) }

// Text adds a string literal.
func (b *Builder) Text(value string) ExprID {
	return b.Checked(Expr{Op: OpString, Type: String, Text: value})
}

// Zero adds the value of t whose parts are all zero. A host type has none, and stays undefined.
func (b *Builder) Zero(t *Type) ExprID {
	switch t.Kind {
	case KindString:
		return b.Text("")
	case KindHost:
		return b.Make(OpUndefined, t)
	case KindArray:
		return b.Make(OpRepeat, t, b.Zero(t.Elem))
	case KindStruct:
		fields := make([]ExprID, len(t.Fields))
		for i, field := range t.Fields {
			fields[i] = b.Zero(field.Type)
		}
		return b.Make(OpStruct, t, fields...)
	}
	return b.Literal(t, 0)
}

// Read adds the reading of a flow.
func (b *Builder) Read(flow FlowID) ExprID {
	return b.Checked(Expr{Op: OpRead, Type: b.Flow(flow).Type, Imm: Word(flow)})
}

// Field adds the selection of a struct's field.
func (b *Builder) Field(whole ExprID, index int) ExprID {
	return b.Checked(Expr{Op: OpField, Args: []ExprID{whole}, Imm: Word(index)})
}

// Slice adds the array of the length elements at first, first+step, and so on.
func (b *Builder) Slice(whole ExprID, first, step, length int) ExprID {
	return b.Make(OpSlice, ArrayOf(b.Type(whole).Elem, length), whole, b.Int(Int32, int64(first)), b.Int(Int32, int64(step)))
}

func (b *Builder) define(def Def) {
	def.Pos = b.Pos
	b.Node.Defs = dense.Append(b.Node.Defs, def)
}

// Equ adds an equation; with no clock, a polychronous one.
func (b *Builder) Equ(flow FlowID, value ExprID, at ClockID) {
	b.define(Def{Kind: DefEqu, Flow: flow, Expr: value, At: at})
}

// Default gives flow a value for the instants that its equations leave.
func (b *Builder) Default(flow FlowID, value ExprID) {
	b.define(Def{Kind: DefDefault, Flow: flow, Expr: value})
}

// Memo adds a memorisation; with no clock, a polychronous one.
func (b *Builder) Memo(flow FlowID, next ExprID, at ClockID) {
	b.define(Def{Kind: DefMemo, Flow: flow, Expr: next, At: at})
}

// Call adds a call.
func (b *Builder) Call(call Call, at ClockID) { b.define(Def{Kind: DefCall, Call: &call, At: at}) }

// Stop adds the end of the run at the site of the given number, where that is not zero.
func (b *Builder) Stop(site ExprID, at ClockID) { b.define(Def{Kind: DefStop, Expr: site, At: at}) }

// Assert adds an assertion.
func (b *Builder) Assert(kind AssertionKind, cond ExprID, at ClockID, text string) {
	b.Node.Assertions = append(b.Node.Assertions, Assertion{Kind: kind, Cond: cond, At: at, Text: text, Pos: b.Pos})
}

// Synchronise adds the constraint that two clocks are equal.
func (b *Builder) Synchronise(left, right ClockID) {
	if left != right {
		b.Node.Constraints = append(b.Node.Constraints, Constraint{Left: left, Right: right, Pos: b.Pos})
	}
}

// Depend adds an explicit dependency.
func (b *Builder) Depend(from, to FlowID, at ClockID) {
	b.Node.Dependencies = append(b.Node.Dependencies, Dependency{From: from, To: to, At: at, Pos: b.Pos})
}

// Named gives a flow that has the value of an expression, on the given clock
// or, with none, on that of the polychronous expression.
func (b *Builder) Named(value ExprID, clock ClockID) FlowID {
	if expr := &b.Node.Exprs[value]; expr.Op == OpRead && (clock == 0 || b.Flow(expr.Flow()).Clock == clock) {
		return expr.Flow()
	}
	flow := b.Local("", b.Type(value), clock)
	b.Equ(flow, value, clock)
	return flow
}

// Delay makes a memory that has the last value of next on a clock, and at first init (none for undefined).
func (b *Builder) Delay(next, init ExprID, clock ClockID) FlowID {
	flow := b.AddFlow(Flow{Type: b.Type(next), Clock: clock, Init: init, Pos: b.Pos})
	b.Memo(flow, next, clock)
	return flow
}

// First is a memory that is true at the first instant of a clock only.
func (b *Builder) First(clock ClockID) FlowID {
	if b.firsts[clock] == 0 {
		b.firsts[clock] = b.Delay(b.Bool(false), b.Bool(true), clock)
	}
	return b.firsts[clock]
}

// Activation is the clock that is the callee's Tick. A call with no At takes
// the clock of the first actual flow whose formal is on Tick, or else the caller's Tick.
func (b *Builder) Activation(def *Def) ClockID {
	if def.At != 0 {
		return def.At
	}
	if pacer := def.Call.Pacer(); pacer != 0 {
		return b.Of(pacer)
	}
	return Tick
}

// Pacer is the first actual flow whose formal is on the callee's Tick, if any.
func (c *Call) Pacer() FlowID {
	actuals := slices.Concat(c.Args, c.Results)
	for i, formal := range slices.Concat(c.Callee.Inputs, c.Callee.Outputs) {
		if c.Callee.Flows[formal].Clock == Tick {
			return actuals[i]
		}
	}
	return 0
}

// Table adds a constant array of scalars.
func (b *Builder) Table(elem *Type, values []Word) ExprID {
	literals, elements := map[Word]ExprID{}, make([]ExprID, len(values))
	for i, value := range values {
		if literals[value] == 0 {
			literals[value] = b.Literal(elem, value)
		}
		elements[i] = literals[value]
	}
	return b.Apply(OpArray, elements...)
}

package elaborate

import (
	"fmt"
	"slices"

	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// Clocks are the DC+ node's own: Tick, and splits of a clock on a flow. A
// constant has none, and fits anywhere. Where a memory or a call is made from
// constants alone, as in `0 fby 1` or `counter()`, its clock is an unknown that
// its use settles. Unknowns are entries of the clock table until the node is finished.
type unknownClock struct {
	link     dcplus.ClockID // what it turned out to be
	fallback dcplus.ClockID // what it is if nothing says
}

// A region is a part of a node that has a base clock of its own: the whole node, or a state.
type region struct {
	parent *region
	base   dcplus.ClockID
	copies map[dcplus.FlowID]dcplus.FlowID // of the flows that a state defines
}

func (c *context) unknownClock() dcplus.ClockID {
	id := c.AddClock(dcplus.Clock{Value: dcplus.Word(len(c.unknowns) + 1)})
	c.unknowns[id] = &unknownClock{fallback: c.region.base}
	return id
}

// someClock gives clock, or an unknown in place of none.
func (c *context) someClock(clock dcplus.ClockID) dcplus.ClockID {
	if clock == 0 {
		return c.unknownClock()
	}
	return clock
}

// settled follows the links of an unknown.
func (u *unit) settled(clock dcplus.ClockID) dcplus.ClockID {
	end := clock
	for u.isUnknown(end) && u.unknowns[end].link != 0 {
		end = u.unknowns[end].link
	}
	for clock != end {
		unknown := u.unknowns[clock]
		clock, unknown.link = unknown.link, end
	}
	return end
}

func (u *unit) isUnknown(clock dcplus.ClockID) bool {
	return clock != 0 && u.Node.Clocks[clock].Kind == 0
}

// parentClock gives none for Tick and for an unknown.
func (u *unit) parentClock(clock dcplus.ClockID) dcplus.ClockID {
	return u.settled(u.Node.Clocks[u.settled(clock)].Parent)
}

// unify makes two clocks the same, if they can be.
func (u *unit) unify(a, b dcplus.ClockID) bool {
	a, b = u.settled(a), u.settled(b)
	if u.isUnknown(b) {
		a, b = b, a
	}
	switch left, right := u.Node.Clocks[a], u.Node.Clocks[b]; {
	case a == b || a == 0 || b == 0:
		return true
	case u.isUnknown(a):
		for above := b; above != 0; above = u.parentClock(above) {
			if above == a {
				return false
			}
		}
		u.unknowns[a].link = b
		return true
	default:
		return left.Kind == right.Kind && left.Flow == right.Flow && left.Value == right.Value && u.unify(left.Parent, right.Parent)
	}
}

// covers reports whether a value on the clock faster is there at each instant of slower.
func (u *unit) covers(faster, slower dcplus.ClockID) bool {
	for ; slower != 0; slower = u.parentClock(slower) {
		if u.unify(faster, slower) {
			return true
		}
	}
	return false
}

// commonClock gives the one clock of an operator's operands.
func (c *context) commonClock(at syntax.At, operator string, operands ...value) (dcplus.ClockID, bool) {
	var clock dcplus.ClockID
	for _, operand := range operands {
		if clock == 0 {
			clock = operand.clock
		} else if !c.unify(clock, operand.clock) {
			c.errorf(at, "the operands of `%s` are on different clocks: %s and %s", operator, c.spellClock(clock), c.spellClock(operand.clock)).
				Hint = c.clockHint(clock, operand.clock)
			return 0, false
		}
	}
	return clock, true
}

// hasClock reports whether got is the wanted clock, and complains if not.
func (c *context) hasClock(at syntax.Expr, got, want dcplus.ClockID, what string) bool {
	if c.unify(got, want) {
		return true
	}
	c.errorf(at, "%s must be on %s, not on %s", what, c.spellClock(want), c.spellClock(got)).Hint = c.clockHint(got, want)
	return false
}

func (c *context) clockHint(a, b dcplus.ClockID) string {
	if c.parentClock(a) == c.settled(b) {
		a, b = b, a
	}
	if c.parentClock(b) != c.settled(a) {
		return ""
	}
	return fmt.Sprintf("sample the faster flow with %s, or fill the slower one with `current` or `merge`", c.spellSampling(b))
}

func (c *context) spellClock(clock dcplus.ClockID) string {
	if clock = c.settled(clock); clock == c.region.base || c.Node.Clocks[clock].Kind != dcplus.ClockOn {
		return "the base clock"
	}
	return "the clock " + c.spellSampling(clock)
}

func (c *context) spellSampling(clock dcplus.ClockID) string {
	split := c.Node.Clocks[c.settled(clock)]
	name, t := c.Node.Label(split.Flow), c.Flow(split.Flow).Type
	switch {
	case t.Kind == dcplus.KindEnum:
		return fmt.Sprintf("`when %s(%s)`", t.Labels[split.Value], name)
	case split.Value == 0:
		return fmt.Sprintf("`when not %s`", name)
	}
	return fmt.Sprintf("`when %s`", name)
}

// clock elaborates `c`, `not c` or `A(c)`. It gives none on failure.
func (c *context) clock(source syntax.Clock) dcplus.ClockID {
	carrier, parent := c.conditionCarrier(source)
	if carrier == nil {
		return 0
	}
	if index, ok := c.caseOf(carrier, source.Case); ok {
		return c.On(parent, carrier.flow, index)
	}
	return 0
}

// conditionCarrier is carrier for a clock that may be an expression. Within a block, the same text is the same clock.
func (c *context) conditionCarrier(source syntax.Clock) (*variable, dcplus.ClockID) {
	if source.Condition == nil {
		return c.carrier(source.Flow)
	}
	if known := c.scope.names[valueSpace][source.Flow.Text]; known != nil && !c.isElement {
		return known.variable, known.variable.clock
	}
	condition, ok := c.condition(source.Condition, "a clock")
	if !ok {
		return nil, 0
	}
	v := &variable{name: source.Flow, typ: dcplus.Bool, clock: c.someClock(condition.clock), owner: c.unit, region: c.region}
	c.addFlow(v)
	c.At(source.Flow.Pos).Equ(v.flow, condition.expr, v.clock)
	if !c.isElement && c.unit != c.pool {
		c.declare(c.scope, valueSpace, &entity{name: source.Flow, variable: v})
	}
	return v, v.clock
}

// carrier gives the variable on which a clock splits, and that variable's own clock.
func (c *context) carrier(name *syntax.Name) (*variable, dcplus.ClockID) {
	e := c.lookup(valueSpace, name)
	if e.constant != 0 {
		c.errorf(name, "a clock must be a flow, and %s is a constant", name.Text)
	}
	v := c.readable(name, e.variable)
	if v == nil {
		return nil, 0
	}
	if v.typ.Kind != dcplus.KindBool && v.typ.Kind != dcplus.KindEnum {
		c.errorf(name, "a clock must be a Boolean or enumerated flow, and %s has type %s", name.Text, c.spell(v.typ))
		return nil, 0
	}
	return v, c.seenIn(c.region, v.region, v.clock)
}

// cases lists the values of a Boolean or enumerated type.
func cases(t *dcplus.Type) []string {
	if t.Kind == dcplus.KindBool {
		return []string{"false", "true"}
	}
	return t.Labels
}

func (c *context) caseOf(carrier *variable, name *syntax.Name) (dcplus.Word, bool) {
	values := cases(carrier.typ)
	if e := c.find(valueSpace, name); e != nil && c.resolve(e).constant != 0 && dcplus.Identical(c.pool.Type(e.constant), carrier.typ) {
		if index, isLiteral := c.pool.Node.Literal(e.constant); isLiteral {
			return index, true
		}
	}
	if index := slices.Index(values, name.Text); index >= 0 {
		return dcplus.Word(index), true
	}
	problem := c.errorf(name, "%s is not a value of %s, which has type %s", name.Text, carrier.name.Text, c.spell(carrier.typ)).Suggest(name.Text, values)
	if name.Text == "true" || name.Text == "false" {
		problem.Hintf("name the value, as in %s(%s)", values[0], carrier.name.Text)
	}
	return 0, false
}

// seenIn gives what a clock of an outer region is within an inner one: the part of it where that runs.
func (u *unit) seenIn(inner, outer *region, clock dcplus.ClockID) dcplus.ClockID {
	if inner == outer {
		return clock
	}
	return u.entering(inner, u.seenIn(inner.parent, outer, clock))
}

func (u *unit) entering(r *region, clock dcplus.ClockID) dcplus.ClockID {
	if u.unify(clock, r.parent.base) {
		return r.base
	}
	split := u.Node.Clocks[u.settled(clock)]
	if copied := r.copies[split.Flow]; copied != 0 {
		split.Flow = copied
	}
	return u.On(u.entering(r, split.Parent), split.Flow, split.Value)
}

// finishClocks replaces the unknowns by what they stand for.
func (u *unit) finishClocks() {
	if len(u.unknowns) == 0 {
		return
	}
	node := u.Node
	table := dcplus.NewBuilder(dcplus.NewNode("", node.Kind, node.Pos))
	renamed := make([]dcplus.ClockID, len(node.Clocks))
	renamed[dcplus.Tick], renamed[dcplus.Never] = dcplus.Tick, dcplus.Never
	var rename func(dcplus.ClockID) dcplus.ClockID
	rename = func(id dcplus.ClockID) dcplus.ClockID {
		switch id = u.settled(id); {
		case id == 0 || renamed[id] != 0:
		case u.isUnknown(id):
			renamed[id] = rename(u.unknowns[id].fallback)
		default:
			split := node.Clocks[id]
			renamed[id] = table.On(rename(split.Parent), split.Flow, split.Value)
		}
		return renamed[id]
	}
	for _, flow := range node.AllFlows() {
		flow.Clock, flow.Reset = rename(flow.Clock), rename(flow.Reset)
	}
	for i := range node.Defs {
		def := &node.Defs[i]
		if def.At = rename(def.At); def.Call != nil {
			def.Call.Reset = rename(def.Call.Reset)
		}
	}
	for i := range node.Assertions {
		node.Assertions[i].At = rename(node.Assertions[i].At)
	}
	node.Clocks = table.Node.Clocks
}

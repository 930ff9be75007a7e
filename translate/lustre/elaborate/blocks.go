package elaborate

import (
	"maps"

	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// A sharedVariable is defined in each state of an automaton, or each branch of a block.
type sharedVariable struct {
	*variable
	at     *syntax.Name  // its first equation
	joined dcplus.FlowID // what the states or branches give it
}

// sharedVariables lists the variables that some blocks define and do not declare.
func (c *context) sharedVariables(blocks []*syntax.Block) []sharedVariable {
	var shared []sharedVariable
	seen := map[string]bool{}
	for _, block := range blocks {
		definedNames(block.Statements, declaredNames(block, nil), func(name *syntax.Name) {
			if !seen[name.Text] {
				seen[name.Text] = true
				if v := c.definable(name); v != nil {
					shared = append(shared, sharedVariable{v, name, c.At(name.Pos).Local("", v.typ, v.clock)})
				}
			}
		})
	}
	return shared
}

// declaredNames adds the variables of a block to a set of names.
func declaredNames(block *syntax.Block, outer map[string]bool) map[string]bool {
	if len(block.Variables) == 0 {
		return outer
	}
	names := map[string]bool{}
	maps.Copy(names, outer)
	for _, local := range block.Variables {
		names[local.Name.Text] = true
	}
	return names
}

func definedNames(statements []syntax.Statement, hidden map[string]bool, visit func(*syntax.Name)) {
	var left func(syntax.Expr)
	left = func(item syntax.Expr) {
		switch item := item.(type) {
		case *syntax.Name:
			if !hidden[item.Text] {
				visit(item)
			}
		case *syntax.Field:
			left(item.Operand)
		case *syntax.Index:
			left(item.Operand)
		case *syntax.Array:
			for _, inner := range item.Items {
				left(inner)
			}
		}
	}
	for _, statement := range statements {
		switch statement := statement.(type) {
		case *syntax.Equation:
			left(&syntax.Array{Items: statement.Left})
		case *syntax.IfBlock:
			definedNames(statement.Then, hidden, visit)
			definedNames(statement.Else, hidden, visit)
		case *syntax.FrameBlock:
			for _, flow := range statement.Flows {
				left(flow)
			}
		case *syntax.Automaton:
			for _, state := range statement.States {
				definedNames(state.Body.Statements, declaredNames(state.Body, hidden), visit)
			}
		}
	}
}

func (c *context) defineShared(shared []sharedVariable) {
	for _, v := range shared {
		if !c.define(v.variable, &v.definition, nil, c.At(v.at.Pos).Read(v.joined)) {
			v.definition.failed = true
		}
	}
}

// aside elaborates statements that define the shared variables for a block's
// own use. It gives their values; for one that is left undefined, that of otherwise.
func (c *context) aside(statements []syntax.Statement, shared []sharedVariable, otherwise func(name string) dcplus.ExprID) []dcplus.ExprID {
	inner := *c
	inner.targets = map[string]*variable{}
	for _, v := range shared {
		inner.targets[v.name.Text] = &variable{name: v.name, typ: v.typ, flow: v.flow, clock: v.clock, owner: c.unit, region: c.region}
	}
	for _, statement := range statements {
		if claim, isClaim := statement.(*syntax.Claim); isClaim {
			c.errorf(claim, "an assertion or property cannot stand in an `if` or `frame` block").Hintf("move it out, and make it an implication")
		}
	}
	inner.statements(statements)
	values := make([]dcplus.ExprID, len(shared))
	for i, v := range shared {
		if own := inner.targets[v.name.Text]; own.definition.pos.Known() || own.definition.failed {
			values[i] = c.definitionOf(own, v.at, "%s has no equation in this block")
		} else {
			values[i] = otherwise(v.name.Text)
		}
	}
	return values
}

// ifBlock elaborates Kind 2's `if … fi`. Unlike states, both branches run at every instant.
func (c *context) ifBlock(source *syntax.IfBlock) {
	condition, ok := c.condition(source.Condition, "the condition of `if`")
	shared := c.sharedVariables([]*syntax.Block{{Statements: source.Then}, {Statements: source.Else}})
	held := func(name string) dcplus.ExprID {
		if c.held[name] == 0 && !c.isOpen {
			c.errorf(source, "a branch of this `if` does not define %s", name).Hintf("define it there, or put the `if` in a frame")
		}
		return c.held[name]
	}
	then, otherwise := c.aside(source.Then, shared, held), c.aside(source.Else, shared, held)
	for i, v := range shared {
		if ok && then[i] != 0 && otherwise[i] != 0 && c.hasClock(source, condition.clock, v.clock, "the condition of `if`") {
			c.At(v.at.Pos).Equ(v.joined, c.Apply(dcplus.OpIf, condition.expr, then[i], otherwise[i]), v.clock)
		}
	}
	c.defineShared(shared)
}

// frameBlock elaborates Kind 2's `frame (flows) initial equations let … tel`.
func (c *context) frameBlock(source *syntax.FrameBlock) {
	c.usesMemory(source.At, "a frame")
	shared := c.sharedVariables([]*syntax.Block{{Statements: []syntax.Statement{source}}})
	inner := *c
	inner.held = map[string]dcplus.ExprID{}
	for i, initial := range c.aside(source.Initial, shared, func(string) dcplus.ExprID { return 0 }) {
		v := shared[i]
		if now := c.At(v.at.Pos).Read(v.flow); initial == 0 {
			inner.held[v.name.Text] = c.previous(v.at.At, value{now, v.clock}).expr
		} else {
			inner.held[v.name.Text] = c.initialised(v.at.At, initial, now, v.clock)
		}
	}
	for _, statements := range [][]syntax.Statement{source.Initial, source.Body} {
		definedNames(statements, nil, func(name *syntax.Name) {
			if inner.held[name.Text] == 0 {
				c.errorf(name, "%s is not among the flows of the frame", name.Text)
			}
		})
	}
	for i, expr := range inner.aside(source.Body, shared, func(name string) dcplus.ExprID { return inner.held[name] }) {
		if expr != 0 {
			c.At(shared[i].at.Pos).Equ(shared[i].joined, expr, shared[i].clock)
		}
	}
	c.defineShared(shared)
}

// last elaborates `last x`: the previous value of x, and at first what the frame gives it.
func (c *context) last(at syntax.At, operand syntax.Expr) []value {
	name, isName := operand.(*syntax.Name)
	if !isName || c.held == nil {
		c.errorf(at, "`last` takes the name of a flow, within a frame").Hintf("elsewhere, use `pre`")
		return nil
	}
	return c.each(c.name(name), func(v value) (value, bool) {
		if held := c.held[name.Text]; held != 0 {
			return value{held, v.clock}, true
		}
		return c.pre(at, v), true
	})
}

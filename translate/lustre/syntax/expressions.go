package syntax

import (
	"strings"

	grammar "dcc/grammar/lustre"
	"dcc/internal/parse"
)

func (c *converter) exprs(rules []grammar.IExprContext) []Expr { return each(rules, c.expr) }

// expr returns nil for an optional expression that is not there.
func (c *converter) expr(rule grammar.IExprContext) Expr {
	if rule == nil {
		return nil
	}
	// The parser does not count a long chain of infix operators as nesting.
	if c.depth > parse.MaxNesting {
		c.problems.Errorf(c.at(rule.GetStart()).Pos, "the expression nests deeper than the limit of %d levels", parse.MaxNesting).
			Hintf("name a part of it and define it apart")
		return c.name(rule)
	}
	c.depth++
	c.operations++
	converted := c.operation(rule)
	c.depth--
	return converted
}

func (c *converter) operation(rule grammar.IExprContext) Expr {
	at := c.at(rule.GetStart())
	switch rule := rule.(type) {
	case *grammar.LiteralContext:
		if kind := rule.GetValue().GetTokenType(); kind == grammar.LustreLexerINTEGER || kind == grammar.LustreLexerDECIMAL {
			return &Number{at, rule.GetValue().GetText(), kind == grammar.LustreLexerDECIMAL}
		}
		return c.name(rule)
	case *grammar.PlainNameContext:
		return c.name(rule)
	case *grammar.NamedContext:
		return c.named(rule)
	case *grammar.TupleContext:
		items := c.exprs(rule.AllExpr())
		if len(items) > 1 {
			return &Tuple{at, items}
		}
		if when, ok := items[0].(*When); ok {
			when.Parenthesised = true
		}
		return items[0]
	case *grammar.ActivatedCallContext:
		call := &Call{At: at, Arguments: c.exprs(rule.Arguments().AllExpr())}
		c.activation(call, rule.Activation())
		return call
	case *grammar.ArrayContext:
		return &Array{at, c.exprs(rule.AllExpr())}
	case *grammar.AtMostOneContext:
		return c.call(&NodeReference{Name: c.name(rule)}, rule.Arguments())
	case *grammar.MergeContext:
		return &Merge{at, c.name(rule.Name()), each(rule.AllMergeCase(), func(branch grammar.IMergeCaseContext) Assignment {
			return Assignment{c.name(branch.CaseName()), c.expr(branch.Expr())}
		})}
	case *grammar.SelectionContext:
		return c.selection(c.expr(rule.Expr()), rule.Selector())
	case *grammar.UnaryContext:
		c.warnOfGrouping(rule, rule.GetOp(), nil, rule.Expr())
		return &Unary{at, rule.GetOp().GetText(), c.expr(rule.Expr())}
	case *grammar.BinaryContext:
		return c.binary(rule)
	case *grammar.SamplingContext:
		return c.sampling(rule)
	}
	conditional := rule.(*grammar.ConditionalContext)
	parts := conditional.AllExpr()
	return &Conditional{at, conditional.WITH() != nil, c.expr(parts[0]), c.expr(parts[1]), c.expr(parts[2])}
}

func (c *converter) named(rule *grammar.NamedContext) Expr {
	name := c.name(rule)
	if rule.GetChildCount() == 1 {
		return name
	}
	if fields := rule.Fields(); fields != nil {
		value := &Struct{At: name.At, Type: name}
		if fields.GetBase() != nil {
			value.Base = c.name(fields.GetBase())
		}
		for _, field := range fields.AllAssignment() {
			value.Fields = append(value.Fields, Assignment{c.name(field.Name()), c.expr(field.Expr())})
		}
		return value
	}
	node := &NodeReference{name, c.staticArguments(rule.StaticArguments())}
	if rule.Arguments() == nil {
		return node
	}
	call := c.call(node, rule.Arguments())
	call.Reset = c.expr(rule.Expr())
	return call
}

func (c *converter) call(node *NodeReference, arguments grammar.IArgumentsContext) *Call {
	return &Call{At: node.At, Node: node, Arguments: c.exprs(arguments.AllExpr())}
}

func (c *converter) activation(call *Call, rule grammar.IActivationContext) {
	if inner := rule.Activation(); inner != nil {
		c.activation(call, inner)
	} else {
		call.Node = c.nodeReference(rule.NodeReference())
	}
	if rule.GetReset() != nil && call.Reset != nil || rule.GetCondition() != nil && call.Condition != nil {
		c.problems.Errorf(call.Pos, "a call takes one activation condition and one restart condition at most")
	}
	if rule.GetReset() != nil {
		call.Reset = c.expr(rule.GetReset())
	}
	if rule.GetCondition() != nil {
		call.Condition = c.expr(rule.GetCondition())
	}
	if len(rule.GetDefaults()) > 0 {
		call.Defaults = c.exprs(rule.GetDefaults())
	}
}

func (c *converter) binary(rule *grammar.BinaryContext) Expr {
	left, right := rule.Expr(0), rule.Expr(1)
	at, operator := c.at(rule.GetOp()), rule.GetOp().GetText()
	// Kind 2 writes a negative machine integer `int8 -1`.
	if first := left.GetStart(); operator == "-" && first == left.GetStop() && first.GetTokenType() == grammar.LustreLexerMACHINE_TYPE {
		return &Unary{c.at(first), first.GetText(), &Unary{at, "-", c.expr(right)}}
	}
	c.warnOfGrouping(rule, rule.GetOp(), left, right)
	return &Binary{at, operator, c.expr(left), c.expr(right)}
}

func (c *converter) sampling(rule *grammar.SamplingContext) Expr {
	c.warnOfGrouping(rule, rule.GetOp(), rule.Expr(), nil)
	operand, clock := c.expr(rule.Expr()), c.clock(rule.Clock())
	if clock == nil {
		return operand
	}
	if rule.WHENNOT() != nil {
		if clock.Case.Text != "true" {
			c.problems.Errorf(clock.Case.Pos, "`whennot` takes the name of a Boolean flow")
		}
		clock.Case.Text = "false"
	}
	return &When{At: c.at(rule.GetOp()), Operand: operand, Clock: *clock}
}

func (c *converter) selection(operand Expr, rule grammar.ISelectorContext) Expr {
	at := c.at(rule.GetStart())
	switch rule := rule.(type) {
	case *grammar.FieldSelectorContext:
		return &Field{at, operand, c.name(rule.Name())}
	case *grammar.FieldUpdateContext:
		return &Update{at, &Field{at, operand, c.name(rule.Name())}, c.expr(rule.Expr())}
	case *grammar.PlaceSelectorContext:
		return &Index{at, operand, []Subscript{{First: &Number{At: at, Text: strings.TrimPrefix(rule.GetText(), ".%")}}}}
	}
	selector := rule.(*grammar.IndexSelectorContext)
	index := &Index{at, operand, each(selector.AllSubscript(), func(s grammar.ISubscriptContext) Subscript {
		return Subscript{c.expr(s.GetFirst()), c.expr(s.GetFinal()), c.expr(s.GetStep())}
	})}
	if selector.Expr() != nil {
		return &Update{at, index, c.expr(selector.Expr())}
	}
	return index
}

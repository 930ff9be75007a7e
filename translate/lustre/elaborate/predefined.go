package elaborate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/words"
	"dcc/translate/lustre/syntax"
)

// operatorNames gives the operators that the package Lustre of V6, and the libraries of lustrec, provide as nodes.
var operatorNames = map[string]string{
	"impl": "=>", "eq": "=", "neq": "<>", "lt": "<", "lte": "<=", "gt": ">", "gte": ">=",
	"plus": "+", "minus": "-", "uminus": "-", "times": "*", "slash": "/", "arrow": "->", "diese": "#",
	"int2real": "real", "real2int": "int", "int_to_real": "real", "real_to_int": "int",
}

// staticArity gives the number of static arguments of the predefined nodes that have some.
var staticArity = map[string]int{"map": 2, "red": 2, "fill": 2, "fillred": 2, "boolred": 3, "condact": 2}

// predefined elaborates a node that the program does not declare.
func (c *context) predefined(source *syntax.NodeReference) *callable {
	name := strings.TrimPrefix(source.Text, "Lustre::")
	operator := c.operatorNamed(name)
	if operator == "" && staticArity[name] == 0 {
		c.undeclared(nodeSpace, source.Name)
		if problem := c.problems[len(c.problems)-1]; problem.Hint == "" && source.Static != nil {
			problem.Suggest(name, slices.Collect(maps.Keys(staticArity)))
		}
		return nil
	}
	if len(source.Static) != staticArity[name] {
		c.errorf(source, "%s takes %s, not %d", name, words.Count(staticArity[name], "static argument"), len(source.Static))
		return nil
	}
	switch name {
	case "map", "red", "fill", "fillred":
		return c.iterator(name, source)
	case "boolred":
		return c.boolred(source)
	case "condact":
		return c.staticCondact(source)
	}
	return operatorCallable(operator)
}

// operatorNamed gives the operator that a name stands for as a node, or "".
func (p *program) operatorNamed(name string) string {
	_, isMaths := dcplus.MathsOp(name)
	_, isInfix := infixOperators[name]
	if isMaths || isInfix || name != "bool" && p.basicType(name) != nil || slices.Contains([]string{"not", "if", "pre", "->", "fby", "#", "nor"}, name) {
		return name
	}
	// iplus and rplus are plus on integers and on reals.
	if typed := strings.TrimLeft(name[:1], "ir") + name[1:]; operatorNames[name] == "" && (operatorNames[typed] != "" || typed == "div") {
		return cmp.Or(operatorNames[typed], "/")
	}
	return operatorNames[name]
}

func operatorCallable(operator string) *callable {
	name := operator
	for _, word := range []string{"impl", "eq", "neq", "lt", "lte", "gt", "gte", "plus", "minus", "times", "slash", "arrow", "diese"} {
		if operatorNames[word] == operator {
			name = word
		}
	}
	return &callable{name: name, key: operator, apply: func(c *context, s site, args []value) []value {
		return c.applyOperator(s, operator, args)
	}}
}

func (c *context) applyOperator(s site, operator string, args []value) []value {
	least, most := 1, 2
	switch operator {
	case "#", "nor":
		return c.countingOperator(s, operator, args)
	case "if":
		least, most = 3, 3
	case "->", "fby":
		least = 2
	case "pre", "not":
		most = 1
	}
	switch {
	case len(args) < least || len(args) > most:
		c.errorf(s, "`%s` cannot take %s", operator, words.Count(len(args), "operand"))
		return nil
	case operator == "pre":
		return []value{c.pre(s.At, args[0])}
	case operator == "->":
		return listOf(c.arrow(s.At, args[0], args[1]))
	case operator == "fby":
		return c.followedBy(s.At, operator, args[:1], args[1:])
	}
	return listOf(c.operate(s.At, operator, args...))
}

// countingOperator elaborates `#`, true when at most one operand is, and `nor`, true when none is.
func (c *context) countingOperator(s site, operator string, args []value) []value {
	most := 0
	if operator == "#" {
		most = 1
	}
	if len(args) == 1 && isArray(c.Type(args[0].expr)) {
		return c.trueBetween(s, args[0], 0, most, c.Type(args[0].expr).Len)
	}
	if len(args) > 1 && isArray(c.Type(args[0].expr)) {
		return c.loop(s, operatorCallable(operator), c.Type(args[0].expr).Len, 0, args)
	}
	clock, ok := c.commonClock(s.At, operator, args...)
	c.At(s.Pos)
	// atLeast[n] holds when more than n of the operands so far do.
	atLeast := [2]dcplus.ExprID{c.Bool(false), c.Bool(false)}
	for _, arg := range args {
		if !ok || !c.hasType(s, arg.expr, dcplus.Bool, "an operand of `"+operator+"`") {
			return nil
		}
		atLeast[1] = c.Apply(dcplus.OpOr, atLeast[1], c.Apply(dcplus.OpAnd, atLeast[0], arg.expr))
		atLeast[0] = c.Apply(dcplus.OpOr, atLeast[0], arg.expr)
	}
	return []value{{c.Apply(dcplus.OpNot, atLeast[most]), clock}}
}

// staticCondact elaborates V6's condact<<node, defaults>>, whose first argument is the condition.
func (c *context) staticCondact(source *syntax.NodeReference) *callable {
	inner, defaults := c.nodeArgument(source.Static[0]), c.expr(source.Static[1])
	if inner == nil || defaults == nil {
		return nil
	}
	var pooled []dcplus.ExprID
	for _, initial := range defaults {
		if !c.IsConstant(initial.expr) {
			c.notStatic(source.Static[1], initial.expr, "the default of condact<<…>>")
			return nil
		}
		pooled = append(pooled, c.pooled(initial.expr))
	}
	key := "condact(" + inner.key + ") " + joined(pooled, func(constant dcplus.ExprID) string { return fmt.Sprint(c.identify(constant)) })
	return &callable{name: "condact_" + inner.name, key: key, apply: func(c *context, s site, args []value) []value {
		if len(args) == 0 {
			c.errorf(s, "condact needs a condition as its first argument")
			return nil
		}
		if !c.hasType(s, args[0].expr, dcplus.Bool, "the activation condition") {
			return nil
		}
		var defaults []value
		for _, constant := range pooled {
			defaults = append(defaults, c.constantHere(constant)...)
		}
		return c.condact(s, args[0], args[1:], defaults, inner.apply)
	}}
}

// callLikeForm recognises the constructs that are spelled as calls, and gives their elaboration.
func (c *context) callLikeForm(source *syntax.Call) func() []value {
	args := source.Arguments
	if source.Condition != nil || source.Reset != nil {
		return nil
	}
	switch name := source.Node.Text; {
	case name == "current":
		return func() []value { return c.current(source.At, c.exprs(args)) }
	case name == "last" && len(args) == 1 && c.held != nil:
		return func() []value { return c.last(source.At, args[0]) }
	case name == "condact":
		return func() []value { return c.kindCondact(source) }
	case name == "merge":
		return func() []value { return c.positionalMerge(source) }
	case name == "fby" && len(args) == 3:
		return func() []value { return c.longDelay(source) }
	case c.basicType(name) != nil && len(args) == 1:
		return func() []value { return c.unary(&syntax.Unary{At: source.At, Operator: name, Operand: args[0]}) }
	}
	return nil
}

// kindCondact elaborates condact(condition, node(arguments), defaults…).
func (c *context) kindCondact(source *syntax.Call) []value {
	if args := source.Arguments; len(args) >= 2 {
		if inner, ok := args[1].(*syntax.Call); ok && inner.Condition == nil {
			call := *inner
			call.Condition, call.Defaults = args[0], args[2:]
			return c.call(&call, nil)
		}
	}
	c.errorf(source, "condact takes a condition, a call of a node, and a default for each output")
	return nil
}

// positionalMerge elaborates merge(c; when true; when false), and the like for an enumerated c.
func (c *context) positionalMerge(source *syntax.Call) []value {
	var name *syntax.Name
	if len(source.Arguments) > 1 {
		name, _ = source.Arguments[0].(*syntax.Name)
	}
	if name == nil {
		c.errorf(source, "merge takes the name of a clock, then a branch for each of its values")
		return nil
	}
	carrier, _ := c.carrier(name)
	if carrier == nil {
		return nil
	}
	values := carrier.typ.Labels
	if values == nil {
		values = []string{"true", "false"}
	}
	if len(source.Arguments) != 1+len(values) {
		c.errorf(source, "a merge on %s takes %d branches, not %d", name.Text, len(values), len(source.Arguments)-1)
		return nil
	}
	merge := &syntax.Merge{At: source.At, Flow: name}
	for i, branch := range source.Arguments[1:] {
		merge.Cases = append(merge.Cases, syntax.Assignment{Name: &syntax.Name{At: syntax.At{Pos: branch.Position()}, Text: values[i]}, Value: branch})
	}
	return c.merge(merge, true)
}

// longDelay elaborates fby(flow, delay, initial).
func (c *context) longDelay(source *syntax.Call) []value {
	values, initial := c.expr(source.Arguments[0]), c.expr(source.Arguments[2])
	delay, known := c.size(source.Arguments[1])
	if !known || !c.unroll(source.At, delay) {
		return nil
	}
	for i := 0; i < delay && values != nil; i++ {
		values = c.followedBy(source.At, "fby", slices.Clone(initial), values)
	}
	return values
}

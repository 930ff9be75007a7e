package lang

import (
	"maps"
	"slices"

	"dcc/dataflow"
	"dcc/dcplus"
	"dcc/grammar/flow"
	"dcc/internal/diag"
	"dcc/internal/parse"
	"dcc/internal/words"
)

// A builtin is an actor that needs no declaration.
type builtin struct {
	spelling, name string // in the text, and in reports
	inputs         int
	kind           dataflow.Kind
	op             dcplus.Op
}

func builtinNamed(spelling string) (builtin, bool) {
	all := []builtin{
		{"switch", "switch", 2, dataflow.Switch, 0}, {"select", "select", 3, dataflow.Select, 0},
		{"truegate", "truegate", 2, dataflow.Switch, 0}, {"falsegate", "falsegate", 2, dataflow.Switch, 0},
		{"mux", "mux", 3, dataflow.Operator, dcplus.OpIf}, {"abs", "abs", 1, dataflow.Operator, dcplus.OpAbs},
		{"min", "min", 2, dataflow.Operator, dcplus.OpMin}, {"max", "max", 2, dataflow.Operator, dcplus.OpMax},
		{"int", "int", 1, dataflow.Operator, dcplus.OpConvert}, {"real", "real", 1, dataflow.Operator, dcplus.OpConvert},
		{"unary -", "neg", 1, dataflow.Operator, dcplus.OpNeg}, {"unary not", "not", 1, dataflow.Operator, dcplus.OpNot},
		{"+", "add", 2, dataflow.Operator, dcplus.OpAdd}, {"-", "sub", 2, dataflow.Operator, dcplus.OpSub},
		{"*", "mul", 2, dataflow.Operator, dcplus.OpMul}, {"/", "div", 2, dataflow.Operator, dcplus.OpDiv},
		{"%", "mod", 2, dataflow.Operator, dcplus.OpMod}, {"xor", "xor", 2, dataflow.Operator, dcplus.OpNe},
		{"and", "and", 2, dataflow.Operator, dcplus.OpAnd}, {"or", "or", 2, dataflow.Operator, dcplus.OpOr},
		{"==", "eq", 2, dataflow.Operator, dcplus.OpEq}, {"!=", "ne", 2, dataflow.Operator, dcplus.OpNe},
		{"<", "lt", 2, dataflow.Operator, dcplus.OpLt}, {"<=", "le", 2, dataflow.Operator, dcplus.OpLe},
		{">", "gt", 2, dataflow.Operator, dcplus.OpGt}, {">=", "ge", 2, dataflow.Operator, dcplus.OpGe},
	}
	if i := slices.IndexFunc(all, func(b builtin) bool { return b.spelling == spelling }); i >= 0 {
		return all[i], true
	}
	return builtin{}, false
}

// builtin adds a predefined actor. The ports that it leaves without a type all get the same one.
func (r *reader) builtin(spelling string, pos diag.Pos, args ...*stream) []*stream {
	b, _ := builtinNamed(spelling)
	if len(args) != b.inputs {
		r.errors.Errorf(pos, "%s takes %s, not %d", b.name, words.Count(b.inputs, "stream"), len(args))
		return nil
	}
	actor := dataflow.Actor{Name: b.name, Pos: pos, Kind: b.kind, Op: b.op, In: untyped(b.inputs), Out: untyped(1)}
	switch b.name {
	case "switch", "truegate", "falsegate":
		actor.In[0].Type, actor.Out = dcplus.Bool, untyped(2)
	case "select", "mux":
		actor.In[0].Type = dcplus.Bool
	case "not", "and", "or", "xor":
		actor.In, actor.Out[0].Type = slices.Repeat([]dataflow.Port{single("", dcplus.Bool)}, b.inputs), dcplus.Bool
	case "eq", "ne", "lt", "le", "gt", "ge":
		actor.Out[0].Type = dcplus.Bool
	case "int":
		actor.Out[0].Type = r.Int()
	case "real":
		actor.Out[0].Type = r.Real()
	}
	results := r.apply(actor, args)
	switch b.name {
	case "truegate":
		return results[:1]
	case "falsegate":
		return results[1:]
	}
	return results
}

// expression gives the streams of an expression. After an error, they mean nothing.
func (r *reader) expression(tree flow.IExpressionContext) []*stream {
	if !r.grow(r.at(tree), 1) {
		return nil
	}
	switch tree := tree.(type) {
	case *flow.GroupContext:
		return r.expression(tree.Expression())
	case *flow.ConstantContext:
		return []*stream{{pos: r.at(tree), constant: &literal{tree.GetText(), r.at(tree)}}}
	case *flow.CapacityContext:
		capacity := r.number(tree.INTEGER().GetSymbol(), dataflow.MaxNumber)
		return []*stream{{of: r.one(tree.Expression()), pos: r.at(tree), bounded: true, capacity: capacity}}
	case *flow.DelayContext:
		return r.delay(tree)
	case *flow.UnaryContext:
		operand := r.one(tree.Expression())
		if _, isLiteral := tree.Expression().(*flow.ConstantContext); isLiteral && tree.GetOp().GetText() == "-" {
			return []*stream{{pos: r.at(tree), constant: &literal{tree.GetText(), r.at(tree)}}}
		}
		return r.builtin("unary "+tree.GetOp().GetText(), r.at(tree), operand)
	case *flow.BinaryContext:
		return r.builtin(tree.GetOp().GetText(), parse.At(r.file, tree.GetOp()), r.one(tree.Expression(0)), r.one(tree.Expression(1)))
	}
	return r.use(tree.(*flow.UseContext))
}

func (r *reader) one(tree flow.IExpressionContext) *stream {
	before := len(r.errors)
	streams := r.expression(tree)
	if len(streams) == 1 {
		return streams[0]
	}
	if len(r.errors) == before && !r.halted {
		r.errorf(tree, "this gives %s, where 1 is needed", words.Count(len(streams), "stream"))
	}
	return &stream{}
}

func (r *reader) named(name flow.INameContext) *stream {
	scope := r.frames[len(r.frames)-1].streams
	if s := scope[name.GetText()]; s != nil {
		return s
	}
	d := r.errorf(name, "there is no stream %s", name.GetText()).Suggest(name.GetText(), slices.Collect(maps.Keys(scope)))
	if r.declared[name.GetText()] != nil {
		d.Hintf("write %s(…) to use the actor or graph", name.GetText())
	}
	return &stream{}
}

func (r *reader) use(tree *flow.UseContext) []*stream {
	if tree.GetOpen() == nil {
		return []*stream{r.named(tree.Name())}
	}
	var args []*stream
	before := len(r.errors)
	for _, arg := range tree.AllExpression() {
		args = append(args, r.expression(arg)...)
	}
	if len(r.errors) > before {
		return nil
	}
	if _, predefined := builtinNamed(tree.Name().GetText()); predefined {
		return r.builtin(tree.Name().GetText(), r.at(tree), args...)
	}
	return r.instantiate(r.lookup(tree.Name()), args, tree)
}

// delay gives a stream after initial tokens. A resetting delay is a mux, as in figure 6c of Lee (1991).
func (r *reader) delay(tree *flow.DelayContext) []*stream {
	delayed := &stream{of: r.one(tree.Expression()), pos: r.at(tree), initial: r.initial(tree.AllInitial())}
	if tree.Name() == nil {
		return []*stream{delayed}
	}
	if len(delayed.initial) != 1 {
		r.errorf(tree, "a resetting delay has one initial token")
		return nil
	}
	return r.builtin("mux", r.at(tree), r.named(tree.Name()), &stream{pos: r.at(tree), constant: delayed.initial[0]}, delayed)
}

func (r *reader) initial(items []flow.IInitialContext) []*literal {
	var tokens []*literal
	for _, item := range items {
		count, value := int64(1), &literal{item.Literal().GetText(), r.at(item)}
		if item.INTEGER() != nil {
			count = r.number(item.INTEGER().GetSymbol(), maxSize)
		}
		if item.GetMinus() != nil {
			value.text = "-" + value.text
		}
		if r.grow(value.pos, int(count)) {
			tokens = append(tokens, slices.Repeat([]*literal{value}, int(count))...)
		}
	}
	return tokens
}

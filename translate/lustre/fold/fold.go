package fold

import (
	"slices"

	"dcc/dcplus"
)

// A Builder is a dcplus.Builder that knows about constants.
type Builder struct {
	*dcplus.Builder
	// Distribute makes Part go into the branches of a conditional that is not constant.
	Distribute bool

	options  dcplus.Options
	constant []bool // for the expressions seen so far
	values   map[dcplus.ExprID]outcome
	parts    map[selection]dcplus.ExprID
}

type outcome struct {
	value dcplus.Word
	known bool
}

type selection struct {
	whole dcplus.ExprID
	index int
}

// NewBuilder starts or resumes the building of node.
func NewBuilder(node *dcplus.Node, options dcplus.Options) *Builder {
	return &Builder{
		Builder: dcplus.NewBuilder(node), options: options,
		values: map[dcplus.ExprID]outcome{}, parts: map[selection]dcplus.ExprID{},
	}
}

// Expr gives access to an expression, until the next one is added.
func (b *Builder) Expr(id dcplus.ExprID) *dcplus.Expr { return &b.Node.Exprs[id] }

// IsConstant reports whether an expression reads no flow.
func (b *Builder) IsConstant(id dcplus.ExprID) bool {
	for len(b.constant) <= int(id) {
		expr := &b.Node.Exprs[len(b.constant)]
		varies := slices.ContainsFunc(expr.Args, func(arg dcplus.ExprID) bool { return !b.constant[arg] })
		b.constant = append(b.constant, expr.Op != dcplus.OpRead && !varies)
	}
	return b.constant[id]
}

// Evaluate gives the value of a scalar expression that is constant and not faulty.
func (b *Builder) Evaluate(id dcplus.ExprID) (value dcplus.Word, known bool) {
	if literal, ok := b.Node.Literal(id); ok {
		return literal, true
	}
	if !b.IsConstant(id) {
		return 0, false
	}
	result, seen := b.values[id]
	if !seen {
		result.value, result.known = b.compute(*b.Expr(id))
		b.values[id] = result
	}
	return result.value, result.known
}

func (b *Builder) compute(expr dcplus.Expr) (dcplus.Word, bool) {
	if expr.Op == dcplus.OpIf {
		if condition, known := b.Evaluate(expr.Args[0]); known {
			return b.Evaluate(expr.Args[2-condition])
		}
	}
	if !expr.Op.Computed() {
		return 0, false
	}
	operand := b.Type(expr.Args[0])
	if operand.Aggregate() {
		return b.compare(expr, operand)
	}
	var values [2]dcplus.Word
	allKnown := true
	for i, arg := range expr.Args {
		value, known := b.Evaluate(arg)
		if known && (expr.Op == dcplus.OpAnd && value == 0 || expr.Op == dcplus.OpOr && value == 1) {
			return value, true
		}
		values[i], allKnown = value, allKnown && known
	}
	if !allKnown || b.options.FaultOf(expr.Op, operand, expr.Type, values[0], values[1]) != dcplus.NoFault {
		return 0, false
	}
	return dcplus.Eval(expr.Op, operand, expr.Type, values[0], values[1]), true
}

// compare evaluates the equality or inequality of two aggregates.
func (b *Builder) compare(expr dcplus.Expr, operand *dcplus.Type) (dcplus.Word, bool) {
	for i := range operand.Parts() {
		if equal, known := b.Evaluate(b.Apply(dcplus.OpEq, b.Part(expr.Args[0], i), b.Part(expr.Args[1], i))); !known || equal == 0 {
			return dcplus.BoolWord(expr.Op == dcplus.OpNe), known
		}
	}
	return dcplus.BoolWord(expr.Op == dcplus.OpEq), true
}

// Settle replaces a discrete expression by its value, where that is known.
func (b *Builder) Settle(id dcplus.ExprID) dcplus.ExprID {
	if t := b.Type(id); t.Discrete() && b.Expr(id).Op != dcplus.OpLiteral {
		if value, known := b.Evaluate(id); known {
			return b.Literal(t, value)
		}
	}
	return id
}

// A Copier brings the expressions of another node into a Builder's, each once.
type Copier struct {
	To   *Builder
	From *dcplus.Node
	Read func(dcplus.FlowID) dcplus.ExprID // what stands for a flow of From

	copies map[dcplus.ExprID]dcplus.ExprID
}

// Copy gives the counterpart of an expression.
func (c *Copier) Copy(id dcplus.ExprID) dcplus.ExprID {
	if c.copies == nil {
		c.copies = map[dcplus.ExprID]dcplus.ExprID{}
	}
	if c.copies[id] != 0 {
		return c.copies[id]
	}
	expr := c.From.Exprs[id]
	if expr.Op == dcplus.OpRead {
		c.copies[id] = c.Read(expr.Flow())
		return c.copies[id]
	}
	expr.Args = slices.Clone(expr.Args)
	for i, arg := range expr.Args {
		expr.Args[i] = c.Copy(arg)
	}
	c.copies[id] = c.To.Rebuild(expr)
	return c.copies[id]
}

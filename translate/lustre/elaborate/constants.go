package elaborate

import (
	"fmt"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/translate/lustre/fold"
	"dcc/translate/lustre/syntax"
)

// constantEntity declares a constant. Its owner is a package or a node, or "" for a file.
func (p *program) constantEntity(s *scope, source *syntax.Constant, owner string) *entity {
	e, setting := &entity{name: source.Name}, p.settings.For(owner, source.Name.Text)
	e.settle = func() {
		c := p.pool.in(s)
		if setting != nil {
			e.constant = c.settingValue(source, setting)
		} else if source.Value != nil {
			e.constant = c.constantValue(source)
		} else if t := c.typeOf(source.Type); t != nil {
			external := dcplus.NewBuilder(dcplus.NewNode(p.publicName(valueSpace, e), dcplus.NodeConstant, source.Name.Pos))
			external.Node.External, external.Node.Pure = true, true
			external.Output(source.Name.Text, t, dcplus.Tick)
			flow := c.At(source.Name.Pos).Input(source.Name.Text, t, dcplus.Tick)
			p.externals[flow] = external.Node
			e.constant = c.Read(flow)
		}
	}
	return e
}

// externalConstant reads, in u, the constant for which a flow of the pool stands.
func (u *unit) externalConstant(inPool dcplus.FlowID) dcplus.ExprID {
	declared := u.pool.Flow(inPool)
	flow := u.AddFlow(*declared)
	u.Call(dcplus.Call{Callee: u.externals[inPool], Results: []dcplus.FlowID{flow}}, dcplus.Tick)
	value := u.Read(flow)
	if within := u.in(u.top).withinRange(value, declared.Type); within != 0 {
		u.Assert(dcplus.Assume, within, dcplus.Tick, fmt.Sprintf("the constant %s is out of its range", declared.Name))
	}
	return value
}

// constantValue elaborates the value of a constant or the default of a field, in the pool.
func (c *context) constantValue(source *syntax.Constant) dcplus.ExprID {
	definitions := len(c.Node.Defs)
	v, ok := c.single(source.Value)
	if !ok {
		return 0
	}
	if len(c.Node.Defs) > definitions {
		c.Node.Defs = c.Node.Defs[:definitions]
		clear(c.memories)
		c.errorf(source.Value, "the value of %s is not constant: it calls a node or has a memory", source.Name.Text)
		return 0
	}
	if source.Type != nil {
		t := c.typeOf(source.Type)
		if v = c.adapt(v, t); !c.hasType(source.Value, v.expr, t, source.Name.Text) {
			return 0
		}
		if c.breaksRange(v.expr, t) {
			c.errorf(source.Value, "the value of %s is not within %s", source.Name.Text, c.spell(t))
		}
	}
	if _, known := c.Evaluate(v.expr); !known && c.IsConstant(v.expr) && c.Type(v.expr).Scalar() {
		c.errorf(source.Value, "%s has no value: an operation overflows, divides by zero or indexes out of range", source.Name.Text)
		return 0
	}
	return c.Settle(v.expr)
}

// breaksRange reports whether a constant is known to lie outside a subrange of its type.
func (c *context) breaksRange(constant dcplus.ExprID, t *dcplus.Type) bool {
	within := c.withinRange(constant, t)
	if within == 0 {
		return false
	}
	holds, known := c.Evaluate(within)
	return known && holds == 0
}

// constantHere gives a constant of the pool as a value of this unit.
func (c *context) constantHere(constant dcplus.ExprID) []value {
	switch {
	case constant == 0:
		return nil
	case c.unit != c.pool:
		constant = c.constants.Copy(constant)
	}
	return []value{{expr: constant}}
}

// pooled copies a constant expression of this unit to the pool.
func (c *context) pooled(expr dcplus.ExprID) dcplus.ExprID {
	if c.unit == c.pool {
		return c.Settle(expr)
	}
	return (&fold.Copier{To: c.pool.Builder, From: c.Node}).Copy(c.Settle(expr))
}

// static evaluates an expression whose value the compiler needs.
func (c *context) static(source syntax.Expr, t *dcplus.Type, what string) (dcplus.Word, bool) {
	v, ok := c.single(source)
	if !ok || !c.hasType(source, v.expr, t, what) {
		return 0, false
	}
	word, known := c.Evaluate(v.expr)
	if !known {
		c.notStatic(source, v.expr, what)
	}
	return word, known
}

func (c *context) notStatic(source syntax.Expr, expr dcplus.ExprID, what string) {
	switch {
	case c.IsConstant(expr):
		c.errorf(source, "%s has no value: an operation overflows, divides by zero or indexes out of range", what)
	case c.mayBeOpen:
		c.isOpen = true
	default:
		c.errorf(source, "%s must be known at compile time", what)
	}
}

func (c *context) integer(source syntax.Expr, what string) (int, bool) {
	word, known := c.static(source, c.options.Int(), what)
	return int(word.Int()), known
}

// number elaborates a literal of type t, with the minus sign that stands before it if negative is set.
func (c *context) number(source *syntax.Number, t *dcplus.Type, negative bool) []value {
	c.At(source.Pos)
	text := source.Text
	if negative {
		text = "-" + text
	}
	if source.IsReal {
		number, err := strconv.ParseFloat(text, t.Bits)
		if err != nil {
			c.errorf(source, "%s is too large for a real", text)
			return nil
		}
		return []value{{expr: c.Real(t, number)}}
	}
	base := 10
	if strings.ContainsAny(text, "xX") {
		base = 0
	}
	number, err := strconv.ParseInt(text, base, 64)
	if large, unsignedErr := strconv.ParseUint(text, base, 64); t.Machine && unsignedErr == nil {
		number, err = int64(large), nil
	}
	if least, greatest := t.Bounds(); err != nil || !t.Machine && (number < least || number > greatest) {
		problem := c.errorf(source, "%s does not fit in %d bits", text, t.Bits)
		if err == nil {
			problem.Hintf("--int=64 widens int")
		}
		return nil
	}
	return []value{{expr: c.Int(t, number)}}
}

// identities numbers the constants of the pool, so that equal ones have one number.
type identities struct {
	ofExpr map[dcplus.ExprID]int
	ofText map[string]int
}

func (p *program) identify(constant dcplus.ExprID) int {
	known := &p.identity
	if known.ofExpr == nil {
		known.ofExpr, known.ofText = map[dcplus.ExprID]int{}, map[string]int{}
	}
	if known.ofExpr[constant] == 0 {
		expr := p.pool.Expr(constant)
		text := fmt.Sprint(expr.Op, expr.Type, expr.Imm, " ", joined(expr.Args, func(arg dcplus.ExprID) string { return strconv.Itoa(p.identify(arg)) }))
		if known.ofText[text] == 0 {
			known.ofText[text] = len(known.ofText) + 1
		}
		known.ofExpr[constant] = known.ofText[text]
	}
	return known.ofExpr[constant]
}

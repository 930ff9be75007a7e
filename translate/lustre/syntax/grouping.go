package syntax

import (
	"github.com/antlr4-go/antlr/v4"

	grammar "dcc/grammar/lustre"
)

// warnOfGrouping warns where another compiler groups an operator and its
// operands so that the value differs. An operand that is not there is nil.
func (c *converter) warnOfGrouping(whole grammar.IExprContext, token antlr.Token, left, right grammar.IExprContext) {
	operator := token.GetText()
	before, after := infix(left), infix(right)
	warn := func(inner, reading, other string) {
		c.problems.Warnf(c.at(token).Pos, "compilers group `%s` and `%s` differently; dcc reads %s", inner, operator, abridged(reading)).
			Hintf("write that, or %s", abridged(other))
	}
	// rest is the text from the right operand of inner to the end.
	rest := func(inner *grammar.BinaryContext) string { return source(inner.Expr(1), whole) }
	switch {
	case before == "fby" && operator != "->", before == "or" && operator == "xor":
		// lustrec, Heptagon and Vélus give `fby` the level of `->`; Lustre V4 binds `xor` tighter than `or`.
		inner := left.(*grammar.BinaryContext)
		tail := rest(inner)[len(source(inner.Expr(1), inner.Expr(1))):]
		warn(before, "("+source(left, left)+")"+tail, source(inner.Expr(0), inner.Expr(0))+" "+before+" ("+rest(inner)+")")
	case after == "fby" && operator != "fby" && operator != "->":
		inner := right.(*grammar.BinaryContext)
		head := source(whole, inner.Expr(0))
		lead := head[:len(head)-len(source(inner.Expr(0), inner.Expr(0)))]
		warn(after, lead+"("+source(right, right)+")", "("+head+") fby "+rest(inner))
	}
}

// infix is the operator of a binary operation without parentheses, or "".
func infix(rule grammar.IExprContext) string {
	if binary, ok := rule.(*grammar.BinaryContext); ok {
		return binary.GetOp().GetText()
	}
	return ""
}

// abridged shortens source text that is too long for a message.
func abridged(text string) string {
	const kept = 50
	if runes := []rune(text); len(runes) > 2*kept {
		return string(runes[:kept]) + " … " + string(runes[len(runes)-kept:])
	}
	return text
}

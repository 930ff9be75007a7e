package elaborate

import (
	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// regroup reads `a + b when c` as `(a + b) when c`, as lustrec and Kind 2 do,
// where the clocks rule out `a + (b when c)`. It samples the other operands.
func (c *context) regroup(last syntax.Expr, sampled []value, others ...[]value) {
	if len(sampled) == 0 || sampled[0].clock <= dcplus.Tick {
		return
	}
	when, slower := trailingWhen(last), sampled[0].clock
	if when == nil {
		return
	}
	for _, operand := range others {
		for i, v := range operand {
			if c.isJustAbove(v.clock, slower) {
				operand[i].clock = slower
				c.warnOfLooseWhen(when)
			}
		}
	}
}

// isJustAbove reports whether sampling once leads from one clock to the other.
func (c *context) isJustAbove(faster, slower dcplus.ClockID) bool {
	parent := c.parentClock(slower)
	return faster != 0 && parent != 0 && (c.settled(faster) == parent || c.infersClocks && c.unify(faster, parent))
}

func (c *context) warnOfLooseWhen(when *syntax.When) {
	c.problems.Warnf(when.Pos, "compilers differ on how far back `when` reaches; as the clocks demand, dcc samples the whole operation").
		Hintf("put it in parentheses: (…) when %s", when.Clock.Flow.Text)
}

// arrows elaborates `a -> b`. Kind 2 reads `a -> b when c` as `(a -> b) when c`, and so does dcc if the clocks demand it.
func (c *context) arrows(source *syntax.Binary, left, right []value) []value {
	when := trailingWhen(source.Right)
	return c.pairwise(source.At, "the operands of `->`", left, right, func(a, b value) (value, bool) {
		if when == source.Right && c.isJustAbove(a.clock, b.clock) {
			c.warnOfLooseWhen(when)
			whole, ok := c.arrow(source.At, a, value{b.expr, a.clock})
			return value{whole.expr, b.clock}, ok
		}
		if when != nil && a.clock == 0 {
			c.problems.Warnf(when.Pos, "compilers group `->` and `when` differently; dcc reads a -> (b when c)").Hintf("write that, or (a -> b) when c")
		}
		return c.arrow(source.At, a, b)
	})
}

// trailingWhen finds the `when` with which an expression ends, outside parentheses.
func trailingWhen(source syntax.Expr) *syntax.When {
	for {
		switch inner := source.(type) {
		case *syntax.When:
			if inner.Parenthesised {
				return nil
			}
			return inner
		case *syntax.Binary:
			source = inner.Right
		case *syntax.Unary:
			source = inner.Operand
		case *syntax.Conditional:
			source = inner.Else
		default:
			return nil
		}
	}
}

package initial

import "dcc/dcplus"

// A start is the value that a Boolean is known to have at the first instant of a clock.
type start struct {
	known, value bool
	clock        dcplus.ClockID // none for a constant
}

// isFaster reports whether a is b or one of its ancestors.
func (s *solver) isFaster(a, b dcplus.ClockID) bool {
	for b > a {
		b = s.node.Clocks[b].Parent
	}
	return a == b
}

// ignoredAtFirst reports whether an operand does not matter at the first instant of a clock.
func (s *solver) ignoredAtFirst(expr *dcplus.Expr, operand int, clock dcplus.ClockID) bool {
	is := func(arg int, value bool) bool {
		known := s.startOf(expr.Args[arg], startDepth)
		return known.known && known.value == value && (known.clock == 0 || s.isFaster(clock, known.clock))
	}
	switch expr.Op {
	case dcplus.OpIf:
		return operand > 0 && is(0, operand == 2)
	case dcplus.OpAnd, dcplus.OpOr:
		return is(1-operand, expr.Op == dcplus.OpOr)
	}
	return false
}

// activeAtFirst reports whether a split is known to be active at the first instant of its parent.
func (s *solver) activeAtFirst(id dcplus.ClockID) bool {
	clock := s.node.Clocks[id]
	known := s.startOfFlow(clock.Flow)
	return known.known && dcplus.BoolWord(known.value) == clock.Value && (known.clock == 0 || known.clock == clock.Parent)
}

// startDepth bounds the search within one equation, so that it costs a constant.
const startDepth = 4

func (s *solver) startOf(id dcplus.ExprID, depth int) start {
	expr := &s.node.Exprs[id]
	if depth == 0 || expr.Type.Kind != dcplus.KindBool {
		return start{}
	}
	switch expr.Op {
	case dcplus.OpLiteral:
		return start{known: true, value: expr.Imm != 0}
	case dcplus.OpRead:
		return s.startOfFlow(expr.Flow())
	case dcplus.OpNot:
		operand := s.startOf(expr.Args[0], depth-1)
		operand.value = !operand.value
		return operand
	case dcplus.OpAnd, dcplus.OpOr:
		for _, arg := range expr.Args {
			if operand := s.startOf(arg, depth-1); operand.known && operand.value == (expr.Op == dcplus.OpOr) {
				return operand
			}
		}
	case dcplus.OpIf:
		if condition := s.startOf(expr.Args[0], depth-1); condition.known {
			branch := s.startOf(expr.Args[2-dcplus.BoolWord(condition.value)], depth-1)
			if branch.clock == 0 || branch.clock == condition.clock {
				return start{branch.known, branch.value, condition.clock}
			}
		}
	}
	return start{}
}

func (s *solver) startOfFlow(id dcplus.FlowID) start {
	known, seen := s.starts[id]
	if seen || len(s.byFlow[id]) != 1 {
		return known
	}
	flow, def := &s.node.Flows[id], &s.node.Defs[s.byFlow[id][0]]
	if def.Kind == dcplus.DefMemo && flow.Init != 0 {
		known = s.startOf(flow.Init, startDepth)
		known.clock = flow.Clock
	} else if def.Kind == dcplus.DefEqu && def.At == flow.Clock {
		known = s.startOf(def.Expr, startDepth)
	}
	s.starts[id] = known
	return known
}

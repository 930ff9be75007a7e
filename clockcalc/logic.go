package clockcalc

import (
	"math"

	"dcc/dcplus"
	"dcc/internal/bdd"
)

// The allowance of steps in decision diagrams. Each operation adds its share,
// so that the total is linear in the size of the node.
const (
	firstSteps        = 1 << 20
	stepsPerOperation = 96
	mostSteps         = 1 << 16 // for one operation
	maxDepth          = 500     // of the Boolean definitions that are looked into at once
)

// logic holds conditions as Boolean functions. A new variable goes above all
// older ones, so that refining a clock by a new condition takes one step.
type logic struct {
	*values
	diagrams  *bdd.Manager
	variables bdd.Var
	allowance int

	truths   map[valueID]bdd.Ref
	scales   map[[2]valueID]*scale
	presence func(class) (bdd.Ref, bool) // false if the class is not settled yet
}

func newLogic(s *system, v *values, presence func(class) (bdd.Ref, bool)) *logic {
	// The allowance is what bounds the nodes: a step makes one at most.
	l := &logic{values: v, diagrams: bdd.New(math.MaxInt32 >> 2), allowance: firstSteps, truths: map[valueID]bdd.Ref{}, presence: presence}
	l.findScales(s)
	return l
}

// unknown is a condition unrelated to all others.
func (l *logic) unknown() bdd.Ref {
	l.variables++
	return l.diagrams.Var(math.MaxInt32 - l.variables)
}

// afford runs one operation, unless that takes more than the allowance.
func (l *logic) afford(operation func(*bdd.Manager)) bool {
	l.allowance += stepsPerOperation
	used, err := l.diagrams.TryWithin(min(l.allowance, mostSteps), func() { operation(l.diagrams) })
	l.allowance = max(l.allowance-used, 0)
	return err == nil
}

// choose is yes where condition holds and no elsewhere. If that is too hard, it
// is an unknown part of bound, which must include it.
func (l *logic) choose(condition, yes, no, bound bdd.Ref) (result bdd.Ref) {
	if !l.afford(func(m *bdd.Manager) { result = m.If(condition, yes, no) }) {
		part := l.unknown()
		l.afford(func(m *bdd.Manager) { result = m.And(part, bound) })
	}
	return result
}

func (l *logic) and(f, g bdd.Ref) bdd.Ref { return l.choose(f, g, bdd.False, f) }
func (l *logic) or(f, g bdd.Ref) bdd.Ref  { return l.and(f.Not(), g.Not()).Not() }
func (l *logic) xor(f, g bdd.Ref) bdd.Ref { return l.choose(f, g.Not(), g, bdd.True) }

// proves reports whether g can be shown to hold wherever f does.
func (l *logic) proves(f, g bdd.Ref) (holds bool) {
	return l.afford(func(m *bdd.Manager) { holds = m.Implies(f, g) }) && holds
}

// equals is the condition that a value, where it is present, is the given one.
func (l *logic) equals(id valueID, word dcplus.Word) bdd.Ref {
	switch {
	case l.table[id].typ.Kind != dcplus.KindBool:
		return l.compare(comparison{op: dcplus.OpEq, left: id, bound: word})
	case word == 0:
		return l.truth(id, 0).Not()
	}
	return l.truth(id, 0)
}

// truth is the condition that a Boolean, where it is present, is true.
func (l *logic) truth(id valueID, depth int) bdd.Ref {
	result, known := l.truths[id]
	if !known {
		if depth > maxDepth {
			result = l.unknown()
		} else {
			result = l.expand(&l.table[id], depth+1)
		}
		l.truths[id] = result
	}
	return result
}

func (l *logic) expand(v *value, depth int) bdd.Ref {
	arg := func(i int) bdd.Ref { return l.truth(v.args[i], depth) }
	if c, ok := l.comparison(v); ok {
		return l.compare(c)
	}
	switch v.op {
	case dcplus.OpLiteral:
		return bdd.Ref(v.imm)
	case dcplus.OpNot:
		return arg(0).Not()
	case dcplus.OpAnd:
		return l.and(arg(0), arg(1))
	case dcplus.OpOr:
		return l.or(arg(0), arg(1))
	case dcplus.OpIf:
		return l.choose(arg(0), arg(1), arg(2), bdd.True)
	case dcplus.OpDefault:
		if present, settled := l.presence(class(v.imm)); settled {
			return l.choose(present, arg(0), arg(1), bdd.True)
		}
	case dcplus.OpEq, dcplus.OpNe, dcplus.OpLt, dcplus.OpLe, dcplus.OpGt, dcplus.OpGe:
		if l.table[v.args[0]].typ.Kind == dcplus.KindBool {
			left, right := arg(0), arg(1)
			entry := func(a, b dcplus.Word) bdd.Ref { return bdd.Ref(dcplus.Eval(v.op, dcplus.Bool, dcplus.Bool, a, b)) }
			row := func(a dcplus.Word) bdd.Ref { return l.choose(right, entry(a, 1), entry(a, 0), bdd.True) }
			return l.choose(left, row(1), row(0), bdd.True)
		}
	}
	return l.unknown()
}

package clockcalc

import (
	"math"
	"math/bits"
	"slices"

	"dcc/dcplus"
	"dcc/internal/bdd"
)

// A comparison relates a number to another or, if right is none, to a constant bound.
type comparison struct {
	op          dcplus.Op
	left, right valueID
	bound       dcplus.Word
}

// A scale cuts the line of one number at all the bounds with which it is
// compared. The regions, which are the bounds and the gaps between them, are
// numbered in order, and a few variables spell the one in which the number
// lies. So k = 1, k = 2 and k > 2 exclude each other. For two numbers, the
// scale is that of their difference, cut at zero. A real has a last region for NaN.
type scale struct {
	typ     *dcplus.Type
	bounds  []dcplus.Word
	regions []int // by bound
	ordered int   // how many regions there are, NaN aside
	count   int
	digits  []bdd.Ref // the least significant first; made at the first use
}

func mirrored(op dcplus.Op) dcplus.Op {
	switch op {
	case dcplus.OpLt, dcplus.OpLe:
		return op + dcplus.OpGt - dcplus.OpLt
	case dcplus.OpGt, dcplus.OpGe:
		return op - dcplus.OpGt + dcplus.OpLt
	}
	return op
}

// comparison puts a comparison of numbers or labels in a standard form.
func (l *logic) comparison(v *value) (comparison, bool) {
	if v.op < dcplus.OpEq || v.op > dcplus.OpGe {
		return comparison{}, false
	}
	c, typ := comparison{op: v.op, left: v.args[0], right: v.args[1]}, l.table[v.args[0]].typ
	_, leftConstant := l.literal(c.left)
	_, rightConstant := l.literal(c.right)
	if leftConstant || !rightConstant && c.left > c.right {
		c = comparison{op: mirrored(c.op), left: c.right, right: c.left}
	}
	if bound, constant := l.literal(c.right); constant {
		c.right, c.bound = 0, bound
	}
	notANumber := typ.Kind == dcplus.KindReal && math.IsNaN(c.bound.Real())
	return c, typ.Scalar() && typ.Kind != dcplus.KindBool && !notANumber
}

func (l *logic) findScales(s *system) {
	l.scales = map[[2]valueID]*scale{}
	mention := func(c comparison) {
		key := [2]valueID{c.left, c.right}
		if l.scales[key] == nil {
			l.scales[key] = &scale{typ: l.table[c.left].typ}
		}
		l.scales[key].bounds = append(l.scales[key].bounds, c.bound)
	}
	for i := range l.table {
		if c, ok := l.comparison(&l.table[i]); ok {
			mention(c)
		}
	}
	for i := range s.rules {
		if r := &s.rules[i]; r.kind == ruleSample && l.table[l.of[r.right]].typ.Kind != dcplus.KindBool {
			mention(comparison{left: l.of[r.right], bound: r.value})
		}
	}
}

func (s *scale) order(a, b dcplus.Word) int {
	return int(dcplus.Eval(dcplus.OpGt, s.typ, dcplus.Bool, a, b)) - int(dcplus.Eval(dcplus.OpLt, s.typ, dcplus.Bool, a, b))
}

// cut numbers the regions, leaving out the gaps that hold no value.
func (s *scale) cut(difference bool) {
	slices.SortFunc(s.bounds, s.order)
	s.bounds = slices.CompactFunc(s.bounds, func(a, b dcplus.Word) bool { return s.order(a, b) == 0 })
	dense := difference || !s.typ.Discrete() || s.typ.Unsigned && s.typ.Bits == 64
	var next, greatest int64
	if !dense {
		next, greatest = s.typ.Bounds()
	}
	for _, bound := range s.bounds {
		if dense || bound.Int() != next {
			s.ordered++
		}
		s.regions = append(s.regions, s.ordered)
		s.ordered, next = s.ordered+1, bound.Int()+1
	}
	if dense || next-1 != greatest {
		s.ordered++
	}
	if s.count = s.ordered; s.typ.Kind == dcplus.KindReal {
		s.count++
	}
}

func (l *logic) compare(c comparison) bdd.Ref {
	s := l.scales[[2]valueID{c.left, c.right}]
	if word, constant := l.literal(c.left); constant {
		return bdd.Ref(dcplus.Eval(c.op, s.typ, dcplus.Bool, word, c.bound))
	}
	if s.count == 0 {
		s.cut(c.right != 0)
		for range bits.Len(uint(s.count - 1)) {
			s.digits = append(s.digits, l.unknown())
		}
	}
	index, _ := slices.BinarySearchFunc(s.bounds, c.bound, s.order)
	switch at := s.regions[index]; c.op {
	case dcplus.OpEq:
		return l.between(s, at, at+1)
	case dcplus.OpNe:
		return l.between(s, at, at+1).Not()
	case dcplus.OpLt:
		return l.between(s, 0, at)
	case dcplus.OpLe:
		return l.between(s, 0, at+1)
	case dcplus.OpGt:
		return l.between(s, at+1, s.ordered)
	default:
		return l.between(s, at, s.ordered)
	}
}

// between is the condition that a number lies in one of the regions from first to before end.
func (l *logic) between(s *scale, first, end int) (result bdd.Ref) {
	if !l.afford(func(m *bdd.Manager) { result = m.And(s.atLeast(m, first), s.atLeast(m, end).Not()) }) {
		return l.unknown()
	}
	return result
}

// atLeast gives the numbers that no region has to the last one.
func (s *scale) atLeast(m *bdd.Manager, region int) bdd.Ref {
	if region == s.count {
		return bdd.False
	}
	result := bdd.True
	for i, digit := range s.digits {
		if region>>i&1 == 1 {
			result = m.And(digit, result)
		} else {
			result = m.Or(digit, result)
		}
	}
	return result
}

package clockcalc

import (
	"dcc/dcplus"
	"dcc/internal/bdd"
)

// bounds are what the classes settled before a free one say about it.
type bounds struct {
	free class
	// limits are the rules by which its knot lies within settled clocks, operands first.
	limits     []*rule
	within     []class    // it lies within these
	conditions []*rule    // and where the conditions of these rules hold
	overlaps   []*rule    // these rules sample it, so it avoids what they would wrongly give
	around     [][2]class // it includes the first of each pair, less the second
}

func (b *bounds) above() bool { return len(b.within)+len(b.conditions)+len(b.limits) > 0 }

// boundsOf looks at a free class, and at the later ones that include it.
func (s *solver) boundsOf(free class) *bounds {
	b, seen := &bounds{free: free}, map[class]bool{free: true}
	known := func(c class) bool { return s.order.before(c, free) }
	if !s.limit(b, free, map[class]bool{}) {
		b.limits = nil
	}
	for queue := []class{free}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		for _, outer := range s.includer.Next(c) {
			switch {
			case seen[outer]:
			case known(outer):
				b.within = append(b.within, outer)
			default:
				queue = append(queue, outer)
			}
			seen[outer] = true
		}
		for _, index := range s.usersOf.Next(c) {
			r := &s.rules[index]
			own, left, right := s.classesOf(r)
			other := left + right - c
			_, constant := s.logic.literal(s.logic.of[r.right])
			switch {
			case !known(other):
			case r.kind == ruleUnion:
				if own == free {
					b.around = append(b.around, [2]class{other, 0})
				} else if c == free && known(own) {
					b.around = append(b.around, [2]class{own, other})
				}
			case !constant && !s.computable(r, free):
			case own == c:
				b.conditions = append(b.conditions, r)
			case known(own):
				b.overlaps = append(b.overlaps, r)
				if c == free {
					b.around = append(b.around, [2]class{own, 0})
				}
			}
		}
	}
	return b
}

// computable reports whether the condition of a rule is known before a class is settled.
func (s *solver) computable(r *rule, c class) bool {
	return s.order.before(s.order.groupVertex(r.right), c)
}

// limit reports whether a class lies within settled clocks even if the free one
// is always active. So y := (x default y$) when c lies within c.
func (s *solver) limit(b *bounds, c class, limited map[class]bool) bool {
	if s.order.before(c, b.free) {
		return true
	}
	if result, seen := limited[c]; seen || len(limited) > maxCone {
		return result
	}
	limited[c] = false
	for _, index := range s.rulesOf.Next(c) {
		r := &s.rules[index]
		if r.circular || r.kind == ruleNever {
			continue
		}
		left, right := s.limit(b, s.classOf[r.left], limited), s.limit(b, s.classOf[r.right], limited)
		if left && right || r.kind == ruleSample && (left || right) {
			b.limits, limited[c] = append(b.limits, r), true
			break
		}
	}
	return limited[c]
}

// withinLimits is what the knot of a free class gives back if that is always
// active. Unions and samplings are monotone, so this is their greatest fixed point.
func (s *solver) withinLimits(b *bounds) dcplus.ClockID {
	clocks := map[class]dcplus.ClockID{}
	upper := func(c class) dcplus.ClockID { return max(s.clockOf[c], clocks[c], dcplus.Tick) }
	for _, r := range b.limits {
		switch own, left, right := s.classesOf(r); {
		case r.kind == ruleUnion:
			clocks[own] = s.union(upper(left), upper(right))
		case s.computable(r, b.free):
			clocks[own] = s.sample(upper(left), r)
		default:
			clocks[own] = s.intersection(upper(left), upper(right))
		}
	}
	return upper(b.free)
}

func (s *solver) largest(b *bounds) dcplus.ClockID {
	clock := s.withinLimits(b)
	for _, outer := range b.within {
		clock = s.intersection(clock, s.clockOf[outer])
	}
	for _, r := range b.conditions {
		clock = s.resample(clock, r)
	}
	for _, r := range b.overlaps {
		clock = s.difference(clock, s.difference(s.resample(clock, r), s.clockOfTerm(r.term)))
	}
	return clock
}

// resample gives the clock of a rule if its operand that is not settled had the given one.
func (s *solver) resample(clock dcplus.ClockID, r *rule) dcplus.ClockID {
	if s.clockOfTerm(r.right) != 0 {
		return s.sample(clock, r)
	}
	if word, _ := s.logic.literal(s.logic.of[r.right]); word != r.value {
		return dcplus.Never
	}
	return s.intersection(clock, s.clockOfTerm(r.left))
}

// aboveLimits is what the knot of a free class gives back, at least, if that is never active.
func (s *solver) aboveLimits(b *bounds) bdd.Ref {
	functions := map[class]bdd.Ref{}
	lower := func(c class) bdd.Ref {
		if s.clockOf[c] != 0 {
			return s.function(s.clockOf[c])
		}
		return functions[c]
	}
	for _, r := range b.limits {
		switch own, left, right := s.classesOf(r); {
		case r.kind == ruleUnion:
			functions[own] = s.logic.or(lower(left), lower(right))
		case s.computable(r, b.free):
			functions[own] = s.logic.and(s.logic.and(lower(left), lower(right)), s.logic.equals(s.logic.of[r.right], r.value))
		}
	}
	return lower(b.free)
}

func (s *solver) smallest(b *bounds) bdd.Ref {
	function := s.aboveLimits(b)
	for _, pair := range b.around {
		part := s.function(s.clockOf[pair[0]])
		if pair[1] != 0 {
			part = s.logic.and(part, s.function(s.clockOf[pair[1]]).Not())
		}
		function = s.logic.or(function, part)
	}
	return function
}

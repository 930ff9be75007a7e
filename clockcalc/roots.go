package clockcalc

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/bdd"
)

// rootPlan says how the roots of a node go under Tick.
type rootPlan struct {
	several bool  // no root with an input may be Tick
	free    class // the root with no input, once it is placed
}

func (s *solver) findRoots() *rootPlan {
	count := 0
	for _, step := range s.order.steps {
		switch c := step.class; {
		case step.rule != noRule:
		case c == s.tick():
			if s.tickIsRoot() {
				count++
			}
		case count > 1:
		case s.input[c] != 0 || !s.spare(c) && !s.boundsOf(c).above():
			count++
		}
	}
	return &rootPlan{several: count > 1}
}

// tickIsRoot reports whether a port is on Tick. If none is, Tick is only the bound of all clocks.
func (s *solver) tickIsRoot() bool {
	return s.input[s.tick()] != 0 || s.hasOutput[s.tick()]
}

func (s *solver) placeRoot(c class, plan *rootPlan) dcplus.ClockID {
	root := Root{Clock: dcplus.Tick, Flows: s.namedFlows(c)}
	switch {
	case c == s.tick():
		if !s.tickIsRoot() {
			return dcplus.Tick
		}
	case s.input[c] == 0:
		return s.placeFree(c, plan)
	case plan.several:
		input := &s.node.Flows[s.input[c]]
		root.Presence = s.out.AddFlow(dcplus.Flow{Name: input.Name, Type: dcplus.Bool, Clock: dcplus.Tick, Role: dcplus.RolePresence, Pos: input.Pos})
		s.presences[s.input[c]] = root.Presence
		root.Clock = s.out.On(dcplus.Tick, root.Presence, 1)
	}
	s.analysis.Roots = append(s.analysis.Roots, root)
	return root.Clock
}

// placeFree gives a root with no input the largest clock that its bounds allow.
func (s *solver) placeFree(c class, plan *rootPlan) dcplus.ClockID {
	if s.messages.Failed() {
		return dcplus.Tick
	}
	where := s.position(c)
	s.out.At(where)
	bounds := s.boundsOf(c)
	clock := s.largest(bounds)
	if s.spare(c) || s.logic.proves(s.function(clock), s.smallest(bounds)) {
		return clock
	}
	name := s.nameOf(c)
	if other := plan.free; other != 0 {
		s.messages.Errorf(where, "nothing tells when %s is present: its clock is free, and so is that of %s", name, s.nameOf(other)).
			Notef(s.position(other), "%s has the other free clock, and only one can be the clock of the run", s.nameOf(other)).
			Hintf("state that one of them has the clock of another flow, as in %s ^= %s", name, s.nameOf(other))
		return clock
	}
	if bounds.above() {
		s.messages.Warnf(where, "the clock of %s is bounded but not fixed; it is taken as large as it can be", name).
			Hintf("state that %s has the clock of another flow", name)
	}
	plan.free = c
	s.analysis.Roots = append(s.analysis.Roots, Root{Clock: clock, Flows: s.namedFlows(c), Free: true})
	return clock
}

// spare reports whether no run can tell the clock of a class, as long as it is
// large enough: it has no state and no port, and is only sampled by other clocks.
func (s *solver) spare(c class) bool {
	return !s.hasOutput[c] && !s.hasState[c] && !slices.ContainsFunc(s.usersOf.Next(c), func(index int32) bool {
		r := &s.rules[index]
		_, left, right := s.classesOf(r)
		return r.kind == ruleUnion || left == right && !r.kept
	})
}

// bounds are what the classes settled before a free one say about it.
type bounds struct {
	within     []class    // it lies within these
	conditions []*rule    // and where the conditions of these rules hold
	overlaps   []*rule    // these rules sample it, so it avoids what they would wrongly give
	around     [][2]class // it includes the first of each pair, less the second
}

func (b *bounds) above() bool { return len(b.within)+len(b.conditions) > 0 }

// boundsOf looks at a free class, and at the later ones that include it.
func (s *solver) boundsOf(free class) *bounds {
	b, seen := &bounds{}, map[class]bool{free: true}
	known := func(c class) bool { return s.order.before(c, free) }
	computable := func(r *rule) bool { return s.order.before(s.order.groupVertex(r.right), free) }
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
			case !constant && !computable(r):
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

func (s *solver) largest(b *bounds) dcplus.ClockID {
	clock := dcplus.Tick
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

func (s *solver) smallest(b *bounds) bdd.Ref {
	function := bdd.False
	for _, pair := range b.around {
		part := s.function(s.clockOf[pair[0]])
		if pair[1] != 0 {
			part = s.logic.and(part, s.function(s.clockOf[pair[1]]).Not())
		}
		function = s.logic.or(function, part)
	}
	return function
}

package schedule

import (
	"cmp"
	"slices"

	"dcc/dcplus"
)

// compatible appends the steps that can run in the same instant as a guard.
func (s *steps) compatible(list, steps []stepID, guard dcplus.ClockID) []stepID {
	for _, id := range steps {
		if !s.exclusive(s.list[id].guard, guard) {
			list = append(list, id)
		}
	}
	return list
}

// exclusive reports whether two guards never hold together. Beyond the shape of
// their tree, it knows that a join of literals has a value only at the arms that give it.
func (s *steps) exclusive(a, b dcplus.ClockID) bool {
	if s.tree.Exclusive(a, b) {
		return true
	}
	common := s.tree.Common(a, b)
	if common == a || common == b {
		return false
	}
	pair := [2]dcplus.ClockID{min(a, b), max(a, b)}
	apart, known := s.apart[pair]
	if clocks := len(s.node.Clocks); !known && len(s.apart) < min(50*clocks, 200_000+5*clocks) {
		s.apart[pair] = false // what is being proved cannot be used
		apart = s.arisesApart(a, b, common) || s.arisesApart(b, a, common)
		s.apart[pair] = apart
	}
	return apart
}

// arisesApart reports whether some test between top and guard succeeds only through arms that exclude other.
func (s *steps) arisesApart(guard, other, top dcplus.ClockID) bool {
	for ; guard != top; guard = s.node.Clocks[guard].Parent {
		clock := s.node.Clocks[guard]
		join := &s.node.Exprs[s.tested[clock.Flow]]
		if join.Op != dcplus.OpRead || s.Memory(join.Flow()) || len(s.Defs[join.Flow()]) > fewEdges {
			continue
		}
		apart, total := true, false
		for _, index := range s.Defs[join.Flow()] {
			def := &s.node.Defs[index]
			value, known := s.node.Literal(def.Expr)
			total = total || def.Kind == dcplus.DefDefault
			apart = apart && (known && value != clock.Value || def.Kind == dcplus.DefEqu && s.exclusive(def.At, other))
		}
		// Out of its clock, a join with no default has any value.
		if apart && (total || s.tree.Contains(s.Flow(join.Flow()).Clock, guard)) {
			return true
		}
	}
	return false
}

// sequence keeps steps in their order, wherever two can run in one instant and the order shows.
func (s *steps) sequence(list []stepID) {
	const inPairs = 300
	if len(list) <= inPairs {
		for i, id := range list {
			st := &s.list[id]
			for _, earlier := range list[:i] {
				if other := &s.list[earlier]; !s.sameValue(st, other) && !s.exclusive(st.guard, other.guard) {
					s.follow(id, earlier)
				}
			}
		}
		return
	}
	// Each guard is ordered without a look outside it, so each needs a whole chain.
	last := map[dcplus.ClockID]stepID{}
	for _, id := range list {
		st := &s.list[id]
		for guard, linked := st.guard, stepID(0); guard != 0; guard = s.node.Clocks[guard].Parent {
			if last[guard] != 0 && last[guard] != linked {
				linked = last[guard]
				s.follow(id, linked)
			}
			last[guard] = id
		}
	}
}

// sameValue reports whether two steps assign one scalar expression.
func (s *steps) sameValue(a, b *step) bool {
	return a.kind == stepAssign && b.kind == stepAssign && a.value != 0 && b.value != 0 &&
		s.terms[a.value].expr == s.terms[b.value].expr && s.expr(a.value).Type.Scalar()
}

// tellReadsFirst sets the outputs that say which inputs are read before any
// stop or host call that they do not need. A caller that had no value to offer
// then learns that the instant was void, and not that it was faulty.
func (s *steps) tellReadsFirst() {
	var flags []stepID
	for _, output := range s.node.Outputs {
		if s.Flow(output).Role == dcplus.RoleRead {
			flags = append(flags, s.writers(s.ofFlow[output])...)
		}
	}
	if len(flags) == 0 {
		return
	}
	told := s.add(step{guard: dcplus.Tick}, flags)
	earlier := map[stepID]bool{told: true}
	for pending := []stepID{told}; len(pending) > 0; pending = pending[1:] {
		for _, need := range s.needs(pending[0]) {
			if !earlier[need] {
				earlier[need], pending = true, append(pending, need)
			}
		}
	}
	// An effect that one flag needs still waits for those that need only the effects before it.
	last := s.lastEffects()
	slices.SortStableFunc(flags, func(a, b stepID) int { return cmp.Compare(last[a], last[b]) })
	var toldSoFar []stepID
	for _, effect := range s.effects {
		if !earlier[effect] {
			s.follow(effect, told)
			continue
		}
		if free, _ := slices.BinarySearchFunc(flags, effect, func(flag, effect stepID) int { return cmp.Compare(last[flag], effect) }); free > 0 {
			toldSoFar, flags = []stepID{s.add(step{guard: dcplus.Tick}, append(toldSoFar, flags[:free]...))}, flags[free:]
		}
		for _, marker := range toldSoFar {
			s.follow(effect, marker)
		}
	}
}

// lastEffects gives, for each step, the last effect that it is or needs, if any.
func (s *steps) lastEffects() []stepID {
	last := make([]stepID, len(s.list))
	for _, effect := range s.effects {
		last[effect] = effect
	}
	for id := range stepID(len(s.list)) {
		for _, need := range s.needs(id) {
			last[id] = max(last[id], last[need])
		}
	}
	return last
}

package prove

import (
	"slices"

	"dcc/sts/term"
)

// suppose adds an instant to a run from any state in which the lemmas hold.
func (u *unrolling) suppose() frame {
	states := u.states
	if len(u.frames) > 0 {
		last := u.frames[len(u.frames)-1]
		u.solver.Assert(last.onward)
		states = last.next
	}
	u.solver.Assert(u.holds(u.lemmas, states))
	f := u.instance(u.step, states)
	u.frames = append(u.frames, f)
	return f
}

// hypothesis says that goals hold at all the instants but the last, and that the last counts.
func (u *unrolling) hypothesis(goals []int) term.Term {
	last := len(u.frames) - 1
	all := u.frames[last].assumed
	for _, f := range u.frames[:last] {
		all = u.And(all, u.All(pick(f.good, goals)...))
	}
	return all
}

// inductive gives the largest part of some goals that hold at the last instant if they all held before.
func (u *unrolling) inductive(goals []int) ([]int, error) {
	last := u.frames[len(u.frames)-1]
	for len(goals) > 0 {
		fails, err := satisfiable(u.solver, u.And(u.hypothesis(goals), u.Not(u.All(pick(last.good, goals)...))))
		if err != nil || !fails {
			return goals, err
		} else if len(goals) == 1 {
			break
		}
		variables := slices.Clone(u.states)
		for _, f := range u.frames {
			variables = append(variables, f.inputs...)
		}
		values, err := u.solver.Values(variables)
		if err != nil {
			return nil, err
		}
		at, before := u.Substitution(variables, values), len(goals)
		if goals = slices.DeleteFunc(goals, func(goal int) bool { return at.Apply(last.good[goal]) == term.False }); len(goals) == before {
			return nil, errContradicted
		}
	}
	return nil, nil
}

// induct tries k-induction for each k from least to greatest. The base case is left to the certificate.
func (a *attempt) induct(s solver, least, greatest int) error {
	for u := a.unroll(s); len(u.frames) <= greatest && len(a.open()) > 0 && a.ctx.Err() == nil; {
		k := len(u.frames)
		if u.suppose(); k < least {
			continue
		}
		a.progress("%d-induction", k)
		var goals []int
		err := a.paced(func() (err error) { goals, err = u.inductive(a.open()); return err })
		if err != nil {
			return err
		} else if len(goals) == 0 {
			continue
		}
		if err := a.bounded(s, k+1); err != nil {
			return err
		}
		if least = k; !slices.ContainsFunc(goals, func(goal int) bool { return a.settled[goal] }) {
			if err, least = a.conclude(s, goals, k, "induction"), k+1; err != nil {
				return err
			}
		}
		u = a.unroll(s)
	}
	return a.ctx.Err()
}

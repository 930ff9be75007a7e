package prove

import (
	"slices"

	"dcc/sts/system"
	"dcc/sts/term"
)

// A model is the part of a system that some properties depend on. Its first
// instant has a frame of its own, so that all states are those between two
// instants, and no invariant has to except the start.
type model struct {
	*term.Store
	states      []term.Term
	start, step frame       // the start reads no state
	lemmas      []term.Term // over the states; each proof checks them again
}

// A frame is what one instant does.
type frame struct {
	inputs  []term.Term
	assumed term.Term   // the instant counts
	onward  term.Term   // it counts, and so may the next
	good    []term.Term // by goal
	next    []term.Term // by state
}

func (f frame) roots() []term.Term {
	return slices.Concat([]term.Term{f.assumed, f.onward}, f.good, f.next)
}

func (f frame) mapped(apply func([]term.Term) []term.Term) frame {
	conditions := apply([]term.Term{f.assumed, f.onward})
	return frame{nil, conditions[0], conditions[1], apply(f.good), apply(f.next)}
}

// newModel takes the goals of a system. Facts are other properties that are known to hold.
func newModel(s *system.System, goals, facts []term.Term) *model {
	m := &model{Store: s.Terms.Clone()}
	m.step = frame{assumed: s.Assumed, onward: m.And(s.Assumed, s.Continues), good: goals}
	inits := map[term.Term]term.Term{}
	for _, state := range s.States {
		m.states, m.step.next, inits[state.Var] = append(m.states, state.Var), append(m.step.next, state.Next), state.Init
	}
	cone := m.slice(frame{assumed: term.True, onward: term.True})
	for _, fact := range facts {
		if !slices.ContainsFunc(m.Cone(fact).Terms, func(t term.Term) bool { return inits[t] != 0 && !cone.Has(t) }) {
			m.step.assumed, m.step.onward = m.And(m.step.assumed, fact), m.And(m.step.onward, fact)
		}
	}
	first := make([]term.Term, len(m.states))
	for i, state := range m.states {
		first[i] = inits[state]
	}
	m.start = m.step.mapped(m.Substitution(m.states, first).Each)
	m.mergeStates(len(cone.Terms))
	m.followLatches(len(cone.Terms))
	m.slice(m.start)
	m.listInputs()
	return m
}

// slice drops the states that nothing observed depends on. It gives the cone of the step.
func (m *model) slice(start frame) *term.Cone {
	index := make(map[term.Term]int, len(m.states))
	for i, state := range m.states {
		index[state] = i
	}
	cone := m.Cone(append([]term.Term{m.step.assumed, m.step.onward}, m.step.good...)...)
	for at := 0; at < len(cone.Terms); at++ {
		if i, isState := index[cone.Terms[at]]; isState {
			cone.Add(m.step.next[i])
		}
	}
	kept := func(byState []term.Term) (list []term.Term) {
		for i, t := range byState {
			if cone.Has(m.states[i]) {
				list = append(list, t)
			}
		}
		return list
	}
	m.start.next, m.step.next = kept(start.next), kept(m.step.next)
	m.states = kept(m.states)
	return cone
}

func (m *model) listInputs() {
	isState := setOf(m.states)
	for _, f := range []*frame{&m.start, &m.step} {
		f.inputs = slices.DeleteFunc(m.Cone(f.roots()...).Terms, func(t term.Term) bool { return m.Node(t).Op != term.OpVar || isState[t] })
	}
}

func setOf(terms []term.Term) map[term.Term]bool {
	set := make(map[term.Term]bool, len(terms))
	for _, t := range terms {
		set[t] = true
	}
	return set
}

// effort bounds the terms that one simplification may visit.
const effort = 1_000_000

// mergeStates replaces the states that are constant after the first instant, or
// always equal to another. It takes all that start alike to be so, and then
// splits those whose next terms differ (van Eijk, 2000).
func (m *model) mergeStates(size int) {
	classify := func(classes, values []term.Term) []term.Term {
		leaders, made := map[[2]term.Term]term.Term{}, make([]term.Term, len(values))
		for i, value := range values {
			key := [2]term.Term{classes[i], value}
			if m.Value(value) != nil && value == classes[i] {
				leaders[key] = value
			} else if leaders[key] == 0 {
				leaders[key] = m.states[i]
			}
			made[i] = leaders[key]
		}
		return made
	}
	classes := classify(m.start.next, m.start.next)
	for range effort/size + 1 {
		merging := m.Substitution(m.states, classes)
		finer := classify(classes, merging.Each(m.step.next))
		if slices.Equal(finer, classes) {
			m.step = m.step.mapped(merging.Each)
			return
		}
		classes = finer
	}
}

// followLatches finds the Boolean states that never come back once they have left a value, and
// without which the goals hold, such as "the inputs have been legal so far". Only the runs
// that keep them matter, so no lemma needs them as a guard.
func (m *model) followLatches(size int) {
	for i, budget := 0, effort; i < len(m.states) && budget > 0 && len(m.step.good) > 0; i++ {
		if m.Sort(m.states[i]) != term.Bool {
			continue
		}
		for _, kept := range []term.Term{term.True, term.False} {
			conjuncts := m.Conjuncts(m.Eq(m.step.next[i], kept))
			if budget -= len(conjuncts); !slices.Contains(conjuncts, m.Eq(m.states[i], kept)) {
				continue
			}
			budget -= size
			if m.All(m.Substitution(m.states[i:i+1], []term.Term{m.Not(kept)}).Each(m.step.good)...) != term.True {
				continue
			}
			m.step = m.step.mapped(m.Substitution(m.states[i:i+1], []term.Term{kept}).Each)
			for _, f := range []*frame{&m.start, &m.step} {
				f.onward = m.And(f.onward, m.Eq(f.next[i], kept))
			}
		}
	}
}

// fork gives a copy that another goroutine can work on.
func (m *model) fork() *model {
	copied := *m
	copied.Store, copied.lemmas = m.Clone(), slices.Clone(m.lemmas)
	return &copied
}

func (m *model) terms() []term.Term {
	return m.Cone(append(m.start.roots(), m.step.roots()...)...).Terms
}

// instance is a frame from the given states, with new variables as its inputs.
func (m *model) instance(f frame, states []term.Term) frame {
	sub := m.Substitution(m.states[:len(states)], states)
	sub.Free = m.Like
	made := f.mapped(sub.Each)
	made.inputs = sub.Each(f.inputs)
	return made
}

// holds is the conjunction of formulas over the states, said of the given ones.
func (m *model) holds(formulas, states []term.Term) term.Term {
	return m.All(m.Substitution(m.states, states).Each(formulas)...)
}

// frameAt is the frame of an instant.
func (m *model) frameAt(instant int) frame {
	if instant == 0 {
		return m.start
	}
	return m.step
}

// pick lists the entries of some goals.
func pick(good []term.Term, goals []int) []term.Term {
	picked := make([]term.Term, len(goals))
	for i, goal := range goals {
		picked[i] = good[goal]
	}
	return picked
}

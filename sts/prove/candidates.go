package prove

import (
	"math"
	"slices"

	"dcc/sts/term"
)

const (
	maxPredicates = 160 // that implications are made of
	maxRelated    = 24  // numbers whose sums and differences are bounded
	maxCandidates = 2000
)

// A miner guesses invariants: formulas over the states that hold on every sample.
type miner struct {
	*simulator
	predicates []term.Term
	numbers    []term.Term
}

func newMiner(s *simulator) *miner {
	m := &miner{simulator: s}
	for _, state := range s.states {
		if s.Sort(state) == term.Bool {
			m.predicates = append(m.predicates, state)
		} else {
			m.numbers = append(m.numbers, state)
		}
	}
	m.predicates = distinct(slices.Concat(m.predicates, m.tests()))
	return m
}

func distinct(terms []term.Term) []term.Term {
	seen := map[term.Term]bool{term.False: true, term.True: true}
	return slices.DeleteFunc(terms, func(t term.Term) bool {
		repeated := seen[t]
		seen[t] = true
		return repeated
	})
}

// tests lists what the model asks of its states: the parts of the goals, and the comparisons.
// What it asks of their next values counts too.
func (m *miner) tests() []term.Term {
	var nexts, states []term.Term
	isState := setOf(m.states)
	for i, next := range m.step.next {
		if m.Value(next) == nil && !isState[next] {
			nexts, states = append(nexts, next), append(states, m.states[i])
		}
	}
	var tests []term.Term
	for _, good := range m.step.good {
		tests = append(tests, m.Conjuncts(good)...)
		if node := m.Node(good); node.Op == term.OpNot {
			for _, part := range m.Conjuncts(node.A) {
				tests = append(tests, m.Conjuncts(m.Not(part))...)
			}
		}
	}
	for _, t := range m.Cone(m.step.roots()...).Terms {
		if node := m.Node(t); node.Op == term.OpLe || node.Op == term.OpEq && m.Sort(node.A) != term.Bool {
			tests = append(tests, t)
		}
	}
	tests = append(m.Substitution(nexts, states).Each(tests), tests...)
	free := map[term.Term]bool{}
	for _, t := range m.Cone(tests...).Terms {
		node := m.Node(t)
		free[t] = node.Op == term.OpVar && !isState[t] || free[node.A] || free[node.B] || free[node.C]
	}
	return slices.DeleteFunc(tests, func(t term.Term) bool { return free[t] })
}

// columns evaluates terms on all samples.
func (m *miner) columns(terms []term.Term) [][]float64 {
	gates, columns := compile(m.Store, terms, &m.values), make([][]float64, len(terms))
	for _, sample := range m.samples {
		m.enter(sample)
		gates.run(m.values)
		for i, t := range terms {
			columns[i] = append(columns[i], m.values[t])
		}
	}
	return columns
}

// simple guesses predicates that never change, and bounds.
func (m *miner) simple() []term.Term {
	var guesses []term.Term
	for i, column := range m.columns(m.predicates) {
		if slices.Min(column) == slices.Max(column) {
			guesses = append(guesses, m.Eq(m.predicates[i], term.Truth(column[0] != 0)))
		}
	}
	return append(guesses, m.bounds(m.numbers, true)...)
}

// bounds guesses that each number stays on its side of zero and of the nearest constant, and with far of the farthest.
func (m *miner) bounds(numbers []term.Term, far bool) []term.Term {
	var guesses []term.Term
	for i, column := range m.columns(numbers) {
		number := numbers[i]
		for _, sign := range []float64{1, -1} {
			extreme := max(sign*slices.Max(column), sign*slices.Min(column))
			var limits []float64
			for _, constant := range m.constants {
				limits = append(limits, sign*constant-1, sign*constant, sign*constant+1)
			}
			limits = slices.DeleteFunc(limits, func(limit float64) bool {
				return !(limit >= extreme) || m.Sort(number) == term.Int && limit != math.Trunc(limit)
			})
			slices.Sort(limits)
			limits = slices.Compact(limits)
			for rank, limit := range limits {
				if rank == 0 || limit == 0 || far && (rank == 1 || rank == len(limits)-2) {
					guesses = append(guesses, m.atMost(number, sign, limit))
				}
			}
		}
	}
	return guesses
}

// atMost says that sign × number ≤ limit.
func (m *miner) atMost(number term.Term, sign, limit float64) term.Term {
	bound := m.Number(m.Sort(number), rational(sign*limit))
	if sign < 0 {
		return m.Le(bound, number)
	}
	return m.Le(number, bound)
}

// relations guesses implications between predicates, and bounds on sums and differences.
func (m *miner) relations() []term.Term {
	var pairs []term.Term
	related := m.numbers[:min(len(m.numbers), maxRelated)]
	for i, x := range related {
		for _, y := range related[:i] {
			if m.Sort(x) == m.Sort(y) {
				pairs = append(pairs, m.Sub(x, y), m.Add(x, y))
			}
		}
	}
	guesses := append(m.implications(), m.bounds(pairs, false)...)
	return guesses[:min(len(guesses), maxCandidates)]
}

func (m *miner) implications() []term.Term {
	type literal struct {
		term.Term
		where [maxSamples/64 + 1]uint64
	}
	var literals []literal
	var guesses []term.Term
	first := map[literal]term.Term{} // by samples alone
	for i, column := range m.columns(m.predicates) {
		if slices.Min(column) == slices.Max(column) || len(literals) >= 2*maxPredicates {
			continue
		}
		var sides [2]literal // the first holds on the first sample
		for sample, value := range column {
			sides[int(truth(value != column[0]))].where[sample/64] |= 1 << (sample % 64)
		}
		p := m.Eq(m.predicates[i], term.Truth(column[0] != 0))
		if twin := first[sides[0]]; twin != 0 {
			guesses = append(guesses, m.Implies(p, twin), m.Implies(twin, p))
		} else {
			first[sides[0]] = p
		}
		literals = append(literals, literal{p, sides[0].where}, literal{m.Not(p), sides[1].where})
	}
	for i, p := range literals {
		for _, q := range literals[:i] {
			var together uint64
			for word := range p.where {
				together |= p.where[word] & q.where[word]
			}
			if together == 0 {
				guesses = append(guesses, m.Not(m.And(p.Term, q.Term)))
			}
		}
	}
	return distinct(guesses)
}

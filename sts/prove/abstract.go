package prove

import (
	"errors"
	"slices"

	"dcc/sts/bits"
	"dcc/sts/term"
)

// linearly tries to prove the goals with any value for each product or quotient of variables.
func (a *attempt) linearly() error {
	return a.abstractly(a.Config, slices.DeleteFunc(a.terms(), a.Linear))
}

// onBits decides the goals on bits. If the model is not finite, it tries to prove them of its
// control alone, with any outcome for each comparison of data.
func (a *attempt) onBits() error {
	err := a.finite()
	if errors.Is(err, bits.ErrInfinite) {
		return a.abstractly(Config{Progress: a.Progress}, a.dataTests())
	}
	return err
}

// abstractly makes inputs of some terms. That only adds runs, so a proof carries over, and a counterexample does not.
func (a *attempt) abstractly(config Config, freed []term.Term) error {
	if len(freed) == 0 {
		return bits.ErrInfinite
	}
	m := a.fork()
	inputs := make([]term.Term, len(freed))
	for i, t := range freed {
		inputs[i] = m.Var(m.Sort(t), term.Variable{})
	}
	freeing := m.Substitution(freed, inputs)
	m.start, m.step, m.lemmas = m.start.mapped(freeing.Each), m.step.mapped(freeing.Each), nil
	m.slice(m.start)
	m.listInputs()
	inner := newAttempt(a.ctx, config, m, func(goal int, outcome Outcome) {
		if outcome.Verdict == Proved {
			a.settle(goal, outcome)
		}
	})
	inner.settled = slices.Clone(a.settled)
	if err := inner.run(); interrupted(err) || len(a.open()) == 0 {
		return err
	}
	return bits.ErrInfinite
}

// dataTests lists the comparisons of numbers that are real, or are computed from an unbounded input.
func (m *model) dataTests() []term.Term {
	terms, data := m.terms(), map[term.Term]bool{}
	for _, input := range slices.Concat(m.start.inputs, m.step.inputs) {
		data[input] = m.Sort(input) == term.Int && m.Variable(input).Least == 0
	}
	for spreading := true; spreading; {
		for _, t := range terms {
			node := m.Node(t)
			data[t] = node.Sort == term.Real || node.Sort == term.Int && (data[t] || data[node.A] || data[node.B] || data[node.C])
		}
		spreading = false
		for i, state := range m.states {
			if !data[state] && (data[m.start.next[i]] || data[m.step.next[i]]) {
				data[state], spreading = true, true
			}
		}
	}
	return slices.DeleteFunc(terms, func(t term.Term) bool {
		node := m.Node(t)
		return node.Sort != term.Bool || !data[node.A] && !data[node.B]
	})
}

package smt

import (
	"context"
	"fmt"

	"dcc/sts/term"
)

// A Solver decides formulas, one query after another. A variable stays within its bounds.
type Solver struct {
	*process
	printer
}

// Start runs a solver until it is closed or the context ends. With linear, it is tuned for terms that are all Linear.
func (p *Program) Start(ctx context.Context, store *term.Store, linear bool) (*Solver, error) {
	started, err := p.start(ctx)
	if err != nil {
		return nil, err
	}
	s := &Solver{started, newPrinter(store)}
	s.printf("(set-option :produce-models true)\n")
	switch {
	case p.Z3 && linear: // its older, lighter simplex is the faster on many small queries
		s.printf("(set-option :smt.arith.solver 2)\n(set-option :smt.relevancy 0)\n")
	case linear:
		s.printf("(set-option :simplification none)\n(set-logic QF_LIRA)\n")
	case !p.Z3:
		s.printf("(set-logic ALL)\n")
	}
	s.printf("(push 1)\n")
	return s, nil
}

// Forget drops every assertion and declaration, with all that was learnt from them.
func (s *Solver) Forget() {
	s.text = append(s.text, "(pop 1)\n(push 1)\n"...)
	pending := s.text
	s.printer = newPrinter(s.store)
	s.text = pending
}

func (s *Solver) declare(t term.Term) {
	node := s.store.Node(t)
	s.printf("(declare-const t%d %s)\n", t, node.Sort)
	switch {
	case node.Op != term.OpVar:
		s.printf("(assert (= t%d", t)
		s.term(t)
		s.printf("))\n")
	case s.store.Variable(t).Least != 0:
		s.printf("(assert")
		s.bounds(t)
		s.printf(")\n")
	}
}

// Assert adds a formula to all later queries.
func (s *Solver) Assert(t term.Term) {
	s.share([]term.Term{t}, s.declare)
	s.printf("(assert")
	s.term(t)
	s.printf(")\n")
}

// Check tells whether the assertions and the assumptions can all hold.
func (s *Solver) Check(assumptions ...term.Term) (bool, error) {
	s.share(assumptions, s.declare)
	for _, t := range assumptions {
		if !s.named[t] {
			s.declare(t)
			s.named[t] = true
		}
	}
	s.printf("(check-sat-assuming (")
	for _, t := range assumptions {
		s.term(t)
	}
	s.printf("))\n")
	return s.decide(s.flush())
}

func (s *Solver) flush() []byte {
	text := s.text
	s.text = text[:0]
	return text
}

// Values gives constants for variables, after a Check that was true.
func (s *Solver) Values(variables []term.Term) ([]term.Term, error) {
	values := make([]term.Term, len(variables))
	var asked []int
	for i, v := range variables {
		if values[i] = s.store.Whole(s.store.Sort(v), 0); s.named[v] {
			asked = append(asked, i)
		}
	}
	if len(asked) == 0 {
		return values, nil
	}
	s.printf("(get-value (")
	for _, i := range asked {
		s.term(variables[i])
	}
	s.printf("))\n")
	answer, err := s.ask(s.flush())
	if err != nil {
		return nil, err
	}
	for place, i := range asked {
		if values[i] = 0; len(answer.List) == len(asked) {
			values[i] = s.value(variables[i], answer.List[place].List)
		}
		if values[i] == 0 {
			return nil, fmt.Errorf("%s gave a value that is no rational number of the right type", s.Name())
		}
	}
	return values, nil
}

// value reads the constant that a pair gives to a variable, or none.
func (s *Solver) value(v term.Term, pair []term.Expression) term.Term {
	if len(pair) != 2 {
		return 0
	}
	value, err := s.store.Read(pair[1], map[string]term.Term{})
	if err == nil && s.store.Sort(v) == term.Real && s.store.Sort(value) == term.Int {
		value = s.store.ToReal(value)
	}
	if err != nil || s.store.Sort(value) != s.store.Sort(v) || s.store.InRange(v, value) != term.True {
		return 0
	}
	return value
}

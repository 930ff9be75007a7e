package smt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dcc/sts/term"
)

// Horn is a safety problem as Horn clauses on one predicate, "reachable", over some state variables.
type Horn struct {
	Store   *term.Store
	States  []term.Term
	Clauses []Clause
}

// A Clause says what follows from its Guard, for all values of the variables.
type Clause struct {
	Inductive bool // the States are reachable too
	Guard     term.Term
	Error     bool        // false follows
	Next      []term.Term // or else that this state is reachable
}

// Text is the problem in SMT-LIB. It is satisfiable when no error can be reached.
func (h *Horn) Text() []byte {
	p := newPrinter(h.Store)
	p.printf("(set-logic HORN)\n(declare-fun reachable (")
	for _, state := range h.States {
		p.printf(" %s", h.Store.Sort(state))
	}
	p.printf(") Bool)\n")
	for _, clause := range h.Clauses {
		p.text = append(p.text, h.clause(clause)...)
	}
	return append(p.text, "(check-sat)\n"...)
}

func (h *Horn) clause(c Clause) []byte {
	roots := append([]term.Term{c.Guard}, c.Next...)
	if c.Inductive {
		roots = append(roots, h.States...)
	}
	var variables []term.Term
	body, lets := newPrinter(h.Store), 0
	body.share(roots, func(t term.Term) {
		if h.Store.Node(t).Op == term.OpVar {
			variables = append(variables, t)
			return
		}
		body.printf("\n  (let ((t%d", t)
		body.term(t)
		body.printf("))")
		lets++
	})
	body.printf("\n  (=> (and")
	if c.Inductive {
		body.printf("%s", h.predicate("t", h.States))
	}
	for _, v := range variables {
		if h.Store.Variable(v).Least != 0 {
			body.bounds(v)
		}
	}
	body.term(c.Guard)
	successors := make([]term.Term, len(c.Next))
	for i, next := range c.Next {
		successors[i] = term.Term(i)
		body.printf("\n    (= n%d", i)
		body.term(next)
		body.printf(")")
	}
	conclusion := h.predicate("n", successors)
	if c.Error {
		conclusion = []byte(" false")
	}
	head := newPrinter(h.Store)
	head.printf("(assert (forall ((unused Bool)") // a quantifier needs a variable
	for _, v := range variables {
		head.printf(" (t%d %s)", v, h.Store.Sort(v))
	}
	for i, next := range c.Next {
		head.printf(" (n%d %s)", i, h.Store.Sort(next))
	}
	return fmt.Appendf(head.text, ")%s true)\n  %s)%s))\n", body.text, conclusion, strings.Repeat(")", lets))
}

func (h *Horn) predicate(prefix string, args []term.Term) []byte {
	if len(args) == 0 {
		return []byte(" reachable")
	}
	text := []byte(" (reachable")
	for _, arg := range args {
		text = fmt.Appendf(text, " %s%d", prefix, arg)
	}
	return append(text, ')')
}

// hornOptions keep the predicate as it is, so that its solution has no quantifier.
const hornOptions = `(set-option :fp.engine spacer)
(set-option :fp.xform.slice false)
(set-option :fp.xform.inline_linear false)
(set-option :fp.xform.inline_eager false)
(set-option :fp.xform.subsumption_checker false)
`

// ErrReachable is the answer of Solve when the solver finds that an error can be reached.
var ErrReachable = errors.New("the property fails, says the solver, but no counterexample was found in time")

// Solve asks z3 for an invariant over the States that excludes every error. The caller should check it.
func (p *Program) Solve(ctx context.Context, h *Horn) (term.Term, error) {
	solver, err := p.start(ctx)
	if err != nil {
		return 0, err
	}
	defer solver.Close()
	safe, err := solver.decide(slices.Concat([]byte(hornOptions), h.Text()))
	if err != nil {
		return 0, err
	} else if !safe {
		return 0, ErrReachable
	}
	model, err := solver.ask([]byte("(get-model)\n"))
	if err != nil {
		return 0, err
	}
	for _, entry := range model.List {
		if len(entry.List) != 5 || entry.List[1].Atom != "reachable" || len(entry.List[2].List) != len(h.States) {
			continue
		}
		scope := map[string]term.Term{}
		for i, parameter := range entry.List[2].List {
			scope[parameter.Head()] = h.States[i]
		}
		if invariant, err := h.Store.Read(entry.List[4], scope); err == nil && h.Store.Sort(invariant) == term.Bool {
			return invariant, nil
		}
	}
	return term.True, nil // z3 leaves out, or quantifies, a predicate that its proof does not need
}

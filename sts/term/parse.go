package term

import (
	"bufio"
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// An Expression is SMT-LIB text as a tree: an atom, or else a list.
type Expression struct {
	Atom string
	List []Expression
}

// Head is the atom that a list begins with, if any.
func (e Expression) Head() string {
	if len(e.List) == 0 {
		return ""
	}
	return e.List[0].Atom
}

// The limits on what a solver may answer.
const (
	maxNesting = 100_000
	maxAnswer  = 256 << 20
)

// ReadExpression reads one expression. An atom alone ends at the space that follows it.
func ReadExpression(in *bufio.Reader) (Expression, error) {
	open := [][]Expression{nil}
	var atom []byte
	var quote byte
	for range maxAnswer {
		c, err := in.ReadByte()
		switch {
		case err != nil:
			return Expression{}, err
		case quote == 0 && (c == '"' || c == '|'):
			quote = c
			continue
		case quote != 0 && c == quote:
			quote = 0
			continue
		case quote != 0 || c > ' ' && c != '(' && c != ')':
			atom = append(atom, c)
			continue
		}
		top := len(open) - 1
		if len(atom) > 0 {
			open[top], atom = append(open[top], Expression{Atom: string(atom)}), atom[:0]
		}
		switch {
		case c == '(' && top < maxNesting:
			open = append(open, nil)
		case c == ')' && top > 0:
			open[top-1] = append(open[top-1], Expression{List: open[top]})
			open = open[:top]
		case c > ' ':
			return Expression{}, errors.New("the parentheses do not match")
		}
		if len(open[0]) > 0 {
			return open[0][0], nil
		}
	}
	return Expression{}, errors.New("the text has no end")
}

// Read gives the term of an expression whose free names are in scope.
func (s *Store) Read(e Expression, scope map[string]Term) (Term, error) {
	if len(e.List) == 0 {
		return s.readAtom(e.Atom, scope)
	}
	switch operands := e.List[1:]; {
	case e.Head() == "let" && len(operands) == 2:
		return s.readLet(operands[0].List, operands[1], scope)
	case e.Head() == "!" && len(operands) > 0:
		return s.Read(operands[0], scope)
	}
	args := make([]Term, len(e.List)-1)
	for i, operand := range e.List[1:] {
		var err error
		if args[i], err = s.Read(operand, scope); err != nil {
			return 0, err
		}
	}
	if t := s.call(e.Head(), args); t != 0 {
		return t, nil
	}
	return 0, fmt.Errorf("dcc does not know %q on these operands", e.Head())
}

func (s *Store) readAtom(atom string, scope map[string]Term) (Term, error) {
	if t := scope[atom]; t != 0 {
		return t, nil
	}
	if atom == "true" || atom == "false" {
		return Truth(atom == "true"), nil
	}
	if strings.Trim(atom, "-0123456789./") == "" {
		if value, ok := new(big.Rat).SetString(atom); ok && strings.ContainsAny(atom, "./") {
			return s.Number(Real, value), nil
		} else if ok {
			return s.Number(Int, value), nil
		}
	}
	return 0, fmt.Errorf("dcc does not know %q", atom)
}

func (s *Store) readLet(bindings []Expression, body Expression, scope map[string]Term) (Term, error) {
	values := make([]Term, len(bindings))
	for i, binding := range bindings {
		if len(binding.List) != 2 {
			return 0, errors.New("a let is malformed")
		}
		var err error
		if values[i], err = s.Read(binding.List[1], scope); err != nil {
			return 0, err
		}
	}
	exchange := func() {
		for i, binding := range bindings {
			scope[binding.Head()], values[i] = values[i], scope[binding.Head()]
		}
	}
	exchange()
	defer exchange()
	return s.Read(body, scope)
}

// unify gives operands one sort, which integers among reals take, and reports whether there is one.
func (s *Store) unify(args []Term) (Sort, bool) {
	least, greatest := Real, Bool
	for _, arg := range args {
		least, greatest = min(least, s.Sort(arg)), max(greatest, s.Sort(arg))
	}
	if least == Int && greatest == Real {
		for i, arg := range args {
			args[i] = s.ToReal(arg)
		}
	}
	return greatest, least == greatest || least == Int
}

// call gives none for an unknown or ill-sorted application.
func (s *Store) call(name string, args []Term) Term {
	if name == "ite" && len(args) == 3 && s.Sort(args[0]) == Bool {
		if _, ok := s.unify(args[1:]); ok {
			return s.Ite(args[0], args[1], args[2])
		}
	}
	sort, ok := s.unify(args)
	if !ok {
		return 0
	}
	if len(args) == 1 {
		return s.unary(name, sort, args[0])
	}
	result, associative := args[0], name == "and" || name == "or" || name == "+" || name == "-" || name == "*"
	for _, arg := range args[1:] {
		if result = s.binary(name, sort, result, arg); result == 0 || len(args) > 2 && !associative {
			return 0
		}
	}
	return result
}

func (s *Store) unary(name string, sort Sort, a Term) Term {
	switch {
	case name == "and" || name == "or" || name == "+":
		return a
	case sort == Bool && name == "not":
		return s.Not(a)
	case sort == Bool:
	case name == "-":
		return s.Neg(a)
	case name == "to_real":
		return s.ToReal(a)
	case name == "to_int":
		return s.Floor(s.ToReal(a))
	}
	return 0
}

func (s *Store) binary(name string, sort Sort, a, b Term) Term {
	switch name {
	case "=":
		return s.Eq(a, b)
	case "distinct", "xor":
		return s.Not(s.Eq(a, b))
	}
	if sort == Bool {
		switch name {
		case "and":
			return s.And(a, b)
		case "or":
			return s.Or(a, b)
		case "=>":
			return s.Implies(a, b)
		}
		return 0
	}
	switch name {
	case "<=":
		return s.Le(a, b)
	case ">=":
		return s.Le(b, a)
	case "<":
		return s.Lt(a, b)
	case ">":
		return s.Lt(b, a)
	case "+":
		return s.Add(a, b)
	case "-":
		return s.Sub(a, b)
	case "*":
		return s.Mul(a, b)
	case "/":
		return s.Div(s.ToReal(a), s.ToReal(b))
	}
	switch {
	case sort == Int && name == "div":
		return s.Div(a, b)
	case sort == Int && name == "mod":
		return s.Mod(a, b)
	}
	return 0
}

package validate

import (
	"fmt"
	"math"
	"math/big"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/sts/system"
	"dcc/sts/term"
)

// terms is the algebra of formulas. A real is its rank among the doubles, an integer:
// comparisons, signs and NaN are then exact, and linear.
type terms struct {
	*term.Store
	integers *system.Wrapping
	inputs   []term.Term

	results   map[string]term.Term       // of the functions that the terms cannot express, by their arguments
	uses      map[function][]application // by the node
	optimised bool                       // the program is running
}

// A function is one that is applied at one place of the source.
type function struct {
	name  string
	arity int
	at    diag.Pos
}

type application struct {
	args   []term.Term
	result term.Term
}

// The ranks of reals. The zeros are -1 and 0.
const (
	infinityRank = 0x7ff << 52
	nanRank      = infinityRank + 1
)

func rank(word dcplus.Word) int64 {
	if math.IsNaN(word.Real()) {
		return nanRank
	}
	return word.Int() ^ word.Int()>>63&math.MaxInt64
}

// wordOf is the word for a constant term's value.
func wordOf(t *dcplus.Type, value *big.Rat) dcplus.Word {
	number := value.Num().Int64()
	if value.Num().IsUint64() {
		number = int64(value.Num().Uint64())
	}
	if t.Kind == dcplus.KindReal {
		return dcplus.RealWord(t, dcplus.Word(number^number>>63&math.MaxInt64).Real())
	}
	return dcplus.Word(number)
}

func newTerms() *terms {
	store := term.NewStore()
	return &terms{Store: store, integers: system.NewWrapping(store), results: map[string]term.Term{}, uses: map[function][]application{}}
}

func (t *terms) integer(value int64) term.Term { return t.Whole(term.Int, value) }

func (t *terms) Literal(kind *dcplus.Type, word dcplus.Word) term.Term {
	switch kind.Kind {
	case dcplus.KindBool:
		return term.Truth(word != 0)
	case dcplus.KindReal:
		return t.integer(rank(word))
	}
	return t.Number(term.Int, dcplus.Exact(kind, word))
}

func (t *terms) Known(value term.Term) (dcplus.Word, bool) {
	if t.Value(value) == nil {
		return 0, false
	}
	return wordOf(token, t.Value(value)), true
}

func (t *terms) Choose(condition, yes, no term.Term) term.Term { return t.Ite(condition, yes, no) }

func (t *terms) Choice(value term.Term) (condition, yes, no term.Term, ok bool) {
	node := t.Node(value)
	return node.A, node.B, node.C, node.Op == term.OpIte
}

func (t *terms) variable(kind *dcplus.Type) term.Term {
	if kind.Kind == dcplus.KindReal {
		return t.Var(term.Int, term.Variable{Least: t.integer(-1 - infinityRank), Greatest: t.integer(nanRank)})
	}
	return t.integers.Variable(kind)
}

func (t *terms) Any(kind *dcplus.Type) term.Term {
	t.inputs = append(t.inputs, t.variable(kind))
	return t.inputs[len(t.inputs)-1]
}

// Host gives a new variable. For the program, it gives the node's result where that had the
// same arguments at the same place (Bryant, German and Velev, 1999).
func (t *terms) Host(name string, result *dcplus.Type, args []term.Term, at diag.Pos) term.Term {
	const compared = 128
	name += " " + result.String()
	key := fmt.Sprint(name, args)
	if t.results[key] != 0 {
		return t.results[key]
	}
	value, f := t.Any(result), function{name, len(args), at}
	if !t.optimised {
		t.results[key], t.uses[f] = value, append(t.uses[f], application{args, value})
		return value
	}
	for _, earlier := range t.uses[f][:min(len(t.uses[f]), compared)] {
		same := term.True
		for i, arg := range args {
			same = t.And(same, t.Eq(arg, earlier.args[i]))
		}
		value = t.Ite(same, earlier.result, value)
	}
	t.results[key] = value
	return value
}

func (t *terms) Begin(optimised bool) {
	if t.optimised = optimised; !optimised {
		clear(t.results)
		clear(t.uses)
	}
}

func (t *terms) Apply(op dcplus.Op, operand, result *dcplus.Type, a, b term.Term, at diag.Pos) term.Term {
	if t.Value(a) != nil && t.Value(b) != nil {
		return t.Literal(result, dcplus.Eval(op, operand, result, wordOf(operand, t.Value(a)), wordOf(operand, t.Value(b))))
	}
	// The head of a ring that may be reset is one of two numbers, and so are the places that it gives.
	if condition, yes, no, chosen := t.Choice(a); chosen && operand.Kind == dcplus.KindInt && t.Value(yes) != nil && t.Value(no) != nil && t.Value(b) != nil {
		return t.Ite(condition, t.Apply(op, operand, result, yes, b, at), t.Apply(op, operand, result, no, b, at))
	}
	var exact term.Term
	switch {
	case operand.Kind == dcplus.KindReal && op != dcplus.OpConvert:
		exact = t.onReals(op, a, b)
	case operand.Kind != dcplus.KindReal && result.Kind != dcplus.KindReal:
		exact = t.integers.Linear(op, operand, result, a, b)
	}
	if exact != 0 {
		return exact
	}
	if op == dcplus.OpPow && operand.Kind == dcplus.KindReal && b == t.real(2) {
		op, b = dcplus.OpMul, a
	}
	return t.opaque(op, operand, result, a, b, at)
}

// opaque applies an operator that the terms cannot express.
func (t *terms) opaque(op dcplus.Op, operand, result *dcplus.Type, a, b term.Term, at diag.Pos) term.Term {
	// The optimiser folds an operator into a choice among literals.
	for side, pair := range [][2]term.Term{{a, b}, {b, a}} {
		if choice := t.Node(pair[0]); choice.Op == term.OpIte && (a == b || t.Value(pair[1]) != nil) && (t.Value(choice.B) != nil || t.Value(choice.C) != nil) {
			with := func(arm term.Term) term.Term {
				args := [2]term.Term{a, b}
				if args[side] = arm; a == b {
					args[1] = arm
				}
				return t.Apply(op, operand, result, args[0], args[1], at)
			}
			return t.Ite(choice.A, with(choice.B), with(choice.C))
		}
	}
	if operand.Kind == dcplus.KindInt && (op == dcplus.OpMul || op == dcplus.OpMulOverflows) {
		a, b = t.Ite(t.Le(a, b), a, b), t.Ite(t.Le(a, b), b, a)
	}
	return t.Host(op.String()+" "+operand.String(), result, []term.Term{a, b}, at)
}

func (t *terms) real(value float64) term.Term {
	return t.Literal(dcplus.Float64, dcplus.RealWord(dcplus.Float64, value))
}

// onReals gives the operators that need no rounding, and none for the others.
func (t *terms) onReals(op dcplus.Op, a, b term.Term) term.Term {
	number := func(x term.Term) term.Term { return t.Le(x, t.integer(infinityRank)) }
	zero := func(x term.Term) term.Term { return t.And(t.Le(t.integer(-1), x), t.Le(x, t.integer(0))) }
	opposite := func() term.Term { return t.Sub(t.integer(-1), a) }
	switch op {
	case dcplus.OpLe:
		return t.Or(t.And(t.Le(a, b), number(b)), t.And(zero(a), zero(b)))
	case dcplus.OpLt:
		return t.All(t.Lt(a, b), number(b), t.Not(t.And(zero(a), zero(b))))
	case dcplus.OpEq:
		return t.Or(t.And(t.Eq(a, b), number(a)), t.And(zero(a), zero(b)))
	case dcplus.OpNe:
		return t.Not(t.onReals(dcplus.OpEq, a, b))
	case dcplus.OpGt:
		return t.onReals(dcplus.OpLt, b, a)
	case dcplus.OpGe:
		return t.onReals(dcplus.OpLe, b, a)
	case dcplus.OpMin:
		return t.Ite(t.onReals(dcplus.OpLt, a, b), a, b)
	case dcplus.OpMax:
		return t.Ite(t.onReals(dcplus.OpLt, b, a), a, b)
	case dcplus.OpNeg:
		return t.Ite(number(a), opposite(), a)
	case dcplus.OpAbs:
		return t.Ite(t.Le(t.integer(0), a), a, opposite())
	}
	switch one := t.real(1); {
	case (op == dcplus.OpMul || op == dcplus.OpDiv) && b == one, op == dcplus.OpSub && b == t.real(0):
		return a
	case op == dcplus.OpMul && a == one:
		return b
	}
	return 0
}

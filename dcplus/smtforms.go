package dcplus

import "cmp"

// smtForms are the SMT-LIB spellings of an operator on scalars. See Op.SMTForm.
type smtForms struct {
	integer string // also for Booleans and enums
	real    string // "" for the same as integer
}

const (
	smtQuotient = "(ite (>= a 0) (div a b) (- (div (- a) b)))"
	smtTrunc    = "(to_real (ite (>= a 0) (to_int a) (- (to_int (- a)))))"
)

// smtColumn is the column of the operator table for the prover, by operator name.
var smtColumn = map[string]smtForms{
	"not": {integer: "(not a)"}, "and": {integer: "(and a b)"}, "or": {integer: "(or a b)"},
	"eq": {integer: "(= a b)"}, "ne": {integer: "(distinct a b)"},
	"lt": {integer: "(< a b)"}, "le": {integer: "(<= a b)"}, "gt": {integer: "(> a b)"}, "ge": {integer: "(>= a b)"},

	"neg": {integer: "(- a)"}, "abs": {integer: "(ite (< a 0) (- a) a)"},
	"add": {integer: "(+ a b)"}, "sub": {integer: "(- a b)"}, "mul": {integer: "(* a b)"},
	"div":  {integer: smtQuotient, real: "(/ a b)"},
	"mod":  {integer: "(ite (>= a 0) (mod a b) (- (mod (- a) b)))", real: "(- a (* b (let ((a (/ a b))) " + smtTrunc + ")))"},
	"ediv": {integer: "(div a b)"}, "emod": {integer: "(mod a b)"},
	"min": {integer: "(ite (< a b) a b)"}, "max": {integer: "(ite (> a b) a b)"},

	"bitnot": {integer: "(- (- a) 1)"},

	"floor": {real: "(to_real (to_int a))"}, "ceil": {real: "(- (to_real (to_int (- a))))"}, "trunc": {real: smtTrunc},
	"round": {real: "(to_real (ite (>= a 0) (to_int (+ a 0.5)) (- (to_int (- 0.5 a)))))"},
}

// SMTForm is the SMT-LIB term, in a and b, that has the exact value of op on
// operands of type t where the divisor is not zero. The result is not wrapped
// into its type. It is "" for an operator that depends on the width of its type
// or on two types, and for one that the theories of numbers lack.
func (op Op) SMTForm(t *Type) string {
	forms := smtColumn[op.String()]
	if t.Kind == KindReal {
		return cmp.Or(forms.real, forms.integer)
	}
	return forms.integer
}

package export

import (
	"math"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// A term is the text of an expression, with how tightly it binds.
type term struct {
	text  string
	level level
}

// A level is an order of binding on which all dialects of both languages agree.
type level uint8

const (
	loose level = iota
	disjunction
	conjunction
	negation
	comparison
	sum
	product
	atom
)

// maxDepth is how deep an expression is written on one line.
const maxDepth = 12

// term spells an expression where it is used.
func (w *writer) term(id dcplus.ExprID) term {
	id = w.resolve(id)
	e := &w.Node.Exprs[id]
	negatedFlow := e.Op == dcplus.OpNot && w.Node.Exprs[w.resolve(e.Args[0])].Op == dcplus.OpRead
	named := len(e.Args) > 0 && !negatedFlow && (w.uses[id] > 1 || w.depth >= maxDepth || e.Op == dcplus.OpStruct && w.namedStructs)
	if named || w.shared[id] != "" {
		return term{w.identifier(id), atom}
	}
	return w.operator(e)
}

// at spells an operand that must bind at least as tightly as a level.
func (w *writer) at(needed level, id dcplus.ExprID) string {
	operand := w.term(id)
	if operand.level < needed {
		return "(" + operand.text + ")"
	}
	return operand.text
}

func (w *writer) all(needed level, ids []dcplus.ExprID) []string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = w.at(needed, id)
	}
	return texts
}

func (w *writer) infix(e *dcplus.Expr, sign string, own level) term {
	left, right := own, own+1
	switch own {
	case loose:
		left, right = atom, atom
	case comparison:
		left = right
	case disjunction, conjunction:
		if w.Node.Exprs[w.resolve(e.Args[1])].Op == e.Op {
			right = own
		}
	}
	return term{w.at(left, e.Args[0]) + " " + sign + " " + w.at(right, e.Args[1]), own}
}

// operator spells the top of an expression in place.
func (w *writer) operator(e *dcplus.Expr) term {
	w.depth++
	defer func() { w.depth-- }()
	w.typeName(e.Type, e.Pos)
	if spelt := w.language.operator(w, e); spelt.text != "" {
		return spelt
	}
	switch e.Op {
	case dcplus.OpRead:
		w.reads = true
		return term{w.flow(e.Flow()), atom}
	case dcplus.OpLiteral:
		return term{strconv.FormatBool(e.Imm != 0), atom}
	case dcplus.OpIf:
		return term{"if " + w.at(disjunction, e.Args[0]) + " then " + w.at(disjunction, e.Args[1]) + " else " + w.otherwise(e.Args[2]), loose}
	case dcplus.OpNot:
		return term{"not " + w.at(atom, e.Args[0]), negation}
	case dcplus.OpNeg:
		return term{"-" + w.at(atom, e.Args[0]), loose}
	case dcplus.OpArray:
		return term{"[" + strings.Join(w.all(disjunction, e.Args), ", ") + "]", atom}
	case dcplus.OpIndex:
		return term{w.selected(e.Args[0]) + "[" + w.at(disjunction, e.Args[1]) + "]", atom}
	case dcplus.OpField:
		return term{w.selected(e.Args[0]) + "." + w.declared(w.Type(e.Args[0]), e.Pos).members[e.Imm], atom}
	}
	for _, infix := range []struct {
		op    dcplus.Op
		sign  string
		level level
	}{
		{dcplus.OpOr, "or", disjunction}, {dcplus.OpAnd, "and", conjunction}, {dcplus.OpEq, "=", comparison},
		{dcplus.OpLt, "<", comparison}, {dcplus.OpLe, "<=", comparison}, {dcplus.OpGt, ">", comparison}, {dcplus.OpGe, ">=", comparison},
		{dcplus.OpAdd, "+", sum}, {dcplus.OpSub, "-", sum}, {dcplus.OpMul, "*", product}, {dcplus.OpDiv, "/", product}, {dcplus.OpPow, "**", loose},
	} {
		if infix.op == e.Op {
			return w.infix(e, infix.sign, infix.level)
		}
	}
	w.refuse(e.Pos, "the operator "+e.Op.String()+" on "+w.Type(e.Args[0]).String())
	return term{}
}

// otherwise spells the last branch of an if, which needs no brackets when it is another.
func (w *writer) otherwise(id dcplus.ExprID) string {
	if w.Node.Exprs[w.resolve(id)].Op == dcplus.OpIf {
		return w.at(loose, id)
	}
	return w.at(disjunction, id)
}

// selected spells an aggregate of which a part is selected. Some tools select only from a flow.
func (w *writer) selected(id dcplus.ExprID) string {
	if op := w.Node.Exprs[w.resolve(id)].Op; op == dcplus.OpIndex || op == dcplus.OpField {
		return w.at(atom, id)
	}
	return w.identifier(id)
}

// number spells a numeric literal. A real always has a point.
func number(t *dcplus.Type, value dcplus.Word) term {
	text := strconv.FormatInt(value.Int(), 10)
	switch {
	case t.Kind == dcplus.KindReal:
		mantissa, exponent, scientific := strings.Cut(strconv.FormatFloat(value.Real(), 'g', -1, t.Bits), "e")
		if text = mantissa; !strings.Contains(text, ".") {
			text += ".0"
		}
		if scientific {
			text += "e" + exponent
		}
	case t.Unsigned:
		text = strconv.FormatUint(uint64(value), 10)
	case value.Int() == math.MinInt32 || value.Int() == math.MinInt64:
		// Its magnitude is no literal.
		return term{"-" + strconv.FormatInt(-(value.Int()+1), 10) + " - 1", loose}
	}
	if text[0] == '-' {
		return term{text, loose}
	}
	return term{text, atom}
}

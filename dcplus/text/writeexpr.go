package text

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// maxInline is how deep an expression is written in place.
const maxInline = 24

// sharedExprs picks the expressions that get a name: those with operands
// that are used twice, and enough of the others to keep every line shallow.
func sharedExprs(node *dcplus.Node) []bool {
	uses := make([]int32, len(node.Exprs))
	for _, flow := range node.AllFlows() {
		uses[flow.Init]++
	}
	for _, defs := range [][]dcplus.Def{node.Defs, node.AssertedDefs} {
		for i := range defs {
			uses[defs[i].Expr]++
		}
	}
	for i := range node.Assertions {
		uses[node.Assertions[i].Cond]++
	}
	for id := range slices.Backward(node.Exprs) {
		for _, arg := range node.Exprs[id].Args {
			uses[arg] += min(uses[id], 1)
		}
	}
	depths, shared := make([]uint8, len(node.Exprs)), make([]bool, len(node.Exprs))
	for id, expr := range node.AllExprs() {
		for _, arg := range expr.Args {
			depths[id] = max(depths[id], depths[arg]+1)
		}
		if uses[id] > 1 && depths[id] > 0 || uses[id] > 0 && depths[id] >= maxInline {
			shared[id], depths[id] = true, 0
		}
	}
	return shared
}

func (w *nodeWriter) labelExprs() {
	w.exprs = make([]string, len(w.Exprs))
	named := 0
	for id, shared := range sharedExprs(w.Node) {
		if shared {
			named++
			w.exprs[id] = w.scope.fresh("e" + strconv.Itoa(named))
		}
	}
}

func (w *nodeWriter) expr(id dcplus.ExprID) {
	if label := w.exprs[id]; label != "" {
		w.print(label)
		return
	}
	w.operator(&w.Exprs[id])
}

func (w *nodeWriter) operator(e *dcplus.Expr) {
	w.place(e.Pos)
	annotated := typed(e.Op)
	switch e.Op {
	case dcplus.OpRead:
		w.print(w.flows[e.Flow()])
	case dcplus.OpString:
		w.print(strconv.Quote(e.Text))
		annotated = !dcplus.Identical(e.Type, dcplus.String)
	case dcplus.OpLiteral:
		annotated = w.literal(e)
	default:
		w.print(e.Op.String())
	}
	if annotated {
		w.print("<", w.typeName(e.Type), ">")
	}
	separator := "("
	for _, arg := range e.Args {
		w.print(separator)
		w.expr(arg)
		separator = ", "
	}
	if e.Op == dcplus.OpField {
		w.print(", ", w.typeEntry(w.Exprs[e.Args[0]].Type).members[e.Imm])
	}
	if len(e.Args) > 0 {
		w.print(")")
	}
}

// literal writes a scalar, and tells whether its type must follow.
func (w *nodeWriter) literal(e *dcplus.Expr) bool {
	spelling := w.scalar(e.Type, e.Imm)
	w.print(spelling)
	if dcplus.Identical(e.Type, dcplus.Float32) && spelling[0] != '#' {
		w.print("f")
		return false
	}
	return e.Type.Kind != dcplus.KindBool && !dcplus.Identical(e.Type, w.options.Int()) && !dcplus.Identical(e.Type, w.options.Real())
}

func (p *packageWriter) scalar(t *dcplus.Type, value dcplus.Word) string {
	switch t.Kind {
	case dcplus.KindBool:
		return strconv.FormatBool(value != 0)
	case dcplus.KindEnum:
		return "@" + p.typeEntry(t).members[value]
	}
	return number(t, value)
}

func number(t *dcplus.Type, value dcplus.Word) string {
	switch {
	case t.Unsigned:
		return strconv.FormatUint(uint64(value), 10)
	case t.Kind == dcplus.KindInt:
		return strconv.FormatInt(value.Int(), 10)
	case value == quietNaN:
		return "#nan"
	case math.IsNaN(value.Real()):
		return "#nan." + strconv.FormatUint(uint64(value), 16)
	case math.IsInf(value.Real(), 1):
		return "#inf"
	case math.IsInf(value.Real(), -1):
		return "#-inf"
	}
	spelling := strconv.FormatFloat(value.Real(), 'g', -1, t.Bits)
	if !strings.ContainsAny(spelling, ".e") {
		spelling += ".0"
	}
	return spelling
}

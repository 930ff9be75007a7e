package text

import (
	"maps"
	"math"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/grammar/dc"
)

// quietNaN is the value of #nan. Any other NaN is written with its bits.
const quietNaN dcplus.Word = 0x7ff8 << 48

// expr reads an expression. It gives none after an error. Where at is not nil,
// DC may call host functions, at those instants.
func (n *nodeReader) expr(f *form, at *activation) dcplus.ExprID {
	t, ok := n.annotation(f)
	switch {
	case !ok:
		return 0
	case n.numbered && (f.token == dc.DCLexerINTEGER || f.token == dc.DCLexerPREDEFINED || f.token == dc.DCLexerCONSTANT_NAME):
		return n.numberedExpr(f, at)
	case n.isClock(f):
		n.errorf(f, "a clock stands where a value is needed")
		return 0
	case f.bare(dc.DCLexerNAME) && !isTruth(f):
		if shared := n.scope[f.text].expr; shared != 0 {
			return shared
		}
		return n.read(f)
	case f.token == dc.DCLexerNAME && !isTruth(f):
		return n.operator(f, t, at)
	case f.applied:
		n.errorf(f, "%s is not an operator", f.text).Hintf("a named node spells its operators, as in add(x, 1)")
		return 0
	case f.token == dc.DCLexerSTRING:
		if t == nil {
			t = dcplus.String
		}
		return n.add(f, dcplus.Expr{Op: dcplus.OpString, Type: t, Text: n.unquote(f), Pos: n.next(&n.places, f)})
	}
	t, word := n.scalar(f, t)
	if t == nil {
		return 0
	}
	return n.AddExpr(dcplus.Expr{Op: dcplus.OpLiteral, Type: t, Imm: word, Pos: n.next(&n.places, f)})
}

// annotation is the type in angle brackets after the first word of f, or nil when there is none.
func (n *nodeReader) annotation(f *form) (t *dcplus.Type, ok bool) {
	if len(f.parts) == 0 || f.parts[0].rule != dc.DCParserRULE_typeName {
		return nil, true
	}
	t = n.typeOf(&f.parts[0])
	return t, t != nil
}

func (n *nodeReader) read(f *form) dcplus.ExprID {
	flow := n.flow(f)
	if flow == 0 {
		return 0
	}
	return n.AddExpr(dcplus.Expr{Op: dcplus.OpRead, Type: n.Flow(flow).Type, Imm: dcplus.Word(flow), Pos: n.next(&n.places, f)})
}

func (r *reader) unquote(f *form) string {
	text, err := strconv.Unquote(f.text)
	if err != nil {
		r.errorf(f, "the string has an invalid escape")
	}
	return text
}

func (r *reader) operatorNamed(name string) (dcplus.Op, bool) {
	op, known := r.operators[name]
	if !known {
		op, _ = dcplus.OpNamed(name)
		r.operators[name] = op
	}
	return op, op == dcplus.OpUndefined || op > dcplus.OpRead
}

func (n *nodeReader) operator(f *form, t *dcplus.Type, at *activation) dcplus.ExprID {
	op, known := n.operatorNamed(f.text)
	if !known {
		d := n.errorf(f, "there is no operator %s", f.text)
		if n.callees[f.text] != nil {
			d.Hintf("a node is run by a definition: call: %s(arguments)(results);", f.text)
		}
		return 0
	}
	if t == nil && typed(op) {
		n.errorf(f, "%s needs the type of its result", op).Hintf("write %s<type>", op)
		return 0
	}
	expr := dcplus.Expr{Op: op, Type: t, Pos: n.next(&n.places, f)}
	operands := f.parts
	if t != nil {
		operands = operands[1:]
	}
	var field *form
	if op == dcplus.OpField {
		if len(operands) != 2 || !operands[1].bare(dc.DCLexerNAME) {
			n.errorf(f, "field takes a struct and the name of a field")
			return 0
		}
		operands, field = operands[:1], &operands[1]
	}
	complete := true
	var few [3]dcplus.ExprID
	expr.Args = few[:0]
	for i := range operands {
		arg := n.expr(&operands[i], at)
		expr.Args, complete = append(expr.Args, arg), complete && arg != 0
	}
	if complete && field != nil && n.Type(expr.Args[0]).Kind == dcplus.KindStruct {
		expr.Imm, complete = n.member(n.Type(expr.Args[0]), field, field.text, "field")
	}
	if !complete {
		return 0
	}
	return n.add(f, expr)
}

// typed reports whether the operands of op leave its type open.
func typed(op dcplus.Op) bool {
	switch op {
	case dcplus.OpUndefined, dcplus.OpConvert, dcplus.OpRepeat, dcplus.OpIndices, dcplus.OpSlice, dcplus.OpStruct:
		return true
	}
	return false
}

// add adds an expression whose operands are right, if their types suit it.
func (n *nodeReader) add(f *form, expr dcplus.Expr) dcplus.ExprID {
	id := n.AddExpr(expr)
	added := &n.Node.Exprs[id]
	t := n.Node.TypeOf(added)
	if t == nil || added.Type != nil && !dcplus.Identical(t, added.Type) {
		types := make([]string, len(added.Args))
		for i, arg := range added.Args {
			types[i] = n.Type(arg).String()
		}
		d := n.errorf(f, "%s does not apply to (%s)", f.text, strings.Join(types, ", "))
		if added.Type != nil {
			d.Message += " with a result of type " + added.Type.String()
		}
		return 0
	}
	if t.Aggregate() && n.withinLimits(t, f) == nil {
		return 0
	}
	added.Type = t
	return id
}

func (r *reader) member(t *dcplus.Type, f *form, label, what string) (dcplus.Word, bool) {
	members := r.shapes[t].members
	index, known := members[label]
	if !known {
		r.unknown(f, what, maps.Keys(members)).Message += " in " + t.String()
	}
	return dcplus.Word(index), known
}

// scalar reads a literal of type t or, if that is nil, of the type that its
// spelling implies. It gives no type after an error.
func (n *nodeReader) scalar(f *form, t *dcplus.Type) (*dcplus.Type, dcplus.Word) {
	spelling := strings.TrimPrefix(f.text, "#")
	if t == nil {
		if t = n.impliedType(f, spelling); t == nil {
			return nil, 0
		}
	}
	var word dcplus.Word
	ok := false
	switch number := f.token == dc.DCLexerINTEGER || f.token == dc.DCLexerNUMBER; {
	case t.Kind == dcplus.KindBool:
		word, ok = dcplus.BoolWord(f.text == "true"), isTruth(f)
	case t.Kind == dcplus.KindEnum && f.token == dc.DCLexerCONSTANT_NAME:
		if word, ok = n.member(t, f, f.text[1:], "label"); !ok {
			return nil, 0
		}
	case t.Kind == dcplus.KindInt && number:
		word, ok = parseInt(spelling, t)
	case t.Kind == dcplus.KindReal && number:
		word, ok = parseReal(spelling, t)
	}
	if !ok {
		n.errorf(f, "%s is not a value of type %s", f.text, t)
		return nil, 0
	}
	return t, word
}

func (n *nodeReader) impliedType(f *form, spelling string) *dcplus.Type {
	switch {
	case isTruth(f):
		return dcplus.Bool
	case f.token == dc.DCLexerCONSTANT_NAME:
		enums := n.labels[f.text[1:]]
		if len(enums) == 1 {
			return enums[0]
		}
		if len(enums) == 0 {
			n.errorf(f, "no enum has the label %s", f.text[1:])
		} else {
			n.errorf(f, "several enums have the label %s", f.text[1:]).Hintf("write %s<type>", f.text)
		}
		return nil
	case strings.Contains(spelling, "n"): // inf and nan
		return n.options.Real()
	case strings.HasSuffix(spelling, "f"):
		return dcplus.Float32
	case strings.ContainsAny(spelling, ".eE"):
		return n.options.Real()
	}
	return n.options.Int()
}

func parseInt(spelling string, t *dcplus.Type) (dcplus.Word, bool) {
	if t.Unsigned {
		value, err := strconv.ParseUint(spelling, 10, t.Bits)
		return dcplus.Word(value), err == nil
	}
	value, err := strconv.ParseInt(spelling, 10, t.Bits)
	return dcplus.Word(value), err == nil
}

func parseReal(spelling string, t *dcplus.Type) (dcplus.Word, bool) {
	if spelling == "nan" {
		return quietNaN, true
	}
	if digits, found := strings.CutPrefix(spelling, "nan."); found {
		bits, err := strconv.ParseUint(digits, 16, 64)
		return dcplus.Word(bits), err == nil && math.IsNaN(dcplus.Word(bits).Real())
	}
	if !strings.HasSuffix(spelling, "inf") {
		spelling = strings.TrimSuffix(spelling, "f")
	}
	value, err := strconv.ParseFloat(spelling, t.Bits)
	return dcplus.RealWord(t, value), err == nil
}

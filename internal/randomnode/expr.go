package randomnode

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"dcc/dcplus"
)

func (m *maker) constant(typ *dcplus.Type) dcplus.ExprID {
	switch least, greatest := dcplus.Int32.Bounds(); {
	case typ.Aggregate():
		return m.composed(typ, m.constant)
	case typ.Kind == dcplus.KindReal:
		return m.Real(typ, pick(m, []float64{0, 1, -1, 0.5, 2.25}))
	case typ.Kind != dcplus.KindInt:
		return m.Int(typ, int64(m.random.IntN(typ.Cardinal())))
	case m.dares():
		return m.Int(typ, pick(m, []int64{least, greatest, greatest - 1, 1 << 14, -1}))
	}
	return m.Int(typ, int64(m.random.IntN(7)-2))
}

func (m *maker) composed(typ *dcplus.Type, part func(*dcplus.Type) dcplus.ExprID) dcplus.ExprID {
	var parts []dcplus.ExprID
	if typ.Kind == dcplus.KindStruct {
		for _, field := range typ.Fields {
			parts = append(parts, part(field.Type))
		}
		return m.Make(dcplus.OpStruct, typ, parts...)
	}
	if m.random.IntN(3) == 0 {
		return m.Make(dcplus.OpRepeat, typ, part(typ.Elem))
	}
	for range typ.Len {
		parts = append(parts, part(typ.Elem))
	}
	return m.Apply(dcplus.OpArray, parts...)
}

// leaf reads a flow that is present at a clock, or shares an earlier expression.
func (m *maker) leaf(typ *dcplus.Type, at dcplus.ClockID) dcplus.ExprID {
	var choices []dcplus.ExprID
	for _, earlier := range m.exprs {
		if dcplus.Identical(m.Type(earlier.expr), typ) && m.tree.Contains(earlier.at, at) {
			choices = append(choices, earlier.expr)
		}
	}
	if len(choices) > 0 && m.random.IntN(3) == 0 {
		return pick(m, choices)
	}
	var flows []dcplus.FlowID
	for _, flow := range m.flows {
		if dcplus.Identical(m.Flow(flow).Type, typ) && m.tree.Contains(m.Flow(flow).Clock, at) {
			flows = append(flows, flow)
		}
	}
	if len(flows) == 0 || m.random.IntN(6) == 0 {
		return m.constant(typ)
	}
	return m.Read(pick(m, flows))
}

func (m *maker) expr(typ *dcplus.Type, at dcplus.ClockID, depth int) dcplus.ExprID {
	if depth == 0 || m.random.IntN(5) == 0 {
		return m.leaf(typ, at)
	}
	m.Pos.Column = m.Pos.Column%80 + 1
	id := m.operator(typ, at, func(operand *dcplus.Type) dcplus.ExprID { return m.expr(operand, at, depth-1) })
	m.exprs = append(m.exprs, reusable{id, at})
	return id
}

func (m *maker) operator(typ *dcplus.Type, at dcplus.ClockID, sub func(*dcplus.Type) dcplus.ExprID) dcplus.ExprID {
	index := func(length int) dcplus.ExprID {
		if m.dares() {
			return sub(dcplus.Int32)
		}
		return m.Apply(dcplus.OpModEuclid, sub(dcplus.Int32), m.Int(dcplus.Int32, int64(length)))
	}
	switch choice := m.random.IntN(12); {
	case choice < 2:
		return m.Apply(dcplus.OpIf, sub(dcplus.Bool), sub(typ), sub(typ))
	case choice == 2 && m.random.IntN(2) == 0:
		return m.Apply(dcplus.OpIf, m.Read(m.First(at)), sub(typ), sub(typ))
	case choice == 2:
		return m.Apply(dcplus.OpIf, m.Read(m.First(at)), m.constant(typ), m.Read(m.Delay(sub(typ), 0, at)))
	case choice == 3 && (typ == dcplus.Int32 || typ == pair):
		array := dcplus.ArrayOf(typ, map[*dcplus.Type]int{dcplus.Int32: 3, pair: 2}[typ])
		return m.Apply(dcplus.OpIndex, sub(array), index(array.Len))
	case choice == 4 && (typ == dcplus.Bool || typ == dcplus.Int32):
		return m.Field(sub(pair), int(dcplus.BoolWord(typ == dcplus.Int32)))
	case typ.Kind == dcplus.KindArray && choice < 7:
		return m.Apply(dcplus.OpUpdate, sub(typ), index(typ.Len), sub(typ.Elem))
	case typ.Kind == dcplus.KindArray && choice < 9: // a delay line
		return m.Apply(dcplus.OpConcat, m.Apply(dcplus.OpArray, sub(typ.Elem)), m.Slice(sub(typ), m.random.IntN(2), 1, typ.Len-1))
	case typ.Aggregate():
		return m.composed(typ, sub)
	case typ == dcplus.Bool:
		return m.condition(sub)
	case typ == colour:
		return m.Make(dcplus.OpConvert, typ, index(3))
	case choice == 5 && (m.dares() || typ != dcplus.Int16):
		return m.Make(dcplus.OpConvert, typ, sub(pick(m, []*dcplus.Type{octet, dcplus.Bool, colour, dcplus.Int16})))
	case choice == 6 && m.dares():
		return m.Make(dcplus.OpConvert, typ, sub(pick(m, []*dcplus.Type{dcplus.Float64, dcplus.Int32})))
	case choice == 7:
		return m.Apply(pick(m, []dcplus.Op{dcplus.OpNeg, dcplus.OpAbs}), sub(typ))
	case choice == 8 && typ.Kind == dcplus.KindInt:
		divisor := m.Int(typ, pick(m, []int64{1, 2, 3, 7, -2}))
		if m.dares() {
			divisor = sub(typ)
		}
		return m.Apply(pick(m, []dcplus.Op{dcplus.OpDiv, dcplus.OpMod, dcplus.OpDivEuclid, dcplus.OpModEuclid}), sub(typ), divisor)
	}
	return m.Apply(pick(m, []dcplus.Op{dcplus.OpAdd, dcplus.OpAdd, dcplus.OpSub, dcplus.OpMul, dcplus.OpMin, dcplus.OpMax}), sub(typ), sub(typ))
}

func (m *maker) condition(sub func(*dcplus.Type) dcplus.ExprID) dcplus.ExprID {
	switch typ := pick(m, types); m.random.IntN(6) {
	case 0:
		return m.Apply(dcplus.OpNot, sub(dcplus.Bool))
	case 1, 2:
		return m.Apply(pick(m, []dcplus.Op{dcplus.OpAnd, dcplus.OpOr}), sub(dcplus.Bool), sub(dcplus.Bool))
	case 3:
		return m.Apply(pick(m, []dcplus.Op{dcplus.OpEq, dcplus.OpNe}), sub(typ), sub(typ))
	}
	typ := pick(m, []*dcplus.Type{dcplus.Int32, dcplus.Int32, dcplus.Float64, octet})
	return m.Apply(pick(m, []dcplus.Op{dcplus.OpLt, dcplus.OpLe, dcplus.OpGt, dcplus.OpGe}), sub(typ), sub(typ))
}

// Trace makes the text of an input trace for a node of this package.
func Trace(node *dcplus.Node, seed uint64, instants int) string {
	random := rand.New(rand.NewPCG(seed, 1))
	rows := make([]strings.Builder, instants+1)
	var columns func(name string, typ *dcplus.Type)
	columns = func(name string, typ *dcplus.Type) {
		for _, field := range typ.Fields {
			columns(name+"."+field.Name, field.Type)
		}
		for i := range typ.Len {
			columns(fmt.Sprintf("%s[%d]", name, i), typ.Elem)
		}
		if typ.Aggregate() {
			return
		}
		rows[0].WriteString("," + name)
		for row := range instants {
			rows[row+1].WriteString("," + cell(random, typ))
		}
	}
	for _, input := range node.Inputs {
		columns(node.Flows[input].Name, node.Flows[input].Type)
	}
	text := "instant" + rows[0].String() + "\n"
	for row := range instants {
		text += strconv.Itoa(row) + rows[row+1].String() + "\n"
	}
	return text
}

func cell(random *rand.Rand, typ *dcplus.Type) string {
	switch {
	case typ.Kind == dcplus.KindBool:
		return strconv.FormatBool(random.IntN(2) == 0)
	case typ.Kind == dcplus.KindEnum:
		return typ.Labels[random.IntN(len(typ.Labels))]
	case typ.Kind == dcplus.KindReal:
		return fmt.Sprintf("%.2f", float64(random.IntN(17)-8)/4)
	case typ.Unsigned:
		return strconv.Itoa(random.IntN(256))
	}
	return strconv.Itoa(random.IntN(7) - 2)
}

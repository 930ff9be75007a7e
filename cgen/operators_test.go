package cgen_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dcc/cgen"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/diag"
)

var scalarTypes = []*dcplus.Type{
	dcplus.Bool, {Kind: dcplus.KindEnum, Name: "light", Labels: []string{"red", "amber", "green"}},
	dcplus.Int16, dcplus.Int32, dcplus.Int64, dcplus.MachineInt(8, false),
	dcplus.MachineInt(8, true), dcplus.MachineInt(16, true), dcplus.MachineInt(32, true), dcplus.MachineInt(64, true),
	dcplus.Float32, dcplus.Float64,
}

func boundaryValues(t *dcplus.Type) []dcplus.Word {
	var values []dcplus.Word
	if t.Kind == dcplus.KindReal {
		for _, value := range []float64{
			0, 1, 0.1, 0.999, 2.5, 127.9, 128, 129, 256, 32768.5, 1<<31 - 0.5, 1 << 31, 1<<31 + 1, 1 << 32, 1 << 63, 1 << 64,
			5e-324, 1e-45, math.MaxFloat32, math.MaxFloat64, math.Inf(1),
		} {
			values = append(values, dcplus.RealWord(t, value), dcplus.RealWord(t, -value))
		}
		return append(values, dcplus.RealWord(t, math.NaN()))
	}
	least, greatest := t.Bounds()
	for _, value := range []int64{0, 1, 2, 3, 7, 8, 15, 16, 31, 32, 63, 64, 1 << (max(t.Bits, 2)/2 - 1), 1<<53 + 1, 1<<60 + 1<<36 + 1, least, greatest, greatest - 1} {
		for _, signed := range []int64{value, -value} {
			if t.Kind == dcplus.KindInt || least <= signed && signed <= greatest {
				values = append(values, dcplus.IntWord(t, signed))
			}
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// everyOperator makes a node with two inputs of each type, and an output for
// each operator that suits them. A Boolean result is also tested as a condition.
func everyOperator() (node *dcplus.Node, computed []dcplus.ExprID) {
	b := dcplus.NewBuilder(dcplus.NewNode("operators", dcplus.NodeFunction, diag.Pos{}))
	last, _ := dcplus.OpNamed("copysign")
	for _, t := range scalarTypes {
		args := []dcplus.ExprID{b.Read(b.Input("a_"+t.String(), t, dcplus.Tick)), b.Read(b.Input("b_"+t.String(), t, dcplus.Tick))}
		add := func(expr dcplus.Expr) {
			if b.Node.TypeOf(&expr) == nil {
				return
			}
			id := b.Checked(expr)
			name := fmt.Sprintf("%s_%s_%s", expr.Op, t, b.Type(id))
			b.Equ(b.Output(name, b.Type(id), dcplus.Tick), id, dcplus.Tick)
			if computed = append(computed, id); b.Type(id) == dcplus.Bool {
				for _, sense := range []bool{true, false} {
					condition := id
					if !sense {
						condition = b.Apply(dcplus.OpNot, id)
					}
					chosen := b.Apply(dcplus.OpIf, condition, b.Apply(dcplus.OpNot, b.Bool(!sense)), b.Bool(!sense))
					b.Equ(b.Output(name+strconv.FormatBool(sense), dcplus.Bool, dcplus.Tick), chosen, dcplus.Tick)
					computed = append(computed, id)
				}
			}
		}
		for op := dcplus.OpNot; op <= last; op++ {
			if op.Computed() && op != dcplus.OpConvert {
				add(dcplus.Expr{Op: op, Args: args[:op.Arity()]})
			}
		}
		for _, to := range scalarTypes {
			add(dcplus.Expr{Op: dcplus.OpConvert, Type: to, Args: args[:1]})
		}
	}
	return b.Node, computed
}

// boundaryTraces gives every pair of boundary values, and what dcplus.Eval makes of them.
func boundaryTraces(t *testing.T, node *dcplus.Node, computed []dcplus.ExprID) (input, output string) {
	var texts [2]strings.Builder
	inputs, outputs := trace.Layouts(node)
	in, out := inputs.NewRow(), outputs.NewRow()
	writers := []*trace.Writer{trace.NewWriter(&texts[0], inputs), trace.NewWriter(&texts[1], outputs)}
	count := len(boundaryValues(dcplus.Float64))
	for pair := range count * count {
		byFlow := map[dcplus.FlowID]dcplus.Word{}
		for i, id := range node.Inputs {
			values := boundaryValues(node.Flows[id].Type)
			in.States[i], in.Words[i] = trace.Present, values[[]int{pair / count, pair % count}[i%2]%len(values)]
			byFlow[id] = in.Words[i]
		}
		for i, id := range computed {
			expr := &node.Exprs[id]
			a, b := &node.Exprs[expr.Args[0]], &node.Exprs[expr.Args[len(expr.Args)-1]]
			out.States[i], out.Words[i] = trace.Present, dcplus.Eval(expr.Op, a.Type, expr.Type, byFlow[a.Flow()], byFlow[b.Flow()])
		}
		if writers[0].Write(in) != nil || writers[1].Write(out) != nil || writers[0].Flush() != nil || writers[1].Flush() != nil {
			t.Fatal("a trace cannot be written")
		}
	}
	return texts[0].String(), texts[1].String()
}

// transcendental lists what maths libraries may round differently.
const transcendental = " cbrt hypot exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh erf erfc pow "

func compareCells(t *testing.T, engine, input, want, got string) {
	t.Helper()
	wantRows, gotRows := strings.Split(want, "\n"), strings.Split(got, "\n")
	if len(wantRows) != len(gotRows) {
		t.Fatalf("%s: %d lines, want %d; the last is %.300s", engine, len(gotRows), len(wantRows), gotRows[max(len(gotRows)-2, 0)])
	}
	names, reported := strings.Split(wantRows[0], ","), map[string]bool{}
	for row := range wantRows {
		gotCells := strings.Split(gotRows[row], ",")
		for i, cell := range strings.Split(wantRows[row], ",") {
			if cell == gotCells[i] || reported[names[i]] {
				continue
			}
			op, types, _ := strings.Cut(names[i], "_")
			a, _ := strconv.ParseFloat(cell, 64)
			b, _ := strconv.ParseFloat(gotCells[i], 64)
			if engine == "C" && types[0] == 'f' && strings.Contains(transcendental, " "+op+" ") && (math.Abs(a-b) <= 1e-6*math.Abs(a) || math.Abs(a-b) < 1e-300) {
				continue
			}
			if strings.Contains(names[i], "float32") && float32(a) == float32(b) && a != 0 && len(cell) == len(gotCells[i]) {
				continue // two shortest spellings lie equally near
			}
			reported[names[i]] = true
			t.Errorf("%s: %s is %s, want %s, on %s", engine, names[i], gotCells[i], cell, strings.Split(input, "\n")[row])
		}
	}
}

func TestEveryOperatorOnBoundaryValues(t *testing.T) {
	t.Parallel()
	node, computed := everyOperator()
	input, want := boundaryTraces(t, node, computed)
	program := straight(node)
	compareCells(t, "fast", input, want, outcome(simulate(t, program, on(input))))

	design := generate(t, program, cgen.Options{})
	w := newWorkshop(t, strict)
	w.asCPlusPlus(design)
	// The second is as a compiler with no built-in tests of overflow sees it.
	for _, flags := range []string{"-O1", "-DDCC_NO_BUILTINS"} {
		w.build(design, strings.Fields(flags)...)
		compareCells(t, "C", input, want, w.outcome(input))
	}
}

func TestLiteralsAreExact(t *testing.T) {
	t.Parallel()
	b := dcplus.NewBuilder(dcplus.NewNode("literals", dcplus.NodeFunction, diag.Pos{}))
	for _, typ := range scalarTypes {
		var elements []dcplus.ExprID
		for i, value := range boundaryValues(typ) {
			elements = append(elements, b.Literal(typ, value))
			b.Equ(b.Output(fmt.Sprint(typ, "_", i), typ, dcplus.Tick), elements[i], dcplus.Tick)
		}
		b.Equ(b.Output(typ.String(), dcplus.ArrayOf(typ, len(elements)), dcplus.Tick), b.Apply(dcplus.OpArray, elements...), dcplus.Tick)
	}
	// Powers of two are where the shortest digits are hardest to find.
	for _, typ := range []*dcplus.Type{dcplus.Float32, dcplus.Float64} {
		var powers []dcplus.ExprID
		for exponent := -1074; exponent < 1024; exponent++ {
			powers = append(powers, b.Real(typ, math.Ldexp(1, exponent)), b.Real(typ, math.Ldexp(1.1, exponent)), b.Real(typ, math.Pow10(exponent%40)))
		}
		b.Equ(b.Output("powers_"+typ.String(), dcplus.ArrayOf(typ, len(powers)), dcplus.Tick), b.Apply(dcplus.OpArray, powers...), dcplus.Tick)
	}
	program, w := straight(b.Node), newWorkshop(t, strict)
	design := generate(t, program, cgen.Options{})
	w.build(design)
	w.asCPlusPlus(design)
	const input = "instant\n0\n"
	compareCells(t, "literals", input, outcome(simulate(t, program, on(input))), w.outcome(input))
}

func TestMultiplyAndAddAreNotFused(t *testing.T) {
	t.Parallel()
	b := dcplus.NewBuilder(dcplus.NewNode("fused", dcplus.NodeFunction, diag.Pos{}))
	x := b.Read(b.Input("x", dcplus.Float64, dcplus.Tick))
	b.Equ(b.Output("y", dcplus.Float64, dcplus.Tick), b.Apply(dcplus.OpSub, b.Apply(dcplus.OpMul, x, b.Real(dcplus.Float64, 10)), b.Real(dcplus.Float64, 1)), dcplus.Tick)
	w := newWorkshop(t, "-O2 -march=native")
	w.build(generate(t, straight(b.Node), cgen.Options{}))
	if got, want := w.outcome("x\n0.1\n"), "instant,y\n0,0.0\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

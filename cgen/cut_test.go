package cgen_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/cgen"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

// shapes make bodies of any size from an input and an output: long, deep and wide.
var shapes = map[string]func(b *dcplus.Builder, x, y dcplus.FlowID, size int) []schedule.Statement{
	"long": func(b *dcplus.Builder, x, y dcplus.FlowID, size int) (body []schedule.Statement) {
		for i := range size {
			next := b.Local("", dcplus.Int32, dcplus.Tick)
			body = append(body, &schedule.Assign{Target: next, Value: b.Apply(dcplus.OpBitXor, b.Read(x), b.Int(dcplus.Int32, int64(i)))})
			x = next
		}
		return append(body, &schedule.Assign{Target: y, Value: b.Read(x)})
	},
	"deep": func(b *dcplus.Builder, x, y dcplus.FlowID, size int) (body []schedule.Statement) {
		for i := range int64(size) {
			body = []schedule.Statement{
				&schedule.Assign{Target: y, Value: b.Int(dcplus.Int32, i)},
				&schedule.Switch{On: b.Apply(dcplus.OpLt, b.Read(x), b.Int(dcplus.Int32, i)), Cases: []schedule.Case{{Value: 1, Body: body}}},
			}
		}
		return body
	},
	"wide": func(b *dcplus.Builder, x, y dcplus.FlowID, size int) []schedule.Statement {
		choice := &schedule.Switch{On: b.Read(x)}
		for i := range int64(size) {
			assign := &schedule.Assign{Target: y, Value: b.Int(dcplus.Int32, -i)}
			choice.Cases = append(choice.Cases, schedule.Case{Value: dcplus.Word(i + i*i/100), Body: []schedule.Statement{assign}})
		}
		return []schedule.Statement{&schedule.Assign{Target: y, Value: b.Read(x)}, choice}
	},
}

func shaped(shape string, size int) *schedule.Program {
	b := dcplus.NewBuilder(dcplus.NewNode(shape, dcplus.NodeFunction, diag.Pos{}))
	body := shapes[shape](b, b.Input("x", dcplus.Int32, dcplus.Tick), b.Output("y", dcplus.Int32, dcplus.Tick), size)
	storage := []schedule.Storage{schedule.Unused, schedule.Input, schedule.Output}
	for len(storage) < len(b.Node.Flows) {
		storage = append(storage, schedule.Local)
	}
	return &schedule.Program{Procedures: []*schedule.Procedure{{Node: b.Node, Storage: storage, Body: body}}}
}

func TestLargeStepsAreCutAndKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	const size, mostStatements, deepest = 3500, 400, 70
	w, input := newWorkshop(t, strict), "x\n-1\n0\n1\n50\n200\n201\n3000\n125929\n999999\n"
	for shape := range shapes {
		program := shaped(shape, size)
		design := generate(t, program, cgen.Options{})
		for function := range strings.SplitSeq(design.Files[len(design.Files)-1].Text, "\n}\n") {
			if strings.Count(function, ";") > mostStatements || strings.Contains(function, strings.Repeat("  ", deepest)) {
				t.Fatalf("%s: a function is too long or too deep:\n%.500s", shape, function)
			}
		}
		w.build(design)
		if diff := cmp.Diff(outcome(simulate(t, program, on(input))), w.outcome(input)); diff != "" {
			t.Errorf("%s (-fast +C):\n%s", shape, diff)
		}
	}
}

func TestMemoriesOfSmallLiteralsAreNarrow(t *testing.T) {
	for value, want := range map[int64]string{255: "uint8_t", -128: "int8_t", 256: "int16_t", 40000: "int32_t"} {
		program := shaped("long", 1)
		root := program.Root()
		root.Storage[len(root.Storage)-1] = schedule.Memory
		root.Body[0].(*schedule.Assign).Value = dcplus.NewBuilder(root.Node).Int(dcplus.Int32, value)
		if header := generate(t, program, cgen.Options{}).Files[0].Text; !strings.Contains(header, fmt.Sprintf("  %s v3;", want)) {
			t.Errorf("a memory of %d is no %s:\n%s", value, want, header)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		for _, shape := range []string{"long", "deep", "wide"} {
			b.Run(shape+strconv.Itoa(size), func(b *testing.B) {
				program := shaped(shape, size)
				for b.Loop() {
					generate(b, program, cgen.Options{})
				}
			})
		}
	}
}

package cgen_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/cgen"
	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/randomnode"
)

// A channel is one copy of a random filter. All copies draw their shape from one seed.
type channel struct {
	*dcplus.Builder
	shape, own   *rand.Rand
	reals, tests []dcplus.ExprID
	others       []dcplus.ExprID // the values of earlier channels
}

func (c *channel) real() dcplus.ExprID {
	chosen, literal := c.reals[max(c.shape.IntN(len(c.reals)), c.shape.IntN(len(c.reals)))], c.shape.IntN(5) == 0
	if c.own.IntN(40) == 0 && len(c.others) > 0 {
		return c.others[c.own.IntN(len(c.others))]
	} else if literal {
		return c.factor()
	}
	return chosen
}

func (c *channel) factor() dcplus.ExprID { return c.Real(dcplus.Float64, float64(c.own.IntN(17)-8)/10) }
func (c *channel) test() dcplus.ExprID {
	return c.tests[max(c.shape.IntN(len(c.tests)), c.shape.IntN(len(c.tests)))]
}
func (c *channel) one(ops ...dcplus.Op) dcplus.Op { return ops[c.shape.IntN(len(ops))] }

func (c *channel) grow() {
	switch c.shape.IntN(12) {
	case 0, 1:
		c.tests = append(c.tests, c.Apply(c.one(dcplus.OpLt, dcplus.OpLe, dcplus.OpEq, dcplus.OpNe), c.real(), c.real()))
	case 2:
		c.tests = append(c.tests, c.Apply(c.one(dcplus.OpAnd, dcplus.OpOr, dcplus.OpEq, dcplus.OpNe), c.test(), c.Apply(dcplus.OpNot, c.test())))
	case 3, 4:
		c.reals = append(c.reals, c.Apply(dcplus.OpIf, c.test(), c.real(), c.real()))
	case 5:
		c.reals = append(c.reals, c.Apply(c.one(dcplus.OpNeg, dcplus.OpAbs), c.real()))
	default:
		c.reals = append(c.reals, c.Apply(c.one(dcplus.OpAdd, dcplus.OpSub, dcplus.OpMul, dcplus.OpDiv, dcplus.OpMin, dcplus.OpMax), c.real(), c.real()))
	}
}

// cascade passes a value through second-order sections.
func (c *channel) cascade(value dcplus.ExprID, sections int) dcplus.ExprID {
	for range sections {
		last := c.AddFlow(dcplus.Flow{Type: dcplus.Float64, Clock: dcplus.Tick, Init: c.factor()})
		before := c.Delay(c.Read(last), c.factor(), dcplus.Tick)
		value = c.Apply(dcplus.OpSub, c.Apply(dcplus.OpAdd, value, c.Apply(dcplus.OpMul, c.factor(), c.Read(last))), c.Apply(dcplus.OpMul, c.Read(before), c.factor()))
		c.Memo(last, value, dcplus.Tick)
	}
	return value
}

func channels(seed uint64) *dcplus.Node {
	b, own := dcplus.NewBuilder(dcplus.NewNode("channels", dcplus.NodeReactive, diag.Pos{})), rand.New(rand.NewPCG(seed, 0))
	enabled := b.Read(b.Input("enabled", dcplus.Bool, dcplus.Tick))
	var others []dcplus.ExprID
	for i := range 2 + own.IntN(3) {
		c := &channel{Builder: b, shape: rand.New(rand.NewPCG(seed, 1)), own: own, tests: []dcplus.ExprID{enabled}, others: others}
		var memories []dcplus.FlowID
		for k := range 3 {
			memories = append(memories, b.AddFlow(dcplus.Flow{Type: dcplus.Float64, Clock: dcplus.Tick, Init: c.factor()}))
			c.reals = append(c.reals, b.Read(memories[k]), b.Read(b.Input(fmt.Sprint("x", i, "_", k), dcplus.Float64, dcplus.Tick)))
		}
		for range 30 {
			c.grow()
		}
		for k, memory := range memories {
			// The bounds keep a NaN from staying for ever.
			b.Memo(memory, b.Apply(dcplus.OpMin, b.Apply(dcplus.OpMax, c.real(), b.Real(dcplus.Float64, -9)), b.Real(dcplus.Float64, 9)), dcplus.Tick)
			b.Equ(b.Output(fmt.Sprint("y", i, "_", k), dcplus.Float64, dcplus.Tick), c.real(), dcplus.Tick)
		}
		b.Equ(b.Output(fmt.Sprint("z", i), dcplus.Float64, dcplus.Tick), c.cascade(b.Read(memories[0]), own.IntN(5)), dcplus.Tick)
		b.Equ(b.Output(fmt.Sprint("t", i), dcplus.Bool, dcplus.Tick), c.test(), dcplus.Tick)
		others = append(others, c.reals...)
	}
	return b.Node
}

func TestPairedChannelsAgreeWithTheFastSimulator(t *testing.T) {
	t.Parallel()
	var all strings.Builder
	for seed, w := *firstSeed, newWorkshop(t, *compiler); seed < *firstSeed+*seeds/2; seed++ {
		node := channels(seed)
		config := compile.Config{}
		if seed%4 == 3 {
			config.Skip = compile.Optimisations()
		}
		program, messages := compile.Lower(node, config)
		if messages.Failed() {
			t.Fatal(messages)
		}
		design, input := generate(t, program, cgen.Options{}), randomnode.Trace(node, seed, 30)
		source := design.Files[len(design.Files)-1].Text
		_, step, _ := strings.Cut(source, "int channels_step")
		all.WriteString(step)
		w.build(design, []string{"-UDCC_NO_SIMD", "-DDCC_NO_SIMD", "-UDCC_NO_SIMD"}[seed%3])
		w.asCPlusPlus(design)
		if diff := cmp.Diff(outcome(simulate(t, program, on(input))), w.outcome(input)); diff != "" {
			t.Fatalf("seed %d (-fast +C):\n%s\n%s", seed, diff, source)
		}
	}
	for _, form := range []string{"dcc_pair_store", "dcc_pair_load", "dcc_mask_if", "+ DCC_LANE", "dcc_splats()["} {
		if !strings.Contains(all.String(), form) {
			t.Errorf("no step has %s", form)
		}
	}
}

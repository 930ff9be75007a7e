package streamline_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/fast"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/randomnode"
	"dcc/schedule"
	"dcc/streamline"
)

var programs = flag.Uint64("programs", 500, "how many random step programs to try")

// A generator draws a step program in the style of threads that signal to each other.
// It has shapes that the schedule seldom makes, such as a flag that is cleared again.
type generator struct {
	*dcplus.Builder
	random    *rand.Rand
	procedure *schedule.Procedure

	booleans, flags, numbers, states []dcplus.FlowID // that can always be read
	targets                          []dcplus.FlowID
	signals                          []signal
}

// A signal has a value that is assigned with its flag, and mostly read under it.
type signal struct{ flag, value dcplus.FlowID }

func oneOf[T any](g *generator, list []T) T { return list[g.random.IntN(len(list))] }

func (g *generator) variables(count int, storage schedule.Storage, typ *dcplus.Type) (made []dcplus.FlowID) {
	add := g.Local
	switch storage {
	case schedule.Input:
		add = g.Input
	case schedule.Output:
		add = g.Output
	}
	for range count {
		made = append(made, add(fmt.Sprint("v", len(g.Node.Flows)), typ, dcplus.Tick))
		g.procedure.Storage = append(g.procedure.Storage, storage)
	}
	if storage != schedule.Input {
		g.targets = append(g.targets, made...)
	}
	return made
}

func (g *generator) number(depth int) dcplus.ExprID {
	switch n := g.random.IntN(8); {
	case n < 2:
		return g.Int(dcplus.Int32, g.random.Int64N(3))
	case n < 6 || depth == 0:
		return g.Read(oneOf(g, g.numbers))
	case n == 6:
		return g.Apply(dcplus.OpAdd, g.number(depth-1), g.number(depth-1))
	}
	return g.Apply(dcplus.OpIf, g.condition(depth-1), g.number(depth-1), g.number(depth-1))
}

func (g *generator) condition(depth int) dcplus.ExprID {
	switch n := g.random.IntN(16); {
	case n < 5:
		return g.Read(oneOf(g, g.booleans))
	case n < 11 || depth == 0:
		return g.Read(oneOf(g, g.flags))
	case n == 11:
		return g.Apply(dcplus.OpNot, g.condition(depth-1))
	case n == 12:
		return g.Apply(oneOf(g, []dcplus.Op{dcplus.OpEq, dcplus.OpNe, dcplus.OpLt}), g.number(0), g.number(0))
	}
	return g.Apply(oneOf(g, []dcplus.Op{dcplus.OpAnd, dcplus.OpOr, dcplus.OpOr}), g.condition(depth-1), g.condition(depth-1))
}

func assign(target dcplus.FlowID, value dcplus.ExprID) schedule.Statement {
	return &schedule.Assign{Target: target, Value: value}
}

func when(cond dcplus.ExprID, body ...schedule.Statement) schedule.Statement {
	return &schedule.Switch{On: cond, Cases: []schedule.Case{{Value: 1, Body: body}}}
}

func (g *generator) block(length, depth int) (body []schedule.Statement) {
	for range length {
		switch n, s := g.random.IntN(10), oneOf(g, g.signals); {
		case depth > 0 && n < 8:
			body = append(body, g.test(depth))
		case g.random.IntN(3) == 0:
			body = append(body, assign(oneOf(g, g.flags), g.Bool(g.random.IntN(8) > 0)))
		case g.random.IntN(6) == 0:
			body = append(body, assign(oneOf(g, g.states), g.Int(dcplus.Int32, g.random.Int64N(4))))
		case g.random.IntN(4) == 0:
			body = append(body, assign(s.flag, g.Bool(true)), assign(s.value, g.number(1)))
		default:
			body = append(body, g.assignment(oneOf(g, g.targets)))
		}
	}
	return body
}

func (g *generator) assignment(target dcplus.FlowID) schedule.Statement {
	if g.Flow(target).Type == dcplus.Bool {
		return assign(target, g.condition(1))
	}
	return assign(target, g.number(1))
}

func (g *generator) test(depth int) schedule.Statement {
	if s := oneOf(g, g.signals); g.random.IntN(8) == 0 {
		g.numbers = append(g.numbers, s.value)
		defer func() { g.numbers = g.numbers[:len(g.numbers)-1] }()
		return when(g.Read(s.flag), g.block(2, depth-1)...)
	}
	test, values := &schedule.Switch{On: g.condition(2)}, dcplus.Word(2)
	if g.random.IntN(4) == 0 {
		test.On, values = g.Read(oneOf(g, g.states)), 4
	}
	for value := range values {
		if g.random.IntN(3) == 0 || value == 1 {
			test.Cases = append(test.Cases, schedule.Case{Value: value, Body: g.block(1+g.random.IntN(2), depth-1)})
		}
	}
	return test
}

func randomProcedure(seed uint64) *schedule.Procedure {
	node := dcplus.NewNode("top", dcplus.NodeReactive, diag.Pos{})
	node.Total = true
	g := &generator{Builder: dcplus.NewBuilder(node), random: rand.New(rand.NewPCG(seed, 0))}
	g.procedure = &schedule.Procedure{Node: node, Storage: []schedule.Storage{schedule.Unused}}
	var start, end []schedule.Statement
	for range 3 {
		s := signal{g.variables(1, schedule.Local, dcplus.Bool)[0], g.variables(1, schedule.Memory, dcplus.Int32)[0]}
		presence, value := g.variables(1, schedule.Output, dcplus.Bool)[0], g.variables(1, schedule.Output, dcplus.Int32)[0]
		g.Flow(presence).Role, g.signals = dcplus.RolePresence, append(g.signals, s)
		start = append(start, assign(s.flag, g.Bool(false)))
		end = append(end, assign(presence, g.Read(s.flag)), when(g.Read(s.flag), assign(value, g.Read(s.value))))
	}
	g.flags = g.variables(1+g.random.IntN(70), schedule.Local, dcplus.Bool)
	for _, flag := range g.flags {
		start = append(start, assign(flag, g.Bool(false)))
	}
	g.states, g.targets = g.variables(2, schedule.Memory, dcplus.Int32), nil
	g.booleans = append(g.variables(2, schedule.Input, dcplus.Bool), g.variables(1, schedule.Memory, dcplus.Bool)...)
	g.numbers = append(g.variables(1, schedule.Input, dcplus.Int32), g.variables(2, schedule.Memory, dcplus.Int32)...)
	g.numbers = append(g.numbers, g.states[0])
	for _, storage := range []schedule.Storage{schedule.Local, schedule.Output, schedule.Local, schedule.Output} {
		boolean, number := g.variables(1, storage, dcplus.Bool)[0], g.variables(1, storage, dcplus.Int32)[0]
		start = append(start, g.assignment(boolean), g.assignment(number))
		g.booleans, g.numbers = append(g.booleans, boolean), append(g.numbers, number)
	}
	if s := g.signals[0]; g.random.IntN(2) == 0 { // so that its value may be read stale, or change after its output
		g.numbers, end = append(g.numbers, s.value), append(end, when(g.condition(0), assign(s.value, g.number(0))))
	}
	g.procedure.Body = append(append(start, g.block(1+g.random.IntN(len(g.flags)+10), 1+g.random.IntN(3))...), end...)
	return g.procedure
}

func transcript(t *testing.T, procedure *schedule.Procedure, input string) string {
	t.Helper()
	engine, err := fast.New(&schedule.Program{Procedures: []*schedule.Procedure{procedure}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	output, err := cosimtest.Transcript(engine, cosim.Stimulus{Trace: strings.NewReader(input)})
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestRandomStepProgramsKeepTheirTraces(t *testing.T) {
	passes := []func(*schedule.Procedure){streamline.Transients, streamline.Unswitch, streamline.Forward, streamline.Flags, streamline.Lodge}
	for seed := range *programs {
		procedure := randomProcedure(seed)
		input := randomnode.Trace(procedure.Node, seed, 40)
		want := transcript(t, procedure, input)
		for i, pass := range passes {
			if int(seed%8) == i {
				continue
			}
			pass(procedure)
			if diff := cmp.Diff(want, transcript(t, procedure, input)); diff != "" {
				t.Fatalf("seed %d, after pass %d (-want +got):\n%s", seed, i, diff)
			}
		}
	}
}

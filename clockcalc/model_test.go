package clockcalc_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// This file is the three-valued algebra of clocks, with no cleverness: a flow
// is absent, false or true, and a system means the list of its solutions.

const (
	absent  = -9
	illegal = -8 // operands that must be synchronous are not
)

// numbers are the values of the one integer input. They lie on both sides of all that it is compared with.
var numbers = []int{-1, 0, 1, 2, 3}

// A formula is an operator of DC+ text on flows, or on one flow and a constant.
type formula struct {
	op       string
	args     []*formula
	flow     int
	constant int
}

type equation struct {
	value   *formula // none for an input
	delayed bool
	integer bool
	clocked string // if set, clocked definitions that stand for the value; enumeration does not know them
}

// A model is a random system. Flow i has equation i, and reads only earlier ones, unless it is delayed.
type model struct {
	flows       []equation
	inputs      int
	synchronous [][2]int
	empty       []int
}

func (m *model) randomFormula(random *rand.Rand, below, depth int, beyond bool) *formula {
	sub := func() *formula { return m.randomFormula(random, below, depth-1, beyond) }
	if depth == 0 || random.IntN(4) == 0 {
		f := &formula{op: "read", flow: random.IntN(below), constant: random.IntN(3)}
		if m.flows[f.flow].integer {
			if f.op = []string{"eq", "ne", "lt", "le", "gt", "ge"}[random.IntN(6)]; beyond && random.IntN(4) == 0 {
				f.op = "div"
			}
		}
		return f
	}
	switch op := []string{"when", "when", "when", "default", "default", "default", "not", "not", "present", "event", "and", "or"}[random.IntN(12)]; op {
	case "not", "present", "event":
		return &formula{op: op, args: []*formula{sub()}}
	default:
		return &formula{op: op, args: []*formula{sub(), sub()}}
	}
}

// randomModel may go beyond what enumeration knows, with faults and clocked code.
func randomModel(random *rand.Rand, beyond bool) *model {
	m := &model{flows: make([]equation, 3+random.IntN(10))}
	m.inputs = 1 + random.IntN(min(len(m.flows)-1, 4))
	m.flows[0].integer = random.IntN(3) == 0
	memories := 0
	for i := m.inputs; i < len(m.flows); i++ {
		if memories < 2 && random.IntN(5) == 0 {
			memories++
			m.flows[i] = equation{value: m.randomFormula(random, len(m.flows), random.IntN(2), beyond), delayed: true}
		} else if m.flows[i].value = m.randomFormula(random, i, 1+random.IntN(2), beyond); beyond && random.IntN(5) == 0 {
			m.addClocked(random, i)
		}
	}
	for range random.IntN(3) {
		m.synchronous = append(m.synchronous, [2]int{random.IntN(m.inputs), random.IntN(len(m.flows))})
	}
	if random.IntN(3) == 0 {
		m.synchronous = append(m.synchronous, [2]int{random.IntN(len(m.flows)), random.IntN(len(m.flows))})
	}
	if random.IntN(12) == 0 {
		m.empty = append(m.empty, random.IntN(len(m.flows)))
	}
	return m
}

// callee has a memory that is reset and a split, and its second clock is that of its result.
const callee = `node: toggle clocked:
inflows: x bool; end:
outflows: y bool at: odd; end:
locflows: state bool value: false reset: high; count bool value: true at: odd; end:
clocks: odd on(tick, state, false); high on(tick, x, true); end:
definitions: memo: state not(state); memo: count not(count) at: odd; equ: y ne(x, count) at: odd; end:
`

// addClocked makes a flow the result of a clocked node, or one that holds its last value.
func (m *model) addClocked(random *rand.Rand, i int) {
	source := random.IntN(i)
	switch {
	case m.flows[source].integer:
	case random.IntN(2) == 0:
		m.flows[i].clocked = fmt.Sprintf("  call: toggle(f%d)(f%d);\n", source, i)
	default:
		m.flows[i].clocked = fmt.Sprintf("  equ: f%d f%d at: ^f%d;\n", i, source, source)
		m.synchronous = append(m.synchronous, [2]int{i, random.IntN(i)})
	}
}

func (f *formula) String() string {
	switch {
	case f.op == "read":
		return fmt.Sprintf("f%d", f.flow)
	case f.op == "div":
		return fmt.Sprintf("eq(div(2, f%d), %d)", f.flow, f.constant)
	case f.op == "event":
		return fmt.Sprintf("when(true, %s)", f.args[0])
	case len(f.args) == 0:
		return fmt.Sprintf("%s(f%d, %d)", f.op, f.flow, f.constant)
	case len(f.args) == 1:
		return fmt.Sprintf("%s(%s)", f.op, f.args[0])
	}
	return fmt.Sprintf("%s(%s, %s)", f.op, f.args[0], f.args[1])
}

// String is the model as DC+ text, with every flow a port.
func (m *model) String() string {
	var inputs, outputs, definitions, constraints strings.Builder
	for i, flow := range m.flows {
		switch {
		case flow.integer:
			fmt.Fprintf(&inputs, " f%d int32;", i)
		case flow.value == nil:
			fmt.Fprintf(&inputs, " f%d bool;", i)
		case flow.clocked != "":
			fmt.Fprintf(&outputs, " f%d bool;", i)
			definitions.WriteString(flow.clocked)
		case flow.delayed:
			fmt.Fprintf(&outputs, " f%d bool value: %t;", i, i%2 == 0)
			fmt.Fprintf(&definitions, "  memo: f%d %s;\n", i, flow.value)
		default:
			fmt.Fprintf(&outputs, " f%d bool;", i)
			fmt.Fprintf(&definitions, "  equ: f%d %s;\n", i, flow.value)
		}
	}
	for _, pair := range m.synchronous {
		fmt.Fprintf(&constraints, " ^f%d = ^f%d;", pair[0], pair[1])
	}
	for _, flow := range m.empty {
		fmt.Fprintf(&constraints, " ^f%d = never;", flow)
	}
	return callee + fmt.Sprintf("node: random\ninflows:%s end:\noutflows:%s end:\ndefinitions:\n%send:\nconstraints:%s end:\n", &inputs, &outputs, &definitions, &constraints)
}

func bit(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (f *formula) eval(flows []int) int {
	x, y := flows[f.flow], absent
	if len(f.args) > 0 {
		x = f.args[0].eval(flows)
	}
	if len(f.args) > 1 {
		y = f.args[1].eval(flows)
	}
	switch pointwise := f.op == "and" || f.op == "or"; {
	case x == illegal || y == illegal || pointwise && (x == absent) != (y == absent):
		return illegal
	case f.op == "default" && x == absent:
		return y
	case x == absent || f.op == "when" && y != 1 || f.op == "event" && x != 1:
		return absent
	}
	switch f.op {
	case "not":
		return 1 - x
	case "present":
		return 1
	case "and":
		return x & y
	case "or":
		return x | y
	case "eq", "ne":
		return bit((x == f.constant) == (f.op == "eq"))
	case "lt", "ge":
		return bit((x < f.constant) == (f.op == "lt"))
	case "le", "gt":
		return bit((x <= f.constant) == (f.op == "le"))
	}
	return x
}

func (e equation) free() bool { return e.value == nil || e.delayed }

func (e equation) domain() []int {
	if e.integer {
		return numbers
	}
	return []int{0, 1}
}

// solutions tries everything for the inputs and the memories.
func (m *model) solutions() (all [][]int) {
	flows := make([]int, len(m.flows))
	var try func(i int)
	try = func(i int) {
		switch {
		case i == len(flows):
			if m.allows(flows) {
				all = append(all, slices.Clone(flows))
			}
		case m.flows[i].free():
			for _, flows[i] = range append([]int{absent}, m.flows[i].domain()...) {
				try(i + 1)
			}
		default:
			if flows[i] = m.flows[i].value.eval(flows); flows[i] != illegal {
				try(i + 1)
			}
		}
	}
	try(0)
	return all
}

func (m *model) allows(flows []int) bool {
	for i, flow := range m.flows {
		if flow.delayed {
			if next := flow.value.eval(flows); next == illegal || (next == absent) != (flows[i] == absent) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(m.synchronous, func(pair [2]int) bool { return (flows[pair[0]] == absent) != (flows[pair[1]] == absent) }) &&
		!slices.ContainsFunc(m.empty, func(flow int) bool { return flows[flow] != absent })
}

package uppaal

import (
	"encoding/xml"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dcc/dataflow/mapping"
	"dcc/dataflow/mapping/search"
)

// An explorer runs the written model by Uppaal's rules. A state has the variables, and then the location of each automaton.
type explorer struct {
	t *testing.T
	document
	slots  map[string]int
	parsed map[string]ast.Expr
	seen   map[string]bool
	least  int
}

func (x *explorer) slot(name string) int {
	slot, declared := x.slots[name]
	if !declared {
		x.t.Fatalf("%s is not declared", name)
	}
	return slot
}

func (x *explorer) value(text string, state []int) int {
	if x.parsed[text] == nil {
		expr, err := parser.ParseExpr(text)
		if err != nil {
			x.t.Fatal(text, err)
		}
		x.parsed[text] = expr
	}
	return x.evaluate(x.parsed[text], state)
}

func (x *explorer) evaluate(expr ast.Expr, state []int) int {
	switch e := expr.(type) {
	case *ast.Ident:
		return state[x.slot(e.Name)]
	case *ast.BasicLit:
		value, _ := strconv.Atoi(e.Value)
		return value
	case *ast.ParenExpr:
		return x.evaluate(e.X, state)
	case *ast.CallExpr:
		return max(x.evaluate(e.Args[0], state), x.evaluate(e.Args[1], state))
	}
	e := expr.(*ast.BinaryExpr)
	a, b := x.evaluate(e.X, state), x.evaluate(e.Y, state)
	switch {
	case e.Op == token.ADD, e.Op == token.LOR:
		return a + b
	case e.Op == token.LAND:
		return min(a, b)
	case e.Op == token.EQL && a == b, e.Op == token.GTR && a > b:
		return 1
	}
	return 0
}

func (t transition) label(kind string) string {
	if i := slices.IndexFunc(t.Labels, func(l label) bool { return l.Kind == kind }); i >= 0 {
		return t.Labels[i].Text
	}
	return ""
}

type move struct {
	automaton int
	transition
}

var assignment = regexp.MustCompile(`(\w+) = ((?:[^,(]|\(.*?\))+)`)

func (x *explorer) take(state []int, moves ...move) {
	state = slices.Clone(state)
	for _, m := range moves {
		state[len(x.slots)+m.automaton] = slices.IndexFunc(x.Templates[m.automaton].Locations, func(l location) bool { return l.ID == m.Target.Ref })
		for _, parts := range assignment.FindAllStringSubmatch(m.label("assignment"), -1) {
			state[x.slot(parts[1])] = x.value(parts[2], state)
		}
	}
	key := fmt.Sprint(state)
	if x.seen[key] || state[x.slot("Cost")] >= x.least {
		return
	}
	x.seen[key] = true
	enabled := map[string][]move{}
	for i, t := range x.Templates {
		at := t.Locations[state[len(x.slots)+i]]
		if t.Name+"."+at.Name == "Steps.Finished" {
			x.least = state[x.slot("Cost")]
		}
		for _, edge := range t.Transitions {
			if edge.Source.Ref == at.ID && (edge.label("guard") == "" || x.value(edge.label("guard"), state) > 0) {
				enabled[edge.label("synchronisation")] = append(enabled[edge.label("synchronisation")], move{i, edge})
			}
		}
	}
	for _, m := range enabled[""] {
		x.take(state, m)
	}
	for _, sender := range enabled["join!"] {
		for _, receiver := range enabled["join?"] {
			x.take(state, sender, receiver)
		}
	}
	for _, sender := range enabled["finish!"] {
		x.take(state, append([]move{sender}, enabled["finish?"]...)...)
	}
}

func leastCost(t *testing.T, model []byte) int {
	x := &explorer{t: t, slots: map[string]int{}, parsed: map[string]ast.Expr{}, seen: map[string]bool{}, least: math.MaxInt}
	if err := xml.Unmarshal(model, &x.document); err != nil {
		t.Fatal(err)
	}
	var state []int
	for _, parts := range assignment.FindAllStringSubmatch(strings.ReplaceAll(x.Declaration, ";", ","), -1) {
		x.slots[parts[1]], state = len(state), append(state, x.value(parts[2], nil))
	}
	x.take(append(state, make([]int, len(x.Templates))...))
	return x.least
}

func TestLeastCostIsTheMakespan(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := &mapping.Problem{Platform: mapping.NewPlatform("cpu", "<gpu>"), Model: mapping.LockStep}
		p.Join(mapping.Link{Latency: random.Int64N(3), PerByte: 0.5}, 0, 1)
		costs := func() []mapping.Time { return []mapping.Time{random.Int64N(20), random.Int64N(20) - 1} }
		share := costs()
		p.Filters = []mapping.Filter{
			{Name: "in", Cost: costs()}, {Name: "é/1", CopyOf: "é", Cost: share}, {Name: "é/2", CopyOf: "é", Cost: share}, {Name: "out", Cost: costs()},
		}
		p.Channels = []mapping.Channel{{From: 0, To: 1, Bytes: 2}, {From: 0, To: 2, Bytes: 2}, {From: 3, To: 0, Bytes: 3, Delayed: true}}
		model, err := Write(p)
		if err != nil {
			t.Fatal(err)
		}
		want, err := search.Solve(t.Context(), p, search.Exact)
		if err != nil {
			t.Fatal(err)
		}
		if got := leastCost(t, model); got != int(want.Makespan) {
			t.Errorf("seed %d: the least Cost is %d, and the makespan %d", seed, got, want.Makespan)
		}
	}
}

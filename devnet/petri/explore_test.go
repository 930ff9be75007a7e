package petri

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const plenty = Limit(1 << 30)

func fire(marking []int, t Transition) []int {
	after := slices.Clone(marking)
	for _, arc := range t.Arcs {
		if marking[arc.Place] < arc.Least || arc.Below > 0 && marking[arc.Place] >= arc.Below {
			return nil
		}
		after[arc.Place] += arc.Change
	}
	return after
}

func initial(net *Net) (marking []int) {
	for _, place := range net.Places {
		marking = append(marking, place.Initial)
	}
	return marking
}

// naive gives up on a large net. Its path has only the right length.
func naive(net *Net) (result Result, finished bool) {
	queue, depths := [][]int{initial(net)}, map[string]int{fmt.Sprint(initial(net)): 0}
	for _, place := range net.Places {
		result.Bounds = append(result.Bounds, Bound{Place: place.Name})
	}
	for ; len(queue) > 0 && len(depths) < 1000; queue = queue[1:] {
		depth, before := depths[fmt.Sprint(queue[0])], result.Edges
		for i, count := range queue[0] {
			result.Bounds[i].Tokens = max(result.Bounds[i].Tokens, count)
		}
		for _, t := range net.Transitions {
			if after := fire(queue[0], t); after != nil {
				result.Edges++
				if _, seen := depths[fmt.Sprint(after)]; !seen {
					depths[fmt.Sprint(after)], queue = depth+1, append(queue, after)
				}
			}
		}
		if result.States++; result.Edges == before && !result.Deadlock {
			result.Deadlock, result.Path = true, slices.Repeat([]string{""}, depth)
		}
	}
	return result, len(queue) == 0
}

func randomNet(r *rand.Rand) *Net {
	net := &Net{}
	for p := range 2 + r.IntN(12) {
		net.Places = append(net.Places, Place{strconv.Itoa(p), []int{0, 0, 1, 1, 3, 7, 200}[r.IntN(7)]})
	}
	for t := range 1 + r.IntN(6) {
		var arcs []Arc
		for _, p := range r.Perm(len(net.Places))[:2+r.IntN(min(3, len(net.Places)-1))] {
			takes := r.IntN(3) * r.IntN(2)
			arcs = append(arcs, Arc{p, takes, r.IntN(10) * (r.IntN(4) / 3), r.IntN(3)*r.IntN(2) - takes})
		}
		net.Transitions = append(net.Transitions, Transition{strconv.Itoa(t), arcs})
	}
	return net
}

func TestAgainstNaiveSearch(t *testing.T) {
	compared := 0
	for seed := range uint64(400) {
		net := randomNet(rand.New(rand.NewPCG(seed, 0)))
		want, finished := naive(net)
		if !finished {
			continue
		}
		compared++
		got, marking := Explore(net, plenty), initial(net)
		for i, name := range got.Path {
			index, _ := strconv.Atoi(name)
			marking, got.Path[i] = fire(marking, net.Transitions[index]), ""
		}
		if got.Deadlock && slices.ContainsFunc(net.Transitions, func(t Transition) bool { return fire(marking, t) != nil }) {
			t.Errorf("seed %d: the path ends in no deadlock", seed)
		}
		if diff := cmp.Diff(want.String(), got.String()); diff != "" {
			t.Errorf("seed %d: %s", seed, diff)
		}
	}
	if compared < 100 {
		t.Errorf("only %d nets were compared", compared)
	}
}

func move(name string, from, to []int) Transition {
	t := Transition{Name: name}
	for _, p := range from {
		t.Arcs = append(t.Arcs, Arc{Place: p, Least: 1, Change: -1})
	}
	for _, p := range to {
		t.Arcs = append(t.Arcs, Arc{Place: p, Change: 1})
	}
	return t
}

// kanban is the four cells of Ciardo and Tilgner, each with cards, a machine, rework and an output.
func kanban(cards int) *Net {
	net := &Net{}
	for cell := range 4 {
		p := 4 * cell
		net.Places = append(net.Places, Place{"cards", cards}, Place{"machine", 0}, Place{"back", 0}, Place{"out", 0})
		net.Transitions = append(net.Transitions, move("redo", []int{p + 1}, []int{p + 2}), move("back", []int{p + 2}, []int{p + 1}), move("ok", []int{p + 1}, []int{p + 3}))
	}
	net.Transitions = append(net.Transitions, move("in", []int{0}, []int{1}), move("out", []int{15}, []int{12}),
		move("split", []int{3, 4, 8}, []int{0, 5, 9}), move("join", []int{7, 11, 12}, []int{4, 8, 13}))
	return net
}

func TestKanban(t *testing.T) {
	if got := Explore(kanban(3), plenty); got.States != 58_400 || got.Edges != 446_400 || got.Deadlock {
		t.Errorf("three cards give\n%s", got)
	}
	if got := Explore(kanban(5), 1<<20); !strings.Contains(got.Unknown, "memory limit of 1 MiB") || got.States > 1<<20/16 {
		t.Errorf("a small limit gives\n%s", got)
	}
}

func TestUnbounded(t *testing.T) {
	net := &Net{[]Place{{"a", 1}, {"b", 0}, {"pile", 0}}, []Transition{move("go", []int{0}, []int{1}), move("return", []int{1}, []int{0, 2})}}
	if got := Explore(net, plenty); got.Unknown != "the net is unbounded: pile grows without end" {
		t.Errorf("a pump gives\n%s", got)
	}
	net.Transitions[0].Arcs = append(net.Transitions[0].Arcs, Arc{Place: 2, Below: 40_000})
	if got := Explore(net, plenty); got.States != 80_001 || len(got.Path) != 80_000 {
		t.Errorf("an inhibited pump has %d states: %s", got.States, got.Unknown)
	}
}

func BenchmarkKanban5(b *testing.B) {
	for b.Loop() {
		if got := Explore(kanban(5), plenty); got.States != 2_546_432 {
			b.Fatal(got)
		}
	}
}

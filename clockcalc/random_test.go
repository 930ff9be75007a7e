package clockcalc_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"dcc/clockcalc"
	"dcc/clockcalc/causality"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/dcplus/text/texttest"
)

var systems = flag.Uint64("systems", 1500, "how many random clock systems to try")

// A trial is a random system and its solution.
type trial struct {
	*model
	random           *rand.Rand
	original, solved *dcplus.Node
	analysis         *clockcalc.Analysis
	bounded          bool // a free clock is not anchored
}

// forRandomSystems judges each system that the calculus accepts. The judge says what is wrong, or else
// what kind of case it was, and every wanted kind must occur.
func forRandomSystems(t *testing.T, beyond bool, wanted []string, judge func(*trial) (kind string, err error)) {
	t.Helper()
	kinds := map[string]int{}
	for seed := range *systems {
		r := &trial{random: rand.New(rand.NewPCG(seed, 1))}
		r.model = randomModel(r.random, beyond)
		r.original = texttest.MustParse(r.String())
		if r.solved, r.analysis, _ = solve(t, r.original); r.solved == nil {
			kinds["refused"]++
			continue
		}
		if len(causality.NewGraph(r.solved).Cyclic()) > 0 {
			// Only through a delay can a system that is written in order state a cycle of clocks.
			if kinds["cyclic"]++; !slices.ContainsFunc(r.flows, func(e equation) bool { return e.delayed }) {
				t.Fatalf("seed %d: a needless cycle in the solution of\n%s", seed, r.model)
			}
			continue
		}
		kind, err := judge(r)
		if kinds[kind]++; err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, r.model)
		}
	}
	t.Log(kinds)
	for _, kind := range wanted {
		if kinds[kind] == 0 {
			t.Errorf("no system is of the kind %q", kind)
		}
	}
}

func (r *trial) flow(i int) *dcplus.Flow { return &r.solved.Flows[i+1] }

func TestVerdictsEqualEnumeration(t *testing.T) {
	forRandomSystems(t, false, []string{"endochronous", "several roots", "unproved"}, func(r *trial) (string, error) {
		solutions := r.solutions()
		for _, root := range r.analysis.Roots {
			if root.Free && (root.Clock != dcplus.Tick || len(root.Flows) == 0) {
				return "bounded", nil
			}
			if root.Clock == dcplus.Tick {
				solutions = slices.DeleteFunc(solutions, func(flows []int) bool { return flows[root.Flows[0]-1] == absent })
			}
		}
		for _, compare := range []func([][]int) error{r.compareAbsent, r.compareClasses, r.compareChecks} {
			if err := compare(solutions); err != nil {
				return "", err
			}
		}
		switch {
		case len(r.analysis.Checks) > 0:
			return "unproved", nil
		case r.analysis.Endochronous():
			return "endochronous", nil
		}
		return "several roots", nil
	})
}

func (r *trial) compareAbsent(solutions [][]int) error {
	for i := range r.flows {
		want := !slices.ContainsFunc(solutions, func(flows []int) bool { return flows[i] != absent })
		got := slices.ContainsFunc(r.analysis.Absent, func(a clockcalc.Absence) bool { return slices.Contains(a.Flows, dcplus.FlowID(i+1)) })
		if got != want {
			return fmt.Errorf("f%d is never present: got %t, want %t", i, got, want)
		}
	}
	return nil
}

// Flows on one clock are always present together. Where all is proved, the converse holds too.
func (r *trial) compareClasses(solutions [][]int) error {
	for i := range r.flows {
		for j := range i {
			want := !slices.ContainsFunc(solutions, func(flows []int) bool { return (flows[i] == absent) != (flows[j] == absent) })
			if got := r.flow(i).Clock == r.flow(j).Clock; got != want && (got || len(r.analysis.Checks) == 0) {
				return fmt.Errorf("f%d and f%d have one clock: got %t, want %t", i, j, got, want)
			}
		}
	}
	return nil
}

// Whatever roots are present and whatever the inputs and memories hold, there is
// at most one solution. There always is one exactly if no check is left.
func (r *trial) compareChecks(solutions [][]int) error {
	var choose func(flow int, solutions [][]int) (fewest, most int)
	choose = func(flow int, solutions [][]int) (fewest, most int) {
		if flow == len(r.flows) || len(solutions) == 0 {
			return len(solutions), len(solutions)
		}
		if !r.flows[flow].free() {
			return choose(flow+1, solutions)
		}
		choices, told := r.flows[flow].domain(), r.told(flow)
		if told {
			choices = append([]int{absent}, choices...)
		}
		fewest = len(solutions)
		for _, choice := range choices {
			low, high := choose(flow+1, slices.DeleteFunc(slices.Clone(solutions), func(flows []int) bool {
				return flows[flow] != choice && (told || flows[flow] != absent)
			}))
			fewest, most = min(fewest, low), max(most, high)
		}
		return fewest, most
	}
	fewest, most := choose(0, solutions)
	if checked := len(r.analysis.Checks) > 0; checked != (fewest == 0) || most > 1 && !checked {
		return fmt.Errorf("%d checks, and from %d to %d solutions for one choice of the roots", len(r.analysis.Checks), fewest, most)
	}
	return nil
}

// told reports whether the trace tells the presence of a flow.
func (r *trial) told(flow int) bool {
	inputs, _ := r.solved.Ports()
	return flow < r.inputs && inputs[flow].Presence != 0
}

func TestTracesEqualTheOriginals(t *testing.T) {
	forRandomSystems(t, true, []string{"runs", "stops"}, func(r *trial) (string, error) {
		kind, original := "stops", r.original
		r.bounded = len(r.analysis.Roots) == 0
		if len(r.analysis.Checks) > 0 || !r.analysis.Endochronous() || slices.ContainsFunc(r.analysis.Roots, func(root clockcalc.Root) bool { return root.Free }) {
			original = r.anchored()
		}
		for range 4 {
			finished, err := r.compareRuns(original)
			if err != nil {
				return "", err
			}
			if finished {
				kind = "runs"
			}
		}
		return kind, nil
	})
}

// anchored is the original with the choice of roots stated as constraints.
// Where clocks constrain each other, there may be several choices.
func (r *trial) anchored() *dcplus.Node {
	b := dcplus.NewBuilder(r.original.Clone())
	for _, root := range r.analysis.Roots {
		clock := dcplus.Tick
		if root.Presence != 0 {
			presence := b.AddFlow(r.solved.Flows[root.Presence])
			b.Node.Inputs = slices.Insert(b.Node.Inputs, slices.Index(b.Node.Inputs, root.Flows[0]), presence)
			clock = b.On(dcplus.Tick, presence, 1)
		} else if root.Clock != dcplus.Tick || len(root.Flows) == 0 {
			r.bounded = true
			continue
		}
		b.Synchronise(b.Of(root.Flows[0]), clock)
	}
	return b.Node
}

// compareRuns gives both nodes the same rows. The solved node chooses the presence of the inputs that it demands.
func (r *trial) compareRuns(node *dcplus.Node) (finished bool, err error) {
	original, _ := reference.New(node, reference.Config{})
	solved, _ := reference.New(r.solved, reference.Config{})
	for instant := range 8 {
		row := make([]reference.Value, r.inputs)
		for i := range row {
			if domain := r.flows[i].domain(); !r.told(i) || r.random.IntN(3) > 0 {
				row[i] = reference.Value{{Datum: dcplus.Datum{Word: dcplus.Word(domain[r.random.IntN(len(domain))])}}}
			}
		}
		got, gotStop := solved.Step(row)
		for i := range row {
			if read, known := solved.Read(i); known && !read {
				row[i] = nil
			}
		}
		want, wantStop := original.Step(row)
		for i := range row {
			if read, _ := original.Read(i); wantStop == nil && !r.told(i) && read != (row[i] != nil) {
				wantStop = fmt.Errorf("f%d is read: %t", i, read)
			}
		}
		// The interpreter may choose a bounded clock otherwise, where that depends on its own flows.
		if r.bounded && (gotStop != nil) != (wantStop != nil) {
			return false, nil
		}
		if (gotStop == nil) != (wantStop == nil) || fmt.Sprint(got) != fmt.Sprint(want) && gotStop == nil {
			return false, fmt.Errorf("instant %d, on %v:\n got %s\nwant %s", instant, row, fmt.Sprint(got, gotStop), fmt.Sprint(want, wantStop))
		}
		if gotStop != nil {
			return false, nil
		}
	}
	return true, nil
}

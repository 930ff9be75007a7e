package lower_test

import (
	"encoding/csv"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/dataflow/lang"
	"dcc/dataflow/lower"
	"dcc/internal/diag"
)

// A program is a random graph from one stream to one stream, with what it means on finite lists.
type program struct {
	random *rand.Rand
	text   strings.Builder
	count  int
}

type meaning func([]int) []int

func (p *program) declare(format string, args ...any) string {
	p.count++
	name := fmt.Sprint("g", p.count)
	fmt.Fprintf(&p.text, format+"\n", append([]any{name}, args...)...)
	return name
}

func zip(a, b []int) (sums []int) {
	for i := range min(len(a), len(b)) {
		sums = append(sums, a[i]+b[i])
	}
	return sums
}

// deal sends runs of tokens to two branches in turn; gather takes them back.
func deal(x []int, first, second int) (a, b []int) {
	for ; len(x) >= first+second; x = x[first+second:] {
		a, b = append(a, x[:first]...), append(b, x[first:first+second]...)
	}
	return a, b
}

func gather(a, b []int, first, second int) (y []int) {
	for ; len(a) >= first && len(b) >= second; a, b = a[first:], b[second:] {
		y = append(append(y, a[:first]...), b[:second]...)
	}
	return y
}

// filter makes a graph that gives as many tokens as it takes. In a branch of a
// conditional it must not wait for several, or the buffers would have no bound.
func (p *program) filter(depth int, prompt bool) (string, meaning) {
	const head = "graph %s(x: int) -> (y: int) "
	k, m := 1+p.random.IntN(3), 1+p.random.IntN(3)
	if depth == 0 {
		if p.random.IntN(2) == 0 {
			return p.declare(head+"{ y = delay(x, %d*7); }", k), func(x []int) []int { return append(slices.Repeat([]int{7}, k), x...) }
		}
		return p.declare(head+"{ y = (capacity(x + 0, %d) + delay(y, 1)) %% 101; }", k), func(x []int) (y []int) {
			for last := 1; len(y) < len(x); y = append(y, last) {
				last = (x[len(y)] + last) % 101
			}
			return y
		}
	}
	choice := p.random.IntN(4)
	if prompt {
		choice %= 3
	}
	left, f := p.filter(depth-1, prompt || choice == 2)
	right, g := p.filter(p.random.IntN(depth), prompt || choice == 2)
	switch choice {
	case 0:
		return p.declare("pipeline %s { %s; %s; }", left, right), func(x []int) []int { return g(f(x)) }
	case 1:
		return p.declare(head+"{ y = %s(x) + %s(x); }", left, right), func(x []int) []int { return zip(f(x), g(x)) }
	case 2:
		return p.declare(head+"{ c = x %% 2 == 0; a, b = switch(c, x); y = select(not c, %s(b), %s(a)); }", right, left), func(x []int) (y []int) {
			odd := func(v int) bool { return v%2 != 0 }
			branches := [2][]int{f(slices.DeleteFunc(slices.Clone(x), odd)), g(slices.DeleteFunc(slices.Clone(x), func(v int) bool { return !odd(v) }))}
			for _, v := range x {
				y, branches[v%2] = append(y, branches[v%2][0]), branches[v%2][1:]
			}
			return y
		}
	}
	return p.declare("splitjoin %s { split %d, %d; %s; %s; join %d, %d; }", k, m, left, right, 2*k, 2*m), func(x []int) []int {
		a, b := deal(x, k, m)
		return gather(f(a), g(b), 2*k, 2*m)
	}
}

func run(t *testing.T, source string, kind engines.Kind, input []int) (output []int) {
	g, messages := lang.Read(&diag.File{Name: "random.flow", Text: source}, lang.Request{})
	if g == nil {
		t.Fatal(messages.Render())
	}
	node, err := lower.Node(g)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	simulator, messages := kind.Prepare(engines.Target{Root: node, Config: compile.Config{Check: true}, Console: io.Discard})
	if simulator == nil {
		t.Fatalf("%s\n%s", messages.Render(), source)
	}
	var trace strings.Builder
	column := "x\n" + strings.Join(strings.Fields(strings.Trim(fmt.Sprint(input), "[]")), "\n")
	if err := simulator.Simulate(cosim.Stimulus{Name: "in.csv", Trace: strings.NewReader(column), OnDemand: true}, &trace); err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	rows, _ := csv.NewReader(strings.NewReader(trace.String())).ReadAll()
	for _, row := range rows[1:] {
		if value, err := strconv.Atoi(row[1]); err == nil {
			output = append(output, value)
		}
	}
	return output
}

func TestRandomGraphsComputeTheirStreams(t *testing.T) {
	kinds := engines.Kinds()
	for seed := range uint64(60) {
		p := &program{random: rand.New(rand.NewPCG(seed, 2))}
		_, mean := p.filter(1+int(seed%3), false)
		input := make([]int, 120)
		for i := range input {
			input[i] = p.random.IntN(100)
		}
		for _, kind := range kinds {
			if kind.Name == "c" && seed%20 != 2 {
				continue
			}
			got, want := run(t, p.text.String(), kind, input), mean(input)
			if len(got) < len(input)/2 || len(got) > len(want) || !slices.Equal(got, want[:len(got)]) {
				t.Fatalf("seed %d on %s:\n%s\ngot  %v\nwant %v", seed, kind.Name, &p.text, got, want)
			}
		}
	}
}

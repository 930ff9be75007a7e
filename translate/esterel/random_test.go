package esterel_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/fast"
	"dcc/dcplus"
)

var (
	programCount = flag.Uint64("programs", 600, "how many random programs to try")
	firstSeed    = flag.Uint64("seed", 0, "the seed of the first random program")
)

// expectedRun draws inputs and interprets p on them, up to an instant that is not constructive.
func expectedRun(p program, seed uint64) (input, output string, stuck bool) {
	random := rand.New(rand.NewPCG(seed, 1))
	var in, out strings.Builder
	in.WriteString("instant,I0,I1\n")
	out.WriteString("instant,O2,O3,O4,V\n")
	cells := func(row *strings.Builder, signals bitset, from, count int) {
		for n := from; n < from+count; n++ {
			row.WriteString(map[bool]string{true: ",true", false: ",_"}[signals.has(n)])
		}
	}
	r, state := &reaction{variables: map[int]int{}}, p.term
	for instant := 0; instant < 25; instant++ {
		inputs := bitset(random.IntN(1<<inputCount)&random.IntN(2<<inputCount) | random.IntN(1<<inputCount)&random.IntN(1<<inputCount))
		fmt.Fprint(&in, instant)
		cells(&in, inputs, 0, inputCount)
		in.WriteByte('\n')
		var outputs bitset
		if outputs, state = r.react(state, inputs); r.stuck {
			break
		}
		fmt.Fprint(&out, instant)
		cells(&out, outputs, inputCount, outputCount)
		sum := 0
		for _, value := range r.shown {
			sum += value
		}
		if len(r.shown) == 0 {
			out.WriteString(",_\n")
		} else {
			fmt.Fprintf(&out, ",%d\n", sum)
		}
	}
	return in.String(), out.String(), r.stuck
}

// The translation itself must react as the semantics does, and get stuck at the same instant.
func TestRandomProgramsReact(t *testing.T) {
	stuckRuns := uint64(0)
	for seed := *firstSeed; seed < *firstSeed+*programCount; seed++ {
		p := randomProgram(seed, true)
		input, want, stuck := expectedRun(p, seed)
		got, err := cosimtest.Simulate(translated(t, p.text), dcplus.Options{}, input)
		if diff := cmp.Diff(want, got); diff != "" || stuck != (err != nil) {
			t.Fatalf("seed %d:\n%s\n%s\nstuck: %t, error: %v\n(-want +got):\n%s", seed, p.text, input, stuck, err, diff)
		}
		if stuck {
			stuckRuns++
		}
	}
	if *programCount >= 100 && (stuckRuns < *programCount/20 || stuckRuns > *programCount/2) {
		t.Errorf("%d of %d runs get stuck: the generator has lost its balance", stuckRuns, *programCount)
	}
}

// The compiler must accept just the programs that are constructive in every
// state, and its step program for them must still react as they do.
func TestRandomProgramsCompile(t *testing.T) {
	verdicts := map[bool]uint64{}
	for seed := *firstSeed; seed < *firstSeed+*programCount/2; seed++ {
		p := randomProgram(seed, false) // the compiler, like v5, lets a test on a counter go both ways
		want, known := constructive(p.term)
		if !known {
			continue
		}
		verdicts[want]++
		steps, errors := compile.Lower(translated(t, p.text), compile.Config{Check: true})
		if want == errors.Failed() {
			t.Fatalf("seed %d:\n%s\nconstructive: %t\n%s", seed, p.text, want, errors.Render())
		}
		if !want {
			continue
		}
		input, output, _ := expectedRun(p, seed)
		engine, err := fast.New(steps, nil)
		if err != nil {
			t.Fatal(err)
		}
		got, err := cosimtest.Transcript(engine, cosim.Stimulus{Trace: strings.NewReader(input)})
		if diff := cmp.Diff(output, got); diff != "" {
			t.Fatalf("seed %d:\n%s\n%s\nerror: %v\n(-want +got):\n%s", seed, p.text, input, err, diff)
		}
	}
	if least := *programCount / 40; verdicts[true] < least || verdicts[false] < least {
		t.Errorf("the generator has lost its balance: %v", verdicts)
	}
}

package random_test

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/random"
	"dcc/cosim/trace"
	"dcc/internal/archives"
	"dcc/project"
)

// A bench is a generator, with the reference interpreter to judge it.
type bench struct {
	*testing.T
	*random.Generator
	reference engines.Simulator
}

func newBench(t *testing.T, name, source string) bench {
	t.Helper()
	design, messages := (&project.Project{Sources: []string{name}, Unsaved: map[string]string{name: source}}).Load()
	if design == nil {
		t.Fatal(messages.Render())
	}
	root, err := design.Root()
	if err != nil {
		t.Fatal(err)
	}
	target := engines.Target{Root: root, Config: compile.Config{Check: true}}
	inputs, _ := trace.Layouts(root)
	generator, messages := random.New(target, inputs, nil)
	reference, more := engines.Reference().Prepare(target)
	if generator == nil || reference == nil {
		t.Fatal(append(messages, more...).Render())
	}
	return bench{t, generator, reference}
}

func (b bench) draw(number uint64, length int) *random.Scenario {
	scenario, err := b.Draw(1, number, length)
	if err != nil {
		b.Fatal(err)
	}
	return scenario
}

func (b bench) play(text []byte) *cosim.Stop {
	err := b.reference.Simulate(cosim.Stimulus{Name: "random", Trace: bytes.NewReader(text)}, &bytes.Buffer{})
	stop, stopped := errors.AsType[*cosim.Stop](err)
	if err != nil && !stopped {
		b.Fatalf("%v\n%s", err, text)
	}
	return stop
}

func TestScenariosKeepTightAssumptions(t *testing.T) {
	const scenarios, length = 12, 30
	archive := archives.Read(t, "testdata/assumptions.txtar")
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			b, rows := newBench(t, file.Name, string(file.Data)), map[string]bool{}
			for number := range uint64(scenarios) {
				scenario := b.draw(number, length)
				if stop := b.play(scenario.Text); stop != nil || scenario.Len() != length {
					t.Fatalf("the scenario stops with %v, or is blocked at %v:\n%s", stop, scenario.Blocked, scenario.Text)
				}
				for _, line := range strings.Fields(string(scenario.Text))[1:] {
					_, row, _ := strings.Cut(line, ",")
					rows[row] = true
				}
			}
			if least, _ := strconv.Atoi(regexp.MustCompile(`\d+`).FindString(string(file.Data))); len(rows) < least {
				t.Errorf("there are only %d different rows", len(rows))
			}
		})
	}
}

func TestASeedGivesOneScenario(t *testing.T) {
	const source = "node f(x: int; y: real; b: bool) returns (z: int); let assert b => x = 777; z = x; tel"
	first, again := newBench(t, "f.lus", source), newBench(t, "f.lus", source)
	other := again.draw(4, 50).Text
	if text := first.draw(3, 50).Text; !bytes.Equal(text, again.draw(3, 50).Text) || bytes.Equal(text, other) {
		t.Errorf("the scenario depends on more or less than its number:\n%s", text)
	}
}

func TestADeadEndIsTold(t *testing.T) {
	b := newBench(t, "f.lus", "node f(x: int) returns (n: int);\nlet n = 0 -> pre n + 1;\nassert x > 0;\nassert n < 3; tel")
	if scenario := b.draw(0, 10); scenario.Len() != 3 || scenario.Blocked == nil || scenario.Blocked.Pos.Line != 4 || b.play(scenario.Text) != nil {
		t.Errorf("blocked at %v after\n%s", scenario.Blocked, scenario.Text)
	}
}

func TestShrinking(t *testing.T) {
	for i, c := range []struct{ inputs, body, want string }{
		{"x: int; b: bool; r: real", "bad = x > 41;", "0,42,false,0.0"},
		{"r: real", "bad = r < -6.5;", "0,-7.0"},
		{"a, b: bool", "bad = b and (false -> pre (a and (false -> pre a)));", "0,true,false 1,true,false 2,false,true"},
		{"x: int", "assert x >= 500; bad = false -> x > pre x;", "0,500 1,501"},
		{"c: bool; x: int when c", "bad = merge c (true -> x < 0) (false -> false when not c);", "0,true,-1"},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			b := newBench(t, "f.lus", fmt.Sprintf("node f(%s) returns (z: int); var bad: bool; let %s z = 1 div (if bad then 0 else 1); tel", c.inputs, c.body))
			test := func(text []byte) (int64, error) {
				if stop := b.play(text); stop != nil {
					return stop.Instant, nil
				}
				return -1, nil
			}
			failures := 0
			for number := range uint64(12) {
				scenario := b.draw(number, 100)
				if b.play(scenario.Text) == nil {
					continue
				}
				failures++
				shrunk, err := b.Shrink(scenario, test, 5000)
				if got := strings.Join(strings.Fields(string(shrunk.Text))[1:], " "); err != nil || got != c.want {
					t.Errorf("scenario %d shrinks to %s, with the error %v", number, got, err)
				}
			}
			if failures == 0 {
				t.Error("no scenario fails")
			}
		})
	}
}

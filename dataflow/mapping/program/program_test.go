package program

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"dcc/cgen"
	"dcc/cgen/cc"
	"dcc/compile"
	"dcc/dataflow/lang"
	"dcc/dataflow/mapping"
	"dcc/dataflow/mapping/search"
	"dcc/dataflow/mapping/stream"
	"dcc/dcplus"
	"dcc/distribute/ccode"
	"dcc/internal/diag"
	"dcc/project"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sound[T any](value T, messages diag.List) T {
	if messages.Failed() {
		panic(messages.Render())
	}
	return value
}

func load(name string) (*dcplus.Node, *Actors) {
	p := must(project.Open("testdata/graphs.flow", "testdata/bodies.lus"))
	p.Main = project.Name{Text: name}
	root := must(sound(p.Load()).Root())
	return root, sound(Compile(sound(lang.Read(root.Pos.File, lang.Request{Main: name})), root, nil, compile.Config{Check: true}))
}

func install(t testing.TB, made *cc.Executable) string {
	path := filepath.Join(t.TempDir(), "run")
	if err := os.WriteFile(path, made.Content, 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func unmapped(t testing.TB, root *dcplus.Node) string {
	steps := sound(compile.Lower(root, compile.Config{}))
	host := must(cgen.ReadHost(root, steps, nil))
	return install(t, must(cc.Compile(cc.TraceJob(cgen.Generate(steps, host, cgen.Options{}).Driver(), root, host))))
}

// scattered puts each filter but the inputs and outputs on a random one of three processors.
func scattered(t *testing.T, actors *Actors, seed uint64, transport ccode.Transport) string {
	random, target := rand.New(rand.NewPCG(seed, 0)), stream.Like(3)
	target.Home = int(seed % 3)
	for range actors.graph.Actors {
		target.Measured = append(target.Measured, 1+9*random.Float64())
	}
	g := must(stream.New(actors.graph, target, stream.Options{Model: mapping.Overlap, Granularity: 1 + int64(seed%3)}))
	for _, f := range g.Filters {
		chosen := random.IntN(3)
		for on := range f.Cost {
			if on != chosen && f.Cost[chosen] != mapping.Never {
				f.Cost[on] = mapping.Never
			}
		}
	}
	result := must(search.Solve(t.Context(), g.Problem, search.CriticalPath))
	return install(t, must(must(actors.Generate(g, result.Schedule, transport)).Link()))
}

func trace(t testing.TB, header string, rows int) string {
	text := "instant," + header + "\n"
	for i := range rows {
		text += fmt.Sprint(i, strings.Repeat(fmt.Sprint(",", i*i%83), 1+strings.Count(header, ",")), "\n")
	}
	path := filepath.Join(t.TempDir(), "in.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// run gives the tokens of each output, and the error with what was printed.
func run(t testing.TB, input string, command ...string) (map[string][]string, error) {
	var printed strings.Builder
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(string(must(os.ReadFile(input)))), &printed
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, &printed)
	}
	rows, tokens := strings.Fields(string(out)), map[string][]string{}
	for _, row := range rows[1:] {
		for i, cell := range strings.Split(row, ",") {
			if name := strings.Split(rows[0], ",")[i]; i > 0 && cell != "_" {
				tokens[name] = append(tokens[name], cell)
			}
		}
	}
	return tokens, nil
}

func TestSameTokensAsUnmapped(t *testing.T) {
	const compared = 30 // of each output: the programs stop at different points of the last iteration
	for name, header := range map[string]string{"peeking": "x", "cycles": "x,r"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root, actors := load(name)
			input := trace(t, header, 90)
			want := must(run(t, input, unmapped(t, root), "--on-demand"))
			for seed, transport := range []ccode.Transport{ccode.Threads, ccode.Threads, ccode.MPI} {
				command := []string{scattered(t, actors, uint64(seed), transport), "--input", input}
				if transport == ccode.MPI {
					command = append([]string{"mpiexec", "-n", "3"}, command...)
				}
				got := must(run(t, input, command...))
				for output, tokens := range want {
					both := max(min(len(tokens), len(got[output])), compared)
					if diff := cmp.Diff(tokens[:both], got[output][:min(both, len(got[output]))]); diff != "" {
						t.Errorf("seed %d, %s: %s", seed, output, diff)
					}
				}
			}
		})
	}
}

func TestFaultStopsEveryProcessor(t *testing.T) {
	t.Parallel()
	_, actors := load("faulty")
	_, err := run(t, trace(t, "x", 90), scattered(t, actors, 1, ccode.Threads))
	if message := fmt.Sprint(err); !strings.Contains(message, "exit status 3") || !strings.Contains(message, "graphs.flow:21:") {
		t.Errorf("the division by zero gave %v", err)
	}
}

// BenchmarkSpeedUp maps with measured times on two processors, and compares the wall time with that of the unmapped graph.
func BenchmarkSpeedUp(b *testing.B) {
	root, actors := load("busy")
	input, target := trace(b, "x", 500), stream.Like(2)
	target.Measured = must(actors.Measure(b.Context(), input, strings.NewReader(string(must(os.ReadFile(input)))), 1))
	g := must(stream.New(actors.graph, target, stream.Options{Model: mapping.Overlap, Granularity: 1}))
	result := must(search.Solve(b.Context(), g.Problem, search.Exact))
	programs := []string{unmapped(b, root), install(b, must(must(actors.Generate(g, result.Schedule, ccode.Threads)).Link()))}
	var spent [2]time.Duration
	for b.Loop() {
		var tokens [2]map[string][]string
		for i, program := range programs {
			start := time.Now()
			tokens[i] = must(run(b, input, program, "--on-demand"))
			spent[i] += time.Since(start)
		}
		if diff := cmp.Diff(tokens[0], tokens[1]); diff != "" {
			b.Fatal(diff)
		}
	}
	b.ReportMetric(float64(g.Sequential())/float64(result.Makespan), "predicted")
	b.ReportMetric(float64(spent[0])/float64(spent[1]), "measured")
}

package distribute_test

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"dcc/cgen"
	"dcc/cgen/cc"
	"dcc/compile"
	"dcc/cosim/host"
	"dcc/dcplus"
	"dcc/distribute"
	"dcc/distribute/architecture"
	"dcc/distribute/ccode"
)

// BenchmarkHeavy compares a long computation on two threads with its centralised program.
func BenchmarkHeavy(b *testing.B) {
	design := load(b, "testdata/heavy")
	root, err := design.Root()
	if err != nil {
		b.Fatal(err)
	}
	alone, together := race(b, root, design.Target(), "instant\n0\n1\n", 300)
	b.ReportMetric(alone/together, "speed-up")
}

// BenchmarkChamber shows what messages add to an instant that computes next to nothing.
func BenchmarkChamber(b *testing.B) {
	for _, threads := range []int{3, 2} {
		b.Run(strconv.Itoa(threads)+"-threads", func(b *testing.B) {
			design, system, inputs := chamber(b)
			design.Architecture.Processors[0].Environment = threads == 2
			alone, together := race(b, system, design.Target(), inputs[1], 20_000)
			b.ReportMetric(together-alone, "overhead-ns/instant")
		})
	}
}

// race gives the least wall time of an instant, in nanoseconds, of the centralised program and of that on threads.
func race(b *testing.B, root *dcplus.Node, target *architecture.Architecture, input string, instants int) (alone, together float64) {
	programs := []string{install(b, centralised, root, nil), install(b, onThreads, root, target)}
	var times [2][]float64
	for b.Loop() {
		var checksums []string
		for i, program := range programs {
			run, start := exec.Command(program, "--bench", strconv.Itoa(instants)), time.Now()
			run.Stdin = strings.NewReader(input)
			printed, err := run.CombinedOutput()
			if err != nil {
				b.Fatalf("%v: %s", err, printed)
			}
			_, checksum, _ := strings.Cut(string(printed), "checksum")
			times[i], checksums = append(times[i], float64(time.Since(start))/float64(instants)), append(checksums, checksum)
		}
		if checksums[0] != checksums[1] {
			b.Fatalf("the outputs differ: %q", checksums)
		}
	}
	alone, together = slices.Min(times[0]), slices.Min(times[1])
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(alone, "centralised-ns/instant")
	b.ReportMetric(together, "distributed-ns/instant")
	return alone, together
}

func install(b *testing.B, build func(*dcplus.Node, *architecture.Architecture) (*cc.Executable, error), root *dcplus.Node, target *architecture.Architecture) string {
	made, err := build(root, target)
	if err != nil {
		b.Fatal(err)
	}
	path, err := host.Install(b.TempDir(), made)
	if err != nil {
		b.Fatal(err)
	}
	return path
}

func centralised(root *dcplus.Node, _ *architecture.Architecture) (*cc.Executable, error) {
	program, messages := compile.Lower(root, compile.Config{})
	if program == nil {
		return nil, messages
	}
	files, err := cgen.ReadHost(root, program, nil)
	if err != nil {
		return nil, err
	}
	return cc.Compile(cc.TraceJob(cgen.Generate(program, files, cgen.Options{}).Driver(), program.Root().Node, files))
}

func onThreads(root *dcplus.Node, target *architecture.Architecture) (*cc.Executable, error) {
	plan, messages := distribute.Make(root, target, compile.Config{})
	if plan == nil {
		return nil, messages
	}
	design, err := ccode.Generate(plan, root, nil, ccode.Threads)
	if err != nil {
		return nil, err
	}
	return design.Compile()
}

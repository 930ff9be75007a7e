package causality_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"dcc/clockcalc"
	"dcc/clockcalc/causality"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/archives"
	"dcc/internal/diag"
	"dcc/internal/sources"
)

var update = flag.Bool("update", false, "rewrite the expected results in testdata")

// boolean takes the node Main of some sources to bDC+.
func boolean(t testing.TB, files ...*diag.File) *dcplus.Node {
	t.Helper()
	expanded, err := dcplus.Expand(sources.Node(t, dcplus.Request{Main: "Main"}, files...), nil)
	if err != nil {
		t.Fatal(err)
	}
	solved, _, messages := clockcalc.Solve(expanded)
	if messages.Failed() {
		t.Fatal(messages.Render())
	}
	return solved
}

// Each case of an archive is some sources, and then a file named NAME.want with
// the refusal, or else the resolved node (or "accepted", if the source is not DC+).
func TestCases(t *testing.T) {
	for path, archive := range archives.All(t, "testdata/*.txtar") {
		var sources []*diag.File
		for i, file := range archive.Files {
			if filepath.Ext(file.Name) != ".want" {
				sources = append(sources, &diag.File{Name: file.Name, Text: string(file.Data)})
				continue
			}
			t.Run(file.Name, func(t *testing.T) {
				got := outcomeOf(t, sources)
				if diff := cmp.Diff(string(file.Data), got); diff != "" && !*update {
					t.Errorf("(-want +got):\n%s", diff)
				}
				archive.Files[i].Data = []byte(got)
			})
			sources = nil
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func outcomeOf(t *testing.T, sources []*diag.File) string {
	node := boolean(t, sources...)
	switch resolved, errors := causality.Resolve(node, causality.Setting{}); {
	case resolved == nil:
		return errors.Render()
	case resolved == node:
		return "acyclic\n"
	case causality.NewGraph(resolved).Cyclic() != nil:
		return "a cycle is left\n"
	case filepath.Ext(sources[0].Name) != ".dc":
		return "accepted\n"
	default:
		return text.String(resolved)
	}
}

// ring is an arbiter in which the right to answer goes round from the station that has the token.
func ring(stations int) *diag.File {
	list := func(prefix string) string {
		names := make([]string, stations)
		for i := range names {
			names[i] = fmt.Sprint(prefix, i)
		}
		return strings.Join(names, ", ")
	}
	var source strings.Builder
	fmt.Fprintf(&source, "module Main: input %s; output %s; signal %s, %s in emit T0\n", list("Ask"), list("Yes"), list("Pass"), list("T"))
	for i := range stations {
		fmt.Fprintf(&source, "|| loop present [T%[1]d or Pass%[1]d] then present Ask%[1]d then emit Yes%[1]d else emit Pass%[2]d end end; pause end\n"+
			"|| loop present pre(T%[1]d) then emit T%[2]d end; pause end\n", i, (i+1)%stations)
	}
	return &diag.File{Name: "ring.strl", Text: source.String() + "end end module\n"}
}

func TestRingGrowsLinearly(t *testing.T) {
	added := func(stations int) int {
		node := boolean(t, ring(stations))
		resolved, errors := causality.Resolve(node, causality.Setting{})
		if resolved == nil {
			t.Fatal(errors.Render())
		}
		return len(resolved.Exprs) - len(node.Exprs)
	}
	if small, large := added(30), added(300); large > 11*small || large > 20*300 {
		t.Errorf("30 stations take %d more operators, and 300 take %d", small, large)
	}
}

func BenchmarkRing(b *testing.B) {
	for _, stations := range []int{10, 100, 1000} {
		b.Run(fmt.Sprint(stations), func(b *testing.B) { benchmark(b, boolean(b, ring(stations))) })
	}
}

// chain has many stages, each of which can be a false cycle.
func chain(stages int, cyclic bool) *dcplus.Node {
	b := dcplus.NewBuilder(dcplus.NewNode("chain", dcplus.NodeReactive, diag.Pos{}))
	c, last := b.Read(b.Input("c", dcplus.Bool, dcplus.Tick)), b.Read(b.Input("x", dcplus.Int32, dcplus.Tick))
	for range stages {
		left, right := b.Local("left", dcplus.Int32, dcplus.Tick), b.Local("right", dcplus.Int32, dcplus.Tick)
		back := last
		if cyclic {
			back = b.Read(right)
		}
		b.Equ(left, b.Apply(dcplus.OpIf, c, back, last), dcplus.Tick)
		b.Equ(right, b.Apply(dcplus.OpIf, c, last, b.Read(left)), dcplus.Tick)
		last = b.Apply(dcplus.OpAdd, b.Read(left), b.Read(right))
	}
	return b.Node
}

func BenchmarkAcyclic(b *testing.B)     { benchmark(b, chain(50_000, false)) }
func BenchmarkFalseCycles(b *testing.B) { benchmark(b, chain(10_000, true)) }

func benchmark(b *testing.B, node *dcplus.Node) {
	for b.Loop() {
		if resolved, errors := causality.Resolve(node, causality.Setting{}); resolved == nil {
			b.Fatal(errors.Render())
		}
	}
}

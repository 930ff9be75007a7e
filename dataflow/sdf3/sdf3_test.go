package sdf3

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dcc/dataflow"
	"dcc/internal/chunked"
	"dcc/internal/diag"
	"dcc/internal/randomgraph"
)

func TestErrors(t *testing.T) {
	chunked.Run(t, "testdata/*.txtar", func(file *diag.File) diag.List {
		_, messages := Read(file)
		return messages
	})
}

func written(t testing.TB, seed uint64, actors int) (*dataflow.Graph, string) {
	g := randomgraph.New(seed, actors, actors)
	for i := range g.Channels {
		g.Channels[i].Lookahead, g.Channels[i].Bytes = 0, int64(i)
	}
	g.Actors[0].Name = `<a & "é">`
	text, err := Write(g)
	if err != nil {
		t.Fatal(err)
	}
	return g, string(text)
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for seed := range uint64(50) {
		want, text := written(t, seed, 4)
		got, messages := Read(&diag.File{Name: "g.xml", Text: text})
		if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(diag.Pos{}), cmpopts.IgnoreFields(dataflow.Actor{}, "Timings", "Stateless")); diff != "" {
			t.Fatal(messages.Render(), diff)
		}
	}
}

func TestAFileCutShortIsRefused(t *testing.T) {
	_, text := written(t, 1, 2)
	for length := range len(text) - len(">\n") {
		if g, messages := Read(&diag.File{Name: "g.xml", Text: text[:length]}); g != nil || !messages[0].Pos.Known() {
			t.Fatalf("%q gives %v", text[:length], messages)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	_, text := written(b, 1, 2000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if graph, messages := Read(&diag.File{Name: "g.xml", Text: text}); graph == nil {
			b.Fatal(messages)
		}
	}
}

package text_test

import (
	"fmt"
	"io"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/dcplus/text/texttest"
	"dcc/internal/archives"
	"dcc/internal/chunked"
	"dcc/internal/diag"
)

func read(t testing.TB, file *diag.File) *dcplus.Program {
	t.Helper()
	program, err := text.Read(file)
	if err != nil {
		t.Fatalf("%v\nin:\n%.3000s", err, file.Text)
	}
	return program
}

func written(t testing.TB, program *dcplus.Program) string {
	t.Helper()
	var out strings.Builder
	if err := text.Write(&out, program); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// version1 holds every construct of the first version. Every release must open it, so it never changes.
func version1(t testing.TB) *diag.File {
	t.Helper()
	file, err := diag.ReadFile("testdata/version1.dc")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestVersion1IsWrittenAsItWasRead(t *testing.T) {
	file := version1(t)
	if diff := cmp.Diff(file.Text, written(t, read(t, file))); diff != "" {
		t.Error(diff)
	}
}

// Reading and writing could be wrong in the same way, so this looks at the tables between them.
func TestVersion1KeepsItsMeaning(t *testing.T) {
	program := read(t, version1(t))
	plant, library := program.Packages[0], program.Packages[1]
	main, values := plant.Main, plant.Nodes[2]
	loop, log := main.Defs[8].Call, main.Defs[6].Call.Callee
	for _, fact := range []struct{ got, want string }{
		{fmt.Sprint(program.Options), "{false true false true}"},
		{fmt.Sprintf("%q", plant.Pragmas), `[{"source" "plant.lus"} {"odd name" " 100%\n"}]`},
		{fmt.Sprint(library.Name, len(plant.Nodes), main == plant.Nodes[0]), "the library3 true"},
		{fmt.Sprint(main.Defs[4].Call.Callee == library.Nodes[0], main.Defs[9].Call.Callee == library.Nodes[1]), "true true"},
		{fmt.Sprint(main.Flows[2].Name, " ", main.Flows[3].Name, " ", main.Flows[2].Role == dcplus.RolePresence), "level level true"},
		{fmt.Sprintf("%q %q %s", main.Flows[8].Name, main.Flows[9].Name, main.Flows[9].Pos), `"" "l'état \"2\"\n" other file%$.lus:7:1`},
		{fmt.Sprint(main.Flows[4].Type.Labels), "[Off On half way Off]"},
		{fmt.Sprint(main.Clocks[main.Flows[5].Clock], main.Clocks[main.Flows[8].Reset]), "{4 1 4 1} {4 1 4 0}"},
		{fmt.Sprint(main.Exprs[main.Defs[1].Expr].Pos, main.Defs[1].At), "plant.strl:3:4 0"},
		{fmt.Sprint(loop.Count, loop.Carried, loop.Callee.Kind == dcplus.NodeFunction), "3 1 true"},
		{fmt.Sprint(log.Kind == dcplus.NodeProcedure, log.External, log.Pure, log.From), "true true falsejournal"},
		{fmt.Sprint(main.Label(main.Dependencies[1].From), " before ", main.Label(main.Dependencies[1].To)), "n before p"},
		{fmt.Sprint(plant.Nodes[1].Defs[0].At, plant.Nodes[1].Constraints[1].Assumed, len(plant.Nodes[1].AssertedDefs)), "0 true 2"},
		{fmt.Sprint(values.Total, values.Pos.Known(), values.Flows[1].Type), "true false {at point, the mode mode^2}"},
	} {
		if fact.got != fact.want {
			t.Errorf("got %s, want %s", fact.got, fact.want)
		}
	}
}

// A new field of the IR fails this test until the format keeps it and a sample shows it.
func TestVersion1SetsEveryField(t *testing.T) {
	set, seen := map[string]bool{}, map[uintptr]bool{}
	var visit func(reflect.Value)
	visit = func(value reflect.Value) {
		switch value.Kind() {
		case reflect.Pointer:
			if !value.IsNil() && !seen[value.Pointer()] {
				seen[value.Pointer()] = true
				visit(value.Elem())
			}
		case reflect.Slice:
			for _, element := range value.Seq2() {
				visit(element)
			}
		case reflect.Struct:
			for field, part := range value.Fields() {
				if name := value.Type().String() + "." + field.Name; strings.HasPrefix(name, "dcplus.") {
					set[name] = set[name] || !part.IsZero()
					visit(part)
				}
			}
		}
	}
	visit(reflect.ValueOf(read(t, version1(t))))
	visit(reflect.ValueOf(read(t, &diag.File{Text: "options: int64 real32;"})))
	for _, name := range slices.Sorted(maps.Keys(set)) {
		if !set[name] && !strings.HasSuffix(name, ".Origin") { // only a note of Expand
			t.Errorf("no sample sets %s", name)
		}
	}
}

func TestWindowsLineEnds(t *testing.T) {
	file := version1(t)
	saved := &diag.File{Name: file.Name, Text: strings.ReplaceAll(strings.TrimSpace(file.Text), "\n", "\r\n")}
	if diff := cmp.Diff(file.Text, written(t, read(t, saved))); diff != "" {
		t.Error(diff)
	}
}

// Each file of the archive is followed by the text that its node is written as.
func TestShorthandsAndNumberedDC(t *testing.T) {
	archive := archives.Read(t, "testdata/meanings.txtar")
	for i := 0; i < len(archive.Files); i += 2 {
		t.Run(archive.Files[i].Name, func(t *testing.T) {
			node, err := texttest.ParseNode(string(archive.Files[i].Data))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(archive.Files[i+1].Data), text.String(node)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestErrors(t *testing.T) {
	chunked.Run(t, "testdata/errors.txtar", func(file *diag.File) (list diag.List) {
		_, err := text.Read(file)
		list.Add(err)
		return list
	})
}

func TestLimits(t *testing.T) {
	var calls strings.Builder
	for i := range 20_001 {
		fmt.Fprintf(&calls, "node: n%d definitions: call: n%d()(); end:\n", i, i+1)
	}
	for source, want := range map[string]string{
		calls.String() + "node: n20001":                                     "calls nest deeper than the limit",
		"types: t bool" + strings.Repeat("^1", 1001) + "; end:":             "the type nests deeper than the limit",
		"node: n expressions: e " + strings.Repeat("not(", 1_000_000) + ";": "the program nests deeper than the limit",
	} {
		if _, err := texttest.ParseNode(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOptionsComeFromTheFileWhenItHasThem(t *testing.T) {
	asked := dcplus.Options{Int64: true}
	for source, want := range map[string]dcplus.Options{"": asked, "%dcplus: 1%": {}, "options: wrap;": {Wrap: true}} {
		file := &diag.File{Name: "n.dc", Text: source + " node: n"}
		program, err := text.ReadWith(file, asked)
		options, recorded := text.RecordedOptions(file)
		if err != nil || program.Options != want || recorded != (source != "") || recorded && options != want {
			t.Errorf("%q: read %v, %v; recorded %v, %v", source, program, err, options, recorded)
		}
	}
}

func TestPositionsAreTheFilesOwnWithoutPragmas(t *testing.T) {
	node := texttest.MustParse("node: n\noutflows: x int; end:\ndefinitions:\n  equ: x neg(1); end:")
	got := fmt.Sprint(node.Pos, node.Flows[1].Pos, node.Defs[0].Pos, node.Exprs[node.Defs[0].Expr].Pos)
	if want := "node.dc:1:7 node.dc:2:11 node.dc:4:3 node.dc:4:10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func programOf(node *dcplus.Node) *dcplus.Program {
	return &dcplus.Program{Packages: []*dcplus.Package{{Name: node.Name, Nodes: []*dcplus.Node{node}}}}
}

func TestAnyNameTextAndRealSurvives(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		words := rapid.OneOf(rapid.String(), rapid.StringMatching(`[-a~1'"\\%:$ \n]{0,4}`), rapid.SampledFrom([]string{"", "tick", "true", "on", "pos", "int", "e1", "\xff"}))
		name, other, bits := words.Draw(r, "name"), words.Draw(r, "other"), rapid.Uint64().Draw(r, "bits")
		pos := diag.Pos{File: &diag.File{Name: "f" + strings.ReplaceAll(other, "/", "")}, Line: 1, Column: 2}
		b := dcplus.NewBuilder(dcplus.NewNode(name, dcplus.NodeReactive, pos))
		b.Node.Pragmas = []dcplus.Pragma{{Name: name, Text: other}}
		enum := &dcplus.Type{Kind: dcplus.KindEnum, Name: name, Labels: []string{other, name}}
		b.Equ(b.Output(name, enum, 0), b.Int(enum, 1), 0)
		b.Equ(b.Output(other, dcplus.Float64, 0), b.Literal(dcplus.Float64, dcplus.Word(bits)), 0)
		b.Equ(b.Output(name, dcplus.Float32, 0), b.Real(dcplus.Float32, float64(math.Float32frombits(uint32(bits)))), 0)
		b.Assert(dcplus.Prove, b.Bool(true), 0, other)
		source := written(t, programOf(b.Node))
		node, err := texttest.ParseNode(source)
		if err != nil {
			r.Fatal(err, source)
		}
		if diff := cmp.Diff(b.Node, node, cmp.Transformer("Pos", diag.Pos.String), cmp.Transformer("Args", func(args []dcplus.ExprID) int { return len(args) })); diff != "" {
			r.Fatal(diff, source)
		}
	})
}

func TestSharedAndDeepExpressionsStaySmall(t *testing.T) {
	const depth = 30_000
	b := dcplus.NewBuilder(dcplus.NewNode("n", dcplus.NodeReactive, diag.Pos{}))
	shared := b.Read(b.Input("x", dcplus.Int32, 0))
	deep := shared
	for range depth {
		shared, deep = b.Apply(dcplus.OpAdd, shared, shared), b.Apply(dcplus.OpNeg, deep)
	}
	b.Equ(b.Output("y", dcplus.Int32, 0), b.Apply(dcplus.OpSub, shared, deep), 0)
	source := text.String(b.Node)
	node := texttest.MustParse(source)
	if len(source) > 50*depth || len(node.Exprs) != len(b.Node.Exprs)+2 || text.String(node) != source {
		t.Errorf("%d expressions became %d bytes and %d expressions", len(b.Node.Exprs), len(source), len(node.Exprs))
	}
}

func equations(count int) *dcplus.Program {
	file := &diag.File{Name: "chain.lus"}
	b := dcplus.NewBuilder(dcplus.NewNode("chain", dcplus.NodeReactive, file.Start()))
	last := b.Input("x", dcplus.Int32, dcplus.Tick)
	for i := range count {
		at := func(column int32) *dcplus.Builder {
			return b.At(diag.Pos{File: file, Line: int32(i + 2), Column: column})
		}
		value := at(12).Apply(dcplus.OpAdd, at(9).Read(last), at(15).Int(dcplus.Int32, int64(i)))
		last = at(3).Local(fmt.Sprint("v", i), dcplus.Int32, dcplus.Tick)
		b.Equ(last, value, dcplus.Tick)
	}
	return programOf(b.Node)
}

func BenchmarkWrite100000Equations(b *testing.B) {
	program := equations(100_000)
	for b.Loop() {
		if err := text.Write(io.Discard, program); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRead100000Equations(b *testing.B) {
	file := &diag.File{Name: "chain.dc", Text: written(b, equations(100_000))}
	b.SetBytes(int64(len(file.Text)))
	for b.Loop() {
		read(b, file)
	}
}

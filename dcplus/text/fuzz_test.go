package text_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"dcc/compile"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/dcplus/link"
	"dcc/dcplus/text"
	"dcc/dcplus/text/texttest"
	"dcc/internal/diag"
	"dcc/internal/randomnode"
	"dcc/separate"
)

var mutants = flag.Int("mutants", 2000, "how many changed samples to read")

func samples(t testing.TB) []string {
	sources := []string{version1(t).Text}
	for _, name := range []string{"testdata/meanings.txtar", "testdata/errors.txtar"} {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			sources = append(sources, string(file.Data))
		}
	}
	return sources
}

// readsOrIsRefused demands an error with a position, or else a program whose text reads back to itself.
func readsOrIsRefused(t *testing.T, source string) *dcplus.Program {
	program, err := text.Read(&diag.File{Name: "fuzz.dc", Text: source})
	if err != nil {
		if !strings.HasPrefix(err.Error(), "fuzz.dc:") {
			t.Fatalf("the error is not in the file: %v", err)
		}
		return nil
	}
	once := written(t, program)
	if diff := cmp.Diff(once, written(t, read(t, &diag.File{Name: "fuzz.dc", Text: once}))); diff != "" {
		t.Fatal(diff)
	}
	return program
}

// FuzzRead also links and analyses what it reads, since those interpret pragmas, such as an abstraction's.
func FuzzRead(f *testing.F) {
	for _, source := range samples(f) {
		f.Add(source)
	}
	unit, messages := separate.Compile(texttest.MustParse(`node: f clocked: inflows: x int32; y int32; end: outflows: p int32; q int32; end:
  definitions: equ: p div(x, y); equ: q y; end:`), dcplus.Options{})
	if messages.Failed() {
		f.Fatal(messages)
	}
	f.Add(written(f, unit.Abstraction))
	f.Fuzz(func(t *testing.T, source string) {
		program := readsOrIsRefused(t, source)
		if program != nil {
			program, _ = link.Link(link.Unit{File: &diag.File{Name: "fuzz.dc", Text: source}, Program: program})
		}
		if program == nil {
			return
		}
		for _, pkg := range program.Packages {
			for _, node := range pkg.Nodes {
				if node.IsCompiled() {
					node.Compiled()
				}
				_, _ = compile.Analyse(node, compile.Config{Options: program.Options, Check: true}) // it may refuse, but not panic
			}
		}
	})
}

// Changing a word for another gets past the parser, which changing bytes seldom does.
func TestChangedWords(t *testing.T) {
	random, sources := rand.New(rand.NewPCG(1, 2)), samples(t)
	word := regexp.MustCompile(`--.*|%[^%]*%|[-#@$^]*[\w.~]+:?`)
	everywhere := word.FindAllString(strings.Join(sources, "\n"), -1)
	for range *mutants {
		source := sources[random.IntN(1+random.IntN(len(sources)))]
		places := word.FindAllStringIndex(source, -1)
		to, from := places[random.IntN(len(places))], places[random.IntN(len(places))]
		other := source[from[0]:from[1]]
		if random.IntN(4) == 0 {
			other = everywhere[random.IntN(len(everywhere))]
		}
		readsOrIsRefused(t, source[:to[0]]+other+source[to[1]:])
	}
}

func TestRandomNodesKeepTheirTraces(t *testing.T) {
	for seed := range uint64(200) {
		node := randomnode.Node(seed)
		input, source := randomnode.Trace(node, seed, 8), written(t, programOf(node))
		want, _ := cosimtest.Simulate(node, dcplus.Options{}, input) // a stop shows as a shorter trace
		got, _ := cosimtest.Simulate(texttest.MustParse(source), dcplus.Options{}, input)
		if diff := cmp.Diff(want, got); diff != "" || want == "" {
			t.Fatalf("seed %d: %s\n%s", seed, diff, source)
		}
	}
}

func TestChangedExtensions(t *testing.T) {
	random, word := rand.New(rand.NewPCG(3, 4)), regexp.MustCompile(`[$\w]+`)
	extension := regexp.MustCompile(`%(type|op|port|role|clock|name):[^%]*%`)
	var out strings.Builder
	err := text.WriteNumbered(&out, texttest.MustParse(`
types: mode enum: Off, On; cell struct: m mode, n uint8; end:
node: f clocked:
  inflows: a cell^2; i int32; end:
  outflows: here bool role: presence; m mode; s string(4); n int32; end:
  locflows: big cell^200; end:
  definitions:
    equ: here gt(sqrt(convert<float64>(i)), #inf); equ: m field(index(a, i), m); equ: s "a b"<string(4)>;
    equ: big repeat<cell^200>(index(a, 0)); equ: n convert<int32>(field(index(big, i), n));
  end:`), dcplus.Options{})
	if err != nil {
		t.Fatal(err)
	}
	source := out.String()
	pragmas := extension.FindAllStringIndex(source, -1)
	words := word.FindAllString(strings.Join(extension.FindAllString(source, -1), ""), -1)
	for range *mutants / 4 {
		pragma := pragmas[random.IntN(len(pragmas))]
		places := word.FindAllStringIndex(source[pragma[0]:pragma[1]], -1)
		to := places[random.IntN(len(places))]
		readsOrIsRefused(t, source[:pragma[0]+to[0]]+words[random.IntN(len(words))]+source[pragma[0]+to[1]:])
	}
}

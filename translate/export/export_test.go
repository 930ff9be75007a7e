package export_test

import (
	"flag"
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/dcplus/link"
	"dcc/dcplus/text"
	"dcc/internal/archives"
	"dcc/internal/chunked"
	"dcc/internal/diag"
	"dcc/internal/randomnode"
	"dcc/translate"
	"dcc/translate/export"
)

var seeds = flag.Uint64("seeds", 300, "how many random nodes to export")

type target struct {
	extension string
	write     func(*dcplus.Node, dcplus.Options) (string, diag.List)
}

var targets = []target{{".lus", export.Lustre}, {".sig", export.Signal}}

// load gives the last node of a file, linked.
func load(t *testing.T, file *diag.File, options dcplus.Options) *dcplus.Node {
	t.Helper()
	units, messages := translate.Files([]*diag.File{file}, dcplus.Request{Options: options})
	if messages.Failed() {
		t.Fatalf("%s\n%s", messages.Render(), file.Text)
	}
	program, messages := link.Link(units...)
	if messages.Failed() {
		t.Fatal(messages)
	}
	nodes := program.Packages[0].Nodes
	return nodes[len(nodes)-1]
}

func analysed(t *testing.T, node *dcplus.Node, options dcplus.Options) *dcplus.Node {
	t.Helper()
	result, messages := compile.Analyse(node, compile.Config{Options: options, Check: true})
	if result == nil {
		t.Fatal(messages.Render())
	}
	return result
}

// sameTraces runs a node and its exported source, up to where the node stops.
// It tells whether the node ran to the end.
func sameTraces(t *testing.T, node *dcplus.Node, options dcplus.Options, exported *diag.File, input string) (whole bool) {
	t.Helper()
	want, stopped := cosimtest.Simulate(analysed(t, node, options), options, input)
	got, err := cosimtest.Simulate(analysed(t, load(t, exported, options), options), options, input)
	gotRows := strings.Split(got, "\n")
	for i, row := range strings.Split(strings.TrimSpace(want), "\n") {
		wantCells, gotCells := strings.Split(row, ","), strings.Split(gotRows[min(i, len(gotRows)-1)], ",")
		for j := range min(len(wantCells), len(gotCells)) {
			if wantCells[j] == "?" && exported.Name == "out.sig" {
				wantCells[j] = gotCells[j]
			}
		}
		if diff := cmp.Diff(wantCells, gotCells); diff != "" {
			t.Fatalf("row %d: %v\n%s\n%s\n%s", i, err, diff, text.String(node), exported.Text)
		}
	}
	return stopped == nil
}

// TestPrograms exports each program of the archive. The files of the same name
// after it give its input trace and, for some, the source that must be written.
func TestPrograms(t *testing.T) {
	archive := archives.Read(t, "testdata/programs.txtar")
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	for _, program := range archive.Files {
		if strings.Contains(program.Name, "/") {
			continue
		}
		file := &diag.File{Name: program.Name, Text: string(program.Data)}
		options := translate.RecordedOptions([]*diag.File{file})
		for _, target := range targets {
			exported := &diag.File{Name: "out" + target.extension}
			want, shown := files[path.Join(file.Name, exported.Name)]
			t.Run(file.Name+" to "+target.extension, func(t *testing.T) {
				node := load(t, file, options)
				source, messages := target.write(node, options)
				if exported.Text = source; messages.Failed() {
					source = messages.Error() + "\n"
				}
				if diff := cmp.Diff(want, source); diff != "" && (shown || messages.Failed()) {
					t.Fatalf("got:\n%s\ndiff:\n%s", source, diff)
				}
				switch input := files[file.Name+"/in.csv"]; {
				case messages.Failed():
				case input == "":
					if diff := cmp.Diff(hostCalls(analysed(t, node, options)), hostCalls(analysed(t, load(t, exported, options), options))); diff != "" {
						t.Errorf("%s\n%s", diff, source)
					}
				case !sameTraces(t, node, options, exported, input):
					t.Error("the original stops, so little was compared")
				}
			})
		}
	}
}

// hostCalls describes the externals of an analysed node, and whether each runs at every instant.
func hostCalls(node *dcplus.Node) (calls []string) {
	for _, def := range node.Defs {
		if def.Call != nil {
			callee := def.Call.Callee
			always := def.At == dcplus.Tick || callee.Kind == dcplus.NodeConstant
			calls = append(calls, fmt.Sprint(callee.Name, callee.Kind, callee.Pure, len(callee.Inputs), len(callee.Outputs), always))
		}
	}
	return calls
}

func TestRefusals(t *testing.T) {
	chunked.Run(t, "testdata/refused.txtar", func(file *diag.File) diag.List {
		write := export.Lustre
		if strings.HasPrefix(file.Name, "signal") {
			write = export.Signal
		}
		_, messages := write(load(t, file, dcplus.Options{}), dcplus.Options{})
		return messages
	})
}

func TestRandomNodesKeepTheirTraces(t *testing.T) {
	for _, target := range targets {
		t.Run(target.extension, func(t *testing.T) {
			whole, refusals := uint64(0), map[string]int{}
			for seed := range *seeds {
				// SIGNAL has nothing undefined, which is what Wrap means too.
				node, options := randomnode.Node(seed), dcplus.Options{Wrap: seed%2 == 1 || target.extension == ".sig", Euclid: seed%3 == 0}
				source, messages := target.write(node, options)
				if messages.Failed() {
					refusals[messages[len(messages)-1].Message]++
				} else if sameTraces(t, node, options, &diag.File{Name: "out" + target.extension, Text: source}, randomnode.Trace(node, seed, 12)) {
					whole++
				}
			}
			if t.Log(whole, refusals); whole < *seeds/5 {
				t.Errorf("only %d of %d nodes were exported and run to the end", whole, *seeds)
			}
		})
	}
}

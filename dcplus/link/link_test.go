package link_test

import (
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
	"dcc/internal/diag"
)

// TestLink links the .dc files of each folder of the archive. The folder's
// other files say what must come of it: the messages, the externals that are
// left, and the trace of the node main, followed by the reason why it stops.
func TestLink(t *testing.T) {
	archive := archives.Read(t, "testdata/cases.txtar")
	for files := archive.Files; len(files) > 0; {
		folder := path.Dir(files[0].Name)
		var units []link.Unit
		want := map[string]string{}
		for ; len(files) > 0 && path.Dir(files[0].Name) == folder; files = files[1:] {
			name, data := path.Base(files[0].Name), string(files[0].Data)
			if path.Ext(name) == ".dc" {
				units = append(units, read(t, name, data))
			} else {
				want[name] = data
			}
		}
		t.Run(folder, func(t *testing.T) { testCase(t, units, want) })
	}
}

func testCase(t *testing.T, units []link.Unit, want map[string]string) {
	compare := func(name, got string) {
		t.Helper()
		if diff := cmp.Diff(want[name], got); diff != "" {
			t.Errorf("%s:\n%s\n%s", name, got, diff)
		}
	}
	before := written(t, units[0].Program)
	program, messages := link.Link(units...)
	compare("messages", words(messages))
	if written(t, units[0].Program) != before {
		t.Error("linking changed its input")
	}
	if program == nil {
		return
	}
	saved := read(t, "linked.dc", written(t, program))
	again, messages := link.Link(saved)
	if len(messages) > 0 || written(t, again) != saved.File.Text {
		t.Errorf("a second link changes the program: %v", messages)
	}
	root := saved.Program.Packages[0].Nodes[len(saved.Program.Packages[0].Nodes)-1]
	compare("externals", externals(root))
	if want["in.csv"] == "" {
		return
	}
	analysed, messages := compile.Analyse(root, compile.Config{Check: true})
	if analysed == nil {
		t.Fatal(messages)
	}
	for _, node := range []*dcplus.Node{root, analysed} {
		trace, err := cosimtest.Simulate(node, program.Options, want["in.csv"])
		if err != nil {
			trace += strings.Join(strings.SplitN(err.Error(), ": ", 3)[:2], ": ") + "\n"
		}
		compare("out.csv", trace)
	}
}

func read(t *testing.T, name, source string) link.Unit {
	t.Helper()
	file := &diag.File{Name: name, Text: source}
	program, err := text.Read(file)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return link.Unit{File: file, Program: program}
}

func written(t *testing.T, program *dcplus.Program) string {
	var out strings.Builder
	if err := text.Write(&out, program); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// words is the messages without their source lines.
func words(messages diag.List) string {
	var out strings.Builder
	for line := range strings.Lines(messages.Render()) {
		if !strings.HasPrefix(line, "    ") {
			out.WriteString(line)
		}
	}
	return out.String()
}

func externals(root *dcplus.Node) string {
	var out strings.Builder
	for _, node := range dcplus.Reachable(root) {
		if node.External {
			fmt.Fprintf(&out, "%s pure=%t\n", node.Name, node.Pure)
		}
	}
	return out.String()
}

func TestASpecBecomesTheDutyOfTheBody(t *testing.T) {
	program, messages := link.Link(read(t, "a.dc", `
		node: f external: inflows: x int; end: outflows: y int; end:
			constraints: assume: ^x = ^y; end: dependences: y depends: x; end:
			assertions: assume: gt(x, 0); assume: gt(y, x); end:
		node: main inflows: x int; end: outflows: y int; end: definitions: call: f(x)(y); end:`),
		read(t, "b.dc", `node: f inflows: x int; end: outflows: y int; end: definitions: memo: y x; end:`))
	if program == nil {
		t.Fatal(messages)
	}
	f := program.Packages[0].Nodes[0].Defs[0].Call.Callee
	if f.Constraints[0].Assumed || len(f.Dependencies) > 0 || f.Assertions[0].Kind != dcplus.Assume || f.Assertions[1].Kind != dcplus.Require {
		t.Error(text.String(f))
	}
}

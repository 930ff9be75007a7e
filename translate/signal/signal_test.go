package signal_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/dcplus/link"
	"dcc/internal/archives"
	"dcc/internal/chunked"
	"dcc/internal/diag"
	languages "dcc/translate"
	"dcc/translate/export"
	"dcc/translate/signal"
)

// translate gives the node of the process P, and checks every node that it reaches.
func translate(t testing.TB, files ...*diag.File) (*dcplus.Node, diag.List) {
	t.Helper()
	packages, messages := signal.Translate(files, dcplus.Request{Main: "P"})
	var root *dcplus.Node
	for _, pkg := range packages {
		for _, node := range dcplus.Reachable(pkg.Nodes...) {
			if err := dcplus.Check(node); err != nil {
				t.Errorf("the node %s is ill-formed: %v", node.Name, err)
			}
			if node.Name == "P" {
				root = node
			}
		}
	}
	return root, messages
}

func mustTranslate(t testing.TB, files ...*diag.File) *dcplus.Node {
	t.Helper()
	root, messages := translate(t, files...)
	if root == nil {
		t.Fatalf("P has no node:\n%s", messages.Render())
	}
	return root
}

func TestMessages(t *testing.T) {
	chunked.Run(t, "testdata/errors/*.txtar", func(file *diag.File) diag.List {
		_, messages := translate(t, file)
		return messages
	})
}

func TestParameterFileErrors(t *testing.T) {
	for values, want := range map[string]string{
		"1":       "p.sig:1:24: P.PAR gives too few values for the parameter B",
		"1 2 3":   "P.PAR:1:5: P has no parameter left for this value",
		"1 2.5":   "P.PAR:1:3: the parameter B must have the type integer, not real",
		"1,5 2,5": `P.PAR:1:2: syntax error: unexpected ","`,
	} {
		sources, _ := save(t, []txtar.File{
			{Name: "P.PAR", Data: []byte(values)},
			{Name: "p.sig", Data: []byte("process P = {integer A,B;} (! integer y;) (| y := A + B |);")},
		})
		if _, messages := translate(t, sources...); len(messages) != 1 || !strings.HasSuffix(messages.Error(), want) {
			t.Errorf("with %q: got %v, want %s", values, messages, want)
		}
	}
}

// A chronogram is a run with one line for each flow. In the source of a test,
// it stands in a comment, with T and F for the booleans:
//
//	? x 1 2 _          an input
//	! y T F _          an output
//	on demand          each input is a queue
//	stops REGEXP       the run ends with this message
type chronogram struct {
	inputs, outputs [][]string
	onDemand        bool
	stops           string
}

func readChronogram(source string) (c chronogram) {
	_, comment, _ := strings.Cut(source, "\n%\n")
	for line := range strings.Lines(comment) {
		words := strings.Fields(line)
		for i, word := range words {
			if spelled, ok := map[string]string{"T": "true", "F": "false"}[word]; ok {
				words[i] = spelled
			}
		}
		switch {
		case len(words) == 0:
		case words[0] == "?":
			c.inputs = append(c.inputs, words[1:])
		case words[0] == "!":
			c.outputs = append(c.outputs, words[1:])
		case words[0] == "on":
			c.onDemand = true
		case words[0] == "stops":
			c.stops = strings.Join(words[1:], " ")
		}
	}
	return c
}

// stimulus has a row for each instant of the inputs or, with none, of the outputs.
func (c chronogram) stimulus() cosim.Stimulus {
	if c.inputs == nil {
		return cosim.Stimulus{Steps: int64(len(c.outputs[0]) - 1)}
	}
	var text strings.Builder
	for row := range c.inputs[0] {
		for _, flow := range c.inputs {
			text.WriteString(flow[row] + ",")
		}
		text.WriteString("\n")
	}
	return cosim.Stimulus{Trace: strings.NewReader(strings.ReplaceAll(text.String(), ",\n", "\n")), OnDemand: c.onDemand}
}

// columns turns a trace into lines of a chronogram.
func columns(trace string) (flows [][]string) {
	for line := range strings.Lines(trace) {
		for i, cell := range strings.Split(strings.TrimSpace(line), ",")[1:] {
			if i == len(flows) {
				flows = append(flows, nil)
			}
			flows[i] = append(flows[i], cell)
		}
	}
	return flows
}

func (c chronogram) check(t *testing.T, target engines.Target, kind engines.Kind) {
	simulator, messages := kind.Prepare(target)
	if simulator == nil || len(messages) > 0 && c.stops == "" {
		t.Fatalf("%s:\n%s", kind.Name, messages.Render())
	}
	c.compare(t, kind.Name, simulator)
}

func (c chronogram) compare(t *testing.T, name string, simulator engines.Simulator) {
	var trace strings.Builder
	err := simulator.Simulate(c.stimulus(), &trace)
	if (err == nil) != (c.stops == "") || err != nil && !regexp.MustCompile(c.stops).MatchString(err.Error()) {
		t.Errorf("%s: the run ends with %v, want %q", name, err, c.stops)
	}
	if diff := cmp.Diff(c.outputs, columns(trace.String())); diff != "" {
		t.Errorf("%s: (-want +got)\n%s", name, diff)
	}
}

var everyEngine = flag.Bool("c", false, "run the programs as generated C too, which takes a compilation each")

// TestRuns runs the process P of each program on the reference interpreter and
// on the compiled simulator. A file with no chronogram goes with the next program.
func TestRuns(t *testing.T) {
	for path, archive := range archives.All(t, "testdata/runs/*.txtar") {
		first := 0
		for i, program := range archive.Files {
			c, group := readChronogram(string(program.Data)), archive.Files[first:i+1]
			if c.outputs == nil {
				continue
			}
			first = i + 1
			t.Run(filepath.Base(path)+"/"+program.Name, func(t *testing.T) {
				t.Parallel()
				sources, host := save(t, group)
				target := engines.Target{Root: mustTranslate(t, sources...), Config: compile.Config{Check: true}, CFiles: host}
				for _, kind := range engines.Kinds() {
					if kind.Available == nil || *everyEngine {
						c.check(t, target, kind)
					}
				}
				if host == nil && c.stops == "" {
					c.checkExports(t, target)
				}
			})
		}
	}
}

// lustreLacks matches the refusals of what Lustre cannot say.
var lustreLacks = regexp.MustCompile(`Lustre cannot say a value of type (float32|int16|string)|Lustre cannot say a conversion`)

// checkExports runs the program as dcc writes it back, in SIGNAL and in Lustre.
func (c chronogram) checkExports(t *testing.T, target engines.Target) {
	for name, write := range map[string]func(*dcplus.Node, dcplus.Options) (string, diag.List){"out.sig": export.Signal, "out.lus": export.Lustre} {
		source, messages := write(target.Root, dcplus.Options{})
		if name == "out.lus" && (c.onDemand || lustreLacks.MatchString(messages.Error())) {
			continue
		}
		if messages.Failed() {
			t.Fatalf("%s:\n%s", name, messages.Render())
		}
		units, messages := languages.Files([]*diag.File{{Name: name, Text: source}}, dcplus.Request{})
		if messages.Failed() {
			t.Fatalf("%s\n%s", messages.Render(), source)
		}
		program, _ := link.Link(units...)
		exported := engines.Target{Root: program.Packages[0].Nodes[0], Config: target.Config}
		simulator, messages := engines.Reference().Prepare(exported)
		if simulator == nil {
			t.Fatalf("%s\n%s", messages.Render(), source)
		}
		c.compare(t, name, simulator)
	}
}

// save writes files to a folder, and gives the SIGNAL and the C among them.
func save(t *testing.T, files []txtar.File) (sources []*diag.File, host []string) {
	folder := t.TempDir()
	for _, file := range files {
		name := filepath.Join(folder, file.Name)
		if err := os.WriteFile(name, file.Data, 0o600); err != nil {
			t.Fatal(err)
		}
		switch filepath.Ext(name) {
		case ".sig", ".SIG":
			sources = append(sources, &diag.File{Name: name, Text: string(file.Data)})
		case ".c", ".h":
			host = append(host, name)
		}
	}
	return sources, host
}

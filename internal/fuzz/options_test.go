package fuzz

import (
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/console"
	"dcc/cosim/engines"
	"dcc/cosim/probe"
	"dcc/cosim/random"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/devnet"
	"dcc/distribute"
	"dcc/project"
	"dcc/sts/verify"
)

// optionSources is a design in three languages, with a constant of each kind.
var optionSources = map[string]string{
	"top.lus": `type mode = enum {Off, On}; type point = struct {x: int; y: real};
const gain = 1.5; start = On; origin = point {x = 1; y = 2.0}; limits = [1, 2]; strict = true;
extern node M(A: bool) returns (O: bool);
extern node P(v: int) returns (w: int);
node f(v: int) returns (w: int); var d: int; let d = 0 -> pre v; w = d + limits[1]; tel
node top(n: int; p: point; m: mode; b: bool^2) returns (r: real; k: int; o: bool);
let r = gain * p.y + origin.y; k = f(f(n)) + P(n); o = M(b[0] and m = start and strict); tel`,
	"m.strl": `module M: constant N = 2 : integer, Label = "a" : string; input A; output O; every N A do emit O end end module`,
	"p.sig":  `process P = (? integer v; ! integer w;) (| w := v + K |) where constant integer K = 3; end;`,
}

// A workshop holds that design, for the readers of short texts.
type workshop struct {
	folder string
	root   *dcplus.Node
}

// open reads the design with more lines in its dcc.toml, and with settings. It gives nil for what is refused.
func (w *workshop) open(t *testing.T, lines string, settings ...string) (*project.Design, *dcplus.Node) {
	for name, source := range optionSources {
		put(t, w.folder, name, source)
	}
	path, written := put(t, w.folder, project.ManifestName, "sources = ['top.lus', 'm.strl', 'p.sig']\nmain = 'top'\n"+lines)
	if !written {
		return nil, nil
	}
	p, err := project.Open(filepath.Dir(path))
	if !placedError(t, err) {
		return nil, nil
	}
	for _, setting := range settings {
		if p.Set(setting) != nil {
			return nil, nil
		}
	}
	design, messages := p.Load()
	if messages.Render(); messages.Failed() {
		return nil, nil
	}
	root, err := design.System()
	if !placedError(t, err) {
		return nil, nil
	}
	return design, root
}

func (w *workshop) set(t *testing.T, text string) bool {
	design, _ := w.open(t, "", strings.Split(text, "\n")...)
	return design != nil
}

// tables applies [set], [ranges] and an architecture to the design.
func (w *workshop) tables(t *testing.T, text string) bool {
	design, root := w.open(t, text)
	if design == nil {
		return false
	}
	inputs, _ := trace.Layouts(root)
	if _, messages := random.New(engines.Target{Root: root}, inputs, design.Ranges); !placed(t, messages) || design.Target() == nil {
		return !messages.Failed()
	}
	_, messages := distribute.Make(root, design.Target(), compile.Config{Check: true})
	return placed(t, messages)
}

func (w *workshop) watch(_ *testing.T, text string) bool {
	design, _ := probe.Open(w.root)
	_, err := design.Select(strings.Split(text, ","))
	return err == nil
}

func (w *workshop) property(_ *testing.T, text string) bool {
	expression, never, _ := strings.Cut(text, "\t")
	_, messages := verify.Prepare(w.root, verify.Request{Expressions: []string{expression}, Never: strings.Fields(never)})
	messages.Render()
	return !messages.Failed()
}

func (*workshop) netSetting(_ *testing.T, text string) bool {
	const net = "const count = 2; const rate = 0.5; const open = true; place p = count; transition t from p after rate;"
	_, err := devnet.Read(decoded("n.devnet", net), strings.Split(text, "\n")...)
	return err == nil
}

var longRun = regexp.MustCompile(`run\D+\d{3}`)

// console types a text into a session in exact numbers. It saves nothing.
func (w *workshop) console(t *testing.T, text string) bool {
	lines := strings.Split(longRun.ReplaceAllString(text, "!back "), "\n")
	var results strings.Builder
	_, err := console.Console{
		Start: func() (cosim.Engine, error) { return cosim.NewReference(w.root, reference.Config{Exact: true}) },
		Ask: func(string) (line string, err error) {
			if len(lines) == 0 {
				return "", io.EOF
			}
			line, lines = lines[0], lines[1:]
			return line, nil
		},
		Save:    func(string, io.Reader) error { return nil },
		Results: &results, Messages: io.Discard,
	}.Run()
	if err != nil {
		t.Fatal(err)
	}
	return results.Len() > 0
}

// optionReaders report whether they accept a text. Each has a sample that it does accept.
var optionReaders = []struct {
	read   func(*workshop, *testing.T, string) bool
	sample string
}{
	{(*workshop).set, "gain=2e1\nstart=Off\norigin={x = 1_000, y = 0.5}\nlimits=[3, -4]\nstrict=false\nN=3\nM.Label=\"b c\"\nK=7"},
	{(*workshop).tables, "[set]\ngain = 2.5\nM.N = 1\n[ranges]\nn = [-5, 1_000]\nm = ['Off', 'On']\nb = true\n'p.y' = [0.25, 0.5]\n"},
	{(*workshop).tables, "[processor.a]\nenvironment = true\nruns = ['f#2', 'k']\n[processor.b]\nruns = ['f#1', 'top.M']\ncosts = { add = '2ns' }\n" +
		"[link.l]\nbetween = ['a', 'b']\ncapacity = 64\n"},
	{(*workshop).watch, "f#2.d,*.w,n,k"},
	{(*workshop).property, "true -> pre p.x < n or (m = On and b[1]) => r >= 0.0\to"},
	{(*workshop).netSetting, "count=3\nrate=1e-2\nopen=false"},
	{(*workshop).console, "1\n2\n1/3\nOn\ntrue\n0\nn=4 p.y(2.5e3); b[1]=true;\nrun 2\n!back 3\nhelp\nsave \"r.csv\"\nreset\nquit"},
}

func (w *workshop) prepare(t *testing.T) {
	if w.root == nil {
		if _, w.root = w.open(t, ""); w.root == nil {
			t.Fatal("the design is refused")
		}
	}
}

// FuzzOptions has the readers of short texts: the values of flags, the tables of a dcc.toml
// against a design, and the lines of the console. What comes from no file needs no position.
func FuzzOptions(f *testing.F) {
	for i, reader := range optionReaders {
		f.Add(uint8(i), reader.sample)
	}
	w := &workshop{folder: f.TempDir()}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		w.prepare(t)
		reader := optionReaders[int(which)%len(optionReaders)]
		if accepted := reader.read(w, t, text); !accepted && text == reader.sample {
			t.Errorf("this sample is refused:\n%s", text)
		}
	})
}

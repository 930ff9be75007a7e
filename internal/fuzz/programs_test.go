package fuzz

import (
	"os"
	"path/filepath"
	"testing"

	"dcc/cgen"
	"dcc/compile"
	"dcc/dcplus/text/texttest"
	"dcc/project"
)

// check does what dcc check does, with the checker of the IR on.
func check(t *testing.T, path string) {
	p, err := project.Open(path)
	if !placedError(t, err) {
		return
	}
	if design, messages := p.Load(); placed(t, messages) {
		placed(t, design.Check(compile.Config{Options: design.Program.Options, Check: true}, false))
	}
}

func fuzzLanguage(f *testing.F, extension string, plain ...string) {
	seed(f, samples(f, extension, plain...))
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, source string) {
		if path, written := put(t, folder, "p"+extension, source); written {
			check(t, path)
		}
	})
}

func FuzzLustre(f *testing.F)  { fuzzLanguage(f, ".lus", "translate/lustre/testdata/*/*.txtar") }
func FuzzEsterel(f *testing.F) { fuzzLanguage(f, ".strl", "translate/esterel/testdata/*/*.txtar") }
func FuzzSignal(f *testing.F)  { fuzzLanguage(f, ".sig", "translate/signal/testdata/*/*.txtar") }
func FuzzFlow(f *testing.F)    { fuzzLanguage(f, ".flow", "dataflow/lang/testdata/*.txtar") }

func FuzzSignalParameters(f *testing.F) {
	f.Add("2 0.5 [1, 2] true \"text\" #b")
	f.Add("3, -1e3; 4 5 0 %comment% \"\" #a")
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, values string) {
		path, _ := put(t, folder, "p.sig", `type e = enum (a, b);
process P = {integer n; real r; [2]integer k; boolean c; string s; e l;} (? integer x; ! integer y; real z; string u; e m;)
(| y := k[0] + (x $ n) | z := r when (c and x > 0) | u := s when ^x | m := l when ^x |);`)
		if _, written := put(t, folder, "P.PAR", values); written {
			check(t, path)
		}
	})
}

// FuzzManifest reads a dcc.toml as a project, and as an architecture.
func FuzzManifest(f *testing.F) {
	seed(f, samples(f, ".toml"))
	folder := f.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../project/template")); err != nil {
		f.Fatal(err)
	}
	own, err := os.ReadFile(filepath.Join(folder, project.ManifestName))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(own))
	f.Fuzz(func(t *testing.T, manifest string) {
		path, written := put(t, folder, project.ManifestName, manifest)
		if !written {
			return
		}
		_, err := project.Open(path)
		placedError(t, err)
		if target, err := project.ReadArchitecture(path); placedError(t, err) && placedError(t, target.Check()) {
			_, err := target.Topology()
			placedError(t, err)
		}
	})
}

// FuzzHostC scans the user's C as a header and as a source. The scan refuses nothing.
func FuzzHostC(f *testing.F) {
	seed(f, append(samples(f, ".c"), samples(f, ".h")...))
	root := texttest.MustParse(`function: f external: clocked: inflows: x int32; end: outflows: y int32; end:
node: top clocked: inflows: x int32; end: outflows: y int32; end: definitions: call: f(x)(y); end:`)
	program, messages := compile.Lower(root, compile.Config{})
	if messages.Failed() {
		f.Fatal(messages)
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, source string) {
		header, written := put(t, folder, "host.h", source)
		if code, _ := put(t, folder, "host.c", source); written {
			if host, err := cgen.ReadHost(root, program, []string{header, code}); placedError(t, err) {
				cgen.Generate(program, host, cgen.Options{})
			}
		}
	})
}

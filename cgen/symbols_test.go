package cgen_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dcc/cgen"
	"dcc/cgen/cc"
	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// libraryHeaders are those that any C of dcc's includes beside a design.
const libraryHeaders = `#define _DEFAULT_SOURCE
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
`

// libraryWords gives every identifier and macro of this machine's headers, and of those that the run-time calls through.
func libraryWords(t *testing.T) []string {
	command := exec.Command("cc", "-x", "c", "-E", "-P", "-dD", "-")
	command.Stdin = strings.NewReader(libraryHeaders + "#include <ctype.h>\n#include <unistd.h>\n#include <sys/uio.h>\n")
	text, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	words := append(regexp.MustCompile(`\b[A-Za-z]\w*`).FindAllString(string(text), -1), "main", "errno", "class")
	slices.Sort(words)
	return slices.Compact(words)
}

func TestExternalsMayBearAnyNameOfTheLibrary(t *testing.T) {
	t.Parallel()
	b := dcplus.NewBuilder(dcplus.NewNode("top", dcplus.NodeFunction, diag.Pos{}))
	last, words := b.Input("x", dcplus.Int32, dcplus.Tick), libraryWords(t)
	for _, word := range words {
		f := dcplus.NewBuilder(dcplus.NewNode(word, dcplus.NodeFunction, diag.Pos{}))
		f.Node.External = true
		f.Input("x", dcplus.Int32, dcplus.Tick)
		f.Output("y", dcplus.Int32, dcplus.Tick)
		result := b.Local("", dcplus.Int32, dcplus.Tick)
		b.Call(dcplus.Call{Callee: f.Node, Args: []dcplus.FlowID{last}, Results: []dcplus.FlowID{result}}, dcplus.Tick)
		last = result
	}
	b.Equ(b.Output("y", dcplus.Int32, dcplus.Tick), b.Read(last), dcplus.Tick)
	program, messages := compile.Lower(b.Node, compile.Config{})
	if messages.Failed() {
		t.Fatal(messages)
	}
	unwritten, err := cgen.ReadHost(b.Node, program, nil)
	if err != nil {
		t.Fatal(err)
	}
	// Each has its own name in the user's C, but for those that the generated C needs.
	var source strings.Builder
	for _, d := range unwritten.Definitions() {
		if d.OwnName != "" && !regexp.MustCompile(`^(u?int\d+_t|memcpy|memset|offsetof)$`).MatchString(d.OwnName) {
			d.Name = d.OwnName
		}
		fmt.Fprintf(&source, "int %s(int dcc_x) { return dcc_x + 1; }\n", d.Name)
	}
	w := newWorkshop(t, "")
	w.write(cgen.File{Name: "host.c", Text: source.String()})
	host, err := cgen.ReadHost(b.Node, program, []string{filepath.Join(w.folder, "host.c")})
	if err != nil {
		t.Fatal(err)
	}
	job := cc.TraceJob(cgen.Generate(program, host, cgen.Options{}).Driver(), program.Root().Node, host)
	job.Files[0].Text, job.Command = libraryHeaders+job.Files[0].Text, []string{"cc", "-O0"}
	made, err := cc.Compile(job)
	if err != nil {
		t.Fatalf("%.3000v", err)
	}
	if err := os.WriteFile(filepath.Join(w.folder, "program"), made.Content, 0o700); err != nil {
		t.Fatal(err)
	}
	if got, want := w.outcome("x\n0\n"), fmt.Sprintf("instant,y\n0,%d\n", len(words)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

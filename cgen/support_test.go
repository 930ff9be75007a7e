package cgen_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dcc/cgen"
	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/fast"
	"dcc/dcplus"
	"dcc/schedule"
)

// A workshop compiles designs with every warning an error and undefined behaviour fatal.
type workshop struct {
	t        testing.TB
	folder   string
	compiler []string
	runtime  bool // it is compiled
}

const warnings = "-Wall -Wextra -pedantic -Werror"
const strict = "-std=c99 " + warnings + " -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all"

func newWorkshop(t testing.TB, flags string) *workshop {
	return &workshop{t: t, folder: t.TempDir(), compiler: strings.Fields("cc " + flags)}
}

func (w *workshop) write(files ...cgen.File) {
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(w.folder, file.Name), []byte(file.Text), 0o600); err != nil {
			w.t.Fatal(err)
		}
	}
}

// do runs a command in the folder.
func (w *workshop) do(words ...string) {
	w.t.Helper()
	command := exec.Command(words[0], words[1:]...)
	command.Dir = w.folder
	printed, err := command.CombinedOutput()
	if err != nil {
		w.t.Fatalf("%s: %v\n%s", words, err, printed)
	}
}

func (w *workshop) cc(args ...string) {
	w.t.Helper()
	w.do(append(w.compiler, args...)...)
}

func generate(t testing.TB, program *schedule.Program, options cgen.Options) *cgen.Design {
	host, err := cgen.ReadHost(program.Root().Node, program, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cgen.Generate(program, host, options)
}

// build makes the program that run runs.
func (w *workshop) build(design *cgen.Design, extra ...string) {
	w.t.Helper()
	files := design.Driver()
	if w.write(files...); !w.runtime {
		w.runtime = true
		w.cc("-O0", "-c", "-o", "runtime.o", files[1].Name)
	}
	w.cc(append(extra, "-o", "program", files[0].Name, "runtime.o", "-lm")...)
}

// asCPlusPlus checks that the sources are also C++.
func (w *workshop) asCPlusPlus(design *cgen.Design) {
	w.t.Helper()
	w.write(design.Files...)
	w.do(strings.Fields("c++ -x c++ -std=c++11 -fsyntax-only " + warnings + " " + design.Files[len(design.Files)-1].Name)...)
}

// run gives the output trace, then the messages and the exit status.
func (w *workshop) run(input string, args ...string) (trace, messages string, status int) {
	var stdout, stderr strings.Builder
	command := exec.Command(filepath.Join(w.folder, "program"), args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		w.t.Fatal(err)
	}
	return stdout.String(), stderr.String(), command.ProcessState.ExitCode()
}

func (w *workshop) outcome(input string) string {
	trace, messages, _ := w.run(input)
	return trace + messages
}

// outcome is a trace and then the line of its stop, as the compiled program prints them.
func outcome(trace string, err error) string {
	if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
		return fmt.Sprintf("%s%s: instant %d: %s\n", trace, stop.Site.Pos.Portable(), stop.Instant, stop.Site.Message)
	} else if err != nil {
		return trace + err.Error()
	}
	return trace
}

func lower(t testing.TB, node *dcplus.Node) *schedule.Program {
	program, messages := compile.Lower(node, compile.Config{})
	if messages.Failed() {
		t.Fatal(messages)
	}
	return program
}

func simulate(t testing.TB, program *schedule.Program, stimulus cosim.Stimulus) (string, error) {
	engine, err := fast.New(program, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cosimtest.Transcript(engine, stimulus)
}

func on(input string) cosim.Stimulus {
	return cosim.Stimulus{Name: "<stdin>", Trace: strings.NewReader(input)}
}

// straight is the step program that assigns the equations of a node in their order, with no pass in between.
func straight(node *dcplus.Node) *schedule.Program {
	procedure := &schedule.Procedure{Node: node, Storage: make([]schedule.Storage, len(node.Flows))}
	for _, id := range node.Inputs {
		procedure.Storage[id] = schedule.Input
	}
	for _, def := range node.Defs {
		procedure.Storage[def.Flow] = schedule.Output
		procedure.Body = append(procedure.Body, &schedule.Assign{Target: def.Flow, Value: def.Expr})
	}
	return &schedule.Program{Procedures: []*schedule.Procedure{procedure}}
}

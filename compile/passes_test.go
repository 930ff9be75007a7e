package compile_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"dcc/cgen"
	"dcc/compile"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/internal/archives"
	"dcc/internal/diag"
	"dcc/internal/differential"
	"dcc/internal/randomnode"
	"dcc/internal/sources"
)

// An expectation is a comment `PASS gives "regexp"` or `PASS removes "regexp"`. The
// C matches the first with that pass and not without it, and the second the other way
// round. With "schedule" for the pass, which is always run, only the first half is tested.
var expectation = regexp.MustCompile(`(\w+) (gives|removes) "(.*)"`)

func TestEachOptimisationActsAndKeepsTheTrace(t *testing.T) {
	untested := compile.Optimisations()
	for _, file := range archives.Read(t, "testdata/passes.txtar").Files {
		wants := expectation.FindAllStringSubmatch(string(file.Data), -1)
		for _, want := range wants {
			untested = slices.DeleteFunc(untested, func(name string) bool { return name == want[1] })
		}
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			options := dcplus.Options{Wrap: !strings.Contains(file.Name, "checked")}
			node := sources.Node(t, dcplus.Request{Main: "top", Options: options}, &diag.File{Name: file.Name, Text: string(file.Data)})
			config := compile.Config{Options: options, Check: true}
			for _, want := range wants {
				pattern, given := regexp.MustCompile(want[3]), want[2] == "gives"
				if c := stepInC(t, node, config); pattern.MatchString(c) != given {
					t.Errorf("not so: %s\n%s", want[0], c)
				}
				without := config
				without.Skip = []string{want[1]}
				if c := stepInC(t, node, without); want[1] != "schedule" && pattern.MatchString(c) == given {
					t.Errorf("so even without the pass: %s\n%s", want[0], c)
				}
			}
			input := randomnode.Trace(node, 1, 300)
			want := differential.Outcome(cosimtest.Simulate(node, options, input))
			if strings.Count(want, "\n") < 20 {
				t.Fatalf("the run is too short to compare:\n%s", want)
			}
			agree(t, "c", 1, node, config, input, want)
			for _, name := range append(compile.Optimisations(), "") {
				config.Skip = []string{name}
				agree(t, "sim", 1, node, config, input, want)
			}
		})
	}
	if len(untested) > 0 {
		t.Errorf("no program shows the work of %v", untested)
	}
}

var commentOrBlanks = regexp.MustCompile(`(?s)(\s|/\*.*?\*/)+`)

// stepInC gives the C of a node on one line, with no comments.
func stepInC(t *testing.T, node *dcplus.Node, config compile.Config) string {
	t.Helper()
	program, messages := compile.Lower(node, config)
	if messages.Failed() {
		t.Fatal(messages.Render())
	}
	host, err := cgen.ReadHost(node, program, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range cgen.Generate(program, host, cgen.Options{}).Files {
		if file.Name == "top.c" {
			_, code, _ := strings.Cut(file.Text, `#include "top.h"`)
			return commentOrBlanks.ReplaceAllString(code, " ")
		}
	}
	t.Fatal("there is no top.c")
	return ""
}

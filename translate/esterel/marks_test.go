package esterel_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dcc/cosim/cosimtest"
	"dcc/cosim/probe"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/sources"
)

// withWitnesses makes each pause of a random program emit a signal when it resumes, named after the pause's line.
func withWitnesses(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "pause", "[\npause]"), "\n")
	for i, line := range lines {
		if rest, pauses := strings.CutPrefix(line, "pause"); pauses {
			lines[i], lines[1] = fmt.Sprintf("pause; emit R%d%s", i+1, rest), fmt.Sprintf("%s output R%d;", lines[1], i+1)
		}
	}
	return strings.Join(lines, "\n")
}

// A pause resumes only where its mark said that control rests. With no strong preemption, it then always does.
func TestStateMarksForetellWhatResumes(t *testing.T) {
	resumed, preempts := 0, regexp.MustCompile(`abort|suspend|each|every`)
	for seed := range uint64(300) {
		p := randomProgram(seed, true)
		text, exact := withWitnesses(p.text), !preempts.MatchString(strings.ReplaceAll(p.text, "weak abort", ""))
		node := sources.Node(t, dcplus.Request{Main: "Random", Marks: true}, &diag.File{Name: "test.strl", Text: text})
		b := dcplus.NewBuilder(node.Clone())
		for id, flow := range node.AllFlows() {
			if mark, found := flow.Mark(); found && mark.Word() == "pause" && mark.Kind == dcplus.MarkState {
				probe.Show(b, fmt.Sprint("at", mark.Pos.Line), id, dcplus.RolePlain)
			}
		}
		input, want, _ := expectedRun(p, seed)
		output, _ := cosimtest.Simulate(b.Node, dcplus.Options{}, input)
		rows := strings.Fields(output)
		if len(rows) != len(strings.Fields(want)) {
			t.Fatalf("seed %d: the marks change where the run ends\n%s", seed, text)
		}
		var resting []string
		for _, row := range rows[1:] {
			rests, resumes := linesOf(rows[0], row, "at"), linesOf(rows[0], row, "R")
			if slices.ContainsFunc(resumes, func(line string) bool { return !slices.Contains(resting, line) }) || exact && len(resumes) != len(resting) {
				t.Fatalf("seed %d: control rested at %v, but resumes at %v in the row %s\n%s", seed, resting, resumes, row, text)
			}
			if resting = rests; exact {
				resumed += len(resumes)
			}
		}
	}
	if resumed < 500 {
		t.Errorf("only %d resumptions were foretold exactly", resumed)
	}
}

// linesOf gives what follows a prefix in the names of the columns that are true.
func linesOf(header, row, prefix string) (lines []string) {
	names := strings.Split(header, ",")
	for i, cell := range strings.Split(row, ",") {
		if line, found := strings.CutPrefix(names[i], prefix); found && cell == "true" {
			lines = append(lines, line)
		}
	}
	return lines
}

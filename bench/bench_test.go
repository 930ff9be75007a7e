package main

import (
	"regexp"
	"strings"
	"testing"
)

// The rows must still run as dcc changes. The sizes are tiny, and no time is judged.
func TestRowsRun(t *testing.T) {
	only := regexp.MustCompile(`/(check|translate|link|build|sim|shape|gcc)|signal/`) // one language is enough for the C compiler
	var out strings.Builder
	b := &bench{out: &out, only: only, runs: 1, scale: 0.0001, patience: defaultPatience}
	if err := b.start(); err != nil {
		t.Fatal(err)
	}
	names := []string{"signal/step"}
	for _, r := range b.rows() {
		names = append(names, r.name)
	}
	for _, name := range names {
		if only.MatchString(name) && !regexp.MustCompile(`(?m)^`+name+` +\d+ +\d+\.\d+ n?s `).MatchString(out.String()) {
			t.Errorf("%s has no figures in:\n%s", name, &out)
		}
	}
}

func TestFailureIsNoMeasure(t *testing.T) {
	var out strings.Builder
	b := &bench{out: &out, dcc: "false", only: regexp.MustCompile("/check"), runs: 1, scale: 0.1, patience: defaultPatience}
	if err := b.start(); err == nil || strings.Count(out.String(), "fails") != len(languages) {
		t.Errorf("a dcc that always fails gives the error %v and:\n%s", err, &out)
	}
}

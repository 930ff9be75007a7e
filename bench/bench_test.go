package main

import (
	"regexp"
	"strings"
	"testing"
)

// Every row must still run as dcc changes. The sizes are tiny, and no time is judged.
func TestEveryRowRuns(t *testing.T) {
	var out strings.Builder
	b := &bench{out: &out, only: regexp.MustCompile(""), runs: 1, scale: 0.0001, patience: defaultPatience}
	if err := b.start(); err != nil {
		t.Fatal(err)
	}
	names := []string{"lustre/step", "esterel/step", "signal/step"}
	for _, r := range b.rows() {
		names = append(names, r.name)
	}
	for _, name := range names {
		if !regexp.MustCompile(`(?m)^` + name + ` +\d+ +\d+\.\d+ n?s `).MatchString(out.String()) {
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

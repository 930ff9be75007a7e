package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dcc/internal/output"
	"dcc/sts/prove"
	"dcc/sts/verify"
)

// verdicts prints the results of verify as they arrive.
type verdicts struct {
	*verifyFlags
	node    string
	places  map[verify.Property]int // among the entries
	meter   *meter
	entries []verdictEntry // in the order of the properties
	files   map[string]bool
	assumes []string
	counts  [prove.Falsified + 1]int
}

// A verdictEntry is one result in JSON.
type verdictEntry struct {
	Name     string   `json:"name"`
	Position string   `json:"position,omitempty"`
	Verdict  string   `json:"verdict"`
	Engine   string   `json:"engine,omitempty"`
	Lifetime *int     `json:"vacuous_after,omitempty"`
	Instants int      `json:"instants,omitempty"`
	Shortest bool     `json:"shortest,omitempty"`
	Trace    string   `json:"trace,omitempty"`
	Reason   string   `json:"reason,omitempty"`
	Cleared  int      `json:"holds_for,omitempty"`
	Notes    []string `json:"notes,omitempty"`
}

func newVerdicts(f *verifyFlags, node string, problem *verify.Problem) *verdicts {
	places := map[verify.Property]int{}
	for i, property := range problem.Properties() {
		places[property] = i
	}
	count := len(problem.Properties())
	return &verdicts{verifyFlags: f, node: node, places: places, meter: newMeter(f.cmd.ErrOrStderr(), count),
		entries: make([]verdictEntry, count), files: map[string]bool{}, assumes: []string{}}
}

func (v *verdicts) add(result verify.Result) {
	entry := verdictEntry{Name: result.Name, Verdict: result.Verdict.String(), Engine: result.Engine, Cleared: result.Cleared}
	if result.Pos.Known() {
		entry.Position = result.Pos.String()
	}
	if result.Vacuous {
		entry.Lifetime = &result.Lifetime
		entry.Notes = append(entry.Notes, vacuity(result.Lifetime))
	}
	switch {
	case errors.Is(result.Reason, context.DeadlineExceeded):
		entry.Reason = "out of time"
	case errors.Is(result.Reason, context.Canceled):
		entry.Reason = "interrupted"
	case result.Reason != nil:
		entry.Reason = result.Reason.Error()
	}
	if c := result.Counterexample; c != nil {
		entry.Instants, entry.Shortest = len(c.Rows), result.Shortest
		if c.Fault != nil {
			entry.Notes = append(entry.Notes, fmt.Sprintf("%s: %s", c.Fault.Pos, c.Fault.Message))
		}
		entry.Notes = append(entry.Notes, c.Notes...)
		var err error
		if entry.Trace, err = v.save(result.Name, c); err != nil {
			entry.Trace, entry.Notes = "", append(entry.Notes, "the trace was not saved: "+err.Error())
		}
	}
	v.counts[result.Verdict]++
	v.assumes = append(v.assumes, result.Assumes...)
	v.entries[v.places[result.Property]] = entry
	v.meter.step(func() {
		if !v.json {
			fmt.Fprint(v.cmd.OutOrStdout(), entry.text())
		}
	})
}

func vacuity(lifetime int) string {
	if lifetime == 0 {
		return "the proof is vacuous: no run satisfies the assumptions"
	}
	return fmt.Sprintf("the proof is vacuous from instant %d on: by then every run has broken an assumption or stopped on a fault", lifetime)
}

func (e verdictEntry) text() string {
	var details []string
	if e.Reason != "" {
		details = append(details, e.Reason)
	}
	if e.Cleared > 0 {
		details = append(details, fmt.Sprintf("it holds up to instant %d", e.Cleared-1))
	}
	switch {
	case e.Trace != "":
		details = append(details, fmt.Sprintf("it fails at instant %d of %s", e.Instants-1, e.Trace))
	case e.Instants > 0:
		details = append(details, fmt.Sprintf("it fails at instant %d", e.Instants-1))
	}
	text := fmt.Sprintf("%-9s  %s\n", e.Verdict, e.Name)
	for _, detail := range append(details, e.Notes...) {
		text += fmt.Sprintf("%-9s    %s\n", "", detail)
	}
	return text
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_]+`)

// save writes a counterexample under a name made of the node's and the property's.
func (v *verdicts) save(property string, c *verify.Counterexample) (string, error) {
	const maxName = 80
	base := strings.Trim(unsafeInName.ReplaceAllString(v.node+" "+property, "-"), "-")
	base = base[:min(len(base), maxName)]
	name := base
	for number := 2; v.files[strings.ToLower(name)]; number++ {
		name = fmt.Sprintf("%s-%d", base, number)
	}
	v.files[strings.ToLower(name)] = true
	var text bytes.Buffer
	if err := errors.Join(c.Write(&text), os.MkdirAll(v.traces, 0o777)); err != nil {
		return "", err
	}
	path := filepath.Join(v.traces, name+".cex.csv")
	return path, output.WriteFile(path, text.Bytes())
}

// finish prints the summary, and gives the exit status.
func (v *verdicts) finish() error {
	v.meter.close()
	verdict, exit := prove.Proved, error(nil)
	switch {
	case v.counts[prove.Falsified] > 0:
		verdict, exit = prove.Falsified, statusNo
	case v.counts[prove.Unknown] > 0:
		verdict, exit = prove.Unknown, statusUnknown
	}
	slices.Sort(v.assumes)
	assumes := slices.Compact(v.assumes)
	stdout := v.cmd.OutOrStdout()
	if v.json {
		encoder := json.NewEncoder(stdout)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(struct {
			Verdict    string         `json:"verdict"`
			Assumes    []string       `json:"assumes"`
			Properties []verdictEntry `json:"properties"`
		}{verdict.String(), assumes, v.entries}); err != nil {
			return err
		}
		return exit
	}
	fmt.Fprintf(stdout, "%d proved, %d falsified, %d unknown\n", v.counts[prove.Proved], v.counts[prove.Falsified], v.counts[prove.Unknown])
	if len(assumes) > 0 {
		fmt.Fprintf(stdout, "the proofs assume that %s\n", strings.Join(assumes, ", and that "))
	}
	return exit
}

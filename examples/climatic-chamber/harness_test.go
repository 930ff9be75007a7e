// Package chamber_test holds the climatic chamber to the behaviour that section 3.1 of the paper demands.
package chamber_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/project"
)

// An instant has the inputs and the outputs by name. A Boolean is 0 or 1.
type instant map[string]int

func (i instant) is(name string) bool { return i[name] != 0 }

// mode is read from the lamps: sol is the one mode that has none.
func (i instant) mode() string {
	lamps := map[string]string{"wait": "Panwait", "work": "Panoper", "block": "Panblock"}
	lit := slices.DeleteFunc([]string{"wait", "work", "block"}, func(mode string) bool { return !i.is(lamps[mode]) })
	switch {
	case len(lit) > 0:
		return strings.Join(lit, "+")
	case i.is("on_off"):
		return "sol"
	}
	return "off"
}

// A run is a closed-loop simulation.
type run []instant

// modes lists the modes that a run goes through.
func (r run) modes() string {
	var modes []string
	for _, now := range r {
		modes = append(modes, now.mode())
	}
	return strings.Join(slices.Compact(modes), " ")
}

// first is the first instant in a mode, or -1.
func (r run) first(mode string) int {
	return slices.IndexFunc(r, func(now instant) bool { return now.mode() == mode })
}

func (r run) firstWith(flow string) int {
	return slices.IndexFunc(r, func(now instant) bool { return now.is(flow) })
}

// A chamber is a design that is ready to run.
type chamber struct {
	*testing.T
	engines.Simulator
}

// open loads the example, with another file for main.sig if one is given.
func open(t *testing.T, main ...string) (*project.Design, *dcplus.Node) {
	t.Helper()
	p, err := project.Open(".")
	if err != nil {
		t.Fatal(err)
	}
	copy(p.Sources[slices.Index(p.Sources, "main.sig"):], main)
	design, messages := p.Load()
	if len(messages) > 0 {
		t.Fatal(messages.Render())
	}
	system, err := design.System()
	if err != nil {
		t.Fatal(err)
	}
	return design, system
}

// load prepares it to run.
func load(t *testing.T, main ...string) chamber {
	t.Helper()
	_, system := open(t, main...)
	kinds := engines.Kinds()
	kind := kinds[slices.IndexFunc(kinds, func(k engines.Kind) bool { return k.Name == engines.Default })]
	simulator, messages := kind.Prepare(engines.Target{Root: system, Config: compile.Config{Check: true}})
	if len(messages) > 0 {
		t.Fatal(messages.Render())
	}
	return chamber{t, simulator}
}

// play runs the text of an input trace.
func (c chamber) play(input string) run {
	c.Helper()
	var output strings.Builder
	if err := c.Simulate(cosim.Stimulus{Name: "in.csv", Trace: strings.NewReader(input)}, &output); err != nil {
		c.Fatal(err)
	}
	var played run
	digits := strings.NewReplacer("true", "1", "false", "0")
	for _, text := range []string{input, output.String()} {
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if err != nil {
			c.Fatal(err)
		}
		for n, row := range rows[1:] {
			if n == len(played) {
				played = append(played, instant{})
			}
			for i, name := range rows[0] {
				if name == "fault" {
					continue
				}
				if played[n][name], err = strconv.Atoi(digits.Replace(row[i])); err != nil {
					c.Fatalf("instant %d: %s is %s", n, name, row[i])
				}
			}
		}
	}
	return played
}

// A script gives, by instant, the inputs that change, as in "optreq=25 fault=OpenDoor".
type script map[int]string

// trace starts switched off, and is switched on at instant 1.
func (s script) trace(length int) string {
	now := map[string]string{"optreq": "20", "optvent": "25", "envtemp": "50", "fault": "None"}
	text := []byte("on_off,optreq,optvent,envtemp,fault\n")
	for n := range length {
		if n <= 1 {
			now["on_off"] = strconv.FormatBool(n == 1)
		}
		for change := range strings.FieldsSeq(s[n]) {
			name, value, _ := strings.Cut(change, "=")
			now[name] = value
		}
		text = fmt.Appendf(text, "%s,%s,%s,%s,%s\n", now["on_off"], now["optreq"], now["optvent"], now["envtemp"], now["fault"])
	}
	return string(text)
}

package architecture

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"dcc/internal/diag"
)

// MaxProcessors is the most processors of an architecture.
const MaxProcessors = 63

// Environment is the name of the place that gives the inputs and takes the outputs.
const Environment = "environment"

// An Architecture is a target with a mapping.
type Architecture struct {
	Processors []*Processor
	// With no link between processors, each has a default link to each other.
	// So has the environment to each processor, unless it lies on one or has a link.
	Links []*Link
	// Plant names the components that belong to the environment.
	Plant []Name
}

// A Name is a name that the user gave.
type Name struct {
	Text string
	Pos  diag.Pos
}

// A Processor runs one sequential program.
type Processor struct {
	Name
	Runs        []Name // components and flows
	Environment bool   // the inputs and outputs are here
	PrivateC    bool   // the user's C that runs here shares no state with the rest
	Speed       float64
	Costs       []Cost
}

// A Cost is the time of an operator, or of a call of an external, at speed 1.
type Cost struct {
	Name
	Time time.Duration
}

// A Kind is a way to communicate.
type Kind string

// The kinds of link.
const (
	FIFO   Kind = "fifo"
	Memory Kind = "memory" // shared
)

// A Link joins two places or, as a bus, more. It carries messages both ways.
type Link struct {
	Name
	Between   []Name
	Kind      Kind
	Latency   time.Duration
	Bandwidth float64 // in bytes a second
	Capacity  int     // in bytes, from one place to another; 0 for as many as are needed
}

// NewProcessor makes a processor of speed 1 that runs nothing.
func NewProcessor(name Name) *Processor { return &Processor{Name: name, Speed: 1} }

// NewLink makes a link that costs about what one between two threads does.
func NewLink(name Name, between ...Name) *Link {
	return &Link{Name: name, Between: between, Kind: FIFO, Latency: time.Microsecond, Bandwidth: 1e9}
}

// Transfer is the time that some bytes occupy the link, in nanoseconds. They arrive one Latency later.
func (l *Link) Transfer(bytes int) float64 { return float64(bytes) * 1e9 / l.Bandwidth }

// Check tests what does not depend on the design.
func (a *Architecture) Check() error {
	var problems diag.List
	if len(a.Processors) > MaxProcessors {
		return diag.Errorf(a.Processors[MaxProcessors].Pos, "there are more than the limit of %d processors", MaxProcessors)
	}
	names, usable := []string{Environment}, regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*$`)
	var host *Processor
	for _, p := range a.Processors {
		switch {
		case !usable.MatchString(p.Text):
			problems.Errorf(p.Pos, "%q cannot name a processor", p.Text).Hintf("the name goes into C: use a letter, then letters, digits and single _")
		case strings.EqualFold(p.Text, Environment):
			problems.Errorf(p.Pos, "a processor cannot be called %s", p.Text).Hintf("environment = true puts the inputs and outputs on a processor")
		case slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, p.Text) }):
			problems.Errorf(p.Pos, "the name %s differs from that of another processor by case alone", p.Text)
		}
		if names = append(names, p.Text); p.Environment && host != nil {
			problems.Errorf(p.Pos, "the environment cannot be on both %s and %s", host.Text, p.Text).Hintf("leave it on none, and each processor has its own link to it")
		} else if p.Environment {
			host = p
		}
	}
	for _, link := range a.Links {
		if len(link.Between) < 2 {
			problems.Errorf(link.Pos, "the link %s must be between two places or more", link.Text).Hintf(`write between = ["A", "B"]`)
		}
		for i, end := range link.Between {
			switch {
			case !slices.Contains(names, end.Text):
				problems.Errorf(end.Pos, "there is no processor %s", end.Text).Suggest(end.Text, names)
			case end.Text == Environment && host != nil:
				problems.Errorf(end.Pos, "the environment is on %s, and has no link of its own", host.Text)
			case slices.ContainsFunc(link.Between[:i], func(other Name) bool { return other.Text == end.Text }):
				problems.Errorf(end.Pos, "the link %s names %s twice", link.Text, end.Text)
			}
		}
	}
	return problems.Err()
}

// Mapping writes what each processor runs, as dcc.toml has it.
func (a *Architecture) Mapping() string {
	var text strings.Builder
	for _, p := range a.Processors {
		var names []string
		for _, name := range p.Runs {
			names = append(names, fmt.Sprintf("%q", name.Text))
		}
		fmt.Fprintf(&text, "processor.%s.runs = [%s]\n", p.Text, strings.Join(names, ", "))
	}
	return text.String()
}

package regress

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"dcc/cosim/trace"
	"dcc/internal/diag"
	"dcc/project"
)

// maxEvents is the most changes that a story tells.
const maxEvents = 20

// A Story is what happened to the watched flows in a scenario.
type Story struct {
	Events []Event
	Untold int // how many more there were
	period time.Duration
}

// An Event is an instant at which a watched flow changes.
type Event struct {
	Instant        int64
	Changes, Shown []string // each a name and a value
}

// A column is one of the inputs or of the outputs.
type column struct {
	layout *trace.Layout
	index  int
}

func (s *Suite) columns(names []project.Name, problems *diag.List) []column {
	var columns []column
	inputs, outputs := s.inputs.Names(), s.outputs.Names()
	for _, name := range names {
		switch input, output := slices.Index(inputs, name.Text), slices.Index(outputs, name.Text); {
		case output >= 0:
			columns = append(columns, column{s.outputs, output})
		case input < 0:
			problems.Errorf(name.Pos, "the traces have no column %s", name.Text).Suggest(name.Text, slices.Concat(inputs, outputs))
		case s.design.OnDemand:
			problems.Errorf(name.Pos, "the input %s is read on demand, so its rows are not instants", name.Text)
		default:
			columns = append(columns, column{s.inputs, input})
		}
	}
	return columns
}

// tell counts the instants of a recording, and finds its story.
func (s *Suite) tell(scenario string, made recording, result *Result) error {
	outputs, err := s.open(made.path, s.outputs)
	if err != nil {
		return err
	}
	defer outputs.Close()
	inputs, err := s.open(scenario, s.inputs)
	if err != nil {
		return err
	}
	defer inputs.Close()
	cell := func(c column) string {
		if c.layout == s.inputs {
			return c.layout.Cell(inputs.row, c.index)
		}
		return c.layout.Cell(outputs.row, c.index)
	}
	// What is false or absent from the start is no news.
	story, last := Story{period: s.design.Period}, slices.Repeat([]string{"false"}, len(s.watched))
	for ; outputs.next() && (s.design.OnDemand || inputs.next()); result.Instants++ {
		event := Event{Instant: result.Instants}
		for i, c := range s.watched {
			now := cell(c)
			if now != last[i] && (now != "_" || result.Instants > 0) {
				event.Changes = append(event.Changes, c.layout.Columns[c.index].Name+"="+now)
			}
			last[i] = now
		}
		if len(event.Changes) > 0 && len(story.Events) == maxEvents {
			story.Untold++
		} else if len(event.Changes) > 0 {
			for _, c := range s.shown {
				event.Shown = append(event.Shown, c.layout.Columns[c.index].Name+"="+cell(c))
			}
			story.Events = append(story.Events, event)
		}
	}
	result.Story = story
	return errors.Join(outputs.failure(), inputs.failure())
}

// String is a line for each event: its instant, its time, the shown flows and the changes.
func (s Story) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, event := range s.Events {
		cells := []string{"", strconv.FormatInt(event.Instant, 10)}
		if s.period > 0 {
			cells = append(cells, (time.Duration(event.Instant) * s.period).String())
		}
		fmt.Fprintln(table, strings.Join(append(append(cells, event.Shown...), strings.Join(event.Changes, " ")), "\t"))
	}
	_ = table.Flush() // a strings.Builder takes all
	if s.Untold > 0 {
		fmt.Fprintf(&text, "  and %d more changes\n", s.Untold)
	}
	return text.String()
}

// String is the verdict, the failures and the story.
func (r *Result) String() string {
	verdict := "ok"
	if len(r.Failures) > 0 {
		verdict = "FAILED"
	} else if r.Updated {
		verdict = "updated"
	}
	text := fmt.Sprintf("%s: %s, %d instants\n", r.Name, verdict, r.Instants)
	if r.Change != "" {
		text += "  " + r.Change + "\n"
	}
	for _, failure := range r.Failures {
		text += "  " + failure + "\n"
	}
	return text + r.Story.String()
}

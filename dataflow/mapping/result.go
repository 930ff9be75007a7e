package mapping

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
)

// A Result is a checked schedule, with what is proved of it.
type Result struct {
	*Problem
	*Schedule
	Method string
	Bound  Time // no schedule is shorter
	Nodes  int  // that the search visited
}

// Optimal reports whether no schedule is shorter.
func (r *Result) Optimal() bool { return r.Bound == r.Makespan }

// Gap is the greatest part of the makespan that a better schedule could save.
func (r *Result) Gap() float64 { return float64(r.Makespan-r.Bound) / float64(max(r.Makespan, 1)) }

// Timeline lists the activities by their starts. Free messages are left out.
func (r *Result) Timeline() []Activity {
	all := slices.DeleteFunc(r.Activities(r.Schedule), func(a Activity) bool { return a.Channel >= 0 && a.Start == a.Done })
	slices.SortStableFunc(all, func(a, b Activity) int { return cmp.Compare(a.Start, b.Start) })
	return all
}

// Summary tells the makespan and how good it is, in a line.
func (r *Result) Summary() string {
	verdict := "optimal"
	if !r.Optimal() {
		verdict = fmt.Sprintf("none is below %d (gap %.2g%%)", r.Bound, 100*r.Gap())
		if r.Gap() >= 0.0995 {
			verdict = fmt.Sprintf("none is below %d (gap %.0f%%)", r.Bound, 100*r.Gap())
		}
	}
	line := fmt.Sprintf("makespan %d, %s", r.Makespan, verdict)
	if alone := r.Sequential(); alone != Never && r.Makespan > 0 {
		line += fmt.Sprintf("; speed-up %.2f over one processor", float64(alone)/float64(r.Makespan))
	}
	return line
}

// String is the summary and a table of what runs where and when.
func (r *Result) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, r.Summary())
	all := r.Timeline()
	slices.SortStableFunc(all, func(a, b Activity) int { return cmp.Compare(a.Row, b.Row) })
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "on\tstart\tend\truns")
	for _, a := range all {
		_, _ = fmt.Fprintf(table, "%s\t%d\t%d\t%s\n", r.RowName(a.Row), a.Start, a.Done, a.Name)
	}
	_ = table.Flush()
	return text.String()
}

// MarshalJSON gives the form of docs/mapping.md.
func (r *Result) MarshalJSON() ([]byte, error) {
	type filter struct {
		Name      string `json:"name"`
		CopyOf    string `json:"copy_of,omitempty"`
		Processor string `json:"processor"`
		Start     Time   `json:"start"`
		End       Time   `json:"end"`
	}
	type message struct {
		From    string `json:"from"`
		To      string `json:"to"`
		Link    string `json:"link"`
		Bytes   int64  `json:"bytes"`
		Start   Time   `json:"start"`
		End     Time   `json:"end"`
		Arrival Time   `json:"arrival"`
	}
	out := struct {
		Makespan   Time      `json:"makespan"`
		Optimal    bool      `json:"optimal"`
		Bound      Time      `json:"bound"`
		Gap        float64   `json:"gap"`
		Sequential *Time     `json:"sequential"`
		Model      Model     `json:"model"`
		Method     string    `json:"method"`
		Processors []string  `json:"processors"`
		Filters    []filter  `json:"filters"`
		Messages   []message `json:"messages"`
		Steps      []Time    `json:"steps,omitempty"`
	}{r.Makespan, r.Optimal(), r.Bound, r.Gap(), nil, r.Model, r.Method, r.Processors, []filter{}, []message{}, r.Steps}
	if alone := r.Sequential(); alone != Never {
		out.Sequential = &alone
	}
	for _, a := range r.Timeline() {
		if a.Filter >= 0 {
			out.Filters = append(out.Filters, filter{a.Name, r.Filters[a.Filter].CopyOf, r.RowName(a.Row), a.Start, a.End})
			continue
		}
		c := r.Channels[a.Channel]
		out.Messages = append(out.Messages, message{r.Filters[c.From].Name, r.Filters[c.To].Name, r.RowName(a.Row), c.Bytes, a.Start, a.End, a.Done})
	}
	return json.Marshal(out)
}

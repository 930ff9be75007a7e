package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"dcc/dataflow"
	"dcc/dataflow/tokenflow"
	"dcc/internal/words"
)

// maxRows is the longest list that the text shows whole. The JSON has them all.
const maxRows = 24

// A page is text whose tabs align.
type page struct {
	text  strings.Builder
	table *tabwriter.Writer
}

func (p *page) line(format string, args ...any) {
	if p.table == nil {
		p.table = tabwriter.NewWriter(&p.text, 0, 0, 2, ' ', 0)
	}
	fmt.Fprintf(p.table, format+"\n", args...)
}

func (p *page) String() string {
	if p.table != nil {
		_ = p.table.Flush() // it writes to memory
	}
	return p.text.String()
}

// list writes rows under a heading, if there are any.
func (p *page) list(heading string, rows []string, limit int) {
	if len(rows) == 0 {
		return
	}
	p.line("%s:", heading)
	for _, row := range rows[:min(len(rows), limit)] {
		p.line("  %s", row)
	}
	if len(rows) > limit {
		p.line("  and %d more, which --json lists", len(rows)-limit)
	}
}

func channelRows(list []Channel) []string {
	var rows []string
	for _, c := range list {
		row := fmt.Sprintf("%s\t%s -> %s\tgives %s, takes %s", c.Name, c.From, c.To, c.Gives, c.Takes)
		if c.Tokens > 0 {
			row += ", starts with " + words.Count(c.Tokens, "token")
		}
		if c.Lacks > 0 {
			row += ", lacks " + words.Count(c.Lacks, "token")
		}
		rows = append(rows, row)
	}
	return rows
}

// byActor gives a row for each actor that has a value, in the order of the graph.
func byActor[T int64 | string](g *dataflow.Graph, values map[string]T) []string {
	var rows []string
	for _, actor := range g.Actors {
		if value, has := values[actor.Name]; has {
			rows = append(rows, fmt.Sprintf("%s\t%v", actor.Name, value))
		}
	}
	return rows
}

func (a *Analysis) String() string {
	var p page
	if a.Reason == "" {
		p.line("%s: %s", a.Graph, a.Verdict)
	} else {
		p.line("%s: %s (%s)", a.Graph, a.Verdict, a.Reason)
	}
	if a.Consistency == tokenflow.Conditional {
		p.line("consistent only if %s", strings.Join(a.Conditions, ", or if "))
	} else if a.core == nil && a.Consistency == tokenflow.Strong {
		p.line("%s", a.Consistency)
	}
	p.list("the channels that disagree", channelRows(a.Disagreeing), maxRows)
	p.list("the starved cycle", channelRows(a.Starved), maxRows)
	for _, name := range slices.Sorted(maps.Keys(a.Cure)) {
		p.line("cure: add %s to %s", words.Count(a.Cure[name], "initial token"), name)
	}
	p.list("firings in an iteration", byActor(a.whole, a.Repetition), maxRows)
	p.list("proportions of firings, out of "+a.Total, byActor(a.whole, a.Proportions), maxRows)
	p.list("as one actor", a.macroRows(), maxRows)
	if a.Buffer != nil {
		p.line("runs in buffers of %s", words.Count(*a.Buffer, "token"))
	}
	if a.Period != nil {
		p.line("period: %s", *a.Period)
	}
	p.list("the critical cycle", channelRows(a.Critical), maxRows)
	p.list("the topology matrix, by row", channelRows(a.Matrix), len(a.Matrix))
	return p.String()
}

func (a *Analysis) macroRows() []string {
	var rows []string
	for _, actor := range a.whole.Actors {
		if actor.Kind == dataflow.Input && a.Takes != nil {
			rows = append(rows, actor.Out[0].Name+"\ttakes "+a.Takes[actor.Out[0].Name])
		} else if actor.Kind == dataflow.Output && a.Gives != nil {
			rows = append(rows, actor.In[0].Name+"\tgives "+a.Gives[actor.In[0].Name])
		}
	}
	return rows
}

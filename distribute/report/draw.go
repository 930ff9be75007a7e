package report

import (
	"fmt"
	"strings"

	"dcc/clockcalc/view"
	"dcc/distribute"
)

// Dot draws the places, each with its rounds from top to bottom, and the messages between them.
func Dot(plan *distribute.Plan) string {
	const column, row, lineHeight = 270, 46, 13 // in points
	var out strings.Builder
	fmt.Fprintf(&out, "digraph {\n  layout=nop splines=line outputorder=edgesfirst pad=0.2 fontname=Helvetica labelloc=t label=<%s<br/> >\n", view.Markup("one instant of "+plan.Whole.Name))
	out.WriteString("  node [fontname=Helvetica fontsize=11 shape=point width=0.06]\n  edge [color=\"#555555\"]\n")
	tallest := 0
	for place, processor := range plan.Places {
		lines, colour := shortened(contents(plan, distribute.Place(place))), "#d6e4f5"
		if tallest = max(tallest, len(lines)); !plan.IsProcessor(distribute.Place(place)) {
			colour = "#eeeeee"
		}
		fmt.Fprintf(&out, "  p%d [shape=box style=\"filled,rounded\" fillcolor=%q width=2.2 pos=\"%d,0\" label=<<b>%s</b><br/>%s>]\n",
			place, colour, place*column, view.Markup(processor.Text), view.Markup(lines...))
	}
	y := -tallest * lineHeight / 2
	for i, m := range plan.Messages {
		lines, style := shortened(grouped(cargo(plan, m))), "solid"
		if len(m.Loads) == 0 {
			style = "dashed"
		}
		y -= row + len(lines)*lineHeight
		middle := int(m.From)*column + column/2
		if m.To < m.From {
			middle -= column
		}
		heading := fmt.Sprintf("round %d, %s, %d bytes", m.Round, plan.Link(m.From, m.To).Text, m.Bytes())
		fmt.Fprintf(&out, "  s%d [pos=\"%d,%d\"]\n  r%[1]d [pos=\"%[4]d,%[3]d\"]\n  s%[1]d -> r%[1]d [style=%[5]s]\n", i, int(m.From)*column, y, int(m.To)*column, style)
		fmt.Fprintf(&out, "  l%d [shape=plain pos=\"%d,%d\" label=<<font color=\"#2b5d9b\">%s</font><br/>%s>]\n",
			i, middle, y+(len(lines)+1)*lineHeight/2+3, view.Markup(heading), view.Markup(lines...))
	}
	for place := range plan.Places {
		fmt.Fprintf(&out, "  e%d [pos=\"%d,%d\" style=invis]\n  p%[1]d -> e%[1]d [dir=none color=\"#aaaaaa\" penwidth=2]\n", place, place*column, y-row/2)
	}
	out.WriteString("}\n")
	return out.String()
}

// grouped puts several names on a line.
func grouped(names []string) []string {
	const width = 44
	var lines []string
	for _, name := range names {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(name) < width {
			lines[last] += ", " + name
		} else {
			lines = append(lines, name)
		}
	}
	return lines
}

func shortened(lines []string) []string {
	const most = 8
	if len(lines) > most {
		return append(lines[:most-1], fmt.Sprintf("and %d more lines", len(lines)-most+1))
	}
	return lines
}

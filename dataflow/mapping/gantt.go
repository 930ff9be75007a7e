package mapping

import (
	"cmp"

	"dcc/internal/plot"
)

// Plot draws the Gantt chart as SVG: a lane for each processor, and for each link that is used.
// Copies of a filter have one colour, and a message has the colour and the name of its sender.
func (r *Result) Plot() []byte {
	lanes := make([]plot.Lane, len(r.Processors)+len(r.Links))
	family, colours := r.Families(), map[int]int{}
	for _, first := range family {
		if _, seen := colours[first]; !seen {
			colours[first] = len(colours)
		}
	}
	for _, a := range r.Timeline() {
		sender := a.Filter
		if a.Channel >= 0 {
			sender = r.Channels[a.Channel].From
		}
		if a.Start < a.Done {
			lanes[a.Row].Spans = append(lanes[a.Row].Spans, plot.Span{
				Label: a.Name, Caption: cmp.Or(r.Filters[sender].CopyOf, r.Filters[sender].Name),
				Start: float64(a.Start), End: float64(a.End), Trail: float64(a.Done), Colour: colours[family[sender]],
			})
		}
	}
	chart := plot.Gantt{Title: r.Summary(), Unit: "time"}
	for row, lane := range lanes {
		if lane.Name = r.RowName(row); row < len(r.Processors) || len(lane.Spans) > 0 {
			chart.Lanes = append(chart.Lanes, lane)
		}
	}
	for _, end := range r.Steps {
		chart.Marks = append(chart.Marks, float64(end))
	}
	chart.Marks = append(chart.Marks, float64(r.Makespan))
	return plot.Figure(r.Name, chart)
}

package study

import (
	"cmp"
	"fmt"
	"slices"

	"dcc/internal/plot"
)

func (e *Estimate) margin() float64 {
	if e.Margin == nil {
		return 0
	}
	return *e.Margin
}

// greatest keeps, in their order, the few items of the greatest size, and says so in the title.
func greatest[T any](title string, items []T, few int, size func(T) float64) (string, []T) {
	if len(items) <= few {
		return title, items
	}
	order := make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(size(items[b]), size(items[a])) })
	var kept []T
	for _, i := range slices.Sorted(slices.Values(order[:few])) {
		kept = append(kept, items[i])
	}
	return fmt.Sprintf("%s (the greatest %d of %d)", title, few, len(items)), kept
}

// Plot draws the report as SVG.
func (r *Report) Plot() []byte {
	const curves, rows = 6, 30
	course := plot.Lines{X: "time", Y: "tokens"}
	title, places := greatest("Mean marking over time", r.Places, curves, func(p Place) float64 { return p.Occupancy.Mean })
	for _, p := range places {
		curve := plot.Curve{Name: p.Name}
		for i, e := range p.course {
			curve.Points = append(curve.Points, plot.Point{X: r.Until * (float64(i) + 0.5) / periods, Y: e.Mean, Margin: e.margin()})
		}
		course.Title, course.Curves = title, append(course.Curves, curve)
	}
	bars := []plot.Bars{{Title: "Occupancy", X: "tokens"}, {Title: "Wait", X: "time in the place"}, {Title: "Throughput", X: "firings in a unit of time"}}
	add := func(chart *plot.Bars, name string, e *Estimate) {
		if e != nil && e.Mean > 0 {
			chart.Bars = append(chart.Bars, plot.Bar{Name: name, Note: e.String(), Value: e.Mean, Margin: e.margin()})
		}
	}
	for _, p := range r.Places {
		add(&bars[0], p.Name, p.Occupancy)
		add(&bars[1], p.Name, p.Wait)
	}
	for _, t := range r.Transitions {
		if !madeUp(t.Name) {
			add(&bars[2], t.Name, t.Throughput)
		}
	}
	charts := []plot.Chart{course}
	for _, chart := range bars {
		if chart.Title, chart.Bars = greatest(chart.Title, chart.Bars, rows, func(b plot.Bar) float64 { return b.Value }); len(chart.Bars) > 0 {
			charts = append(charts, chart)
		}
	}
	return plot.Figure(r.Summary(), charts...)
}

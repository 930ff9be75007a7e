package report

import (
	"context"
	"errors"

	"dcc/dataflow"
	"dcc/dataflow/throughput"
	"dcc/internal/diag"
	"dcc/internal/plot"
)

// A Front is the answer of dcc flow buffers. If it is not complete, its points are still exact.
type Front struct {
	Graph    string  `json:"graph"`
	Complete bool    `json:"complete"`
	Points   []Point `json:"front"`
	curve    plot.Curve
}

// A Point is the least size of buffers that reaches a period.
type Point struct {
	Size       int64            `json:"size"`
	Period     string           `json:"period"`
	Capacities map[string]int64 `json:"capacities"`
}

// NewFront searches a live static graph until the end of ctx.
func NewFront(ctx context.Context, g *dataflow.Graph, q dataflow.Repetition) (*Front, error) {
	if !g.Timed() {
		return nil, diag.Errorf(g.Pos, "no actor of %s has a time, so it has no period", g.Name)
	}
	points, err := throughput.Front(ctx, g, q)
	if err != nil && !errors.Is(err, dataflow.ErrEffort) {
		return nil, err
	}
	f := &Front{Graph: g.Name, Complete: err == nil, Points: []Point{}}
	for _, p := range points {
		point := Point{p.Size, p.Period.RatString(), map[string]int64{}}
		for i := range g.Channels {
			if c := &g.Channels[i]; c.Stored() {
				point.Capacities[c.Name] = p.Capacities[i]
			}
		}
		period, _ := p.Period.Float64()
		f.Points, f.curve.Points = append(f.Points, point), append(f.curve.Points, plot.Point{X: float64(p.Size), Y: period})
	}
	return f, nil
}

func (f *Front) String() string {
	var p page
	p.line("size\tperiod")
	for _, point := range f.Points {
		p.line("%d\t%s", point.Size, point.Period)
	}
	if !f.Complete {
		p.line("the search stopped at its limit: larger buffers are faster still")
	}
	return p.String()
}

// Plot draws the period against the size of buffers.
func (f *Front) Plot() []byte {
	chart := plot.Scatter{Title: "The least period for each size of buffers", X: "buffers (tokens)", Y: "period (time of an iteration)", Stairs: true, Series: []plot.Curve{f.curve}}
	if !f.Complete {
		chart.Title += ", as far as the search went"
	}
	return plot.Figure(f.Graph, chart)
}

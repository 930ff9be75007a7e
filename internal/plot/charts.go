package plot

import (
	"fmt"
	"slices"
)

// Lines is a chart of a few curves, with no negative value.
type Lines struct {
	Title, X, Y string
	Curves      []Curve
}

// A Curve has its points from left to right.
type Curve struct {
	Name   string
	Points []Point
}

// A Point lies in a band that reaches Margin above and below it.
type Point struct{ X, Y, Margin float64 }

func (l Lines) draw(c *canvas) {
	const left, legend, height = 75, 175, 240
	var farthest, highest float64
	for _, curve := range l.Curves {
		for _, p := range curve.Points {
			farthest, highest = max(farthest, p.X), max(highest, p.Y+p.Margin)
		}
	}
	c.heading(l.Title)
	top := c.top
	x, y := newAxis(farthest, left, width-legend-margin), newAxis(highest, top+height, top)
	for i := range y.steps + 1 {
		at, text := y.tick(i)
		c.line(x.from, at, x.to, at, "#e4e4e4")
		c.text(left-8, at+4, `text-anchor="end" fill="`+grey+`"`, text)
	}
	c.text(-top-height/2, margin+8, `transform="rotate(-90)" text-anchor="middle" fill="`+grey+`"`, l.Y)
	c.rule(x, top, top+height, l.X)
	for i, curve := range l.Curves {
		var middle, band []byte
		for _, p := range curve.Points {
			middle, band = fmt.Appendf(middle, "%.1f,%.1f ", x.at(p.X), y.at(p.Y)), fmt.Appendf(band, "%.1f,%.1f ", x.at(p.X), y.at(p.Y+p.Margin))
		}
		for _, p := range slices.Backward(curve.Points) {
			band = fmt.Appendf(band, "%.1f,%.1f ", x.at(p.X), y.at(p.Y-p.Margin))
		}
		fmt.Fprintf(c, `<polygon points="%s" fill="%s" opacity="0.13"/>`+"\n"+`<polyline points="%s" fill="none" stroke="%[2]s" stroke-width="1.5"/>`+"\n", band, Colour(i), middle)
		c.box(width-legend, top+float64(20*i)+4, 14, 4, Colour(i))
		c.text(width-legend+20, top+float64(20*i)+10, "", shorten(curve.Name))
	}
}

// Bars is a chart with a row for each value, none of which is negative.
type Bars struct {
	Title, X string
	Bars     []Bar
}

// A Bar has a whisker that reaches Margin to each side of its end, and a Note at the right.
type Bar struct {
	Name, Note    string
	Value, Margin float64
}

func (b Bars) draw(c *canvas) {
	const left, notes, row = 175, 140, 20
	var longest float64
	for _, bar := range b.Bars {
		longest = max(longest, bar.Value+bar.Margin)
	}
	c.heading(b.Title)
	top, x := c.top, newAxis(longest, left, width-notes-margin)
	c.rule(x, top, top+float64(row*len(b.Bars)), b.X)
	for i, bar := range b.Bars {
		y := top + float64(row*i) + row/2
		c.text(left-8, y+4, `text-anchor="end"`, shorten(bar.Name))
		c.box(left, y-6, x.at(bar.Value)-left, 12, Colour(5))
		if low, high := x.at(bar.Value-bar.Margin), x.at(bar.Value+bar.Margin); high-low > 1 {
			c.line(low, y, high, y, "black")
			c.line(low, y-4, low, y+4, "black")
			c.line(high, y-4, high, y+4, "black")
		}
		c.text(width-notes, y+4, `fill="`+grey+`"`, bar.Note)
	}
}

package plot

import (
	"fmt"
	"math"
	"strconv"
)

// Scatter is a chart of points on axes that fit them, and need not start at 0.
type Scatter struct {
	Title, X, Y string
	Logarithmic bool // both axes; a value below 1 then counts as 1
	Stairs      bool // each point holds until the next of its series
	Series      []Curve
}

// A window is an axis between two round numbers.
type window struct {
	axis
	least       float64
	logarithmic bool
}

func (s Scatter) window(coordinate func(Point) float64, from, to float64) window {
	w := window{least: math.Inf(1), logarithmic: s.Logarithmic}
	greatest := math.Inf(-1)
	for _, series := range s.Series {
		for _, p := range series.Points {
			w.least, greatest = min(w.least, w.scaled(coordinate(p))), max(greatest, w.scaled(coordinate(p)))
		}
	}
	if greatest < w.least {
		w.least, greatest = 0, 0
	}
	step := max(1, math.Ceil(newAxis(greatest-w.least, from, to).step))
	w.least = math.Floor(w.least/step) * step
	w.axis = axis{step, max(1, int(math.Ceil((greatest-w.least)/step))), from, to}
	return w
}

func (w window) scaled(value float64) float64 {
	if w.logarithmic {
		return math.Log10(max(value, 1))
	}
	return value
}

func (w window) at(value float64) float64 { return w.axis.at(w.scaled(value) - w.least) }

func (w window) tick(index int) (at float64, label string) {
	value := w.least + w.step*float64(index)
	if w.logarithmic {
		value = math.Pow(10, value)
	}
	return w.at(value), strconv.FormatFloat(value, 'f', 0, 64)
}

func (s Scatter) draw(c *canvas) {
	const left, height = 115, 300
	right := float64(width - 2*margin)
	if len(s.Series) > 1 {
		right -= 125
	}
	c.heading(s.Title)
	top := c.top + 8
	x := s.window(func(p Point) float64 { return p.X }, left, right)
	y := s.window(func(p Point) float64 { return p.Y }, top+height, top)
	for i := range y.steps + 1 {
		at, text := y.tick(i)
		c.line(x.from, at, x.to, at, "#e4e4e4")
		c.text(left-14, at+4, `text-anchor="end" fill="`+grey+`"`, text)
	}
	for i := range x.steps + 1 {
		at, text := x.tick(i)
		c.line(at, top, at, top+height, "#e4e4e4")
		c.text(at, top+height+22, `text-anchor="middle" fill="`+grey+`"`, text)
	}
	c.text(-top-height/2, margin+4, `transform="rotate(-90)" text-anchor="middle" fill="`+grey+`"`, s.Y)
	c.text((x.from+x.to)/2, top+height+40, `text-anchor="middle" fill="`+grey+`"`, s.X)
	for i, series := range s.Series {
		for k, p := range series.Points {
			if k > 0 && s.Stairs {
				before := series.Points[k-1]
				fmt.Fprintf(c, `<path d="M%.1f %.1fH%.1fV%.1f" fill="none" stroke="%s"/>`+"\n", x.at(before.X), y.at(before.Y), x.at(p.X), y.at(p.Y), Colour(i))
			}
			c.mark(x.at(p.X), y.at(p.Y), i)
		}
		if len(s.Series) > 1 {
			c.mark(right+30, top+float64(24*i)+8, i)
			c.text(right+46, top+float64(24*i)+12, "", shorten(series.Name))
		}
	}
	c.top = top + height + 44
}

// mark draws the sign of a series. The signs are hollow and unlike, so that they show where they meet.
func (c *canvas) mark(x, y float64, series int) {
	shapes := [...]string{"m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "m-5-5h10v10h-10z", "m0-7l6 11h-12z", "m0-9l9 9l-9 9l-9-9z", "m-5-5l10 10m0-10l-10 10", "m-7 0h14m-7-7v14"}
	fmt.Fprintf(c, `<path d="M%.1f %.1f%s" fill="none" stroke="%s" stroke-width="1.8"/>`+"\n", x, y, shapes[series%len(shapes)], Colour(series))
}

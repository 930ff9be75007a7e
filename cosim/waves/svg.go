package waves

import (
	"fmt"
	"io"

	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/plot"
)

// What a diagram holds. VCD has no limit.
const (
	maxInstants = 240
	maxFlows    = 64
)

// WriteSVG draws the start of the run as a timing diagram. Its title tells of what is left out.
func (r *Run) WriteSVG(target io.Writer) error {
	var timing plot.Timing
	for colour, s := range r.sides {
		for _, column := range s.layout.Columns {
			timing.Waves = append(timing.Waves, plot.Wave{Name: column.Name, Colour: colour})
		}
	}
	title, flows := r.Name, len(timing.Waves)
	if flows > maxFlows {
		title, timing.Waves = fmt.Sprintf("%s, the first %d flows of %d", title, maxFlows, flows), timing.Waves[:maxFlows]
	}
	for instant := 0; ; instant++ {
		more, err := r.next()
		if err != nil {
			return err
		}
		if more && instant == maxInstants {
			title += fmt.Sprintf(", the first %d instants", maxInstants)
		}
		if !more || instant == maxInstants {
			break
		}
		waves := timing.Waves
		for _, s := range r.sides {
			for column := 0; column < len(s.layout.Columns) && len(waves) > 0; column++ {
				waves[0].Samples, waves = append(waves[0].Samples, s.sample(column)), waves[1:]
			}
		}
	}
	if r.Period > 0 {
		title += fmt.Sprintf("; an instant is %v", r.Period)
	}
	_, err := target.Write(plot.Figure(title, timing))
	return err
}

func (s side) sample(index int) plot.Sample {
	switch column, state := &s.layout.Columns[index], s.row.States[index]; {
	case state == trace.Absent && !column.Event:
		return plot.Sample{}
	case state == trace.Undefined || column.Type.Kind != dcplus.KindBool:
		return plot.Sample{Shape: plot.Valued, Text: s.layout.Cell(s.row, index)}
	case s.row.Words[index] != 0:
		return plot.Sample{Shape: plot.High}
	}
	return plot.Sample{Shape: plot.Low}
}

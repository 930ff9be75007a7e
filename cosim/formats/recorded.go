package formats

import (
	"cmp"
	"io"

	"dcc/cosim"
	"dcc/cosim/trace"
	"dcc/dcplus"
)

// Recorded writes as CSV the outputs that a RIF or .eso file holds among its inputs, and reports whether it has any.
// These formats tell less than CSV does: see Admits.
func Recorded(path string, design Design, target io.Writer) (found bool, err error) {
	if format := Of(path); format != RIF && format != ESO {
		return false, nil
	}
	r := &recorder{layout: design.Outputs, row: design.Outputs.NewRow(), writer: trace.NewWriter(target, design.Outputs)}
	scenario, err := Open(cosim.Stimulus{Name: path}, Input{recorder: r}, design)
	if err != nil {
		return false, err
	}
	defer scenario.Close()
	_, err = io.Copy(io.Discard, scenario.Trace)
	return r.outputs > 0, cmp.Or(err, r.writer.Flush())
}

// Admits reports whether a cell that Recorded wrote may stand for another of a run. RIF has
// one word for what is undefined and what is absent, and a .eso file may leave out what is false.
func Admits(column *trace.Column, recorded, run *trace.Row, i int) bool {
	if recorded.States[i] == trace.Undefined {
		return run.States[i] == trace.Absent
	}
	return recorded.States[i] == trace.Absent && run.States[i] == trace.Present && column.Type.Kind == dcplus.KindBool && run.Words[i] == 0
}

// A recorder takes the outputs that a reader meets, instant after instant.
type recorder struct {
	layout *trace.Layout
	row    *trace.Row
	writer *trace.Writer

	inputs, outputs int // how many instants have had theirs
}

// add takes the outputs of an instant, which stand just before the end of its inputs or after it.
func (r *recorder) add(here place) error {
	if r.outputs++; r.outputs < r.inputs {
		return here.errorf("these outputs cannot be those of instant %d, and the file has none for it", r.outputs-1).
			Hintf("list the outputs of every instant, also where there are none")
	}
	return r.writer.Write(r.row)
}

package cosim

import (
	"errors"
	"io"

	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// MaxIdle is the most instants in a row that a run on demand may go through
// without reading, unless it was given a number of steps.
const MaxIdle = 1_000_000

// queues holds the values that were read from the trace and not yet demanded.
// An absence takes a place only in the queue of an optional port.
type queues struct {
	reader *trace.Reader
	layout *trace.Layout
	row    *trace.Row
	cells  [][]queued // by column
	ended  bool
	idle   int
}

type queued struct {
	state trace.State
	dcplus.Datum
}

func newQueues(reader *trace.Reader, layout *trace.Layout) *queues {
	reader.Ragged = true
	return &queues{reader: reader, layout: layout, row: layout.NewRow(), cells: make([][]queued, len(layout.Columns))}
}

func (q *queues) empty(port *trace.Port) bool { return len(q.cells[port.First]) == 0 }

// offer puts the head of a port's queue in row. Past the end it leaves the
// last value, which is less likely than zero to make a fault of the last, void instant.
func (q *queues) offer(port *trace.Port, row *trace.Row) error {
	for q.empty(port) && !q.ended {
		if err := q.load(); err != nil {
			return err
		}
	}
	for column := port.First; column < port.End && !q.empty(port); column++ {
		head := q.cells[column][0]
		row.States[column], row.Words[column], row.Texts[column] = head.state, head.Word, head.Text
	}
	return nil
}

func (q *queues) load() error {
	if err := q.reader.Read(q.row); err != nil {
		if q.ended = errors.Is(err, io.EOF); q.ended {
			return nil
		}
		return err
	}
	for i := range q.layout.Ports {
		port := &q.layout.Ports[i]
		for column := port.First; column < port.End && (port.Reading == dcplus.ReadOptional || q.row.Has(port)); column++ {
			q.cells[column] = append(q.cells[column], queued{q.row.States[column], dcplus.Datum{Word: q.row.Words[column], Text: q.row.Texts[column]}})
		}
	}
	return nil
}

func (r *Run) stepOnDemand() error {
	q, ports := r.queues, r.Inputs.Ports
	for i := range ports {
		if err := q.offer(&ports[i], r.In); err != nil {
			return err
		}
		if r.read[i] = ports[i].Reading != dcplus.ReadDemanded; r.read[i] && q.empty(&ports[i]) {
			return io.EOF
		}
	}
	err := r.engine.Step(r.In, r.Out, r.read)
	q.idle++
	for i := range ports {
		if !r.read[i] {
			continue
		}
		if q.empty(&ports[i]) {
			return io.EOF
		}
		for column := ports[i].First; column < ports[i].End; column++ {
			q.cells[column] = q.cells[column][1:]
		}
		q.idle = 0
	}
	if err == nil && q.idle > MaxIdle && r.steps == 0 {
		return diag.Errorf(ports[0].Pos, "the program has read no input for the limit of %d instants", MaxIdle).Hintf("end the run with --steps")
	}
	return err
}

package formats

import (
	"bytes"
	"errors"
	"io"

	"dcc/cosim/trace"
)

// A rowReader fills the same row at each call with the next instant, or returns io.EOF or a reset.
type rowReader interface{ read(row *trace.Row) error }

// converted is the CSV text of the rows of another format. It ends with their error.
type converted struct {
	source rowReader
	row    *trace.Row
	writer *trace.Writer
	buffer bytes.Buffer
	live   bool // the next row may wait for the answer to this one
	end    error
}

func (c *converted) Read(text []byte) (int, error) {
	for c.buffer.Len() == 0 && c.end == nil {
		if c.end = c.source.read(c.row); c.end == nil {
			c.end = c.writer.Write(c.row)
		}
		if c.live || c.end != nil {
			_ = c.writer.Flush() // a buffer takes all
		}
	}
	if c.buffer.Len() == 0 {
		return 0, c.end
	}
	return c.buffer.Read(text)
}

// A reset is the command that puts a simulator back in its initial state. Reading can go on after it.
type reset struct{ place }

func (*reset) Error() string { return "reset" }

// oneRun reads one of the runs that resets separate. A run has at least one instant.
type oneRun struct {
	rowReader
	file           string
	wanted, number int
	recorder       *recorder // may be nil
}

func (r *oneRun) read(row *trace.Row) error {
	var last *reset
	for {
		err := r.rowReader.read(row)
		if at, isReset := errors.AsType[*reset](err); isReset {
			if last = at; r.wanted > 0 && r.number == r.wanted {
				return io.EOF
			}
			continue
		}
		switch starts := last != nil || r.number == 0; {
		case errors.Is(err, io.EOF) && r.number == 0:
			return place{file: r.file}.errorf("the trace has no instant")
		case errors.Is(err, io.EOF) && r.number < r.wanted:
			return place{file: r.file}.errorf("the trace has no run %d: it holds %d", r.wanted, r.number)
		case err != nil:
			return err
		case starts && r.wanted == 0 && r.number > 0:
			return last.errorf("a reset starts a second run, and a trace holds only one").Hintf("choose one with dcc sim --run N, or put each in a file of its own")
		case starts:
			r.number, last = r.number+1, nil
		}
		if r.recorder != nil {
			r.recorder.inputs++
		}
		if r.number >= r.wanted {
			return nil
		}
	}
}

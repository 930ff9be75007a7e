package cosim

import (
	"cmp"
	"errors"
	"io"

	"dcc/cosim/trace"
)

// Print runs to the end and writes the output trace. With an error, it has written the instants before it.
func Print(engine Engine, stimulus Stimulus, output io.Writer) error {
	source := &flushingReader{source: stimulus.Trace}
	if stimulus.Live {
		stimulus.Trace = source
	}
	run, err := Start(engine, stimulus)
	if err != nil {
		return err
	}
	source.writer = trace.NewWriter(output, run.Outputs)
	write := func(err error) error {
		if err == nil {
			return source.writer.Write(run.Out)
		} else if stop, stopped := errors.AsType[*Stop](err); stopped && stop.Complete {
			return cmp.Or(source.writer.Write(run.Out), err)
		}
		return err
	}
	for inTurn := 1; err == nil; inTurn++ {
		if inTurn%shortTrace == 0 && !stimulus.Live && run.canReadAhead() {
			err = run.playAhead(write)
		} else {
			err = write(run.Next())
		}
	}
	if flushed := source.writer.Flush(); flushed != nil || errors.Is(err, io.EOF) {
		return flushed
	}
	return err
}

// A flushingReader shows the answers so far before it waits for more input.
type flushingReader struct {
	source io.Reader
	writer *trace.Writer
}

func (r *flushingReader) Read(buffer []byte) (int, error) {
	if r.writer != nil {
		if err := r.writer.Flush(); err != nil {
			return 0, err
		}
	}
	return r.source.Read(buffer)
}

package cosim

import (
	"slices"

	"dcc/cosim/trace"
)

// Reading a row takes about as long as computing its instant, so a long trace is read ahead, on another core.
const (
	shortTrace    = 1000    // instants
	cellsPerBatch = 1 << 15 // they stay in the cache
)

// A batch is rows that were read ahead.
type batch struct {
	rows   []*trace.Row
	filled int
	// last is set when the reader must stay where it is: it has failed, or a message may point into its row.
	last bool
	err  error
}

// canReadAhead reports whether rows are used one for each instant, whatever the design computes.
func (r *Run) canReadAhead() bool {
	return r.reader != nil && r.queues == nil && len(r.demanded) == 0 && r.steps == 0
}

func (r *Run) fill(b *batch, row *trace.Row) {
	absent := func(port int) bool { return !row.Has(&r.Inputs.Ports[port]) }
	for b.filled, b.last = 0, false; b.filled <= cellsPerBatch/(len(row.Words)+8) && !b.last; b.filled++ {
		if b.err = r.reader.Read(row); b.err != nil {
			b.last = true
			return
		}
		if b.filled == len(b.rows) {
			b.rows = append(b.rows, r.Inputs.NewRow())
		}
		b.rows[b.filled].Set(row)
		b.last = slices.Contains(row.States, trace.Absent) && slices.ContainsFunc(r.always, absent)
	}
}

// playAhead is Next for many instants, each followed by after. It gives nil at a row that ends the reading ahead.
func (r *Run) playAhead(after func(error) error) error {
	own, filled := r.In, make(chan struct{})
	defer func() { r.In = own }()
	current, next := &batch{}, &batch{}
	for r.fill(current, own); ; current, next = next, current {
		if !current.last {
			go func(b *batch) {
				r.fill(b, own)
				filled <- struct{}{}
			}(next)
		}
		var err error
		for i := 0; i < current.filled && err == nil; i++ {
			r.In = current.rows[i]
			err = after(r.Play())
		}
		if !current.last {
			<-filled
		}
		if err != nil {
			return r.conclude(err, r.Instant+1)
		} else if current.last {
			return current.err
		}
	}
}

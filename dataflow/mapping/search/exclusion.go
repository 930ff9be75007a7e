package search

import (
	"cmp"
	"slices"
)

// A window is an operation with its bounds, seen in one direction of time.
type window struct {
	operation
	head, tail tick
}

// exclude draws the consequences of each processor and link doing one thing at a time.
func (w *worker) exclude(s *node) bool {
	for _, row := range w.rows {
		if len(row) < 2 {
			continue
		}
		for side := range s.time {
			w.sure, w.all = w.sure[:0], w.all[:0]
			for _, op := range row {
				seen := window{op, s.time[side][op.slot], s.time[1-side][op.slot]}
				if w.all = append(w.all, seen); !op.optional {
					w.sure = append(w.sure, seen)
				}
			}
			slices.SortFunc(w.sure, func(a, b window) int { return cmp.Compare(a.head, b.head) })
			if !w.findEdges(s.time[side]) {
				return false
			}
			w.detectPrecedences(s.time[side], w.before[side])
		}
	}
	return true
}

// findEdges is edge finding (Carlier and Pinson, 1989). For each deadline it takes the operations that
// are due by then. They must fit, and another that does not fit among them starts after them all.
func (w *worker) findEdges(head []tick) bool {
	for k := range w.sure {
		tail := w.sure[k].tail
		var end, work tick
		for j := range w.sure {
			if op := &w.sure[j]; op.tail >= tail {
				end, work = max(end, op.head)+op.length, work+op.length
			}
		}
		deadline := w.limit - tail
		if end > deadline {
			return false
		}
		for i := range w.all {
			op := &w.all[i]
			due := op.tail >= tail
			if due && !op.optional || op.head >= end || end+op.length <= deadline {
				continue
			}
			start, later := op.head, work
			var earlier tick
			for j := 0; j < len(w.sure) && w.sure[j].head <= op.head; j++ {
				if other := &w.sure[j]; other.tail >= tail {
					earlier, later = max(earlier, other.head)+other.length, later-other.length
				}
			}
			switch {
			case max(start, earlier)+op.length+later <= deadline:
			case due:
				w.raise(&head[op.slot], forever)
			default:
				w.raise(&head[op.slot], end)
			}
		}
	}
	return true
}

// detectPrecedences starts an operation after all those that it waits for, or would make late.
func (w *worker) detectPrecedences(head []tick, before []filterSet) {
	for i := range w.all {
		op := &w.all[i]
		room := w.limit - op.head - op.length
		var end tick
		for j := range w.sure {
			other := &w.sure[j]
			if other.slot != op.slot && (other.length+other.tail > room || min(op.filter, other.filter) >= 0 && before[op.filter].has(other.filter)) {
				end = max(end, other.head) + other.length
			}
		}
		w.raise(&head[op.slot], end)
	}
}

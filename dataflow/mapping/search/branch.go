package search

import (
	"context"
	"slices"

	"dcc/dataflow/mapping"
)

// A choice is a step down the tree, and through its parents the whole way. The root is nil.
// It keeps some filters to some processors, or else orders two operations.
type choice struct {
	parent   *choice
	filters  []int
	keep     processors
	order    [2]operation
	under    []processors // the domains that an order assumes, which propagation may not find again when the search resumes
	attempts int          // how often its steps were sought in vain, in lock-step
}

// A tree is what all the workers on an instance share, and only read.
type tree struct {
	*instance
	symmetry
	before [2][]filterSet
	size   []tick // how much the placing of each filter matters
	root   node
	bands  []band
}

// A worker searches a part of a tree, depth first.
type worker struct {
	*tree
	ctx           context.Context
	limit         tick // only schedules that end by then are of interest
	nodes, budget int
	best          *mapping.Schedule
	open          []*choice // what was left when the budget ran out, deepest first

	stack     []*node
	orders    [][2]operation
	changed   bool
	rows      [][]operation
	sure, all []window
	stepper   *stepper
	scale
}

func (t *tree) newWorker(ctx context.Context, limit tick, budget int) *worker {
	floats := func(n int) []float64 { return make([]float64, n) }
	return &worker{
		tree: t, ctx: ctx, limit: limit, budget: budget, rows: make([][]operation, t.m+len(t.Links)),
		scale: scale{room: floats(t.m), load: floats(t.m), trial: floats(t.m), least: floats(t.n)},
	}
}

func (w *worker) exhausted() bool { return w.nodes > w.budget || w.ctx.Err() != nil }

func (w *worker) record(s *mapping.Schedule) { w.best, w.limit = s, s.Makespan-w.grain }

// level gives the node of a depth, as a copy of another.
func (w *worker) level(depth int, from *node) *node {
	if depth == len(w.stack) {
		w.stack = append(w.stack, &node{})
	}
	w.stack[depth].set(from)
	return w.stack[depth]
}

func (w *worker) apply(s *node, c *choice) {
	if c.filters == nil {
		w.orders = append(w.orders, c.order)
	}
	for f, domain := range c.under {
		s.domain[f] &= domain
	}
	for _, f := range c.filters {
		s.domain[f] &= c.keep
	}
}

// resume searches below a choice.
func (w *worker) resume(at *choice) {
	s := w.level(0, &w.root)
	w.orders = w.orders[:0]
	for c := at; c != nil; c = c.parent {
		w.apply(s, c)
	}
	if at != nil {
		w.budget <<= min(at.attempts, 24)
	}
	if !slices.Contains(s.domain, 0) {
		w.descend(0, at)
	}
}

func (w *worker) descend(depth int, at *choice) {
	if w.exhausted() {
		w.open = append(w.open, at)
		return
	}
	w.nodes++
	s := w.stack[depth]
	if !w.propagate(s) {
		return
	}
	children := w.branch(s, at)
	if children == nil {
		w.conclude(s, at)
	} else if w.Model == mapping.LockStep && w.n <= maxPart && at != nil && len(at.filters) == 1 && at.keep.single() && w.sequence(s) {
		return
	}
	for _, child := range children {
		orders := len(w.orders)
		next := w.level(depth+1, s)
		if w.apply(next, child); !slices.Contains(next.domain, 0) {
			w.descend(depth+1, child)
		}
		w.orders = w.orders[:orders]
	}
}

// conclude takes a node with nothing left to choose. When execution overlaps, its heads are its best schedule.
func (w *worker) conclude(s *node, at *choice) {
	found := &mapping.Schedule{Sent: slices.Clone(s.time[heads][w.n*w.m:])}
	for f, domain := range s.domain {
		found.On, found.Start = append(found.On, domain.first()), append(found.Start, s.time[heads][f*w.m+domain.first()])
	}
	if w.Model == mapping.Overlap {
		for _, a := range w.Activities(found) {
			found.Makespan = max(found.Makespan, a.Done)
		}
		w.record(found)
	} else if !w.sequence(s) {
		again := &choice{parent: at, filters: []int{}, attempts: 1}
		if at != nil {
			again.attempts += at.attempts
		}
		w.open = append(w.open, again)
	}
}

// branch takes the weightiest question first: where the largest filter runs, or which of two that clash goes first.
func (w *worker) branch(s *node, at *choice) []*choice {
	filter, size := -1, tick(-1)
	var used processors
	for f, domain := range s.domain {
		if domain.single() {
			used |= domain
		} else if w.size[f] > size {
			filter, size = f, w.size[f]
		}
	}
	if w.Model == mapping.Overlap {
		if pair, overlap := w.clash(s); overlap > 0 && overlap > size*orderBias {
			under := slices.Clone(s.domain)
			return []*choice{{parent: at, order: pair, under: under}, {parent: at, order: [2]operation{pair[1], pair[0]}, under: under}}
		}
	}
	if filter < 0 {
		return nil
	}
	// Once a filter has been tried on a processor, no twin of it need be tried on one that is alike.
	on := w.promising(s, filter)
	tried := only(on)
	if !used.has(on) {
		tried = w.alike[on] &^ used
	}
	twins := slices.DeleteFunc(slices.Clone(w.twins[filter]), func(f int) bool { return s.domain[f].single() })
	return []*choice{{parent: at, filters: []int{filter}, keep: only(on)}, {parent: at, filters: twins, keep: ^tried}}
}

// orderBias keeps orders for late, since each doubles the allocations that are still to try.
const orderBias = 2

// promising is the processor on which a filter lengthens the longest way and the load least.
func (w *worker) promising(s *node, f int) int {
	best, least := 0, 4*forever
	for p := range s.domain[f].all() {
		slot := f*w.m + p
		score := s.time[heads][slot] + 2*w.cost[slot] + s.time[tails][slot]
		for _, op := range w.rows[p] {
			if !op.optional {
				score += op.length / 2
			}
		}
		if score < least {
			best, least = p, score
		}
	}
	return best
}

// clash finds two operations that overlap at their heads, and of which either order costs most. The better order is given.
func (w *worker) clash(s *node) (pair [2]operation, overlap tick) {
	head, tail := s.time[heads], s.time[tails]
	worst := tick(-1)
	for _, row := range w.rows {
		for i, a := range row {
			for _, b := range row[:i] {
				if a.optional {
					break
				}
				shared := min(head[a.slot]+a.length-head[b.slot], head[b.slot]+b.length-head[a.slot])
				if b.optional || shared <= 0 {
					continue
				}
				ab, ba := head[a.slot]+tail[b.slot], head[b.slot]+tail[a.slot]
				if length := min(ab, ba) + a.length + b.length; length > worst {
					if worst, overlap, pair = length, shared, [2]operation{a, b}; ba < ab {
						pair = [2]operation{b, a}
					}
				}
			}
		}
	}
	return pair, overlap
}

package distribute

import (
	"cmp"
	"slices"

	"dcc/dcplus"
)

// An effect is a call or a stop of a Total part. The schedule keeps them in the order of the table.
type effect struct {
	def dcplus.Def
	stage
	ordered  bool // it calls C that may keep state
	optional bool // it only asks for a value early
}

// A stage tells how far into an instant something comes.
type stage struct {
	exchanges int // that must be done before
	calls     int // on the longest way to it
}

func (a stage) max(b stage) stage { return stage{max(a.exchanges, b.exchanges), max(a.calls, b.calls)} }

// waitingEffects are those that were taken out of a node, to be put back between its exchanges.
type waitingEffects struct {
	node    *dcplus.Node
	effects []effect // in an order in which they can happen
	stages  map[dcplus.Item]stage
}

// takeEffects is told after how many exchanges each received flow is known, and how many definitions are the part's own: the calls after those are optional.
func takeEffects(node *dcplus.Node, arrivals map[dcplus.FlowID]int, own int) *waitingEffects {
	var all, needs []dcplus.Item
	for i := range node.Defs {
		all = append(all, defItem(i))
	}
	for id := range node.AllClocks() {
		all = append(all, id.Item())
	}
	w, demand := &waitingEffects{node: node, stages: map[dcplus.Item]stage{}}, dcplus.NewDemand(node, all...)
	var lastOrdered stage
	for _, item := range demand.Order {
		var at stage
		needs = demand.Needs(needs[:0], item)
		for _, need := range needs {
			at = at.max(w.stages[need])
		}
		if item.Table == dcplus.InFlows {
			at.exchanges = max(at.exchanges, arrivals[dcplus.FlowID(item.Index)])
		} else if item.Table == dcplus.InDefs && node.Defs[item.Index].Call != nil {
			at.calls++
			// Demand visits the calls with effects in their order.
			if index := int(item.Index); index < own && node.Defs[index].Call.Callee.Effectful() {
				at = at.max(lastOrdered)
				lastOrdered = at
			}
		}
		w.stages[item] = at
	}
	var others []dcplus.Def
	for i, def := range node.Defs {
		if def.Call == nil && def.Kind != dcplus.DefStop {
			others = append(others, def)
			continue
		}
		e := effect{def: def, stage: w.stages[defItem(i)], optional: i >= own}
		e.ordered = !e.optional && def.Call != nil && def.Call.Callee.Effectful()
		w.effects = append(w.effects, e)
	}
	slices.SortStableFunc(w.effects, func(a, b effect) int { return cmp.Compare(a.exchanges, b.exchanges) })
	node.Defs = others
	return w
}

// ready counts the effects that can happen after some exchanges.
func (w *waitingEffects) ready(exchanges int) int {
	count, _ := slices.BinarySearchFunc(w.effects, exchanges+1, func(e effect, bound int) int { return cmp.Compare(e.exchanges, bound) })
	return count
}

// put puts back those of the first effects that are chosen.
func (w *waitingEffects) put(count int, chosen func(i int, e *effect) bool) {
	var left []effect
	for i := range w.effects[:count] {
		if e := &w.effects[i]; chosen(i, e) {
			w.node.Defs = append(w.node.Defs, e.def)
		} else {
			left = append(left, *e)
		}
	}
	w.effects = w.effects[count-len(left):]
	copy(w.effects, left)
}

// beforeWaiting does all that can be done, while the message is under way.
func (w *waitingEffects) beforeWaiting(exchanges int) {
	w.put(w.ready(exchanges), func(int, *effect) bool { return true })
}

// beforeSending does no more than it must: the calls of the user's C, whose results
// the message may hold, with the stops that guard them; and the stops of the
// conditions, since sender and receiver need not agree on a faulty one.
func (w *waitingEffects) beforeSending(exchanges int, ends bool, conditions []dcplus.ClockID) {
	if ends {
		w.atEnd()
		return
	}
	ready, through, calls := w.ready(exchanges), -1, -1
	for i, e := range w.effects[:ready] {
		if e.ordered {
			through = i
		}
	}
	for _, clock := range conditions {
		calls = max(calls, w.stages[clock.Item()].calls)
	}
	w.put(ready, func(i int, e *effect) bool { return !e.optional && (i <= through || e.calls <= calls) })
}

func (w *waitingEffects) atEnd() {
	w.put(len(w.effects), func(_ int, e *effect) bool { return !e.optional })
}

package optimise

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/graph"
)

// ranges bounds the values of every flow, at every instant, by abstract
// interpretation on intervals (Cousot and Cousot, 1977). A memory that never
// changes comes out as a single value. It takes every operator as total.
type ranges struct {
	*dcplus.Demand
	flows, exprs []interval
	needs        *graph.Graph // see dependencies
	inputs       []bool
	facts        [refiningFacts]fact // the room of all lists of facts, which nest like a stack
}

const (
	plainRounds   = 2  // before a growing bound is widened
	periodRounds  = 3  // in which it is widened to a period
	maxRounds     = 16 // before a cycle of memories is given up
	narrowings    = 2
	refiningDepth = 4 // how far below a condition its consequences are followed
	refiningFacts = 8
)

func findRanges(demand *dcplus.Demand) *ranges {
	node := demand.Node
	r := &ranges{Demand: demand, flows: make([]interval, len(node.Flows)), exprs: make([]interval, len(node.Exprs)), inputs: make([]bool, len(node.Flows))}
	for id, flow := range node.AllFlows() {
		r.flows[id] = whole(flow.Type)
	}
	for _, input := range node.Inputs {
		r.inputs[input] = true
	}
	items := demand.Order
	r.needs = dependencies(demand)
	r.needs.Components(func(members []int32) {
		if item := items[members[0]]; len(members) == 1 {
			r.evaluate(item)
			if flow := dcplus.FlowID(item.Index); r.memory(item) {
				r.flows[flow] = r.stored(flow)
			}
			return
		}
		slices.Sort(members)
		r.solve(items, members)
	})
	return r
}

// dependencies numbers the demanded items in their order, and joins each to
// all that it needs, a memory to its memorisations too.
func dependencies(demand *dcplus.Demand) *graph.Graph {
	node := demand.Node
	number := [][]int32{
		dcplus.InExprs: make([]int32, len(node.Exprs)), dcplus.InFlows: make([]int32, len(node.Flows)),
		dcplus.InClocks: make([]int32, len(node.Clocks)), dcplus.InDefs: make([]int32, len(node.Defs)),
	}
	for i, item := range demand.Order {
		number[item.Table][item.Index] = int32(i)
	}
	var needs []dcplus.Item
	return graph.Listed(len(demand.Order), func(list []int32, v int32) []int32 {
		item := demand.Order[v]
		needs = demand.Needs(needs[:0], item)
		for _, need := range needs {
			if need.Index != 0 || need.Table == dcplus.InDefs {
				list = append(list, number[need.Table][need.Index])
			}
		}
		if item.Table == dcplus.InFlows && demand.Memory(dcplus.FlowID(item.Index)) {
			for _, memo := range demand.Defs[item.Index] {
				list = append(list, number[dcplus.InDefs][memo])
			}
		}
		return list
	})
}

func (r *ranges) memory(item dcplus.Item) bool {
	return item.Table == dcplus.InFlows && !r.inputs[item.Index] && r.Memory(dcplus.FlowID(item.Index))
}

// solve iterates over one cycle of memories.
func (r *ranges) solve(items []dcplus.Item, members []int32) {
	var memories []dcplus.FlowID
	for _, member := range members {
		if flow := dcplus.FlowID(items[member].Index); r.memory(items[member]) && bounded(element(r.Node.Flows[flow].Type)) {
			memories = append(memories, flow)
			r.flows[flow] = r.initial(flow)
		}
	}
	sweep := func() {
		for _, member := range members {
			r.evaluate(items[member])
		}
	}
	update := func(next func(dcplus.FlowID) interval) (changed bool) {
		for _, flow := range memories {
			value := next(flow)
			changed, r.flows[flow] = changed || value != r.flows[flow], value
		}
		if changed {
			sweep()
		}
		return changed
	}
	sweep()
	round, periods := 0, r.periods(items, members)
	for ; update(func(flow dcplus.FlowID) interval { return r.grown(flow, round, periods) }); round++ {
	}
	for i := 0; round > plainRounds && i < narrowings; i++ {
		if !update(func(flow dcplus.FlowID) interval { return r.stored(flow).meet(r.flows[flow]) }) {
			break
		}
	}
}

// periods lists, in order, the literals at which the counters of a cycle may wrap around. Widening
// tries them first: narrowing cannot bring back the bound of a counter that can keep its value.
func (r *ranges) periods(items []dcplus.Item, members []int32) (periods []int64) {
	for _, member := range members {
		if item := items[member]; item.Table == dcplus.InExprs {
			if e := &r.Node.Exprs[item.Index]; e.Op == dcplus.OpMod || e.Op == dcplus.OpModEuclid || e.Op == dcplus.OpLt {
				if period := r.exprs[e.Args[1]]; period.single() {
					periods = append(periods, period.low)
				}
			}
		}
	}
	slices.Sort(periods)
	return periods
}

func (r *ranges) grown(flow dcplus.FlowID, round int, periods []int64) interval {
	old, all := r.flows[flow], whole(r.Node.Flows[flow].Type)
	next := old.join(r.stored(flow))
	if round < plainRounds {
		return next
	}
	if round >= maxRounds {
		return all
	}
	// A bound that stops short of the type's lets x + 1 stay clear of wrapping around.
	const step = 1 << 20
	if i, _ := slices.BinarySearch(periods, min(next.high, step)+1); next.high > old.high && i < len(periods) && round < plainRounds+periodRounds {
		next.high = min(all.high, max(next.high, periods[i]-1))
	} else if next.high > old.high {
		next.high = min(all.high, widened(next.high <= step, step, all.high))
	}
	if next.low < old.low {
		next.low = max(all.low, widened(next.low >= -step, -step, all.low))
	}
	return next
}

func widened(near bool, step, end int64) int64 {
	if near {
		return step
	}
	return end
}

func (r *ranges) initial(flow dcplus.FlowID) interval {
	if init := r.Node.Flows[flow].Init; init != 0 {
		return r.exprs[init]
	}
	return exactly(0)
}

func (r *ranges) stored(flow dcplus.FlowID) interval {
	if !bounded(element(r.Node.Flows[flow].Type)) {
		return anything
	}
	return r.defined(flow, r.initial(flow))
}

// defined joins to values what the definitions of a flow give it.
func (r *ranges) defined(flow dcplus.FlowID, values interval) interval {
	for _, index := range r.Defs[flow] {
		def := &r.Node.Defs[index]
		if def.Kind == dcplus.DefCall {
			return whole(r.Node.Flows[flow].Type)
		}
		known := r.facts[:0]
		for at, depth := def.At, 0; r.Node.Clocks[at].Kind == dcplus.ClockOn && depth < refiningDepth; depth++ {
			clock := &r.Node.Clocks[at]
			known = r.learn(known, clock.Flow.Item(), exactly(clock.Value.Int()))
			at = clock.Parent
		}
		if value, possible := r.under(def.Expr, known, refiningDepth); possible {
			values = values.join(value)
		}
	}
	return values
}

func (r *ranges) evaluate(item dcplus.Item) {
	switch id := item.Index; {
	case item.Table == dcplus.InExprs:
		r.exprs[id] = r.compute(&r.Node.Exprs[id], nil, 0)
	case item.Table == dcplus.InFlows && !r.Memory(dcplus.FlowID(id)) && bounded(element(r.Node.Flows[id].Type)):
		all := whole(r.Node.Flows[id].Type)
		if r.flows[id] = r.defined(dcplus.FlowID(id), interval{all.high, all.low}); r.flows[id].empty() {
			r.flows[id] = exactly(0) // it is never present
		}
	}
}

// A fact narrows a flow or an expression where a condition holds.
type fact struct {
	item   dcplus.Item
	values interval
}

// source follows reads and plain equations to what computes a value.
func (r *ranges) source(item dcplus.Item) dcplus.Item {
	for range 2 * refiningDepth {
		if item.Table == dcplus.InExprs {
			expr := &r.Node.Exprs[item.Index]
			if expr.Op != dcplus.OpRead {
				break
			}
			item = expr.Flow().Item()
		} else if defs := r.Defs[item.Index]; len(defs) == 1 && r.Node.Defs[defs[0]].Kind == dcplus.DefEqu {
			item = r.Node.Defs[defs[0]].Expr.Item()
		} else {
			break
		}
	}
	return item
}

// learn adds that an item has one of some values, and what follows for its operands.
func (r *ranges) learn(known []fact, item dcplus.Item, values interval) []fact {
	if len(known) >= refiningFacts {
		return known
	}
	item = r.source(item)
	known = append(known, fact{item, values})
	if item.Table != dcplus.InExprs || !values.single() {
		return known
	}
	e, holds := &r.Node.Exprs[item.Index], values.low == 1
	switch e.Op {
	case dcplus.OpNot:
		return r.learn(known, e.Args[0].Item(), exactly(1-values.low))
	case dcplus.OpAnd, dcplus.OpOr:
		if holds == (e.Op == dcplus.OpAnd) {
			return r.learn(r.learn(known, e.Args[0].Item(), values), e.Args[1].Item(), values)
		}
	case dcplus.OpEq, dcplus.OpNe, dcplus.OpLt, dcplus.OpLe, dcplus.OpGt, dcplus.OpGe:
		left, right := e.Args[0], e.Args[1]
		if a, b := r.exprs[left], r.exprs[right]; bounded(r.Node.Exprs[left].Type) {
			op := e.Op
			if !holds {
				op = negated[op]
			}
			if !a.single() {
				known = r.learn(known, left.Item(), satisfying(op, a, b))
			}
			if !b.single() {
				known = r.learn(known, right.Item(), satisfying(mirrored[op], b, a))
			}
		}
	}
	return known
}

var negated = [...]dcplus.Op{
	dcplus.OpEq: dcplus.OpNe, dcplus.OpNe: dcplus.OpEq, dcplus.OpLt: dcplus.OpGe,
	dcplus.OpGe: dcplus.OpLt, dcplus.OpLe: dcplus.OpGt, dcplus.OpGt: dcplus.OpLe,
}

var mirrored = [...]dcplus.Op{
	dcplus.OpEq: dcplus.OpEq, dcplus.OpNe: dcplus.OpNe, dcplus.OpLt: dcplus.OpGt,
	dcplus.OpGt: dcplus.OpLt, dcplus.OpLe: dcplus.OpGe, dcplus.OpGe: dcplus.OpLe,
}

// satisfying narrows a to the values that stand in a relation to some value of b.
func satisfying(op dcplus.Op, a, b interval) interval {
	switch {
	case op == dcplus.OpEq:
		return a.meet(b)
	case op == dcplus.OpLe:
		a.high = min(a.high, b.high)
	case op == dcplus.OpGe:
		a.low = max(a.low, b.low)
	case op == dcplus.OpLt && b.high > anything.low, op == dcplus.OpNe && b == exactly(a.high):
		a.high = min(a.high, b.high-1)
	case op == dcplus.OpGt && b.low < anything.high, op == dcplus.OpNe && b == exactly(a.low):
		a.low = max(a.low, b.low+1)
	}
	return a
}

// under bounds an expression where the facts hold. They cannot hold when it is not possible.
func (r *ranges) under(id dcplus.ExprID, known []fact, depth int) (values interval, possible bool) {
	values = r.exprs[id]
	for _, f := range known {
		if f.values.empty() || f.values.meet(r.of(f.item)).empty() {
			return values, false
		}
	}
	if len(known) == 0 || values.single() {
		return values, true
	}
	item := r.source(id.Item())
	if depth > 0 && item.Table == dcplus.InExprs && len(r.Node.Exprs[item.Index].Args) <= 3 {
		values = values.meet(r.compute(&r.Node.Exprs[item.Index], known, depth-1))
	}
	for _, f := range known {
		if f.item == item {
			values = values.meet(f.values)
		}
	}
	if values.empty() {
		return r.exprs[id], false
	}
	return values, true
}

func (r *ranges) of(item dcplus.Item) interval {
	if item.Table == dcplus.InExprs {
		return r.exprs[item.Index]
	}
	return r.flows[item.Index]
}

func (r *ranges) compute(e *dcplus.Expr, known []fact, depth int) interval {
	if e.Op == dcplus.OpRead {
		return r.flows[e.Flow()]
	}
	if e.Op == dcplus.OpIf && e.Type.Kind == dcplus.KindInt && bounded(e.Type) {
		if known == nil {
			known, depth = r.facts[:0], refiningDepth
		}
		yes, canHold := r.under(e.Args[1], r.learn(known, e.Args[0].Item(), exactly(1)), depth)
		no, canFail := r.under(e.Args[2], r.learn(known, e.Args[0].Item(), exactly(0)), depth)
		switch {
		case !canFail:
			return yes
		case !canHold:
			return no
		}
		return yes.join(no)
	}
	return transfer(r.Node, e, func(arg dcplus.ExprID) interval {
		values, _ := r.under(arg, known, depth)
		return values
	})
}

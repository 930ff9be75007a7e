package optimise

import (
	"cmp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
)

// A rewriter copies what an old node needs into a new, flat one.
type rewriter struct {
	*terms
	old    *dcplus.Node
	demand *dcplus.Demand
	ranges []interval // by old flow; nil when not known

	// What stands in the new node for each old entry.
	values []dcplus.ExprID
	flows  []dcplus.ExprID
	clocks []dcplus.ClockID

	memories    [][]dcplus.FlowID             // the pieces of each old memory that is still written
	written     dense.Map[dcplus.FlowID, int] // by new memory: the number of definitions up to its last memorisation
	overwritten []bool                        // the old memories that have one
	stored      map[arm]bool                  // the old memorisations
	calls       map[pureCall][]dcplus.ExprID
}

type pureCall struct {
	callee   *dcplus.Node
	operands string
}

// newRewriter starts with the inputs, all on Tick.
func newRewriter(demand *dcplus.Demand) *rewriter {
	r := rewriterInto(newTerms(demand.Node), demand)
	for _, input := range r.old.Inputs {
		r.flows[input] = r.input(r.old.Flows[input])
	}
	return r
}

func rewriterInto(t *terms, demand *dcplus.Demand) *rewriter {
	old := demand.Node
	r := &rewriter{
		terms: t, old: old, demand: demand,
		values: make([]dcplus.ExprID, len(old.Exprs)), flows: make([]dcplus.ExprID, len(old.Flows)), clocks: make([]dcplus.ClockID, len(old.Clocks)),
		memories: make([][]dcplus.FlowID, len(old.Flows)), overwritten: make([]bool, len(old.Flows)), calls: map[pureCall][]dcplus.ExprID{},
	}
	r.clocks[dcplus.Tick], r.clocks[dcplus.Never] = dcplus.Tick, dcplus.Never
	return r
}

func (r *rewriter) input(like dcplus.Flow) dcplus.ExprID {
	like.Clock, like.Init, like.Reset = dcplus.Tick, 0, 0
	id := r.AddFlow(like)
	r.Node.Inputs = append(r.Node.Inputs, id)
	return r.At(like.Pos).read(id, anything)
}

func (r *rewriter) output(like dcplus.Flow, value dcplus.ExprID) {
	like.Type, like.Clock, like.Init, like.Reset = r.Type(value), r.clocks[like.Clock], 0, 0
	id := r.AddFlow(like)
	r.Node.Outputs = append(r.Node.Outputs, id)
	if like.Clock != dcplus.Never {
		r.At(like.Pos).Equ(id, r.at(value, like.Clock), like.Clock)
	}
}

func (r *rewriter) finish() *dcplus.Node {
	for _, output := range r.old.Outputs {
		r.output(r.old.Flows[output], r.flows[output])
	}
	return r.Node
}

func (r *rewriter) rewrite(item dcplus.Item) {
	switch id := item.Index; item.Table {
	case dcplus.InExprs:
		r.values[id] = r.rewriteExpr(&r.old.Exprs[id])
	case dcplus.InClocks:
		if clock := r.old.Clocks[id]; clock.Kind == dcplus.ClockOn {
			r.clocks[id] = r.At(r.old.Flows[clock.Flow].Pos).on(r.clocks[clock.Parent], r.flows[clock.Flow], clock.Value)
			if r.old.Rare(dcplus.ClockID(id)) {
				r.MarkRare(r.clocks[id])
			}
		}
	case dcplus.InFlows:
		if r.flows[id] == 0 {
			r.flows[id] = r.rewriteFlow(dcplus.FlowID(id))
			r.name(r.flows[id], r.old.Flows[id].Name)
		}
	case dcplus.InDefs:
		r.rewriteDef(&r.old.Defs[id])
	}
}

// name passes a user's name on to a flow that has none, for the reader of the C.
func (r *rewriter) name(value dcplus.ExprID, name string) {
	if r.is(value, dcplus.OpRead) && name != shadowName {
		flow := r.Flow(r.expr(value).Flow())
		flow.Name = cmp.Or(flow.Name, name)
	}
}

func (r *rewriter) rewriteExpr(e *dcplus.Expr) dcplus.ExprID {
	if e.Op == dcplus.OpRead {
		return r.flows[e.Flow()]
	}
	var room [3]dcplus.ExprID
	return r.At(e.Pos).build(e, mapped(room[:0], r.values, e.Args))
}

func mapped[ID ~int32](list, table []dcplus.ExprID, ids []ID) []dcplus.ExprID {
	for _, id := range ids {
		list = append(list, table[id])
	}
	return list
}

func (r *rewriter) rewriteFlow(id dcplus.FlowID) dcplus.ExprID {
	flow := &r.old.Flows[id]
	r.At(flow.Pos)
	if !r.demand.Memory(id) {
		return r.joinOf(id, flow.Type, func(def *dcplus.Def) dcplus.ExprID { return r.values[def.Expr] })
	}
	init, values := r.initial(id), anything
	if r.ranges != nil {
		values = r.ranges[id]
	}
	changes := func(index int32) bool {
		next := r.old.Defs[index].Expr
		return next != flow.Init && r.old.FlowRead(next) != id
	}
	if values.single() || !slices.ContainsFunc(r.demand.Defs[id], changes) {
		return init
	}
	value, pieces := r.memory(flow.Name, init, r.clocks[flow.Reset], values)
	r.memories[id] = pieces
	return value
}

func (r *rewriter) initial(memory dcplus.FlowID) dcplus.ExprID {
	if flow := &r.old.Flows[memory]; flow.Init == 0 {
		return r.zero(flow.Type)
	}
	return r.values[r.old.Flows[memory].Init]
}

// joinOf gives a flow that has equations the values that valueOf makes of them.
func (r *rewriter) joinOf(id dcplus.FlowID, typ *dcplus.Type, valueOf func(*dcplus.Def) dcplus.ExprID) dcplus.ExprID {
	flow, defs := &r.old.Flows[id], r.demand.Defs[id]
	if def := &r.old.Defs[defs[0]]; len(defs) == 1 {
		return valueOf(def) // no value is held, so one definition covers the flow's clock
	}
	var arms []arm
	var otherwise dcplus.ExprID
	for _, index := range defs {
		if def := &r.old.Defs[index]; def.Kind == dcplus.DefDefault {
			otherwise = valueOf(def)
		} else {
			arms = append(arms, arm{r.clocks[def.At], r.at(valueOf(def), r.clocks[def.At])})
		}
	}
	// The schedule can read a join that repeats a store from the memory itself. Only a flat node shows which do.
	r.keepsJoins = !r.old.Total && typ != dcplus.Bool || slices.ContainsFunc(defs, func(index int32) bool { return r.isStored(&r.old.Defs[index]) })
	defer func() { r.keepsJoins = false }()
	return r.join(typ, r.clocks[flow.Clock], arms, otherwise)
}

// isStored reports whether some memorisation has the clock and the value of an equation.
func (r *rewriter) isStored(equation *dcplus.Def) bool {
	if r.stored == nil {
		r.stored = map[arm]bool{}
		for _, def := range r.old.Defs {
			if def.Kind == dcplus.DefMemo && r.old.Exprs[def.Expr].Type != dcplus.Bool {
				r.stored[arm{def.At, def.Expr}] = true
			}
		}
	}
	return r.stored[arm{equation.At, equation.Expr}]
}

// memory makes a new memory for each piece of a value.
func (r *rewriter) memory(name string, init dcplus.ExprID, reset dcplus.ClockID, values interval) (value dcplus.ExprID, pieces []dcplus.FlowID) {
	if reset == dcplus.Never {
		reset = 0
	}
	inits := r.pieces(make([]dcplus.ExprID, 0, 1), init)
	value = r.assemble(r.Type(init), func(typ *dcplus.Type) dcplus.ExprID {
		piece := r.AddFlow(dcplus.Flow{Name: name, Type: typ, Clock: dcplus.Tick, Init: inits[len(pieces)], Reset: reset, Pos: r.Pos})
		pieces = append(pieces, piece)
		return r.read(piece, values)
	})
	return value, pieces
}

func (r *rewriter) store(pieces []dcplus.FlowID, value dcplus.ExprID, at dcplus.ClockID) {
	if at == dcplus.Never || len(pieces) == 0 {
		return
	}
	for i, next := range r.pieces(make([]dcplus.ExprID, 0, 1), value) {
		next = r.at(next, at)
		last := r.written.Get(pieces[i]) - 1
		switch {
		case last >= 0 && r.mergeStores(&r.Node.Defs[last], next, at):
		case last >= 0 || next != r.at(r.read(pieces[i], anything), at):
			r.written.Set(pieces[i], len(r.Node.Defs)+1)
			r.Memo(pieces[i], next, at)
		}
	}
}

// mergeStores makes one store of two that give a Boolean a literal in the two branches of a test.
func (r *rewriter) mergeStores(last *dcplus.Def, next dcplus.ExprID, at dcplus.ClockID) bool {
	split := r.Node.Clocks[at]
	if r.Type(next) != dcplus.Bool || last.At != r.opposite(at) || !r.is(next, dcplus.OpLiteral) || !r.is(last.Expr, dcplus.OpLiteral) || r.Node.Rare(at) || r.Node.Rare(last.At) {
		return false
	}
	branches := [2]dcplus.ExprID{last.Expr, last.Expr}
	branches[split.Value] = next
	last.At, last.Expr = split.Parent, r.choose(r.carried.Get(split.Flow), branches[1], branches[0])
	return true
}

func (r *rewriter) rewriteDef(def *dcplus.Def) {
	at := r.clocks[def.At]
	switch r.At(def.Pos); def.Kind {
	case dcplus.DefMemo:
		// One copy of a step may know more of what a memory holds than its reading tells.
		if pieces := r.memories[def.Flow]; len(pieces) > 0 && (r.values[def.Expr] != r.flows[def.Flow] || r.overwritten[def.Flow]) {
			r.overwritten[def.Flow] = true
			r.store(pieces, r.values[def.Expr], at)
		}
	case dcplus.DefStop:
		r.stop(r.values[def.Expr], at)
	case dcplus.DefCall:
		r.bindResults(def.Call, r.call(*def.Call, mapped(nil, r.flows, def.Call.Args), at))
	}
}

func (r *rewriter) bindResults(call *dcplus.Call, results []dcplus.ExprID) {
	for i, result := range call.Results {
		r.flows[result] = results[i]
		r.name(results[i], r.old.Flows[result].Name)
	}
	if call.Done != 0 {
		r.flows[call.Done] = r.boolean(true)
	}
}

// call adds a call like an old one, whose Reset is still the old clock, and gives its results.
func (r *rewriter) call(call dcplus.Call, args []dcplus.ExprID, at dcplus.ClockID) []dcplus.ExprID {
	callee := call.Callee
	key := pureCall{callee, string(spell(spell(nil, at, dcplus.ClockID(call.Count)), args...))}
	if known := r.calls[key]; known != nil {
		return known
	}
	results := make([]dcplus.ExprID, len(callee.Outputs))
	call.Args, call.Results, call.Done, call.Reset = nil, nil, 0, r.clocks[call.Reset]
	for i, output := range callee.Outputs {
		typ := callee.Flows[output].Type
		if call.Count > 0 && i >= call.Carried {
			typ = dcplus.ArrayOf(typ, call.Count)
		}
		if at == dcplus.Never {
			results[i] = r.zero(typ)
			continue
		}
		call.Results = append(call.Results, r.Local("", typ, at))
		results[i] = r.read(call.Results[i], anything)
	}
	if at == dcplus.Never {
		return results
	}
	for _, arg := range args {
		call.Args = append(call.Args, r.carrier(r.at(arg, at)))
	}
	if call.Reset == dcplus.Never {
		call.Reset = 0
	}
	r.Call(call, at)
	if callee.External && callee.Pure && callee.Kind != dcplus.NodeReactive {
		r.calls[key] = results
	}
	return results
}

// stop ends the run where site is not zero. A maximum of sites becomes one stop for each.
func (t *terms) stop(site dcplus.ExprID, at dcplus.ClockID) {
	pending := []arm{{at, site}}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if next.at == dcplus.Never {
			continue
		}
		site := t.at(next.value, next.at)
		if t.equals(site, 0) || t.stopped(site, next.at) {
			continue
		}
		t.stops[site] = append(t.stops[site], next.at)
		if e := t.expr(site); e.Op == dcplus.OpMax && t.bounds[e.Args[0]].low >= 0 && t.bounds[e.Args[1]].low >= 0 {
			pending = append(pending, arm{next.at, e.Args[1]}, arm{next.at, e.Args[0]})
		} else {
			t.Stop(site, next.at)
		}
	}
}

// stopped reports whether a run has already ended wherever site is not zero at a clock.
func (t *terms) stopped(site dcplus.ExprID, at dcplus.ClockID) bool {
	earlier := t.stops[site]
	return slices.ContainsFunc(earlier[:min(len(earlier), fewArms)], func(clock dcplus.ClockID) bool { return t.tree.Contains(clock, at) })
}

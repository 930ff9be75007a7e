package optimise

import (
	"cmp"
	"slices"

	"dcc/dcplus"
)

// Loops takes a flat node and reshapes its loops:
//
//   - a loop whose results only the next loop walks is fused with it;
//   - structs and short rows are passed part by part, so that a constant matrix is
//     walked by columns, which the C compiler can vectorise;
//   - a carried value that never changes, or only counts, is no longer carried;
//   - what is not used is not computed;
//   - a loop that only reads or replaces the element at one index does just that.
func Loops(node *dcplus.Node) *dcplus.Node {
	if !slices.ContainsFunc(node.Defs, func(def dcplus.Def) bool { return reshapable(def.Call) }) {
		return node
	}
	demand := dcplus.NewDemand(node)
	r, needed, consumers := newRewriter(demand), demandedFlows(demand), soleConsumers(demand)
	r.ranges = findRanges(demand).flows
	feeders := map[int32][]feeder{} // by the definition of the loop that they feed
	for _, item := range demand.Order {
		if item.Table != dcplus.InDefs || !reshapable(node.Defs[item.Index].Call) || r.clocks[node.Defs[item.Index].At] == dcplus.Never {
			r.rewrite(item)
			continue
		}
		def := &node.Defs[item.Index]
		l := loop{Call: *def.Call, at: r.clocks[def.At], args: mapped(nil, r.flows, def.Call.Args)}
		for _, result := range def.Call.Results {
			l.wanted = append(l.wanted, needed[result])
		}
		r.At(def.Pos)
		l, places := fuse(r.terms, feeders[item.Index], l)
		var results []dcplus.ExprID
		if consumer, fed := consumers[item.Index]; fed {
			// Until the consumer is reached, each result is a flow that nothing defines.
			for i := range l.Callee.Outputs {
				results = append(results, r.read(r.Local("", l.resultType(i), l.at), anything))
			}
			feeders[consumer] = append(feeders[consumer], feeder{l, results})
		} else {
			results = r.reshape(l)
		}
		r.bindResults(def.Call, mapped(nil, results, places))
	}
	return Simplify(r.finish())
}

func reshapable(call *dcplus.Call) bool {
	return call != nil && call.Count > 0 && !call.Callee.External
}

func (l *loop) resultType(i int) *dcplus.Type {
	typ := l.Callee.Flows[l.Callee.Outputs[i]].Type
	if i < l.Carried {
		return typ
	}
	return dcplus.ArrayOf(typ, l.Count)
}

// reshape adds a loop, as simple as it can be made, and gives its results.
func (r *rewriter) reshape(l loop) []dcplus.ExprID {
	if results := r.splitPorts(l); results != nil {
		return results
	}
	if results := r.lighten(l); results != nil {
		return results
	}
	return r.call(l.Call, l.args, l.at)
}

// splitPorts passes aggregates part by part, where that costs no copy. It gives nil if there is none.
func (r *rewriter) splitPorts(l loop) []dcplus.ExprID {
	b := newLoopBody(r.terms, l)
	b.apart = separable(dcplus.NewDemand(l.Callee))
	splits := func(i int) bool {
		typ := l.Callee.Flows[l.Callee.Inputs[i]].Type
		return typ.Aggregate() && b.apart(typ) && (i < l.Carried || r.is(l.args[i], dcplus.OpRepeat) || r.is(l.args[i], dcplus.OpArray) && r.byParts(l.args[i]))
	}
	var inputs []dcplus.ExprID
	split := false
	for i, arg := range l.args {
		add, part := b.walk, r.column
		if i < l.Carried {
			add, part = b.carry, r.part
		}
		if !splits(i) {
			inputs = append(inputs, add(arg))
			continue
		}
		split = true
		inputs = append(inputs, b.composeFrom(l.Callee.Flows[l.Callee.Inputs[i]].Type, func(k int) dcplus.ExprID { return add(part(arg, k)) }))
	}
	if !split {
		return nil
	}
	outputs := b.run(l.Callee, inputs)
	for i, output := range outputs {
		switch {
		case i >= l.Carried:
			b.yields = append(b.yields, port{value: output, wanted: l.wanted[i]})
		case splits(i):
			for k := range b.Type(output).Parts() {
				b.nexts = append(b.nexts, port{value: b.part(output, k), wanted: l.wanted[i]})
			}
		default:
			b.nexts = append(b.nexts, port{value: output, wanted: l.wanted[i]})
		}
	}
	made := r.reshape(b.finish())
	take := func(int) (next dcplus.ExprID) {
		next, made = made[0], made[1:]
		return next
	}
	results := make([]dcplus.ExprID, len(outputs))
	for i := range results {
		if i < l.Carried && splits(i) {
			results[i] = r.composeFrom(l.resultType(i), take)
		} else {
			results[i] = take(0)
		}
	}
	return results
}

// byParts reports whether each element of an OpArray is itself given part by part.
func (t *terms) byParts(array dcplus.ExprID) bool {
	return !slices.ContainsFunc(t.expr(array).Args, func(row dcplus.ExprID) bool {
		return !t.is(row, dcplus.OpArray) && !t.is(row, dcplus.OpStruct) && !t.is(row, dcplus.OpRepeat)
	})
}

// column is the array of part k of each element.
func (t *terms) column(array dcplus.ExprID, k int) dcplus.ExprID {
	rows := t.Type(array)
	typ := dcplus.ArrayOf(rows.Elem.Part(k), rows.Len)
	if t.is(array, dcplus.OpRepeat) {
		return t.plain(dcplus.OpRepeat, typ, t.part(t.arg(array, 0), k))
	}
	return t.composeFrom(typ, func(row int) dcplus.ExprID { return t.part(t.part(array, row), k) })
}

// A turn reads the body of a loop in the caller's terms.
type turn struct {
	loop
	caller     *terms
	values     []dcplus.ExprID                 // of the outputs, in the callee
	invariants map[dcplus.FlowID]dcplus.ExprID // the inputs that are the same in every turn
}

func (t *turn) expr(id dcplus.ExprID) *dcplus.Expr { return &t.Callee.Exprs[id] }

// input gives the number of the input that an expression reads, or -1.
func (t *turn) input(id dcplus.ExprID) int {
	return slices.Index(t.Callee.Inputs, t.Callee.FlowRead(id))
}

func (t *turn) invariant(id dcplus.ExprID) dcplus.ExprID {
	return t.caller.transplant(t.Callee, id, t.invariants)
}

// stride is the literal that each turn adds to a carried value, if it only does that.
func (t *turn) stride(i int) (dcplus.Word, bool) {
	if e := t.expr(t.values[i]); e.Op == dcplus.OpAdd && e.Type.Kind == dcplus.KindInt && t.input(e.Args[0]) == i {
		return t.Callee.Literal(e.Args[1])
	}
	return 0, false
}

// only gives the index of the one turn at which a condition holds, if it is such a test.
func (t *turn) only(cond dcplus.ExprID) dcplus.ExprID {
	e := t.expr(cond)
	for side := 0; e.Op == dcplus.OpEq && side < 2; side++ {
		counter, sought := e.Args[side], t.invariant(e.Args[1-side])
		if sum := t.expr(counter); sought != 0 && sum.Op == dcplus.OpAdd && sum.Type.Kind == dcplus.KindInt && t.invariant(sum.Args[1]) != 0 {
			counter, sought = sum.Args[0], t.caller.apply(dcplus.OpSub, sought, t.invariant(sum.Args[1]))
		}
		if i := t.input(counter); sought != 0 && i >= t.Carried && t.caller.is(t.args[i], dcplus.OpIndices) && bounded(t.caller.Type(sought)) &&
			whole(t.caller.Type(sought)).has(int64(t.Count-1)) {
			return sought
		}
	}
	return 0
}

// direct gives a result that needs no loop, if output i has one.
func (t *turn) direct(i int) dcplus.ExprID {
	c, e := t.caller, t.expr(t.values[i])
	walked := func(id dcplus.ExprID) dcplus.ExprID {
		if k := t.input(id); k >= t.Carried {
			return t.args[k]
		}
		return 0
	}
	var index dcplus.ExprID
	if e.Op == dcplus.OpIf {
		index = t.only(e.Args[0])
	}
	switch same := t.invariant(t.values[i]); {
	case i < t.Carried && index != 0 && walked(e.Args[1]) != 0 && t.input(e.Args[2]) == i:
		return c.choose(c.outside(index, 0, int64(t.Count-1)), t.args[i], c.index(walked(e.Args[1]), index))
	case i < t.Carried:
		return same
	case same != 0:
		return c.plain(dcplus.OpRepeat, t.resultType(i), same)
	case index != 0 && t.invariant(e.Args[1]) != 0 && walked(e.Args[2]) != 0:
		return c.update(walked(e.Args[2]), index, t.invariant(e.Args[1]))
	}
	return walked(t.values[i])
}

// lighten takes out of a loop what it need not do. It gives nil if there is nothing.
func (r *rewriter) lighten(l loop) []dcplus.ExprID {
	t := &turn{loop: l, caller: r.terms, invariants: map[dcplus.FlowID]dcplus.ExprID{}}
	defs := l.Callee.DefsByFlow()
	for _, output := range l.Callee.Outputs {
		t.values = append(t.values, l.Callee.Defs[defs[output][0]].Expr)
	}
	b := newLoopBody(r.terms, l)
	inputs, results := make([]dcplus.ExprID, len(l.args)), make([]dcplus.ExprID, len(t.values))
	for i, arg := range l.args {
		switch input := l.Callee.Inputs[i]; {
		case i >= l.Carried:
			if inputs[i] = b.walk(arg); r.is(arg, dcplus.OpRepeat) {
				t.invariants[input] = r.arg(arg, 0)
			}
		case t.input(t.values[i]) == i || r.transplant(l.Callee, t.values[i], map[dcplus.FlowID]dcplus.ExprID{input: arg}) == arg:
			inputs[i], t.invariants[input] = b.invariant(arg), arg
		default:
			if stride, counts := t.stride(i); counts {
				typ := r.Type(arg)
				done := b.walk(r.plain(dcplus.OpIndices, dcplus.ArrayOf(typ, l.Count)))
				inputs[i] = b.apply(dcplus.OpAdd, b.apply(dcplus.OpMul, done, b.literal(typ, stride)), b.invariant(arg))
				results[i] = r.apply(dcplus.OpAdd, arg, r.integer(typ, stride.Int()*int64(l.Count)))
			}
		}
	}
	var kept []int // the outputs that the loop must still compute
	for i := range results {
		if results[i] == 0 {
			results[i] = t.direct(i)
		}
		if results[i] == 0 && l.wanted[i] {
			kept = append(kept, i)
		}
	}
	kept = withCarriedNeeds(l, kept, inputs)
	for i := range l.Carried {
		if slices.Contains(kept, i) {
			inputs[i] = b.carry(l.args[i])
		} else if inputs[i] == 0 {
			inputs[i] = b.zero(r.Type(l.args[i]))
		}
	}
	outputs := b.run(l.Callee, inputs)
	for _, i := range kept {
		if p := (port{value: outputs[i], wanted: l.wanted[i] && results[i] == 0}); i < l.Carried {
			b.nexts = append(b.nexts, p)
		} else {
			b.yields = append(b.yields, p)
		}
	}
	lighter := b.finish()
	if len(kept) == len(results) && len(lighter.args) == len(l.args) {
		return nil
	}
	for k, result := range r.reshape(lighter) {
		results[kept[k]] = cmp.Or(results[kept[k]], result)
	}
	for i := range results {
		if results[i] == 0 {
			results[i] = r.zero(l.resultType(i))
		}
	}
	return results
}

// withCarriedNeeds adds to some outputs those that they, or the callee's
// effects, need from the turn before. An input that has a value is not carried.
func withCarriedNeeds(l loop, outputs []int, inputs []dcplus.ExprID) []int {
	for grown := true; grown; {
		partial := *l.Callee
		partial.Outputs, grown = nil, false
		for _, i := range outputs {
			partial.Outputs = append(partial.Outputs, l.Callee.Outputs[i])
		}
		needed := demandedFlows(dcplus.NewDemand(&partial))
		for i := range l.Carried {
			if needed[l.Callee.Inputs[i]] && inputs[i] == 0 && !slices.Contains(outputs, i) {
				outputs, grown = append(outputs, i), true
			}
		}
	}
	slices.Sort(outputs)
	return outputs
}

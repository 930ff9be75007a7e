package causality

import (
	"slices"

	"dcc/dcplus"
)

// A rewriter adds to a copy of a node. It folds the literals that unrolling
// brings, but never so that a fault is lost which the source would show.
type rewriter struct {
	*facts
	*dcplus.Builder
	copies    []dcplus.FlowID // by flow: what its readers are to read instead
	moved     map[*dcplus.Call][]dcplus.Def
	base      dcplus.ClockID // of the component at hand
	effectful bool
	booleans  [2]dcplus.ExprID
	actives   map[dcplus.ClockID]dcplus.ExprID
}

func newRewriter(f *facts) *rewriter {
	r := &rewriter{
		facts: f, Builder: dcplus.NewBuilder(f.node.Clone()), effectful: f.node.Effectful(),
		copies: make([]dcplus.FlowID, len(f.node.Flows)), moved: map[*dcplus.Call][]dcplus.Def{}, actives: map[dcplus.ClockID]dcplus.ExprID{},
	}
	r.booleans = [2]dcplus.ExprID{r.Bool(false), r.Bool(true)}
	return r
}

// finish makes all readers of the cut flows read their copies. The copies of a
// call take its place in the table, which tells the order of calls.
func (r *rewriter) finish() *dcplus.Node {
	node := r.Node
	redirect := func(flow dcplus.FlowID) dcplus.FlowID {
		if int(flow) < len(r.copies) && r.copies[flow] != 0 {
			return r.copies[flow]
		}
		return flow
	}
	for _, expr := range node.AllExprs() {
		if expr.Op == dcplus.OpRead {
			expr.Imm = dcplus.Word(redirect(expr.Flow()))
		}
	}
	for _, clock := range node.AllClocks() {
		clock.Flow = redirect(clock.Flow)
	}
	defs := make([]dcplus.Def, 0, len(node.Defs))
	for _, def := range node.Defs {
		if copies := r.moved[def.Call]; copies != nil {
			defs = append(defs, copies...)
		} else {
			defs = append(defs, def)
		}
	}
	node.Defs = defs
	for i, def := range defs {
		if def.Call != nil {
			call := *def.Call
			defs[i].Call, call.Args = &call, slices.Clone(call.Args)
			for j, arg := range call.Args {
				call.Args[j] = redirect(arg)
			}
		}
	}
	for i := range node.Dependencies {
		node.Dependencies[i].From = redirect(node.Dependencies[i].From)
	}
	node.Dependencies = slices.DeleteFunc(node.Dependencies, func(d dcplus.Dependency) bool { return d.To == 0 })
	return node
}

func (r *rewriter) constant(value bool) dcplus.ExprID { return r.booleans[dcplus.BoolWord(value)] }

func (r *rewriter) not(a dcplus.ExprID) dcplus.ExprID {
	if value, ok := r.Node.Literal(a); ok {
		return r.constant(value == 0)
	}
	return r.Apply(dcplus.OpNot, a)
}

func (r *rewriter) and(a, b dcplus.ExprID) dcplus.ExprID { return r.join(dcplus.OpAnd, a, b) }
func (r *rewriter) or(a, b dcplus.ExprID) dcplus.ExprID  { return r.join(dcplus.OpOr, a, b) }

func (r *rewriter) join(op dcplus.Op, a, b dcplus.ExprID) dcplus.ExprID {
	for _, pair := range [][2]dcplus.ExprID{{a, b}, {b, a}} {
		if value, ok := r.Node.Literal(pair[0]); ok && value == dcplus.BoolWord(op == dcplus.OpOr) {
			return pair[0]
		} else if ok {
			return pair[1]
		}
	}
	return r.Apply(op, a, b)
}

func (r *rewriter) choose(condition, yes, no dcplus.ExprID) dcplus.ExprID {
	switch value, ok := r.Node.Literal(condition); {
	case !ok:
		return r.Apply(dcplus.OpIf, condition, yes, no)
	case value != 0:
		return yes
	}
	return no
}

func (r *rewriter) is(a dcplus.ExprID, value dcplus.Word) dcplus.ExprID {
	switch t := r.Type(a); {
	case t.Kind != dcplus.KindBool:
		return r.Apply(dcplus.OpEq, a, r.Literal(t, value))
	case value == 0:
		return r.not(a)
	}
	return a
}

// name puts an operator into a flow of its own, so that unrolling makes no deep expressions.
func (r *rewriter) name(value dcplus.ExprID) dcplus.ExprID {
	if value == 0 || len(r.Node.Exprs[value].Args) == 0 {
		return value
	}
	return r.Read(r.Named(value, r.base))
}

// active tells whether a clock that lies on no cycle is active.
func (r *rewriter) active(clock dcplus.ClockID) dcplus.ExprID {
	if r.tree.Contains(clock, r.base) {
		return r.constant(true)
	}
	if r.actives[clock] == 0 {
		r.actives[clock] = r.Read(r.Active(clock))
	}
	return r.actives[clock]
}

func (r *rewriter) clockWhere(condition dcplus.ExprID) dcplus.ClockID {
	return r.On(r.base, r.Named(condition, r.base), 1)
}

// shadow makes a memory on Tick with what a flow holds from earlier instants,
// which can be read before the flow's clock and reset are known.
func (r *rewriter) shadow(id dcplus.FlowID) dcplus.FlowID {
	flow := &r.node.Flows[id]
	shadow := r.AddFlow(dcplus.Flow{Type: flow.Type, Clock: dcplus.Tick, Init: flow.Init, Pos: flow.Pos})
	if flow.Reset != 0 && flow.Init != 0 {
		r.Memo(shadow, flow.Init, flow.Reset)
	} else if flow.Reset != 0 {
		r.Memo(shadow, r.Make(dcplus.OpUndefined, flow.Type), flow.Reset)
	}
	if !r.isMemory(id) {
		r.Memo(shadow, r.Read(id), flow.Clock)
		return shadow
	}
	for _, index := range r.defs[id] {
		def := &r.node.Defs[index]
		at := def.At
		if !r.tree.Contains(flow.Clock, at) {
			at = r.On(at, r.Active(flow.Clock), 1)
		}
		r.Memo(shadow, def.Expr, at)
	}
	return shadow
}

package abstraction

import (
	"cmp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// Flatten takes an acyclic bDC+ node to one with the same ports and behaviour,
// in which only ports and calls have clocks of their own. Every other flow is on
// Tick, and is a memory with no reset or has one equation.
//
// Before:              After:
//
//	equ: y x at: k     equ: y if(active_k, x, held)
//	                   memo: held y
//
// A split that no longer guards anything stays as a clock that nothing uses,
// since a run stops where its flow is faulty or undefined.
func Flatten(node *dcplus.Node) *dcplus.Node {
	node = dcplus.GuardSplits(node)
	flat := node.Clone()
	flat.Clocks, flat.Defs, flat.Outputs = flat.Clocks[:dcplus.Never+1], nil, nil
	f := &flattener{
		Builder: dcplus.NewBuilder(flat), old: node, tree: dcplus.NewClockTree(node), defs: node.DefsByFlow(),
		active: make([]dcplus.ExprID, len(node.Clocks)), kept: make([]dcplus.ClockID, len(node.Clocks)), clocked: make([]dcplus.FlowID, len(node.Flows)),
	}
	f.kept[dcplus.Tick], f.kept[dcplus.Never] = dcplus.Tick, dcplus.Never
	f.active[dcplus.Tick], f.active[dcplus.Never] = f.Bool(true), f.Bool(false)
	f.splits()
	f.interfaces()
	for id := range node.AllFlows() {
		if f.clocked[id] != id {
			f.define(id)
		}
	}
	for _, def := range node.Defs {
		if def.Call != nil {
			f.call(def)
		}
	}
	for i := range flat.Assertions {
		a := &flat.Assertions[i]
		a.Cond, a.At = f.at(a.Pos).where(a.At, a.Cond, f.Bool(true)), dcplus.Tick
	}
	for i := range flat.Dependencies {
		flat.Dependencies[i].At = 0 // the graph has no cycle whatever the clocks
	}
	return flat
}

type flattener struct {
	*dcplus.Builder
	old     *dcplus.Node
	tree    *dcplus.ClockTree
	defs    [][]int32
	active  []dcplus.ExprID  // by old clock
	kept    []dcplus.ClockID // by old clock, once a port or a call needs it
	clocked []dcplus.FlowID  // by old flow: the port or the result that still has its clock
}

func (f *flattener) at(pos diag.Pos) *flattener {
	f.At(pos)
	return f
}

// where is yes at the instants of an old clock, and no at the others.
func (f *flattener) where(clock dcplus.ClockID, yes, no dcplus.ExprID) dcplus.ExprID {
	switch clock {
	case dcplus.Tick:
		return yes
	case 0, dcplus.Never:
		return no
	}
	return f.Apply(dcplus.OpIf, f.active[clock], yes, no)
}

// splits gives each clock its Boolean, and each split its check.
func (f *flattener) splits() {
	for id := range f.old.AllClocks() {
		if id > dcplus.Never {
			f.active[id] = f.Read(f.Local("", dcplus.Bool, dcplus.Tick))
		}
	}
	checked := map[dcplus.Clock]bool{}
	for id, clock := range f.old.AllClocks() {
		if clock.Kind != dcplus.ClockOn {
			continue
		}
		flow := &f.old.Flows[clock.Flow]
		value := f.at(flow.Pos).Read(clock.Flow)
		test := value
		if flow.Type.Kind != dcplus.KindBool {
			test = f.Apply(dcplus.OpEq, value, f.Literal(flow.Type, clock.Value))
		} else if clock.Value == 0 {
			test = f.Apply(dcplus.OpNot, value)
		}
		f.Equ(f.Node.Exprs[f.active[id]].Flow(), f.where(clock.Parent, test, f.Bool(false)), dcplus.Tick)
		if split := (dcplus.Clock{Parent: clock.Parent, Flow: clock.Flow}); !checked[split] {
			checked[split] = true
			check := f.Local(flow.Name, flow.Type, dcplus.Tick)
			f.Equ(check, f.where(clock.Parent, value, f.Zero(flow.Type)), dcplus.Tick)
			f.On(dcplus.Tick, check, 0)
		}
	}
}

// interfaces gives their clocks to the ports and to the results of calls.
func (f *flattener) interfaces() {
	given := slices.Clone(f.old.Inputs)
	for i := range f.old.Defs {
		if f.old.Defs[i].Call != nil {
			given = append(given, f.old.Defs[i].Defined()...)
		}
	}
	for _, id := range given {
		f.clocked[id] = id
	}
	for _, id := range f.old.Outputs {
		port := f.old.Flows[id]
		port.Init, port.Reset, f.Flow(id).Role = 0, 0, dcplus.RolePlain
		f.Node.Outputs = append(f.Node.Outputs, f.AddFlow(port))
		if f.clocked[id] == 0 {
			f.clocked[id] = f.Node.Outputs[len(f.Node.Outputs)-1]
		}
	}
	for _, id := range given {
		f.Flow(id).Clock, f.Flow(id).Reset = f.keep(f.old.Flows[id].Clock), 0
	}
	for i, id := range f.old.Outputs {
		port, clock := f.Node.Outputs[i], f.keep(f.old.Flows[id].Clock)
		f.Flow(port).Clock = clock
		f.at(f.old.Flows[id].Pos).Equ(port, f.Read(id), clock)
	}
}

// keep rebuilds an old clock. It splits on a port where it can, as the callers do.
func (f *flattener) keep(id dcplus.ClockID) dcplus.ClockID {
	if id == 0 || f.kept[id] != 0 {
		return f.kept[id]
	}
	clock := f.old.Clocks[id]
	f.kept[id] = f.On(f.keep(clock.Parent), cmp.Or(f.clocked[clock.Flow], clock.Flow), clock.Value)
	return f.kept[id]
}

// define gives a flow its one equation.
func (f *flattener) define(id dcplus.FlowID) {
	flow := &f.old.Flows[id]
	*f.at(flow.Pos).Flow(id) = dcplus.Flow{Name: flow.Name, Type: flow.Type, Clock: dcplus.Tick, Pos: flow.Pos}
	var clocks []dcplus.ClockID
	var equations, memos []*dcplus.Def
	var otherwise dcplus.ExprID
	for _, index := range f.defs[id] {
		switch def := &f.old.Defs[index]; def.Kind {
		case dcplus.DefEqu:
			equations, clocks = append(equations, def), append(clocks, def.At)
		case dcplus.DefMemo:
			memos = append(memos, def)
		default:
			otherwise = def.Expr
		}
	}
	switch {
	case otherwise != 0:
	case len(f.defs[id]) == 0:
		otherwise = f.initial(flow)
	case flow.Clock == dcplus.Never || len(equations) > 0 && f.tree.Covers(flow.Clock, clocks):
		otherwise = f.Zero(flow.Type)
	default:
		otherwise = f.held(id, memos)
	}
	for _, def := range slices.Backward(equations) {
		otherwise = f.at(def.Pos).where(def.At, def.Expr, otherwise)
	}
	f.Equ(id, otherwise, dcplus.Tick)
}

func (f *flattener) initial(flow *dcplus.Flow) dcplus.ExprID {
	if flow.Init == 0 {
		return f.Make(dcplus.OpUndefined, flow.Type)
	}
	return flow.Init
}

// held makes the memory of a flow, and gives what it holds once its reset has acted.
func (f *flattener) held(id dcplus.FlowID, memos []*dcplus.Def) dcplus.ExprID {
	flow := &f.old.Flows[id]
	memory := f.AddFlow(dcplus.Flow{Type: flow.Type, Clock: dcplus.Tick, Init: flow.Init, Pos: flow.Pos})
	now := f.where(flow.Reset, f.initial(flow), f.Read(memory))
	next := now
	if len(memos) == 0 {
		next = f.where(flow.Clock, f.Read(id), now)
	}
	for _, def := range memos {
		value := def.Expr
		if f.At(def.Pos); !f.tree.Contains(flow.Clock, def.At) {
			value = f.where(flow.Clock, value, next)
		}
		next = f.where(def.At, value, next)
	}
	f.Memo(memory, next, dcplus.Tick)
	return now
}

func (f *flattener) call(def dcplus.Def) {
	call := *def.Call
	call.Args, call.Reset = slices.Clone(call.Args), f.keep(call.Reset)
	for i, arg := range call.Args {
		if call.Args[i] = f.clocked[arg]; call.Args[i] == 0 {
			call.Args[i] = f.at(def.Pos).Named(f.Read(arg), f.keep(f.old.Flows[arg].Clock))
		}
	}
	def.Call, def.At = &call, f.keep(def.At)
	f.Node.Defs = append(f.Node.Defs, def)
}

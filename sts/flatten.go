package sts

import (
	"slices"

	"dcc/dcplus"
)

// Flatten takes acyclic bDC+ to STS. It fails when the loops are too long to write out.
func Flatten(node *dcplus.Node) (*dcplus.Node, error) {
	flat, _, err := Open(node, func(Choice) bool { return false })
	return flat, err
}

// Open is Flatten that also turns values which the program does not determine
// into optional inputs, after its own: those for which wanted says so.
func Open(node *dcplus.Node, wanted func(Choice) bool) (*dcplus.Node, []Choice, error) {
	old, err := unrolled(node)
	if err != nil {
		return nil, nil, err
	}
	made := old.Clone()
	made.Defs, made.Clocks = nil, made.Clocks[:dcplus.Never+1]
	f := &flattener{
		Builder: dcplus.NewBuilder(made), old: old, defs: dcplus.NewDemand(old), tree: dcplus.NewClockTree(old),
		current: make([]dcplus.FlowID, len(old.Flows)), clocks: make([]dcplus.ClockID, len(old.Clocks)),
		unwritten: map[[2]dcplus.ClockID]dcplus.FlowID{},
		chooser:   newChooser(old, wanted),
	}
	f.flatten()
	return made, f.choices, nil
}

type flattener struct {
	*dcplus.Builder
	chooser
	old  *dcplus.Node
	defs *dcplus.Demand
	tree *dcplus.ClockTree

	current   []dcplus.FlowID  // for a memory, the flow on Tick that has its value; for any other flow, itself
	clocks    []dcplus.ClockID // by old clock
	unwritten map[[2]dcplus.ClockID]dcplus.FlowID
}

func (f *flattener) flatten() {
	isInput := make([]bool, len(f.old.Flows))
	for _, input := range f.old.Inputs {
		isInput[input] = true
	}
	isMemory := func(id dcplus.FlowID) bool { return !isInput[id] && f.defs.Memory(id) }
	for id, flow := range f.old.AllFlows() {
		if f.current[id] = id; isMemory(id) && flow.Clock != dcplus.Tick {
			f.current[id] = f.At(flow.Pos).Local("", flow.Type, dcplus.Tick)
		}
	}
	for id, expr := range f.old.AllExprs() {
		if expr.Op == dcplus.OpRead {
			f.Node.Exprs[id].Imm = dcplus.Word(f.current[expr.Flow()])
		}
	}
	f.openUndefined()
	f.flattenClocks()
	constant := f.Node.Constants()
	for id, flow := range f.old.AllFlows() {
		made := f.At(flow.Pos).Flow(id)
		made.Clock, made.Init, made.Reset = f.clocks[flow.Clock], 0, 0
		switch {
		case isInput[id]:
		case isMemory(id):
			f.memory(id, constant[flow.Init])
		case f.old.Defs[f.defs.Defs[id][0]].Kind != dcplus.DefCall:
			f.join(id)
		}
	}
	for _, def := range f.old.Defs {
		if def.Call == nil || f.openCall(def) {
			continue
		}
		call := *def.Call
		call.Reset = f.clocks[call.Reset]
		f.At(def.Pos).Call(call, f.clocks[def.At])
	}
	for i, assertion := range f.old.Assertions {
		f.Node.Assertions[i].At = f.clocks[assertion.At]
	}
}

// flattenClocks gives each clock its Boolean. The flow of a split is read only
// where its parent is active, since "false and x" is false whatever x is.
func (f *flattener) flattenClocks() {
	f.clocks[dcplus.Tick], f.clocks[dcplus.Never] = dcplus.Tick, dcplus.Never
	flags := make([]dcplus.FlowID, len(f.old.Clocks))
	for id, clock := range f.old.AllClocks() {
		if clock.Kind != dcplus.ClockOn {
			continue
		}
		if IsFlat(f.old, id) {
			f.clocks[id] = f.On(dcplus.Tick, clock.Flow, 1)
			continue
		}
		flags[id] = f.At(f.old.Flows[clock.Flow].Pos).Local("", dcplus.Bool, dcplus.Tick)
		f.clocks[id] = f.On(dcplus.Tick, flags[id], 1)
	}
	for id, clock := range f.old.AllClocks() {
		if flags[id] == 0 {
			continue
		}
		flow := &f.old.Flows[clock.Flow]
		test := f.At(flow.Pos).Read(f.current[clock.Flow])
		switch {
		case flow.Type.Kind != dcplus.KindBool:
			test = f.Apply(dcplus.OpEq, test, f.Literal(flow.Type, clock.Value))
		case clock.Value == 0:
			test = f.Apply(dcplus.OpNot, test)
		}
		if !f.tree.Contains(flow.Clock, clock.Parent) {
			test = within(f.Builder, f.clocks[flow.Clock], test)
		}
		f.Equ(flags[id], within(f.Builder, f.clocks[clock.Parent], test), dcplus.Tick)
	}
}

// Active is the Boolean that tells whether a clock of an STS node is active.
func Active(b *dcplus.Builder, clock dcplus.ClockID) dcplus.ExprID {
	if on := b.Node.Clocks[clock]; on.Kind == dcplus.ClockOn {
		return b.Read(on.Flow)
	}
	return b.Bool(clock == dcplus.Tick)
}

// within is true where a flat clock is active and test is true.
func within(b *dcplus.Builder, clock dcplus.ClockID, test dcplus.ExprID) dcplus.ExprID {
	if clock == dcplus.Tick {
		return test
	}
	return b.Apply(dcplus.OpAnd, Active(b, clock), test)
}

// where is one value at the instants of an old clock, and the other elsewhere.
func (f *flattener) where(clock dcplus.ClockID, value, otherwise dcplus.ExprID) dcplus.ExprID {
	if clock == dcplus.Tick {
		return value
	}
	return f.Apply(dcplus.OpIf, Active(f.Builder, f.clocks[clock]), value, otherwise)
}

// join merges the equations of a flow. They cover its clock, so one of them needs no test.
func (f *flattener) join(id dcplus.FlowID) {
	defs := f.defs.Defs[id]
	isDefault := func(index int32) bool { return f.old.Defs[index].Kind == dcplus.DefDefault }
	last := slices.IndexFunc(defs, isDefault)
	if last < 0 {
		last = len(defs) - 1
	}
	value := f.old.Defs[defs[last]].Expr
	for i, index := range slices.Backward(defs) {
		if def := &f.old.Defs[index]; i != last {
			f.At(def.Pos)
			value = f.where(def.At, def.Expr, value)
		}
	}
	f.At(f.old.Defs[defs[0]].Pos).Equ(id, value, f.Flow(id).Clock)
}

// memory defines a memory. A first value that is chosen, and so not constant,
// is read at each instant until the memory is written.
func (f *flattener) memory(id dcplus.FlowID, constantInit bool) {
	flow, now := &f.old.Flows[id], f.current[id]
	if now != id {
		f.Equ(id, f.Read(now), f.clocks[flow.Clock])
	}
	var memos []dcplus.Def
	for _, index := range f.defs.Defs[id] {
		memos = append(memos, f.old.Defs[index])
	}
	init := flow.Init
	if init == 0 {
		init = f.openMemory(id, memos)
	}
	switch {
	case f.defs.FirstFlag(id):
		f.Equ(now, f.Read(f.untilWritten(memos, flow.Reset)), dcplus.Tick)
	case init == 0 || constantInit:
		f.store(now, init, flow.Reset, memos)
	default:
		kept := f.Local("", flow.Type, dcplus.Tick)
		f.store(kept, f.Zero(flow.Type), 0, memos)
		f.Equ(now, f.Apply(dcplus.OpIf, f.Read(f.untilWritten(memos, flow.Reset)), init, f.Read(kept)), dcplus.Tick)
	}
}

// store makes a flow on Tick hold what some memorisations on old clocks give it.
func (f *flattener) store(now dcplus.FlowID, init dcplus.ExprID, reset dcplus.ClockID, memos []dcplus.Def) {
	cell, t := now, f.Flow(now).Type
	if reset != 0 {
		cell = f.Local("", t, dcplus.Tick)
		again := init
		if init == 0 {
			again = f.Make(dcplus.OpUndefined, t)
		}
		f.Equ(now, f.where(reset, again, f.Read(cell)), dcplus.Tick)
	}
	f.Flow(cell).Init = init
	next := f.Read(now)
	for _, memo := range memos {
		f.At(memo.Pos)
		next = f.where(memo.At, memo.Expr, next)
	}
	f.Memo(cell, next, dcplus.Tick)
}

// untilWritten is true until one of the memorisations has acted, and again after a reset.
func (f *flattener) untilWritten(memos []dcplus.Def, reset dcplus.ClockID) dcplus.FlowID {
	var key [2]dcplus.ClockID
	if len(memos) == 1 {
		if key = [2]dcplus.ClockID{memos[0].At, reset}; f.unwritten[key] != 0 {
			return f.unwritten[key]
		}
	}
	clearings := slices.Clone(memos)
	for i := range clearings {
		clearings[i].Expr = f.Bool(false)
	}
	f.unwritten[key] = f.Local("", dcplus.Bool, dcplus.Tick)
	f.store(f.unwritten[key], f.Bool(true), reset, clearings)
	return f.unwritten[key]
}

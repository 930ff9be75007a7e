package verify

import (
	"slices"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/sts"
	"dcc/sts/system"
)

// Miter makes a node with the ports of left, whose properties say that right
// gives the same outputs for the same inputs. Ports match by name if both nodes
// have the same names, and else by position; a valued signal also matches a
// Boolean and a value. It assumes what either assumes. A run that stops is a
// difference, unless that of the other node stops too. It is nil when there are errors.
func Miter(left, right *dcplus.Node, request Request) (*dcplus.Node, diag.List) {
	config := request.Compile
	m := &miter{Builder: dcplus.NewBuilder(dcplus.NewNode(left.Name, dcplus.NodeReactive, left.Pos)), options: config.Options}
	a, b := m.lower(left, config), m.lower(right, config)
	if m.problems.Failed() {
		return nil, m.problems
	}
	if !request.HostCode { // or else each design may have its own C
		b.shareExternals(a)
	}
	for _, id := range a.Inputs {
		a.actual[id] = m.copyFlow(a.Flows[id], &m.Node.Inputs)
	}
	for _, id := range a.Outputs {
		a.actual[id] = m.copyFlow(a.Flows[id], &m.Node.Outputs)
	}
	for _, id := range b.Outputs {
		b.actual[id] = m.Local("", b.Flows[id].Type, dcplus.Tick)
	}
	inputsA, outputsA := a.Ports()
	inputsB, outputsB := b.Ports()
	a.showStops(m)
	b.showStops(m)
	if m.bothBroken = m.Bool(false); a.requires || b.requires {
		m.bothBroken = m.Apply(dcplus.OpNot, m.Apply(dcplus.OpOr, a.kept, b.kept))
	}
	m.pair("inputs", a, b, inputsA, inputsB, m.feed)
	m.pair("outputs", a, b, outputsA, outputsB, m.compare)
	if m.problems.Failed() {
		return nil, m.problems
	}
	// This is never false, so that it hides no fault. Where it is faulty, both have stopped.
	someGoesOn := m.Apply(dcplus.OpOr, m.faultless(a, outputsA), m.faultless(b, outputsB))
	m.assertWithWaiver(dcplus.Require, m.Apply(dcplus.OpOr, m.bothBroken, someGoesOn), "")
	// A faulty output of right stops the run, as one of left does.
	m.Assert(dcplus.Require, sts.Computable(m.Builder, m.faultless(b, outputsB)), dcplus.Tick, "")
	if a.requires || b.requires || a.mayLoseClock() || b.mayLoseClock() {
		m.At(left.Pos)
		m.prove("same stops", m.Apply(dcplus.OpAnd, m.goesOn(a), m.goesOn(b)))
	}
	for _, s := range []*side{a, b} {
		call := dcplus.Call{Callee: s.Node}
		for _, id := range s.Inputs {
			if s.actual[id] == 0 { // the value of an event
				s.actual[id] = m.Named(m.Bool(true), dcplus.Tick)
			}
			call.Args = append(call.Args, s.actual[id])
		}
		for _, id := range s.Outputs {
			call.Results = append(call.Results, s.actual[id])
		}
		m.At(s.Pos).Call(call, dcplus.Tick)
	}
	return m.Node, m.problems
}

type miter struct {
	*dcplus.Builder
	options    dcplus.Options
	problems   diag.List
	bothBroken dcplus.ExprID // each node breaks a duty of its own, such as to emit a signal only once
}

// A side is one of the two nodes, in DC.
type side struct {
	*dcplus.Node
	actual map[dcplus.FlowID]dcplus.FlowID

	requires bool // it has duties
	// In the miter: whether it keeps its duties, and a truth that has any flaw of its clocks.
	kept, clocked dcplus.ExprID
}

// showStops adds the outputs for kept and clocked.
func (s *side) showStops(m *miter) {
	b := dcplus.NewBuilder(s.Node).At(s.Pos)
	kept, clocked := b.Bool(true), b.Bool(true)
	also := func(all, one dcplus.ExprID) dcplus.ExprID {
		return b.Read(b.Named(b.Apply(dcplus.OpAnd, all, one), dcplus.Tick))
	}
	for _, assertion := range s.Assertions {
		if assertion.Kind == dcplus.Require {
			s.requires, kept = true, also(kept, assertion.Cond)
		}
	}
	if s.mayLoseClock() {
		for _, clock := range s.AllClocks() {
			if clock.Kind == dcplus.ClockOn {
				clocked = also(clocked, sts.Computable(b, b.Read(clock.Flow)))
			}
		}
	}
	show := func(value dcplus.ExprID) dcplus.ExprID {
		formal := b.Output("", dcplus.Bool, dcplus.Tick)
		b.Equ(formal, value, dcplus.Tick)
		s.actual[formal] = m.Local("", dcplus.Bool, dcplus.Tick)
		return m.Read(s.actual[formal])
	}
	s.kept, s.clocked = show(kept), show(clocked)
}

// mayLoseClock reports whether the node has a clock, and an operator that can be faulty in mathematical integers.
func (s *side) mayLoseClock() bool {
	return slices.ContainsFunc(s.Clocks, func(c dcplus.Clock) bool { return c.Kind == dcplus.ClockOn }) && slices.ContainsFunc(s.Exprs[1:], func(e dcplus.Expr) bool {
		return e.Op == dcplus.OpIndex || e.Op == dcplus.OpUpdate || e.Op == dcplus.OpConvert || (e.Op.Divides() || e.Op == dcplus.OpPow) && e.Type.Kind == dcplus.KindInt
	})
}

func (m *miter) goesOn(s *side) dcplus.ExprID { return m.Apply(dcplus.OpAnd, s.kept, s.clocked) }

func (m *miter) prove(name string, holds dcplus.ExprID) {
	m.assertWithWaiver(dcplus.Prove, m.Apply(dcplus.OpOr, m.bothBroken, holds), name)
}

func (m *miter) assertWithWaiver(kind dcplus.AssertionKind, holds dcplus.ExprID, name string) {
	m.Assert(kind, holds, dcplus.Tick, name)
	m.Node.Assertions[len(m.Node.Assertions)-1].Pragmas = []dcplus.Pragma{system.Waiver}
}

// A wire is a port as the miter sees it. An event is a Boolean that is always there.
type wire struct {
	*side
	name            string
	presence, value dcplus.FlowID // formal; the presence may be none
}

func (m *miter) lower(node *dcplus.Node, config compile.Config) *side {
	analysed, messages := compile.Analyse(node, config)
	if m.problems = append(m.problems, messages...); analysed == nil {
		return nil
	}
	flat, err := sts.Flatten(analysed)
	if m.problems.Add(err); err != nil {
		return nil
	}
	single := sts.SingleClock(flat)
	single.Assertions = slices.DeleteFunc(single.Assertions, func(a dcplus.Assertion) bool { return a.Kind == dcplus.Prove })
	return &side{Node: single, actual: map[dcplus.FlowID]dcplus.FlowID{}}
}

// externals gives the pure functions and the constants of the host by their names, or nil for a name that several have.
func (s *side) externals() map[string]*dcplus.Node {
	named := map[string]*dcplus.Node{}
	for call := range s.Calls() {
		if other, seen := named[call.Callee.Name]; seen && other != call.Callee || !isRepeatable(call.Callee) || call.Callee.IsCompiled() {
			named[call.Callee.Name] = nil
		} else {
			named[call.Callee.Name] = call.Callee
		}
	}
	return named
}

// shareExternals makes one of a function or a constant that two designs declare alike.
func (s *side) shareExternals(other *side) {
	ours, theirs := s.externals(), other.externals()
	for i, def := range s.Defs {
		if def.Call == nil {
			continue
		}
		own, shared := ours[def.Call.Callee.Name], theirs[def.Call.Callee.Name]
		if own == nil || shared == nil || own.Kind != shared.Kind {
			continue
		}
		alike := func(x, y dcplus.FlowID) bool { return dcplus.Identical(own.Flows[x].Type, shared.Flows[y].Type) }
		if slices.EqualFunc(own.Inputs, shared.Inputs, alike) && slices.EqualFunc(own.Outputs, shared.Outputs, alike) {
			s.Defs[i].Call = new(*def.Call)
			s.Defs[i].Call.Callee = shared
		}
	}
}

func (m *miter) copyFlow(formal dcplus.Flow, list *[]dcplus.FlowID) dcplus.FlowID {
	id := m.AddFlow(dcplus.Flow{Name: formal.Name, Type: formal.Type, Clock: dcplus.Tick, Role: formal.Role, Pos: formal.Pos})
	*list = append(*list, id)
	return id
}

// wires gives one for each port or, with split, two for one that has a presence and a value.
func (s *side) wires(ports []dcplus.Port, split bool) []wire {
	var wires []wire
	for _, port := range ports {
		switch {
		case port.Presence != 0 && port.Event:
			wires = append(wires, wire{s, port.Name, 0, port.Presence})
		case port.Presence != 0 && split:
			wires = append(wires, wire{s, port.Name + presenceSuffix, 0, port.Presence}, wire{s, port.Name, port.Presence, port.Value})
		default:
			wires = append(wires, wire{s, port.Name, port.Presence, port.Value})
		}
	}
	return wires
}

func (m *miter) pair(what string, a, b *side, portsA, portsB []dcplus.Port, join func(x, y wire, split bool)) {
	split := len(portsA) != len(portsB)
	left, right := a.wires(portsA, split), b.wires(portsB, split)
	if len(left) != len(right) {
		m.problems.Errorf(b.Pos, "%s has %d %s, but %s has %d", b.Name, len(portsB), what, a.Name, len(portsA)).Notef(a.Pos, "the other is here")
		return
	}
	for i, partner := range partners(left, right, func(w wire) string { return w.name }) {
		m.At(a.Flows[left[i].value].Pos)
		join(left[i], right[partner], split)
	}
}

func (m *miter) present(w wire) dcplus.ExprID {
	if w.presence == 0 {
		return m.Bool(true)
	}
	return m.Read(w.actual[w.presence])
}

// faultless is goesOn when no output that is present is faulty, and is not true otherwise.
func (m *miter) faultless(s *side, outputs []dcplus.Port) dcplus.ExprID {
	all := m.goesOn(s)
	for _, w := range s.wires(outputs, false) {
		computable := sts.Computable(m.Builder, m.Read(s.actual[w.value]))
		all = m.Apply(dcplus.OpAnd, all, m.Apply(dcplus.OpIf, m.present(w), computable, m.Bool(true)))
	}
	return all
}

// read gives the value of one wire in the type of the other, or none.
func (m *miter) read(from, like wire) dcplus.ExprID {
	ours, theirs := &from.Flows[from.value], &like.Flows[like.value]
	value := convert(m.Builder, m.Read(from.actual[from.value]), theirs.Type, m.options)
	if value == 0 || ours.Type.Holds(dcplus.KindHost) {
		m.problems.Errorf(theirs.Pos, "%s of type %s cannot be compared with %s of type %s", like.name, theirs.Type, from.name, ours.Type).
			Notef(ours.Pos, "the other is here")
		return 0
	}
	return value
}

func (m *miter) feed(x, y wire, split bool) {
	value := m.read(x, y)
	switch {
	case value == 0:
		return
	case split:
	case y.presence != 0:
		y.actual[y.presence] = m.Named(m.present(x), dcplus.Tick)
	case x.presence != 0:
		m.problems.Errorf(y.Flows[y.value].Pos, "%s must always be present, but in %s it may be absent", y.name, x.Name).
			Hintf("name the two nodes in the other order to compare them where it is present")
	}
	y.actual[y.value] = m.Named(value, dcplus.Tick)
}

func (m *miter) compare(x, y wire, split bool) {
	wide, narrow := x, y
	if convert(m.Builder, m.Read(y.actual[y.value]), x.Flows[x.value].Type, m.options) == 0 {
		wide, narrow = y, x
	}
	theirs := m.read(narrow, wide)
	if theirs == 0 {
		return
	}
	ours, both := m.Read(wide.actual[wide.value]), m.Apply(dcplus.OpAnd, m.present(x), m.present(y))
	same := m.Apply(dcplus.OpIf, both, m.Apply(dcplus.OpEq, ours, theirs), m.Bool(true))
	if !split {
		same = m.Apply(dcplus.OpAnd, m.Apply(dcplus.OpEq, m.present(x), m.present(y)), same)
	}
	m.prove("same "+x.name, same)
}

package optimise

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/internal/diag"
)

// A shadower is a rewriter that also makes the shadow of each value. A shadow that is none is fine.
type shadower struct {
	*rewriter
	*faults
	ports     *signature
	firstSite dcplus.ExprID // set in a class, whose caller numbers the sites

	exprShadows, flowShadows []dcplus.ExprID // by old entry
	taints                   dense.Map[dcplus.ExprID, taint]

	expected  []taint           // what each memory is expected to be given
	surprises []taint           // what else each is given; nil if none is
	shadowed  [][]dcplus.FlowID // the memory of each memory's shadow

	firsts  map[[2]dcplus.ClockID]dcplus.ExprID // by old clock and reset
	isFirst dense.Map[dcplus.ExprID, bool]
	flags   []pendingFlag
	checked map[dcplus.Clock]bool
}

// A pendingFlag is a first-instant flag whose memorisation is still to be made.
type pendingFlag struct {
	pieces []dcplus.FlowID
	at     dcplus.ClockID // in the old node
}

func newShadower(f *faults, t *terms, demand *dcplus.Demand, ports *signature, stored []taint) *shadower {
	old := demand.Node
	return &shadower{
		rewriter: rewriterInto(t, demand), faults: f, ports: ports,
		exprShadows: make([]dcplus.ExprID, len(old.Exprs)), flowShadows: make([]dcplus.ExprID, len(old.Flows)),
		expected: stored, shadowed: make([][]dcplus.FlowID, len(old.Flows)),
		firsts: map[[2]dcplus.ClockID]dcplus.ExprID{}, checked: map[dcplus.Clock]bool{},
	}
}

// arrange visits the ports of a variant in their order.
func arrange(carried int, taints []taint, visit func(i int, shadow bool)) {
	for _, group := range [][2]int{{0, carried}, {carried, len(taints)}} {
		for i := group[0]; i < group[1]; i++ {
			visit(i, false)
		}
		for i := group[0]; i < group[1]; i++ {
			if taints[i] != 0 {
				visit(i, true)
			}
		}
	}
}

func (s *shadower) lower() *variant {
	ports := s.ports
	arrange(ports.carried, ports.inputs, func(i int, shadow bool) {
		id := s.old.Inputs[i]
		flow := s.old.Flows[id]
		if !shadow {
			s.flows[id] = s.input(flow)
			return
		}
		s.flowShadows[id] = s.tainted(s.input(dcplus.Flow{Name: shadowName, Type: flow.Type.Shadow(), Pos: flow.Pos}), ports.inputs[i])
	})
	var memos []*dcplus.Def
	for _, item := range s.demand.Order {
		if item.Table == dcplus.InDefs && s.old.Defs[item.Index].Kind == dcplus.DefMemo {
			memos = append(memos, &s.old.Defs[item.Index])
		} else {
			s.visit(item)
		}
	}
	for i := range s.old.Assertions {
		s.assertion(&s.old.Assertions[i])
	}
	s.rootOutputs(s.old.Outputs[:ports.shown])
	made := &variant{node: s.Node, outputs: s.calleeOutputs(s.old.Outputs[ports.shown:])}
	// Memorisations come last, to gain from every stop.
	for _, memo := range memos {
		s.memorise(memo)
	}
	for _, flag := range s.flags {
		s.store(flag.pieces, s.boolean(false), s.clocks[flag.at])
	}
	return made
}

func (s *shadower) visit(item dcplus.Item) {
	switch id := item.Index; item.Table {
	case dcplus.InExprs:
		s.rewrite(item)
		s.exprShadows[id] = s.shadowOf(&s.old.Exprs[id])
	case dcplus.InClocks:
		s.checkClock(s.old.Clocks[id])
		s.rewrite(item)
	case dcplus.InFlows:
		if s.flows[id] == 0 {
			s.visitFlow(dcplus.FlowID(id))
		}
	case dcplus.InDefs:
		if def := &s.old.Defs[id]; def.Call.Callee.IsCompiled() {
			s.callCompiled(def)
		} else if def.Call.Callee.External {
			s.callExternal(def)
		} else {
			s.callBody(def)
		}
	}
}

func (s *shadower) visitFlow(id dcplus.FlowID) {
	flow, defs := &s.old.Flows[id], s.demand.Defs[id]
	s.At(flow.Pos)
	if s.demand.FirstFlag(id) {
		s.flows[id] = s.first(s.old.Defs[defs[0]].At, flow.Reset)
		return
	}
	s.rewrite(id.Item())
	if !s.demand.Memory(id) {
		var all taint
		for _, index := range defs {
			all |= s.taint(s.exprShadows[s.old.Defs[index].Expr])
		}
		if all != 0 {
			s.flowShadows[id] = s.settled(s.joinOf(id, flow.Type.Shadow(), func(def *dcplus.Def) dcplus.ExprID {
				return s.explicit(s.exprShadows[def.Expr], flow.Type)
			}), all)
		}
		return
	}
	init := s.exprShadows[flow.Init]
	if flow.Init == 0 {
		init = s.undefinedShadow(flow.Type)
	}
	switch {
	case len(defs) == 0 || init == 0 && s.expected[id] == 0:
		s.flowShadows[id] = init
	case len(defs) == 1 && s.expected[id] == 0:
		s.flowShadows[id] = s.selected(s.first(s.old.Defs[defs[0]].At, flow.Reset), init, 0, flow.Type)
	default:
		all := s.expected[id] | s.taint(init)
		value, pieces := s.memory(shadowName, s.explicit(init, flow.Type), s.clocks[flow.Reset], anything)
		s.flowShadows[id], s.shadowed[id] = s.tainted(value, all), pieces
	}
}

// first is the one flag for the first instant of an old clock. That the
// source's -> and the shadow of its pre share it lets them cancel.
func (s *shadower) first(at, reset dcplus.ClockID) dcplus.ExprID {
	key := [2]dcplus.ClockID{at, reset}
	if s.firsts[key] == 0 {
		value, pieces := s.memory("first", s.boolean(true), s.clocks[reset], anything)
		s.firsts[key] = value
		s.isFirst.Set(value, true)
		s.flags = append(s.flags, pendingFlag{pieces, at})
	}
	return s.firsts[key]
}

func (s *shadower) memorise(def *dcplus.Def) {
	s.rewriteDef(def)
	at := s.clocks[def.At]
	shadow := s.surviving(s.exprShadows[def.Expr], at)
	if unforeseen := s.taint(shadow) &^ s.expected[def.Flow]; unforeseen != 0 {
		if s.surprises == nil {
			s.surprises = make([]taint, len(s.expected))
		}
		s.surprises[def.Flow] |= unforeseen
	}
	if pieces := s.shadowed[def.Flow]; pieces != nil {
		s.store(pieces, s.explicit(shadow, s.old.Flows[def.Flow].Type), at)
	}
}

func (s *shadower) checkClock(clock dcplus.Clock) {
	clock.Value = 0
	shadow := s.flowShadows[clock.Flow]
	if shadow == 0 || s.checked[clock] {
		return
	}
	s.checked[clock] = true
	flow, at := &s.old.Flows[clock.Flow], s.clocks[clock.Parent]
	s.At(flow.Pos).stopOnFault(shadow, at)
	if s.taint(shadow)&mayBeUndefined != 0 {
		s.stop(s.siteIf(s.dirty(shadow), dcplus.UndefinedClock(flow)), at)
	}
}

func (s *shadower) assertion(a *dcplus.Assertion) {
	if a.Kind == dcplus.Prove {
		return
	}
	shadow, at := s.exprShadows[a.Cond], s.clocks[a.At]
	s.At(a.Pos).stopOnFault(shadow, at)
	s.stop(s.siteIf(s.and(s.not(s.values[a.Cond]), s.not(s.dirty(shadow))), a.Violation()), at)
}

// At is that of terms, for chaining.
func (s *shadower) At(pos diag.Pos) *shadower {
	s.Pos = pos
	return s
}

func (s *shadower) rootOutputs(outputs []dcplus.FlowID) {
	for _, id := range outputs {
		if flow := s.old.Flows[id]; !slices.Contains(flow.Pragmas, dcplus.Lenient) {
			s.At(flow.Pos).stopOnFault(s.flowShadows[id], s.clocks[flow.Clock])
		}
	}
	s.clearUnknownReads(outputs)
	for _, id := range outputs {
		flow := s.old.Flows[id]
		s.output(flow, s.flows[id])
		shown := mayBeUndefined
		if slices.Contains(flow.Pragmas, dcplus.Lenient) {
			shown |= mayBeFaulty
		}
		// A presence is the flow of a clock, so the run has stopped if it is undefined.
		if shadow := s.flowShadows[id]; s.taint(shadow)&shown != 0 && flow.Role <= dcplus.RoleEvent {
			s.output(dcplus.Flow{Name: flow.Name, Clock: flow.Clock, Role: dcplus.RoleUndefined, Pos: flow.Pos}, shadow)
		}
	}
}

func (s *shadower) calleeOutputs(outputs []dcplus.FlowID) []taint {
	taints := make([]taint, len(outputs))
	for i, id := range outputs {
		if taints[i] = s.taint(s.flowShadows[id]); i < s.ports.carried {
			taints[i] |= s.ports.inputs[i]
		}
	}
	arrange(s.ports.carried, taints, func(i int, shadow bool) {
		id := outputs[i]
		if flow := s.old.Flows[id]; shadow {
			s.output(dcplus.Flow{Clock: flow.Clock, Pos: flow.Pos}, s.explicit(s.flowShadows[id], flow.Type))
		} else {
			s.output(flow, s.flows[id])
		}
	})
	return taints
}

package optimise

import (
	"slices"

	"dcc/dcplus"
)

// clearUnknownReads makes false each output that tells a read, where what decides it stops the run.
// A caller looks at those flags even after a stop, and would take the fault for the end of its input.
func (s *shadower) clearUnknownReads(outputs []dcplus.FlowID) {
	deciding := map[dcplus.Item]bool{}
	flags := slices.DeleteFunc(slices.Clone(outputs), func(id dcplus.FlowID) bool { return s.old.Flows[id].Role != dcplus.RoleRead })
	if len(flags) == 0 {
		return
	}
	for _, flag := range flags {
		deciding[flag.Item()] = true
	}
	var needs []dcplus.Item
	for _, item := range slices.Backward(s.demand.Order) {
		if deciding[item] {
			needs = s.demand.Needs(needs[:0], item)
			for _, need := range needs {
				deciding[need] = true
			}
		}
	}
	stops := map[dcplus.Item]dcplus.ExprID{} // true where the item, or one that it needs, stops the run
	for _, item := range s.demand.Order {
		if !deciding[item] {
			continue
		}
		stops[item], needs = s.stopsAt(item), s.demand.Needs(needs[:0], item)
		for _, need := range needs {
			if stops[need] != 0 {
				stops[item] = s.or(stops[need], stops[item])
			}
		}
	}
	for _, flag := range flags {
		unknown := s.At(s.old.Flows[flag].Pos).or(stops[flag.Item()], s.faulty(s.flowShadows[flag]))
		s.flows[flag] = s.and(s.flows[flag], s.not(unknown))
	}
}

// stopsAt is true where a clock or a call of the user's C stops the run on what it is given.
func (s *shadower) stopsAt(item dcplus.Item) dcplus.ExprID {
	at, stops := dcplus.Never, s.boolean(false)
	switch item.Table {
	case dcplus.InClocks:
		if clock := s.old.Clocks[item.Index]; clock.Kind == dcplus.ClockOn {
			at, stops = s.clocks[clock.Parent], s.dirty(s.flowShadows[clock.Flow])
		}
	case dcplus.InDefs:
		if def := &s.old.Defs[item.Index]; def.Call.Callee.External && !def.Call.Callee.IsCompiled() {
			at = s.clocks[def.At]
			for _, arg := range def.Call.Args {
				stops = s.or(stops, s.faulty(s.flowShadows[arg]))
			}
		}
	}
	if s.equals(stops, 0) {
		return stops
	}
	return s.join(dcplus.Bool, dcplus.Tick, []arm{{at, stops}}, s.boolean(false))
}

package optimise

import "dcc/dcplus"

func (s *shadower) callBody(def *dcplus.Def) {
	call := *def.Call
	ports := &signature{carried: call.Carried}
	for _, arg := range call.Args {
		ports.inputs = append(ports.inputs, s.taint(s.flowShadows[arg]))
	}
	made := s.variant(call.Callee, ports)
	s.At(def.Pos)
	var args []dcplus.ExprID
	arrange(ports.carried, ports.inputs, func(i int, shadow bool) {
		if arg := call.Args[i]; shadow {
			args = append(args, s.explicit(s.flowShadows[arg], s.old.Flows[arg].Type))
			call.Carried += int(dcplus.BoolWord(i < ports.carried))
		} else {
			args = append(args, s.flows[arg])
		}
	})
	call.Callee = made.node
	results := s.call(call, args, s.clocks[def.At])
	var values []dcplus.ExprID
	arrange(ports.carried, made.outputs, func(i int, shadow bool) {
		if shadow {
			s.flowShadows[call.Results[i]] = s.settled(results[0], made.outputs[i])
		} else {
			values = append(values, results[0])
		}
		results = results[1:]
	})
	s.bindResults(def.Call, values)
}

// callExternal stops before a faulty value reaches the user's C. An undefined
// one reaches it as zero, or spares a pure call, and makes the results undefined.
func (s *shadower) callExternal(def *dcplus.Def) {
	call, at := def.Call, s.clocks[def.At]
	args := mapped(nil, s.flows, call.Args)
	dirty, all := s.At(def.Pos).boolean(false), taint(0)
	for i, shadow := range mapped(nil, s.flowShadows, call.Args) {
		s.stopOnFault(shadow, at)
		dirty, all = s.or(dirty, s.dirty(shadow)), all|s.taint(shadow)
		if s.taint(shadow)&mayBeUndefined != 0 && !call.Callee.Pure {
			args[i] = s.cleaned(args[i], shadow, at)
		}
	}
	if call.Callee.Pure {
		at = s.on(at, dirty, 0)
	}
	s.bindResults(call, s.call(*call, args, at))
	if all&mayBeUndefined != 0 {
		for _, result := range call.Results {
			typ := s.old.Flows[result].Type
			s.flowShadows[result] = s.selected(dirty, s.undefinedShadow(typ), 0, typ)
		}
	}
}

// cleaned is a value with zero in the parts that are not fine. A long array takes a loop, which runs at a clock.
func (r *rewriter) cleaned(value, shadow dcplus.ExprID, at dcplus.ClockID) dcplus.ExprID {
	const partByPart = 256
	typ := r.Type(value)
	switch {
	case !typ.Aggregate():
		return r.choose(r.nonZero(shadow), r.zero(typ), value)
	case typ.Kind == dcplus.KindStruct || typ.Leaves() <= partByPart:
		return r.composeFrom(typ, func(i int) dcplus.ExprID { return r.cleaned(r.part(value, i), r.part(shadow, i), at) })
	}
	turn := newRewriter(dcplus.NewDemand(dcplus.NewNode("clean", dcplus.NodeFunction, r.Pos)))
	element, itsShadow := turn.input(dcplus.Flow{Type: typ.Elem}), turn.input(dcplus.Flow{Name: shadowName, Type: typ.Elem.Shadow()})
	turn.output(dcplus.Flow{Clock: dcplus.Tick}, turn.cleaned(element, itsShadow, dcplus.Tick))
	return r.call(dcplus.Call{Callee: turn.Node, Count: typ.Len}, []dcplus.ExprID{value, shadow}, at)[0]
}

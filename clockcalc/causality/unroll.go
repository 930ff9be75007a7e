package causality

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/bdd"
)

// An unroller writes out the versions that the cuts of one component need.
//
// They are plain expressions on one clock. A value that is not yet settled thus reaches
// no clock, and if it is faulty or undefined it is dropped like an unselected branch.
type unroller struct {
	*rewriter
	s        *simulation
	computed []dcplus.ExprID // by version
	known    []dcplus.ExprID // by version
	sites    map[gateID]*site
	repeated map[versionID]map[dcplus.FlowID]dcplus.ExprID // the results of harmless calls
	token    dcplus.FlowID                                 // comes after all calls made so far; none if nothing asks for an order
}

func (r *rewriter) unroll(s *simulation) {
	count, uses := len(s.versions), s.uses(s.cuts)
	u := &unroller{rewriter: r, s: s, computed: make([]dcplus.ExprID, count), known: make([]dcplus.ExprID, count), sites: map[gateID]*site{}}
	u.repeated = map[versionID]map[dcplus.FlowID]dcplus.ExprID{}
	u.At(r.node.Flows[s.gates[s.cuts[0]].vertex].Pos)
	r.base = s.base
	u.startOrder()
	for id := versionID(1); int(id) < count; id++ {
		if uses[id].known && s.versions[id].known != bdd.True {
			u.known[id] = u.name(knownWhen(r, s.gates[s.versions[id].gate].kind, u.inputRails(id)))
		}
		if uses[id].value {
			u.computed[id] = u.compute(id)
		}
	}
	u.finishCalls()
	for _, cut := range s.cuts {
		if r.kind(s.gates[cut].vertex) != KindFlow {
			continue
		}
		id := dcplus.FlowID(s.gates[cut].vertex)
		flow := &r.node.Flows[id]
		clock := u.settledClock(flow.Clock)
		r.copies[id] = u.At(flow.Pos).Local(flow.Name, flow.Type, clock)
		u.Flow(r.copies[id]).Origin = flow.Origin
		u.Equ(r.copies[id], u.value(s.latest[cut], flow.Type), clock)
		u.after(r.copies[id])
	}
}

// value is the expression of a version. One that is never known may be anything.
func (u *unroller) value(id versionID, t *dcplus.Type) dcplus.ExprID {
	switch {
	case u.computed[id] != 0:
		return u.computed[id]
	case id == 0 && u.s.wavers:
		return u.flawed(t)
	}
	return u.Zero(t)
}

func (u *unroller) truth(id versionID) dcplus.ExprID { return u.value(id, dcplus.Bool) }

func (u *unroller) rails(id versionID) rails[dcplus.ExprID] {
	r := rails[dcplus.ExprID]{known: u.known[id], truth: u.truth(id)}
	if r.known == 0 {
		r.known = u.constant(id != 0)
	}
	return r
}

func (u *unroller) inputRails(id versionID) (all []rails[dcplus.ExprID]) {
	for _, input := range u.s.versions[id].inputs {
		all = append(all, u.rails(input))
	}
	return all
}

func (u *unroller) compute(id versionID) dcplus.ExprID {
	v := &u.s.versions[id]
	g := &u.s.gates[v.gate]
	t := u.typeOf(g.vertex)
	if u.s.isConstant(v) {
		return u.constant(v.bits.bit(0) == bdd.True)
	}
	if !g.inside {
		return u.outside(v.gate)
	}
	kind, index := u.Entry(g.vertex)
	if kind == KindExpr {
		u.At(u.node.Exprs[index].Pos)
	}
	switch g.kind {
	case gateNot:
		return u.not(u.truth(v.inputs[0]))
	case gateAnd, gateOr:
		return u.junction(g.kind == gateOr, v.inputs)
	case gateIs:
		return u.is(u.value(v.inputs[0], u.typeOf(u.s.gates[g.inputs[0]].vertex)), g.value)
	case gateIf:
		// A branch that is never known does not matter, but a fault of the condition does.
		yes, no := v.inputs[1], v.inputs[2]
		if (yes == 0 || no == 0) && !u.s.wavers {
			yes, no = max(yes, no), max(yes, no)
		}
		return u.choose(u.truth(v.inputs[0]), u.value(yes, t), u.value(no, t))
	case gateApply:
		expr := u.node.Exprs[index]
		expr.Args = slices.Clone(expr.Args)
		for i, arg := range expr.Args {
			expr.Args[i] = u.value(v.inputs[i], u.node.Exprs[arg].Type)
		}
		return u.AddExpr(expr)
	case gateChoice:
		return u.name(u.choice(v, t))
	case gateCall:
		if g.repeats {
			u.repeat(id)
			return 0
		}
		return u.call(id)
	case gateInput:
		u.Node.Flows[index].Clock = u.clockWhere(u.truth(v.inputs[0]))
		return u.Read(dcplus.FlowID(index))
	case gateResult:
		if u.s.gates[g.inputs[0]].repeats {
			return u.repeated[v.inputs[0]][dcplus.FlowID(index)]
		}
		return u.sites[g.inputs[0]].results[dcplus.FlowID(index)]
	}
	return u.computed[v.inputs[0]]
}

// junction is a disjunction or a conjunction. With an operand that is never known, it is known only where another decides it.
func (u *unroller) junction(disjunction bool, inputs []versionID) dcplus.ExprID {
	if slices.Contains(inputs, 0) && !u.s.wavers {
		return u.constant(disjunction)
	}
	join, result := u.and, u.constant(!disjunction)
	if disjunction {
		join = u.or
	}
	for _, input := range inputs {
		result = join(result, u.truth(input))
	}
	return result
}

func (u *unroller) choice(v *version, t *dcplus.Type) dcplus.ExprID {
	var result dcplus.ExprID
	for _, arm := range slices.Backward(v.arms) {
		clock, value := v.inputs[arm.place-1], v.inputs[arm.place]
		switch {
		case result == 0:
			result = u.value(value, t)
		case arm.wary:
			result = u.choose(gives(u.rewriter, u.rails(clock), u.rails(value)), u.value(value, t), result)
		default:
			result = u.choose(u.truth(clock), u.value(value, t), result)
		}
	}
	return result
}

// outside reads a gate that is no part of the component.
func (u *unroller) outside(id gateID) dcplus.ExprID {
	g := &u.s.gates[id]
	switch kind, index := u.Entry(g.vertex); {
	case id <= gateTrue:
		return u.constant(id == gateTrue)
	case kind == KindExpr:
		return dcplus.ExprID(index)
	case kind == KindClock:
		return u.active(dcplus.ClockID(index))
	case g.kind == gateUndefined:
		return u.Make(dcplus.OpUndefined, u.typeOf(g.vertex))
	case g.kind == gateHeld:
		return u.Read(u.shadow(dcplus.FlowID(index)))
	default:
		return u.Read(dcplus.FlowID(index))
	}
}

// settledClock is a clock with the instants of the given one, which does not lie on the cycle.
func (u *unroller) settledClock(clock dcplus.ClockID) dcplus.ClockID {
	if v := u.Clock(clock); u.s.within(v) {
		return u.clockWhere(u.truth(u.s.latest[u.s.byVertex[v]]))
	}
	return clock
}

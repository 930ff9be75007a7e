package causality

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/bdd"
)

// An action happens once, so it cannot wait for another round, and a long cycle is not worth more rounds.
// Such a cycle is accepted only if it is robust: at each instant at which the reference interpreter goes on,
// the versions give what it gives, whichever conditions are flawed.

// flaw is the condition under which a gate brings a faulty or undefined value of its own into the component.
func (m *model) flaw(id gateID) bdd.Ref {
	if !m.bringsFlaw(&m.gates[id]) {
		return bdd.False
	}
	return m.Var(m.variable(id, 0) + varFlaw)
}

// bringsFlaw is false of data, whose flaws count only where it is tested. That keeps the variables few.
func (c *circuit) bringsFlaw(g *gate) bool {
	isData := func(id gateID) bool { return c.gates[id].width == 0 }
	switch {
	case g.kind == gateIs:
		return isData(g.inputs[0]) && c.mayBeFlaw[c.gates[g.inputs[0]].vertex]
	case g.control || g.width == 0 || g.kind == gateConstant || !c.mayBeFlaw[g.vertex]:
		return false
	case g.inside && g.kind == gateApply:
		return slices.ContainsFunc(g.inputs, isData)
	}
	return !g.inside || g.kind == gateInput || g.kind == gateResult
}

// masks reports whether a gate may be fine though an operand is flawed, in ways that are not followed.
// Such a gate is flawed, or not, of its own.
func (c *circuit) masks(g *gate) bool {
	if g.kind == gateApply {
		return slices.ContainsFunc(g.inputs, func(id gateID) bool { return c.typeOf(c.gates[id].vertex).Aggregate() })
	}
	return g.kind == gateCall && computes(c.callOf(g).Call)
}

func (c *circuit) isClock(id gateID) bool {
	v := c.gates[id].vertex
	return c.kind(v) == KindClock && c.byVertex[v] == id
}

// goesOn holds at least at the instants at which no flaw stops the run.
// It goes round the component with each flawed value as good as none, and gives that simulation too.
func (s *simulation) goesOn() (goes bdd.Ref, ideal *simulation) {
	ideal = s.simulation(s.care)
	ideal.cuts, ideal.flawless = ideal.order, true
	ideal.run(idealActions, len(ideal.order))
	undefined := slices.ContainsFunc(s.order, func(id gateID) bool { return s.mayBeUndefined[s.gates[id].vertex] })
	goes = s.care
	for _, id := range s.order {
		// Unlike an undefined argument, a faulty one stops a call of C.
		if g := &s.gates[id]; s.isClock(id) || g.kind == gateCall && !undefined && !s.masks(g) {
			goes = s.And(goes, ideal.signalOf(id).known)
		}
	}
	return goes, ideal
}

// flawlessWhen is knownWhen for goesOn. A gate that may get over a flawed input is taken to do so.
func (s *simulation) flawlessWhen(id gateID, in []rails[bdd.Ref]) bdd.Ref {
	g := &s.gates[id]
	if s.masks(g) {
		in = nil
	} else if g.kind == gateWait {
		in = in[:1]
	}
	return s.And(knownWhen(s.model, g.kind, in), s.flaw(id).Not())
}

// A certainty tells when a Boolean of the code is true, and when it is false. Elsewhere it may be flawed.
type certainty struct{ yes, no bdd.Ref }

// An outcome tells what the code of a version gives when there are flaws.
type outcome struct {
	right bdd.Ref // it is what the reference interpreter gives, be that flawed
	fine  bdd.Ref // it is right, and not flawed
	rails[certainty]
}

// A replay follows the code of the versions. It is a logic in which flaws spread.
type replay struct {
	s        *simulation
	outcomes []outcome // by version
}

func (r replay) and(a, b certainty) certainty {
	return certainty{r.s.And(a.yes, b.yes), r.s.Or(a.no, b.no)}
}
func (r replay) or(a, b certainty) certainty { return r.not(r.and(r.not(a), r.not(b))) }
func (r replay) not(a certainty) certainty   { return certainty{a.no, a.yes} }
func (r replay) constant(value bool) certainty {
	return certainty{r.s.constant(value), r.s.constant(!value)}
}

// robust reports whether no flaw can make the code differ from the reference interpreter.
// After all the rounds, what waits for a flaw has taken that flaw, and only the other values need to be right.
func (s *simulation) robust(afterAllRounds bool) bool {
	goes, ideal := s.goesOn()
	r := replay{s, make([]outcome, len(s.versions))}
	r.outcomes[0] = outcome{bdd.False, bdd.False, rails[certainty]{known: r.constant(false), truth: certainty{bdd.False, bdd.False}}}
	for id := 1; id < len(s.versions); id++ {
		if r.outcomes[id] = r.follow(&s.versions[id]); s.isClock(s.versions[id].gate) {
			goes = s.And(goes, r.surelyFlawed(versionID(id)).Not())
		}
	}
	for id := 1; id < len(s.versions); id++ {
		v := &s.versions[id]
		if !s.gates[v.gate].once() {
			continue
		}
		// Whether it happens here is a clock, and what it gets is final.
		ready := r.and(r.outcomes[id].known, r.outcomes[v.inputs[0]].truth)
		if !s.Implies(goes, s.Or(ready.no, s.And(ready.yes, r.outcomes[id].right))) {
			return false
		}
	}
	return !slices.ContainsFunc(s.cuts, func(cut gateID) bool {
		if afterAllRounds {
			return !s.Implies(s.And(goes, ideal.signalOf(cut).known), r.outcomes[s.latest[cut]].right)
		}
		return !s.Implies(goes, r.outcomes[s.latest[cut]].right)
	})
}

func (r replay) follow(v *version) outcome {
	s, g := r.s, &r.s.gates[v.gate]
	o := outcome{right: bdd.True, fine: bdd.True, rails: rails[certainty]{known: r.constant(true)}}
	if g.inside {
		code, fine := make([]rails[certainty], len(v.inputs)), make([]rails[bdd.Ref], len(v.inputs))
		for i, input := range v.inputs {
			code[i], fine[i] = r.outcomes[input].rails, signal{r.outcomes[input].fine, s.versions[input].bits}.rails()
			o.right = s.And(o.right, r.outcomes[input].right)
		}
		if v.known != bdd.True {
			o.known = knownWhen(r, g.kind, code)
		}
		switch g.kind {
		case gateWait:
			o.fine = s.And(o.right, fine[0].known)
		case gateIf, gateChoice:
			o.fine = r.selected(v, fine, func(o outcome) bdd.Ref { return o.fine })
			o.right = r.selected(v, fine, func(o outcome) bdd.Ref { return o.right })
			if g.kind == gateIf { // it takes the flaw of its condition
				o.right = s.Or(o.right, r.surelyFlawed(v.inputs[0]))
			}
		default:
			o.fine = knownWhen(s.model, g.kind, fine)
			if o.right = s.Or(o.right, o.fine); s.masks(g) {
				o.fine = o.right
			}
		}
	}
	o.fine = s.And(o.fine, s.flaw(v.gate).Not())
	o.truth = certainty{s.And(o.fine, v.bits.bit(0)), s.And(o.fine, v.bits.bit(0).Not())}
	return o
}

func (r replay) surelyFlawed(id versionID) bdd.Ref {
	return r.s.And(r.outcomes[id].right, r.outcomes[id].fine.Not())
}

// selected is the condition under which an `if` or a choice takes the branch that it should, and that branch is good.
func (r replay) selected(v *version, fine []rails[bdd.Ref], good func(outcome) bdd.Ref) bdd.Ref {
	s, kind, in := r.s, r.s.gates[v.gate].kind, slices.Clone(fine)
	for i := 1; i < len(in); i++ {
		if kind == gateIf || i%2 == 1 {
			in[i].known = good(r.outcomes[v.inputs[i]])
		}
	}
	should := knownWhen(s.model, kind, in)
	if kind == gateIf {
		return should
	}
	takes := bdd.False // the arms are tried as unroller.choice tries them
	for i, arm := range slices.Backward(v.arms) {
		clock, value := r.outcomes[v.inputs[arm.place-1]], r.outcomes[v.inputs[arm.place]]
		applies := clock.truth
		if i == len(v.arms)-1 {
			applies = r.constant(true)
		} else if arm.wary {
			applies = gives(r, clock.rails, value.rails)
		}
		takes = s.Or(s.And(applies.yes, good(value)), s.And(applies.no, takes))
	}
	return s.Or(surelyFalse(s.model, in[0]), s.And(should, takes))
}

// computes reports whether a call stands for operators, and not for the user's C.
func computes(call *dcplus.Call) bool { return !call.Callee.External || call.Callee.IsCompiled() }

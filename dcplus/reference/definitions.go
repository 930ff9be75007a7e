package reference

import (
	"slices"

	"dcc/dcplus"
)

// A store is what a flow holds from one instant to the next.
type store struct {
	flow        *flow
	init, holds []Part
	reset       *presence
	// updates are its memorisations, of which the last active one wins, or else the flow itself.
	updates []signal
}

// commit ends the instant.
func (s *store) commit() (complete bool) {
	if s.reset.yes() {
		s.holds = s.init
	}
	for _, update := range s.updates {
		if update.presence.yes() && s.flow.presence.yes() {
			if !update.value.known {
				return false
			}
			s.holds = update.value.parts
		}
	}
	return true
}

func (in *instance) define() {
	given := make([]bool, len(in.flows))
	for _, input := range in.node.Inputs {
		given[input] = true
	}
	for _, output := range in.node.Outputs {
		given[output] = in.node.External
	}
	for id, defs := range in.defs {
		if id > 0 && !given[id] && (len(defs) == 0 || in.node.Defs[defs[0]].Kind != dcplus.DefCall) {
			in.defineFlow(&in.flows[id], defs)
		}
	}
	for i := range in.node.Defs {
		switch def := &in.node.Defs[i]; def.Kind {
		case dcplus.DefCall:
			in.call(def)
		case dcplus.DefStop:
			in.observe(signal{in.clocks[def.At], in.exprs[def.Expr].value}, def.Pos, func(parts []Part) { in.stopAt(def, parts[0].Word) })
		}
	}
}

func (in *instance) stopAt(def *dcplus.Def, site dcplus.Word) {
	switch {
	case site == 0:
	case site < dcplus.Word(len(in.config.Sites)):
		in.halt(in.config.Sites[site])
	default:
		in.halt(dcplus.Site{Pos: def.Pos, Message: "the program stops"})
	}
}

func (in *instance) defineFlow(f *flow, defs []int32) {
	var equations, memos []signal
	var otherwise *value
	for _, index := range defs {
		def := &in.node.Defs[index]
		acting := signal{in.clocks[def.At], in.exprs[def.Expr].value}
		if def.At == 0 && def.Kind != dcplus.DefDefault {
			if acting.presence = f.presence; in.constants[def.Expr] == nil {
				in.synchronise(f.presence, in.presenceOf(def.Expr), def.Pos)
			}
		}
		switch {
		case def.Kind == dcplus.DefMemo:
			memos = append(memos, acting)
		case def.Kind == dcplus.DefEqu && def.At != 0:
			equations = append(equations, acting)
		default:
			otherwise = acting.value
		}
	}
	if otherwise == nil {
		otherwise = in.held(f, memos)
	}
	in.choose(f.defined, equations, otherwise)
}

// held is the value that a flow has from earlier instants.
func (in *instance) held(f *flow, memos []signal) *value {
	s := &store{flow: f, reset: in.resetBy(f.declared.Reset), updates: memos}
	if f.declared.Init != 0 {
		s.init = in.constants[f.declared.Init].parts
	} else {
		s.init = in.undefined(f.declared.Type)
	}
	if s.holds = s.init; len(memos) == 0 {
		s.updates = []signal{f.signal}
	}
	in.stores = append(in.stores, s)
	result := in.newValue()
	in.watch(func() {
		if s.reset.yes() {
			in.give(result, s.init)
		} else if s.reset.no() {
			in.give(result, s.holds)
		}
	}, &s.reset.unknown)
	return result
}

// resetBy is the instants of a reset clock, which may be none, or of the reset of the whole instance.
func (in *instance) resetBy(clock dcplus.ClockID) *presence {
	if clock == 0 {
		return in.reset
	}
	return in.unite(in.clocks[clock], in.reset, in.node.Pos)
}

// choose gives result the value of any active equation, or else, once none can be, the other value.
func (in *instance) choose(result *value, equations []signal, otherwise *value) {
	unknowns := []*unknown{&otherwise.unknown}
	for _, equation := range equations {
		unknowns = append(unknowns, &equation.presence.unknown)
		in.watch(func() {
			if equation.presence.yes() && equation.value.known {
				in.give(result, equation.value.parts)
			}
		}, &equation.presence.unknown, &equation.value.unknown)
	}
	var instant, inactive int
	in.watch(func() {
		if instant != in.instant {
			instant, inactive = in.instant, 0
		}
		for inactive < len(equations) && equations[inactive].presence.no() {
			inactive++
		}
		if inactive == len(equations) && otherwise.known {
			in.give(result, otherwise.parts)
		}
	}, unknowns...)
}

// An ordering is an explicit dependency.
type ordering struct {
	from   signal
	at, to *presence
}

func (o *ordering) met() bool {
	return o.from.value.known || o.from.presence.no() || o.at.no() || o.to.no()
}

func (o *ordering) unknowns() []*unknown {
	return []*unknown{&o.from.value.unknown, &o.from.presence.unknown, &o.at.unknown, &o.to.unknown}
}

func allMet(orderings []*ordering) bool {
	return !slices.ContainsFunc(orderings, func(o *ordering) bool { return !o.met() })
}

// depend holds back the value of a flow until the dependency is met.
func (in *instance) depend(dependency dcplus.Dependency) {
	to := &in.flows[dependency.To]
	o := &ordering{in.flows[dependency.From].signal, in.clocks[max(dependency.At, dcplus.Tick)], to.presence}
	before, after := in.newValue(), to.defined
	to.defined, to.awaited = before, append(to.awaited, o)
	in.watch(func() {
		if before.known && o.met() {
			in.give(after, before.parts)
		}
	}, append(o.unknowns(), &before.unknown)...)
}

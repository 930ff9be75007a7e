package elaborate

import (
	"slices"

	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// An automaton becomes two splits of its clock, after Colaço, Pagano and
// Pouzet, "A conservative extension of synchronous data-flow with state
// machines" (EMSOFT 2005):
//
//	entered, enteredAfresh = (initial, false) fby (next, nextAfresh)
//	active, afresh         = where the `unless` transitions of entered lead
//	next, nextAfresh       = where the `until` transitions of active lead
//
// The `unless` conditions of a state run on the clock where it is entered; its
// body and its `until` conditions run where it is active. Each of the two has
// memories of its own, which its flag resets.
type automaton struct {
	*syntax.Automaton
	typ       *dcplus.Type
	numbers   map[string]int
	restarted []bool // by state: some transition restarts it
}

// A position is a state, and whether it starts afresh.
type position struct{ state, afresh dcplus.FlowID }

func (c *context) automaton(source *syntax.Automaton) {
	c.usesMemory(source.At, "an automaton")
	a, initial := c.declareStates(source)
	base := c.region.base
	c.At(source.Pos)
	newPosition := func(name string) position {
		return position{c.Local(name, a.typ, base), c.Local("", dcplus.Bool, base)}
	}
	next := newPosition(source.Name + ".next")
	entered := position{c.delay(c.Read(next.state), c.Int(a.typ, int64(initial)), base), c.delay(c.Read(next.afresh), c.Bool(false), base)}
	c.Flow(entered.state).Name = source.Name + ".entered"
	active := entered
	if slices.ContainsFunc(source.States, func(state *syntax.State) bool { return len(state.Unless) > 0 }) {
		active = newPosition("")
		for i, state := range source.States {
			c.inState(a, entered, i).transitions(a, i, state.Unless, c.Read(entered.afresh), active)
		}
	}
	c.Flow(active.state).Name = source.Name + ".state"

	var bodies []*syntax.Block
	for _, state := range source.States {
		bodies = append(bodies, state.Body)
	}
	shared := c.sharedVariables(bodies)
	for i, state := range source.States {
		inner := c.inState(a, active, i)
		copies := inner.copyVariables(shared)
		inner.targets, inner.held = nil, nil
		body := inner.nested()
		body.body(state.Body)
		body.transitions(a, i, state.Until, c.Bool(false), next)
		for j, copied := range copies {
			if expr := inner.definitionOf(copied, state.Name, "the state "+state.Name.Text+" does not define %s, as other states do"); expr != 0 {
				c.At(copied.definition.pos).Equ(copied.flow, expr, copied.clock)
				c.Equ(shared[j].joined, c.Read(copied.flow), copied.clock)
			}
		}
	}
	c.defineShared(shared)
}

func (c *context) declareStates(source *syntax.Automaton) (a *automaton, initial int) {
	a = &automaton{Automaton: source, numbers: map[string]int{}, restarted: make([]bool, len(source.States))}
	a.typ = &dcplus.Type{Kind: dcplus.KindEnum, Name: c.Node.Name + "_" + source.Name}
	names := &scope{}
	initial = slices.IndexFunc(source.States, func(state *syntax.State) bool { return state.IsInitial })
	for i, state := range source.States {
		c.declare(names, valueSpace, &entity{name: state.Name})
		a.typ.Labels, a.numbers[state.Name.Text] = append(a.typ.Labels, state.Name.Text), i
		if state.IsInitial && i != initial {
			c.errorf(state.Name, "the automaton has two initial states").Notef(source.States[initial].Name.Pos, "the other one")
		}
	}
	for _, state := range source.States {
		for _, transition := range slices.Concat(state.Unless, state.Until) {
			if target, known := a.numbers[transition.Target.Text]; !known {
				c.errorf(transition.Target, "the automaton has no state %s", transition.Target.Text).Suggest(transition.Target.Text, a.typ.Labels)
			} else if transition.Restarts {
				a.restarted[target] = true
			}
		}
	}
	return a, max(initial, 0)
}

// inState gives the context that runs when a position is at a state.
func (c *context) inState(a *automaton, at position, state int) *context {
	inner := c.nested()
	inner.region = &region{parent: c.region, base: c.On(c.region.base, at.state, dcplus.Word(state))}
	if a.restarted[state] {
		c.At(a.States[state].Name.Pos)
		inner.reset = c.Either(c.reset, c.On(inner.region.base, at.afresh, 1))
	}
	return inner
}

// transitions defines, for one state, where its first transition that fires leads.
func (c *context) transitions(a *automaton, state int, transitions []syntax.Transition, afresh dcplus.ExprID, to position) {
	const what = "the condition of a transition"
	conditions := make([]dcplus.ExprID, len(transitions))
	for i, transition := range transitions {
		if v, ok := c.condition(transition.Condition, what); ok && c.hasClock(transition.Condition, v.clock, c.region.base, what) {
			conditions[i] = v.expr
		}
	}
	target := c.At(a.States[state].Name.Pos).Int(a.typ, int64(state))
	for i, transition := range slices.Backward(transitions) {
		if conditions[i] != 0 {
			c.At(transition.Condition.Position())
			target = c.Apply(dcplus.OpIf, conditions[i], c.Int(a.typ, int64(a.numbers[transition.Target.Text])), target)
			afresh = c.Apply(dcplus.OpIf, conditions[i], c.Bool(transition.Restarts), afresh)
		}
	}
	c.Equ(to.state, target, c.region.base)
	c.Equ(to.afresh, afresh, c.region.base)
}

// copyVariables gives a state its own flows for the shared variables, so that
// two states may define them in different orders.
func (c *context) copyVariables(shared []sharedVariable) []*variable {
	c.region.copies = map[dcplus.FlowID]dcplus.FlowID{}
	copies := make([]*variable, len(shared))
	for i, v := range shared {
		copies[i] = &variable{name: v.name, typ: v.typ, owner: c.unit, region: c.region}
		c.addFlow(copies[i])
		c.region.copies[v.flow] = copies[i].flow
		c.declare(c.scope, valueSpace, &entity{name: v.name, variable: copies[i]})
	}
	for i, copied := range copies {
		copied.clock = c.entering(c.region, shared[i].clock)
		c.Flow(copied.flow).Clock = copied.clock
	}
	return copies
}

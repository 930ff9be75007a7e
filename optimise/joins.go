package optimise

import (
	"cmp"
	"slices"

	"dcc/dcplus"
)

// A join is a value that comes from whichever of some clocks is active.
type join struct {
	arms      []arm
	otherwise dcplus.ExprID // none if an arm is active wherever the value matters
}

type arm struct {
	at    dcplus.ClockID
	value dcplus.ExprID
}

const (
	// maxClockDepth keeps the generated code within what C compilers can nest.
	maxClockDepth = 32
	// fewArms bounds the searches among the arms of a join, to keep passes linear.
	fewArms = 16
)

// on is the part of parent where a discrete expression has a value.
func (t *terms) on(parent dcplus.ClockID, cond dcplus.ExprID, value dcplus.Word) dcplus.ClockID {
	if parent == dcplus.Never {
		return parent
	}
	cond = t.at(cond, parent)
	switch {
	case t.equals(cond, value):
		return parent
	case t.is(cond, dcplus.OpLiteral), bounded(t.Type(cond)) && !t.bounds[cond].has(value.Int()):
		return dcplus.Never
	case t.is(cond, dcplus.OpNot):
		return t.on(parent, t.arg(cond, 0), 1-value)
	}
	if origin := t.origin(cond, value); origin != 0 && t.tree.Contains(parent, origin) && t.tree.Depth(origin) < maxClockDepth {
		return origin
	}
	if t.tree.Depth(parent) >= maxClockDepth {
		parent = t.On(dcplus.Tick, t.carrier(t.active(parent)), 1)
	}
	return t.On(parent, t.carrier(cond), value)
}

// origin is the one clock at which a join of literals has a value, if there is such a clock.
func (t *terms) origin(id dcplus.ExprID, value dcplus.Word) (origin dcplus.ClockID) {
	j := t.joins.Get(id)
	if j == nil || len(j.arms) > fewArms || j.otherwise != 0 && (!t.is(j.otherwise, dcplus.OpLiteral) || t.equals(j.otherwise, value)) {
		return 0
	}
	for _, arm := range j.arms {
		if !t.is(arm.value, dcplus.OpLiteral) || t.equals(arm.value, value) && origin != 0 {
			return 0
		}
		if t.equals(arm.value, value) {
			origin = arm.at
		}
	}
	return origin
}

// at simplifies a value with what holds at the instants of a clock.
func (t *terms) at(value dcplus.ExprID, clock dcplus.ClockID) dcplus.ExprID {
	for range maxClockDepth {
		simpler := t.atOnce(value, clock)
		if simpler == value {
			break
		}
		value = simpler
	}
	return value
}

func (t *terms) atOnce(value dcplus.ExprID, clock dcplus.ClockID) dcplus.ExprID {
	if clock == dcplus.Tick || t.is(value, dcplus.OpLiteral) {
		return value
	}
	if j := t.joins.Get(value); j != nil && len(j.arms) <= fewArms {
		excluded := true
		for _, arm := range j.arms {
			if t.tree.Contains(arm.at, clock) {
				return arm.value
			}
			excluded = excluded && t.tree.Exclusive(arm.at, clock)
		}
		if excluded && j.otherwise != 0 {
			return j.otherwise
		}
	}
	for split := t.Node.Clocks[clock]; split.Kind == dcplus.ClockOn; split = t.Node.Clocks[split.Parent] {
		switch cond := t.carried.Get(split.Flow); {
		case cond == value:
			return t.literal(t.Type(value), split.Value)
		case t.Type(cond) == dcplus.Bool:
			value = t.given(value, cond, split.Value == 1)
		}
	}
	return value
}

// active is true at the instants of a clock.
func (t *terms) active(clock dcplus.ClockID) dcplus.ExprID {
	return t.join(dcplus.Bool, dcplus.Tick, []arm{{clock, t.boolean(true)}}, t.boolean(false))
}

// join makes the value that the arms give, which agree where several are
// active. It only matters at the instants of scope.
func (t *terms) join(typ *dcplus.Type, scope dcplus.ClockID, arms []arm, otherwise dcplus.ExprID) dcplus.ExprID {
	if typ.Aggregate() && t.apart(typ) {
		return t.composeFrom(typ, func(i int) dcplus.ExprID {
			parts, rest := make([]arm, len(arms)), otherwise
			for k, whole := range arms {
				parts[k] = arm{whole.at, t.part(whole.value, i)}
			}
			if rest != 0 {
				rest = t.part(rest, i)
			}
			return t.join(typ.Part(i), scope, parts, rest)
		})
	}
	arms = t.fewerArms(arms, otherwise)
	clocks := make([]dcplus.ClockID, len(arms))
	for i, arm := range arms {
		if t.tree.Contains(arm.at, scope) {
			return arm.value
		}
		clocks[i] = arm.at
	}
	if otherwise != 0 && t.tree.Covers(scope, clocks) {
		otherwise = 0
	}
	switch {
	case len(arms) == 0 && otherwise == 0, scope == dcplus.Never:
		return t.zero(typ)
	case len(arms) == 0:
		return otherwise
	case otherwise == 0 && !slices.ContainsFunc(arms, func(a arm) bool { return a.value != arms[0].value }):
		return arms[0].value
	}
	if otherwise == 0 || !t.keepsJoins {
		if choice := t.asChoice(scope, arms, otherwise); choice != 0 {
			return choice
		}
	}
	return t.joinFlow(typ, scope, &join{arms, otherwise})
}

// fewerArms drops the arms that add nothing, and makes one of two that are the branches of a Boolean.
func (t *terms) fewerArms(arms []arm, otherwise dcplus.ExprID) []arm {
	given := make(map[arm]bool, len(arms))
	for _, a := range arms {
		for a.at != dcplus.Never && a.value != otherwise && !given[a] {
			given[a] = true
			if other := t.opposite(a.at); other != 0 && given[arm{other, a.value}] {
				a.at = t.Node.Clocks[a.at].Parent
			}
		}
	}
	arms = nil
	for a := range given {
		above := a
		for above.at = t.Node.Clocks[a.at].Parent; above.at != 0 && !given[above]; {
			above.at = t.Node.Clocks[above.at].Parent
		}
		if above.at == 0 {
			arms = append(arms, a)
		}
	}
	slices.SortFunc(arms, func(a, b arm) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.value, b.value)) })
	return arms
}

// opposite is the other branch of a split on a Boolean, if it exists.
func (t *terms) opposite(id dcplus.ClockID) dcplus.ClockID {
	clock := t.Node.Clocks[id]
	if clock.Kind != dcplus.ClockOn || t.Flow(clock.Flow).Type.Kind != dcplus.KindBool {
		return 0
	}
	clock.Value = 1 - clock.Value
	return t.FindClock(clock)
}

// asChoice turns a join with two ways, which one test tells apart, into an OpIf.
func (t *terms) asChoice(scope dcplus.ClockID, arms []arm, otherwise dcplus.ExprID) dcplus.ExprID {
	split := t.Node.Clocks[arms[0].at]
	if len(arms) == 2 && t.opposite(arms[0].at) == arms[1].at {
		arms, otherwise = arms[:1], arms[1].value
	}
	if len(arms) > 1 || otherwise == 0 || !t.tree.Contains(split.Parent, scope) || t.Flow(split.Flow).Type.Kind != dcplus.KindBool {
		return 0
	}
	if t.Node.Rare(arms[0].at) || t.Node.Rare(t.opposite(arms[0].at)) {
		return 0 // the two copies of a step stay apart: see twoSteps
	}
	if split.Value == 0 {
		return t.choose(t.carried.Get(split.Flow), otherwise, arms[0].value)
	}
	return t.choose(t.carried.Get(split.Flow), arms[0].value, otherwise)
}

func (t *terms) joinFlow(typ *dcplus.Type, scope dcplus.ClockID, j *join) dcplus.ExprID {
	values := t.bounds[j.arms[0].value]
	if j.otherwise != 0 {
		scope, values = dcplus.Tick, t.bounds[j.otherwise]
	}
	key := spell(spell(nil, scope), j.otherwise)
	for _, arm := range j.arms {
		key, values = spell(spell(key, arm.at), arm.value), values.join(t.bounds[arm.value])
	}
	if known := t.joinKeys[string(key)]; known != 0 {
		return known
	}
	flow := t.Local("", typ, scope)
	for _, arm := range j.arms {
		t.Equ(flow, arm.value, arm.at)
	}
	if j.otherwise != 0 {
		t.Default(flow, j.otherwise)
	}
	id := t.read(flow, values)
	t.joinKeys[string(key)] = id
	t.joins.Set(id, j)
	return id
}

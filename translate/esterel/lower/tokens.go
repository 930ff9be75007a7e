package lower

import "dcc/dcplus"

// A token is a point of control. The tokens that one thread has at one
// statement have exclusive clocks.
type token struct {
	clock  dcplus.ClockID
	state  int // what the thread's state variable would be next if it stopped here, or unknown
	values *versions
}

const unknown = -1

// on is the part of parent where flow has a value. If it is one of siblings
// clocks, and siblings is not 0, all of them together may be taken for parent.
func (l *lowering) on(parent dcplus.ClockID, flow dcplus.FlowID, value, siblings int) dcplus.ClockID {
	id := l.On(parent, flow, dcplus.Word(value))
	if int(id) == len(l.siblings) {
		l.tree.Add(int32(parent))
		l.siblings = append(l.siblings, siblings)
	}
	l.siblings[id] = min(l.siblings[id], siblings)
	return id
}

// where is the part of parent where a Boolean is true.
func (l *lowering) where(parent dcplus.ClockID, flow dcplus.FlowID) dcplus.ClockID {
	return l.on(parent, flow, 1, 0)
}

// common is the nearest clock that holds both; a may be none.
func (l *lowering) common(a, b dcplus.ClockID) dcplus.ClockID {
	if a == 0 {
		return b
	}
	return dcplus.ClockID(l.tree.Common(int32(a), int32(b)))
}

func (l *lowering) dominator(tokens []token) (clock dcplus.ClockID) {
	for _, t := range tokens {
		clock = l.common(clock, t.clock)
	}
	return clock
}

// float makes a flow that is used only under home.
func (l *lowering) float(t *dcplus.Type, home dcplus.ClockID) dcplus.FlowID {
	flow := l.Local("", t, dcplus.Tick)
	l.floating = append(l.floating, floating{flow, home})
	return flow
}

// condition names a Boolean over signals and flags, for use under home.
func (l *lowering) condition(value dcplus.ExprID, home dcplus.ClockID) dcplus.FlowID {
	if expr := &l.Node.Exprs[value]; expr.Op == dcplus.OpRead {
		return expr.Flow()
	}
	return l.copied(value, home)
}

// copied is condition with a new flow, also where the Boolean has a name already.
func (l *lowering) copied(value dcplus.ExprID, home dcplus.ClockID) dcplus.FlowID {
	flow := l.float(dcplus.Bool, home)
	l.Equ(flow, value, dcplus.Tick)
	return flow
}

// flag is true when control is at one of the tokens, which lie under home.
func (l *lowering) flag(tokens []token, home dcplus.ClockID) dcplus.FlowID {
	flow, yes := l.float(dcplus.Bool, home), l.Bool(true)
	for _, t := range tokens {
		l.Equ(flow, yes, t.clock)
	}
	l.Default(flow, l.Bool(false))
	return flow
}

// fold joins Booleans with an operator, in a balanced tree.
func (l *lowering) fold(op dcplus.Op, values []dcplus.ExprID) dcplus.ExprID {
	if len(values) == 1 {
		return values[0]
	}
	half := len(values) / 2
	return l.Apply(op, l.fold(op, values[:half]), l.fold(op, values[half:]))
}

// merged is the token that stands, at a clock, for exclusive ones that all lie under at.
func merged(tokens []token, at, clock dcplus.ClockID) token {
	result := token{clock: clock, state: tokens[0].state, values: joinVersions(tokens[0].values, at, tokens)}
	for _, t := range tokens {
		if t.state != result.state {
			result.state = unknown
		}
	}
	return result
}

// gather replaces the tokens that together make up a clock with one token at that clock.
func (l *lowering) gather(tokens []token) []token {
	if len(tokens) < 2 {
		return tokens
	}
	type split struct {
		parent dcplus.ClockID
		flow   dcplus.FlowID
	}
	splitOf := func(t token) split { return split{l.Node.Clocks[t.clock].Parent, l.Node.Clocks[t.clock].Flow} }
	parts := map[split][]token{}
	var met []token
	for _, t := range tokens {
		for l.siblings[t.clock] > 0 {
			key := splitOf(t)
			parts[key] = append(parts[key], t)
			all := parts[key]
			if len(all) < l.siblings[t.clock] {
				break
			}
			met, t = append(met, t), merged(all, key.parent, key.parent)
		}
		met = append(met, t)
	}
	var left []token
	for _, t := range met {
		if siblings := l.siblings[t.clock]; siblings == 0 || len(parts[splitOf(t)]) < siblings {
			left = append(left, t)
		}
	}
	return left
}

// join makes one token of several.
func (l *lowering) join(tokens []token) token {
	if tokens = l.gather(tokens); len(tokens) == 1 {
		return tokens[0]
	}
	top := l.dominator(tokens)
	return merged(tokens, top, l.where(top, l.flag(tokens, top)))
}

// converge gives the tokens at which to make code of a given weight. A join
// costs a store and a test at each instant, so light code is copied instead.
func (l *lowering) converge(tokens []token, weight int) []token {
	const alwaysCopied, mostCopied = 3, 12
	tokens = l.gather(tokens)
	if copies := len(tokens) - 1; copies <= 0 || weight <= alwaysCopied || copies*weight <= mostCopied {
		return tokens
	}
	return []token{l.join(tokens)}
}

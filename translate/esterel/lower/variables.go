package lower

import (
	"slices"

	"dcc/dcplus"
	"dcc/translate/esterel/kernel"
)

// A variable is a memory, and a flow for each assignment, which also writes the
// memory. Where control joins, a flow that chooses among them is made only if
// something reads it.
type variable struct {
	number int
	memory dcplus.FlowID
}

func (l *lowering) variable(source *kernel.Variable) variable {
	v, known := l.variables[source]
	if !known {
		v = variable{len(l.variables) + 1, l.memory(source.Name, l.typeOf(source.Type))}
		l.variables[source], l.Flow(v.memory).Pos = v, source.Pos
	}
	return v
}

// read gives the value of a variable at a token.
func (l *lowering) read(t *token, source *kernel.Variable) dcplus.ExprID {
	v := l.variable(source)
	return l.Read(l.version(v, t.values.find(v.number)))
}

// version gives the flow of a leaf. Only one branch of a join can have changed the variable.
func (l *lowering) version(v variable, leaf *versions) dcplus.FlowID {
	switch {
	case leaf == nil:
		return v.memory
	case leaf.flow != 0:
	case leaf.branches[0][0].clock == 0:
		leaf.flow = l.version(v, leaf.branches[0][0].values)
	default:
		leaf.flow = l.choice(v, leaf.branches[0], leaf.at)
	}
	return leaf.flow
}

// choice gives a flow, present at the clock at, with the value that v has at whichever token holds.
// The values of the tokens are leaves.
func (l *lowering) choice(v variable, tokens []token, at dcplus.ClockID) dcplus.FlowID {
	flows := make([]dcplus.FlowID, len(tokens))
	var unchanged dcplus.FlowID
	for i, t := range tokens {
		flows[i] = l.version(v, t.values)
		if unchanged == 0 && l.tree.Contains(int32(l.Flow(flows[i]).Clock), int32(at)) {
			unchanged = flows[i]
		}
	}
	if !slices.ContainsFunc(flows, func(version dcplus.FlowID) bool { return version != unchanged }) {
		return unchanged
	}
	flow := l.Local(l.Flow(v.memory).Name, l.Flow(v.memory).Type, at)
	for i, version := range flows {
		if version != unchanged {
			l.Equ(flow, l.Read(version), tokens[i].clock)
		}
	}
	if unchanged == 0 {
		l.Default(flow, l.Zero(l.Flow(flow).Type))
	} else {
		l.Default(flow, l.Read(unchanged))
	}
	return flow
}

// assign makes flow, which is present at the token, the value of a variable.
func (l *lowering) assign(t *token, source *kernel.Variable, flow dcplus.FlowID) {
	v := l.variable(source)
	l.Memo(v.memory, l.Read(flow), t.clock)
	t.values = t.values.with(v.number, flow)
}

func (l *lowering) assignment(t *token, s *kernel.Assign) {
	var value dcplus.ExprID
	if s.Value == nil {
		value = l.Zero(l.typeOf(s.Variable.Type))
	} else {
		value = l.expression(t, s.Value)
	}
	flow := l.At(s.Pos).Local(s.Variable.Name, l.Type(value), t.clock)
	l.Equ(flow, value, t.clock)
	l.assign(t, s.Variable, flow)
}

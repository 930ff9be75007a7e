package lower

import (
	"slices"

	"dcc/dcplus"
	"dcc/translate/esterel/kernel"
)

// A history tells which flow holds each variable at a point of control; nil
// stands for the start of the instant, where the memories do. Each assignment
// makes a flow and also writes the memory. Where control joins, the flow that
// chooses among versions is made only when something reads it (Braun et al.,
// "Simple and efficient construction of static single assignment form", 2013).
type history struct {
	known   map[*kernel.Variable]dcplus.FlowID
	earlier func(*kernel.Variable) dcplus.FlowID
}

func (h *history) set(v *kernel.Variable, flow dcplus.FlowID) {
	if h.known == nil {
		h.known = map[*kernel.Variable]dcplus.FlowID{}
	}
	h.known[v] = flow
}

func (l *lowering) variable(h *history, v *kernel.Variable) dcplus.FlowID {
	if h == nil {
		if l.variables[v] == 0 {
			l.variables[v] = l.memory(v.Name, l.typeOf(v.Type))
			l.Flow(l.variables[v]).Pos = v.Pos
		}
		return l.variables[v]
	}
	if h.known[v] == 0 {
		h.set(v, h.earlier(v))
	}
	return h.known[v]
}

func (l *lowering) joinHistories(tokens []token, at dcplus.ClockID) *history {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.values != tokens[0].values }) {
		return tokens[0].values
	}
	tokens = slices.Clone(tokens)
	return &history{earlier: func(v *kernel.Variable) dcplus.FlowID { return l.choice(v, tokens, at) }}
}

// choice gives a flow, present at the clock at, with the value that v has at whichever token holds.
func (l *lowering) choice(v *kernel.Variable, tokens []token, at dcplus.ClockID) dcplus.FlowID {
	versions := make([]dcplus.FlowID, len(tokens))
	var unchanged dcplus.FlowID
	for i, t := range tokens {
		versions[i] = l.variable(t.values, v)
		if unchanged == 0 && l.tree.Contains(int32(l.Flow(versions[i]).Clock), int32(at)) {
			unchanged = versions[i]
		}
	}
	if !slices.ContainsFunc(versions, func(version dcplus.FlowID) bool { return version != unchanged }) {
		return unchanged
	}
	flow := l.Local(v.Name, l.typeOf(v.Type), at)
	for i, version := range versions {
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

// assign makes flow, which is present at the token, the value of v.
func (l *lowering) assign(t *token, v *kernel.Variable, flow dcplus.FlowID) {
	l.Memo(l.variable(nil, v), l.Read(flow), t.clock)
	if !t.owns {
		before := t.values
		t.values, t.owns = &history{earlier: func(v *kernel.Variable) dcplus.FlowID { return l.variable(before, v) }}, true
	}
	t.values.set(v, flow)
	for b := l.branch; b.outer != nil; b = b.outer {
		if _, recorded := b.writers[v]; recorded {
			break
		}
		b.writers[v] = b.index
	}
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

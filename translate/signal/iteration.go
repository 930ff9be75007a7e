package signal

import (
	"dcc/translate/signal/kernel"
	"dcc/translate/signal/syntax"
)

// A step is one round of an iteration, or its `with`. It defines copies of the
// signals from outside, and the last copy of each gives that its value.
type step struct {
	outer    *step
	previous map[*variable]*variable // the latest copies that earlier rounds made
	copies   map[*variable]*variable
	defined  []*variable // the keys of copies, in order
}

// copyOf is what an equation for v defines here.
func (e env) copyOf(v *variable) *variable {
	s := e.step
	if s == nil || v.step == s || v.whole != nil {
		return v
	}
	if s.copies[v] == nil {
		s.copies[v], s.defined = e.like(v), append(s.defined, v)
	}
	return s.copies[v]
}

// previous is x[?].
func (e env) previous(x *syntax.Previous) *kernel.Term {
	name, ok := x.X.(*syntax.Name)
	switch {
	case !ok:
		return e.refuse(x, "[?] applies to the name of a signal")
	case e.step == nil:
		return e.refuse(x, "%s[?] is the value of the previous round, and there is no iteration here", name.Text)
	}
	v := e.signalNamed(name)
	switch {
	case v == nil:
		return invalid(x.Pos())
	case e.round != nil && e.round.signals[v] != nil:
		return e.carried(e.round.signals[v], x)
	}
	return e.latest(v, x)
}

// latest is the value that earlier rounds left in v.
func (e env) latest(v *variable, x placed) *kernel.Term {
	for s := e.step; s != nil; s = s.outer {
		if latest := s.previous[v]; latest != nil {
			return e.read(latest, x.Pos())
		}
	}
	if v.Init != nil {
		return v.Init
	}
	e.errorf(x, "%s[?] has no value in the first round", v.Label()).Hintf("give it one after `with`")
	return invalid(x.Pos())
}

// rounds are the values that the index of an iteration takes.
type rounds struct {
	index  *syntax.Name // may be nil
	count  int
	vector *kernel.Term // nil when they are 0, 1, 2, …
}

// indexIn is the value of the index in a round.
func (e env) indexIn(all rounds, round *kernel.Term) *kernel.Term {
	if all.vector == nil {
		return round
	}
	return e.folded(kernel.New(kernel.Index, round.Pos, all.vector, round))
}

func (e env) iteration(p *syntax.Iteration) {
	inner := e
	inner.region = &kernel.Region{Outer: e.region}
	all, ok := inner.rounds(p)
	if !ok {
		e.unit.blind = true
		return
	}
	latest := map[*variable]*variable{}
	var defined []*variable
	run := func(e env, expand func(env)) {
		e.step = &step{outer: e.step, previous: latest, copies: map[*variable]*variable{}}
		first := len(e.unit.uses)
		expand(e)
		for i := first; i < len(e.unit.uses); i++ {
			if use := &e.unit.uses[i]; e.step.copies[use.variable] != nil {
				use.variable = e.step.copies[use.variable]
				use.term.Signal = use.variable.Signal
			}
		}
		for _, v := range e.step.defined {
			if latest[v] == nil {
				defined = append(defined, v)
			}
			latest[v] = e.step.copies[v]
		}
	}
	run(inner, func(e env) { e.process(p.With) })
	if body, ok := inner.loopBody(p.Body, all); ok {
		run(inner, func(e env) { e.loops(body, all) })
	} else {
		for i := 0; i < all.count && e.spend(p, 1); i++ {
			run(inner.withIndex(all.index, e.indexIn(all, kernel.Int(p.Over.Pos(), int64(i)))), func(e env) { e.process(p.Body) })
		}
	}
	e.unit.Regions = append(e.unit.Regions, inner.region)
	for _, v := range defined {
		e.assign(e.copyOf(v), e.read(latest[v], p.Pos()), latest[v].Defined)
	}
}

func (e env) rounds(p *syntax.Iteration) (all rounds, ok bool) {
	if p.Index != nil {
		s, ok := e.span(&syntax.Range{At: p.At, To: p.Over})
		return rounds{index: p.Index, count: s.count}, ok
	}
	if _, several := p.Over.(*syntax.Tuple); several {
		e.errorf(p.Over, "dcc does not support an iteration over several indices at once").Hintf("nest one iterate in another")
		return all, false
	}
	vector := e.expr(p.Over)
	if signal := vector.Signal; signal != nil {
		e.region.Members = append(e.region.Members, signal)
		if signal.Value != nil && signal.Value.Timing == kernel.Static {
			vector = signal.Value
		}
	}
	typ := e.shapeOf(vector, "iterate")
	if typ == nil {
		return all, false
	}
	if typ.Rank() != 1 || !typ.Base().Integral() {
		e.errorf(p.Over, "iterate needs an array of integers, not %s", typ)
		return all, false
	}
	all.index, _ = p.Over.(*syntax.Name)
	if all.count = typ.Len; vector.Op != kernel.Indices {
		all.vector = vector
	}
	return all, true
}

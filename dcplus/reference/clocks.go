package reference

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// synchronise states that two presences are equal.
func (m *Machine) synchronise(a, b *presence, pos diag.Pos) {
	if a == b {
		return
	}
	a.equal, b.equal = append(a.equal, b), append(b.equal, a)
	m.watch(func() {
		if a.known {
			m.decide(b, a.active, pos)
		} else if b.known {
			m.decide(a, b.active, pos)
		}
	}, &a.unknown, &b.unknown)
}

// A sampling is the instants of parent at which a condition is present with the wanted value.
type sampling struct {
	result, parent *presence
	condition      signal
	wanted         dcplus.Word
	flow           *dcplus.Flow // names the condition
}

func (m *Machine) sample(s *sampling) {
	m.samplings = append(m.samplings, s)
	s.parent.subsets = append(s.parent.subsets, s.result)
	s.condition.presence.subsets = append(s.condition.presence.subsets, s.result)
	m.watch(func() { m.applySampling(s) },
		&s.result.unknown, &s.parent.unknown, &s.condition.presence.unknown, &s.condition.value.unknown)
}

func (m *Machine) applySampling(s *sampling) {
	there, value, pos := s.condition.presence, s.condition.value, s.flow.Pos
	if s.result.yes() {
		m.decide(s.parent, true, pos)
		m.decide(there, true, pos)
	}
	switch {
	case s.parent.no() || there.no():
		m.decide(s.result, false, pos)
	case !value.known:
	case value.parts[0].flawed():
		if s.parent.yes() && there.yes() {
			m.haltOnClock(s)
		}
	case value.parts[0].Word != s.wanted || value.parts[0].beyond:
		m.decide(s.result, false, pos)
	case s.parent.yes() && there.yes():
		m.decide(s.result, true, pos)
	case s.result.no() && (s.parent.yes() || s.parent == there):
		m.decide(there, false, pos)
	case s.result.no() && there.yes():
		m.decide(s.parent, false, pos)
	}
}

// haltOnClock stops the run for a condition that is faulty or undefined.
func (m *Machine) haltOnClock(s *sampling) {
	if !m.haltOnFault(s.condition.value.parts) {
		m.halt(dcplus.Site{Pos: s.flow.Pos, Message: dcplus.UndefinedClock(s.flow)})
	}
}

type union struct{ result, left, right *presence }

// unite gives the instants of either presence.
func (m *Machine) unite(left, right *presence, pos diag.Pos) *presence {
	if left == right || right == m.never {
		return left
	}
	if left == m.never {
		return right
	}
	result := m.newPresence()
	u := &union{result, left, right}
	left.unions, right.unions = append(left.unions, u), append(right.unions, u)
	m.watch(func() {
		switch {
		case left.yes() || right.yes():
			m.decide(result, true, pos)
		case result.no() || left.no() && right.no():
			m.decide(result, false, pos)
			m.decide(left, false, pos)
			m.decide(right, false, pos)
		case result.yes() && left.no():
			m.decide(right, true, pos)
		case result.yes() && right.no():
			m.decide(left, true, pos)
		}
	}, &result.unknown, &left.unknown, &right.unknown)
	return result
}

// A search finds the undetermined presences that would be absent if some others were.
type search struct {
	number int
	unions bool // whether a union is found with its two parts
}

func (m *Machine) newSearch(unions bool, from []*presence) search {
	m.searches++
	s := search{m.searches, unions}
	s.uncovered(from)
	return s
}

func (s search) found(p *presence) bool { return p.searched == s.number }

// uncovered searches from each presence in turn, and lists those that no earlier one led to.
func (s search) uncovered(starts []*presence) []*presence {
	var kept, stack []*presence
	push := func(presences ...*presence) {
		for _, p := range presences {
			if !p.known && !s.found(p) {
				p.searched = s.number
				stack = append(stack, p)
			}
		}
	}
	for _, start := range starts {
		if push(start); len(stack) > 0 {
			kept = append(kept, start)
		}
		for len(stack) > 0 {
			p := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			push(p.equal...)
			push(p.subsets...)
			for _, u := range p.unions {
				if s.unions && (s.found(u.left) || u.left.no()) && (s.found(u.right) || u.right.no()) {
					push(u.result)
				}
			}
		}
	}
	return kept
}

// topmost lists one presence of each undetermined clock that is not sampled
// from another, nor a union of others, nor below the given ones. It prefers an input's.
func (m *Machine) topmost(below []*presence) []*presence {
	var tops []*presence
	for _, input := range m.inputs {
		tops = append(tops, input.presence)
	}
	tops = append(tops, m.presences...)
	// What leads to a presence that was kept comes later in the list, so the way back drops it.
	for _, unions := range []bool{false, false, true, true} {
		tops = m.newSearch(unions, below).uncovered(tops)
		slices.Reverse(tops)
	}
	for i := len(tops) - 1; i >= 0; i-- {
		others := slices.Concat(tops[:i], tops[i+1:])
		if len(others) > 0 && m.newSearch(true, slices.Concat(below, others)).found(tops[i]) {
			tops = others
		}
	}
	return tops
}

// waiting lists the clocks that lack only the value of their condition. They are not for a guess to settle.
func (m *Machine) waiting() []*presence {
	var clocks []*presence
	for _, s := range m.samplings {
		if !s.result.known && s.condition.presence.yes() && !s.condition.value.known {
			clocks = append(clocks, s.result)
		}
	}
	return clocks
}

// class is the set of presences that are stated to be equal to p.
func class(p *presence) map[*presence]bool {
	members := map[*presence]bool{p: true}
	for list := []*presence{p}; len(list) > 0; list = list[1:] {
		for _, other := range list[0].equal {
			if !members[other] {
				members[other] = true
				list = append(list, other)
			}
		}
	}
	return members
}

// findRoots tells the inputs at the roots of the clocks from those below. A sole root is the tick.
func (m *Machine) findRoots() {
	ports := slices.Concat(m.inputs, m.outputs)
	roots := slices.DeleteFunc(m.topmost([]*presence{m.never, m.tick}), func(root *presence) bool {
		under := m.newSearch(false, []*presence{root})
		return !slices.ContainsFunc(ports, func(p *port) bool { return under.found(p.presence) })
	})
	ticks := class(m.tick)
	if len(roots) == 1 && !slices.ContainsFunc(ports, func(p *port) bool { return ticks[p.presence] }) {
		ticks, m.soleRoot = class(roots[0]), roots[0]
	}
	for i, input := range m.inputs {
		switch at := slices.Index(roots, input.presence); {
		case m.config.Readings != nil:
			input.reading = m.config.Readings[i]
		case input.Presence != 0 || input.Read != 0:
			input.reading = m.root.node.Reading(input.Port)
		case ticks[input.presence]:
			input.reading = dcplus.ReadAlways
		case at >= 0:
			input.reading, roots[at] = dcplus.ReadOptional, nil
		default:
			input.reading = dcplus.ReadDemanded
		}
		if input.reading != dcplus.ReadDemanded {
			m.soleRoot = nil
		}
	}
}

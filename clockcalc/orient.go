package clockcalc

import "dcc/internal/graph"

// A step applies a rule, or places a root. A clock may stand for an equal one
// that comes later, but not the reverse, so even a rule that defines nothing has its turn.
type step struct {
	class class // the one that it settles, if any
	rule  int32 // noRule for a root
}

const noRule = -1

// An orientation orders the classes so that each clock is computed from earlier
// ones. A rule is ready once the clocks of its operands are settled, and all
// clocks that the value of its condition needs. The first rule to be ready
// defines its class, which therefore lies on no needless cycle. When none is,
// next picks a root.
type orientation struct {
	*system
	values *values

	// The vertices of waits are the classes, then the rules, then the groups of values.
	waits                 *graph.Graph // from a vertex to those that wait for it
	firstRule, firstGroup int32
	missing               []int32 // by vertex: how many it still waits for
	operands              []int8  // by rule: how many operands are not settled
	queue                 []int32

	steps     []step
	unsettled int32
	since     []int32 // by vertex: how many steps there were when it became known, or zero

	knots
	stalled stalledRules
}

func orient(s *system, v *values) *orientation {
	o := &orientation{system: s, values: v, unsettled: s.classes - 1, operands: make([]int8, len(s.rules))}
	o.findKnots()
	o.findWaits()
	o.settle(s.tick(), noRule)
	for _, input := range s.node.Inputs {
		if c := s.classOf[s.flow(input)]; s.input[c] == input && !o.settled(c) && o.definitions(c) == 0 {
			o.settle(c, noRule)
		}
	}
	for o.propagate(); o.unsettled > 0; o.propagate() {
		o.next()
	}
	return o
}

// definitions counts the rules that could define a class.
func (s *system) definitions(c class) (count int) {
	for _, r := range s.rulesOf.Next(c) {
		if !s.rules[r].circular {
			count++
		}
	}
	return count
}

func (o *orientation) findWaits() {
	o.firstRule = o.classes
	o.firstGroup = o.firstRule + int32(len(o.rules))
	o.missing = make([]int32, o.firstGroup+o.values.groups)
	o.since = make([]int32, len(o.missing))
	edges := make([]graph.Edge, 0, 3*int(o.terms)+4*len(o.rules))
	wait := func(waiter, awaited int32) {
		if waiter != awaited {
			o.missing[waiter]++
			edges = append(edges, graph.Edge{From: awaited, To: waiter})
		}
	}
	for t, c := range o.classOf {
		for _, needed := range o.values.needs.Next(term(t)) {
			wait(o.groupVertex(term(t)), o.groupVertex(needed))
		}
		if c != 0 {
			wait(o.groupVertex(term(t)), c)
		}
	}
	for i := range o.rules {
		r, vertex := &o.rules[i], o.firstRule+int32(i)
		own, left, right := o.classesOf(r)
		wait(own, vertex)
		if r.kind == ruleNever {
			continue
		}
		o.operands[i] = 2
		wait(vertex, left)
		wait(vertex, right)
		// Clocked code may have cycles of its own, and where there is no choice it need not wait.
		if r.kind == ruleSample && (!r.kept || len(o.rulesOf.Next(own)) > 1 || o.input[own] != 0) {
			wait(vertex, o.groupVertex(r.right))
		}
	}
	o.waits = graph.New(len(o.missing), edges)
	for vertex := o.firstRule; int(vertex) < len(o.missing); vertex++ {
		if o.missing[vertex] == 0 {
			o.queue = append(o.queue, vertex)
		}
	}
}

func (o *orientation) groupVertex(t term) int32 { return o.firstGroup + o.values.group[t] }

func (o *orientation) settle(c class, by int32) {
	o.unsettled--
	o.steps = append(o.steps, step{c, by})
	o.since[c] = int32(len(o.steps))
	o.queue = append(o.queue, c)
	for _, r := range o.rulesOf.Next(c) {
		if o.operands[r] == 0 && o.rules[r].kind != ruleNever {
			o.unblock(o.knotOf[c])
		}
	}
	for _, r := range o.usersOf.Next(c) {
		if o.rules[r].circular {
			continue
		}
		user := o.classOf[o.rules[r].term]
		if o.operands[r]--; o.operands[r] == 0 && !o.settled(user) {
			o.blocked[o.knotOf[user]]++
			o.stalled.fresh = append(o.stalled.fresh, r)
		}
		if o.knotOf[user] != o.knotOf[c] {
			o.unblock(o.knotOf[user])
		}
	}
}

func (o *orientation) propagate() {
	for ; len(o.queue) > 0; o.queue = o.queue[1:] {
		vertex := o.queue[0]
		if vertex >= o.firstRule {
			o.since[vertex] = int32(len(o.steps))
		}
		for _, waiter := range o.waits.Next(vertex) {
			if waiter < o.firstRule {
				o.fire(vertex-o.firstRule, waiter)
			} else if o.missing[waiter]--; o.missing[waiter] == 0 {
				o.queue = append(o.queue, waiter)
			}
		}
	}
}

func (o *orientation) fire(r int32, c class) {
	switch {
	case !o.settled(c):
		o.settle(c, r)
	case o.settlement(c).rule != r:
		o.steps = append(o.steps, step{rule: r})
	}
}

// settlement is the step that settled a class.
func (o *orientation) settlement(c class) step { return o.steps[o.since[c]-1] }

func (o *orientation) settled(c class) bool { return o.since[c] != 0 }

// before reports whether a vertex was known before a class was settled.
func (o *orientation) before(vertex int32, c class) bool { return o.since[vertex] < o.since[c] }

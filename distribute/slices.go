package distribute

import (
	"dcc/dcplus"
	"dcc/internal/diag"
)

// A vertex is an entry of the whole design, at one place.
type vertex struct {
	item  dcplus.Item
	place Place
	needs []int32 // at the same place, within the instant

	// A flow that is received has a sender, at which it needs the flow and its clock.
	from Place
	sent []int32

	round int // after whose messages it is known
}

func (v *vertex) received() bool { return v.sent != nil }

// A slicer finds what each place computes and receives, from what must be done backwards.
type slicer struct {
	*Plan
	mapping  *mapping
	demand   *dcplus.Demand
	problems diag.List

	vertices []vertex                     // from 1
	at       [][dcplus.InDefs + 1][]int32 // by place, table and index
	pending  []int32
	free     []int32 // flows with no place, which wait until more is known of what their place has anyway

	// natural tells, by table and index, where a value can be computed with no message, clocks aside.
	// near is a place that has some operand.
	natural   [dcplus.InDefs + 1][]places
	near      [dcplus.InDefs + 1][]Place
	effectful map[*dcplus.Node]bool
	work      *estimator

	assertions [][]dcplus.Assertion // by the place that checks them
	order      []int32              // each vertex after all that it needs
}

func byItem[T int32 | places | Place](node *dcplus.Node) (tables [dcplus.InDefs + 1][]T) {
	for table, size := range []int{dcplus.InExprs: len(node.Exprs), dcplus.InFlows: len(node.Flows), dcplus.InClocks: len(node.Clocks), dcplus.InDefs: len(node.Defs)} {
		tables[table] = make([]T, size)
	}
	return tables
}

func defItem(index int) dcplus.Item { return dcplus.Item{Table: dcplus.InDefs, Index: int32(index)} }

func newSlicer(p *Plan, m *mapping, work *estimator) *slicer {
	s := &slicer{
		Plan: p, mapping: m, demand: m.demand, vertices: make([]vertex, 1), assertions: make([][]dcplus.Assertion, len(p.Places)),
		natural: byItem[places](p.Whole), near: byItem[Place](p.Whole), effectful: map[*dcplus.Node]bool{}, work: work,
	}
	for range p.Places {
		s.at = append(s.at, byItem[int32](p.Whole))
	}
	s.findNaturalPlaces()
	return s
}

func (s *slicer) findNaturalPlaces() {
	var needs []dcplus.Item
	for _, item := range s.demand.Order {
		natural, near := everywhere, Home
		needs = s.demand.Needs(needs[:0], item)
		for _, need := range needs {
			if need.Index != 0 && need.Table <= dcplus.InFlows {
				natural, near = natural&s.natural[need.Table][need.Index], max(near, s.near[need.Table][need.Index])
			}
		}
		if item.Table == dcplus.InFlows && s.mapping.flows[item.Index] != 0 {
			natural = s.mapping.flows[item.Index]
		}
		if natural != 0 && natural != everywhere {
			near = natural.first()
		}
		s.natural[item.Table][item.Index], s.near[item.Table][item.Index] = natural, near
	}
}

// slice requires all that the centralised program would compute or check.
func (s *slicer) slice() {
	for place := range Place(len(s.Places)) {
		s.require(dcplus.Tick.Item(), place)
	}
	for _, side := range [][]dcplus.FlowID{s.Whole.Inputs, s.Whole.Outputs} {
		for _, port := range side {
			s.require(port.Item(), Home)
		}
	}
	s.requireEffects()
	s.complete()
	// A call or a clock that nothing reads can still stop the run.
	for i, def := range s.Whole.Defs {
		if def.Call != nil {
			s.requireSomewhere(defItem(i), s.mapping.ofCall(def.Call).first())
		}
	}
	for id, clock := range s.Whole.AllClocks() {
		s.requireSomewhere(id.Item(), s.checker(clock.Flow.Item(), clock.Parent))
	}
	for _, assertion := range s.Whole.Assertions {
		if assertion.Kind != dcplus.Prove {
			place := s.checker(assertion.Cond.Item(), assertion.At)
			s.requireAll(nil, []dcplus.Item{assertion.Cond.Item(), assertion.At.Item()}, place)
			s.complete()
			s.assertions[place] = append(s.assertions[place], assertion)
		}
	}
}

// checker chooses where to test a value: at a place that has the clock and, if it can be, the value.
func (s *slicer) checker(value dcplus.Item, at dcplus.ClockID) Place {
	best, bestScore := Home, -1
	for place := range Place(len(s.Places)) {
		score := 0
		for _, merit := range []bool{
			s.at[place][dcplus.InClocks][at] != 0, s.at[place][value.Table][value.Index] != 0,
			s.natural[value.Table][value.Index].has(place), s.near[value.Table][value.Index] == place,
		} {
			score = 2*score + int(dcplus.BoolWord(merit))
		}
		if score > bestScore {
			best, bestScore = place, score
		}
	}
	return best
}

func (s *slicer) requireSomewhere(item dcplus.Item, otherwise Place) {
	for place := range s.at {
		if s.at[place][item.Table][item.Index] != 0 {
			return
		}
	}
	s.require(item, otherwise)
	s.complete()
}

func (s *slicer) hasEffects(call *dcplus.Call) bool {
	if _, known := s.effectful[call.Callee]; !known {
		s.effectful[call.Callee] = call.Callee.Effectful()
	}
	return s.effectful[call.Callee]
}

// requireEffects places the calls of the user's C that may keep state, and keeps their order.
func (s *slicer) requireEffects() {
	last := make([]int32, len(s.Places))
	var shared *dcplus.Def // the first one whose C is not private
	for i := range s.Whole.Defs {
		def := &s.Whole.Defs[i]
		if def.Call == nil || !s.hasEffects(def.Call) {
			continue
		}
		owners := s.mapping.ofCall(def.Call)
		place := owners.first()
		switch {
		case owners.several():
			s.problems.Errorf(def.Pos, "the call of %s cannot be duplicated on %s and %s: its C may have effects",
				def.Call.Callee.Name, s.Places[place].Text, s.Places[(owners&^only(place)).first()].Text).Hintf("name it in the runs of one processor")
		case s.Places[place].PrivateC || last[place] != 0:
		case shared == nil:
			shared = def
		default:
			s.problems.Errorf(def.Pos, "%s runs on %s and %s on %s, but their C may share state",
				def.Call.Callee.Name, s.Places[place].Text, shared.Call.Callee.Name, s.Places[s.mapping.ofCall(shared.Call).first()].Text).
				Notef(shared.Pos, "%s is called here", shared.Call.Callee.Name).
				Hintf("map them on one processor, or set private-c = true on a processor whose C shares nothing")
		}
		call := s.require(defItem(i), place)
		if last[place] != 0 {
			s.vertices[call].needs = append(s.vertices[call].needs, last[place])
		}
		last[place] = call
	}
}

// require gives the vertex of an item at a place, or 0 for no item.
func (s *slicer) require(item dcplus.Item, place Place) int32 {
	slot := &s.at[place][item.Table][item.Index]
	if *slot != 0 || item.Index == 0 && item.Table != dcplus.InDefs {
		return *slot
	}
	*slot = int32(len(s.vertices))
	s.vertices = append(s.vertices, vertex{item: item, place: place})
	if item.Table == dcplus.InFlows && s.mapping.flows[item.Index] == 0 {
		s.free = append(s.free, *slot)
	} else {
		s.pending = append(s.pending, *slot)
	}
	return *slot
}

func (s *slicer) requireAll(list []int32, items []dcplus.Item, place Place) []int32 {
	for _, item := range items {
		if id := s.require(item, place); id != 0 {
			list = append(list, id)
		}
	}
	return list
}

// complete requires what the required vertices need.
func (s *slicer) complete() {
	var needs []dcplus.Item
	for len(s.pending)+len(s.free) > 0 {
		if len(s.pending) == 0 {
			s.pending, s.free = append(s.pending, s.free[0]), s.free[1:]
		}
		id := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		v := s.vertices[id]
		if needs = s.demand.Needs(needs[:0], v.item); v.item.Table == dcplus.InFlows {
			flow := dcplus.FlowID(v.item.Index)
			clock := s.Whole.Flows[flow].Clock.Item()
			s.require(clock, v.place)
			if owners := s.owners(flow, v.place); owners.has(v.place) {
				s.requireAll(nil, appendMemos(nil, s.demand, flow), v.place)
			} else if from, reached := s.sender(flow, v.place, owners); reached {
				v.from, v.sent, needs = from, s.requireAll(nil, []dcplus.Item{v.item, clock}, from), append(needs[:0], clock)
			}
		}
		v.needs = s.requireAll(v.needs, needs, v.place)
		s.vertices[id] = v
	}
}

// owners gives the places from which one may take a flow. A free flow, such as the
// condition of a clock, is sent if that spares the place some operand.
func (s *slicer) owners(flow dcplus.FlowID, place Place) places {
	if mapped := s.mapping.flows[flow]; mapped != 0 {
		return mapped
	}
	natural := s.natural[dcplus.InFlows][flow]
	if natural == 0 || natural == only(Home) && !s.IsProcessor(Home) || natural.has(place) || s.hasOperands(flow, place) {
		return only(place)
	}
	return natural
}

func (s *slicer) hasOperands(flow dcplus.FlowID, place Place) bool {
	const searched = 64
	items := s.demand.Needs(nil, flow.Item())
	for i := 0; i < len(items); i++ {
		switch item := items[i]; {
		case item.Index == 0 || item.Table == dcplus.InClocks || s.at[place][item.Table][item.Index] != 0:
		case item.Table != dcplus.InExprs || len(items) > searched:
			return false
		default:
			items = s.demand.Needs(items, item)
		}
	}
	return true
}

// sender is the neighbour from which a place receives a flow, if any can send it.
func (s *slicer) sender(id dcplus.FlowID, place Place, owners places) (from Place, reached bool) {
	nearest := owners.first()
	for owner := range Place(len(s.Places)) {
		if hops, best := s.Hops(place, owner), s.Hops(place, nearest); owners.has(owner) && hops > 0 && (best < 0 || hops < best) {
			nearest = owner
		}
	}
	flow, here, there := &s.Whole.Flows[id], s.Places[place].Text, s.Places[nearest].Text
	switch {
	case s.Hops(place, nearest) < 0:
		s.problems.Errorf(flow.Pos, "%s needs %s from %s, but no link leads there", here, s.Whole.Label(id), there).
			Hintf(`add a [link.NAME] with between = ["%s", "%s"]`, there, here)
	case flow.Type.Holds(dcplus.KindHost):
		problem := s.problems.Errorf(flow.Pos, "%s cannot go from %s to %s: only your C knows what its type %s holds", s.Whole.Label(id), there, here, flow.Type)
		if problem.Hintf("map all that uses it on one processor"); !s.IsProcessor(min(place, nearest)) {
			problem.Hintf("set environment = true on the processor that uses it")
		}
	default:
		return s.Toward(place, nearest), true
	}
	s.mapping.flows[id] = everywhere // so that it is told once
	return 0, false
}

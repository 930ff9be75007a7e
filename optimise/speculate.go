package optimise

import (
	"slices"

	"dcc/dcplus"
)

// Speculate takes a flat node with shadows, and gives it a steady step for the
// instants at which nothing is wrong and nothing is near to overflowing. That
// step assumes that the shadows in memories and inputs are zero, and that some
// integers lie in a box, so that most checks and all their spreading fold away.
// One test at the start of an instant chooses it or the complete step.
func Speculate(node *dcplus.Node) *dcplus.Node {
	const worthwhile = 8 // operators spared at an instant
	if !copyable(node) || !slices.ContainsFunc(node.Flows, isShadow) && !slices.ContainsFunc(node.Exprs, isOverflowTest) {
		return node
	}
	demand := dcplus.NewDemand(node)
	ranges := findRanges(demand)
	best, bestCost := node, expectedCost(demand)-worthwhile
	for _, boxed := range slices.CompactFunc([]box{{}, findBox(ranges)}, func(a, b box) bool { return len(a.flows) == len(b.flows) }) {
		if made := speculate(demand, ranges.flows, boxed); made != nil {
			if cost := expectedCost(dcplus.NewDemand(made)); cost < bestCost {
				best, bestCost = made, cost
			}
		}
	}
	return best
}

// speculate gives nil when there is nothing to assume.
func speculate(demand *dcplus.Demand, ranges []interval, boxed box) *dcplus.Node {
	s := newTwoSteps(demand, ranges)
	t := s.steady.terms
	dirty, dirtyFlow := t.boolean(false), []dcplus.FlowID(nil)
	flag := firstFlag(demand)
	stored := assumeFine(s, &dirty)
	if len(stored) > 0 || flag != 0 {
		var wasDirty dcplus.ExprID
		wasDirty, dirtyFlow = s.steady.memory("dirty", t.boolean(flag != 0), 0, anything)
		dirty = t.or(wasDirty, dirty)
	}
	if dirty = t.or(dirty, boxed.assume(s)); t.is(dirty, dcplus.OpLiteral) {
		return nil
	}
	s.split(dirty)
	if flag != 0 {
		s.steady.flows[flag] = t.boolean(false)
	}
	s.run(s.steady)
	s.run(s.rare)
	trackDirt(s, stored, dirtyFlow)
	return Loops(Simplify(t.Node))
}

func isShadow(flow dcplus.Flow) bool { return flow.Name == shadowName }

func isOverflowTest(e dcplus.Expr) bool { return overflowing[e.Op] != 0 }

// expectedCost guesses the operators and stores of an instant.
func expectedCost(demand *dcplus.Demand) float32 {
	var cost float32
	for id, odds := range demandOdds(demand) {
		cost += odds * float32(dcplus.BoolWord(len(demand.Node.Exprs[id].Args) > 0))
	}
	clocks := demand.Node.ClockOdds()
	for _, item := range demand.Order {
		if item.Table == dcplus.InDefs {
			def := &demand.Node.Defs[item.Index]
			if cost += clocks[def.At]; def.Call != nil {
				cost += clocks[def.At] * float32(def.Call.Count*ownSize(def.Call.Callee))
			}
		}
	}
	return cost
}

// assumeFine makes the shadows zero in the steady step. It adds the inputs
// among them to dirty, and lists the memories, for which one flag answers.
func assumeFine(s *twoSteps, dirty *dcplus.ExprID) (stored []dcplus.FlowID) {
	t := s.steady.terms
	for id, flow := range s.steady.old.AllFlows() {
		if !isShadow(*flow) || s.reads[id] == 0 {
			continue
		}
		switch {
		case s.steady.memories[id] == nil:
			*dirty = t.or(*dirty, t.nonZero(s.reads[id]))
		case s.steady.initial(id) == t.zero(flow.Type):
			stored = append(stored, id)
		default:
			continue // it starts undefined, and may stay so for ever
		}
		s.steady.flows[id] = t.zero(flow.Type)
	}
	return stored
}

// trackDirt keeps a flag true while some stored shadow may not be zero. Only
// the complete step clears it, an instant after they all are.
func trackDirt(s *twoSteps, stored, flag []dcplus.FlowID) {
	t, held := s.steady.terms, s.steady.boolean(false)
	for _, id := range stored {
		held = t.or(held, t.nonZero(s.reads[id]))
	}
	s.rare.store(flag, held, s.rare.clocks[dcplus.Tick])
	for _, r := range []*rewriter{s.steady, s.rare} {
		for _, id := range stored {
			for _, index := range r.demand.Defs[id] {
				def := &r.old.Defs[index]
				r.store(flag, t.boolean(true), t.on(r.clocks[def.At], t.nonZero(r.values[def.Expr]), 1))
			}
		}
	}
}

// A box is the interval -size … size-1, in which some inputs and memories are assumed to lie.
type box struct {
	size  int64
	flows []dcplus.FlowID
}

// findBox finds the largest of the boxes that settle most tests of overflow.
func findBox(free *ranges) (best box) {
	most := 0
	for _, size := range []int64{1 << 29, 1 << 22, 1 << 15} {
		narrow := *free
		narrow.flows, narrow.exprs = slices.Clone(free.flows), slices.Clone(free.exprs)
		for _, item := range free.Order {
			if item.Table == dcplus.InFlows && free.Memory(dcplus.FlowID(item.Index)) && boxable(&free.Node.Flows[item.Index]) {
				if within := free.flows[item.Index].meet(interval{-size, size - 1}); !within.empty() {
					narrow.flows[item.Index] = within
				}
			}
			narrow.evaluate(item)
		}
		// Follow each test that the box settles back to the flows that it narrowed.
		made, settled := box{size: size}, 0
		matters, needs := map[dcplus.Item]bool{}, []dcplus.Item(nil)
		for _, item := range slices.Backward(free.Order) {
			if item.Table != dcplus.InExprs && item.Table != dcplus.InFlows || narrow.of(item) == free.of(item) {
				continue
			}
			if item.Table == dcplus.InExprs && isOverflowTest(free.Node.Exprs[item.Index]) {
				matters[item], settled = true, settled+1
			}
			if flow := dcplus.FlowID(item.Index); matters[item] && item.Table == dcplus.InFlows && free.Memory(flow) {
				made.flows = append(made.flows, flow)
			} else if matters[item] {
				for _, need := range free.Needs(needs[:0], item) {
					matters[need] = need.Table == dcplus.InFlows || need.Table == dcplus.InExprs && need.Index != 0 && free.Node.Exprs[need.Index].Type.Kind == dcplus.KindInt
				}
			}
		}
		if settled > most {
			best, most = made, settled
		}
	}
	return best
}

func boxable(flow *dcplus.Flow) bool {
	return flow.Type.Kind == dcplus.KindInt && flow.Type.Bits >= 32 && !flow.Type.Machine && !isShadow(*flow)
}

// assume narrows the flows in the steady step, and gives the condition that one is outside.
func (b box) assume(s *twoSteps) dcplus.ExprID {
	t := s.steady.terms
	merged := map[int]dcplus.ExprID{} // by width: a flow is inside when, moved up by size, it has no higher bit
	for _, id := range b.flows {
		typ, value := s.steady.old.Flows[id].Type, s.reads[id]
		moved := t.apply(dcplus.OpAdd, value, t.integer(typ, b.size))
		if merged[typ.Bits] != 0 {
			moved = t.apply(dcplus.OpBitOr, merged[typ.Bits], moved)
		}
		merged[typ.Bits] = moved
		s.steady.flows[id] = t.assumed(value, interval{-b.size, b.size - 1})
	}
	outside := t.boolean(false)
	for _, bits := range []int{32, 64} {
		if moved := merged[bits]; moved != 0 {
			unsigned := dcplus.MachineInt(bits, true)
			outside = t.or(outside, t.apply(dcplus.OpGe, t.convert(unsigned, moved), t.integer(unsigned, 2*b.size)))
		}
	}
	return outside
}

// assumed gives a twin of a reading, with narrower bounds, that shares nothing with it.
func (t *terms) assumed(read dcplus.ExprID, values interval) dcplus.ExprID {
	t.bounds = append(t.bounds, t.bounds[read].meet(values))
	return t.AddExpr(*t.expr(read))
}

package causality

import (
	"cmp"
	"math"
	"slices"

	"dcc/dcplus"
)

// A cutter chooses flows that break every cycle of a component. It numbers
// vertices by their place among the members.
type cutter struct {
	needs [][]int32
	merit []int64 // how good a place for a cut; zero for all but flows
	cut   []bool
}

// cutFlows gives few flows, one of which lies on each cycle of a component. It prefers those of least cost.
func (f *facts) cutFlows(members []Vertex, cost func(dcplus.FlowID) int) []dcplus.FlowID {
	c := cutter{needs: make([][]int32, len(members)), merit: make([]int64, len(members)), cut: make([]bool, len(members))}
	users := make([]int, len(members))
	for i, v := range members {
		for _, needed := range f.Needs(v) {
			if place, inside := slices.BinarySearch(members, needed); inside {
				c.needs[i] = append(c.needs[i], int32(place))
				users[place]++
			}
		}
	}
	for i, v := range members {
		if f.kind(v) == KindFlow {
			flow := dcplus.FlowID(v)
			c.merit[i] = int64(math.MaxInt32-cost(flow))<<24 + int64(f.suitability(flow)<<20+min(len(c.needs[i])*users[i], 1<<19))
		}
	}
	var flows []dcplus.FlowID
	for _, place := range c.withoutSpare(c.breakCycles()) {
		flows = append(flows, dcplus.FlowID(members[place]))
	}
	return flows
}

// suitability prefers the flows that are cheapest to compute ahead, and then
// named ones, where the paths of all incarnations of a statement meet.
func (f *facts) suitability(id dcplus.FlowID) int {
	flow, rank := &f.node.Flows[id], 0
	for _, good := range []bool{
		len(f.defs[id]) > 0 && f.node.Defs[f.defs[id][0]].Call == nil,
		f.component[f.Clock(flow.Clock)] != f.component[f.Flow(id)],
		flow.Type.Kind == dcplus.KindBool,
		flow.Name != "",
	} {
		rank = 2*rank + int(dcplus.BoolWord(good))
	}
	return rank
}

// breakCycles searches in depth. Whenever its path closes, it cuts the best flow of the cycle and backs out of it.
func (c *cutter) breakCycles() (cuts []int32) {
	next := make([]int, len(c.needs))  // the needs before this one lead to no cycle
	depth := make([]int, len(c.needs)) // on the path, from 1
	for root := range int32(len(c.needs)) {
		if c.cut[root] {
			continue
		}
		path := []int32{root}
		backTo := func(length int) {
			for _, v := range path[length:] {
				depth[v] = 0
			}
			path = path[:length]
		}
		for len(path) > 0 {
			v := path[len(path)-1]
			if depth[v] = len(path); next[v] == len(c.needs[v]) {
				backTo(len(path) - 1)
				continue
			}
			switch w := c.needs[v][next[v]]; {
			case c.cut[w] || next[w] == len(c.needs[w]):
				next[v]++
			case depth[w] == 0:
				path = append(path, w)
			default:
				best := slices.MaxFunc(path[depth[w]-1:], func(a, b int32) int { return cmp.Compare(c.merit[a], c.merit[b]) })
				c.cut[best], cuts = true, append(cuts, best)
				backTo(depth[best] - 1)
			}
		}
	}
	return cuts
}

// withoutSpare drops the cuts that later ones have made needless, as far as linear work can find them.
func (c *cutter) withoutSpare(cuts []int32) []int32 {
	work := 64 * len(c.needs)
	seenFrom := slices.Repeat([]int32{-1}, len(c.needs))
	return slices.DeleteFunc(cuts, func(cut int32) bool {
		for queue := []int32{cut}; len(queue) > 0; queue = queue[1:] {
			for _, w := range c.needs[queue[0]] {
				if work--; w == cut || work < 0 {
					return false
				}
				if !c.cut[w] && seenFrom[w] != cut {
					seenFrom[w], queue = cut, append(queue, w)
				}
			}
		}
		c.cut[cut] = false
		return true
	})
}

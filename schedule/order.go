package schedule

import (
	"cmp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/graph"
)

// A block is what runs under one guard, in order.
type block []entry

// An entry is a step or, if it has a split, a switch.
type entry struct {
	step     stepID
	split    *split
	branches []branch
}

type branch struct {
	value dcplus.Word
	body  block
}

// An orderer orders one guard at a time. Under a guard, the steps of each split
// are one group. Groups run whole, in an order that respects what they need.
// Only groups that need each other are cut into phases (see phases.go).
type orderer struct {
	*steps
	slot  []int32 // by step: its place in the list being ordered
	visit []int32 // by step: which list that is
	lists int32
}

func order(s *steps) block {
	o := &orderer{steps: s, slot: make([]int32, len(s.list)), visit: make([]int32, len(s.list))}
	all := make([]stepID, len(s.list)-1)
	for i := range all {
		all[i] = stepID(i + 1)
	}
	slices.SortStableFunc(all, func(a, b stepID) int { return cmp.Compare(s.list[a].rank, s.list[b].rank) })
	return o.block(dcplus.Tick, all)
}

// A group is one step of the guard itself, or all those under one of its splits.
type group struct {
	split *split
	steps []stepID
}

// within lists the edges from each step of a list to what it needs in the list, by their places.
func (o *orderer) within(list []stepID) []graph.Edge {
	o.lists++
	for i, id := range list {
		o.slot[id], o.visit[id] = int32(i), o.lists
	}
	var edges []graph.Edge
	for i, id := range list {
		for _, need := range o.list[id].needs {
			if o.visit[need] == o.lists {
				edges = append(edges, graph.Edge{From: int32(i), To: o.slot[need]})
			}
		}
	}
	return edges
}

// branchOf is the child of guard under which a step stands.
func (o *orderer) branchOf(guard dcplus.ClockID, id stepID) dcplus.Clock {
	return o.node.Clocks[o.tree.Ancestor(o.list[id].guard, o.tree.Depth(guard)+1)]
}

func (o *orderer) block(guard dcplus.ClockID, list []stepID) block {
	var groups []group
	groupOf := make([]int32, len(list))
	var bySplit map[dcplus.FlowID]int32
	for i, id := range list {
		groupOf[i] = int32(len(groups))
		if o.list[id].guard == guard {
			groups = append(groups, group{steps: list[i : i+1]})
			continue
		}
		flow := o.branchOf(guard, id).Flow
		if known, ok := bySplit[flow]; ok {
			groupOf[i] = known
		} else {
			if bySplit == nil {
				bySplit = map[dcplus.FlowID]int32{}
			}
			bySplit[flow] = groupOf[i]
			groups = append(groups, group{split: o.splits[splitKey{guard, flow}]})
		}
		groups[groupOf[i]].steps = append(groups[groupOf[i]].steps, id)
	}
	edges := o.within(list)
	for i, edge := range edges {
		edges[i] = graph.Edge{From: groupOf[edge.From], To: groupOf[edge.To]}
	}
	var ordered []group
	graph.New(len(groups), edges).Components(func(members []int32) {
		if len(members) == 1 {
			ordered = append(ordered, groups[members[0]])
			return
		}
		slices.Sort(members)
		tangle := make([]group, len(members))
		for i, member := range members {
			tangle[i] = groups[member]
		}
		ordered = append(ordered, o.phases(tangle)...)
	})
	var body block
	for _, g := range ordered {
		if g.split == nil {
			body = append(body, entry{step: g.steps[0]})
		} else {
			body = append(body, entry{split: g.split, branches: o.branches(guard, g.steps)})
		}
	}
	return body
}

func (o *orderer) branches(guard dcplus.ClockID, list []stepID) []branch {
	depth := o.tree.Depth(guard) + 1
	under := map[dcplus.ClockID][]stepID{}
	var children []dcplus.ClockID
	for _, id := range list {
		child := o.tree.Ancestor(o.list[id].guard, depth)
		if under[child] == nil {
			children = append(children, child)
		}
		under[child] = append(under[child], id)
	}
	branches := make([]branch, len(children))
	for i, child := range children {
		branches[i] = branch{o.node.Clocks[child].Value, o.block(child, under[child])}
	}
	slices.SortFunc(branches, func(a, b branch) int { return cmp.Compare(a.value.Int(), b.value.Int()) })
	return branches
}

package schedule

import (
	"cmp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/internal/graph"
)

// A block is what runs under one guard, in order.
type block []entry

// An entry is a step or, if it has a split, a switch.
type entry struct {
	step     stepID
	split    *split
	branches []branch
	cond     variableID // what the switch reads, if not a constant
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
	body := o.block(dcplus.Tick, all)
	for i := range s.list { // the order has all that they say, and their memory is needed next
		s.list[i].needs, s.list[i].wishes = nil, nil
	}
	return body
}

// A group is one step of the guard itself, or all those under one of its splits.
type group struct {
	split *split
	steps []stepID
}

// within lists the edges from each step of a list to what it needs and wishes in the list, by their places.
func (o *orderer) within(list []stepID) (needs, wishes []graph.Edge) {
	o.lists++
	for i, id := range list {
		o.slot[id], o.visit[id] = int32(i), o.lists
	}
	link := func(edges []graph.Edge, from int, targets []stepID) []graph.Edge {
		for _, target := range targets {
			if o.visit[target] == o.lists {
				edges = dense.Append(edges, graph.Edge{From: int32(from), To: o.slot[target]})
			}
		}
		return edges
	}
	for i, id := range list {
		needs, wishes = link(needs, i, o.list[id].needs), link(wishes, i, o.list[id].wishes)
	}
	return needs, wishes
}

// lift renames the ends of edges, and drops those whose ends become one.
func lift(edges []graph.Edge, name []int32) []graph.Edge {
	lifted := edges[:0]
	for _, edge := range edges {
		if name[edge.From] != name[edge.To] {
			lifted = append(lifted, graph.Edge{From: name[edge.From], To: name[edge.To]})
		}
	}
	return lifted
}

// granting orders vertices, which are numbered in a valid order, so that many wishes come true.
func granting(size int, needs, wishes []graph.Edge) []int32 {
	followers, wishers := graph.New(size, needs).Reversed(), graph.New(size, wishes).Reversed()
	waits, hopes := make([]int64, size), make([]int64, size)
	for _, edge := range needs {
		waits[edge.From]++
	}
	for _, edge := range wishes {
		hopes[edge.From]++
	}
	var ready graph.Queue
	offer := func(v int32) {
		if waits[v] == 0 {
			ready.Push(hopes[v]<<32 | int64(v))
		}
	}
	for v := range int32(size) {
		offer(v)
	}
	order := make([]int32, 0, size)
	for len(order) < size {
		v := int32(ready.Pop())
		if waits[v] != 0 {
			continue
		}
		order, waits[v] = append(order, v), -1
		for _, next := range wishers.Next(v) {
			hopes[next]--
			offer(next)
		}
		for _, next := range followers.Next(v) {
			waits[next]--
			offer(next)
		}
	}
	return order
}

// branchOf is the child of guard under which a step stands.
func (o *orderer) branchOf(guard dcplus.ClockID, id stepID) dcplus.Clock {
	return o.node.Clocks[o.tree.Ancestor(o.list[id].guard, o.tree.Depth(guard)+1)]
}

func (o *orderer) block(guard dcplus.ClockID, list []stepID) block {
	groups := make([]group, 0, min(len(list), 8))
	groupOf := make([]int32, len(list))
	var bySplit map[dcplus.FlowID]int32
	for i, id := range list {
		groupOf[i] = int32(len(groups))
		if o.list[id].guard == guard {
			groups = dense.Append(groups, group{steps: list[i : i+1]})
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
			groups = dense.Append(groups, group{split: o.splits[splitKey{guard, flow}]})
		}
		groups[groupOf[i]].steps = append(groups[groupOf[i]].steps, id)
	}
	needs, wishes := o.within(list)
	needs, wishes = lift(needs, groupOf), lift(wishes, groupOf)
	components := make([][]group, 0, len(groups))
	componentOf := make([]int32, len(groups))
	graph.New(len(groups), needs).Components(func(members []int32) {
		slices.Sort(members)
		component := groups[members[0] : members[0]+1 : members[0]+1]
		for i, member := range members {
			if componentOf[member] = int32(len(components)); i > 0 {
				component = append(component, groups[member])
			}
		}
		components = append(components, component)
	})
	var body block
	for _, index := range granting(len(components), lift(needs, componentOf), lift(wishes, componentOf)) {
		component := components[index]
		if len(component) > 1 {
			component = o.phases(component)
		}
		for _, g := range component {
			if g.split == nil {
				body = append(body, entry{step: g.steps[0]})
			} else {
				body = append(body, entry{split: g.split, cond: o.variableOf(g.split.cond), branches: o.branches(guard, g.steps)})
			}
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

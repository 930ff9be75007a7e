package causality

import (
	"cmp"
	"slices"
)

// A walker searches gates in depth, and remembers across searches which it has seen.
type walker struct {
	inputs func(gateID) []gateID
	state  []uint8
	back   func(gateID) // told of a gate that is met again while the search is still within it
}

const (
	unseen uint8 = iota
	entered
	left
)

func (c *circuit) walker(inputs func(gateID) []gateID) *walker {
	return &walker{inputs: inputs, state: make([]uint8, len(c.gates)), back: func(gateID) {}}
}

func (c *circuit) inputs(id gateID) []gateID { return c.gates[id].inputs }

// from visits the new gates that root needs, each after its inputs, and then root if it is new.
func (w *walker) from(root gateID, visit func(gateID)) {
	type frame struct {
		id      gateID
		pending []gateID
	}
	for path := []frame{{pending: []gateID{root}}}; ; {
		top := &path[len(path)-1]
		if len(top.pending) == 0 {
			if len(path) == 1 {
				return
			}
			w.state[top.id], path = left, path[:len(path)-1]
			visit(top.id)
			continue
		}
		id := top.pending[0]
		switch top.pending = top.pending[1:]; w.state[id] {
		case unseen:
			w.state[id], path = entered, append(path, frame{id, w.inputs(id)})
		case entered:
			w.back(id)
		}
	}
}

// sweep orders the gates inside so that only cuts are read before they are
// computed, and as few of them as may be. It also bounds the useful number of
// rounds: each makes one more of the gates that are read early known, or is the last.
func (c *circuit) sweep() (order []gateID, rounds int) {
	isCut := make([]bool, len(c.gates))
	for _, cut := range c.cuts {
		isCut[cut] = true
	}
	var cuts []gateID
	whole := c.walker(c.inputsInside)
	for _, root := range c.cuts {
		whole.from(root, func(id gateID) {
			if isCut[id] {
				cuts = append(cuts, id)
			}
		})
	}
	parts := c.walker(func(id gateID) []gateID {
		return slices.DeleteFunc(c.inputsInside(id), func(input gateID) bool { return isCut[input] })
	})
	parts.back = func(gateID) { rounds++ }
	for _, root := range cuts {
		parts.from(root, func(id gateID) { order = append(order, id) })
	}
	return order, rounds + len(cuts)
}

func (c *circuit) inputsInside(id gateID) []gateID {
	return slices.DeleteFunc(slices.Clone(c.inputs(id)), func(input gateID) bool { return !c.gates[input].inside })
}

// ranked orders all gates for the sake of their variables. A gate comes soon
// after its inputs, the deepest first (Malik et al., 1988), which keeps the
// links of a chain together. What only a memory's next value needs follows that memory.
func (c *circuit) ranked() []gateID {
	roots := slices.Concat(c.cuts, []gateID{c.clock(c.base)}, c.watched, c.assumed)
	depth := make([]int32, len(c.gates))
	measuring := c.walker(c.inputs)
	measure := func(id gateID) {
		for _, input := range c.inputs(id) {
			depth[id] = max(depth[id], depth[input]+1)
		}
	}
	placing := c.walker(func(id gateID) []gateID {
		return slices.SortedStableFunc(slices.Values(c.inputs(id)), func(a, b gateID) int { return cmp.Compare(depth[b], depth[a]) })
	})
	after := make([]gateID, len(c.gates)) // a linked list, whose head is the entry of none
	var last gateID
	var memories []gateID
	place := func(root gateID) {
		measuring.from(root, measure)
		placing.from(root, func(id gateID) {
			after[id], after[last], last = after[last], id, id
			if c.gates[id].next != 0 {
				memories = append(memories, id)
			}
		})
	}
	for _, root := range roots {
		place(root)
	}
	for ; len(memories) > 0; memories = memories[1:] {
		last = memories[0]
		place(c.gates[last].next)
	}
	var order []gateID
	for id := after[0]; id != 0; id = after[id] {
		order = append(order, id)
	}
	return order
}

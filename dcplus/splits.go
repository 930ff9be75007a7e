package dcplus

// GuardSplits gives a bDC+ node in which the flow of each split is present
// wherever the split's parent is active, as the tree of clocks plainly shows or
// a test just above the split makes sure. Later passes can then take the
// value of that flow alone.
func GuardSplits(node *Node) *Node {
	tree := NewClockTree(node)
	var b *Builder
	present := map[ClockID]FlowID{}
	for _, clock := range node.AllClocks() {
		if own := node.Flows[clock.Flow].Clock; clock.Kind == ClockOn && present[own] == 0 && !tree.Contains(own, clock.Parent) {
			if b == nil {
				b = NewBuilder(node.Clone())
			}
			present[own] = b.At(node.Flows[clock.Flow].Pos).Active(own)
		}
	}
	if b == nil {
		return node
	}
	guarded := b.Node
	guarded.Clocks = guarded.Clocks[:Never+1]
	b = NewBuilder(guarded)
	renamed := make([]ClockID, len(node.Clocks))
	for id, clock := range node.AllClocks() {
		if renamed[id] = id; clock.Kind == ClockOn {
			parent := renamed[clock.Parent]
			if own := node.Flows[clock.Flow].Clock; !tree.Contains(own, clock.Parent) {
				parent = b.On(parent, present[own], 1)
			}
			renamed[id] = b.On(parent, clock.Flow, clock.Value)
		}
	}
	for _, flow := range guarded.AllFlows() {
		flow.Clock, flow.Reset = renamed[flow.Clock], renamed[flow.Reset]
	}
	for i := range guarded.Defs {
		def := &guarded.Defs[i]
		if def.At = renamed[def.At]; def.Call != nil {
			call := *def.Call
			call.Reset, def.Call = renamed[call.Reset], &call
		}
	}
	for i := range guarded.Dependencies {
		guarded.Dependencies[i].At = renamed[guarded.Dependencies[i].At]
	}
	for i := range guarded.Assertions {
		guarded.Assertions[i].At = renamed[guarded.Assertions[i].At]
	}
	return guarded
}

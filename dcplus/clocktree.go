package dcplus

import (
	"cmp"
	"slices"
	"strconv"

	"dcc/internal/graph"
)

// A ClockTree answers questions about the clocks of a bDC+ node from the shape
// of their tree alone. It follows the node as clocks are added. Never, and what
// hangs under it, counts as one more branch of Tick.
type ClockTree struct {
	node *Node
	tree *graph.Tree // vertex v is clock v+1
}

// NewClockTree indexes the clocks of a node.
func NewClockTree(node *Node) *ClockTree { return &ClockTree{node, graph.NewTree()} }

func (t *ClockTree) vertex(clock ClockID) int32 {
	for t.tree.Size() < int(clock) {
		t.tree.Add(int32(max(t.node.Clocks[t.tree.Size()+1].Parent, Tick) - 1))
	}
	return int32(clock - 1)
}

// Depth is the number of splits between Tick and a clock.
func (t *ClockTree) Depth(clock ClockID) int { return int(t.tree.Depth(t.vertex(clock))) }

// Ancestor is the clock above the given one at a depth, or that clock itself if it is no deeper.
func (t *ClockTree) Ancestor(clock ClockID, depth int) ClockID {
	return ClockID(t.tree.Ancestor(t.vertex(clock), int32(depth)) + 1)
}

// Contains reports whether inner is outer or hangs under it.
func (t *ClockTree) Contains(outer, inner ClockID) bool {
	return t.tree.Contains(t.vertex(outer), t.vertex(inner))
}

// Common is the deepest clock that contains both. If one is none, it is the other.
func (t *ClockTree) Common(a, b ClockID) ClockID {
	if a == 0 || b == 0 || a == b {
		return max(a, b)
	}
	return ClockID(t.tree.Common(t.vertex(a), t.vertex(b)) + 1)
}

// Exclusive reports whether two clocks hang under different branches of one split.
func (t *ClockTree) Exclusive(a, b ClockID) bool {
	left, right := t.tree.Fork(t.vertex(a), t.vertex(b))
	return left != right && t.node.Clocks[left+1].Flow == t.node.Clocks[right+1].Flow
}

// Covers reports whether one of the parts is active at each instant of whole.
func (t *ClockTree) Covers(whole ClockID, parts []ClockID) bool {
	type split struct {
		parent ClockID
		flow   FlowID
	}
	if len(parts) == 1 {
		return t.Contains(parts[0], whole)
	}
	covered, branches := map[ClockID]bool{}, map[split]int{}
	for _, part := range parts {
		for !covered[part] {
			if t.Contains(part, whole) {
				return true
			}
			covered[part] = true
			clock := t.node.Clocks[part]
			if clock.Kind != ClockOn {
				break
			}
			key := split{clock.Parent, clock.Flow}
			if branches[key]++; branches[key] == t.node.Flows[clock.Flow].Type.Cardinal() {
				part = clock.Parent
			}
		}
	}
	return false
}

// rarePragma stands on the flow of a split, and names the value that it seldom has.
func rarePragma(clock Clock) Pragma { return Pragma{"rare", strconv.FormatInt(clock.Value.Int(), 10)} }

// Rare reports whether a clock is known to be seldom active. That is only a hint for speed.
func (n *Node) Rare(id ClockID) bool {
	pragmas := n.Flows[n.Clocks[id].Flow].Pragmas
	return len(pragmas) > 0 && slices.Contains(pragmas, rarePragma(n.Clocks[id]))
}

// MarkRare says that a split is seldom active.
func (b *Builder) MarkRare(id ClockID) {
	if clock := b.Node.Clocks[id]; clock.Kind == ClockOn && !b.Node.Rare(id) {
		b.Flow(clock.Flow).Pragmas = append(slices.Clip(b.Flow(clock.Flow).Pragmas), rarePragma(clock))
	}
}

// ClockOdds guesses, for each clock of a bDC+ node, the share of instants at which it is active.
func (n *Node) ClockOdds() []float32 {
	const manyCases = 8
	odds := make([]float32, len(n.Clocks))
	odds[Tick] = 1
	for id, clock := range n.AllClocks() {
		if clock.Kind != ClockOn || n.Rare(id) {
			continue
		}
		cases := cmp.Or(n.Flows[clock.Flow].Type.Cardinal(), manyCases)
		if pragmas := n.Flows[clock.Flow].Pragmas; cases == 2 && slices.Contains(pragmas, rarePragma(Clock{Value: 1 - clock.Value})) {
			cases = 1
		}
		odds[id] = odds[clock.Parent] / float32(cases)
	}
	return odds
}

package graph

// A Tree grows leaf by leaf from the root 0, and answers questions about
// ancestors in logarithmic time, through skew-binary jump pointers (Myers, 1983).
type Tree struct {
	parent, jump, depth []int32
}

// NewTree makes a tree that is only its root.
func NewTree() *Tree { return &Tree{[]int32{0}, []int32{0}, []int32{0}} }

// Add makes a leaf. Vertices are numbered in the order that they are added.
func (t *Tree) Add(parent int32) int32 {
	jump, far := parent, t.jump[parent]
	if t.depth[parent]-t.depth[far] == t.depth[far]-t.depth[t.jump[far]] {
		jump = t.jump[far]
	}
	t.parent, t.jump, t.depth = append(t.parent, parent), append(t.jump, jump), append(t.depth, t.depth[parent]+1)
	return int32(len(t.parent) - 1)
}

// Size is the number of vertices.
func (t *Tree) Size() int { return len(t.parent) }

// Depth is the distance from the root.
func (t *Tree) Depth(v int32) int32 { return t.depth[v] }

// Ancestor is the ancestor of v at a depth, or v itself if it is no deeper.
func (t *Tree) Ancestor(v, depth int32) int32 {
	for t.depth[v] > depth {
		if t.depth[t.jump[v]] >= depth {
			v = t.jump[v]
		} else {
			v = t.parent[v]
		}
	}
	return v
}

// Contains reports whether v is top or lies below it.
func (t *Tree) Contains(top, v int32) bool { return t.Ancestor(v, t.depth[top]) == top }

// Fork gives the two ancestors of a and b that are different children of one
// parent. When one of a and b contains the other, it gives that one twice.
func (t *Tree) Fork(a, b int32) (left, right int32) {
	a, b = t.Ancestor(a, t.depth[b]), t.Ancestor(b, t.depth[a])
	for t.parent[a] != t.parent[b] {
		if t.jump[a] != t.jump[b] {
			a, b = t.jump[a], t.jump[b]
		} else {
			a, b = t.parent[a], t.parent[b]
		}
	}
	return a, b
}

// Common is the deepest vertex that contains both a and b.
func (t *Tree) Common(a, b int32) int32 {
	left, right := t.Fork(a, b)
	if left == right {
		return left
	}
	return t.parent[left]
}

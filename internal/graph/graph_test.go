package graph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestComponentsAgreeWithReachability(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		const size = 9
		var reaches [size][size]bool
		var edges []Edge
		for range random.IntN(16) {
			edge := Edge{random.Int32N(size), random.Int32N(size)}
			edges, reaches[edge.From][edge.To] = append(edges, edge), true
		}
		for via := range size {
			for from := range size {
				for to := range size {
					reaches[from][to] = reaches[from][to] || reaches[from][via] && reaches[via][to]
				}
			}
		}
		var rank [size]int
		count := 0
		New(size, edges).Reversed().Reversed().Components(func(members []int32) {
			count++
			for _, member := range members {
				rank[member] = count
			}
		})
		for a := range size {
			for b := range a {
				if (rank[a] == rank[b]) != (reaches[a][b] && reaches[b][a]) || reaches[a][b] && rank[a] < rank[b] || reaches[b][a] && rank[b] < rank[a] {
					t.Fatalf("edges %v: vertices %d and %d have ranks %v", edges, a, b, rank)
				}
			}
		}
	}
}

func TestCommonAncestor(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	tree, paths := NewTree(), [][]int32{{0}}
	for v := range int32(300) {
		parent := max(v-random.Int32N(4), 0)
		paths = append(paths, append(slices.Clone(paths[parent]), tree.Add(parent)))
	}
	for a, left := range paths {
		for b, right := range paths {
			shared := 0
			for shared < min(len(left), len(right)) && left[shared] == right[shared] {
				shared++
			}
			if got := tree.Common(int32(a), int32(b)); got != left[shared-1] || tree.Contains(int32(a), int32(b)) != (shared == len(left)) {
				t.Fatalf("Common(%d, %d) = %d, want %d", a, b, got, left[shared-1])
			}
		}
	}
}

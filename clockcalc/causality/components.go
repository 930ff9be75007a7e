package causality

import (
	"math"
	"slices"
)

// Components calls each on the strongly connected components of g, every one
// after those that it needs. No vertex needs itself directly, so a component has
// a cycle exactly when it has several vertices. The slice is valid during the call only.
func (g *Graph) Components(each func([]Vertex)) {
	components(g.Len(), g.Needs, each)
}

// Cyclic lists the components of g that have a cycle, every one after those that it needs.
func (g *Graph) Cyclic() [][]Vertex {
	var cyclic [][]Vertex
	g.Components(func(component []Vertex) {
		if len(component) > 1 {
			cyclic = append(cyclic, slices.Sorted(slices.Values(component)))
		}
	})
	return cyclic
}

// components is Tarjan's algorithm, with a stack of its own.
func components[V ~int32](count int, needs func(V) []V, each func([]V)) {
	const closed = math.MaxInt32
	type frame struct {
		vertex      V
		next, place int32 // among its needs; on the open stack, from 1
	}
	var (
		low  = make([]int32, count) // the earliest open place that a vertex reaches; zero until it is seen
		open []V
		path []frame
	)
	enter := func(v V) {
		open = append(open, v)
		low[v] = int32(len(open))
		path = append(path, frame{vertex: v, place: low[v]})
	}
	for root := range V(count) {
		if low[root] == 0 {
			enter(root)
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			v := top.vertex
			if needed := needs(v); int(top.next) < len(needed) {
				if w := needed[top.next]; low[w] == 0 {
					enter(w)
				} else {
					low[v] = min(low[v], low[w])
					top.next++
				}
				continue
			}
			if low[v] == top.place {
				component := open[top.place-1:]
				for _, w := range component {
					low[w] = closed
				}
				each(component)
				open = open[:top.place-1]
			}
			path = path[:len(path)-1]
		}
	}
}

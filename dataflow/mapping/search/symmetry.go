package search

import (
	"fmt"
	"slices"

	"dcc/dataflow/mapping"
)

// A symmetry says what can trade places without changing any makespan.
type symmetry struct {
	alike []processors // for each processor
	twins [][]int      // for each filter, itself included
}

func (in *instance) symmetry() symmetry {
	s := symmetry{alike: make([]processors, in.m), twins: make([][]int, in.n)}
	for p := range in.m {
		for q := range in.m {
			if p == q || in.swappable(p, q) {
				s.alike[p] |= only(q)
			}
		}
	}
	size := make([]int, in.n)
	for _, family := range in.family {
		size[family]++
	}
	classes, keys := map[string][]int{}, make([]string, in.n)
	for f := range in.n {
		family := -1
		if in.Model == mapping.LockStep && size[in.family[f]] > 1 {
			family = in.family[f]
		}
		keys[f] = fmt.Sprint(family, in.costs(f), in.neighbours(heads, f), in.neighbours(tails, f))
		classes[keys[f]] = append(classes[keys[f]], f)
	}
	for f, key := range keys {
		s.twins[f] = classes[key]
	}
	return s
}

func (in *instance) neighbours(side, f int) []string {
	var all []string
	for _, e := range in.into[side][f] {
		c := &in.channels[e]
		all = append(all, fmt.Sprint(c.end(side), c.Bytes, c.Delayed, c.Local, ";"))
	}
	slices.Sort(all)
	return all
}

// swappable reports whether two processors cost the same, and exchanging them takes each link to one like it.
func (in *instance) swappable(p, q int) bool {
	for f := range in.n {
		if in.cost[f*in.m+p] != in.cost[f*in.m+q] {
			return false
		}
	}
	swapped := indices(in.m)
	swapped[p], swapped[q] = q, p
	image := map[int]int{mapping.NoLink: mapping.NoLink}
	for a := range in.m {
		for b := range a {
			link, other := in.Between[a][b], in.Between[swapped[a]][swapped[b]]
			if known, seen := image[link]; seen {
				if known != other {
					return false
				}
				continue
			}
			if other == mapping.NoLink || in.Links[link].Latency != in.Links[other].Latency || in.Links[link].PerByte != in.Links[other].PerByte {
				return false
			}
			image[link] = other
		}
	}
	return true
}

package sequence

import (
	"math"

	"dcc/dataflow"
)

// maxExactOrder is the longest order of actors whose best nesting is found exactly, in cubic time.
const maxExactOrder = 400

// A nester makes schedules in which each actor appears once (Bhattacharyya, Murthy and Lee, 1996).
type nester struct {
	graph  *dataflow.Graph
	cycles dataflow.Repetition
	out    [][]int
	nest   bool
}

func singleAppearance(g *dataflow.Graph, q dataflow.Repetition, nest bool) ([]Step, error) {
	n := &nester{graph: g, cycles: q, nest: nest}
	_, n.out = g.Links()
	return n.sequence(g.Strong(g.Everyone(), n.out, nil), 1)
}

// sequence schedules groups of actors in the order given, for one of so many equal passes.
func (n *nester) sequence(groups [][]int, passes int64) ([]Step, error) {
	o := &order{bodies: make([][]Step, len(groups)), common: make([]int64, len(groups))}
	for i, group := range groups {
		if o.common[i] = n.cycles.Common(group); !n.nest {
			o.common[i] = passes
		}
		var err error
		if o.bodies[i], err = n.group(group, o.common[i]); err != nil {
			return nil, err
		}
	}
	o.count(n, groups)
	return o.steps(0, len(groups)-1, passes), nil
}

// group schedules one actor or one strongly connected component. A channel that
// starts with all the tokens of a pass puts no order on it.
func (n *nester) group(actors []int, passes int64) ([]Step, error) {
	if a := actors[0]; len(actors) == 1 {
		return []Step{{Count: n.cycles[a] / passes * int64(n.graph.Actors[a].Phases), Actor: a}}, nil
	}
	parts := n.graph.Strong(actors, n.out, func(c *dataflow.Channel) bool { return c.Tokens < n.cycles[c.To.Actor]/passes*c.To.Rates.Sum() })
	if len(parts) > 1 {
		return n.sequence(parts, passes)
	}
	tight := &TightCycle{}
	for _, a := range actors[:min(len(actors), 8)] {
		tight.Actors = append(tight.Actors, n.graph.Actors[a].Name)
	}
	if len(actors) > len(tight.Actors) {
		tight.Actors = append(tight.Actors, "and more")
	}
	return nil, tight
}

// An order is groups in a row, to be nested in loops. A loop round groups i to j
// runs as often as their common divisor, which divides the buffers inside it.
type order struct {
	bodies [][]Step
	common []int64     // how often each body runs in an iteration
	flows  [][]traffic // by group, to later ones
	cuts   map[[2]int]int
}

type traffic struct {
	to     int
	tokens float64 // in an iteration; sums of them only guide the choice
}

func (o *order) count(n *nester, groups [][]int) {
	place := map[int]int{}
	for i, group := range groups {
		for _, a := range group {
			place[a] = i
		}
	}
	o.flows, o.cuts = make([][]traffic, len(groups)), map[[2]int]int{}
	for i, group := range groups {
		for _, a := range group {
			for _, channel := range n.out[a] {
				if c := &n.graph.Channels[channel]; place[c.To.Actor] > i && c.Stored() {
					o.flows[i] = append(o.flows[i], traffic{place[c.To.Actor], float64(n.cycles[a] * c.From.Rates.Sum())})
				}
			}
		}
	}
}

// steps schedules groups first to last, within loops that run so many passes.
func (o *order) steps(first, last int, passes int64) []Step {
	common, alike := int64(0), true
	for _, own := range o.common[first : last+1] {
		common, alike = dataflow.GCD(common, own), alike && own == o.common[first]
	}
	var body []Step
	if alike {
		for _, own := range o.bodies[first : last+1] {
			body = append(body, own...)
		}
	} else {
		cut := o.cut(first, last)
		body = append(o.steps(first, cut, common), o.steps(cut+1, last, common)...)
	}
	if common == passes {
		return body
	}
	return []Step{loop(common/passes, body)}
}

// cut gives the last group of the first half. A row that is too long to solve is
// cut where the fewest tokens cross, near its middle.
func (o *order) cut(first, last int) int {
	if length := last - first + 1; length > maxExactOrder {
		crossing := o.crossing(first, last)
		best := length / 4
		for k := best; k < length*3/4; k++ {
			if crossing[k] < crossing[best] {
				best = k
			}
		}
		return first + best
	}
	if _, solved := o.cuts[[2]int{first, last}]; !solved {
		o.solve(first, last)
	}
	return o.cuts[[2]int{first, last}]
}

// crossing gives the tokens that pass each cut of the groups first to last.
func (o *order) crossing(first, last int) []float64 {
	crossing := make([]float64, last-first+1)
	for i := first; i <= last; i++ {
		for _, flow := range o.flows[i] {
			if flow.to <= last {
				crossing[i-first] += flow.tokens
				crossing[flow.to-first] -= flow.tokens
			}
		}
		if i > first {
			crossing[i-first] += crossing[i-first-1]
		}
	}
	return crossing
}

// solve finds the best cut of every part of a row, by dynamic programming.
func (o *order) solve(first, last int) {
	length := last - first + 1
	cost := make([]float64, length*length)
	for i := length - 2; i >= 0; i-- {
		common := o.common[first+i]
		for j := i + 1; j < length; j++ {
			common = dataflow.GCD(common, o.common[first+j])
			least, best := math.Inf(1), 0
			for k, tokens := range o.crossing(first+i, first+j)[:j-i] {
				if total := cost[i*length+i+k] + cost[(i+k+1)*length+j] + tokens/float64(common); total < least {
					least, best = total, k
				}
			}
			cost[i*length+j], o.cuts[[2]int{first + i, first + j}] = least, first+i+best
		}
	}
}

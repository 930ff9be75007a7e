package cycles

import (
	"math/big"
	"slices"

	"dcc/dcplus"
	"dcc/internal/graph"
)

// dependencies has a vertex for each flow, expression, clock and definition of
// a node, in that order, and an edge from each to what it needs within the instant.
type dependencies struct {
	*graph.Graph
	node                *dcplus.Node
	exprs, clocks, defs int32 // the first vertex of each kind
	knotOf              []int // by vertex: the number of its knot, from 1, or 0
}

// A knot is a strongly connected component that holds a cycle.
type knot struct {
	number int
	flows  []dcplus.FlowID
	calls  []int // indices of definitions
}

// dependenciesOf makes the graph of a node. Unless it looks into calls, each result needs every argument.
func (r *resolver) dependenciesOf(node *dcplus.Node, looksInto func(def int) bool) *dependencies {
	g := &dependencies{node: node, exprs: int32(len(node.Flows))}
	g.clocks = g.exprs + int32(len(node.Exprs))
	g.defs = g.clocks + int32(len(node.Clocks))
	edges := make([]graph.Edge, 0, 2*len(node.Exprs)+2*len(node.Defs))
	add := func(from, to int32) { edges = append(edges, graph.Edge{From: from, To: to}) }
	addClock := func(from int32, clock dcplus.ClockID) {
		if clock > dcplus.Never {
			add(from, g.clocks+int32(clock))
		}
	}
	for id, flow := range node.AllFlows() {
		addClock(int32(id), flow.Clock)
		addClock(int32(id), flow.Reset)
	}
	for id, expr := range node.AllExprs() {
		if expr.Op == dcplus.OpRead {
			add(g.exprs+int32(id), int32(expr.Flow()))
		}
		for _, arg := range expr.Args {
			add(g.exprs+int32(id), g.exprs+int32(arg))
		}
	}
	for id, clock := range node.AllClocks() {
		if clock.Kind == dcplus.ClockOn {
			add(g.clocks+int32(id), int32(clock.Flow))
			addClock(g.clocks+int32(id), clock.Parent)
		}
	}
	for i := range node.Defs {
		def := &node.Defs[i]
		if def.Kind == dcplus.DefEqu || def.Kind == dcplus.DefDefault {
			add(int32(def.Flow), g.exprs+int32(def.Expr))
			addClock(int32(def.Flow), def.At)
		}
		call, whole := def.Call, g.defs+int32(i)
		if call == nil {
			continue
		}
		addClock(whole, def.At)
		addClock(whole, call.Reset)
		for _, result := range call.Results {
			add(int32(result), whole)
		}
		if call.Count > 0 || !looksInto(i) {
			for _, arg := range call.Args {
				add(whole, int32(arg))
			}
			continue
		}
		for output, inputs := range r.needsOf(call.Callee) {
			for _, input := range inputs {
				add(int32(call.Results[output]), int32(call.Args[input]))
			}
		}
	}
	g.Graph = graph.New(int(g.defs)+len(node.Defs), edges)
	return g
}

// knots finds the cycles of a node. It looks only into the calls that seem to lie on one.
func (r *resolver) knots(node *dcplus.Node) (*dependencies, []knot) {
	coarse := r.dependenciesOf(node, func(int) bool { return false })
	knots := coarse.findKnots()
	if !slices.ContainsFunc(knots, func(k knot) bool { return len(k.calls) > 0 }) {
		return coarse, knots
	}
	fine := r.dependenciesOf(node, func(def int) bool { return coarse.knotOf[coarse.defs+int32(def)] != 0 })
	return fine, fine.findKnots()
}

func (g *dependencies) findKnots() (knots []knot) {
	g.Components(func(members []int32) {
		if len(members) == 1 && !slices.Contains(g.Next(members[0]), members[0]) {
			return
		}
		if g.knotOf == nil {
			g.knotOf = make([]int, g.Size())
		}
		k := knot{number: len(knots) + 1}
		for _, vertex := range members {
			if g.knotOf[vertex] = k.number; vertex >= g.exprs {
				continue
			}
			k.flows = append(k.flows, dcplus.FlowID(vertex))
			for _, next := range g.Next(vertex) {
				if next >= g.defs {
					k.calls = append(k.calls, int(next-g.defs))
				}
			}
		}
		slices.Sort(k.flows)
		slices.Sort(k.calls)
		k.calls = slices.Compact(k.calls)
		knots = append(knots, k)
	})
	return knots
}

// needsOf lists, for each output of a node, the inputs on which it depends within the instant.
func (r *resolver) needsOf(node *dcplus.Node) [][]int {
	if needs, known := r.needs[node]; known || node.External {
		return needs
	}
	g := r.dependenciesOf(node, func(int) bool { return true })
	// Sets of inputs are never changed once made, so that vertices can share them.
	reached := make([]*big.Int, g.Size())
	for i, input := range node.Inputs {
		reached[input] = new(big.Int).SetBit(new(big.Int), i, 1)
	}
	g.Components(func(members []int32) {
		var union *big.Int
		include := func(more *big.Int) {
			if union == nil {
				union = more
			} else if more != nil && more != union && more.Cmp(union) != 0 {
				union = new(big.Int).Or(union, more)
			}
		}
		for _, vertex := range members {
			include(reached[vertex])
			for _, next := range g.Next(vertex) {
				include(reached[next])
			}
		}
		for _, vertex := range members {
			reached[vertex] = union
		}
	})
	needs := make([][]int, len(node.Outputs))
	for i, output := range node.Outputs {
		for input := 0; reached[output] != nil && input < reached[output].BitLen(); input++ {
			if reached[output].Bit(input) != 0 {
				needs[i] = append(needs[i], input)
			}
		}
	}
	r.needs[node] = needs
	return needs
}

// shortestCycle lists the flows of a shortest cycle through start, each before the one that it needs.
func (g *dependencies) shortestCycle(start dcplus.FlowID) []dcplus.FlowID {
	first := int32(start)
	neededBy := map[int32]int32{}
	for queue := []int32{first}; neededBy[first] == 0; queue = queue[1:] {
		for _, next := range g.Next(queue[0]) {
			if g.knotOf[next] == g.knotOf[first] && neededBy[next] == 0 {
				neededBy[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	var cycle []dcplus.FlowID
	for vertex := neededBy[first]; vertex != first; vertex = neededBy[vertex] {
		if vertex < g.exprs {
			cycle = append(cycle, dcplus.FlowID(vertex))
		}
	}
	cycle = append(cycle, start)
	slices.Reverse(cycle)
	return cycle
}

package causality

import (
	"cmp"
	"iter"
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/graph"
)

// A Vertex is an entry of one of a node's tables. Expressions are vertices of
// their own, which keeps the graph linear however much they are shared.
type Vertex = int32

// A Kind tells of which table a Vertex is an entry.
type Kind uint8

// The kinds of vertex, in the order of their numbers, and what each needs.
const (
	KindFlow       Kind = iota // its clock, its Reset, its definitions but memorisations, the dependencies that lead to it
	KindClock                  // its parent and its flow
	KindExpr                   // its operands, or the flow that it reads
	KindDef                    // its At and its value, or its call's Reset, arguments, and the dependencies that lead to its results
	KindDependency             // its At and its From
	kinds
)

// A Graph tells what must be computed before what, within one instant of a bDC+ node.
type Graph struct {
	node  *dcplus.Node
	base  [kinds + 1]Vertex // the first vertex of each kind
	needs *graph.Graph
}

// NewGraph makes the dependency graph of a bDC+ node, in linear time.
func NewGraph(node *dcplus.Node) *Graph {
	g := &Graph{node: node}
	for kind, count := range [kinds]int{len(node.Flows), len(node.Clocks), len(node.Exprs), len(node.Defs), len(node.Dependencies)} {
		g.base[kind+1] = g.base[kind] + Vertex(count)
	}
	edges := make([]graph.Edge, 0, g.Len()+g.Len()/2)
	g.edges(func(v, needed Vertex) { edges = append(edges, graph.Edge{From: v, To: needed}) })
	g.needs = graph.New(g.Len(), edges)
	return g
}

func (g *Graph) edges(need func(v, needed Vertex)) {
	needClock := func(v Vertex, clock dcplus.ClockID) {
		if clock > dcplus.Never {
			need(v, g.Clock(clock))
		}
	}
	for id, flow := range g.node.AllFlows() {
		needClock(g.Flow(id), flow.Clock)
		needClock(g.Flow(id), flow.Reset)
	}
	for id, clock := range g.node.AllClocks() {
		needClock(g.Clock(id), clock.Parent)
		if clock.Flow != 0 {
			need(g.Clock(id), g.Flow(clock.Flow))
		}
	}
	for id, expr := range g.node.AllExprs() {
		if expr.Op == dcplus.OpRead {
			need(g.Expr(id), g.Flow(expr.Flow()))
		}
		for _, arg := range expr.Args {
			need(g.Expr(id), g.Expr(arg))
		}
	}
	callOf := make([]Vertex, len(g.node.Flows))
	for i := range g.node.Defs {
		def, v := &g.node.Defs[i], g.Def(i)
		needClock(v, def.At)
		if def.Call == nil {
			need(v, g.Expr(def.Expr))
		} else {
			needClock(v, def.Call.Reset)
			for _, arg := range def.Call.Args {
				need(v, g.Flow(arg))
			}
		}
		if def.Kind != dcplus.DefMemo {
			for _, flow := range def.Defined() {
				need(g.Flow(flow), v)
				if def.Call != nil {
					callOf[flow] = v
				}
			}
		}
	}
	for i, dependency := range g.node.Dependencies {
		v := g.base[KindDependency] + Vertex(i)
		needClock(v, dependency.At)
		need(v, g.Flow(dependency.From))
		need(cmp.Or(callOf[dependency.To], g.Flow(dependency.To)), v)
	}
}

// Len is the number of vertices.
func (g *Graph) Len() int { return int(g.base[kinds]) }

// Flow is the vertex of a flow.
func (g *Graph) Flow(id dcplus.FlowID) Vertex { return Vertex(id) }

// Clock is the vertex of a clock.
func (g *Graph) Clock(id dcplus.ClockID) Vertex { return g.base[KindClock] + Vertex(id) }

// Expr is the vertex of an expression.
func (g *Graph) Expr(id dcplus.ExprID) Vertex { return g.base[KindExpr] + Vertex(id) }

// Def is the vertex of a definition.
func (g *Graph) Def(index int) Vertex { return g.base[KindDef] + Vertex(index) }

// Entry gives the table of v, and its index there.
func (g *Graph) Entry(v Vertex) (kind Kind, index int) {
	for v >= g.base[kind+1] {
		kind++
	}
	return kind, int(v - g.base[kind])
}

// Needs lists what v needs directly. Tick and Never, which are always known, are left out.
func (g *Graph) Needs(v Vertex) []Vertex { return g.needs.Next(v) }

// Cyclic lists the strongly connected components that have a cycle, each after those that it needs.
func (g *Graph) Cyclic() [][]Vertex {
	var cyclic [][]Vertex
	g.needs.Components(func(members []Vertex) {
		if len(members) > 1 { // no vertex needs itself directly
			cyclic = append(cyclic, slices.Sorted(slices.Values(members)))
		}
	})
	return cyclic
}

func (g *Graph) kind(v Vertex) Kind {
	kind, _ := g.Entry(v)
	return kind
}

// An Arc says that To is computed after From at the instants of When. Both ends are flows or clocks.
type Arc struct {
	From, To Vertex
	When     dcplus.ClockID
	Explicit bool // stated by a Dependency
	Pos      diag.Pos
}

// Arcs ranges over the graph as users think of it, with no expressions or
// definitions between flows. An expression that many definitions share is walked
// for each, so this is for display.
func (g *Graph) Arcs() iter.Seq[Arc] {
	return func(yield func(Arc) bool) {
		walked, walk := make([]int32, g.Len()), int32(0)
		for to := range g.base[KindExpr] {
			for _, through := range g.Needs(to) {
				arc := g.arcThrough(through, to)
				walk++
				for queue := []Vertex{through}; len(queue) > 0; queue = queue[1:] {
					if arc.From = queue[0]; walked[arc.From] == walk {
						continue
					}
					walked[arc.From] = walk
					if arc.From >= g.base[KindExpr] {
						queue = append(queue, g.Needs(arc.From)...)
					} else if !yield(arc) {
						return
					}
				}
			}
		}
	}
}

// arcThrough describes the arcs that reach to by way of one of its needs.
func (g *Graph) arcThrough(through, to Vertex) Arc {
	arc := Arc{To: to, When: dcplus.Tick}
	switch kind, index := g.Entry(through); kind {
	case KindDef:
		def := &g.node.Defs[index]
		if arc.When, arc.Pos = def.At, def.Pos; def.At == 0 {
			arc.When = g.node.Flows[def.Flow].Clock
		}
	case KindDependency:
		dependency := &g.node.Dependencies[index]
		arc.When, arc.Pos, arc.Explicit = max(dependency.At, dcplus.Tick), dependency.Pos, true
	case KindFlow:
		arc.When = g.node.Clocks[to-g.base[KindClock]].Parent
	}
	return arc
}

package view

import (
	"cmp"
	"fmt"
	"slices"

	"dcc/clockcalc/causality"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// MaxWork is the most arcs that are followed to make one Graph.
const MaxWork = 20_000_000

// longestClock is the longest condition that names a clock. Past that, its first flow does.
const longestClock = 40

// A Graph tells what must be computed before what, within one instant.
type Graph struct {
	Node     string   `json:"node"`
	Vertices []Vertex `json:"vertices"`
	Arcs     []Arc    `json:"arcs"` // in the order of To
}

// A Vertex is a flow or, with the role "clock", the clock of some.
type Vertex struct {
	ID int `json:"id"` // from 1, in the order of the list
	Flow
}

// An Arc says that To is computed after From.
type Arc struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	When string `json:"when,omitempty"` // at this clock at most; "" for wherever both are present
	Via  string `json:"via,omitempty"`  // the call that it crosses, whose flows are not shown
	// Explicit marks a dependency that the source states, and no definition needs.
	Explicit bool   `json:"explicit,omitempty"`
	Pos      string `json:"pos,omitempty"`
}

// A contraction replaces each path through what is not shown by one arc.
type contraction struct {
	*Design
	full       *causality.Graph
	arcsTo     [][]causality.Arc
	vertexOf   []int                     // by vertex of the full graph: its ID, or 0 if it is not shown
	clockNames map[dcplus.ClockID]string // of those that are vertices
	work       int
}

// Graph gives the dependencies among the shown flows and their clocks. If
// targets are named, it keeps only those flows and what they need.
func (d *Design) Graph(targets []string) (*Graph, error) {
	explicit := *d
	explicit.node = withDefaultClocks(d.node)
	explicit.index()
	c := &contraction{Design: &explicit, full: causality.NewGraph(explicit.node), clockNames: map[dcplus.ClockID]string{}}
	c.arcsTo, c.vertexOf = make([][]causality.Arc, c.full.Len()), make([]int, c.full.Len())
	for arc := range c.full.Arcs() {
		if c.work++; c.work > MaxWork/4 {
			return nil, c.tooLarge()
		}
		c.arcsTo[arc.To] = append(c.arcsTo[arc.To], arc)
	}
	g := &Graph{Node: d.node.Name, Vertices: c.vertices(), Arcs: []Arc{}}
	for v, id := range c.vertexOf {
		if id != 0 {
			g.Arcs = append(g.Arcs, c.arcs(causality.Vertex(v))...)
		}
		if c.work > MaxWork {
			return nil, c.tooLarge()
		}
	}
	slices.SortStableFunc(g.Arcs, func(a, b Arc) int {
		return cmp.Or(a.To-b.To, cmp.Compare(a.When, b.When), cmp.Compare(a.Via, b.Via), a.From-b.From)
	})
	g.Arcs = slices.Compact(g.Arcs)
	if len(targets) == 0 {
		return g, nil
	}
	return g.neededBy(targets)
}

func (c *contraction) tooLarge() error {
	return diag.Errorf(c.node.Pos, "%s has too many dependencies to show", c.node.Name).Hintf("name one of its nodes with --main")
}

// withDefaultClocks turns each default into an equation at the clock where it acts.
func withDefaultClocks(node *dcplus.Node) *dcplus.Node {
	b, defs, constant := dcplus.NewBuilder(node.Clone()), node.DefsByFlow(), node.Constants()
	for i, def := range node.Defs {
		if def.Kind != dcplus.DefDefault || constant[def.Expr] {
			continue
		}
		var others []dcplus.ClockID
		for _, index := range defs[def.Flow] {
			if at := node.Defs[index].At; at != 0 {
				others = append(others, at)
			}
		}
		at := node.Flows[def.Flow].Clock
		if len(others) == 0 {
			continue
		}
		if only := node.Clocks[others[0]]; len(others) == 1 && only.Parent == at && node.Flows[only.Flow].Type.Kind == dcplus.KindBool {
			at = b.On(at, only.Flow, only.Value^1)
		} else {
			at = b.On(at, b.At(def.Pos).Active(others...), 0)
		}
		b.Node.Defs[i].Kind, b.Node.Defs[i].At = dcplus.DefEqu, at
	}
	return b.Node
}

func (c *contraction) vertices() (vertices []Vertex) {
	flows, positions, ids, spelt := c.flows(), c.positions(), map[Flow]int{}, map[string]int{}
	for index, shown := range c.shown {
		if !shown {
			continue
		}
		id := dcplus.FlowID(index)
		if clock := c.node.Flows[id].Clock; clock > dcplus.Never && c.vertexOf[c.full.Clock(clock)] == 0 {
			name := c.names.Clock(clock)
			if len(name) > longestClock {
				name = "^" + flows[id].Name
			}
			if spelt[name]++; spelt[name] > 1 {
				name += fmt.Sprint(" #", spelt[name])
			}
			vertices = append(vertices, Vertex{len(vertices) + 1, Flow{Name: name, Instance: flows[id].Instance, Role: "clock", Pos: place(positions[clock])}})
			c.vertexOf[c.full.Clock(clock)], c.clockNames[clock] = len(vertices), name
		}
		key := flows[id].identity()
		if ids[key] == 0 {
			vertices = append(vertices, Vertex{len(vertices) + 1, flows[id]})
			ids[key] = len(vertices)
		}
		c.vertexOf[c.full.Flow(id)] = ids[key]
	}
	return vertices
}

// A path leads back from a shown vertex through others that are not.
type path struct {
	when     dcplus.ClockID // contains all the instants at which it acts
	via      string
	explicit bool
	pos      diag.Pos
}

// search goes back from one vertex, as far as the first shown ones.
func (c *contraction) search(to causality.Vertex) (sources []causality.Vertex, paths map[causality.Vertex]path) {
	paths, own := map[causality.Vertex]path{}, c.presentAt(to)
	queue := []causality.Vertex{to}
	for start := true; len(queue) > 0; queue, start = queue[1:], false {
		for _, arc := range c.arcsTo[queue[0]] {
			c.work++
			longer := paths[queue[0]]
			if kind, _ := c.full.Entry(arc.From); start && kind == causality.KindClock {
				longer = path{when: own, pos: arc.Pos}
			} else if start {
				longer = path{when: arc.When, explicit: arc.Explicit, pos: arc.Pos}
			}
			longer = c.extend(longer, arc)
			old, seen := paths[arc.From]
			if seen {
				if old.explicit && !longer.explicit {
					longer, old = old, longer
				}
				old.when = c.clocks.Common(old.when, longer.when)
				if longer = old; longer == paths[arc.From] {
					continue
				}
			}
			if paths[arc.From] = longer; c.vertexOf[arc.From] == 0 {
				queue = append(queue, arc.From)
			} else if !seen {
				sources = append(sources, arc.From)
			}
		}
	}
	return sources, paths
}

func (c *contraction) arcs(to causality.Vertex) (arcs []Arc) {
	sources, paths := c.search(to)
	own := c.presentAt(to)
	for _, from := range sources {
		p := paths[from]
		arc := Arc{From: c.vertexOf[from], To: c.vertexOf[to], Via: p.via, Explicit: p.explicit, Pos: place(p.pos)}
		switch kind, index := c.full.Entry(from); {
		case arc.From == arc.To && from != to:
			continue
		case kind == causality.KindClock:
			if c.implied(dcplus.ClockID(index), to, sources) {
				continue
			}
		case !c.clocks.Contains(p.when, own) && !c.clocks.Contains(p.when, c.presentAt(from)):
			arc.When = cmp.Or(c.clockNames[p.when], c.names.Clock(p.when))
		}
		arcs = append(arcs, arc)
	}
	return arcs
}

// implied reports whether an arc from a clock would say nothing new, since another source lies under it.
func (c *contraction) implied(clock dcplus.ClockID, to causality.Vertex, sources []causality.Vertex) bool {
	if kind, _ := c.full.Entry(to); kind == causality.KindFlow && clock == c.presentAt(to) {
		return false
	}
	return slices.ContainsFunc(sources, func(other causality.Vertex) bool {
		c.work++
		return other != to && c.clocks.Contains(clock, c.presentAt(other))
	})
}

// presentAt is the clock of a flow, or the one within which a clock is computed.
func (c *contraction) presentAt(v causality.Vertex) dcplus.ClockID {
	kind, index := c.full.Entry(v)
	if kind == causality.KindClock {
		return max(c.node.Clocks[index].Parent, dcplus.Tick)
	}
	return c.node.Flows[index].Clock
}

// extend adds an arc to a path. Once inside a call, it adds no condition: those would be in the callee's words.
func (c *contraction) extend(p path, arc causality.Arc) path {
	kind, index := c.full.Entry(arc.From)
	if p.pos = p.pos.Or(arc.Pos); kind != causality.KindFlow || p.via != "" {
		return p
	}
	if c.clocks.Contains(p.when, arc.When) || c.clocks.Contains(p.when, c.presentAt(arc.To)) && !c.clocks.Contains(arc.When, p.when) {
		p.when = arc.When
	}
	if c.vertexOf[arc.From] == 0 {
		p.via = c.instance(dcplus.FlowID(index))
	}
	return p
}

// neededBy is the part of g from which the named flows can be reached.
func (g *Graph) neededBy(targets []string) (*Graph, error) {
	var queue []int
	var names []string
	for _, v := range g.Vertices {
		if v.Role != "clock" {
			names = append(names, v.Name)
		}
		if slices.Contains(targets, v.Name) {
			queue = append(queue, v.ID)
		}
	}
	for _, target := range targets {
		if !slices.Contains(names, target) {
			return nil, unknown("shown flow", target, g.Node, names)
		}
	}
	arcsTo, kept := g.arcsByTarget(), make([]int, len(g.Vertices)+1)
	for ; len(queue) > 0; queue = queue[1:] {
		if id := queue[0]; kept[id] == 0 {
			kept[id] = id
			for _, arc := range arcsTo[id] {
				queue = append(queue, arc.From)
			}
		}
	}
	part := &Graph{Node: g.Node, Arcs: []Arc{}}
	for _, v := range g.Vertices {
		if kept[v.ID] != 0 {
			kept[v.ID] = len(part.Vertices) + 1
			part.Vertices = append(part.Vertices, Vertex{kept[v.ID], v.Flow})
		}
	}
	for _, arc := range g.Arcs {
		if arc.From, arc.To = kept[arc.From], kept[arc.To]; arc.To != 0 {
			part.Arcs = append(part.Arcs, arc)
		}
	}
	return part, nil
}

func (g *Graph) arcsByTarget() [][]Arc {
	arcs := make([][]Arc, len(g.Vertices)+1)
	for _, arc := range g.Arcs {
		arcs[arc.To] = append(arcs[arc.To], arc)
	}
	return arcs
}

package sequence

import (
	"math"
	"slices"

	"dcc/dataflow"
)

// A unit is an actor, or a component that was scheduled alone. To its parent it is
// a cyclo-static actor, whose phases are those of its schedule.
type unit struct {
	actors []int
	cycles int64  // through all its phases, in an iteration of the whole graph
	phases []Step // nil for an actor
}

// A hierarchy turns components into units, from the inside out.
type hierarchy struct {
	graph   *dataflow.Graph
	in, out [][]int
	home    []*unit          // by actor
	firings []dataflow.Rates // by actor: how often it fires in each phase of its unit
	inlined []string
}

// hierarchical sets the steady state of s. A component that holds initial tokens
// may have to give outputs before it reads. So if any cannot be scheduled alone,
// it tries again after an initialisation that makes all the firings that read nothing.
func hierarchical(s *Schedule, game *dataflow.Game, q dataflow.Repetition) {
	h := newHierarchy(game.Rest(), q)
	if len(h.inlined) > 0 {
		p, steps := newPlayer(h.graph, q), slices.Clone(s.Init)
		for _, a := range p.order {
			p.enqueue(a)
		}
		p.drain(func(actor int, count int64) { steps = appended(steps, Step{Count: count, Actor: actor}) })
		if drained := newHierarchy(p.Rest(), q); len(drained.inlined) < len(h.inlined) {
			h, s.Init = drained, steps
		}
	}
	s.Inlined = h.inlined
	s.setPhases(h.schedule(h.graph.Everyone(), 1))
}

func newHierarchy(g *dataflow.Graph, q dataflow.Repetition) *hierarchy {
	h := &hierarchy{graph: g}
	h.in, h.out = g.Links()
	for a, actor := range g.Actors {
		h.home, h.firings = append(h.home, &unit{actors: []int{a}, cycles: q[a]}), append(h.firings, slices.Repeat(dataflow.Rates{1}, actor.Phases))
	}
	for _, component := range g.Components {
		if len(component.Actors) > 1 && !h.enclose(component.Actors) {
			h.inlined = append(h.inlined, component.Name)
		}
	}
	return h
}

// enclose makes one unit of some actors, unless that makes the whole deadlock.
func (h *hierarchy) enclose(actors []int) bool {
	u := &unit{actors: actors}
	for _, a := range actors {
		u.cycles = dataflow.GCD(u.cycles, h.home[a].cycles)
	}
	for _, phase := range h.schedule(actors, u.cycles) {
		u.phases = append(u.phases, loop(1, phase))
	}
	home, firings := slices.Clone(h.home), slices.Clone(h.firings)
	for _, a := range actors {
		h.home[a], h.firings[a] = u, make(dataflow.Rates, len(u.phases))
	}
	for phase, step := range u.phases {
		h.count(step, 1, phase)
	}
	whole, q, _ := h.view(h.graph.Everyone(), 1)
	starved, _ := whole.Deadlock(q, math.MaxInt64)
	if starved != nil {
		h.home, h.firings = home, firings
	}
	return starved == nil
}

func (h *hierarchy) count(step Step, times int64, phase int) {
	if step.Body == nil {
		h.firings[step.Actor][phase] += times * step.Count
	}
	for _, inner := range step.Body {
		h.count(inner, times*step.Count, phase)
	}
}

// moved turns an actor's rates into those of its unit.
func (h *hierarchy) moved(actor int, rates dataflow.Rates) dataflow.Rates {
	totals, moved, fired := rates.Totals(), make(dataflow.Rates, len(h.firings[actor])), int64(0)
	for phase, count := range h.firings[actor] {
		moved[phase], fired = totals.After(fired+count)-totals.After(fired), fired+count
	}
	return moved
}

// view is the graph of the units of some actors, for one of so many passes. All else is its environment.
func (h *hierarchy) view(actors []int, passes int64) (g *dataflow.Graph, q dataflow.Repetition, units []*unit) {
	g = &dataflow.Graph{}
	index := map[*unit]int{}
	for _, a := range actors {
		if u := h.home[a]; u.actors[0] == a {
			index[u], units, q = len(units), append(units, u), append(q, u.cycles/passes)
			g.Actors = append(g.Actors, dataflow.Actor{Phases: len(h.firings[a])})
		}
	}
	for _, a := range actors {
		own := index[h.home[a]]
		exchange := func(total *dataflow.Rates, rates dataflow.Rates) {
			if rates != nil {
				*total = h.moved(a, rates).Plus(*total)
			}
		}
		exchange(&g.Actors[own].Reads, h.graph.Actors[a].Reads)
		exchange(&g.Actors[own].Writes, h.graph.Actors[a].Writes)
		for _, channel := range h.out[a] {
			if _, inside := index[h.home[h.graph.Channels[channel].To.Actor]]; !inside {
				exchange(&g.Actors[own].Writes, h.graph.Channels[channel].From.Rates)
			}
		}
		for _, channel := range h.in[a] {
			c := h.graph.Channels[channel]
			if from, inside := index[h.home[c.From.Actor]]; !inside {
				exchange(&g.Actors[own].Reads, c.To.Rates)
			} else if from != own {
				c.From, c.To = dataflow.End{Actor: from, Rates: h.moved(c.From.Actor, c.From.Rates)}, dataflow.End{Actor: own, Rates: h.moved(a, c.To.Rates)}
				g.Channels = append(g.Channels, c)
			}
		}
	}
	return g, q, units
}

// schedule gives the phases of least latency over the units of some actors, as steps of the actors themselves.
func (h *hierarchy) schedule(actors []int, passes int64) [][]Step {
	g, q, units := h.view(actors, passes)
	phases := newPlayer(g, q).phases(MaxFirings)
	next := make([]int, len(units))
	var expand func([]Step) []Step
	expand = func(steps []Step) (expanded []Step) {
		for _, step := range steps {
			u := units[step.Actor]
			for left := step.Count; left > 0; left-- {
				switch cycles := left / int64(max(len(u.phases), 1)); {
				case step.Body != nil:
					expanded = appended(expanded, loop(1, expand(step.Body)))
				case u.phases == nil:
					expanded, left = appended(expanded, Step{Count: left, Actor: u.actors[0]}), 0
				case next[step.Actor] == 0 && cycles > 1:
					expanded, left = appended(expanded, loop(cycles, u.phases)), left%int64(len(u.phases))+1
				default:
					expanded, next[step.Actor] = appended(expanded, u.phases[next[step.Actor]]), (next[step.Actor]+1)%len(u.phases)
				}
			}
		}
		return expanded
	}
	for i, phase := range phases {
		phases[i] = expand(phase)
	}
	return phases
}

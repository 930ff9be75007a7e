package stream

import (
	"fmt"
	"slices"
	"strings"

	"dcc/dataflow"
	"dcc/dataflow/mapping"
	"dcc/distribute/architecture"
	"dcc/internal/diag"
)

// A Target is a platform, with what its processors make of the times of a graph.
type Target struct {
	mapping.Platform
	Home int
	// Measured has, if it is not nil, the time of a cycle of each actor at speed 1. It replaces the times of the graph.
	Measured []float64
	// Effects marks, if it is not nil, the actors whose C may share state. They run at home, or where C is private.
	Effects []bool

	processors []*architecture.Processor
}

// Like is a number of like processors that communicate for free.
func Like(count int) *Target {
	t := &Target{}
	var names []string
	var all []int
	for i := range count {
		names, all = append(names, fmt.Sprint("P", i+1)), append(all, i)
		t.processors = append(t.processors, architecture.NewProcessor(architecture.Name{Text: names[i]}))
	}
	t.Platform = mapping.NewPlatform(names...)
	t.Join(mapping.Link{Name: "free"}, all...)
	return t
}

// Described is a checked architecture that has a processor. The times of the graph are then nanoseconds.
func Described(a *architecture.Architecture) (*Target, error) {
	topology, err := a.Topology()
	if err != nil {
		return nil, err
	}
	var places []architecture.Place
	for _, p := range a.Processors {
		places = append(places, architecture.Place(slices.Index(topology.Places, p)))
	}
	return &Target{Platform: mapping.PlatformOf(topology, places), Home: max(slices.Index(places, architecture.Home), 0), processors: a.Processors}, nil
}

const impossible = float64(mapping.Never)

// prices gives the time of a cycle of each actor on each processor.
func (t *Target) prices(g *dataflow.Graph) ([][]float64, error) {
	var problems diag.List
	timed := t.checkNames(g, &problems) || t.Measured != nil || g.Timed()
	if !timed {
		problems.Errorf(g.Pos, "no actor of %s has a time", g.Name).Hintf("give times in the graph or costs in dcc.toml, or use --measure")
	}
	// Types that no processor has, as in most SDF3 files, restrict nothing.
	typed := slices.ContainsFunc(g.Actors, func(a dataflow.Actor) bool {
		return slices.ContainsFunc(t.processors, func(p *architecture.Processor) bool { return timeOn(&a, p) != nil })
	})
	prices := make([][]float64, len(g.Actors))
	for a := range g.Actors {
		actor := &g.Actors[a]
		runs := func(p *architecture.Processor) bool {
			return slices.ContainsFunc(p.Runs, func(name architecture.Name) bool { return answersTo(actor, name.Text) })
		}
		pinned := slices.ContainsFunc(t.processors, runs)
		for on, p := range t.processors {
			price := t.price(actor, a, p, typed)
			outside, shared := actor.Kind == dataflow.Input || actor.Kind == dataflow.Output, t.Effects != nil && t.Effects[a] && !p.PrivateC
			if (outside || shared) && on != t.Home || !outside && pinned && !runs(p) {
				price = impossible
			}
			prices[a] = append(prices[a], price)
		}
		if slices.Max(prices[a]) == impossible {
			problems.Errorf(actor.Pos, "no processor can run %s", actor.Name).Hintf("it needs a time on one of those whose runs name it, or on any if none does; C that keeps state needs private-c away from the inputs")
		}
	}
	return prices, problems.Err()
}

// checkNames finds the names in runs and costs that are no actor's, and reports whether there are costs.
func (t *Target) checkNames(g *dataflow.Graph, problems *diag.List) (priced bool) {
	var known []string
	for _, actor := range g.Actors {
		known = append(known, actor.Name)
	}
	for _, p := range t.processors {
		names := slices.Clone(p.Runs)
		for _, cost := range p.Costs {
			names, priced = append(names, cost.Name), true
		}
		for _, name := range names {
			if !slices.ContainsFunc(g.Actors, func(a dataflow.Actor) bool { return answersTo(&a, name.Text) }) {
				problems.Errorf(name.Pos, "%s has no actor %s", g.Name, name.Text).Suggest(name.Text, known)
			}
		}
	}
	return priced
}

func answersTo(actor *dataflow.Actor, name string) bool {
	return name == actor.Name || name == actor.Body && name != ""
}

func (t *Target) price(actor *dataflow.Actor, index int, p *architecture.Processor, typed bool) float64 {
	for _, name := range []string{actor.Name, actor.Body} {
		if i := slices.IndexFunc(p.Costs, func(c architecture.Cost) bool { return c.Text == name }); i >= 0 {
			return float64(p.Costs[i].Time) * float64(actor.Phases) / p.Speed
		}
	}
	time := timeOn(actor, p)
	switch {
	case time == nil && typed && len(actor.Timings) > 0 && !actor.Anywhere:
		return impossible
	case t.Measured != nil:
		return t.Measured[index] / p.Speed
	case time == nil:
		time = actor.Time
	}
	return float64(time.Sum()) / p.Speed
}

// timeOn is the time that an actor gives for the name of a processor or else for its type, which is the name less its final number.
func timeOn(actor *dataflow.Actor, p *architecture.Processor) dataflow.Rates {
	for _, name := range []string{p.Text, strings.TrimRight(p.Text, "_0123456789")} {
		if i := slices.IndexFunc(actor.Timings, func(t dataflow.Timing) bool { return t.Processor == name }); i >= 0 {
			return actor.Timings[i].Time
		}
	}
	return nil
}

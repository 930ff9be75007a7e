package architecture

import (
	"slices"

	"dcc/internal/diag"
)

// A Place is a processor, or the environment when no processor holds it.
type Place int

// Home is the place of the environment.
const Home Place = 0

// A Topology numbers the places of an architecture, and routes between them.
type Topology struct {
	// Places starts with Home. An environment that is on no processor has one made up for it.
	Places []*Processor
	// First is the first processor that the architecture lists.
	First Place

	links [][]*Link
	hops  [][]int
}

// Topology takes a checked architecture that has a processor. It fails when the links leave a place out of reach.
func (a *Architecture) Topology() (*Topology, error) {
	t := &Topology{Places: []*Processor{NewProcessor(Name{Text: Environment})}}
	for _, p := range a.Processors {
		if p.Environment {
			t.Places[Home] = p
		} else {
			t.Places = append(t.Places, p)
		}
	}
	t.First = Place(slices.Index(t.Places, a.Processors[0]))
	t.connect(a.Links)
	for from := range t.Places {
		t.hops = append(t.hops, t.distances(Place(from)))
	}
	var problems diag.List
	for place, hops := range t.hops[Home] {
		if p := t.Places[place]; hops < 0 {
			problems.Errorf(p.Pos, "no link leads from %s to %s", t.Places[Home].Text, p.Text).
				Hintf(`add a [link.NAME] with between = ["%s", "%s"]`, t.Places[Home].Text, p.Text)
		}
	}
	return t, problems.Err()
}

// IsProcessor is false of an environment that is a place of its own.
func (t *Topology) IsProcessor(place Place) bool { return place != Home || t.Places[Home].Environment }

func (t *Topology) connect(links []*Link) {
	for range t.Places {
		t.links = append(t.links, make([]*Link, len(t.Places)))
	}
	given := map[bool]bool{} // whether a link was given between processors, and with the environment
	join := func(link *Link) {
		for i, left := range link.Between {
			for _, right := range link.Between[:i] {
				a, b := t.named(left.Text), t.named(right.Text)
				if given[t.IsProcessor(min(a, b))] = true; t.links[a][b] == nil || link.Latency < t.links[a][b].Latency {
					t.links[a][b], t.links[b][a] = link, link
				}
			}
		}
	}
	for _, link := range links {
		join(link)
	}
	var defaults []*Link
	for a, left := range t.Places {
		for _, right := range t.Places[a+1:] {
			if !given[t.IsProcessor(Place(a))] {
				defaults = append(defaults, NewLink(Name{left.Text + "-" + right.Text, right.Pos}, left.Name, right.Name))
			}
		}
	}
	for _, link := range defaults {
		join(link)
	}
}

func (t *Topology) named(name string) Place {
	return Place(slices.IndexFunc(t.Places, func(p *Processor) bool { return p.Text == name }))
}

func (t *Topology) distances(from Place) []int {
	hops := slices.Repeat([]int{-1}, len(t.Places))
	hops[from] = 0
	for queue := []Place{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range t.Neighbours(queue[0]) {
			if hops[next] >= 0 {
				continue
			}
			if hops[next] = hops[queue[0]] + 1; t.IsProcessor(next) {
				queue = append(queue, next)
			}
		}
	}
	return hops
}

// Link is the quickest link that joins two places, or nil.
func (t *Topology) Link(a, b Place) *Link { return t.links[a][b] }

// Neighbours lists the places that have a link with one.
func (t *Topology) Neighbours(place Place) []Place {
	var places []Place
	for other, link := range t.links[place] {
		if link != nil {
			places = append(places, Place(other))
		}
	}
	return places
}

// Hops is the least number of links between two places, or -1. Only a processor passes messages on.
func (t *Topology) Hops(from, to Place) int { return t.hops[from][to] }

// Toward is the next place on a shortest way to another one, which must be within reach.
func (t *Topology) Toward(from, to Place) Place {
	neighbours := t.Neighbours(from)
	return neighbours[slices.IndexFunc(neighbours, func(next Place) bool {
		return next == to || t.IsProcessor(next) && t.hops[next][to] == t.hops[from][to]-1
	})]
}

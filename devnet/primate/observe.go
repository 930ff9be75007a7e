package primate

import (
	"strconv"
	"strings"

	"dcc/devnet"
)

// A Firing is an event occurrence, as an observer sees it.
type Firing struct {
	run  *Run
	way  *way
	side *side
}

// A Move is a token that leaves a place, or comes to one.
type Move struct {
	Place    int
	Entities string // such as part#3+robot#1; empty for a plain token
}

// Time is when it fires.
func (f *Firing) Time() devnet.Time { return f.run.Now }

// Transition is what fires.
func (f *Firing) Transition() int { return f.way.Transition }

// Moves lists the tokens that it takes, and those that it puts.
func (f *Firing) Moves() (taken, put []Move) {
	for i, p := range f.way.takes {
		taken = append(taken, Move{int(p.index), spell(f.run.slots[f.way.first[i]:][:len(p.Classes)])})
	}
	for _, p := range f.side.Puts {
		var entities []*token
		for _, slot := range p.Slots {
			entities = append(entities, f.run.slots[slot])
		}
		put = append(put, Move{p.Place, spell(entities)})
	}
	return taken, put
}

func spell(entities []*token) string {
	var names []string
	for _, e := range entities {
		names = append(names, e.class.Name+"#"+strconv.FormatInt(e.serial, 10))
	}
	return strings.Join(names, "+")
}

// Tokens names the tokens of a place, in order, if they are not plain.
func (r *Run) Tokens(place int) []string {
	var tokens []string
	for t := r.places[place].head; t != nil && !r.places[place].plain; t = t.next {
		var entities []*token
		for e := t; e != nil; e = e.mate {
			entities = append(entities, e)
		}
		tokens = append(tokens, spell(entities))
	}
	return tokens
}

// A Tally is what a place has seen since the last call of Tallies.
type Tally struct {
	Flow
	Pending float64 // the sum of the stays under way, in billionths
	Peak    int32
}

// Tallies gives the counts of each place and of each class, and starts them afresh.
func (r *Run) Tallies() (places []Tally, classes []Flow) {
	for i := range r.places {
		p := &r.places[i]
		tally := Tally{Flow: Flow{Stayed: p.stayed}, Peak: p.peak}
		if p.counted && p.count > 0 {
			tally.Pending = float64(r.Now - p.oldest)
		}
		for _, since := range p.later {
			tally.Pending += float64(r.Now - since)
		}
		for t := p.head; t != nil; t = t.next {
			tally.Pending += float64(r.Now - t.since)
		}
		places, p.stayed, p.peak = append(places, tally), 0, p.count
	}
	for i := range r.ways {
		for _, p := range r.ways[i].takes {
			places[p.index].Left += r.ways[i].fired
		}
		r.ways[i].fired = 0
	}
	for i := range r.classes {
		classes, r.classes[i].Flow = append(classes, r.classes[i].Flow), Flow{}
	}
	return places, classes
}

package dataflow

import "slices"

// A Game fires the actors of a static graph, with no regard to time. Its whole
// state is how often each has fired, so many firings cost no more than one.
type Game struct {
	Graph   *Graph
	In, Out [][]int
	Fired   []int64

	gives, takes []Totals // by channel
	spare        []int64
	jam          []int64 // by self-loop: the firings after which it blocks for ever, or -1
}

// NewGame starts a game on a consistent graph.
func NewGame(g *Graph) *Game {
	count := len(g.Channels)
	game := &Game{Graph: g, Fired: make([]int64, len(g.Actors)),
		gives: make([]Totals, count), takes: make([]Totals, count), spare: make([]int64, count), jam: make([]int64, count)}
	game.In, game.Out = g.Links()
	for i := range g.Channels {
		game.gives[i], game.takes[i] = g.Channels[i].From.Rates.Totals(), g.Channels[i].To.Rates.Totals()
		game.add(i, g.Channels[i].Spare())
	}
	return game
}

// add puts tokens on a channel.
func (g *Game) add(channel int, tokens int64) {
	g.spare[channel] += tokens
	g.jam[channel] = -1
	if c := &g.Graph.Channels[channel]; c.Loop() {
		for phase := len(c.To.Rates) - 1; phase >= 0; phase-- {
			if g.spare[channel]+g.gives[channel][phase] < g.takes[channel][phase+1] {
				g.jam[channel] = int64(phase)
			}
		}
	}
}

// Phase is that of an actor's next firing.
func (g *Game) Phase(actor int) int { return int(g.Fired[actor] % int64(g.Graph.Actors[actor].Phases)) }

// Spare is the number of tokens that a channel holds beyond its lookahead.
func (g *Game) Spare(channel int) int64 {
	c := &g.Graph.Channels[channel]
	return g.spare[channel] + g.gives[channel].After(g.Fired[c.From.Actor]) - g.takes[channel].After(g.Fired[c.To.Actor])
}

// Lack is the number of tokens that a channel lacks for the next firing of its consumer, if it is positive.
func (g *Game) Lack(channel int) int64 {
	to := &g.Graph.Channels[channel].To
	return to.Rates[g.Phase(to.Actor)] - g.Spare(channel)
}

// Starved gives a channel that keeps an actor from firing, or -1.
func (g *Game) Starved(actor int) int {
	for _, channel := range g.In[actor] {
		if g.Lack(channel) > 0 {
			return channel
		}
	}
	return -1
}

// Advance fires an actor as often as it can, until it has fired goal times in all. It returns how often that was.
func (g *Game) Advance(actor int, goal int64) int64 {
	before := g.Fired[actor]
	for _, channel := range g.In[actor] {
		if goal <= before {
			break
		}
		if from := g.Graph.Channels[channel].From.Actor; from != actor {
			offered := g.spare[channel] + g.gives[channel].After(g.Fired[from])
			if offered < 0 {
				return 0
			}
			goal = min(goal, g.takes[channel].Within(offered))
		} else if g.jam[channel] >= 0 {
			goal = min(goal, g.jam[channel])
		}
	}
	g.Fired[actor] = max(goal, before)
	return g.Fired[actor] - before
}

// Pull fires an actor once, after the firings that this needs, and tells each to
// fire. It fails when the graph deadlocks, or when fire does.
func (g *Game) Pull(actor int, fire func(actor int) bool) bool {
	for waiting := []int{actor}; len(waiting) > 0; {
		top := waiting[len(waiting)-1]
		if channel := g.Starved(top); channel < 0 {
			if g.Fired[top]++; !fire(top) {
				return false
			}
			waiting = waiting[:len(waiting)-1]
		} else if waiting = append(waiting, g.Graph.Channels[channel].From.Actor); len(waiting) > len(g.Fired) {
			return false
		}
	}
	return true
}

// Initialise makes the fewest firings that fill the lookahead of every channel. It fails as Pull does.
func (g *Game) Initialise(fire func(actor int) bool) bool {
	for again := true; again; {
		again = false
		for i := range g.Graph.Channels {
			for g.Spare(i) < 0 {
				if again = true; !g.Pull(g.Graph.Channels[i].From.Actor, fire) {
					return false
				}
			}
		}
	}
	return true
}

// Rest is the graph as it goes on from now, once initialised. Its channels have
// no lookahead, and lack the tokens that it would keep there for ever.
func (g *Game) Rest() *Graph {
	rest := *g.Graph
	rest.Actors, rest.Channels = slices.Clone(rest.Actors), slices.Clone(rest.Channels)
	for a := range rest.Actors {
		actor, phase := &rest.Actors[a], g.Phase(a)
		actor.Time, actor.Reads, actor.Writes = actor.Time.From(phase), actor.Reads.From(phase), actor.Writes.From(phase)
		actor.Timings = slices.Clone(actor.Timings)
		for i := range actor.Timings {
			actor.Timings[i].Time = actor.Timings[i].Time.From(phase)
		}
	}
	for i := range rest.Channels {
		c := &rest.Channels[i]
		c.From.Rates, c.To.Rates = c.From.Rates.From(g.Phase(c.From.Actor)), c.To.Rates.From(g.Phase(c.To.Actor))
		c.Tokens, c.Values, c.Lookahead = g.Spare(i), nil, 0
	}
	return &rest
}

package dataflow

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sort"
)

// ErrEffort says that a search was given up at its limit, with no answer.
var ErrEffort = errors.New("the search passed its limit")

// A Starvation is a cycle of channels, each of which lacks tokens that only the one before can lead to.
type Starvation struct {
	Channels []int
	Lacks    []int64 // for the next firing; nil if it is not known
}

// A Gift is a number of further initial tokens for a channel.
type Gift struct {
	Channel int
	Tokens  int64
}

// An endurance plays each strongly connected component through its own iteration,
// with all the tokens that it wants from the others.
type endurance struct {
	*Game
	components  [][]int
	goal, limit []int64 // by actor: the firings that it must make, and those that it may
	queued      []bool
	effort      *int64
}

func newEndurance(g *Graph, q Repetition, gifts map[int]int64, effort *int64) *endurance {
	e := &endurance{Game: NewGame(g), goal: make([]int64, len(q)), queued: make([]bool, len(q)), effort: effort}
	e.components = g.Strong(g.Everyone(), e.Out, nil)
	home := make([]int, len(q))
	for i, component := range e.components {
		common := q.Common(component)
		for _, a := range component {
			home[a], e.goal[a] = i, q[a]/common*int64(g.Actors[a].Phases)
		}
	}
	e.limit = slices.Clone(e.goal)
	crosses := func(channel int) bool {
		return home[g.Channels[channel].From.Actor] != home[g.Channels[channel].To.Actor]
	}
	for a := range g.Actors {
		e.In[a], e.Out[a] = slices.DeleteFunc(e.In[a], crosses), slices.DeleteFunc(e.Out[a], crosses)
	}
	for channel, tokens := range gifts {
		e.add(channel, tokens)
	}
	*effort -= int64(len(g.Channels))
	return e
}

// play goes on until the component is through, or returns the cycle that stops it.
func (e *endurance) play(component []int) (*Starvation, error) {
	for _, a := range component {
		e.queued[a] = true
	}
	for queue := slices.Clone(component); len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		if *e.effort -= int64(1 + len(e.In[a])); *e.effort < 0 {
			return nil, ErrEffort
		}
		if e.Advance(a, e.limit[a]) > 0 {
			for _, channel := range e.Out[a] {
				if to := e.Graph.Channels[channel].To.Actor; !e.queued[to] {
					e.queued[to], queue = true, append(queue, to)
				}
			}
		}
		e.queued[a] = false
	}
	late := slices.IndexFunc(component, func(a int) bool { return e.Fired[a] < e.goal[a] })
	if late < 0 {
		return nil, nil
	}
	var way []int
	met := map[int]int{}
	for a := component[late]; ; a = e.Graph.Channels[way[len(way)-1]].From.Actor {
		if start, again := met[a]; again {
			return e.starvation(way[start:]), nil
		}
		channel := e.Starved(a)
		if channel < 0 { // it is at its limit, and a lookahead wants more of it
			e.limit[a] += e.goal[a]
			return e.play(component)
		}
		met[a], way = len(way), append(way, channel)
	}
}

func (e *endurance) starvation(backward []int) *Starvation {
	slices.Reverse(backward)
	s := &Starvation{Channels: backward}
	for _, channel := range backward {
		s.Lacks = append(s.Lacks, e.Lack(channel))
	}
	return s
}

func (e *endurance) playAll() (*Starvation, error) {
	for _, component := range e.components {
		if starved, err := e.play(component); starved != nil || err != nil {
			return starved, err
		}
	}
	return nil, nil
}

// Deadlock gives the cycle that stops a consistent static graph, or nil if it can
// run for ever. It gives up with ErrEffort after looking at channels so many times.
func (g *Graph) Deadlock(q Repetition, effort int64) (*Starvation, error) {
	return newEndurance(g, q, nil, &effort).playAll()
}

// Cure gives initial tokens with which a graph has no deadlock, and none of which
// can be spared. It prefers the channels that have some already.
func (g *Graph) Cure(q Repetition, effort int64) ([]Gift, error) {
	gifts := map[int]int64{}
	e := newEndurance(g, q, nil, &effort)
	for _, component := range e.components {
		for {
			starved, err := e.play(component)
			if err != nil {
				return nil, err
			}
			if starved == nil {
				break
			}
			channel := slices.MinFunc(starved.Channels, func(a, b int) int {
				return cmp.Or(cmp.Compare(gifts[b], gifts[a]), cmp.Compare(g.Channels[b].Tokens, g.Channels[a].Tokens), cmp.Compare(e.Lack(a), e.Lack(b)), b-a)
			})
			gifts[channel] += e.Lack(channel)
			e.add(channel, e.Lack(channel))
		}
	}
	var cure []Gift
	for _, channel := range slices.Sorted(maps.Keys(gifts)) {
		gifts[channel] = int64(sort.Search(int(gifts[channel]), func(fewer int) bool {
			gifts[channel] = int64(fewer)
			starved, err := newEndurance(g, q, gifts, &effort).playAll()
			return starved == nil && err == nil
		}))
		if gifts[channel] > 0 {
			cure = append(cure, Gift{channel, gifts[channel]})
		}
	}
	if effort < 0 {
		return nil, ErrEffort
	}
	return cure, nil
}

package rounds

import (
	"slices"

	"dcc/dataflow"
)

// starves reports whether a channel surely lacks tokens for the next firing of its consumer.
func (m *machine) starves(channel int) bool {
	c := &m.Channels[channel]
	f := m.next(c.To.Actor)
	if f == 0 {
		return channel == m.feeds[c.To.Actor][0]
	}
	return m.tokens[channel] < f.Moves(&c.To)+c.Lookahead
}

// full reports whether a channel surely lacks room for the next firing of its producer.
func (m *machine) full(channel int) bool {
	c := &m.Channels[channel]
	return !c.Void && !c.Loop() && m.tokens[channel]+m.next(c.From.Actor).Moves(&c.From) > m.capacity[channel]
}

func (m *machine) enabled(actor int) bool {
	return !slices.ContainsFunc(m.in[actor], m.starves) && !slices.ContainsFunc(m.out[actor], m.full)
}

// due reports whether an actor fires, now that its turn has come.
func (m *machine) due(actor int) bool {
	if !m.enabled(actor) {
		return false
	}
	if m.eager || m.Actors[actor].Kind != dataflow.Input {
		return true
	}
	return slices.ContainsFunc(m.out[actor], m.starves) && !slices.ContainsFunc(m.below[actor], m.enabled)
}

// blockage finds actors that wait for each other in a cycle, which none can leave.
// It is a *Deadlock if all wait for tokens, and a *stall if some wait for room.
func (m *machine) blockage(certain bool) error {
	if cycle := m.waiting(false); cycle != nil {
		slices.Reverse(cycle)
		return &Deadlock{Channels: cycle, Certain: certain}
	}
	if full := slices.DeleteFunc(m.waiting(true), func(wait int) bool { return wait >= 0 }); len(full) > 0 {
		return &stall{^slices.MinFunc(full, func(a, b int) int { return int(m.capacity[^a] - m.capacity[^b]) })}
	}
	return nil
}

// waiting gives a cycle of waits, each a channel that starves or, as ^channel, one that is full.
func (m *machine) waiting(forRoom bool) []int {
	const finished = -1
	depth := make([]int, len(m.Actors)) // on the path, from 1
	var path []int
	var closes func(actor int) bool
	follow := func(wait, actor int) bool {
		if path = append(path, wait); closes(actor) {
			return true
		}
		path = path[:len(path)-1]
		return false
	}
	closes = func(actor int) bool {
		if depth[actor] > 0 {
			path = path[depth[actor]-1:]
		}
		if depth[actor] != 0 {
			return depth[actor] != finished
		}
		depth[actor] = len(path) + 1
		found := slices.ContainsFunc(m.in[actor], func(channel int) bool { return m.starves(channel) && follow(channel, m.Channels[channel].From.Actor) }) ||
			forRoom && slices.ContainsFunc(m.out[actor], func(channel int) bool { return m.full(channel) && follow(^channel, m.Channels[channel].To.Actor) })
		depth[actor] = finished
		return found
	}
	for actor := range m.Actors {
		if closes(actor) {
			return path
		}
	}
	return nil
}

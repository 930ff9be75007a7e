package rounds

import (
	"encoding/binary"
	"slices"

	"dcc/dataflow"
	"dcc/dcplus"
)

// A machine holds one state of a graph, and fires its actors on it.
type machine struct {
	*dataflow.Graph
	in, out, feeds [][]int
	stages         []Stage
	watched        []bool  // by channel: its values can reach a control input
	below          [][]int // by Input: the actors that it leads to

	eager    bool
	effort   int
	capacity []int64
	peaks    []int64

	tokens []int64
	values [][]byte // by watched channel: 0 or 1 for each token
	phase  []int
	buffer []byte
}

func newMachine(g *dataflow.Graph) *machine {
	count := len(g.Channels)
	m := &machine{Graph: g, feeds: g.Feeds(), watched: make([]bool, count), below: make([][]int, len(g.Actors)),
		capacity: make([]int64, count), tokens: make([]int64, count), values: make([][]byte, count), phase: make([]int, len(g.Actors))}
	m.in, m.out = g.Links()
	for a, actor := range g.Actors {
		switch actor.Kind {
		case dataflow.Switch, dataflow.Select:
			m.watch(m.feeds[a][0])
		case dataflow.Input:
			m.below[a] = m.downstream(a)
		}
	}
	m.stages = m.divide(m.order())
	return m
}

// transparent reports whether the Booleans that an actor gives follow from those that it takes.
func transparent(actor *dataflow.Actor) bool {
	switch actor.Kind {
	case dataflow.Operator:
		return actor.In[len(actor.In)-1].Type == dcplus.Bool
	case dataflow.Switch, dataflow.Select, dataflow.Duplicate, dataflow.Deal:
		return true
	}
	return false
}

func (m *machine) watch(channel int) {
	if channel < 0 || m.watched[channel] {
		return
	}
	m.watched[channel] = true
	if from := m.Channels[channel].From.Actor; transparent(&m.Actors[from]) {
		for port, feed := range m.feeds[from] {
			if m.Actors[from].In[port].Type == dcplus.Bool {
				m.watch(feed)
			}
		}
	}
}

func (m *machine) downstream(actor int) []int {
	reached, seen := []int{actor}, map[int]bool{actor: true}
	for i := 0; i < len(reached); i++ {
		for _, channel := range m.out[reached[i]] {
			if c := &m.Channels[channel]; !c.Void && !seen[c.To.Actor] {
				seen[c.To.Actor], reached = true, append(reached, c.To.Actor)
			}
		}
	}
	return reached[1:]
}

// order puts each actor just after those whose tokens it may need in the same
// round, control first, so that few Booleans are pending at once. A cycle is cut
// where it has tokens, or else at the data inputs of its Selects.
func (m *machine) order() []int {
	empty := func(c *dataflow.Channel) bool { return !c.Void && c.Spare() < slices.Max(c.To.Rates) }
	home := make([]int, len(m.Actors))
	for i, component := range m.Strong(m.Everyone(), m.out, empty) {
		for _, a := range component {
			home[a] = i
		}
	}
	needed := func(c *dataflow.Channel) bool {
		return empty(c) && (c.To.Guard == dataflow.Always || home[c.From.Actor] != home[c.To.Actor])
	}
	var order []int
	placed := make([]bool, len(m.Actors))
	var place func(int)
	place = func(a int) {
		if placed[a] {
			return
		}
		placed[a] = true
		for _, channel := range m.feeds[a] {
			if channel >= 0 && needed(&m.Channels[channel]) {
				place(m.Channels[channel].From.Actor)
			}
		}
		order = append(order, a)
	}
	for a, actor := range m.Actors {
		if actor.Kind == dataflow.Output {
			place(a)
		}
	}
	for a := range m.Actors {
		place(a)
	}
	return order
}

// divide ends a stage after each actor that makes up watched Booleans.
func (m *machine) divide(order []int) []Stage {
	stages := []Stage{{}}
	for _, a := range order {
		stage, actor := &stages[len(stages)-1], &m.Actors[a]
		stage.Actors = append(stage.Actors, a)
		for port := range actor.Out {
			if !transparent(actor) && slices.ContainsFunc(m.out[a], func(channel int) bool { return m.watched[channel] && m.Channels[channel].From.Port == port }) {
				stage.Choices, stage.Bits = append(stage.Choices, port), stage.Bits+actor.Out[port].Window()
			}
		}
		if stage.Bits > 0 {
			stages = append(stages, Stage{})
		}
	}
	return slices.DeleteFunc(stages, func(s Stage) bool { return s.Actors == nil })
}

func (m *machine) start() {
	clear(m.phase)
	for i, c := range m.Channels {
		if m.tokens[i], m.values[i] = c.Tokens, m.values[i][:0]; m.watched[i] {
			for _, value := range c.Values {
				m.values[i] = append(m.values[i], byte(value))
			}
		}
	}
	m.peaks = slices.Clone(m.tokens)
}

// encode spells the state, in memory that the next call reuses.
func (m *machine) encode() []byte {
	state := m.buffer[:0]
	for i, tokens := range m.tokens {
		state = append(binary.AppendUvarint(state, uint64(tokens)), m.values[i]...)
	}
	for a, phase := range m.phase {
		if m.Actors[a].Phases > 1 {
			state = binary.AppendUvarint(state, uint64(phase))
		}
	}
	m.buffer = state
	return state
}

func (m *machine) decode(text string) {
	m.buffer = append(m.buffer[:0], text...)
	state := m.buffer
	number := func() int64 {
		value, length := binary.Uvarint(state)
		state = state[length:]
		return int64(value)
	}
	for i := range m.tokens {
		if m.tokens[i] = number(); m.watched[i] {
			m.values[i], state = append(m.values[i][:0], state[:m.tokens[i]]...), state[m.tokens[i]:]
		}
	}
	for a := range m.phase {
		if m.Actors[a].Phases > 1 {
			m.phase[a] = int(number())
		}
	}
}

// next is the firing that an actor would make. It is not known, and 0, until a control token is there.
func (m *machine) next(actor int) Firing {
	if kind := m.Actors[actor].Kind; kind != dataflow.Switch && kind != dataflow.Select {
		return firing(m.phase[actor], false)
	}
	if control := m.values[m.feeds[actor][0]]; len(control) > 0 {
		return firing(0, control[0] == 1)
	}
	return 0
}

func (m *machine) fire(a int) Firing {
	f, actor := m.next(a), &m.Actors[a]
	var taken []byte // port after port; a token that is not watched counts as 0
	for port := 0; transparent(actor) && port < len(actor.In); port++ {
		channel, count := m.feeds[a][port], actor.In[port].Rates[0]
		switch {
		case channel < 0:
			taken = append(taken, byte(*actor.In[port].Constant))
		case m.watched[channel] && f.Moves(&m.Channels[channel].To) > 0:
			taken = append(taken, m.values[channel][:count]...)
		default:
			taken = append(taken, make([]byte, count)...)
		}
	}
	for _, channel := range m.in[a] {
		count := f.Moves(&m.Channels[channel].To)
		if m.tokens[channel] -= count; m.watched[channel] {
			m.values[channel] = slices.Delete(m.values[channel], 0, int(count))
		}
	}
	for _, channel := range m.out[a] {
		from := &m.Channels[channel].From
		count := f.Moves(from)
		m.tokens[channel] += count
		if m.peaks[channel] = max(m.peaks[channel], m.tokens[channel]); m.watched[channel] && count > 0 {
			m.values[channel] = append(m.values[channel], given(actor, from.Port, taken, count)...)
		}
	}
	m.phase[a] = (m.phase[a] + 1) % actor.Phases
	return f
}

// given is the Booleans on an output. Those that an actor makes up are 0 until they are chosen.
func given(actor *dataflow.Actor, port int, taken []byte, count int64) []byte {
	switch {
	case !transparent(actor):
		return make([]byte, count)
	case actor.Kind == dataflow.Switch:
		return taken[1:]
	case actor.Kind == dataflow.Select || actor.Op == dcplus.OpIf:
		return taken[2-taken[0]:][:1]
	case actor.Kind == dataflow.Duplicate:
		return taken
	case actor.Kind == dataflow.Deal:
		for _, earlier := range actor.Out[:port] {
			taken = taken[earlier.Rates[0]:]
		}
		return taken[:count]
	}
	return []byte{byte(dcplus.Eval(actor.Op, dcplus.Bool, dcplus.Bool, dcplus.Word(taken[0]), dcplus.Word(taken[len(taken)-1])))}
}

// choose sets the Booleans that the last actor of a stage has just made up.
func (m *machine) choose(stage *Stage, f Firing, choice uint) {
	a := stage.Actors[len(stage.Actors)-1]
	for _, port := range stage.Choices {
		for _, channel := range m.out[a] {
			if from := &m.Channels[channel].From; m.watched[channel] && from.Port == port {
				fresh := m.values[channel][m.tokens[channel]-f.Moves(from):]
				for i := range fresh {
					fresh[i] = byte(choice >> i & 1)
				}
			}
		}
		choice >>= m.Actors[a].Out[port].Window()
	}
}

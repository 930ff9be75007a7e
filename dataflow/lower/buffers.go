package lower

import (
	"slices"

	"dcc/dataflow"
	"dcc/dataflow/rounds"
	"dcc/dcplus"
)

// A buffer is the memory of a channel. Its two actors call give and take once each, in their order.
type buffer interface {
	give(tokens []dcplus.ExprID)
	take(window int) []dcplus.ExprID
	keep() // ends the round
}

func (l *lowering) makeBuffers() {
	l.buffers = make([]buffer, len(l.graph.Channels))
	for i := range l.graph.Channels {
		c, held := &l.graph.Channels[i], l.automaton.Held[i]
		rate := c.From.Rates[0]
		switch l.At(c.Pos); {
		case c.Void:
		case c.From.Rates.All(rate) && c.To.Rates.All(rate) && c.Lookahead == 0 && c.Tokens%rate == 0 && int64(slices.Max(held)) <= rate:
			l.buffers[i] = l.newLatch(c, held)
		default:
			l.buffers[i] = l.newRing(c, max(l.automaton.Peaks[i], 1))
		}
	}
}

func (l *lowering) tokenType(c *dataflow.Channel) *dcplus.Type {
	return l.graph.Actors[c.To.Actor].In[c.To.Port].Type
}

// initial is the value that a place of a buffer starts with.
func (l *lowering) initial(c *dataflow.Channel, place int) dcplus.ExprID {
	if place < len(c.Values) {
		return l.Literal(l.tokenType(c), c.Values[place])
	}
	return l.Zero(l.tokenType(c))
}

func (l *lowering) memory(init dcplus.ExprID) dcplus.FlowID {
	return l.AddFlow(dcplus.Flow{Type: l.Type(init), Clock: dcplus.Tick, Init: init, Pos: l.Pos})
}

// A latch holds at most the tokens of one firing between rounds. If it never holds any, it is a wire.
type latch struct {
	*lowering
	channel *dataflow.Channel
	held    []dcplus.FlowID
	isHeld  dcplus.ExprID
	fresh   []dcplus.ExprID // what the producer gives, once it has had its turn
	isFresh dcplus.ExprID
}

func (l *lowering) newLatch(c *dataflow.Channel, held []int32) *latch {
	b := &latch{lowering: l, channel: c, isHeld: table(l, dcplus.Bool, l.Read(l.state), held, func(tokens int32) int64 { return int64(min(tokens, 1)) })}
	for place := range int(c.From.Rates[0]) {
		b.held = append(b.held, l.memory(l.initial(c, place)))
	}
	return b
}

func (b *latch) give(tokens []dcplus.ExprID) {
	b.fresh, b.isFresh = tokens, b.whether(func(f rounds.Firing) bool { return f.Moves(&b.channel.From) > 0 })
}

func (b *latch) take(int) []dcplus.ExprID {
	tokens := make([]dcplus.ExprID, len(b.held))
	for place, flow := range b.held {
		if tokens[place] = b.Read(flow); b.fresh != nil {
			tokens[place] = b.choose(b.isHeld, tokens[place], b.fresh[place])
		}
	}
	return tokens
}

func (b *latch) keep() {
	for place, flow := range b.held {
		b.Memo(flow, b.choose(b.isFresh, b.fresh[place], b.Read(flow)), dcplus.Tick)
	}
}

// A ring is an array with a place for the next token to take, and one for the next to give.
type ring struct {
	*lowering
	channel           *dataflow.Channel
	size              int64
	array, head, tail dcplus.FlowID
	content           dcplus.ExprID
}

func (l *lowering) newRing(c *dataflow.Channel, size int64) *ring {
	places := make([]dcplus.ExprID, size)
	for place := range places {
		places[place] = l.initial(c, place)
	}
	b := &ring{lowering: l, channel: c, size: size,
		array: l.memory(l.Apply(dcplus.OpArray, places...)), head: l.memory(l.integer(0)), tail: l.memory(l.integer(c.Tokens % size))}
	b.content = l.Read(b.array)
	return b
}

func (b *ring) after(place dcplus.FlowID, steps dcplus.ExprID) dcplus.ExprID {
	return b.Apply(dcplus.OpMod, b.Apply(dcplus.OpAdd, b.Read(place), steps), b.integer(b.size))
}

func (b *ring) give(tokens []dcplus.ExprID) {
	count := b.moved(&b.channel.From)
	for i, token := range tokens {
		place := b.after(b.tail, b.integer(int64(i)))
		token = b.choose(b.Apply(dcplus.OpGt, count, b.integer(int64(i))), token, b.Apply(dcplus.OpIndex, b.content, place))
		b.content = b.Apply(dcplus.OpUpdate, b.content, place, token)
	}
	b.content = b.Read(b.Named(b.content, dcplus.Tick))
	b.Memo(b.tail, b.after(b.tail, count), dcplus.Tick)
}

func (b *ring) take(window int) []dcplus.ExprID {
	tokens := make([]dcplus.ExprID, window)
	for i := range tokens {
		tokens[i] = b.Apply(dcplus.OpIndex, b.content, b.after(b.head, b.integer(int64(i))))
	}
	b.Memo(b.head, b.after(b.head, b.moved(&b.channel.To)), dcplus.Tick)
	return tokens
}

func (b *ring) keep() { b.Memo(b.array, b.content, dcplus.Tick) }

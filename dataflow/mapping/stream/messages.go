package stream

import (
	"cmp"

	"dcc/dataflow/mapping"
)

// wordBytes is the size of a token of which nothing is known.
const wordBytes = 4

// TokenBytes is the size that a token of a channel counts for.
func (g *Graph) TokenBytes(channel int) int64 {
	c := &g.Source.Channels[channel]
	if c.Void {
		return 0
	}
	return cmp.Or(c.Bytes, wordBytes)
}

// connect makes one message from a filter to each that needs its tokens in this iteration, and one for those of later ones.
func (g *Graph) connect() {
	known := map[mapping.Channel]int{}
	send := func(key mapping.Channel, span Span) {
		if span.First >= span.End || key.From == key.To {
			return
		}
		if _, seen := known[key]; !seen {
			known[key], g.Channels, g.Loads = len(g.Channels), append(g.Channels, key), append(g.Loads, nil)
		}
		e := known[key]
		g.Channels[e].Bytes += (span.End - span.First) * g.TokenBytes(span.Channel)
		g.Loads[e] = append(g.Loads[e], span)
	}
	for i, c := range g.steady.Channels {
		gives, takes, moved := c.From.Rates.Totals(), c.To.Rates.Totals(), g.Moved[i]
		for p, producer := range g.shares[c.From.Actor] {
			given := Span{i, g.Held[i] + gives.After(producer.First), g.Held[i] + gives.After(producer.First+producer.Count)}
			for q, consumer := range g.shares[c.To.Actor] {
				key := mapping.Channel{From: g.copies[c.From.Actor][p], To: g.copies[c.To.Actor][q]}
				first, end := takes.After(consumer.First), takes.After(consumer.First+consumer.Count)+g.Source.Channels[i].Lookahead
				// The consumer reads the same places in each iteration, which lie `moved` further on each time.
				sent := given.First
				for later := max(given.First-end, 0) / moved; sent < given.End && first+later*moved < given.End; later++ {
					span := Span{i, max(sent, first+later*moved), min(given.End, end+later*moved)}
					key.Delayed, sent = later > 0, max(sent, span.End)
					if !c.Void || !key.Delayed {
						send(key, span)
					}
				}
			}
		}
	}
}

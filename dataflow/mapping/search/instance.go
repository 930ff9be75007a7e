package search

import (
	"iter"
	"math/bits"
	"slices"

	"dcc/dataflow"
	"dcc/dataflow/mapping"
)

type tick = mapping.Time

// forever is later than any schedule ends, and a few of them add up without overflow.
const forever tick = 1 << 58

// A processors is a set of them.
type processors uint64

func only(p int) processors         { return 1 << p }
func (s processors) has(p int) bool { return s&only(p) != 0 }
func (s processors) first() int     { return bits.TrailingZeros64(uint64(s)) }
func (s processors) single() bool   { return s&(s-1) == 0 }

func (s processors) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.first()); rest &= rest - 1 {
		}
	}
}

// The two directions of time. A head is the least time before something starts, and a tail the least after it ends.
const (
	heads = iota
	tails
)

// A channel has its costs for each pair of processors, at from*m + to.
type channel struct {
	mapping.Channel
	transfer, delay []tick // how long it holds the link; how long it takes to arrive, which is forever with no link
	fuses           bool   // in lock-step it may share its latency with another
}

// end is the filter before the channel, in a direction.
func (c *channel) end(side int) int {
	if side == heads {
		return c.From
	}
	return c.To
}

// An instance is a problem laid out for the search. Tables by filter and processor have the slots f*m + p.
type instance struct {
	*mapping.Problem
	n, m     int
	cost     []tick
	domain   []processors
	channels []channel
	into     [2][][]int // the channels before each filter in each direction, delayed ones too
	family   []int
	grain    tick // divides every makespan
}

func newInstance(p *mapping.Problem) *instance {
	n, m := len(p.Filters), len(p.Processors)
	in := &instance{Problem: p, n: n, m: m, family: p.Families(), domain: make([]processors, n)}
	in.into = [2][][]int{make([][]int, n), make([][]int, n)}
	for f, filter := range p.Filters {
		for on, cost := range filter.Cost {
			if cost == mapping.Never {
				cost = forever
			} else {
				in.domain[f] |= only(on)
				in.grain = dataflow.GCD(in.grain, cost)
			}
			in.cost = append(in.cost, cost)
		}
	}
	bySize, kinds := map[mapping.Channel]channel{}, map[[2]int]int{}
	for e, c := range p.Channels {
		size := mapping.Channel{Bytes: c.Bytes, Local: c.Local}
		priced, known := bySize[size]
		if !known {
			priced = in.price(size)
			bySize[size] = priced
		}
		priced.Channel = c
		in.channels = append(in.channels, priced)
		in.into[heads][c.To] = append(in.into[heads][c.To], e)
		in.into[tails][c.From] = append(in.into[tails][c.From], e)
		kinds[in.kind(e)]++
	}
	for e := range in.channels {
		in.channels[e].fuses = kinds[in.kind(e)] > 1
	}
	in.grain = max(in.grain, 1)
	return in
}

func (in *instance) kind(e int) [2]int {
	return [2]int{in.family[in.Channels[e].From], in.family[in.Channels[e].To]}
}

func (in *instance) price(size mapping.Channel) channel {
	c := channel{transfer: make([]tick, in.m*in.m), delay: make([]tick, in.m*in.m)}
	for pair := range c.delay {
		from, to := pair/in.m, pair%in.m
		if link := in.Between[from][to]; link != mapping.NoLink && !size.Local {
			c.transfer[pair] = in.Links[link].Transfer(size.Bytes)
			c.delay[pair] = c.transfer[pair] + in.Links[link].Latency
			in.grain = dataflow.GCD(dataflow.GCD(in.grain, c.transfer[pair]), c.delay[pair])
		} else if from != to {
			c.delay[pair] = forever
		}
	}
	return c
}

// mean leaves out what is impossible.
func mean(costs []tick) tick {
	var sum float64
	count := 0
	for _, cost := range costs {
		if cost < forever {
			sum, count = sum+float64(cost), count+1
		}
	}
	return tick(sum / float64(max(count, 1)))
}

func (in *instance) costs(f int) []tick { return in.cost[f*in.m : (f+1)*in.m] }

// levels gives the most work on a way from each filter, itself included, through those before it in a direction.
func (in *instance) levels(side int) []tick {
	level := make([]tick, in.n)
	for i := range in.n {
		f := in.along(side, i)
		for _, e := range in.into[side][f] {
			if c := &in.channels[e]; !c.Delayed {
				level[f] = max(level[f], level[c.end(side)])
			}
		}
		level[f] += mean(in.costs(f))
	}
	return level
}

// A filterSet has a bit for each filter.
type filterSet []uint64

func newFilterSet(n int) filterSet { return make(filterSet, (n+63)/64) }
func (s filterSet) has(f int) bool { return s[f/64]>>(f%64)&1 != 0 }
func (s filterSet) add(f int)      { s[f/64] |= 1 << (f % 64) }

// along gives the i-th filter in a direction of time.
func (in *instance) along(side, i int) int {
	if side == heads {
		return i
	}
	return in.n - 1 - i
}

// closure gives for each filter all those before it in a direction.
func (in *instance) closure(side int) []filterSet {
	before := make([]filterSet, in.n)
	for i := range in.n {
		f := in.along(side, i)
		before[f] = newFilterSet(in.n)
		for _, e := range in.into[side][f] {
			if c := &in.channels[e]; !c.Delayed {
				before[f].add(c.end(side))
				for w, word := range before[c.end(side)] {
					before[f][w] |= word
				}
			}
		}
	}
	return before
}

// indices lists the numbers below n.
func indices(n int) []int {
	list := slices.Repeat([]int{0}, n)
	for i := range list {
		list[i] = i
	}
	return list
}

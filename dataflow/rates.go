package dataflow

import (
	"slices"
	"strconv"
	"strings"
)

// Rates are a number for each phase of an actor.
type Rates []int64

// Sum is the number for a cycle.
func (r Rates) Sum() int64 {
	var sum int64
	for _, rate := range r {
		sum += rate
	}
	return sum
}

// All reports whether every phase has the given number.
func (r Rates) All(value int64) bool {
	return !slices.ContainsFunc(r, func(rate int64) bool { return rate != value })
}

// At is the number of a phase, and 0 for nil Rates.
func (r Rates) At(phase int) int64 {
	if r == nil {
		return 0
	}
	return r[phase]
}

// Spread gives a single number to each of the phases. It fails if r has another count of them.
func (r Rates) Spread(phases int) (spread Rates, ok bool) {
	if len(r) == 1 && phases > 1 {
		return slices.Repeat(r, phases), true
	}
	return r, r == nil || len(r) == phases
}

// From is r as it goes on from a phase.
func (r Rates) From(phase int) Rates {
	if r == nil {
		return nil
	}
	return slices.Concat(r[phase:], r[:phase])
}

// Plus adds other, which may be nil, phase by phase.
func (r Rates) Plus(other Rates) Rates {
	sum := slices.Clone(r)
	for phase := range sum {
		sum[phase] += other.At(phase)
	}
	return sum
}

// String is the list with commas.
func (r Rates) String() string {
	words := make([]string, len(r))
	for phase, rate := range r {
		words[phase] = strconv.FormatInt(rate, 10)
	}
	return strings.Join(words, ",")
}

// Totals are the sums of the first 0, 1, … of some Rates, up to all of them.
type Totals []int64

// Totals prepares the questions about many firings.
func (r Rates) Totals() Totals {
	totals := make(Totals, len(r)+1)
	for phase, rate := range r {
		totals[phase+1] = totals[phase] + rate
	}
	return totals
}

// Cycle is the number of tokens of all the phases.
func (t Totals) Cycle() int64 { return t[len(t)-1] }

// After is the number of tokens that the first firings move.
func (t Totals) After(firings int64) int64 {
	phases := int64(len(t) - 1)
	if phases == 1 {
		return firings * t[1]
	}
	return firings/phases*t[phases] + t[firings%phases]
}

// Within is the most firings, from the first, that move no more than the given tokens.
func (t Totals) Within(tokens int64) int64 {
	if len(t) == 2 {
		return tokens / t[1]
	}
	beyond, _ := slices.BinarySearch(t, tokens%t.Cycle()+1)
	return tokens/t.Cycle()*int64(len(t)-1) + int64(beyond-1)
}

// GCD is the greatest common divisor of two numbers that are not negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Step is the greatest common divisor of the rates of c. Tokens count only in multiples of it.
func (c *Channel) Step() int64 {
	var step int64
	for _, rate := range slices.Concat(c.From.Rates, c.To.Rates) {
		step = GCD(step, rate)
	}
	return step
}

// LeastCapacity is a capacity below which c surely deadlocks. For a channel on no
// cycle, between actors of one phase, it is also enough (Adé and others, 1997).
func (c *Channel) LeastCapacity() int64 {
	gives, takes, step := slices.Max(c.From.Rates), slices.Max(c.To.Rates), c.Step()
	least := max(gives, takes+c.Lookahead)
	if len(c.From.Rates) == 1 && len(c.To.Rates) == 1 {
		least = gives + takes - step + c.Lookahead
	}
	return c.Tokens + (max(least-c.Tokens, 0)+step-1)/step*step
}

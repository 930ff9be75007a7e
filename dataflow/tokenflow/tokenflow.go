package tokenflow

import (
	"slices"

	"dcc/dataflow"
	"dcc/internal/words"
)

// A Verdict tells for which proportions every channel gets as many tokens as it gives, in the long run.
type Verdict string

// The verdicts.
const (
	Strong       Verdict = "strongly consistent" // for all
	Conditional  Verdict = "conditional"         // only for some
	Inconsistent Verdict = "inconsistent"        // for none
)

// An Analysis has its expressions spelt in terms such as p(c), the proportion of true
// tokens in c, and p(a & b), that of the places where both are true.
type Analysis struct {
	Verdict    Verdict
	Conditions []string // of a Conditional graph: one of them must hold
	Cycle      []int    // of any but a Strong graph: channels whose rates do not always agree

	// Of a Strong graph. An actor makes Firings over Total of all the firings; those
	// of the environment are not in the total. Taken as one actor, the graph moves
	// Macro tokens at its inputs and outputs. Both are by actor.
	Firings, Macro []string
	Total          string

	Matrix [][2]string // by channel: the mean tokens that a cycle gives it, and that one takes
}

// Analyse tests a graph. It gives up with dataflow.ErrEffort when the polynomials grow too large.
func Analyse(g *dataflow.Graph) (analysis *Analysis, err error) {
	defer func() {
		if cause := recover(); cause == (tooLarge{}) {
			analysis, err = nil, dataflow.ErrEffort
		} else if cause != nil {
			panic(cause)
		}
	}()
	b := &booleans{Graph: g, feeds: g.Feeds(), known: map[[2]int]*formula{}, rebased: map[string]formula{}, names: words.Numbering{}}
	analysis = &Analysis{Verdict: Strong}
	rates := make([][2]product, len(g.Channels))
	for i := range g.Channels {
		rates[i] = [2]product{b.rate(&g.Channels[i].From), b.rate(&g.Channels[i].To)}
		analysis.Matrix = append(analysis.Matrix, [2]string{rates[i][0].spell(b.name), rates[i][1].spell(b.name)})
	}
	forest, cycles := balance(g, rates)
	var equations [][]polynomial
	var culprits []int
	for i, c := range g.Channels {
		given, taken := cycles[c.From.Actor].times(rates[i][0]), cycles[c.To.Actor].times(rates[i][1])
		if difference := sum(given, taken.times(number(-1))); !difference.zero() {
			equations, culprits = append(equations, difference.bases(1)), append(culprits, i)
		}
	}
	if len(equations) == 0 {
		analysis.summarise(b, forest, cycles)
		return analysis, nil
	}
	s := &solver{booleans: b}
	s.solve(solution{}, equations)
	analysis.Verdict, analysis.Conditions = Conditional, s.conditions()
	if len(analysis.Conditions) == 0 {
		analysis.Verdict = Inconsistent
	}
	analysis.Cycle = forest.cycle(culprits[max(0, slices.IndexFunc(equations, func(factors []polynomial) bool {
		return !slices.ContainsFunc(factors, func(p polynomial) bool { return !keepsSign(p) })
	}))])
	return analysis, nil
}

// A span is a forest over the channels that carry tokens. A constant Boolean can leave one dry.
type span struct {
	*dataflow.Forest
	channels []int // their indices in the whole graph
}

func (s span) cycle(channel int) []int {
	own, carries := slices.BinarySearch(s.channels, channel)
	if !carries {
		return []int{channel}
	}
	cycle := s.Cycle(own)
	for i := range cycle {
		cycle[i] = s.channels[cycle[i]]
	}
	return cycle
}

// balance gives the cycles of each actor as polynomials with no common factor, such that the channels of a forest balance.
func balance(g *dataflow.Graph, rates [][2]product) (span, []product) {
	wet, s := &dataflow.Graph{Actors: g.Actors}, span{}
	for i, c := range g.Channels {
		if !rates[i][0].zero() && !rates[i][1].zero() {
			wet.Channels, s.channels = append(wet.Channels, c), append(s.channels, i)
		}
	}
	s.Forest = wet.Forest()
	cycles, home := make([]product, len(g.Actors)), make([][]int, len(g.Actors))
	for _, part := range s.Parts {
		own := []product{number(1)}
		cycles[part[0]] = own[0]
		for _, a := range part[1:] {
			end, parent := s.Ends(a)
			rate := rates[s.channels[s.Via[a]]]
			if end == &wet.Channels[s.Via[a]].From {
				rate[0], rate[1] = rate[1], rate[0]
			}
			cycles[a] = cycles[parent.Actor].times(rate[0]).over(rate[1])
			own = append(own, cycles[a])
		}
		shared := common(own...)
		for _, a := range part {
			cycles[a], home[a] = cycles[a].over(shared), part
		}
	}
	silenceDry(g, rates, cycles, home)
	return s, cycles
}

// silenceDry stops the parts at the far end of a channel that a constant Boolean leaves dry.
func silenceDry(g *dataflow.Graph, rates [][2]product, cycles []product, home [][]int) {
	for i, c := range g.Channels {
		dry, other := c.From.Actor, c.To.Actor
		if !rates[i][0].zero() {
			dry, other = other, dry
		}
		if rates[i][0].zero() != rates[i][1].zero() && home[dry][0] != home[other][0] {
			for _, a := range home[other] {
				cycles[a] = number(0)
			}
		}
	}
}

func (a *Analysis) summarise(b *booleans, forest span, cycles []product) {
	var inner []product
	a.Firings, a.Macro = make([]string, len(cycles)), make([]string, len(cycles))
	for _, part := range forest.Parts {
		var unit *product // the first port, which moves one token
		for _, index := range slices.Sorted(slices.Values(part)) {
			actor := &b.Actors[index]
			firings := cycles[index].times(number(int64(actor.Phases)))
			if a.Firings[index] = firings.spell(b.name); actor.Kind != dataflow.Input && actor.Kind != dataflow.Output {
				inner = append(inner, firings)
				continue
			}
			if unit == nil {
				unit = &firings
			}
			if a.Macro[index] = "0"; !unit.zero() {
				a.Macro[index] = firings.over(*unit).spell(b.name)
			}
		}
	}
	a.Total = sum(inner...).expanded().spell(b.name)
}

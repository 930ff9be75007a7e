package prove

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"dcc/sts/term"
)

const (
	simulationEffort = 400_000 // gates evaluated
	maxSamples       = 500
	horizon          = 64 // the instants of one random run
	retries          = 12 // of an instant that breaks an assumption
)

// A simulator makes random runs, with the same seed every time.
type simulator struct {
	*model
	values    valuation
	circuits  [2]circuit // the start and the step
	constants []float64  // of the model, in order
	random    *rand.Rand
	style     style
	spent     int

	samples [][]float64 // different states that runs reached
	seen    map[uint64]bool
	longest int
}

// A style is a way to draw inputs.
type style struct {
	density float64 // of true Booleans
	inertia float64 // how often an input keeps its value
	wide    float64 // how often a number is near a constant of the model, and not small
}

func newSimulator(m *model) *simulator {
	s := &simulator{model: m, random: rand.New(rand.NewPCG(1, 2)), seen: map[uint64]bool{}, constants: []float64{0}}
	s.circuits = [2]circuit{compile(m.Store, m.start.roots(), &s.values), compile(m.Store, m.step.roots(), &s.values)}
	for _, t := range m.terms() {
		if m.Sort(t) != term.Bool && m.Value(t) != nil {
			s.constants = append(s.constants, s.values[t])
		}
	}
	slices.Sort(s.constants)
	s.constants = slices.Compact(s.constants)
	return s
}

func (s *simulator) restyle() {
	oneOf := func(values ...float64) float64 { return values[s.random.IntN(len(values))] }
	sparse := 1 / float64(len(s.step.inputs)+1)
	s.style = style{oneOf(sparse, sparse, 0.2, 0.5, 0.5, 0.9), oneOf(0, 0, 0.5, 0.9), oneOf(0, 0.3, 0.9)}
}

func (s *simulator) draw(input term.Term) float64 {
	if s.Sort(input) == term.Bool {
		return truth(s.random.Float64() < s.style.density)
	}
	value := float64(s.random.IntN(7) - 1)
	if s.random.Float64() < s.style.wide {
		value = s.constants[s.random.IntN(len(s.constants))] + float64(s.random.IntN(3)-1)
	}
	if s.Sort(input) == term.Int {
		value = math.Floor(value)
	}
	if bounds := s.Variable(input); bounds.Least != 0 {
		value = min(max(value, approximate(s.Value(bounds.Least))), approximate(s.Value(bounds.Greatest)))
	}
	return value
}

// advance tries to compute an instant after which the run can go on, and then takes its next state.
// It shows each instant that counts to observe.
func (s *simulator) advance(instant int, observe func(frame)) bool {
	f, gates := s.frameAt(instant), s.circuits[min(instant, 1)]
	for try := range retries {
		if try%4 == 3 {
			s.restyle()
		}
		for _, input := range f.inputs {
			if instant <= 1 || s.random.Float64() >= s.style.inertia {
				s.values[input] = s.draw(input)
			}
		}
		gates.run(s.values)
		if s.spent += len(gates) + 4*len(f.inputs) + len(f.next) + 20; s.values[f.assumed] != 0 {
			observe(f)
		}
		if s.values[f.onward] != 0 {
			s.enter(s.read(f.next))
			return true
		}
	}
	return false
}

func (s *simulator) read(terms []term.Term) []float64 {
	numbers := make([]float64, len(terms))
	for i, t := range terms {
		numbers[i] = s.values[t]
	}
	return numbers
}

func (s *simulator) enter(state []float64) {
	for i, value := range state {
		s.values[s.states[i]] = value
	}
}

// sample keeps the current state if it is new. Past the limit, it takes the place of another.
func (s *simulator) sample() {
	var hash uint64
	for _, state := range s.states {
		hash = (hash ^ hash>>29 ^ math.Float64bits(s.values[state])) * 0x9E3779B97F4A7C15
	}
	switch {
	case s.seen[hash]:
	case len(s.samples) < maxSamples:
		s.samples = append(s.samples, s.read(s.states))
	default:
		s.samples[s.random.IntN(maxSamples)] = s.read(s.states)
	}
	s.seen[hash] = true
}

// explore makes runs for a while, and gives the shortest counterexample that it met for each goal, or nil.
func (s *simulator) explore(effort int) []Trace {
	best, open := make([][][]float64, len(s.step.good)), len(s.step.good)
	for end := s.spent + effort; s.spent < end && (open > 0 || len(best) == 0); {
		s.restyle()
		var rows [][]float64
		observe := func(f frame) {
			for goal, good := range f.good {
				if s.values[good] == 0 && (best[goal] == nil || len(rows)+1 < len(best[goal])) {
					open -= int(truth(best[goal] == nil))
					best[goal] = append(slices.Clone(rows), s.read(f.inputs))
				}
			}
		}
		for length := horizon >> s.random.IntN(4); len(rows) < length && s.advance(len(rows), observe); s.sample() {
			rows = append(rows, s.read(s.frameAt(len(rows)).inputs))
		}
		if s.longest = max(s.longest, len(rows)); len(best) == 0 && s.longest == horizon {
			break
		}
	}
	traces := make([]Trace, len(best))
	for goal, rows := range best {
		trace := s.exactly(rows)
		traces[goal] = refutation(trace, s.play(trace), goal)
	}
	return traces
}

func (s *simulator) exactly(rows [][]float64) Trace {
	trace := make(Trace, len(rows))
	for instant, row := range rows {
		trace[instant] = map[term.Term]*big.Rat{}
		for i, input := range s.frameAt(instant).inputs {
			trace[instant][input] = rational(row[i])
		}
	}
	return trace
}

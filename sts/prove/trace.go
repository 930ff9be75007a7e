package prove

import (
	"math/big"

	"dcc/sts/term"
)

// A Trace gives values to inputs of a system, instant by instant. An input that it lacks does not matter, and is zero.
type Trace []map[term.Term]*big.Rat

// play evaluates a trace exactly. It gives its frames, as constants, up to the last instant that counts.
func (m *model) play(trace Trace) []frame {
	var frames []frame
	var states []term.Term
	for instant, row := range trace {
		sub := m.Substitution(m.states[:len(states)], states)
		legal := true
		sub.Free = func(v term.Term) term.Term {
			value := m.Whole(m.Sort(v), 0)
			if row[v] != nil {
				value = m.Number(m.Sort(v), row[v])
			}
			legal = legal && m.InRange(v, value) == term.True
			return value
		}
		f := m.frameAt(instant).mapped(sub.Each)
		if !legal || f.assumed != term.True {
			break
		}
		if frames, states = append(frames, f), f.next; f.onward != term.True {
			break
		}
	}
	return frames
}

// refutation is the beginning of a trace up to the instant at which a goal fails, or nil.
func refutation(trace Trace, played []frame, goal int) Trace {
	for instant, f := range played {
		if f.good[goal] == term.False {
			return trace[:instant+1]
		}
	}
	return nil
}

// traceOf reads the inputs of some instances, which begin with the start, from a solver.
func (m *model) traceOf(s solver, instances []frame) (Trace, error) {
	var variables []term.Term
	for _, f := range instances {
		variables = append(variables, f.inputs...)
	}
	values, err := s.Values(variables)
	if err != nil {
		return nil, err
	}
	trace := make(Trace, len(instances))
	for instant := range trace {
		trace[instant] = map[term.Term]*big.Rat{}
		for _, input := range m.frameAt(instant).inputs {
			trace[instant][input], values = m.Value(values[0]), values[1:]
		}
	}
	return trace, nil
}

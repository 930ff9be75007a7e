package reference

// A junction is an `and` or an `or`.
type junction struct {
	result   *value
	operands []*value
}

// spreadFlaws goes on with a cycle that a condition would have broken, had it
// not been faulty or undefined. It reports whether there was one.
// A junction that has such an operand takes its flaw, a fault rather than any other.
func (m *Machine) spreadFlaws() bool {
	for _, faults := range []bool{true, false} {
		for _, j := range m.junctions {
			for _, operand := range j.operands {
				if operand.known && operand.parts[0].flawed() && (operand.parts[0].Fault != nil) == faults {
					m.give(j.result, operand.parts)
				}
			}
		}
		if len(m.queue) > 0 {
			return true
		}
	}
	for _, s := range m.samplings { // a clock that only its own flawed condition could have settled
		if value := s.condition.value; !s.result.known && value.known && value.parts[0].flawed() {
			m.haltOnClock(s)
			return true
		}
	}
	return false
}

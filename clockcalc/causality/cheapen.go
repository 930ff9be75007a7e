package causality

import (
	"dcc/dcplus"
	"dcc/internal/bdd"
)

// The search for better cuts is quadratic, so it keeps to small components and a few attempts.
const (
	maxCheapened = 4000 // gates
	attempts     = 3
)

// cheapest looks for cuts that take less code than those of a settled simulation.
// It learns what each flow would cost to compute ahead, and cuts where that is least.
func (s *simulation) cheapest() *simulation {
	if len(s.order) > maxCheapened || s.cost(s.cuts...) < 16 || s.cheapCare != s.care {
		return s
	}
	best, least := s, s.cost(s.cuts...)
	for range attempts {
		probe := s.model.simulation(s.cuts, s.care)
		probe.cuts = probe.order
		probe.settle()
		s = s.model.simulation(s.cutGates(func(flow dcplus.FlowID) int {
			if id := s.byVertex[s.Flow(flow)]; probe.signalOf(id).known == bdd.True {
				return probe.cost(id)
			}
			return len(probe.versions)
		}), s.care)
		if !s.settle() {
			break
		}
		if cost := s.cost(s.cuts...); cost < least {
			best, least = s, cost
		}
	}
	return best
}

// cost counts the versions that the latest ones of some gates need.
func (s *simulation) cost(gates ...gateID) (count int) {
	for id, used := range s.uses(gates) {
		if used != (use{}) && s.gates[s.versions[id].gate].kind != gateWait {
			count++
		}
	}
	return count
}

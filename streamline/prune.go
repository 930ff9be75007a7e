package streamline

import (
	"slices"

	"dcc/dcplus"
	"dcc/schedule"
)

// prune drops the assignments to scalars whose values nothing reads, and the switches that are then empty.
// It tells which variables may be read before they are assigned.
func (e editor) prune() (exposed []bool) {
	live := newTable[bool](e.Node)
	for v := range e.Node.AllFlows() {
		live.facts[v] = e.storage(v) != schedule.Local
	}
	e.procedure.Body = e.pruned(e.procedure.Body, live)
	return live.facts
}

func (e editor) pruned(body block, live *table[bool]) block {
	first := len(body)
	for _, statement := range slices.Backward(body) {
		switch s := statement.(type) {
		case *schedule.Assign:
			// The caller looks at the flags of read inputs even after a stop.
			if target := e.Flow(s.Target); target.Type.Scalar() && target.Role != dcplus.RoleRead {
				if !live.facts[s.Target] {
					continue
				}
				live.set(s.Target, false)
			}
		case *schedule.Switch:
			forkAny(live, e.ways(s), func(way int) {
				if way < len(s.Cases) {
					s.Cases[way].Body = e.pruned(s.Cases[way].Body, live)
				}
			})
			if !trim(s) {
				continue
			}
		}
		operands(statement, func(id *dcplus.ExprID) { e.Node.EachRead(*id, func(v dcplus.FlowID) { live.set(v, true) }) })
		first--
		body[first] = statement
	}
	return body[first:]
}

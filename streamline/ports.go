package streamline

import (
	"dcc/dcplus"
	"dcc/schedule"
)

// usePorts replaces a scalar local by the input that it only copies, or else by an output that only copies it.
// It is told which locals may be read before they are assigned.
func (e editor) usePorts(unset []bool) {
	sources, port := e.sources(), make([]dcplus.FlowID, len(e.Node.Flows))
	overwritten := make([]bool, len(e.Node.Flows))
	e.findOverwritten(e.procedure.Body, newTable[bool](e.Node), overwritten)
	for v, flow := range e.Node.AllFlows() {
		switch source := max(sources[v], 0); {
		case !flow.Type.Scalar():
		case e.storage(v) == schedule.Local && e.storage(source) == schedule.Input:
			port[v] = source
		case e.storage(v) == schedule.Output && e.storage(source) == schedule.Local && port[source] == 0 && !overwritten[source] &&
			e.storage(max(sources[source], 0)) != schedule.Input && (!unset[source] || schedule.AnyBitsWillDo(flow.Type)):
			port[source] = v
		}
	}
	var rename func(dcplus.ExprID) dcplus.ExprID
	rename = func(id dcplus.ExprID) dcplus.ExprID {
		if renamed := port[e.Node.FlowRead(id)]; renamed != 0 {
			return e.At(e.expr(id).Pos).Read(renamed)
		}
		return e.withOperands(id, rename)
	}
	e.procedure.Body = filter(e.procedure.Body, func(statement schedule.Statement) bool {
		operands(statement, func(id *dcplus.ExprID) { *id = rename(*id) })
		s, isAssign := statement.(*schedule.Assign)
		if isAssign && port[s.Target] != 0 {
			s.Target = port[s.Target]
		}
		return !isAssign || e.Node.FlowRead(s.Value) != s.Target
	})
}

// several stands for the source of a variable that is more than a copy of one other.
const several dcplus.FlowID = -1

// sources gives, for each variable, the one that all its assignments copy.
func (e editor) sources() []dcplus.FlowID {
	sources := make([]dcplus.FlowID, len(e.Node.Flows))
	walk(e.procedure.Body, func(statement schedule.Statement) {
		switch s := statement.(type) {
		case *schedule.Assign:
			if source := e.Node.FlowRead(s.Value); source != 0 && (sources[s.Target] == 0 || sources[s.Target] == source) {
				sources[s.Target] = source
			} else {
				sources[s.Target] = several
			}
		case *schedule.Call:
			for _, result := range s.Results {
				sources[result] = several
			}
		}
	})
	return sources
}

// findOverwritten marks the variables that a call gives, or that may change once an output has copied them.
func (e editor) findOverwritten(body block, copied *table[bool], overwritten []bool) {
	for _, statement := range body {
		switch s := statement.(type) {
		case *schedule.Assign:
			overwritten[s.Target] = overwritten[s.Target] || copied.facts[s.Target]
			if source := e.Node.FlowRead(s.Value); source != 0 && e.storage(s.Target) == schedule.Output {
				copied.set(source, true)
			}
		case *schedule.Call:
			for _, result := range s.Results {
				overwritten[result] = true
			}
		case *schedule.Switch:
			forkAny(copied, e.ways(s), func(way int) {
				inner, _, _ := e.way(s, way)
				e.findOverwritten(inner, copied, overwritten)
			})
		}
	}
}

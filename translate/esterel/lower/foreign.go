package lower

import (
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/esterel/kernel"
)

// A foreign is one `run` of a node of another language.
//
// An instance of a node steps at most once in an instant, and one instance
// serves while the statement does no more. But under a weak abortion in a loop,
// the old incarnation takes its last step in the instant in which a new one
// takes its first. Then each copy of the start has two instances, and takes one
// that is not live; a memory tells which instance resumes.
type foreign struct {
	pos       diag.Pos
	node      *dcplus.Node
	live      dcplus.FlowID // none with one instance
	instances [][]step      // the starts of each instance
	resumed   *step
}

// A step is a point of control that runs the node.
type step struct {
	clock   dcplus.ClockID
	args    []dcplus.ExprID
	results []dcplus.FlowID
}

func (l *lowering) stepForeign(s *kernel.Foreign, t token, starting bool) {
	run := l.foreigns[s]
	if run == nil {
		run = &foreign{pos: s.Pos, node: l.foreignNode(s.Module), instances: make([][]step, 1)}
		if l.branch.restartable {
			run.live, run.instances = l.memory("instance", dcplus.Int32), nil
		}
		l.foreigns[s], l.runs = run, append(l.runs, run)
	}
	st := l.connect(s, t.clock)
	switch {
	case !starting:
		run.resumed = &st
	case run.live == 0:
		run.instances[0] = append(run.instances[0], st)
	default:
		first := len(run.instances)
		taken := l.condition(l.Apply(dcplus.OpEq, l.Read(run.live), l.Int(dcplus.Int32, int64(first))), t.clock)
		for offset := range 2 {
			st.clock = l.on(t.clock, taken, offset, 0)
			l.Memo(run.live, l.Int(dcplus.Int32, int64(first+offset)), st.clock)
			run.instances = append(run.instances, []step{st})
		}
	}
	l.complete(kernel.Paused, t)
}

// connect reads the node's inputs from their signals, and emits its outputs.
func (l *lowering) connect(s *kernel.Foreign, at dcplus.ClockID) step {
	st := step{clock: at}
	result := func(name string, t *dcplus.Type) dcplus.FlowID {
		flow := l.Local(name, t, at)
		l.Default(flow, l.Zero(t))
		st.results = append(st.results, flow)
		return flow
	}
	for i, formal := range s.Module.Ports {
		actual := s.Actuals[i]
		if formal.Input {
			st.args = append(st.args, l.status(actual, at))
		}
		if formal.Sensor || formal.Input && formal.Type != kernel.Pure {
			st.args = append(st.args, l.Read(l.value(actual, at)))
		}
		if formal.Output {
			var value dcplus.FlowID
			presence := result(formal.Name, dcplus.Bool)
			if formal.Type != kernel.Pure {
				value = result("?"+formal.Name, l.typeOf(formal.Type))
			}
			l.emitAt(actual, l.where(at, presence), value)
		}
	}
	return st
}

// callInstances calls each instance at the steps that use it.
func (l *lowering) callInstances(run *foreign) {
	l.Pos = run.pos
	for number, starts := range run.instances {
		steps := starts
		if run.resumed != nil {
			resumed := *run.resumed
			if run.live != 0 {
				resumed.clock = l.on(resumed.clock, run.live, number, 0)
			}
			steps = append(steps, resumed)
		}
		if len(steps) > 0 {
			l.callInstance(run.node, steps, l.union(starts))
		}
	}
}

func (l *lowering) callInstance(node *dcplus.Node, steps []step, reset dcplus.ClockID) {
	call, at := dcplus.Call{Callee: node, Reset: reset}, l.union(steps)
	for i, input := range node.Inputs {
		t := node.Flows[input].Type
		arg := l.Local("", t, at)
		for _, st := range steps {
			l.Equ(arg, st.args[i], st.clock)
		}
		l.Default(arg, l.Zero(t))
		call.Args = append(call.Args, arg)
	}
	for i, output := range node.Outputs {
		result := l.Local("", node.Flows[output].Type, at)
		for _, st := range steps {
			l.Equ(st.results[i], l.Read(result), st.clock)
		}
		call.Results = append(call.Results, result)
	}
	l.Call(call, at)
}

// union is the clock at which one of the steps runs, or none if there are no steps.
func (l *lowering) union(steps []step) dcplus.ClockID {
	if len(steps) == 0 {
		return 0
	}
	tokens := make([]token, len(steps))
	for i, st := range steps {
		tokens[i].clock = st.clock
	}
	return l.join(tokens).clock
}

package reference

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// A site is a call as its caller sees it.
type site struct {
	*dcplus.Def
	tick, reset *presence
	awaited     []*ordering // the explicit dependencies of all that it defines
}

func (in *instance) call(def *dcplus.Def) {
	call := def.Call
	s := &site{Def: def, tick: in.clocks[max(def.At, dcplus.Tick)], reset: in.resetBy(call.Reset)}
	if pacer := call.Pacer(); def.At == 0 && pacer != 0 {
		s.tick = in.flows[pacer].presence
	}
	for _, defined := range def.Defined() {
		s.awaited = append(s.awaited, in.flows[defined].awaited...)
	}
	args := make([]*value, len(call.Args))
	for i, arg := range call.Args {
		args[i] = in.flows[arg].value
	}
	var results []*value
	var done *value
	if call.Count == 0 {
		results, done = in.callOnce(s, args)
	} else {
		results, done = in.loop(s, args)
	}
	for i, result := range call.Results {
		in.copyValue(results[i], in.flows[result].defined)
	}
	if call.Done != 0 {
		in.bind(call.Done, s.tick, def.Pos)
		in.copyValue(done, in.flows[call.Done].defined)
	}
}

// bind gives an actual flow the clock of its formal. In a Total node, clocks
// only say when definitions act, and the two need not agree.
func (in *instance) bind(actual dcplus.FlowID, formal *presence, pos diag.Pos) {
	if !in.node.Total {
		in.synchronise(in.flows[actual].presence, formal, pos)
	}
}

// callOnce adds one instance of the callee, and gives its results and its completion.
func (in *instance) callOnce(s *site, args []*value) (results []*value, done *value) {
	call := s.Call
	callee := in.instantiate(call.Callee, s.tick, s.reset)
	for i, input := range callee.node.Inputs {
		in.bind(call.Args[i], callee.flows[input].presence, s.Pos)
		in.copyValue(args[i], callee.flows[input].defined)
	}
	for i, output := range callee.node.Outputs {
		in.bind(call.Results[i], callee.flows[output].presence, s.Pos)
		results = append(results, callee.flows[output].value)
	}
	if call.Callee.External {
		return results, in.addExternal(s, callee)
	}
	return results, constant(scalar(1))
}

// loop adds an instance for each turn.
func (in *instance) loop(s *site, args []*value) (results []*value, done *value) {
	call := s.Call
	carried, dones := args[:call.Carried], make([]*value, call.Count)
	elements := make([][]*value, len(call.Results))
	for turn := range call.Count {
		turnArgs := slices.Clone(carried)
		for i := call.Carried; i < len(args); i++ {
			elem, part := in.node.Flows[call.Args[i]].Type.Elem, in.newValue()
			in.after(args[i:i+1], func() { in.give(part, element(args[i].parts, elem, turn)) })
			turnArgs = append(turnArgs, part)
		}
		results, dones[turn] = in.callOnce(s, turnArgs)
		carried = results[:call.Carried]
		for i, result := range results {
			elements[i] = append(elements[i], result)
		}
	}
	results = slices.Clone(carried)
	for _, turns := range elements[call.Carried:] {
		array := in.newValue()
		in.after(turns, func() { in.give(array, joined(turns)) })
		results = append(results, array)
	}
	done = in.newValue()
	in.after(dones, func() { in.give(done, scalar(1)) })
	return results, done
}

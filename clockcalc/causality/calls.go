package causality

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/bdd"
)

// A site is a call that a cut needs, and that is therefore made ahead, by one or
// several copies. At each instant the first copy that is ready makes it.
type site struct {
	made    dcplus.ExprID                   // whether a copy has made it so far
	results map[dcplus.FlowID]dcplus.ExprID // what that copy gave
}

func (f *facts) callOf(g *gate) *dcplus.Def {
	_, index := f.Entry(g.vertex)
	return &f.node.Defs[index]
}

// movable reports whether a call can be given another activation clock.
func movable(call *dcplus.Call) bool {
	return !slices.ContainsFunc(slices.Concat(call.Callee.Inputs, call.Callee.Outputs), func(port dcplus.FlowID) bool {
		return call.Callee.Flows[port].Clock != dcplus.Tick
	})
}

// stateful reports whether a copy of a call would be another instance.
func stateful(call *dcplus.Call) bool { return call.Callee.Kind == dcplus.NodeReactive }

// harmless reports whether a call may be made with any arguments, be they flawed or not yet settled.
func harmless(call *dcplus.Call) bool {
	return call.Callee.IsCompiled() && !call.Callee.Compiled().Stops && movable(call)
}

// repeat makes a harmless call for one version, beside the call itself.
func (u *unroller) repeat(id versionID) {
	v := &u.s.versions[id]
	def := u.callOf(&u.s.gates[v.gate])
	call := dcplus.Call{Callee: def.Call.Callee, Count: def.Call.Count, Carried: def.Call.Carried, Origin: def.Call.Origin}
	u.At(def.Pos)
	for i, arg := range def.Call.Args {
		call.Args = append(call.Args, u.Named(u.value(v.inputs[2+i], u.node.Flows[arg].Type), u.base))
	}
	u.repeated[id] = map[dcplus.FlowID]dcplus.ExprID{def.Call.Done: u.constant(true)}
	for _, original := range def.Call.Results {
		result := u.Local("", u.node.Flows[original].Type, u.base)
		u.repeated[id][original], call.Results = u.Read(result), append(call.Results, result)
	}
	u.Call(call, u.base)
}

// startOrder keeps the order of calls across the component, if anything asks for
// one. Explicit dependencies do not reach into the versions, so these come after
// all that the component needs, and make their calls one after the other.
func (u *unroller) startOrder() {
	var queue []Vertex
	ordered := false
	for _, v := range u.s.members {
		for _, needed := range u.Needs(v) {
			kind, index := u.Entry(needed)
			if ordered = ordered || kind == KindDependency && u.effectful; !u.s.within(needed) {
				queue = append(queue, needed)
			} else if kind == KindDependency && u.input[u.node.Dependencies[index].To] {
				u.Node.Dependencies[index].To = 0 // versions read inputs directly, so none may wait for the cycle
			}
		}
	}
	if !ordered {
		return
	}
	u.token = u.Named(u.constant(true), dcplus.Tick)
	for seen := map[Vertex]bool{}; len(queue) > 0; queue = queue[1:] {
		switch v := queue[0]; {
		case seen[v]:
		case u.kind(v) == KindFlow:
			u.Depend(dcplus.FlowID(v), u.token, 0)
		default:
			queue = append(queue, u.Needs(v)...)
		}
		seen[queue[0]] = true
	}
}

// after orders a flow after the calls made so far.
func (u *unroller) after(flow dcplus.FlowID) {
	if u.token != 0 {
		u.Depend(u.token, flow, 0)
	}
}

// call makes the copy of a call for the instants at which a version is the first to be ready.
func (u *unroller) call(id versionID) dcplus.ExprID {
	v := &u.s.versions[id]
	def := u.callOf(&u.s.gates[v.gate])
	if u.sites[v.gate] == nil {
		u.sites[v.gate] = &site{made: u.constant(false), results: map[dcplus.FlowID]dcplus.ExprID{}}
	}
	site := u.sites[v.gate]
	u.At(def.Pos)
	ready := u.name(u.and(u.rails(id).known, u.truth(v.inputs[0])))
	at := u.clockWhere(u.and(ready, u.not(site.made)))
	site.made = ready

	args := make([]dcplus.ExprID, len(def.Call.Args))
	for i, arg := range def.Call.Args {
		args[i] = u.value(v.inputs[2+i], u.node.Flows[arg].Type)
	}
	call := u.copyCall(v.gate, args, at)
	if stateful(call) && def.Call.Reset != 0 {
		call.Reset = u.clockWhere(u.truth(v.inputs[1]))
	}
	if u.token != 0 {
		next := u.Named(u.constant(true), dcplus.Tick)
		u.after(next)
		u.Depend(call.Done, next, 0)
		u.token = next
	}
	return ready
}

// copyCall adds a call like that of a gate, and merges its results into those of the site.
func (u *unroller) copyCall(id gateID, args []dcplus.ExprID, at dcplus.ClockID) *dcplus.Call {
	def, site := u.callOf(&u.s.gates[id]), u.sites[id]
	call := &dcplus.Call{Callee: def.Call.Callee, Count: def.Call.Count, Carried: def.Call.Carried, Origin: def.Call.Origin, Done: u.Local("", dcplus.Bool, at)}
	for _, arg := range args {
		call.Args = append(call.Args, u.Named(arg, at))
	}
	for _, original := range def.Call.Results {
		t := u.node.Flows[original].Type
		result, merged := u.Local("", t, at), u.Local("", t, u.base)
		u.Equ(merged, u.Read(result), at)
		if site.results[original] == 0 {
			site.results[original] = u.Zero(t)
		}
		u.Default(merged, site.results[original])
		site.results[original], call.Results = u.Read(merged), append(call.Results, result)
	}
	site.results[def.Call.Done] = u.constant(true)
	u.moved[def.Call] = append(u.moved[def.Call], dcplus.Def{Kind: dcplus.DefCall, Call: call, At: at, Pos: def.Pos, Pragmas: def.Pragmas})
	u.after(call.Done)
	return call
}

// finishCalls puts equations in the place of each call that was made ahead, and
// one last copy if some instants are left.
func (u *unroller) finishCalls() {
	for _, id := range u.s.order {
		site := u.sites[id]
		if site == nil {
			continue
		}
		vertex := u.s.gates[id].vertex
		def := u.callOf(&u.s.gates[id])
		u.At(def.Pos)
		var rest *dcplus.Call
		if u.s.signalOf(id).known != bdd.True {
			var args []dcplus.ExprID
			for _, arg := range def.Call.Args {
				args = append(args, u.Read(arg))
			}
			rest = u.copyCall(id, args, u.On(def.At, u.Named(site.made, u.base), 0))
			for _, needed := range u.Needs(vertex) {
				if kind, index := u.Entry(needed); kind == KindDependency {
					u.Node.Dependencies[index].To = rest.Done
				}
			}
		}
		for _, flow := range def.Defined() {
			u.Equ(flow, site.results[flow], def.At)
			if u.after(flow); rest != nil {
				u.Depend(rest.Done, flow, 0)
			}
		}
		if u.token == 0 && u.effectful && def.Call.Done != 0 { // a call outside may wait for this one
			for _, copied := range u.moved[def.Call] {
				u.Depend(copied.Call.Done, def.Call.Done, 0)
			}
		}
	}
}

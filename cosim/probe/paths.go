package probe

import (
	"cmp"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/words"
)

// A lister walks the tree of instances.
type lister struct {
	*Design
	calls map[*dcplus.Origin][]dcplus.Instance // by caller
	shown map[*dcplus.Node][]Flow              // with the node's own names and indices
	loops map[*dcplus.Origin]*loop
}

func join(instance, name string) string {
	if instance == "" {
		return name
	}
	return instance + "." + name
}

func inSource(a, b diag.Pos) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}

func (d *Design) list(instances []dcplus.Instance, loops []*loop, withPorts bool) {
	l := &lister{Design: d, calls: map[*dcplus.Origin][]dcplus.Instance{}, shown: map[*dcplus.Node][]Flow{}, loops: map[*dcplus.Origin]*loop{}}
	for _, instance := range instances {
		if !instance.Callee.External {
			l.calls[instance.Origin.Within] = append(l.calls[instance.Origin.Within], instance)
		}
	}
	for _, loop := range loops {
		origin := d.Node.Defs[loop.def].Call.Origin
		l.loops[origin], l.calls[origin.Within] = loop, append(l.calls[origin.Within], dcplus.Instance{Origin: origin, Callee: loop.body.source})
	}
	root := d.source
	if !withPorts || !isWrapper(root) {
		l.Flows = named(root, withPorts)
	}
	if l.addCalls(nil, ""); withPorts {
		return
	}
	// A local may hide another, or a port.
	paths := words.Numbering{}
	for _, port := range slices.Concat(root.Inputs, root.Outputs) {
		paths[root.Flows[port].Name] = 1
	}
	for i := range l.Flows {
		l.Flows[i].Path = paths.Next(l.Flows[i].Path)
	}
}

func (l *lister) addCalls(caller *dcplus.Origin, within string) {
	calls, names := l.calls[caller], words.Numbering{}
	slices.SortStableFunc(calls, func(a, b dcplus.Instance) int { return inSource(a.Origin.Pos, b.Origin.Pos) })
	for _, call := range calls {
		pos := call.Origin.Pos
		if loop := l.loops[call.Origin]; loop != nil {
			l.addLoop(loop, Instance{Caller: within, Node: call.Callee, Pos: pos, Origin: call.Origin}, names)
			continue
		}
		for l.isAdapter(call) {
			call = l.calls[call.Origin][0]
		}
		path := join(within, names.Next(call.Callee.Name))
		l.Instances = append(l.Instances, Instance{path, within, call.Callee, pos, call.Origin})
		for _, flow := range l.flowsOf(call.Callee) {
			flow.Path, flow.Instance, flow.ID, flow.presence = join(path, flow.Path), path, call.Flows[flow.ID], call.Flows[flow.presence]
			l.Flows = append(l.Flows, flow)
		}
		l.addCalls(call.Origin, path)
	}
}

// addLoop lists what the body of a loop has. The calls that a wrapper makes stand in its place.
func (l *lister) addLoop(loop *loop, whole Instance, names words.Numbering) {
	paths := map[string]string{"": whole.Caller} // by that in the body
	wrapped := isWrapper(whole.Node)
	if !wrapped {
		whole.Path = join(whole.Caller, names.Next(whole.Node.Name))
		paths[""], l.Instances = whole.Path, append(l.Instances, whole)
	}
	for _, instance := range loop.body.Instances {
		name := strings.TrimPrefix(instance.Path, instance.Caller+".")
		if wrapped && instance.Caller == "" {
			name, instance.Pos = names.Next(instance.Node.Name), whole.Pos
		}
		paths[instance.Path] = join(paths[instance.Caller], name)
		instance.Path, instance.Caller = paths[instance.Path], paths[instance.Caller]
		l.Instances = append(l.Instances, instance)
	}
	for i, inner := range loop.body.Flows {
		if flow := loop.lift(&loop.body.Flows[i]); flow.Type.Leaves() <= dcplus.MaxElements {
			flow.Instance = paths[inner.Instance]
			flow.Path = join(flow.Instance, strings.TrimPrefix(inner.Path, inner.Instance+"."))
			l.Flows = append(l.Flows, flow)
		}
	}
}

// isWrapper reports whether a front end has made up the body of a loop, with ports that the source does not declare.
func isWrapper(body *dcplus.Node) bool {
	return len(body.Inputs) > 0 && body.Pos.Known() && body.Flows[body.Inputs[0]].Pos == body.Pos
}

// isAdapter reports whether the linker put an instance between a declaration and its body.
func (l *lister) isAdapter(instance dcplus.Instance) bool {
	calls, node := l.calls[instance.Origin], instance.Callee
	isLocal := func(flow Flow) bool {
		return !slices.Contains(node.Inputs, flow.ID) && !slices.Contains(node.Outputs, flow.ID)
	}
	return len(calls) == 1 && l.loops[calls[0].Origin] == nil && calls[0].Callee.Name == node.Name && !slices.ContainsFunc(l.flowsOf(node), isLocal)
}

func (l *lister) flowsOf(callee *dcplus.Node) []Flow {
	flows, known := l.shown[callee]
	if !known {
		flows = named(callee, true)
		l.shown[callee] = flows
	}
	return flows
}

// named lists the flows of one node that the user knows.
func named(node *dcplus.Node, withPorts bool) []Flow {
	var flows []Flow
	add := func(id, presence dcplus.FlowID, name string, role dcplus.Role) {
		if flow := &node.Flows[id]; flow.Name != "" {
			flows = append(flows, Flow{Path: name, Type: flow.Type, Role: role, Pos: flow.Pos, ID: id, Own: id, presence: presence})
		}
	}
	inputs, outputs := node.Ports()
	if !withPorts {
		inputs, outputs = nil, nil
	}
	// A caller may leave the presence of an input signal undefined, so it shows as the Boolean that was passed.
	for _, port := range inputs {
		if port.Presence == 0 {
			add(port.Value, 0, port.Name, node.Flows[port.Value].Role)
		} else if add(port.Presence, 0, port.Name, dcplus.RolePlain); port.Value != 0 {
			add(port.Value, 0, "?"+port.Name, dcplus.RolePlain)
		}
	}
	for _, port := range outputs {
		if port.Value == 0 {
			add(port.Presence, 0, port.Name, dcplus.RolePure)
		} else {
			add(port.Value, port.Presence, port.Name, node.Flows[port.Value].Role)
		}
	}
	isPort := make([]bool, len(node.Flows))
	for _, id := range slices.Concat(node.Inputs, node.Outputs) {
		isPort[id] = true
	}
	ports, defs, onlyViews := len(flows), node.DefsByFlow(), slices.Contains(node.Pragmas, dcplus.View)
	isPart := partsOf(node)
	for id, flow := range node.AllFlows() {
		if defined := len(defs[id]) > 0 || flow.Init != 0; defined && !isPort[id] && !isPart(flow.Name) && (!onlyViews || slices.Contains(flow.Pragmas, dcplus.View)) {
			add(id, 0, flow.Name, flow.Role)
		}
	}
	if !onlyViews {
		slices.SortStableFunc(flows[ports:], func(a, b Flow) int { return cmp.Or(inSource(a.Pos, b.Pos), byRound(a.Path, b.Path)) })
	}
	return flows
}

// byRound orders the copies that the rounds of an iteration make of a signal, such as x@9 and x@10.
func byRound(a, b string) int {
	_, a, _ = strings.Cut(a, "@")
	_, b, _ = strings.Cut(b, "@")
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// partsOf recognises the names, such as a[0] and s.f, of the flows into which a front end has split an aggregate.
func partsOf(node *dcplus.Node) func(name string) bool {
	aggregates := map[string]bool{}
	for _, flow := range node.AllFlows() {
		if flow.Type.Aggregate() {
			aggregates[flow.Name] = true
		}
	}
	return func(name string) bool {
		end := strings.IndexAny(name, "[.")
		return end > 0 && aggregates[name[:end]]
	}
}

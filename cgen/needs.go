package cgen

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

// needs is what a design asks of the user's C.
type needs struct {
	externals []*dcplus.Node // one for each name
	types     []hostType
	compiled  map[string]bool // by name: the externals that are separately compiled classes
	renamed   map[string]bool // the names that get an underscore: see symbols.go
}

// A hostType is a type of the user's C, with a place that uses it.
type hostType struct {
	*dcplus.Type
	pos diag.Pos
}

func (n *needs) findNeeds(root *dcplus.Node) error {
	var problems diag.List
	byName := map[string]*dcplus.Node{}
	n.compiled = map[string]bool{}
	for _, node := range dcplus.Reachable(root) {
		if node.IsCompiled() {
			node = node.WithShadows()
			n.compiled[node.Name] = true
		}
		for _, flow := range node.AllFlows() {
			n.addType(flow.Type, flow.Pos.Or(node.Pos))
		}
		switch name := hostName(node.Name); {
		case !node.External:
		case byName[name] == nil:
			byName[name], n.externals = node, append(n.externals, node)
		case node.Name != byName[name].Name || !sameInterface(node, byName[name]):
			problems.Errorf(node.Pos, "two externals that differ are both called %s in C", name).Notef(byName[name].Pos, "the other is here")
		}
	}
	return problems.Err()
}

// dropUnneeded forgets what the program does not use and the user's C does not
// name. What it does name stays, since it may rely on the types that go with it.
func (h *Host) dropUnneeded(program *schedule.Program) {
	if h.Empty() {
		return
	}
	var used needs
	called := map[string]bool{}
	for _, procedure := range program.Procedures {
		for id, flow := range procedure.Node.AllFlows() {
			if procedure.Storage[id] != schedule.Unused {
				used.addType(flow.Type, flow.Pos)
			}
		}
		for _, instance := range procedure.Instances {
			if instance.External != nil {
				called[instance.External.Name] = true
			}
		}
	}
	h.externals = slices.DeleteFunc(h.externals, func(node *dcplus.Node) bool {
		alone := needs{externals: []*dcplus.Node{node}, renamed: h.renamed}
		return !called[node.Name] && slices.ContainsFunc(alone.Definitions(), h.Lacks)
	})
	for _, node := range h.externals {
		for _, flow := range node.AllFlows() {
			used.addType(flow.Type, flow.Pos)
		}
	}
	h.types = slices.DeleteFunc(h.types, func(t hostType) bool { return !used.has(t.Type) && !h.inHeaders[h.symbol(t.Name)] })
}

func (n *needs) has(t *dcplus.Type) bool {
	return slices.ContainsFunc(n.types, func(known hostType) bool { return known.Name == t.Name })
}

func (n *needs) addType(t *dcplus.Type, pos diag.Pos) {
	if t.Kind == dcplus.KindHost && !n.has(t) {
		n.types = append(n.types, hostType{t, pos})
	}
	if t.Elem != nil {
		n.addType(t.Elem, pos)
	}
	for _, field := range t.Fields {
		n.addType(field.Type, pos)
	}
}

func flowTypes(node *dcplus.Node, flows []dcplus.FlowID) []*dcplus.Type {
	types := make([]*dcplus.Type, len(flows))
	for i, id := range flows {
		types[i] = node.Flows[id].Type
	}
	return types
}

func sameInterface(a, b *dcplus.Node) bool {
	return a.Kind == b.Kind && slices.EqualFunc(flowTypes(a, a.Inputs), flowTypes(b, b.Inputs), dcplus.Identical) &&
		slices.EqualFunc(flowTypes(a, a.Outputs), flowTypes(b, b.Outputs), dcplus.Identical)
}

// Empty reports whether the design needs no C from the user.
func (n *needs) Empty() bool { return len(n.externals) == 0 && len(n.types) == 0 }

// A Definition is one name that the user's C must define.
type Definition struct {
	Name   string
	What   string // "the function", "the type", …
	Pos    diag.Pos
	IsType bool // it must stand in a header
	// OwnName is the name in the design, where Name differs from it because C's library has that one.
	OwnName string
}

// Class is the What of a function that the object of a separately compiled node must define.
const Class = "the class"

// Definitions lists the names that the user's C must define.
func (n *needs) Definitions() []Definition {
	var all []Definition
	add := func(name, what string, pos diag.Pos) {
		all = append(all, Definition{n.symbol(name), what, pos, what == "the type", pick(n.renamed[name], name, "")})
	}
	for _, t := range n.types {
		add(hostName(t.Name), "the type", t.pos)
	}
	for _, node := range n.externals {
		switch name := hostName(node.Name); node.Kind {
		case dcplus.NodeReactive:
			add(name+"_state", "the type", node.Pos)
			add(name+"_reset", "the function", node.Pos)
			add(name+"_step", "the function", node.Pos)
		case dcplus.NodeConstant:
			add(name, "the constant", node.Pos)
		default:
			add(name, pick(n.compiled[node.Name], Class, "the function"), node.Pos)
		}
	}
	return all
}

// HasExternals reports whether the design calls the user's C.
func (n *needs) HasExternals() bool { return len(n.externals) > 0 }

// TraceDefinitions is Definitions for a run of root on traces, in which the host values of its ports stand as text.
func (n *needs) TraceDefinitions(root *dcplus.Node) []Definition {
	all := n.Definitions()
	for side, flows := range [][]dcplus.FlowID{root.Inputs, root.Outputs} {
		var shown needs
		for _, id := range flows {
			shown.addType(root.Flows[id].Type, root.Flows[id].Pos)
		}
		for _, t := range shown.types {
			all = append(all, Definition{Name: pick(side == 0, fromText(t.Name), toText(t.Name)), What: "the conversion for traces", Pos: t.pos})
		}
	}
	return all
}

// Lacks reports whether the user's C does not even name a definition.
func (h *Host) Lacks(d Definition) bool {
	return !h.inHeaders[d.Name] && (d.IsType || !h.inSources[d.Name])
}

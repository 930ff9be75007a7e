package cgen

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// Needs is what a design asks of the user's C. It is taken from the design as
// written, so that it does not depend on what the optimiser drops.
type Needs struct {
	Externals []*dcplus.Node // one for each name
	Types     []HostType
}

// A HostType is a type of the user's C, with a place that uses it.
type HostType struct {
	*dcplus.Type
	Pos diag.Pos
}

// NeedsOf lists the externals and host types that root reaches.
func NeedsOf(root *dcplus.Node) (*Needs, error) {
	needs := &Needs{}
	var problems diag.List
	byName := map[string]*dcplus.Node{}
	for _, node := range dcplus.Reachable(root) {
		for _, flow := range node.AllFlows() {
			needs.addType(flow.Type, flow.Pos.Or(node.Pos))
		}
		switch name := hostName(node.Name); {
		case !node.External:
		case byName[name] == nil:
			byName[name], needs.Externals = node, append(needs.Externals, node)
		case !sameInterface(node, byName[name]):
			problems.Errorf(node.Pos, "two externals that differ are both called %s in C", name).Notef(byName[name].Pos, "the other is here")
		}
	}
	return needs, problems.Err()
}

func (n *Needs) addType(t *dcplus.Type, pos diag.Pos) {
	if t.Kind == dcplus.KindHost && !slices.ContainsFunc(n.Types, func(known HostType) bool { return known.Name == t.Name }) {
		n.Types = append(n.Types, HostType{t, pos})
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
func (n *Needs) Empty() bool { return len(n.Externals) == 0 && len(n.Types) == 0 }

// A Definition is one name that the user's C must define.
type Definition struct {
	Name   string
	What   string // "the function", "the type", …
	Pos    diag.Pos
	IsType bool // it must stand in a header
}

// Definitions lists the names that the user's C must define.
func (n *Needs) Definitions() []Definition {
	var all []Definition
	for _, t := range n.Types {
		all = append(all, Definition{hostName(t.Name), "the type", t.Pos, true})
	}
	for _, node := range n.Externals {
		switch name := hostName(node.Name); node.Kind {
		case dcplus.NodeReactive:
			all = append(all, Definition{name + "_state", "the type", node.Pos, true},
				Definition{name + "_reset", "the function", node.Pos, false}, Definition{name + "_step", "the function", node.Pos, false})
		case dcplus.NodeConstant:
			all = append(all, Definition{name, "the constant", node.Pos, false})
		default:
			all = append(all, Definition{name, "the function", node.Pos, false})
		}
	}
	return all
}

// Lacks reports whether the user's C does not even name a definition.
func (h *Host) Lacks(d Definition) bool {
	return !h.inHeaders[d.Name] && (d.IsType || !h.inSources[d.Name])
}

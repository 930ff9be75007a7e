package view

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dcc/clockcalc"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/words"
)

// A Scope tells which flows are shown beside the main node's own.
type Scope struct {
	All       bool
	Instances []string // by path, such as regulate.pid
}

// A Design is a node in bDC+ whose flows are named by the path of their instance.
type Design struct {
	node     *dcplus.Node
	analysis *clockcalc.Analysis
	names    *clockcalc.Names
	clocks   *dcplus.ClockTree
	scope    Scope
	shown    []bool // by flow
}

// New solves the clocks of a root. The design is nil if there are errors. Cycles are none.
func New(root *dcplus.Node, scope Scope) (*Design, diag.List) {
	var messages diag.List
	// The first expansion refuses what is too large to be named instance by instance.
	expanded, err := dcplus.Expand(root, nil)
	if err == nil {
		expanded, err = dcplus.Expand(withPaths(root, ""), nil)
	}
	if err == nil && !root.External {
		err = dcplus.CheckDefined(expanded)
	}
	if messages.Add(err); err != nil {
		return nil, messages
	}
	node, analysis, messages := clockcalc.Solve(expanded)
	if node == nil {
		return nil, messages
	}
	node = node.Clone()
	d := &Design{node: node, analysis: analysis, scope: scope}
	if messages.Add(d.choose()); messages.Failed() {
		return nil, messages
	}
	d.tellApart()
	d.index()
	return d, messages
}

// index prepares the spelling of conditions. There, the last call of a path is enough to know a flow.
func (d *Design) index() {
	brief := *d.node
	brief.Flows = slices.Clone(brief.Flows)
	for id, flow := range brief.AllFlows() {
		flow.Name = flow.Name[strings.LastIndexByte(d.instance(id), '.')+1:]
	}
	d.names, d.clocks = clockcalc.NewNames(&brief), dcplus.NewClockTree(d.node)
}

// withPaths gives each call a callee of its own, named by the path of calls
// that leads to it. The second call of f is f#2.
func withPaths(node *dcplus.Node, prefix string) *dcplus.Node {
	calls := words.Numbering{}
	return node.WithCallees(func(callee *dcplus.Node) *dcplus.Node {
		if callee.External {
			return callee
		}
		path := prefix + calls.Next(callee.Name)
		renamed := *withPaths(callee, path+".")
		renamed.Name = path
		return &renamed
	})
}

// instance is the path of the instance that has a flow: "" for the main node.
func (d *Design) instance(flow dcplus.FlowID) string {
	name := d.node.Flows[flow].Name
	return name[:max(strings.LastIndexByte(name, '.'), 0)]
}

func (d *Design) choose() error {
	d.shown = make([]bool, len(d.node.Flows))
	known := map[string]bool{}
	for id, flow := range d.node.AllFlows() {
		instance := d.instance(id)
		known[instance] = true
		d.shown[id] = flow.Name != "" && (d.scope.All || instance == "" || slices.Contains(d.scope.Instances, instance))
	}
	for _, port := range slices.Concat(d.node.Inputs, d.node.Outputs) {
		d.shown[port] = true
	}
	// A presence that the calculus added shows as the clock that it gives.
	for _, root := range d.analysis.Roots {
		d.shown[root.Presence] = false
	}
	delete(known, "")
	for _, instance := range d.scope.Instances {
		if !known[instance] {
			return unknown("instance", instance, d.node.Name, slices.Sorted(maps.Keys(known)))
		}
	}
	return nil
}

// tellApart adds its line and column to each local name that is declared in several places.
func (d *Design) tellApart() {
	places, ambiguous := map[string]diag.Pos{}, map[string]bool{}
	for _, flow := range d.node.AllFlows() {
		if pos, seen := places[flow.Name]; seen && pos != flow.Pos && flow.Name != "" {
			ambiguous[flow.Name] = true
		}
		places[flow.Name] = flow.Pos
	}
	port := map[dcplus.FlowID]bool{}
	for _, id := range slices.Concat(d.node.Inputs, d.node.Outputs) {
		port[id] = true
	}
	for id, flow := range d.node.AllFlows() {
		if ambiguous[flow.Name] && !port[id] {
			flow.Name += fmt.Sprintf("@%d:%d", flow.Pos.Line, flow.Pos.Column)
		}
	}
}

func unknown(kind, name, owner string, known []string) error {
	const listed = 12
	refusal := diag.Errorf(diag.Pos{}, "%s has no %s %s", owner, kind, name)
	if len(known) > 0 && len(known) <= listed {
		refusal.Hintf("it has %s", strings.Join(known, ", "))
	}
	return refusal.Suggest(name, known)
}

// A Flow is one of the user's flows.
type Flow struct {
	Name     string `json:"name"` // with the path of its instance
	Instance string `json:"instance,omitempty"`
	Role     string `json:"role"` // input, output, memory or local
	Pos      string `json:"pos,omitempty"`
}

// flows describes each flow of the node.
func (d *Design) flows() []Flow {
	flows := make([]Flow, len(d.node.Flows))
	for id, flow := range d.node.AllFlows() {
		if flow.Name != "" {
			flows[id] = Flow{Name: flow.Name, Instance: d.instance(id), Role: "local", Pos: place(flow.Pos)}
		}
		if flow.Role == dcplus.RolePresence {
			flows[id].Name = "^" + flow.Name
		}
	}
	for _, def := range d.node.Defs {
		if def.Kind == dcplus.DefMemo {
			flows[def.Flow].Role = "memory"
		}
	}
	for _, id := range d.node.Inputs {
		flows[id].Role, flows[id].Instance = "input", ""
	}
	for _, id := range d.node.Outputs {
		flows[id].Role, flows[id].Instance = "output", ""
	}
	return flows
}

// identity is equal for the copies of one flow, and for the presence and the value of a local signal.
func (f Flow) identity() Flow {
	if f.Role == "memory" {
		f.Role = "local"
	}
	return f
}

func place(pos diag.Pos) string {
	if !pos.Known() {
		return ""
	}
	return pos.Portable()
}

package verify

import (
	"slices"

	"dcc/dcplus"
)

// A front end cannot know which nodes the linker will give a caller, so each assumes what a caller
// would have to see to. A pragma tells such an assumption from any other, and its text names the property.
const (
	precondition = "precondition"
	owed         = "owed" // a precondition that some part of the design must meet
)

// OwePreconditions makes a property of each precondition that does not only speak of the inputs of a system: those of the nodes that it
// calls and, if it is the closed loop of two nodes, those of each on what the other gives it. A run stops where it did before.
func OwePreconditions(system *dcplus.Node, isLoop bool) *dcplus.Node {
	free := map[*dcplus.Node][]dcplus.FlowID{system: system.Inputs}
	for call := range system.Calls() {
		for i, arg := range call.Args {
			if isLoop && slices.Contains(system.Inputs, arg) {
				free[call.Callee] = append(free[call.Callee], call.Callee.Inputs[i])
			}
		}
	}
	return changePreconditions(system, func(node *dcplus.Node, assertion *dcplus.Assertion, name string) {
		if node != system && (free[node] == nil || !readsOnly(node, assertion, free[node])) {
			assertion.Kind, assertion.Pragmas = dcplus.Require, []dcplus.Pragma{{Name: owed, Text: name}}
		}
	})
}

// ClaimDeclarations makes a property of the subrange of each input of an observer, unless that is an input of the system.
// As an assumption it would hide the runs in which the system leaves it. The observer's contract stays assumed.
func ClaimDeclarations(observer, system *dcplus.Node) *dcplus.Node {
	isFree := func(name string) bool {
		return slices.ContainsFunc(system.Inputs, func(id dcplus.FlowID) bool { return system.Flows[id].Name == name })
	}
	return changePreconditions(observer, func(node *dcplus.Node, assertion *dcplus.Assertion, name string) {
		declares := func(id dcplus.FlowID) bool {
			return node.Flows[id].Pos == assertion.Pos && !isFree(node.Flows[id].Name)
		}
		if node != observer || slices.ContainsFunc(node.Inputs, declares) {
			assertion.Kind, assertion.Text, assertion.Pragmas = dcplus.Prove, name, nil
		}
	})
}

// changePreconditions gives a root in which change has seen a copy of each.
func changePreconditions(root *dcplus.Node, change func(node *dcplus.Node, assertion *dcplus.Assertion, name string)) *dcplus.Node {
	return dcplus.Rewrite(root, func(node *dcplus.Node) *dcplus.Node {
		changed := node
		for i, assertion := range node.Assertions {
			if len(assertion.Pragmas) == 0 || assertion.Pragmas[0].Name != precondition {
				continue
			}
			if changed == node {
				changed = node.Clone()
			}
			change(node, &changed.Assertions[i], assertion.Pragmas[0].Text)
		}
		return changed
	})
}

// readsOnly reports whether an assertion depends on no inputs but some, at any instant.
func readsOnly(node *dcplus.Node, assertion *dcplus.Assertion, inputs []dcplus.FlowID) bool {
	demand, seen := dcplus.NewDemand(node), map[dcplus.Item]bool{}
	for pending := []dcplus.Item{assertion.Cond.Item()}; len(pending) > 0; {
		item := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; seen[item] || item.Index == 0 && item.Table != dcplus.InDefs {
			continue
		}
		if seen[item], pending = true, demand.Needs(pending, item); item.Table == dcplus.InFlows {
			for _, def := range demand.Defs[item.Index] {
				pending = append(pending, dcplus.Item{Table: dcplus.InDefs, Index: def})
			}
		}
	}
	return !slices.ContainsFunc(node.Inputs, func(id dcplus.FlowID) bool { return seen[id.Item()] && !slices.Contains(inputs, id) })
}

// claim makes a property of each assumption that has a pragma of some name. Breaking one still ends the run.
func claim(node *dcplus.Node, name string) *dcplus.Node {
	claimed := node.Clone()
	for i, assertion := range node.Assertions {
		at := slices.IndexFunc(assertion.Pragmas, func(pragma dcplus.Pragma) bool { return pragma.Name == name })
		if at >= 0 && (assertion.Kind == dcplus.Assume || name == owed && assertion.Kind == dcplus.Require) {
			claimed.Assertions[i].Kind = dcplus.Require
			assertion.Kind, assertion.Text = dcplus.Prove, assertion.Pragmas[at].Text
			claimed.Assertions = append(claimed.Assertions, assertion)
		}
	}
	return claimed
}

package sts

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// Check tests that a checked node is in STS.
func Check(node *dcplus.Node) error {
	if err := dcplus.CheckBoolean(node); err != nil {
		return err
	}
	var problems diag.List
	demand := func(holds bool, pos diag.Pos, what string) {
		if !holds {
			problems.Errorf(pos.Or(node.Pos), "STS has no %s", what)
		}
	}
	for id, clock := range node.AllClocks() {
		demand(IsFlat(node, id), node.Flows[clock.Flow].Pos, "clock but those of Booleans on the tick")
	}
	defs := node.DefsByFlow()
	for id, flow := range node.AllFlows() {
		demand(len(defs[id]) <= 1, flow.Pos, "flow with several definitions")
		demand(flow.Reset == 0, flow.Pos, "reset of a memory")
	}
	for _, def := range node.Defs {
		switch clock := node.Flows[def.Flow].Clock; def.Kind {
		case dcplus.DefEqu:
			demand(def.At == clock, def.Pos, "equation on another clock than its flow's")
		case dcplus.DefMemo:
			demand(def.At == dcplus.Tick && clock == dcplus.Tick, def.Pos, "memory off the tick")
		case dcplus.DefCall:
			demand(def.Call.Callee.External && def.Call.Count == 0, def.Pos, "loop, and no call but of the host")
		default:
			demand(false, def.Pos, "default and no stop")
		}
	}
	demand(len(node.Dependencies) == 0, node.Pos, "explicit dependency")
	return problems.Err()
}

// IsFlat reports whether a clock of bDC+ can stand in STS as it is.
func IsFlat(node *dcplus.Node, id dcplus.ClockID) bool {
	clock := &node.Clocks[id]
	flow := &node.Flows[clock.Flow]
	return clock.Kind != dcplus.ClockOn ||
		clock.Parent == dcplus.Tick && flow.Clock == dcplus.Tick && flow.Type.Kind == dcplus.KindBool && clock.Value == 1
}

// CheckDC tests that a checked node is in DC.
func CheckDC(node *dcplus.Node) error {
	if err := Check(node); err != nil {
		return err
	}
	actual := make([]bool, len(node.Flows))
	for call := range node.Calls() {
		for _, id := range slices.Concat(call.Args, call.Results, []dcplus.FlowID{call.Done}) {
			actual[id] = true
		}
	}
	for _, id := range slices.Concat(node.Inputs, node.Outputs) {
		actual[id] = false
	}
	var problems diag.List
	for id, flow := range node.AllFlows() {
		if flow.Clock != dcplus.Tick && !actual[id] {
			problems.Errorf(flow.Pos.Or(node.Pos), "in DC, %s must always be present", node.Label(id))
		}
	}
	for _, assertion := range node.Assertions {
		if assertion.At != dcplus.Tick {
			problems.Errorf(assertion.Pos.Or(node.Pos), "in DC, an assertion has no clock")
		}
	}
	return problems.Err()
}

// Package schedule turns a flat, Total node (see package optimise) into the
// sequential step program that the C generator and the fast simulator consume.
//
// Clocks and the branches of conditionals are one tree of guards. Five stages
// follow each other:
//
//	place.go     puts each value under the deepest guard that covers all its uses
//	steps.go     makes the assignments and calls, and what must precede each
//	order.go     orders them so that few guards are tested twice, as nested switches
//	mirrors.go   reads a memory itself wherever it holds the value that is needed
//	coalesce.go  lets variables share storage, so that memories are updated in place
//
// The steps get more orderings from sequence.go, where the order of stores or of effects
// shows, and from inplace.go. Then emit.go writes the result as a Procedure (program.go),
// in which fold.go makes one case of the many like cases of a switch.
package schedule

import "dcc/dcplus"

// Schedule makes the step program of a root and of the bodies that it calls.
func Schedule(root *dcplus.Node, sites []dcplus.Site) *Program {
	program := &Program{Sites: sites}
	procedures := map[*dcplus.Node]*Procedure{}
	for _, node := range dcplus.Reachable(root) {
		if node.External {
			continue
		}
		procedures[node] = procedure(node, procedures, node == root)
		program.Procedures = append(program.Procedures, procedures[node])
	}
	return program
}

// Function makes the procedure of a node that has no memory and calls no body. It needs no state.
func Function(node *dcplus.Node) *Procedure { return procedure(node, nil, false) }

func procedure(node *dcplus.Node, callees map[*dcplus.Node]*Procedure, root bool) *Procedure {
	steps := makeSteps(place(node))
	body := order(steps)
	readers := steps.readMemories(body)
	return emit(steps, body, coalesce(steps, body, readers), callees, root)
}

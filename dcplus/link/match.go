package link

import (
	"fmt"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/words"
)

var kindNames = []string{dcplus.NodeReactive: "node", dcplus.NodeFunction: "function", dcplus.NodeProcedure: "procedure", dcplus.NodeConstant: "constant"}

func ports(node *dcplus.Node) []dcplus.FlowID { return slices.Concat(node.Inputs, node.Outputs) }

// mismatch reports a difference, and shows both sides: a .dc file has no source lines to show.
func (l *linker) mismatch(declared, other *dcplus.Node, format string, args ...any) *diag.Diagnostic {
	what := "defined"
	if other.External {
		what = "also declared"
	}
	return l.diagnostics.Errorf(declared.Pos, "%s %s", declared.Name, fmt.Sprintf(format, args...)).
		Notef(diag.Pos{}, "declared as %s", signature(declared)).Notef(other.Pos, "%s as %s", what, signature(other))
}

func signature(node *dcplus.Node) string {
	list := func(flows []dcplus.FlowID) string {
		words := make([]string, len(flows))
		for i, id := range flows {
			words[i] = node.Flows[id].Name + ": " + portType(&node.Flows[id])
		}
		return "(" + strings.Join(words, "; ") + ")"
	}
	return node.Name + list(node.Inputs) + " returns " + list(node.Outputs)
}

func portType(flow *dcplus.Flow) string {
	if flow.Role == dcplus.RoleEvent {
		return "event"
	}
	return flow.Type.String()
}

// portName names the port at a position in a message.
func portName(node *dcplus.Node, position int) string {
	name := node.Flows[ports(node)[position]].Name
	if position < len(node.Inputs) {
		return fmt.Sprintf("input %d (%s)", position+1, name)
	}
	return fmt.Sprintf("output %d (%s)", position-len(node.Inputs)+1, name)
}

// matchBody tests that a body can stand for a declaration.
func (l *linker) matchBody(declared, body *dcplus.Node) bool {
	if !l.matchTypes(declared, body, convertible) {
		return false
	}
	if position := clockDifference(declared, body, false); position >= 0 && (l.uses[declared].clocked || !singleClocked(declared)) {
		l.mismatch(declared, body, "is declared with its %s on another clock than in its body", portName(declared, position))
		return false
	}
	l.warnOfOrder(declared, body)
	return true
}

// matchExternal tests that one C function can serve two declarations.
func (l *linker) matchExternal(declared, first *dcplus.Node) bool {
	// Within one file they may differ, as a generic external has an instance for each use.
	if l.homes[declared] == l.homes[first] {
		return !hasSpec(declared) && !hasSpec(first) && new(linker).agree(declared, first)
	}
	return l.agree(declared, first)
}

func (l *linker) agree(declared, first *dcplus.Node) bool {
	if declared.Kind != first.Kind {
		l.mismatch(declared, first, "is declared as a %s here and as a %s elsewhere", kindNames[declared.Kind], kindNames[first.Kind])
		return false
	}
	if !l.matchTypes(declared, first, dcplus.Identical) {
		return false
	}
	if position := clockDifference(declared, first, true); position >= 0 {
		l.mismatch(declared, first, "is declared with its %s on another clock elsewhere", portName(declared, position))
		return false
	}
	l.warnOfOrder(declared, first)
	return true
}

func (l *linker) matchTypes(declared, other *dcplus.Node, same func(a, b *dcplus.Type) bool) bool {
	where := "in its body"
	if other.External {
		where = "elsewhere"
	}
	if len(declared.Inputs) != len(other.Inputs) || len(declared.Outputs) != len(other.Outputs) {
		d := l.mismatch(declared, other, "is declared with %s, but has %s %s", portCount(declared), portCount(other), where)
		if hasRole(declared, dcplus.RolePresence) != hasRole(other, dcplus.RolePresence) {
			d.Hintf("a valued Esterel signal is two parameters: a Boolean for its presence, then its value")
		}
		return false
	}
	theirs := ports(other)
	for i, id := range ports(declared) {
		if a, b := declared.Flows[id].Type, other.Flows[theirs[i]].Type; !same(a, b) {
			d := l.mismatch(declared, other, "is declared with its %s of type %s, but that has type %s %s", portName(declared, i), a, b, where)
			explain(d, a, b)
			return false
		}
	}
	return true
}

func portCount(node *dcplus.Node) string {
	return words.Count(len(node.Inputs), "input") + " and " + words.Count(len(node.Outputs), "output")
}

func hasRole(node *dcplus.Node, role dcplus.Role) bool {
	return slices.ContainsFunc(ports(node), func(id dcplus.FlowID) bool { return node.Flows[id].Role == role })
}

// convertible is Identical, but lets an enum or a struct with no name stand for one that has a name.
func convertible(a, b *dcplus.Type) bool {
	switch {
	case a.Kind != b.Kind || a.Name != b.Name && a.Name != "" && b.Name != "":
		return false
	case a.Kind == dcplus.KindEnum:
		return slices.Equal(a.Labels, b.Labels)
	case a.Kind == dcplus.KindArray:
		return a.Len == b.Len && convertible(a.Elem, b.Elem)
	case a.Kind == dcplus.KindStruct:
		return slices.EqualFunc(a.Fields, b.Fields, func(x, y dcplus.Field) bool { return x.Name == y.Name && convertible(x.Type, y.Type) })
	}
	return dcplus.Identical(a, b)
}

// explain says where two types differ, when their names do not.
func explain(d *diag.Diagnostic, a, b *dcplus.Type) {
	switch {
	case a.Kind == dcplus.KindReal && b.Kind == dcplus.KindReal:
		d.Hintf("Lustre's real is Esterel's double and SIGNAL's dreal; Esterel's float and SIGNAL's real are narrower")
	case a.Kind == dcplus.KindArray && b.Kind == dcplus.KindArray:
		explain(d, a.Elem, b.Elem)
	case a.String() != b.String():
	case contents(a) != contents(b):
		d.Notef(diag.Pos{}, "here %s is %s, and there it is %s", a, contents(a), contents(b))
	default:
		for i := range a.Fields {
			if !dcplus.Identical(a.Fields[i].Type, b.Fields[i].Type) {
				explain(d, a.Fields[i].Type, b.Fields[i].Type)
				return
			}
		}
	}
}

func contents(t *dcplus.Type) string {
	switch t.Kind {
	case dcplus.KindEnum:
		return "enum {" + strings.Join(t.Labels, ", ") + "}"
	case dcplus.KindStruct:
		return "struct " + (&dcplus.Type{Kind: dcplus.KindStruct, Fields: t.Fields}).String()
	case dcplus.KindString:
		return fmt.Sprintf("a string of %d bytes", t.Len)
	}
	return "a type of the host's C"
}

func singleClocked(node *dcplus.Node) bool {
	return !slices.ContainsFunc(ports(node), func(id dcplus.FlowID) bool { return node.Flows[id].Clock != dcplus.Tick })
}

// clockDifference is the position of the first port that two nodes put on
// different clocks, or -1. Unless strict, a port whose clock is left to the
// clock equations differs from none.
func clockDifference(a, b *dcplus.Node, strict bool) int {
	ours, theirs := ports(a), ports(b)
	facing := map[dcplus.FlowID]dcplus.FlowID{0: 0}
	for i, id := range ours {
		facing[id] = theirs[i]
	}
	for i, id := range ours {
		for x, y := a.Flows[id].Clock, b.Flows[theirs[i]].Clock; x != 0 || y != 0; x, y = a.Clocks[x].Parent, b.Clocks[y].Parent {
			left, right := a.Clocks[x], b.Clocks[y]
			flow, isPort := facing[left.Flow]
			if !strict && (x == 0 || y == 0 || left.Kind == dcplus.ClockOf || right.Kind == dcplus.ClockOf) {
				break
			}
			if left.Kind != right.Kind || left.Value != right.Value || isPort && flow != right.Flow {
				return i
			}
		}
	}
	return -1
}

// warnOfOrder warns when a name that both sides use stands at different positions.
func (l *linker) warnOfOrder(declared, other *dcplus.Node) {
	for _, side := range [][2][]dcplus.FlowID{{declared.Inputs, other.Inputs}, {declared.Outputs, other.Outputs}} {
		theirs := map[string]bool{}
		for _, id := range side[1] {
			theirs[strings.ToLower(other.Flows[id].Name)] = true
		}
		for i, id := range side[0] {
			name, facing := declared.Flows[id].Name, other.Flows[side[1][i]].Name
			// A presence bears the name of the value after it.
			presence := declared.Flows[id].Role == dcplus.RolePresence || other.Flows[side[1][i]].Role == dcplus.RolePresence
			if name != "" && !presence && theirs[strings.ToLower(name)] && !strings.EqualFold(name, facing) {
				l.mismatch(declared, other, "has the same names in another order: %s is bound to %s", name, facing).
					Hintf("parameters match by position").Warning = true
				return
			}
		}
	}
}

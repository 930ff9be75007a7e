package reference

import (
	"fmt"
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// A Turn is one step on the way from the root to an instance: a call, by its
// index among the definitions, and the turn of its loop.
type Turn struct{ Def, Turn int }

// A Hole is a source of undefined values, which a run may Fill. It is what a
// flow holds from earlier instants, a result of an external (see Config.Open),
// or an OpUndefined.
type Hole struct {
	Name string // unique in the Machine
	Type *dcplus.Type
	Pos  diag.Pos
	Path []Turn        // to the instance that has it; none for the root
	Flow dcplus.FlowID // in the node of that instance, which is the caller of an external
	Expr dcplus.ExprID // if there is no Flow
}

type hole struct {
	Hole
	memory bool
	choice Value
}

// filling replaces the undefined parts by those chosen for this instant.
func (h *hole) filling(parts []Part) []Part {
	if h == nil || h.choice == nil {
		return parts
	}
	parts = slices.Clone(parts)
	for i := range parts {
		if parts[i].Undefined {
			parts[i] = h.choice[i]
		}
	}
	return parts
}

func (in *instance) addHole(h Hole, memory bool) *hole {
	h.Path = in.path
	in.holes = append(in.holes, &hole{Hole: h, memory: memory})
	return in.holes[len(in.holes)-1]
}

// flowHole makes the hole of a flow. A memory with no name takes that of the flow that it memorises.
func (in *instance) flowHole(id dcplus.FlowID) *hole {
	flow, memory := &in.node.Flows[id], false
	h := Hole{Name: flow.Name, Type: flow.Type, Pos: flow.Pos, Flow: id}
	for _, index := range in.defs[id] {
		def := &in.node.Defs[index]
		memory = def.Kind == dcplus.DefMemo
		if next := &in.node.Exprs[def.Expr]; memory && h.Name == "" && next.Op == dcplus.OpRead {
			h.Name = in.node.Flows[next.Flow()].Name
		}
	}
	return in.addHole(h, memory)
}

// Holes lists the sources of undefined values. One that has no name in the
// source is named by its line and column, and a repeated name gets #2, #3 and so on, memories first.
func (m *Machine) Holes() []Hole {
	holes, uses := make([]Hole, len(m.holes)), map[string]int{}
	for _, memories := range []bool{true, false} {
		for i, h := range m.holes {
			if h.memory != memories {
				continue
			}
			holes[i] = h.Hole
			name := h.Name
			if name == "" {
				name = fmt.Sprintf("%d:%d", h.Pos.Line, h.Pos.Column)
			}
			for holes[i].Name = name; uses[holes[i].Name] > 0; {
				uses[name]++
				holes[i].Name = fmt.Sprintf("%s#%d", name, uses[name])
			}
			uses[holes[i].Name] = 1
		}
	}
	return holes
}

// Fill chooses the value of a hole for the next Step. Parts that are defined at that instant stay as they are.
func (m *Machine) Fill(hole int, choice Value) { m.holes[hole].choice = choice }

// A Claim is a Prove assertion of one instance, at one instant.
type Claim struct {
	Assertion *dcplus.Assertion
	Path      []Turn
	Active    bool // its clock is
	Value     Part
}

// Refuted reports whether the property is false. An undefined or faulty one is not.
func (c *Claim) Refuted() bool { return c.Active && !c.Value.flawed() && c.Value.Word == 0 }

type claim struct {
	Claim
	signal
}

// Claims gives the properties as they were at the last Step.
func (m *Machine) Claims() []Claim {
	claims := make([]Claim, len(m.claims))
	for i, c := range m.claims {
		claims[i] = c.Claim
		claims[i].Active, claims[i].Value = c.presence.yes(), Part{Undefined: true}
		if c.value.known {
			claims[i].Value = c.value.parts[0]
		}
	}
	return claims
}

package causality

import "dcc/dcplus"

// MaxWrittenOut is the most flows and operators of the loops that are written out on cycles.
const MaxWrittenOut = 500_000

// arrayLoops lists the array loops on the component that are only operators once they are written out.
func (c *circuit) arrayLoops() (loops []*dcplus.Call) {
	for i := range c.gates {
		if g := &c.gates[i]; g.kind == gateCall && c.callOf(g).Call.Count > 0 && !c.callOf(g).Call.Callee.External {
			loops = append(loops, c.callOf(g).Call)
		}
	}
	return loops
}

// writeOut puts the turns of some loops in their place. It gives nil if they are too long.
func writeOut(node *dcplus.Node, loops map[*dcplus.Call]bool) *dcplus.Node {
	b := dcplus.NewBuilder(node.Clone())
	b.Node.Defs = nil
	turns, size := map[*dcplus.Call]bool{}, 0
	for _, def := range node.Defs {
		if !loops[def.Call] {
			b.Node.Defs = append(b.Node.Defs, def)
			continue
		}
		if size += def.Call.Count * (len(def.Call.Callee.Flows) + len(def.Call.Callee.Exprs)); size > MaxWrittenOut {
			return nil
		}
		first := len(b.Node.Defs)
		b.At(def.Pos).Turns(def.Call, def.At)
		for _, turn := range b.Node.Defs[first:] {
			turns[turn.Call] = true
		}
	}
	expanded, _ := dcplus.Expand(b.Node, func(call *dcplus.Call) bool { return !turns[call] })
	return expanded
}

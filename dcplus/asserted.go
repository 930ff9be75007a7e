package dcplus

// Executable gives n with its asserted definitions turned into what a run can
// do with them. One on a flow that nothing else defines becomes its
// definition. Any other becomes the assumption that it holds.
func (n *Node) Executable() *Node {
	if len(n.AssertedDefs) == 0 {
		return n
	}
	b := NewBuilder(n.Clone())
	b.Node.AssertedDefs = nil
	defined := make([]bool, len(n.Flows))
	for flow, defs := range n.DefsByFlow() {
		defined[flow] = len(defs) > 0
	}
	for _, input := range n.Inputs {
		defined[input] = true
	}
	for _, output := range n.Outputs {
		defined[output] = defined[output] || n.External
	}
	for _, def := range n.AssertedDefs {
		b.At(def.Pos)
		if !defined[def.Flow] {
			defined[def.Flow] = true
			b.Node.Defs = append(b.Node.Defs, def)
			continue
		}
		value := def.Expr
		if def.Kind == DefMemo {
			memory := n.Flows[def.Flow]
			memory.Name, memory.Role = "", RolePlain
			copied := b.AddFlow(memory)
			b.Memo(copied, value, def.At)
			value = b.Read(copied)
		}
		b.Assert(Assume, b.Apply(OpEq, b.Read(def.Flow), value), def.At, "the asserted definition of "+n.Label(def.Flow)+" is violated")
	}
	return b.Node
}

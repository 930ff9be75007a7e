package optimise

import (
	"math/bits"

	"dcc/dcplus"
)

// Rings takes a flat node, and turns each long delay line that is read at few
// places into a ring buffer: an instant moves its head, not its elements.
//
// Before:                                   After:
//
//	memo: m concat(array(x), slice(m, …))    memo: head h
//	equ:  y index(m, #99)                    memo: ring update(ring, h, x)   where h = (head - 1) & 127
//	                                         equ:  y index(ring, (head + 99) & 127)
func Rings(node *dcplus.Node) *dcplus.Node {
	lines := delayLines(node)
	if len(lines) == 0 {
		return node
	}
	demand := dcplus.NewDemand(node)
	r, rings := newRewriter(demand), map[dcplus.FlowID]*ring{}
	for _, item := range demand.Order {
		switch id := item.Index; {
		case item.Table == dcplus.InFlows && lines[dcplus.FlowID(id)] != nil:
			r.rewrite(item) // what only the shift reads of it is dead
			rings[dcplus.FlowID(id)] = r.newRing(dcplus.FlowID(id))
		case item.Table == dcplus.InDefs && node.Defs[id].Kind == dcplus.DefMemo && lines[node.Defs[id].Flow] != nil:
			def := &node.Defs[id]
			r.At(def.Pos)
			rings[def.Flow].push(r, lines[def.Flow], r.values[def.Expr], r.clocks[def.At])
		case item.Table == dcplus.InExprs && node.Exprs[id].Op == dcplus.OpIndex && lines[readOf(node, node.Exprs[id].Args[0])] != nil:
			e := &node.Exprs[id]
			ring := rings[readOf(node, e.Args[0])]
			r.values[id] = r.At(e.Pos).index(ring.buffer, ring.slot(r, r.convert(dcplus.Int32, r.values[e.Args[1]])))
		default:
			r.rewrite(item)
		}
	}
	return r.finish()
}

// A delayLine is an array memory that is shifted by one place at each memorisation.
type delayLine struct {
	entry int // the index at which the new element enters
	taps  int
}

func readOf(node *dcplus.Node, id dcplus.ExprID) dcplus.FlowID {
	if node.Exprs[id].Op != dcplus.OpRead {
		return 0
	}
	return node.Exprs[id].Flow()
}

// delayLines finds those that only their shift and a few taps read.
func delayLines(node *dcplus.Node) map[dcplus.FlowID]*delayLine {
	const shortest, elementsPerTap = 16, 4
	lines, shifts := map[dcplus.FlowID]*delayLine{}, map[dcplus.ExprID]dcplus.FlowID{}
	for _, def := range node.Defs {
		if def.Kind != dcplus.DefMemo || node.Flows[def.Flow].Type.Len < shortest || node.Exprs[def.Expr].Op != dcplus.OpConcat {
			continue
		}
		length := node.Flows[def.Flow].Type.Len
		for side, part := range node.Exprs[def.Expr].Args {
			rest := &node.Exprs[part]
			if rest.Op == dcplus.OpSlice && readOf(node, rest.Args[0]) == def.Flow && rest.Type.Len == length-1 &&
				node.Exprs[rest.Args[1]].Imm.Int() == int64(1-side) && node.Exprs[rest.Args[2]].Imm == 1 {
				lines[def.Flow], shifts[part], shifts[def.Expr] = &delayLine{entry: (1 - side) * (length - 1)}, def.Flow, def.Flow
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	demand := dcplus.NewDemand(node)
	var needs []dcplus.Item
	for _, user := range demand.Order {
		for _, used := range demand.Needs(needs[:0], user) {
			flow := dcplus.FlowID(used.Index)
			if used.Table == dcplus.InExprs {
				flow = max(readOf(node, dcplus.ExprID(used.Index)), shifts[dcplus.ExprID(used.Index)])
			} else if used.Table != dcplus.InFlows || user.Table == dcplus.InExprs {
				continue
			}
			line := lines[flow]
			switch id := dcplus.ExprID(user.Index); {
			case line == nil:
			case user.Table == dcplus.InDefs && node.Defs[id].Kind == dcplus.DefMemo && node.Defs[id].Flow == flow:
			case user.Table == dcplus.InExprs && shifts[id] == flow:
			case user.Table == dcplus.InExprs && node.Exprs[id].Op == dcplus.OpIndex && readOf(node, node.Exprs[id].Args[0]) == flow:
				line.taps++
			default:
				delete(lines, flow)
			}
		}
	}
	for flow, line := range lines {
		if len(demand.Defs[flow]) > 1 || line.taps*elementsPerTap > node.Flows[flow].Type.Len {
			delete(lines, flow)
		}
	}
	return lines
}

type ring struct {
	buffer, head         dcplus.ExprID
	bufferFlow, headFlow []dcplus.FlowID
}

// newRing makes a buffer whose length is a power of two, so that a mask wraps an index around.
func (r *rewriter) newRing(line dcplus.FlowID) *ring {
	flow, init := &r.old.Flows[line], r.initial(line)
	if spare := 1<<bits.Len(uint(flow.Type.Len-1)) - flow.Type.Len; spare > 0 && flow.Type.Leaves() <= dcplus.MaxElements/2 {
		init = r.concat(init, r.plain(dcplus.OpRepeat, dcplus.ArrayOf(flow.Type.Elem, spare), r.part(init, 0)))
	}
	made := &ring{}
	made.buffer, made.bufferFlow = r.memory(flow.Name, init, r.clocks[flow.Reset], anything)
	made.head, made.headFlow = r.memory("head", r.integer(dcplus.Int32, 0), r.clocks[flow.Reset], anything)
	return made
}

// slot is the place in the buffer of an element of the line.
func (g *ring) slot(r *rewriter, index dcplus.ExprID) dcplus.ExprID {
	return r.apply(dcplus.OpModEuclid, r.apply(dcplus.OpAdd, g.head, index), r.integer(dcplus.Int32, int64(r.Type(g.buffer).Len)))
}

func (g *ring) push(r *rewriter, line *delayLine, shifted dcplus.ExprID, at dcplus.ClockID) {
	move := int64(1)
	if line.entry == 0 {
		move = -1
	}
	r.store(g.headFlow, g.slot(r, r.integer(dcplus.Int32, move)), at)
	r.store(g.bufferFlow, r.update(g.buffer, g.slot(r, r.integer(dcplus.Int32, int64(line.entry)+move)), r.part(shifted, line.entry)), at)
}

package optimise

import (
	"math/bits"

	"dcc/dcplus"
)

// Rings takes a flat node, and turns each long delay line that is only read element
// by element into a ring buffer: an instant moves its head, not its elements. With
// many taps the buffer holds each element twice, so that no tap need wrap around.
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
			rings[dcplus.FlowID(id)] = r.newRing(dcplus.FlowID(id), lines[dcplus.FlowID(id)])
		case item.Table == dcplus.InDefs && node.Defs[id].Kind == dcplus.DefMemo && lines[node.Defs[id].Flow] != nil:
			def := &node.Defs[id]
			r.At(def.Pos)
			rings[def.Flow].push(r, lines[def.Flow], r.values[def.Expr], r.clocks[def.At])
		case item.Table == dcplus.InExprs && node.Exprs[id].Op == dcplus.OpIndex && lines[node.FlowRead(node.Exprs[id].Args[0])] != nil:
			e := &node.Exprs[id]
			ring := rings[node.FlowRead(e.Args[0])]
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

// delayLines finds those that only their shift and their taps read.
func delayLines(node *dcplus.Node) map[dcplus.FlowID]*delayLine {
	const shortest = 16
	lines, shifts := map[dcplus.FlowID]*delayLine{}, map[dcplus.ExprID]dcplus.FlowID{}
	for _, def := range node.Defs {
		if def.Kind != dcplus.DefMemo || node.Flows[def.Flow].Type.Len < shortest || node.Exprs[def.Expr].Op != dcplus.OpConcat {
			continue
		}
		length := node.Flows[def.Flow].Type.Len
		for side, part := range node.Exprs[def.Expr].Args {
			rest := &node.Exprs[part]
			if rest.Op == dcplus.OpSlice && node.FlowRead(rest.Args[0]) == def.Flow && rest.Type.Len == length-1 &&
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
				flow = max(node.FlowRead(dcplus.ExprID(used.Index)), shifts[dcplus.ExprID(used.Index)])
			} else if used.Table != dcplus.InFlows || user.Table == dcplus.InExprs {
				continue
			}
			line := lines[flow]
			switch id := dcplus.ExprID(user.Index); {
			case line == nil:
			case user.Table == dcplus.InDefs && node.Defs[id].Kind == dcplus.DefMemo && node.Defs[id].Flow == flow:
			case user.Table == dcplus.InExprs && shifts[id] == flow:
			case user.Table == dcplus.InExprs && node.Exprs[id].Op == dcplus.OpIndex && node.FlowRead(node.Exprs[id].Args[0]) == flow:
				line.taps++
			default:
				delete(lines, flow)
			}
		}
	}
	for flow := range lines {
		if len(demand.Defs[flow]) > 1 || node.Flows[flow].Type.Leaves() > dcplus.MaxElements/4 {
			delete(lines, flow)
		}
	}
	return lines
}

type ring struct {
	buffer, head         dcplus.ExprID
	bufferFlow, headFlow []dcplus.FlowID
	length               int64 // a power of two, so that a mask wraps an index around
	doubled              bool
}

func (r *rewriter) newRing(id dcplus.FlowID, line *delayLine) *ring {
	const fewTaps = 4
	flow, init := &r.old.Flows[id], r.initial(id)
	made := &ring{length: 1 << bits.Len(uint(flow.Type.Len-1)), doubled: line.taps > fewTaps}
	if spare := int(made.length) - flow.Type.Len; spare > 0 {
		init = r.concat(init, r.plain(dcplus.OpRepeat, dcplus.ArrayOf(flow.Type.Elem, spare), r.part(init, 0)))
	}
	if made.doubled {
		init = r.concat(init, init)
	}
	made.buffer, made.bufferFlow = r.memory(flow.Name, init, r.clocks[flow.Reset], anything)
	made.head, made.headFlow = r.memory("head", r.integer(dcplus.Int32, 0), r.clocks[flow.Reset], anything)
	return made
}

// wrapped is the place, in the first copy, of the element that many after the head.
func (g *ring) wrapped(r *rewriter, offset dcplus.ExprID) dcplus.ExprID {
	return r.apply(dcplus.OpModEuclid, r.apply(dcplus.OpAdd, g.head, offset), r.integer(dcplus.Int32, g.length))
}

// slot is a place of an element of the line.
func (g *ring) slot(r *rewriter, index dcplus.ExprID) dcplus.ExprID {
	if g.doubled {
		return r.apply(dcplus.OpAdd, g.wrapped(r, r.integer(dcplus.Int32, 0)), index)
	}
	return g.wrapped(r, index)
}

func (g *ring) push(r *rewriter, line *delayLine, shifted dcplus.ExprID, at dcplus.ClockID) {
	move := int64(1)
	if line.entry == 0 {
		move = -1
	}
	entering, place := r.part(shifted, line.entry), g.wrapped(r, r.integer(dcplus.Int32, int64(line.entry)+move))
	buffer := r.update(g.buffer, place, entering)
	if g.doubled {
		buffer = r.update(buffer, r.apply(dcplus.OpAdd, place, r.integer(dcplus.Int32, g.length)), entering)
	}
	r.store(g.headFlow, g.wrapped(r, r.integer(dcplus.Int32, move)), at)
	r.store(g.bufferFlow, buffer, at)
}

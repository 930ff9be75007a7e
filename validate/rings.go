package validate

import (
	"slices"

	"dcc/dcplus"
	"dcc/schedule"
)

// An element of a ring buffer stays in its cell while that of a delay line moves, so no two of their memories are equal.
// Between instants the cells of a buffer are therefore kept turned by its head, and an instant is run for each value of that head.
// Turning loses nothing, so a wrong guess of what is a ring can only leave the proof open.

// A ring is a head, with the buffers that are written where it points.
type ring struct {
	head    dcplus.FlowID
	length  int // a buffer holds one or more copies of so many elements
	buffers []dcplus.FlowID
}

// maxRingWork bounds the cells of a procedure, times the values that its heads can have together.
const maxRingWork = 4_000_000

// findRings takes for heads the memories that the optimiser has added, and that it masks to get an index.
func findRings(procedure *schedule.Procedure, isNew func(*dcplus.Flow) bool) (rings []*ring) {
	node, from := procedure.Node, map[dcplus.FlowID]*ring{}
	for id, flow := range node.AllFlows() {
		if procedure.Storage[id] == schedule.Memory && flow.Type.Kind == dcplus.KindInt && isNew(flow) {
			from[id] = &ring{head: id}
			rings = append(rings, from[id])
		}
	}
	var headOf func(dcplus.ExprID) *ring
	headOf = func(id dcplus.ExprID) *ring {
		expr := &node.Exprs[id]
		if expr.Op == dcplus.OpRead {
			return from[expr.Flow()]
		} else if len(expr.Args) == 0 || expr.Type.Kind != dcplus.KindInt {
			return nil
		}
		r := headOf(expr.Args[0])
		if mask, constant := node.Literal(expr.Args[len(expr.Args)-1]); r != nil && constant && expr.Op == dcplus.OpBitAnd && mask < maxRingWork {
			r.length = int(mask) + 1
		}
		return r
	}
	var walk func([]schedule.Statement)
	walk = func(body []schedule.Statement) {
		for _, statement := range body {
			switch s := statement.(type) {
			case *schedule.Switch:
				for _, c := range s.Cases {
					walk(c.Body)
				}
			case *schedule.Assign:
				value, kept := &node.Exprs[s.Value], procedure.Storage[s.Target] == schedule.Memory
				if r := headOf(s.Value); !kept {
					from[s.Target] = r
				} else if value.Op == dcplus.OpUpdate && headOf(value.Args[1]) != nil {
					r = headOf(value.Args[1])
					r.buffers = append(r.buffers, s.Target)
				}
			}
		}
	}
	walk(procedure.Body)
	taken := map[dcplus.FlowID]bool{}
	return slices.DeleteFunc(rings, func(r *ring) bool {
		r.buffers = slices.DeleteFunc(r.buffers, func(buffer dcplus.FlowID) bool {
			unfit := taken[buffer] || r.length == 0 || node.Flows[buffer].Type.Len%r.length != 0
			taken[buffer] = true
			return unfit
		})
		return len(r.buffers) == 0
	})
}

// affordable keeps the rings whose cases are few enough, for a procedure of so many cells.
func affordable(rings []*ring, cells int) []*ring {
	for _, r := range rings {
		if cells *= r.length; cells > maxRingWork {
			return nil
		}
	}
	return rings
}

// runTurned runs the body for each value of the heads that are left, each from the value next on.
func (p *procedureInstance[V]) runTurned(left []*ring, next int) {
	if len(left) == 0 {
		p.turn(-1)
		p.run(p.Body)
		p.turn(1)
		return
	}
	cell, t := p.cellOf[left[0].head], p.Node.Flows[left[0].head].Type
	if _, known := p.Known(p.cells[cell]); known {
		p.runTurned(left[1:], 0)
		return
	}
	here := func() {
		p.set(cell, p.Literal(t, dcplus.Word(next)))
		p.runTurned(left[1:], 0)
	}
	if next == left[0].length-1 { // turn has seen to it that there is no other value
		here()
		return
	}
	p.either(p.is(t, p.cells[cell], dcplus.Word(next)), here, func() { p.runTurned(left, next+1) })
}

// turn brings the element at each head to the front of its buffers or, with the direction -1, back.
func (p *procedureInstance[V]) turn(direction int) {
	for _, r := range p.rings {
		for _, buffer := range r.buffers {
			copies := p.Node.Flows[buffer].Type.Len / r.length
			p.set(p.cellOf[buffer], p.turned(p.read(buffer), copies, r.length, p.cells[p.cellOf[r.head]], direction)...)
		}
	}
}

func (m *machine[V]) turned(buffer []V, copies, length int, head V, direction int) (leaves []V) {
	place, known := m.Known(head)
	if condition, yes, no, chosen := m.Choice(head); chosen {
		return m.chooseAll(condition, m.turned(buffer, copies, length, yes, direction), m.turned(buffer, copies, length, no, direction))
	} else if !known || place >= dcplus.Word(length) {
		m.astray = true
		return buffer
	}
	size := len(buffer) / copies
	front := (length + direction*int(place)) % length * (size / length)
	for part := range slices.Chunk(buffer, size) {
		leaves = append(append(leaves, part[front:]...), part[:front]...)
	}
	return leaves
}

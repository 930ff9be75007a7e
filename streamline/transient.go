package streamline

import (
	"math/big"

	"dcc/dcplus"
	"dcc/schedule"
)

// Transients finds the memories that every instant assigns before it reads them,
// like the value of a signal that is only read when the signal is present. They
// become locals. A local that only copies an input, or that an output only
// copies, then gives way to that port.
//
// Before:                            After:
//
//	sent = 0                         sent = 0
//	if a { m = x + 1; sent = 1 }     if a { y = x + 1; sent = 1 }
//	if sent { y = m }
func Transients(procedure *schedule.Procedure) {
	const mostMemories = 4096 // each flag has a set of them
	node := procedure.Node
	a := &assignments{editor: edit(procedure), implied: newTable[memories](node), bit: map[dcplus.FlowID]int{}, exposed: make([]bool, len(node.Flows))}
	for v, flow := range node.AllFlows() {
		if a.implied.facts[v] = new(big.Int); a.storage(v) == schedule.Memory && flow.Type.Scalar() && len(a.bit) < mostMemories {
			a.bit[v] = len(a.bit)
		}
	}
	if len(a.bit) == 0 {
		return
	}
	a.block(procedure.Body, new(big.Int))
	for v := range a.bit {
		if !a.exposed[v] {
			procedure.Storage[v] = schedule.Local
		}
	}
	unset := a.prune()
	for v := range a.bit {
		unset[v] = a.exposed[v] // which follows flags, and so knows better
	}
	a.usePorts(unset)
	a.prune()
}

// memories is a set of bits, which is never changed. The number -1 has them all.
type memories = *big.Int

func everyMemory() memories { return big.NewInt(-1) }

func union(a, b memories) memories        { return new(big.Int).Or(a, b) }
func intersection(a, b memories) memories { return new(big.Int).And(a, b) }

// assignments follows which memories are sure to have been assigned in this instant.
type assignments struct {
	editor
	bit     map[dcplus.FlowID]int
	implied *table[memories] // by Boolean: more that are, if it is true
	exposed []bool           // by memory: it may be read before
}

// implies gives the memories that are assigned if a condition has a value.
func (a *assignments) implies(cond dcplus.ExprID, value dcplus.Word) memories {
	switch e := a.expr(cond); {
	case e.Op == dcplus.OpLiteral && e.Imm != value:
		return everyMemory()
	case e.Op == dcplus.OpRead && value == 1:
		return a.implied.facts[e.Flow()]
	case e.Op == dcplus.OpNot:
		return a.implies(e.Args[0], 1-value)
	case e.Op == dcplus.OpAnd && value == 1, e.Op == dcplus.OpOr && value == 0:
		return union(a.implies(e.Args[0], value), a.implies(e.Args[1], value))
	case e.Op == dcplus.OpAnd, e.Op == dcplus.OpOr:
		return intersection(a.implies(e.Args[0], value), a.implies(e.Args[1], value))
	}
	return new(big.Int)
}

// block gives the memories that are assigned after some statements.
func (a *assignments) block(body block, assigned memories) memories {
	for _, statement := range body {
		operands(statement, func(id *dcplus.ExprID) {
			a.Node.EachRead(*id, func(v dcplus.FlowID) {
				if bit, followed := a.bit[v]; followed && assigned.Bit(bit) == 0 {
					a.exposed[v] = true
				}
			})
		})
		switch s := statement.(type) {
		case *schedule.Assign:
			if a.Type(s.Value) == dcplus.Bool {
				a.implied.set(s.Target, a.implies(s.Value, 1))
			}
			if bit, followed := a.bit[s.Target]; followed && !a.exposed[s.Target] {
				assigned = new(big.Int).SetBit(assigned, bit, 1)
			}
		case *schedule.Call:
			for _, result := range s.Results {
				a.implied.set(result, new(big.Int))
			}
		case *schedule.Switch:
			assigned = a.choose(s, assigned)
		}
	}
	return assigned
}

func (a *assignments) choose(test *schedule.Switch, before memories) memories {
	ways, after := a.ways(test), everyMemory()
	atEnd := make([]memories, ways)
	a.implied.fork(ways, func(way int) {
		body, value, _ := a.way(test, way)
		assigned := before
		if a.Type(test.On) == dcplus.Bool {
			assigned = union(before, a.implies(test.On, value))
			if v := a.Node.FlowRead(test.On); v != 0 && value == 0 {
				a.implied.set(v, everyMemory())
			}
		}
		atEnd[way] = a.block(body, assigned)
		after = intersection(after, atEnd[way])
	}, func(v dcplus.FlowID, ends []change[memories]) memories {
		const fewWays = 64
		joined := everyMemory()
		if ways > fewWays && len(ends) < ways {
			joined = a.implied.facts[v]
		}
		for _, end := range ends {
			joined = intersection(joined, union(end.fact, atEnd[end.way]))
		}
		for way := 0; way < ways && ways <= fewWays; way++ {
			if len(ends) > 0 && int(ends[0].way) == way {
				ends = ends[1:]
			} else {
				joined = intersection(joined, union(a.implied.facts[v], atEnd[way]))
			}
		}
		return joined
	})
	return after
}

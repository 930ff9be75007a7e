package optimise

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
)

// findTwins maps each memory that always equals an earlier one to that one.
//
// It hopes that all memories with one type and initial value are equal, numbers
// every value under that hope, and parts the memories whose memorisations then
// differ, until none does (Alpern, Wegman and Zadeck, 1988). So it also finds two
// copies of one counter. If that takes too long, it only joins memories that are
// given the very same expressions.
func findTwins(demand *dcplus.Demand) map[dcplus.Item]dcplus.FlowID {
	const work = 400_000 // items numbered, over all rounds
	n := newNumbering(demand)
	if len(n.memories) < 2 {
		return nil
	}
	settled := false
	for spent, classes := len(demand.Order), n.refine(false); !settled && spent < work; spent += len(demand.Order) {
		n.number()
		before := classes
		classes = n.refine(true)
		settled = classes == before || classes == len(n.memories)
	}
	if !settled {
		n.identify()
		n.refine(true)
	}
	twins, earliest := map[dcplus.Item]dcplus.FlowID{}, map[int32]dcplus.FlowID{}
	for _, memory := range n.memories {
		if twin, known := earliest[n.class[memory]]; known {
			twins[memory.Item()] = twin
		} else {
			earliest[n.class[memory]] = memory
		}
	}
	return twins
}

// A numbering gives one number to the items of a flat node that are equal, if the memories of each class are.
type numbering struct {
	*dcplus.Demand
	memories []dcplus.FlowID
	class    []int32 // by flow; 0 for what is no memory
	numbers  [dcplus.InDefs + 1][]int32
	keys     *dense.Index[int32]
	spelt    []int32 // the keys end to end, and then the one that is being spelt
	ends     []int   // by number
	types    map[*dcplus.Type]int32
}

func newNumbering(demand *dcplus.Demand) *numbering {
	node := demand.Node
	n := &numbering{Demand: demand, class: make([]int32, len(node.Flows)), keys: dense.NewIndex[int32](len(demand.Order)), types: map[*dcplus.Type]int32{}}
	for table, size := range []int{len(node.Exprs), len(node.Flows), len(node.Clocks), len(node.Defs)} {
		n.numbers[table] = make([]int32, size)
	}
	for _, item := range demand.Order {
		if flow := dcplus.FlowID(item.Index); item.Table == dcplus.InFlows && len(demand.Defs[flow]) > 0 && demand.Memory(flow) {
			n.memories = append(n.memories, flow)
		}
	}
	return n
}

// close gives the number of the key that was spelt, and starts the next.
func (n *numbering) close() int32 {
	start := n.ends[len(n.ends)-1]
	key, hash := n.spelt[start:], dense.Hash(0)
	for _, word := range key {
		hash = hash.With(uint64(word))
	}
	if number := n.keys.Find(hash, func(number int32) bool { return slices.Equal(key, n.spelt[n.ends[number-1]:n.ends[number]]) }); number != 0 {
		n.spelt = n.spelt[:start]
		return number
	}
	n.ends = dense.Append(n.ends, len(n.spelt))
	n.keys.Add(hash, int32(len(n.ends)-1))
	return int32(len(n.ends) - 1)
}

func (n *numbering) forget() {
	n.keys.Clear()
	n.spelt, n.ends = n.spelt[:0], append(n.ends[:0], 0)
}

func (n *numbering) spell(words ...int32) {
	n.spelt = append(dense.Grow(n.spelt, len(words)), words...)
}

func (n *numbering) add(items ...dcplus.Item) {
	for _, item := range items {
		n.spell(n.numbers[item.Table][item.Index])
	}
}

func (n *numbering) addWord(word dcplus.Word) { n.spell(int32(word), int32(word>>32)) }

// identify gives each item a number of its own.
func (n *numbering) identify() {
	for _, numbers := range n.numbers {
		for i := range numbers {
			numbers[i] = int32(i)
		}
	}
}

func (n *numbering) number() {
	n.forget()
	var needs []dcplus.Item
	for _, item := range n.Order {
		n.spell(int32(item.Table))
		needs = n.Needs(needs[:0], item)
		switch id := item.Index; {
		case item.Table == dcplus.InExprs:
			e := &n.Node.Exprs[id]
			if n.types[e.Type] == 0 {
				n.types[e.Type] = int32(len(n.types) + 1)
			}
			if n.spell(int32(e.Op), n.types[e.Type]); e.Op != dcplus.OpRead {
				n.addWord(e.Imm)
			}
			numbers := n.numbers[dcplus.InExprs]
			if len(e.Args) == 2 && (commutes(e.Op, n.Node.Exprs[e.Args[0]].Type) || e.Op == dcplus.OpEq) && numbers[e.Args[0]] > numbers[e.Args[1]] {
				slices.Reverse(needs)
			}
			for i := range len(e.Text) {
				n.spell(int32(e.Text[i]))
			}
		case item.Table == dcplus.InClocks:
			n.spell(int32(n.Node.Clocks[id].Kind))
			n.addWord(n.Node.Clocks[id].Value)
		case item.Table == dcplus.InFlows && n.class[id] != 0:
			n.spell('m', n.class[id])
			needs = needs[:0]
		case item.Table == dcplus.InDefs || len(n.Defs[id]) == 0 || n.Node.Defs[n.Defs[id][0]].Kind == dcplus.DefCall:
			n.spell('i', id)
			needs = needs[:0]
		default:
			n.spell('e')
		}
		n.add(needs...)
		n.numbers[item.Table][item.Index] = n.close()
	}
}

// refine parts each class by what its memories start with and, if asked, are given. It counts the classes.
func (n *numbering) refine(byMemorisations bool) int {
	n.forget()
	for _, memory := range n.memories {
		flow := &n.Node.Flows[memory]
		n.spell(n.class[memory], int32(flow.Init), int32(len(n.Defs[memory])), int32(dcplus.BoolWord(isShadow(*flow))))
		if byMemorisations {
			n.add(flow.Reset.Item())
			for _, index := range n.Defs[memory] {
				n.add(n.Node.Defs[index].At.Item(), n.Node.Defs[index].Expr.Item())
			}
		}
		n.class[memory] = n.close()
	}
	return len(n.ends) - 1
}

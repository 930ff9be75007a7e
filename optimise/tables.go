package optimise

import (
	"cmp"
	"math/bits"
	"slices"

	"dcc/dcplus"
)

// Tabulate takes a flat node, and replaces dense logic on a few small values,
// such as a decoder or the transitions of a small automaton, by constant tables
// that one packed word indexes. A look-up has no branch to mispredict.
func Tabulate(node *dcplus.Node) *dcplus.Node {
	if len(node.Exprs) > largestCopied {
		return node
	}
	demand := dcplus.NewDemand(node)
	t := newTabulator(demand)
	tables := t.choose()
	if len(tables) == 0 {
		return node
	}
	t.presence = findPresence(demand)
	r := newRewriter(demand)
	r.keepsChoices = true
	for _, item := range demand.Order {
		r.rewrite(item)
		if id := dcplus.ExprID(item.Index); item.Table == dcplus.InExprs && tables[id] != nil && t.ready(r, tables[id]) {
			r.values[id] = t.lookUp(r, tables[id], id)
		}
	}
	return r.finish()
}

const (
	indexBits = 8 // of a table
	leafBits  = 5
)

type tabulator struct {
	*dcplus.Demand
	ranges   *ranges
	presence *presence         // once there are tables
	support  [][]dcplus.ExprID // by expression: the small values that it is a function of, in order
	inner    []bool            // by expression: it is computed from its support, not one of those values
	uses     []int32           // by expression
	wanted   []bool            // by expression: something needs it that is not computed with it
}

// A table gives some expressions as functions of one index.
type table struct {
	leaves, results []dcplus.ExprID
}

func newTabulator(demand *dcplus.Demand) *tabulator {
	node := demand.Node
	t := &tabulator{
		Demand: demand, ranges: findRanges(demand),
		support: make([][]dcplus.ExprID, len(node.Exprs)), inner: make([]bool, len(node.Exprs)), wanted: make([]bool, len(node.Exprs)),
		uses: make([]int32, len(node.Exprs)),
	}
	// A small dividend is a leaf, so that a test such as n mod 3 = 0 can be a table of its own.
	dividend := make([]bool, len(node.Exprs))
	for _, e := range node.AllExprs() {
		if t.dividesSlowly(e) {
			dividend[e.Args[0]] = t.width(e.Args[:1]) <= leafBits
		}
	}
	for _, item := range demand.Order {
		if item.Table != dcplus.InExprs {
			continue
		}
		id, e := dcplus.ExprID(item.Index), &node.Exprs[item.Index]
		var support []dcplus.ExprID
		small := bounded(e.Type) && (e.Op.Computed() && !dividend[id] || e.Op == dcplus.OpIf || e.Op == dcplus.OpLiteral)
		for _, arg := range e.Args {
			t.uses[arg]++
			small = small && (t.inner[arg] || t.support[arg] != nil)
			if small {
				support = union(support, t.support[arg])
			}
		}
		if t.inner[id] = small && t.width(support) <= indexBits; t.inner[id] {
			t.support[id] = support
			continue
		}
		for _, arg := range e.Args {
			t.wanted[arg] = true
		}
		if leaf := []dcplus.ExprID{id}; bounded(e.Type) && t.width(leaf) <= leafBits {
			t.support[id] = leaf
		}
	}
	for _, def := range node.Defs {
		t.wanted[def.Expr] = true
		t.uses[def.Expr]++
	}
	return t
}

func union(a, b []dcplus.ExprID) []dcplus.ExprID {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func (t *tabulator) width(leaves []dcplus.ExprID) int {
	total := 0
	for _, leaf := range leaves {
		total += bits.Len64(uint64(t.ranges.exprs[leaf].high - t.ranges.exprs[leaf].low))
	}
	return total
}

// cone lists, in order, the expressions that some are computed from, down to their support.
func (t *tabulator) cone(results []dcplus.ExprID) []dcplus.ExprID {
	members, seen := slices.Clone(results), map[dcplus.ExprID]bool{}
	for i := 0; i < len(members); i++ {
		for _, arg := range t.Node.Exprs[members[i]].Args {
			if t.inner[arg] && !seen[arg] {
				members, seen[arg] = append(members, arg), true
			}
		}
	}
	return union(members, nil)
}

// choose gathers the results whose support lies within a wider one's, and keeps the tables that pay.
func (t *tabulator) choose() map[dcplus.ExprID]*table {
	var results []dcplus.ExprID
	for id := range t.Node.AllExprs() {
		if t.inner[id] && t.wanted[id] && len(t.support[id]) > 0 {
			results = append(results, id)
		}
	}
	slices.SortStableFunc(results, func(a, b dcplus.ExprID) int { return cmp.Compare(len(t.support[b]), len(t.support[a])) })
	var all []*table
	byLeaf := map[dcplus.ExprID][]*table{}
	for _, id := range results {
		const fewOperators, fewTables = 4, 16
		leaves := t.support[id]
		if len(t.cone([]dcplus.ExprID{id})) < fewOperators {
			continue
		}
		others := byLeaf[leaves[0]]
		if i := slices.IndexFunc(others, func(other *table) bool { return len(union(other.leaves, leaves)) == len(other.leaves) }); i >= 0 {
			others[i].results = append(others[i].results, id)
			continue
		}
		all = append(all, &table{leaves, []dcplus.ExprID{id}})
		for _, leaf := range leaves {
			if len(byLeaf[leaf]) < fewTables {
				byLeaf[leaf] = append(byLeaf[leaf], all[len(all)-1])
			}
		}
	}
	odds, chosen := demandOdds(t.Demand), map[dcplus.ExprID]*table{}
	for _, candidate := range all {
		var before, lookUps, busiest float32
		freed := map[dcplus.ExprID]int32{} // an operator is spared when all its uses are
		for _, id := range slices.Backward(t.cone(candidate.results)) {
			if e := &t.Node.Exprs[id]; freed[id] == t.uses[id] || slices.Contains(candidate.results, id) {
				for _, arg := range e.Args {
					freed[arg]++
				}
				before += odds[id] * t.instructions(e)
			}
		}
		for _, id := range candidate.results {
			lookUps, busiest = lookUps+2*odds[id], max(busiest, odds[id])
		}
		if before > 1.25*(lookUps+busiest*float32(3*len(candidate.leaves))) {
			for _, id := range candidate.results {
				chosen[id] = candidate
			}
		}
	}
	return chosen
}

// instructions estimates those of an operator, with its operand's load or its branch.
func (t *tabulator) instructions(e *dcplus.Expr) float32 {
	switch {
	case t.dividesSlowly(e):
		return 6
	case len(e.Args) > 1:
		return 2
	}
	return 0
}

// dividesSlowly reports whether an operator divides integers by what may be no power of two.
func (t *tabulator) dividesSlowly(e *dcplus.Expr) bool {
	if !e.Op.Divides() || !bounded(e.Type) {
		return false
	}
	divisor, known := t.Node.Literal(e.Args[1])
	return !known || divisor&(divisor-1) != 0
}

// ready reports whether all leaves come before the result at hand, so that none can need it.
func (t *tabulator) ready(r *rewriter, of *table) bool {
	return !slices.ContainsFunc(of.leaves, func(leaf dcplus.ExprID) bool { return r.values[leaf] == 0 })
}

// packed is the index of a table: each leaf, less its least value, in bits of its own.
func (t *tabulator) packed(r *rewriter, of *table) dcplus.ExprID {
	word := dcplus.MachineInt(32, true)
	index, shift := r.integer(word, 0), 0
	for _, leaf := range of.leaves {
		values, width := t.ranges.exprs[leaf], t.width([]dcplus.ExprID{leaf})
		offset := r.apply(dcplus.OpSub, r.convert(word, r.values[leaf]), r.integer(word, values.low))
		absent := slices.ContainsFunc(of.results, func(result dcplus.ExprID) bool { return t.presence.mayBeAbsent(leaf, result) })
		if absent && values != whole(t.Node.Exprs[leaf].Type) { // out of its range, it would spill into the other leaves
			offset = r.apply(dcplus.OpBitAnd, offset, r.integer(word, 1<<width-1))
		}
		index = r.apply(dcplus.OpAdd, index, r.apply(dcplus.OpMul, offset, r.integer(word, 1<<shift)))
		shift += width
	}
	return index
}

func (t *tabulator) lookUp(r *rewriter, of *table, result dcplus.ExprID) dcplus.ExprID {
	node, index, shift := t.Node, t.packed(r, of), t.width(of.leaves)
	word := r.Type(index)
	typ, stored := node.Exprs[result].Type, node.Exprs[result].Type
	if octet := dcplus.MachineInt(8, true); typ.Kind == dcplus.KindInt && t.ranges.exprs[result].within(whole(octet)) {
		stored = octet
	}
	cone, values := t.cone([]dcplus.ExprID{result}), map[dcplus.ExprID]dcplus.Word{}
	entry := func(row int) dcplus.Word {
		for _, leaf := range of.leaves {
			width := t.width([]dcplus.ExprID{leaf})
			values[leaf], row = dcplus.Word(min(t.ranges.exprs[leaf].low+int64(row&(1<<width-1)), t.ranges.exprs[leaf].high)), row>>width
		}
		for _, id := range cone {
			switch e := &node.Exprs[id]; e.Op {
			case dcplus.OpLiteral:
				values[id] = e.Imm
			case dcplus.OpIf:
				values[id] = values[e.Args[2-values[e.Args[0]]]]
			default:
				values[id] = dcplus.Eval(e.Op, node.Exprs[e.Args[0]].Type, e.Type, values[e.Args[0]], values[e.Args[len(e.Args)-1]])
			}
		}
		return values[result]
	}
	// The masks are for the C compiler, which knows only the range of a Boolean and would test the index.
	if slices.ContainsFunc(of.leaves, func(leaf dcplus.ExprID) bool { return node.Exprs[leaf].Type != dcplus.Bool }) {
		if typ == dcplus.Bool && 1<<shift <= word.Bits {
			var rows dcplus.Word
			for row := range 1 << shift {
				rows |= entry(row) << row
			}
			count := r.apply(dcplus.OpBitAnd, index, r.integer(word, int64(word.Bits-1)))
			return r.convert(typ, r.apply(dcplus.OpBitAnd, r.apply(dcplus.OpShiftRight, r.literal(word, rows), count), r.integer(word, 1)))
		}
		index = r.apply(dcplus.OpBitAnd, index, r.integer(word, 1<<shift-1))
	}
	entries := r.composeFrom(dcplus.ArrayOf(stored, 1<<shift), func(row int) dcplus.ExprID { return r.integer(stored, entry(row).Int()) })
	return r.convert(typ, r.index(entries, index))
}

package causality

import (
	"math/bits"
	"slices"

	"dcc/dcplus"
	"dcc/internal/graph"
)

// maxWidth is the most bits of an integer whose value the analysis follows.
const maxWidth = 24

// facts are what the analysis of each component needs to know of the whole node.
type facts struct {
	*Graph
	tree      *dcplus.ClockTree
	defs      [][]int32 // by flow
	input     []bool    // by flow
	component []int32   // by vertex: the number of its cyclic component, from 1, or 0
	widths    []uint8   // by vertex: the bits of its value, or 0 for data, which the analysis does not follow
	twins     []twin    // by expression
	// checked lists by kind the assertions at which a run stops. One that needs a cycle cannot vouch for it, and is left out.
	checked [dcplus.Prove][]*dcplus.Assertion
}

// A twin is the first expression that always has the value of another, or the opposite one.
type twin struct {
	expr     dcplus.ExprID
	opposite bool
}

func newFacts(g *Graph, cyclic [][]Vertex) *facts {
	f := &facts{
		Graph: g, tree: dcplus.NewClockTree(g.node), defs: g.node.DefsByFlow(),
		component: make([]int32, g.Len()),
	}
	f.input = make([]bool, len(g.node.Flows))
	for _, id := range g.node.Inputs {
		f.input[id] = true
	}
	for i, members := range cyclic {
		for _, v := range members {
			f.component[v] = int32(i + 1)
		}
	}
	tainted := make([]bool, g.Len()) // lies on a cycle or needs one
	g.needs.Components(func(members []Vertex) {
		for _, v := range members {
			tainted[v] = len(members) > 1 || slices.ContainsFunc(g.Needs(v), func(w Vertex) bool { return tainted[w] })
		}
	})
	for i := range g.node.Assertions {
		if a := &g.node.Assertions[i]; a.Kind != dcplus.Prove && !tainted[g.Expr(a.Cond)] && !tainted[g.Clock(a.At)] {
			f.checked[a.Kind] = append(f.checked[a.Kind], a)
		}
	}
	f.findWidths()
	f.findTwins()
	return f
}

// findWidths follows Booleans, enums, and the integers that only ever get small natural literals.
func (f *facts) findWidths() {
	const data = maxWidth + 1
	f.widths = make([]uint8, f.Len())
	var copies []graph.Edge
	integer := func(v Vertex, t *dcplus.Type) bool {
		if t.Kind == dcplus.KindInt {
			f.widths[v] = 1
		} else if t.Discrete() {
			f.widths[v] = uint8(max(bits.Len(uint(t.Cardinal()-1)), 1))
		}
		return t.Kind == dcplus.KindInt
	}
	copied := func(v Vertex, sources ...dcplus.ExprID) {
		for _, source := range sources {
			copies = append(copies, graph.Edge{From: v, To: f.Expr(source)})
		}
	}
	for id, expr := range f.node.AllExprs() {
		switch v := f.Expr(id); {
		case !integer(v, expr.Type) || expr.Op == dcplus.OpUndefined:
		case expr.Op == dcplus.OpLiteral:
			f.widths[v] = uint8(min(bits.Len64(uint64(expr.Imm|1)), data))
		case expr.Op == dcplus.OpRead:
			copies = append(copies, graph.Edge{From: v, To: f.Flow(expr.Flow())})
		case expr.Op == dcplus.OpIf:
			copied(v, expr.Args[1:]...)
		default:
			f.widths[v] = data
		}
	}
	for id, flow := range f.node.AllFlows() {
		v := f.Flow(id)
		if !integer(v, flow.Type) {
			continue
		}
		copied(v, flow.Init)
		if len(f.defs[id]) == 0 || f.node.Defs[f.defs[id][0]].Call != nil {
			f.widths[v] = data
		}
		for _, index := range f.defs[id] {
			copied(v, f.node.Defs[index].Expr)
		}
	}
	sources := graph.New(f.Len(), copies)
	sources.Components(func(members []Vertex) {
		var width uint8
		for _, v := range members {
			width = max(width, f.widths[v])
			for _, source := range sources.Next(v) {
				width = max(width, f.widths[source])
			}
		}
		for _, v := range members {
			f.widths[v] = width
		}
	})
	for v, width := range f.widths {
		if width >= data {
			f.widths[v] = 0
		}
	}
}

// findTwins lets a test that is written twice, or once each way round, be one variable.
func (f *facts) findTwins() {
	type shape struct {
		op       dcplus.Op
		result   *dcplus.Type
		imm      dcplus.Word
		operands [2]twin
	}
	f.twins = make([]twin, len(f.node.Exprs))
	first := map[shape]dcplus.ExprID{}
	for id, expr := range f.node.AllExprs() {
		f.twins[id].expr = id
		if len(expr.Args) > 2 || expr.Op == dcplus.OpString || expr.Op == dcplus.OpUndefined {
			continue
		}
		key := shape{op: expr.Op, result: expr.Type, imm: expr.Imm}
		for i, arg := range expr.Args {
			key.operands[i] = f.twins[arg]
		}
		if key.op == dcplus.OpNe {
			key.op, f.twins[id].opposite = dcplus.OpEq, true
		}
		// Reals are left alone: no comparison holds of a NaN.
		if ordering(key.op) && f.node.Exprs[expr.Args[0]].Type.Discrete() {
			swapped, negated := asLess(key.op)
			if key.op, f.twins[id].opposite = dcplus.OpLt, negated; swapped {
				slices.Reverse(key.operands[:])
			}
		}
		if first[key] == 0 {
			first[key] = id
		}
		f.twins[id].expr = first[key]
	}
}

func ordering(op dcplus.Op) bool { return dcplus.OpLt <= op && op <= dcplus.OpGe }

// asLess tells how to get an ordering from OpLt.
func asLess(op dcplus.Op) (swapped, negated bool) {
	return op == dcplus.OpLe || op == dcplus.OpGt, op == dcplus.OpLe || op == dcplus.OpGe
}

package causality

import (
	"math/bits"
	"slices"

	"dcc/dcplus"
	"dcc/internal/graph"
)

// maxWidth is the most bits of a value that the analysis follows. The last is a sign.
const maxWidth = 24

// An encoding tells which values the analysis follows, and as which bits: those
// of Booleans, of enums, and of integers that only ever get literals. The rest is data.
type encoding struct {
	widths  []uint8   // by vertex; zero for data
	domains [][]int64 // by vertex: the values of an integer in order, coded by their place; nil where the code is the value
}

// code gives the bits that stand for a value of a vertex, if it can have that value.
func (e *encoding) code(v Vertex, value dcplus.Word) (code dcplus.Word, ok bool) {
	if e.domains[v] == nil {
		return value, fits(value)
	}
	place, ok := slices.BinarySearch(e.domains[v], value.Int())
	return dcplus.Word(place), ok
}

func fits(value dcplus.Word) bool { return value+1<<(maxWidth-1) < 1<<maxWidth }

// An origin is where an integer gets its values. Each includes those before it.
type origin uint8

const (
	notInteger origin = iota
	fromLiterals
	fromCounting
	fromData
)

// encode can follow counters too. They may wrap around after millions of steps,
// so that serves to find a run, and never for a proof.
func (f *facts) encode(counters bool) encoding {
	e := encoding{make([]uint8, f.Len()), make([][]int64, f.Len())}
	origins, links := f.origins(counters)
	for _, expr := range f.node.AllExprs() {
		if compares(expr.Op) {
			links = append(links, graph.Edge{From: f.Expr(expr.Args[0]), To: f.Expr(expr.Args[1])})
		}
	}
	followed := func(v Vertex) bool { return origins[v] == fromLiterals || origins[v] == fromCounting }
	links = slices.DeleteFunc(links, func(link graph.Edge) bool { return !followed(link.From) || !followed(link.To) })
	for _, link := range links {
		links = append(links, graph.Edge{From: link.To, To: link.From})
	}
	// Integers that are copied to or compared with each other share a code.
	graph.New(f.Len(), links).Components(func(class []Vertex) {
		var domain []int64
		width := 0
		if t := f.typeOf(class[0]); followed(class[0]) {
			domain = f.literalsOf(class)
			width = max(bits.Len(uint(len(domain)-1)), 1)
		} else if t != nil && t.Cardinal() > 0 {
			width = max(bits.Len(uint(t.Cardinal()-1)), 1)
		}
		if slices.ContainsFunc(class, func(v Vertex) bool { return origins[v] == fromCounting }) {
			domain, width = nil, maxWidth
		}
		for _, v := range class {
			e.domains[v], e.widths[v] = domain, uint8(width)
		}
	})
	return e
}

// literalsOf lists the literals among some vertices. It gives at least one.
func (f *facts) literalsOf(class []Vertex) []int64 {
	var values []int64
	for _, v := range class {
		if kind, index := f.Entry(v); kind == KindExpr && f.node.Exprs[index].Op == dcplus.OpLiteral {
			values = append(values, f.node.Exprs[index].Imm.Int())
		} else if kind == KindFlow && f.node.Flows[index].Init == 0 {
			values = append(values, 0) // what it holds at first where nothing is undefined
		}
	}
	if values == nil {
		return []int64{0}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// origins also gives the edges from each integer to those that it takes its values from.
func (f *facts) origins(counters bool) (origins []origin, copies []graph.Edge) {
	origins = make([]origin, f.Len())
	copied := func(v Vertex, from origin, sources ...dcplus.ExprID) {
		origins[v] = from
		for _, source := range sources {
			copies = append(copies, graph.Edge{From: v, To: f.Expr(source)})
		}
	}
	for id, expr := range f.node.AllExprs() {
		switch v := f.Expr(id); {
		case expr.Type.Kind != dcplus.KindInt:
		case expr.Op == dcplus.OpLiteral && (fits(expr.Imm) || !counters) && (expr.Imm.Int() >= 0 || !expr.Type.Unsigned):
			origins[v] = fromLiterals
		case expr.Op == dcplus.OpRead:
			origins[v], copies = fromLiterals, append(copies, graph.Edge{From: v, To: f.Flow(expr.Flow())})
		case expr.Op == dcplus.OpIf:
			copied(v, fromLiterals, expr.Args[1:]...)
		case counters && counts(expr.Op) && !expr.Type.Machine && f.node.Exprs[expr.Args[1]].Op == dcplus.OpLiteral:
			copied(v, fromCounting, expr.Args...)
		default:
			origins[v] = fromData
		}
	}
	for id, flow := range f.node.AllFlows() {
		switch v := f.Flow(id); {
		case flow.Type.Kind != dcplus.KindInt:
		case len(f.defs[id]) == 0 || f.node.Defs[f.defs[id][0]].Call != nil:
			origins[v] = fromData
		default:
			copied(v, fromLiterals, flow.Init)
			for _, index := range f.defs[id] {
				copied(v, fromLiterals, f.node.Defs[index].Expr)
			}
		}
	}
	sources := graph.New(f.Len(), copies)
	sources.Components(func(members []Vertex) {
		var widest origin
		for _, v := range members {
			widest = max(widest, origins[v])
			for _, source := range sources.Next(v) {
				widest = max(widest, origins[source])
			}
		}
		for _, v := range members {
			origins[v] = widest
		}
	})
	return origins, copies
}

func compares(op dcplus.Op) bool { return dcplus.OpEq <= op && op <= dcplus.OpGe }
func counts(op dcplus.Op) bool   { return op == dcplus.OpAdd || op == dcplus.OpSub }

// follows reports whether an expression compares or counts with values whose bits the analysis has.
func (f *facts) follows(id dcplus.ExprID) bool {
	expr := &f.node.Exprs[id]
	return (compares(expr.Op) || counts(expr.Op)) && min(f.widths[f.Expr(id)], f.widths[f.Expr(expr.Args[0])], f.widths[f.Expr(expr.Args[1])]) > 0
}

package cgen

import (
	"slices"

	"dcc/dcplus"
	"dcc/schedule"
)

// A filter or a norm is a long sum of products of an array's elements. Neighbouring
// elements are multiplied as a pair, and the products are still added one by one, in order.

// An element is a place in an array: at a literal offset from its start, or from an index that reads a variable.
type element struct {
	array, index dcplus.FlowID
	offset       int64
}

// noteElements remembers which variables hold elements. That is a guess about speed only.
func (p *procedure) noteElements(s *schedule.Assign) {
	value := &p.node.Exprs[s.Value]
	if value.Op == dcplus.OpArray && value.Type.Elem == dcplus.Float64 {
		for i, arg := range value.Args {
			if flow := p.variableRead(arg); flow != 0 {
				p.held[flow] = element{array: s.Target, offset: int64(i)}
			}
		}
	} else if value.Op == dcplus.OpIndex && value.Type == dcplus.Float64 {
		p.held[s.Target] = p.elementOf(s.Value)
	}
}

// elementOf has no array for a value that is not known to be an element.
func (p *procedure) elementOf(id dcplus.ExprID) element {
	expr := &p.node.Exprs[id]
	if expr.Op != dcplus.OpIndex {
		return p.held[p.variableRead(id)]
	}
	found, terms := element{array: p.variableRead(expr.Args[0])}, expr.Args[1:]
	if index := &p.node.Exprs[terms[0]]; index.Op == dcplus.OpAdd {
		terms = index.Args
	}
	for _, term := range terms {
		if offset, known := p.node.Literal(term); known {
			found.offset = offset.Int()
		} else {
			p.node.EachRead(term, func(flow dcplus.FlowID) { found.index = flow })
		}
	}
	return found
}

// multiplied is the element that a term squares or scales by a literal, and the operand that it is.
func (p *procedure) multiplied(term dcplus.ExprID) (_ element, side int, squared bool) {
	expr := &p.node.Exprs[term]
	if expr.Op != dcplus.OpMul {
		return element{}, 0, false
	}
	for side, arg := range expr.Args {
		if found, other := p.elementOf(arg), expr.Args[1-side]; p.node.Exprs[other].Op == dcplus.OpLiteral {
			return found, side, false
		} else if found == p.elementOf(other) {
			return found, side, true
		}
	}
	return element{}, 0, false
}

func (p *procedure) neighbours(low, high dcplus.ExprID) bool {
	first, firstSide, firstSquared := p.multiplied(low)
	second, secondSide, secondSquared := p.multiplied(high)
	if first.index != 0 && first.offset == 0 {
		return false // the head of a ring was just stored alone, and a wider load would wait for that store
	}
	first.offset++
	return first.array != 0 && first == second && firstSide == secondSide && firstSquared == secondSquared
}

// sum spells an expression, after the statements that add up its paired products, if it has enough of them.
func (f *function) sum(id dcplus.ExprID) string {
	const worthwhile = 3
	if !f.pairs || f.inLanes != nil || f.node.Exprs[id].Type != dcplus.Float64 {
		return f.scalar(id)
	}
	var terms []dcplus.ExprID
	first := id
	for ; f.node.Exprs[first].Op == dcplus.OpAdd; first = f.node.Exprs[first].Args[0] {
		terms = append(terms, f.node.Exprs[first].Args[1])
	}
	slices.Reverse(terms)
	var groups [][]dcplus.ExprID
	for rest := terms; len(rest) > 0; {
		size := 1
		if len(rest) > 1 && f.neighbours(rest[0], rest[1]) {
			size = 2
		}
		groups, rest = append(groups, rest[:size]), rest[size:]
	}
	if len(terms)-len(groups) < worthwhile {
		return f.scalar(id)
	}
	f.usePairs()
	total, start := f.temporaryName(), f.scalar(first)
	f.body.line("double ", total, " = ", bare(start), ";")
	for _, group := range groups {
		if len(group) == 1 {
			f.body.line(total, " += ", bare(f.scalar(group[0])), ";")
			continue
		}
		low, high := f.node.Exprs[group[0]].Args, f.node.Exprs[group[1]].Args
		products := &lanes{of: [2]dcplus.ExprID(group), args: []*lanes{{of: [2]dcplus.ExprID{low[0], high[0]}}, {of: [2]dcplus.ExprID{low[1], high[1]}}}}
		f.body.line(total, " = ", call("dcc_add_lanes", total, f.lanes(products)), ";")
	}
	return total
}

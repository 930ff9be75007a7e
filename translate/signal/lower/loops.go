package lower

import (
	"fmt"
	"slices"

	"dcc/dcplus"
)

// mostUnrolled is the greatest number of elements for which an operator is repeated and not put in a loop.
const mostUnrolled = 8

// The operands of a loop, or of one of its rounds.
type operands struct {
	carried []dcplus.ExprID // values that each round hands to the next
	each    []dcplus.ExprID // arrays, of which a round sees one element
	fixed   []dcplus.ExprID // values that every round sees whole
}

// A round gives the next carried values, and an element of each array that the loop makes.
type round func(l *lowerer, in operands) (next, elements []dcplus.ExprID)

// mapped makes the array of what a function gives on the elements of some arrays.
func (l *lowerer) mapped(each, fixed []dcplus.ExprID, function func(l *lowerer, each, fixed []dcplus.ExprID) dcplus.ExprID) dcplus.ExprID {
	length := l.Type(each[0]).Len
	if !slices.ContainsFunc(each, func(array dcplus.ExprID) bool { return l.Node.Exprs[array].Op != dcplus.OpRepeat }) {
		element := function(l, l.elements(each, 0), fixed)
		return l.Make(dcplus.OpRepeat, dcplus.ArrayOf(l.Type(element), length), element)
	}
	_, arrays := l.loop(operands{each: each, fixed: fixed}, func(l *lowerer, in operands) (_, elements []dcplus.ExprID) {
		return nil, []dcplus.ExprID{function(l, in.each, in.fixed)}
	})
	return arrays[0]
}

// reduced folds a function over the elements of some arrays.
func (l *lowerer) reduced(first dcplus.ExprID, each []dcplus.ExprID, function func(l *lowerer, sum dcplus.ExprID, each []dcplus.ExprID) dcplus.ExprID) dcplus.ExprID {
	last, _ := l.loop(operands{carried: []dcplus.ExprID{first}, each: each}, func(l *lowerer, in operands) (next, _ []dcplus.ExprID) {
		return []dcplus.ExprID{function(l, in.carried[0], in.each)}, nil
	})
	return last[0]
}

func (l *lowerer) elements(arrays []dcplus.ExprID, i int) []dcplus.ExprID {
	elements := make([]dcplus.ExprID, len(arrays))
	for k, array := range arrays {
		if expr := l.Node.Exprs[array]; expr.Op == dcplus.OpRepeat {
			elements[k] = expr.Args[0]
		} else {
			elements[k] = l.element(array, i)
		}
	}
	return elements
}

// loop runs a round for each element. It is unrolled when it is short, or
// when all is constant, for its result must then be a constant too.
func (l *lowerer) loop(all operands, body round) (last, arrays []dcplus.ExprID) {
	count := l.Type(all.each[0]).Len
	if count > mostUnrolled && !l.constants(slices.Concat(all.carried, all.each, all.fixed)...) {
		return l.called(count, all, body)
	}
	var columns [][]dcplus.ExprID
	for i := range count {
		var elements []dcplus.ExprID
		all.carried, elements = body(l, operands{all.carried, l.elements(all.each, i), all.fixed})
		if i == 0 {
			columns = make([][]dcplus.ExprID, len(elements))
		}
		for k, element := range elements {
			columns[k] = append(columns[k], element)
		}
	}
	for _, column := range columns {
		arrays = append(arrays, l.Apply(dcplus.OpArray, column...))
	}
	return all.carried, arrays
}

// called makes a round a node, and the loop a call of it. A fixed value is
// repeated, which costs nothing, unless that makes too large an array: then all
// of them are carried unchanged.
func (l *lowerer) called(count int, all operands, body round) (last, arrays []dcplus.ExprID) {
	inner := newLowerer(dcplus.NewNode("each_element", dcplus.NodeFunction, l.Pos), l.options)
	inner.at = dcplus.Tick
	call := dcplus.Call{Callee: inner.Node, Count: count, Carried: len(all.carried)}
	shared := slices.Clone(all.fixed)
	if slices.ContainsFunc(shared, func(value dcplus.ExprID) bool { return count*l.Type(value).Leaves() > dcplus.MaxElements }) {
		call.Carried += len(shared)
	} else {
		for i, value := range shared {
			shared[i] = l.Make(dcplus.OpRepeat, dcplus.ArrayOf(l.Type(value), count), value)
		}
	}
	var inputs []dcplus.ExprID
	for i, value := range slices.Concat(all.carried, shared, all.each) {
		typ := l.Type(value)
		if i >= call.Carried {
			typ = typ.Elem
		}
		inputs = append(inputs, inner.Read(inner.Input(fmt.Sprint("in", i+1), typ, dcplus.Tick)))
		call.Args = append(call.Args, l.Named(value, l.at))
	}
	carried, walked := len(all.carried), len(all.carried)+len(shared)
	next, elements := body(inner, operands{inputs[:carried], inputs[walked:], inputs[carried:walked]})
	var results []dcplus.ExprID
	for i, value := range slices.Concat(next, inputs[carried:call.Carried], elements) {
		typ := inner.Type(value)
		inner.Equ(inner.Output(fmt.Sprint("out", i+1), typ, dcplus.Tick), value, dcplus.Tick)
		if i >= call.Carried {
			typ = dcplus.ArrayOf(typ, count)
		}
		call.Results = append(call.Results, l.Local("", typ, l.at))
		results = append(results, l.Read(call.Results[i]))
	}
	l.Call(call, l.at)
	return results[:len(next)], results[call.Carried:]
}

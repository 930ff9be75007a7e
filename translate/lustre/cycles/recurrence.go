package cycles

import (
	"cmp"
	"slices"

	"dcc/dcplus"
)

// A recurrence is a knot of loops in which each element needs only the one before it:
//
//	a[0] = x;  a[1..n] = f(a[0..n-1], g(b, a[0..n-1]));
//
// It becomes one loop that runs f and g, and carries a[i]. Its mirror image,
// which starts from a[n], becomes the same loop on reversed arrays.
type recurrence struct {
	isMirrored bool
	loops      []int                           // indices of definitions
	arrays     []dcplus.FlowID                 // the a's
	starts     map[dcplus.FlowID]dcplus.ExprID // for each, the array [x]
	steps      map[dcplus.FlowID]dcplus.FlowID // for each, the result of a loop that gives a[1..n]
	previous   map[dcplus.FlowID]dcplus.FlowID // for an argument a[0..n-1], its a
	copies     map[dcplus.FlowID]dcplus.FlowID // for a flow that only names another, that one
}

// recurrence turns a knot into one loop, if it is a recurrence.
func (s *splitter) recurrence(k knot) bool {
	r := cmp.Or(s.matchRecurrence(k, false), s.matchRecurrence(k, true))
	if r == nil {
		return false
	}
	model := s.Node.Defs[r.loops[0]]
	loop := dcplus.Call{Reset: model.Call.Reset, Count: model.Call.Count, Carried: len(r.arrays)}
	if loop.Callee, loop.Args, loop.Results = s.fuse(r); loop.Callee == nil {
		return false
	}
	for _, index := range r.loops {
		s.remove(index)
	}
	if r.isMirrored {
		s.mirror(&loop, model.At)
	}
	var starts, ends []dcplus.FlowID
	for _, array := range r.arrays {
		starts = append(starts, s.Named(s.Part(r.starts[array], 0), model.At))
		ends = append(ends, s.Local("", s.Flow(array).Type.Elem, model.At))
	}
	loop.Args, loop.Results = append(starts, loop.Args...), append(ends, loop.Results...)
	s.Call(loop, model.At)
	return true
}

// mirror makes a loop go through its arrays from the end.
func (s *splitter) mirror(loop *dcplus.Call, clock dcplus.ClockID) {
	reversed := func(array dcplus.FlowID) dcplus.ExprID { return s.Slice(s.Read(array), loop.Count-1, -1, loop.Count) }
	for i, arg := range loop.Args {
		loop.Args[i] = s.Named(reversed(arg), clock)
	}
	for i, result := range loop.Results {
		loop.Results[i] = s.Local("", s.Flow(result).Type, clock)
		s.Equ(result, reversed(loop.Results[i]), clock)
	}
}

func (s *splitter) matchRecurrence(k knot, isMirrored bool) *recurrence {
	if len(k.calls) == 0 {
		return nil
	}
	model := s.Node.Defs[k.calls[0]]
	if slices.ContainsFunc(k.calls, func(index int) bool {
		def := s.Node.Defs[index]
		return def.Call == nil || def.Call.Count == 0 || def.Call.Carried > 0 ||
			def.Call.Count != model.Call.Count || def.Call.Reset != model.Call.Reset || def.At != model.At
	}) {
		return nil
	}
	r := &recurrence{
		isMirrored: isMirrored, loops: k.calls, starts: map[dcplus.FlowID]dcplus.ExprID{}, steps: map[dcplus.FlowID]dcplus.FlowID{},
		previous: map[dcplus.FlowID]dcplus.FlowID{}, copies: map[dcplus.FlowID]dcplus.FlowID{},
	}
	for _, flow := range k.flows {
		if len(s.defs[flow]) != 1 || s.Flow(flow).Clock != model.At || !s.classify(r, k, flow, model.Call.Count) {
			return nil
		}
	}
	return r
}

// classify finds the role of a flow in a recurrence over length elements.
func (s *splitter) classify(r *recurrence, k knot, flow dcplus.FlowID, length int) bool {
	def := s.Node.Defs[s.defs[flow][0]]
	if def.Kind == dcplus.DefCall {
		return true
	}
	expr := s.Expr(def.Expr)
	if def.Kind != dcplus.DefEqu || def.At != s.Flow(flow).Clock {
		return false
	}
	side := dcplus.BoolWord(r.isMirrored)
	switch expr.Op {
	case dcplus.OpRead:
		r.copies[flow] = expr.Flow()
		return expr.Type.Len == length
	case dcplus.OpSlice:
		whole := s.Expr(expr.Args[0])
		r.previous[flow] = whole.Flow()
		return whole.Op == dcplus.OpRead && expr.Type.Len == length && s.Expr(expr.Args[1]).Imm == side && s.Expr(expr.Args[2]).Imm == 1
	case dcplus.OpConcat:
		start, rest := expr.Args[side], s.Expr(expr.Args[1-side])
		r.arrays, r.starts[flow], r.steps[flow] = append(r.arrays, flow), start, rest.Flow()
		return s.Type(start).Len == 1 && s.graph.knotOf[s.graph.exprs+int32(start)] != k.number && rest.Op == dcplus.OpRead && rest.Type.Len == length
	}
	return false
}

// fuse makes the node that computes one element, and lists the arrays that it
// takes and gives after the carried values. It gives none if an element needs itself.
func (s *splitter) fuse(r *recurrence) (node *dcplus.Node, args, results []dcplus.FlowID) {
	first := s.Node.Defs[r.loops[0]]
	b := dcplus.NewBuilder(dcplus.NewNode(first.Call.Callee.Name+"_recurrence", dcplus.NodeReactive, first.Pos))
	carried := map[dcplus.FlowID]dcplus.FlowID{}
	for _, array := range r.arrays {
		carried[array] = b.Input(s.Flow(array).Name, s.Flow(array).Type.Elem, dcplus.Tick)
		b.Output("next_"+s.Flow(array).Name, s.Flow(array).Type.Elem, dcplus.Tick)
	}
	elements := map[dcplus.FlowID]dcplus.FlowID{}
	for _, index := range r.loops {
		for _, result := range s.Node.Defs[index].Call.Results {
			elements[result] = b.Output("result", s.Flow(result).Type.Elem, dcplus.Tick)
			results = append(results, result)
		}
	}
	isWhole := len(r.arrays) > 0
	element := func(array dcplus.FlowID) dcplus.FlowID {
		for r.copies[array] != 0 {
			array = r.copies[array]
		}
		if source, isSlice := r.previous[array]; isSlice {
			isWhole = isWhole && carried[source] != 0
			return carried[source]
		}
		if elements[array] == 0 {
			isWhole = isWhole && carried[array] == 0
			elements[array] = b.Input("argument", s.Flow(array).Type.Elem, dcplus.Tick)
			args = append(args, array)
		}
		return elements[array]
	}
	for _, index := range r.loops {
		def := s.Node.Defs[index]
		call := dcplus.Call{Callee: def.Call.Callee}
		for _, arg := range def.Call.Args {
			call.Args = append(call.Args, element(arg))
		}
		for _, result := range def.Call.Results {
			call.Results = append(call.Results, elements[result])
		}
		b.At(def.Pos).Call(call, dcplus.Tick)
	}
	for i, array := range r.arrays {
		if next := element(r.steps[array]); next != 0 {
			b.Equ(b.Node.Outputs[i], b.Read(next), dcplus.Tick)
		}
	}
	if !isWhole {
		return nil, nil, nil
	}
	if _, knots := s.knots(b.Node); len(knots) > 0 {
		return nil, nil, nil
	}
	s.divisible[b.Node] = s.hasAggregates(b.Node)
	return b.Node, args, results
}

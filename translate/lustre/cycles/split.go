package cycles

import (
	"dcc/dcplus"
	"dcc/translate/lustre/fold"
)

// A splitter makes one round of changes to the knots of a node. It only adds
// to the tables and blanks definitions, so that the graph stays true of the other knots.
type splitter struct {
	*fold.Builder
	*resolver
	graph   *dependencies
	defs    [][]int32
	parts   map[dcplus.FlowID][]dcplus.FlowID // of the flows that this or an earlier round has split
	changed bool
}

func isRemoved(def dcplus.Def) bool { return def.Kind == dcplus.DefEqu && def.Flow == 0 }

// remove takes a definition out, and makes its position the current one.
func (s *splitter) remove(index int) dcplus.Def {
	def := s.Node.Defs[index]
	s.Node.Defs[index], s.changed = dcplus.Def{}, true
	s.At(def.Pos)
	return def
}

// afford counts elements against the limit.
func (s *splitter) afford(count int) bool {
	s.elements += count
	return s.elements <= maxElements
}

// divide unrolls the loops of a knot and splits its aggregates, by one level. It reports whether there were any.
func (s *splitter) divide(k knot) (divided bool) {
	for _, flow := range k.flows {
		defs := s.defs[flow]
		if s.Flow(flow).Type.Aggregate() && s.parts[flow] == nil && len(defs) > 0 && s.Node.Defs[defs[0]].Kind == dcplus.DefEqu && !isRemoved(s.Node.Defs[defs[0]]) {
			s.split(flow)
			divided = true
		}
	}
	for _, index := range k.calls {
		if call := s.Node.Defs[index].Call; call != nil && call.Count > 0 {
			if at := s.remove(index).At; s.afford(call.Count) {
				s.Turns(call, at)
			}
			divided = true
		}
	}
	return divided
}

// split gives each element or field of a flow a flow of its own.
func (s *splitter) split(id dcplus.FlowID) {
	whole := *s.Flow(id)
	if s.At(whole.Pos); !s.afford(whole.Type.Parts()) {
		return
	}
	parts := make([]dcplus.FlowID, whole.Type.Parts())
	for i := range parts {
		part := whole
		if part.Type = whole.Type.Part(i); whole.Name != "" {
			part.Name = fold.PartName(whole.Name, whole.Type, i)
		}
		parts[i] = s.AddFlow(part)
	}
	for _, index := range s.defs[id] {
		def := s.remove(int(index))
		for i, part := range parts {
			s.Equ(part, s.Part(def.Expr, i), def.At)
		}
	}
	s.Equ(id, s.Aggregate(whole.Type, func(i int) dcplus.ExprID { return s.Read(parts[i]) }), whole.Clock)
	s.parts[id] = parts
}

// chooseCalls adds the calls of a knot whose bodies might undo it, and reports whether there were any.
func (s *splitter) chooseCalls(k knot, inlined map[*dcplus.Call]bool) (found bool) {
	for _, index := range k.calls {
		if call := s.Node.Defs[index].Call; call != nil && s.divisible[call.Callee] {
			inlined[call], found = true, true
		}
	}
	return found
}

// substitute makes every expression read the parts of the flows that are split, and only those that it selects.
func substitute(node *dcplus.Node, parts map[dcplus.FlowID][]dcplus.FlowID, options dcplus.Options) {
	old := node.Exprs
	node.Exprs = make([]dcplus.Expr, 1, len(old))
	b := fold.NewBuilder(node, options)
	b.Distribute = true
	wholes := map[dcplus.FlowID]dcplus.ExprID{}
	var read func(dcplus.FlowID) dcplus.ExprID
	read = func(flow dcplus.FlowID) dcplus.ExprID {
		if parts[flow] == nil {
			return b.Read(flow)
		}
		if wholes[flow] == 0 {
			wholes[flow] = b.Aggregate(b.Flow(flow).Type, func(i int) dcplus.ExprID { return read(parts[flow][i]) })
		}
		return wholes[flow]
	}
	renamed := make([]dcplus.ExprID, len(old))
	var args []dcplus.ExprID
	for id := 1; id < len(old); id++ {
		expr := old[id]
		if b.At(expr.Pos); expr.Op == dcplus.OpRead {
			renamed[id] = read(expr.Flow())
			continue
		}
		args = args[:0]
		for _, arg := range expr.Args {
			args = append(args, renamed[arg])
		}
		expr.Args = args
		renamed[id] = b.Rebuild(expr)
	}
	for _, flow := range node.AllFlows() {
		flow.Init = renamed[flow.Init]
	}
	for i := range node.Defs {
		node.Defs[i].Expr = renamed[node.Defs[i].Expr]
	}
	for i := range node.Assertions {
		node.Assertions[i].Cond = renamed[node.Assertions[i].Cond]
	}
}

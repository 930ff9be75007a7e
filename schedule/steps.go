package schedule

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/internal/diag"
)

type (
	stepID     int32 // from 1
	variableID int32 // from 1
)

type stepKind uint8

const (
	stepMarker stepKind = iota // no code: it stands for all that it needs
	stepAssign
	stepUpdate // changes one element of its target; its value is the OpUpdate
	stepCall
	stepReset
	stepStop
)

// A step is a statement that has a guard but no place in the order yet.
type step struct {
	kind   stepKind
	guard  dcplus.ClockID
	target variableID
	value  termID
	source variableID // of an assignment that only copies
	def    int32      // of a call or a reset
	reads  []variableID
	needs  []stepID
	wishes []stepID // what it follows if that costs no test, so that a copy can go
	rank   stepID   // the order that it keeps where it is free to
	pos    diag.Pos
}

type variable struct {
	flow    dcplus.Flow
	storage Storage
	writers []stepID // what a read must follow
	mirror  mirror
}

// steps holds the statements of a node. Each local variable has one value in an instant.
type steps struct {
	*layout
	list      []step
	variables []variable
	ofFlow    []variableID // the variable that a read of a flow reads
	rareCopy  []variableID // the same for a memory under a rare guard
	ofTerm    dense.Map[termID, variableID]
	memories  []variableID // by flow
	stores    dense.Map[variableID, []stepID]
	effects   []stepID
	apart     map[[2]dcplus.ClockID]bool // see exclusive
}

func makeSteps(l *layout) *steps {
	held, choices := 0, 0 // they size the tables, which are the largest of a compilation
	for i := range l.terms {
		held += int(dcplus.BoolWord(l.terms[i].held))
		choices += int(dcplus.BoolWord(l.terms[i].choice != nil))
	}
	s := &steps{
		layout: l, list: make([]step, 1, len(l.node.Defs)+len(l.node.Flows)+len(l.splits)+held+choices), variables: make([]variable, 1, 2*len(l.node.Flows)+held), ofFlow: make([]variableID, len(l.node.Flows)),
		rareCopy: make([]variableID, len(l.node.Flows)), memories: make([]variableID, len(l.node.Flows)),
		apart: map[[2]dcplus.ClockID]bool{},
	}
	for _, input := range l.node.Inputs {
		s.ofFlow[input] = s.variable(*l.Flow(input), Input)
	}
	for _, output := range l.node.Outputs {
		s.ofFlow[output] = s.variable(*l.Flow(output), Output)
	}
	for position, item := range l.Order {
		switch item.Table {
		case dcplus.InExprs:
			for _, id := range l.made[item.Index] {
				// A value is made when it is first read at the latest. Making it now keeps recursion shallow.
				if l.terms[id].held && l.horizon(l.terms[id].guard) < position {
					s.hold(id)
				}
			}
		case dcplus.InFlows:
			s.flow(dcplus.FlowID(item.Index))
		case dcplus.InDefs:
			s.definition(item)
		}
	}
	for memory := range variableID(len(s.variables)) {
		s.sequence(s.stores.Get(memory))
	}
	if l.node.Effectful() {
		s.sequence(s.effects)
	}
	s.tellReadsFirst()
	s.readBeforeOverwriting()
	s.findMirrors()
	return s
}

func (s *steps) variable(flow dcplus.Flow, storage Storage) variableID {
	s.variables = dense.Append(s.variables, variable{flow: flow, storage: storage})
	return variableID(len(s.variables) - 1)
}

func (s *steps) local(name string, typ *dcplus.Type, pos diag.Pos) variableID {
	return s.variable(dcplus.Flow{Name: name, Type: typ, Pos: pos}, Local)
}

// add completes a step with what its guard and its reads need.
func (s *steps) add(st step) stepID {
	st.needs = s.compatible(nil, st.needs, st.guard)
	if clock := s.node.Clocks[st.guard]; clock.Kind == dcplus.ClockOn {
		st.needs = append(st.needs, s.test(s.splits[splitKey{clock.Parent, clock.Flow}]))
	}
	for _, read := range st.reads {
		st.needs = s.compatible(st.needs, s.variables[read].writers, st.guard)
	}
	st.rank = stepID(len(s.list))
	s.list = dense.Append(s.list, st)
	return st.rank
}

// test is the marker that every step under a split follows.
func (s *steps) test(split *split) stepID {
	if split.test == 0 {
		split.test = s.add(step{guard: split.parent, reads: s.readsOf(nil, split.cond)})
	}
	return split.test
}

// variableOf gives the variable that has the value of a term, if one does or must.
func (s *steps) variableOf(id termID) variableID {
	if shared := s.terms[id].shared; shared != 0 {
		id = shared
	}
	t := &s.terms[id]
	switch {
	case s.expr(id).Op == dcplus.OpRead && s.rarelyRead(s.expr(id).Flow(), t.guard):
		return s.rareCopy[s.expr(id).Flow()]
	case s.expr(id).Op == dcplus.OpRead:
		return s.ofFlow[s.expr(id).Flow()]
	case t.held || t.choice != nil && t.choice.opened:
		return s.hold(id)
	}
	return 0
}

func (s *steps) hold(id termID) variableID {
	if s.ofTerm.Get(id) == 0 {
		e := s.expr(id)
		target := s.local("", e.Type, e.Pos)
		s.ofTerm.Set(id, target)
		s.setWriters(target, s.computeInto(target, id, nil, e.Pos), s.terms[id].guard, fewEdges)
	}
	return s.ofTerm.Get(id)
}

// fewEdges bounds the edges between the writers and the readers of one variable.
const fewEdges = 24

// setWriters puts a marker between many writers and many readers.
func (s *steps) setWriters(target variableID, writers []stepID, guard dcplus.ClockID, readers int) {
	if min(len(writers), readers) >= fewEdges {
		writers = []stepID{s.add(step{guard: guard, needs: writers})}
	}
	s.variables[target].writers = writers
}

// operands lists the terms that a computed term is made of.
func (s *steps) operands(id termID) (first, end termID) {
	t := &s.terms[id]
	if t.args == 0 {
		return 0, 0
	}
	return t.args, t.args + termID(len(s.expr(id).Args))
}

// operand is term i of those, where the condition of a choice is that of its split.
func (s *steps) operand(id, i termID) termID {
	if t := &s.terms[id]; t.choice != nil && i == t.args {
		return t.choice.cond
	}
	return i
}

func (s *steps) readsOf(list []variableID, id termID) []variableID {
	if v := s.variableOf(id); v != 0 {
		return append(list, v)
	}
	return s.operandReads(list, id)
}

func (s *steps) operandReads(list []variableID, id termID) []variableID {
	for i, end := s.operands(id); i < end; i++ {
		list = s.readsOf(list, s.operand(id, i))
	}
	return list
}

// assign gives target the value of a term, after some steps. It lists the steps that finish that.
func (s *steps) assign(target variableID, id termID, after []stepID, pos diag.Pos) []stepID {
	if t := &s.terms[id]; t.shared == 0 && !t.held && s.expr(id).Op != dcplus.OpRead {
		return s.computeInto(target, id, after, pos)
	}
	source := s.variableOf(id)
	return []stepID{s.add(step{kind: stepAssign, guard: s.terms[id].guard, target: target, value: id, source: source, reads: []variableID{source}, needs: after, pos: pos})}
}

func (s *steps) computeInto(target variableID, id termID, after []stepID, pos diag.Pos) []stepID {
	t := &s.terms[id]
	st := step{kind: stepAssign, guard: t.guard, target: target, value: id, needs: after, pos: pos}
	switch {
	case t.choice != nil && t.choice.opened:
		return append(s.assign(target, t.args+1, after, pos), s.assign(target, t.args+2, after, pos)...)
	case t.args != 0 && s.expr(id).Op == dcplus.OpUpdate:
		st.kind, st.reads = stepUpdate, s.readsOf(s.readsOf(nil, t.args+1), t.args+2)
		st.needs = s.assign(target, t.args, after, pos)
	default:
		st.reads = s.operandReads(nil, id)
	}
	return []stepID{s.add(st)}
}

func (s *steps) flow(id dcplus.FlowID) {
	flow, roots := s.Flow(id), s.flowRoots[id]
	if s.ofFlow[id] == 0 && s.Memory(id) {
		s.ofFlow[id], s.rareCopy[id] = s.load(id, s.scope[id]), s.load(id, s.rareScope[id])
	} else if s.ofFlow[id] == 0 && s.scope[id] != 0 {
		s.ofFlow[id] = s.local(flow.Name, flow.Type, flow.Pos)
	}
	var writers, first []stepID
	for _, kind := range []dcplus.DefKind{dcplus.DefDefault, dcplus.DefEqu} {
		first = slices.Clip(writers)
		for i, root := range roots {
			if def := &s.node.Defs[s.Defs[id][i]]; def.Kind == kind {
				writers = append(writers, s.assign(s.ofFlow[id], root, first, def.Pos)...)
			}
		}
	}
	if len(writers) > 0 {
		s.setWriters(s.ofFlow[id], writers, s.scope[id], int(s.readers[id]))
	}
}

// load copies a memory before any store. Coalescing removes the copy where the order lets it.
func (s *steps) load(id dcplus.FlowID, scope dcplus.ClockID) (copied variableID) {
	flow := *s.Flow(id)
	if scope == 0 {
		return 0
	}
	if s.memories[id] == 0 {
		s.memories[id] = s.variable(flow, Memory)
		if flow.Reset != 0 {
			reset := s.assign(s.memories[id], s.root(flow.Init, flow.Reset), nil, flow.Pos)
			s.variables[s.memories[id]].writers = reset
		}
	}
	copied = s.local(flow.Name, flow.Type, flow.Pos)
	load := s.add(step{kind: stepAssign, guard: scope, target: copied, source: s.memories[id], reads: []variableID{s.memories[id]}, pos: flow.Pos})
	s.variables[copied].writers = []stepID{load}
	return copied
}

func (s *steps) definition(item dcplus.Item) {
	def, roots := &s.node.Defs[item.Index], s.defRoots[item.Index]
	switch def.Kind {
	case dcplus.DefMemo:
		s.store(def, roots[0])
	case dcplus.DefStop:
		s.effects = append(s.effects, s.add(step{kind: stepStop, guard: def.At, value: roots[0], reads: s.readsOf(nil, roots[0]), pos: def.Pos}))
	case dcplus.DefCall:
		call := step{kind: stepCall, guard: def.At, def: item.Index, pos: def.Pos}
		if def.Call.Reset != 0 {
			call.needs = []stepID{s.add(step{kind: stepReset, guard: def.Call.Reset, def: item.Index})}
		}
		for _, arg := range roots {
			call.reads = s.readsOf(call.reads, arg)
		}
		id := s.add(call)
		for _, result := range def.Call.Results {
			s.ofFlow[result] = s.local(s.Flow(result).Name, s.Flow(result).Type, def.Pos)
			s.variables[s.ofFlow[result]].writers = []stepID{id}
		}
		if !def.Call.Callee.Pure {
			s.effects = append(s.effects, id)
		}
	}
}

func (s *steps) store(def *dcplus.Def, value termID) {
	memory := s.memories[def.Flow]
	if memory == 0 {
		return // every read was in a branch that its guard excludes
	}
	first := stepID(len(s.list))
	s.assign(memory, value, slices.Concat(s.variables[memory].writers, s.variables[s.ofFlow[def.Flow]].writers, s.variables[s.rareCopy[def.Flow]].writers), def.Pos)
	for id := first; int(id) < len(s.list); id++ {
		st := &s.list[id]
		// A value that is stored as soon as it is known does not wait in a register.
		st.rank = 0
		for _, need := range st.needs {
			st.rank = max(st.rank, s.list[need].rank)
		}
		if st.target == memory {
			s.stores.Set(memory, append(s.stores.Get(memory), id))
		}
	}
}

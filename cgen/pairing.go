package cgen

import (
	"cmp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/schedule"
)

// Redundant channels and banks of filters do the same to different doubles, which a
// processor does two at a time. This file finds such pairs of assignments (superword-level
// parallelism, after Larsen and Amarasinghe), and lanes.go writes them.
//
// The two of a pair have the same shape, and the same depth among the dependencies
// of their list, so that joining them closes no cycle.

// A pack is two values that are computed as one.
type pack struct {
	targets [2]dcplus.FlowID // none where they are parts of later steps
	value   *lanes
	name    string // of the C variable that holds both values, once it is written
	feeds   bool   // a later step reads that variable
}

// A seat is a lane of a pair. Its mate has the other.
type seat[ID ~int32] struct {
	mate ID
	high bool
}

// below reports whether this is the low lane of a pair whose high lane is another's.
func (s seat[ID]) below(other ID) bool { return other != 0 && s.mate == other && !s.high }

func seats[ID ~int32](low, high ID) (seat[ID], seat[ID]) {
	return seat[ID]{mate: high}, seat[ID]{low, true}
}

// A task is a step of a list, with its dependencies. Tasks are numbered from 1.
type task struct {
	*step
	after   []taskID
	depth   int
	shape   dense.Hash // zero for a step that cannot be paired
	leaves  []dcplus.FlowID
	sources map[dcplus.FlowID]taskID // which task gave each leaf its value
	seat    seat[taskID]
	pack    *pack
}

type taskID int32

// A pairing works on one list of steps.
type pairing struct {
	*procedure
	tasks []task
	twins map[dcplus.FlowID]seat[dcplus.FlowID] // memories that this list would have side by side
}

// paired joins like assignments in all the lists of a body.
func (p *procedure) paired(body []*step) []*step {
	reals := 0
	for _, flow := range p.node.AllFlows() {
		if flow.Type == dcplus.Float64 {
			reals++
		}
	}
	if !p.pairs || reals < 2 {
		return body
	}
	uses := usage{node: p.node}
	uses.add(&step{part: body})
	for _, flow := range uses.reads {
		p.variables[flow].reads++
	}
	for _, flow := range uses.writes {
		p.variables[flow].written = true
	}
	return p.pairUp(body)
}

func (p *procedure) pairUp(steps []*step) []*step {
	var paired []*step
	start := 0
	for i, s := range steps {
		if s.part != nil {
			s.part = p.pairUp(s.part)
		}
		for k := range s.branches {
			s.branches[k].body = p.pairUp(s.branches[k].body)
		}
		// Nothing moves across a part, which spares following what it reads.
		s.hasPart = s.part != nil || slices.ContainsFunc(s.branches, func(b branch) bool {
			return slices.ContainsFunc(b.body, func(inner *step) bool { return inner.hasPart })
		})
		if s.hasPart {
			paired, start = append(append(paired, p.pairList(steps[start:i])...), s), i+1
		}
	}
	if start == 0 {
		return p.pairList(steps)
	}
	return append(paired, p.pairList(steps[start:])...)
}

func (p *procedure) pairList(steps []*step) []*step {
	reals := 0
	for _, s := range steps {
		if assign, ok := s.simple.(*schedule.Assign); ok && p.node.Flows[assign.Target].Type == dcplus.Float64 && p.hasLanes(assign.Value) {
			reals++
		}
	}
	if reals < 2 {
		return steps
	}
	g := &pairing{procedure: p, twins: map[dcplus.FlowID]seat[dcplus.FlowID]{}}
	g.findDependencies(steps)
	g.chooseMates()
	if g.keepGainfulPacks() {
		steps = g.ordered()
	}
	return p.pairSections(steps)
}

func (g *pairing) findDependencies(steps []*step) {
	g.tasks = make([]task, len(steps)+1)
	writer, readers := map[dcplus.FlowID]taskID{}, map[dcplus.FlowID][]taskID{}
	var lastEffect taskID
	for i, s := range steps {
		id := taskID(i + 1)
		t, uses := &g.tasks[id], usage{node: g.node}
		t.step = s
		uses.add(s)
		for _, flow := range uses.reads {
			t.after, readers[flow] = append(t.after, writer[flow]), append(readers[flow], id)
		}
		if assign, ok := s.simple.(*schedule.Assign); ok && !uses.effect && g.hasLanes(assign.Value) {
			t.shape, t.sources = g.shapeOf(assign.Value, t)|1, map[dcplus.FlowID]taskID{}
			for _, flow := range uses.reads {
				t.sources[flow] = writer[flow]
			}
		}
		for _, flow := range uses.writes {
			t.after = append(append(t.after, writer[flow]), readers[flow]...)
			writer[flow], readers[flow] = id, nil
		}
		if uses.effect {
			t.after, lastEffect = append(t.after, lastEffect), id
		}
		t.after = slices.DeleteFunc(t.after, func(before taskID) bool { return before == 0 || before == id })
		for _, before := range t.after {
			t.depth = max(t.depth, g.tasks[before].depth+1)
		}
	}
}

// A usage is what a step reads and writes.
type usage struct {
	node          *dcplus.Node
	reads, writes []dcplus.FlowID
	effect        bool // it keeps its place among calls and stops
}

func (u *usage) add(s *step) {
	read := func(flow dcplus.FlowID) { u.reads = append(u.reads, flow) }
	switch s := s.simple.(type) {
	case *schedule.Assign:
		u.node.EachRead(s.Value, read)
		u.writes, u.effect = append(u.writes, s.Target), u.effect || u.node.Flows[s.Target].Role == dcplus.RoleRead
	case *schedule.Stop:
		u.node.EachRead(s.Site, read)
		u.effect = true
	case *schedule.Call:
		for _, arg := range s.Args {
			u.node.EachRead(arg, read)
		}
		u.writes, u.effect = append(u.writes, s.Results...), true
	case *schedule.Reset:
		u.effect = true
	}
	if s.on != 0 {
		u.node.EachRead(s.on, read)
	}
	for _, b := range s.branches {
		for _, inner := range b.body {
			u.add(inner)
		}
	}
	for _, inner := range s.part {
		u.add(inner)
	}
	if s.pack != nil {
		for k, target := range s.pack.targets {
			if u.node.EachRead(s.pack.value.of[k], read); target != 0 {
				u.writes = append(u.writes, target)
			}
		}
	}
}

// shapeOf hashes the operators that have a form on pairs, and lists the leaves below them.
func (g *pairing) shapeOf(id dcplus.ExprID, t *task) dense.Hash {
	expr := &g.node.Exprs[id]
	if !g.hasLanes(id) {
		t.leaves = append(t.leaves, g.variableRead(id))
		return dense.Hash(0).With(uint64(expr.Type.Kind))
	}
	shape := dense.Hash(1).With(uint64(expr.Op))
	for _, arg := range expr.Args {
		shape = shape.With(uint64(g.shapeOf(arg, t)))
	}
	return shape
}

func (t *task) like(other *task) bool {
	return t.shape != 0 && t.shape == other.shape && t.depth == other.depth && len(t.leaves) == len(other.leaves)
}

// chooseMates goes from the results back to the inputs, so that a pair can pair what it reads.
func (g *pairing) chooseMates() {
	const lookAhead = 24
	var seeds []taskID
	for id := range g.tasks {
		if g.tasks[id].shape != 0 {
			seeds = append(seeds, taskID(id))
		}
	}
	slices.SortStableFunc(seeds, func(a, b taskID) int {
		return cmp.Or(cmp.Compare(g.tasks[b].depth, g.tasks[a].depth), cmp.Compare(g.tasks[a].shape, g.tasks[b].shape))
	})
	for i, seed := range seeds {
		var best [2]taskID
		bestFit := -1
		for _, other := range seeds[i+1 : min(i+1+lookAhead, len(seeds))] {
			for _, order := range [][2]taskID{{seed, other}, {other, seed}} {
				if g.free(seed, other) && g.fit(order[0], order[1]) > bestFit {
					best, bestFit = order, g.fit(order[0], order[1])
				}
			}
		}
		if bestFit >= 0 {
			g.marry(best[0], best[1])
		}
	}
}

func (g *pairing) free(a, b taskID) bool {
	return a != b && g.tasks[a].seat.mate == 0 && g.tasks[b].seat.mate == 0 && g.tasks[a].like(&g.tasks[b])
}

// fit tells how well the operands of two tasks lie, or can still be laid, side by side.
func (g *pairing) fit(low, high taskID) int {
	a, b := &g.tasks[low], &g.tasks[high]
	fit := g.memoryFit(a.assign().Target, b.assign().Target)
	for k, x := range a.leaves {
		y := b.leaves[k]
		switch from, to := a.sources[x], b.sources[y]; {
		case x == y:
		case from == 0 && to == 0:
			fit += g.memoryFit(x, y)
		case g.tasks[from].seat.below(to):
			fit += 2
		case g.free(from, to):
			fit++
		default:
			fit--
		}
	}
	return fit
}

func (g *pairing) memoryFit(low, high dcplus.FlowID) int {
	switch {
	case !g.realMemory(low) || !g.realMemory(high) || low == high:
		return 0
	case g.twinOf(low).below(high):
		return 2
	case g.twinOf(low).mate == 0 && g.twinOf(high).mate == 0:
		return 1
	}
	return -1
}

func (p *procedure) realMemory(flow dcplus.FlowID) bool {
	return p.source.Storage[flow] == schedule.Memory && p.node.Flows[flow].Type == dcplus.Float64
}

func (g *pairing) twinOf(memory dcplus.FlowID) seat[dcplus.FlowID] {
	return cmp.Or(g.variables[memory].twin, g.twins[memory])
}

func (t *task) assign() *schedule.Assign { return t.simple.(*schedule.Assign) }

// marry pairs two tasks, and then what they read.
func (g *pairing) marry(low, high taskID) {
	a, b := &g.tasks[low], &g.tasks[high]
	a.seat, b.seat = seats(low, high)
	twin := func(x, y dcplus.FlowID) {
		if g.memoryFit(x, y) == 1 {
			g.twins[x], g.twins[y] = seats(x, y)
		}
	}
	twin(a.assign().Target, b.assign().Target)
	for k, x := range a.leaves {
		if from, to := a.sources[x], b.sources[b.leaves[k]]; g.free(from, to) {
			g.marry(from, to)
		} else if from == 0 && to == 0 {
			twin(x, b.leaves[k])
		}
	}
}

// ordered gives the steps in their first order, but for what a pack needs to come sooner.
// A pack that only stores comes as soon as it can, which frees the registers of what it reads.
func (g *pairing) ordered() []*step {
	var steps []*step
	done, stores := make([]bool, len(g.tasks)), make([][]taskID, len(g.tasks))
	for id := range taskID(len(g.tasks)) {
		if t := &g.tasks[id]; t.pack != nil && !t.seat.high {
			mate := &g.tasks[t.seat.mate]
			t.after = slices.Sorted(slices.Values(slices.Concat(t.after, mate.after)))
			mate.after = t.after
			t.pack.value.eachLeaf(func(leaf *lanes) {
				if !t.pack.feeds && leaf.pack != nil {
					stores[leaf.from] = append(stores[leaf.from], id)
				}
			})
		}
	}
	waits := func(id taskID) bool { return !done[id] && len(g.tasks[id].after) > 0 }
	var emit func(id taskID)
	emit = func(id taskID) {
		t := &g.tasks[id]
		for _, before := range t.after {
			if !done[id] && !done[before] {
				emit(before)
			}
		}
		if done[id] {
			return
		}
		if done[id] = true; t.pack == nil {
			steps = append(steps, t.step)
			return
		}
		done[t.seat.mate] = true
		steps = append(steps, &step{pack: t.pack, pos: t.pos, weight: t.weight + g.tasks[t.seat.mate].weight})
		for _, store := range slices.Concat(stores[id], stores[t.seat.mate]) {
			if !slices.ContainsFunc(g.tasks[store].after, waits) {
				emit(store)
			}
		}
	}
	for id := range g.tasks[1:] {
		emit(taskID(id + 1))
	}
	return steps
}

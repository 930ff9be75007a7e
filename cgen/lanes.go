package cgen

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"

	"dcc/dcplus"
	"dcc/internal/graph"
	"dcc/schedule"
)

//go:embed runtime/pairs.h
var pairHelpers string

// Lanes is an expression on a pair of doubles or of Booleans: an operator with args,
// the value of an earlier pack, two memories that lie side by side, or else two scalars.
type lanes struct {
	of       [2]dcplus.ExprID
	args     []*lanes
	from     taskID
	pack     *pack // of that task
	adjacent bool

	cost, apart float64 // estimated instructions: as a pair, and as two scalars
}

// hasLanes reports whether the operator of an expression has a form on pairs.
func (p *procedure) hasLanes(id dcplus.ExprID) bool {
	expr := &p.node.Exprs[id]
	switch expr.Op {
	case dcplus.OpIf, dcplus.OpNeg, dcplus.OpAdd, dcplus.OpSub, dcplus.OpMul, dcplus.OpDiv, dcplus.OpMin, dcplus.OpMax:
		return expr.Type == dcplus.Float64
	case dcplus.OpLt, dcplus.OpLe:
		return p.node.Exprs[expr.Args[0]].Type == dcplus.Float64
	case dcplus.OpEq, dcplus.OpNe:
		return p.node.Exprs[expr.Args[0]].Type == dcplus.Float64 || p.node.Exprs[expr.Args[0]].Type == dcplus.Bool
	}
	return expr.Op == dcplus.OpNot || expr.Op == dcplus.OpAnd || expr.Op == dcplus.OpOr
}

// inline gives the literal in place of a memory that never changes.
func (p *procedure) inline(id dcplus.ExprID) dcplus.ExprID {
	if expr := &p.node.Exprs[id]; expr.Op == dcplus.OpRead && p.source.Storage[expr.Flow()] == schedule.Memory && !p.variables[expr.Flow()].written {
		return cmp.Or(p.node.Flows[expr.Flow()].Init, id)
	}
	return id
}

// variableRead is the variable that an expression is, or zero.
func (p *procedure) variableRead(id dcplus.ExprID) dcplus.FlowID {
	return p.node.FlowRead(p.inline(id))
}

// join gives the cheapest way to compute two expressions, of a task and of its mate.
func (g *pairing) join(low *task, a, b dcplus.ExprID) *lanes {
	left, right := &g.node.Exprs[a], &g.node.Exprs[b]
	packing := pick(left.Type == dcplus.Bool, 7.0, 1.0)
	if !g.hasLanes(a) || !g.hasLanes(b) || left.Op != right.Op || g.node.Exprs[left.Args[0]].Type != g.node.Exprs[right.Args[0]].Type {
		return g.joinLeaves(low, g.inline(a), g.inline(b), packing)
	}
	l := &lanes{of: [2]dcplus.ExprID{a, b}, cost: 1.25, apart: 2.5}
	for k := range left.Args {
		arg, share := g.join(low, left.Args[k], right.Args[k]), 1.0
		// A scalar skips the operands that do not matter, where a pair has no branch.
		if k > 0 && (left.Op == dcplus.OpIf || left.Op == dcplus.OpAnd || left.Op == dcplus.OpOr) {
			share = 0.5
		}
		l.args, l.cost, l.apart = append(l.args, arg), l.cost+arg.cost, l.apart+share*arg.apart
	}
	if left.Op == dcplus.OpIf {
		l.cost, l.apart = l.cost+3, l.apart+1
	}
	if l.cost > l.apart+packing+2 {
		l.args, l.cost = nil, l.apart+packing
	}
	return l
}

func (g *pairing) joinLeaves(low *task, a, b dcplus.ExprID, packing float64) *lanes {
	l := &lanes{of: [2]dcplus.ExprID{a, b}, apart: float64(exprWeight(g.node, a) + exprWeight(g.node, b))}
	x, y := g.variableRead(a), g.variableRead(b)
	from, to := low.sources[x], g.tasks[low.seat.mate].sources[y]
	switch {
	case g.node.Exprs[a].Op == dcplus.OpLiteral && g.node.Exprs[b].Op == dcplus.OpLiteral:
		l.cost, l.apart = 0.5, 1
	case g.tasks[from].seat.below(to):
		l.from, l.cost, l.apart = from, 0.25, 0.5
	case g.twinOf(x).below(y):
		l.adjacent, l.cost = true, 1
	case from == 0 && to == 0 && packing == 1: // the second load fills the other lane
		l.cost = l.apart + 0.5
	default:
		l.cost = l.apart + packing
	}
	return l
}

func (l *lanes) eachLeaf(visit func(*lanes)) {
	if l.args == nil {
		visit(l)
	}
	for _, arg := range l.args {
		arg.eachLeaf(visit)
	}
}

// keepGainfulPacks makes the packs of those pairs that, with all that they feed or are fed by, save instructions.
func (g *pairing) keepGainfulPacks() (kept bool) {
	const worthwhile = 4
	var links []graph.Edge
	packs, served := make([]*pack, len(g.tasks)), map[dcplus.FlowID]int{}
	for id := range g.tasks {
		if t := &g.tasks[id]; t.seat.mate != 0 && !t.seat.high {
			low, high := t.assign(), g.tasks[t.seat.mate].assign()
			made := &pack{targets: [2]dcplus.FlowID{low.Target, high.Target}, value: g.join(t, low.Value, high.Value)}
			packs[id] = made
			made.value.eachLeaf(func(leaf *lanes) {
				if leaf.from != 0 {
					links = append(links, graph.Edge{From: int32(id), To: int32(leaf.from)}, graph.Edge{From: int32(leaf.from), To: int32(id)})
					served[g.variableRead(leaf.of[0])]++
					served[g.variableRead(leaf.of[1])]++
				}
			})
		}
	}
	graph.New(len(g.tasks), links).Components(func(members []int32) {
		gain := 0.0
		for _, id := range members {
			if packs[id] != nil {
				gain += packs[id].value.apart - packs[id].value.cost + g.storingGain(packs[id], served)
			}
		}
		if gain >= worthwhile {
			for _, id := range members {
				g.keep(taskID(id), packs)
			}
			kept = true
		}
	})
	return kept
}

func (g *pairing) storingGain(made *pack, served map[dcplus.FlowID]int) float64 {
	low, high := made.targets[0], made.targets[1]
	switch {
	case g.twinOf(low).below(high):
		return 1
	case !slices.ContainsFunc(made.targets[:], func(target dcplus.FlowID) bool {
		return g.source.Storage[target] != schedule.Local || served[target] < g.variables[target].reads
	}):
		return 0
	}
	return pick(g.node.Flows[low].Type == dcplus.Bool, -6.0, -1.0)
}

func (g *pairing) keep(id taskID, packs []*pack) {
	t, made := &g.tasks[id], packs[id]
	t.pack, g.tasks[t.seat.mate].pack = made, made
	lieTogether := func(low, high dcplus.FlowID) {
		if g.twinOf(low).below(high) {
			g.variables[low].twin, g.variables[high].twin = g.twinOf(low), g.twinOf(high)
		}
	}
	lieTogether(made.targets[0], made.targets[1])
	made.value.eachLeaf(func(leaf *lanes) {
		low, high := g.variableRead(leaf.of[0]), g.variableRead(leaf.of[1])
		if leaf.adjacent {
			lieTogether(low, high)
		} else if leaf.from != 0 {
			leaf.pack, packs[leaf.from].feeds = packs[leaf.from], true
			g.variables[low].reads--
			g.variables[high].reads--
		}
	})
}

// scalarTargets lists the targets of a pack that something reads on their own.
func (p *procedure) scalarTargets(made *pack) []dcplus.FlowID {
	return slices.DeleteFunc(slices.Clone(made.targets[:]), func(target dcplus.FlowID) bool {
		return target == 0 || p.source.Storage[target] == schedule.Local && p.variables[target].reads == 0
	})
}

func (p *procedure) followPack(made *pack, here *block) {
	made.value.eachLeaf(func(leaf *lanes) {
		if leaf.pack == nil {
			p.followReads(leaf.of[0], here)
			p.followReads(leaf.of[1], here)
		}
	})
	for _, target := range p.scalarTargets(made) {
		p.touch(target, here, true)
	}
}

func (u *unit) usePairs() {
	if u.firstUse("dcc_pair") {
		u.needsString = true
		u.helpers.line(pairHelpers)
	}
}

func (f *function) assignPack(made *pack) {
	f.usePairs()
	low, high := made.targets[0], made.targets[1]
	value, mask := f.lanes(made.value), f.node.Exprs[made.value.of[0]].Type == dcplus.Bool
	made.name = f.temporaryName()
	f.body.line("const ", pick(mask, "dcc_mask ", "dcc_pair "), made.name, " = ", value, ";")
	if f.variables[low].twin.below(high) {
		f.body.line(call("dcc_pair_store", "&"+f.place(low), made.name), ";")
		return
	}
	if !made.feeds && len(f.scalarTargets(made)) == 0 {
		f.body.line("(void)", made.name, ";")
	}
	for _, target := range f.scalarTargets(made) {
		f.assignScalar(target, lane{made, slices.Index(made.targets[:], target)}.String()+pick(mask, " != 0", ""))
	}
}

func (l lane) String() string { return call("DCC_LANE", l.pack.name, strconv.Itoa(l.number)) }

func (f *function) lanes(l *lanes) string {
	prefix := func(id dcplus.ExprID) string {
		return pick(f.node.Exprs[id].Type == dcplus.Bool, "dcc_mask_", "dcc_pair_")
	}
	switch {
	case l.pack != nil:
		return l.pack.name
	case l.adjacent:
		return call("dcc_pair_load", "&"+f.scalar(l.of[0]))
	case l.args == nil && f.isSplat(l):
		return f.splat(f.scalar(l.of[0]))
	case l.args == nil:
		return call(prefix(l.of[0])+"of", f.scalar(l.of[0]), f.scalar(l.of[1]))
	}
	expr := &f.node.Exprs[l.of[0]]
	args := make([]string, len(l.args))
	for k, arg := range l.args {
		args[k] = f.lanes(arg)
	}
	return call(prefix(expr.Args[0])+expr.Op.String(), args...)
}

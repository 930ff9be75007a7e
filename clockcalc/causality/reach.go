package causality

import (
	"cmp"
	"slices"

	"dcc/internal/bdd"
)

// clusterSize is the most nodes of one part of a transition relation.
const clusterSize = 50_000

// An influence is all that bears on a condition.
type influence struct {
	constraints []bdd.Ref // what is assumed, how cycles are bound, and how memories get their next values
	memories    []bdd.Var
}

// noteAssumptions lets influenceOn find the assumptions.
func (m *model) noteAssumptions() {
	for _, id := range m.assumed {
		holds := m.value(id).bit(0)
		for _, v := range m.Support(holds) {
			m.assuming[v] = append(m.assuming[v], holds)
		}
	}
}

// influenceOn finds what bears on a condition within an instant, or at any distance in time.
func (m *model) influenceOn(condition bdd.Ref, overTime bool) (found influence) {
	queue := m.Support(condition)
	seen, taken := map[bdd.Var]bool{}, map[bdd.Ref]bool{bdd.True: true}
	take := func(constraint bdd.Ref) {
		if !taken[constraint] {
			taken[constraint], found.constraints = true, append(found.constraints, constraint)
			queue = append(queue, m.Support(constraint)...)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if seen[v] || isNext(v) {
			continue
		}
		seen[v] = true
		for _, holds := range m.assuming[v] {
			take(holds)
		}
		if isLoop(v) {
			take(m.loops[m.owner(v)])
		}
		if next := m.gates[m.owner(v)].next; next != 0 && overTime {
			found.memories = append(found.memories, v)
			take(m.Xor(m.Var(v+varNext), m.value(next).bit(bitOf(v))).Not())
		}
	}
	// Neighbours in the order share most variables.
	slices.SortStableFunc(found.constraints, func(a, b bdd.Ref) int { return cmp.Compare(m.topOf(b), m.topOf(a)) })
	slices.Sort(found.memories)
	return found
}

func (m *model) topOf(f bdd.Ref) bdd.Var {
	if f <= bdd.True {
		return 0
	}
	v, _, _ := m.Split(f)
	return v
}

// possible is what the assumptions, and the cycles upstream, say of the variables of a condition.
func (m *model) possible(condition bdd.Ref) bdd.Ref {
	all := bdd.True
	for _, constraint := range m.influenceOn(condition, false).constraints {
		all = m.And(all, constraint)
	}
	return all
}

// initial is the set of states at the first instant, as far as some variables go.
func (m *model) initial(vars []bdd.Var) bdd.Ref {
	var literals []bdd.Literal
	for _, v := range vars {
		if g := &m.gates[m.owner(v)]; g.next != 0 {
			if value, ok := m.node.Literal(m.node.Flows[g.vertex].Init); ok {
				code, _ := m.code(g.vertex, value)
				literals = append(literals, bdd.Literal{Var: v, Value: code>>bitOf(v)&1 != 0})
			}
		}
	}
	return m.All(literals)
}

// A machine is a transition relation, in parts that are applied one after the
// other, so that each variable can go as early as possible (Burch, Clarke and Long, 1991).
type machine struct {
	*model
	start bdd.Ref
	parts []bdd.Ref
	spent []bdd.Ref // by part: the variables that no later one has
}

func (m *model) machine(of influence) *machine {
	a := &machine{model: m, start: m.initial(of.memories), parts: m.cluster(of.constraints)}
	lastPart := map[bdd.Var]int{}
	for _, v := range of.memories {
		lastPart[v] = 0
	}
	for i, part := range a.parts {
		for _, v := range m.Support(part) {
			if !isNext(v) {
				lastPart[v] = i
			}
		}
	}
	spent := make([][]bdd.Var, len(a.parts))
	for v, i := range lastPart {
		spent[i] = append(spent[i], v)
	}
	for _, vars := range spent {
		a.spent = append(a.spent, m.Cube(vars...))
	}
	return a
}

// cluster joins neighbours, pair by pair, while that keeps them small.
func (m *model) cluster(parts []bdd.Ref) []bdd.Ref {
	for {
		var joined []bdd.Ref
		for i := 0; i < len(parts); i++ {
			part := parts[i]
			if i+1 < len(parts) {
				if apart := m.Size(part) + m.Size(parts[i+1]); apart <= clusterSize {
					if both := m.And(part, parts[i+1]); m.Size(both) <= min(max(3*apart, 500), clusterSize) {
						part, i = both, i+1
					}
				}
			}
			joined = append(joined, part)
		}
		if len(joined) == len(parts) {
			return parts
		}
		parts = joined
	}
}

func (a *machine) image(states bdd.Ref) bdd.Ref {
	for i, part := range a.parts {
		states = a.AndExists(states, part, a.spent[i])
	}
	return a.Rename(states, func(v bdd.Var) bdd.Var { return v - varNext })
}

// reach searches in breadth. It gives the reachable states, unless one of them can meet bad.
func (a *machine) reach(bad bdd.Ref) (reached bdd.Ref, safe bool) {
	const slack = 1 << 16
	mark := a.Len()
	roomy := 2*mark + slack
	for front := a.start; front != bdd.False; front = a.And(a.image(front), reached.Not()) {
		if !a.Implies(front, bad.Not()) {
			a.Forget(mark)
			return bdd.False, false
		}
		if reached = a.Or(reached, front); a.Len() > roomy {
			a.Forget(mark, &reached, &front)
			roomy = a.Len() + max(a.Len()/2, slack)
		}
	}
	return reached, true
}

// A witness gives the variables their values at each instant of a run.
type witness [][]bdd.Literal

// shortestRun finds a run that ends by meeting bad. There must be one.
func (a *machine) shortestRun(bad bdd.Ref) witness {
	fronts := []bdd.Ref{a.start}
	for reached := a.start; a.Implies(reached, bad.Not()); {
		mark := a.Len()
		front := a.And(a.image(fronts[len(fronts)-1]), reached.Not())
		if reached = a.Or(reached, front); a.Len() > mark+mark/4 {
			a.Forget(mark, &reached, &front)
		}
		fronts = append(fronts, front)
	}
	run := make(witness, len(fronts))
	run[len(run)-1], _ = a.Satisfy(a.And(fronts[len(run)-1], bad))
	for i := len(run) - 2; i >= 0; i-- {
		var arrival []bdd.Literal
		for _, literal := range run[i+1] {
			if a.gates[a.owner(literal.Var)].next != 0 {
				arrival = append(arrival, bdd.Literal{Var: literal.Var + varNext, Value: literal.Value})
			}
		}
		step := a.And(fronts[i], a.All(arrival))
		for _, part := range a.parts {
			step = a.And(step, part)
		}
		literals, _ := a.Satisfy(step)
		run[i] = slices.DeleteFunc(literals, func(literal bdd.Literal) bool { return isNext(literal.Var) })
	}
	return run
}

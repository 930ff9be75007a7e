package prove

import (
	"cmp"
	"math/big"
	"slices"

	"dcc/sts/sat"
	"dcc/sts/term"
)

// A cube is a set of states after the start: a sorted list of Boolean states and their negations.
type cube []term.Term

func (c cube) within(other cube) bool {
	for _, literal := range other {
		if _, found := slices.BinarySearch(c, literal); !found {
			return false
		}
	}
	return true
}

// An obligation is a set of states from each of which its inputs, and those of its successors, break the goal.
type obligation struct {
	cube      cube
	atStart   bool
	inputs    map[term.Term]*big.Rat
	successor *obligation
}

// ic3 keeps, for each level, cubes that no run of so many instants reaches
// (Eén, Mishchenko and Brayton, 2011). Level 0 is the start alone.
type ic3 struct {
	*attempt
	solver      *sat.Solver
	first       term.Term // the state that is true at the start
	onward, bad term.Term
	next        map[term.Term]term.Term // by literal
	stateful    map[term.Term]bool
	switches    []term.Term // by level: assumed, it turns on the cubes of that level
	blocked     [][]cube    // by the highest level at which each is
	uses        map[term.Term]int
}

// reach decides the one goal of a Boolean model.
func (a *attempt) reach() error {
	p := &ic3{attempt: a, solver: sat.New(a.ctx, a.Store), first: a.Var(term.Bool, term.Variable{}),
		next: map[term.Term]term.Term{}, stateful: setOf(a.states), uses: map[term.Term]int{}}
	p.onward, p.bad = a.Ite(p.first, a.start.onward, a.step.onward), a.Ite(p.first, a.fails(a.start, a.open()), a.fails(a.step, a.open()))
	for i, state := range a.states {
		p.next[state] = a.Ite(p.first, a.start.next[i], a.step.next[i])
		p.next[a.Not(state)] = a.Not(p.next[state])
	}
	for _, t := range a.Cone(a.step.roots()...).Terms {
		node := a.Node(t)
		p.stateful[t] = p.stateful[t] || p.stateful[node.A] || p.stateful[node.B] || p.stateful[node.C]
	}
	for _, lemma := range a.lemmas {
		p.solver.AssertAny(p.first, lemma)
	}
	p.switches, p.blocked = []term.Term{p.first}, [][]cube{nil}
	for {
		a.progress("IC3, level %d", len(p.blocked))
		if failure, err := p.clear(); err != nil {
			return err
		} else if failure != nil {
			return p.refute(failure)
		}
		p.switches, p.blocked = append(p.switches, a.Var(term.Bool, term.Variable{})), append(p.blocked, nil)
		if level, err := p.propagate(); err != nil {
			return err
		} else if level > 0 {
			for _, c := range slices.Concat(p.blocked[level:]...) {
				a.lemmas = append(a.lemmas, a.Not(a.All(c...)))
			}
			return a.conclude(p.solver, []int{0}, 0, "IC3")
		}
	}
}

func (p *ic3) refute(failure *obligation) error {
	var trace Trace
	for ; failure != nil; failure = failure.successor {
		trace = append(trace, failure.inputs)
	}
	if trace = refutation(trace, p.play(trace), 0); trace == nil {
		return errContradicted
	}
	p.found[0] = Outcome{Verdict: Falsified, Engine: "IC3", Trace: trace}
	return nil
}

func (p *ic3) check(level int, assumptions ...term.Term) (bool, error) {
	if level == 0 {
		return p.solver.Check(append(assumptions, p.first)...)
	}
	return p.solver.Check(slices.Concat(p.switches[level:], assumptions)...)
}

// clear blocks the bad states of the last level, or gives the start of a run to one.
func (p *ic3) clear() (*obligation, error) {
	top := len(p.blocked) - 1
	for {
		if bad, err := p.check(top, p.bad); err != nil || !bad {
			return nil, err
		}
		pending := make([][]*obligation, top+1)
		pending[top] = append(pending[top], p.lift(nil, p.bad))
		for level := top; level <= top; {
			if len(pending[level]) == 0 {
				level++
				continue
			}
			last := len(pending[level]) - 1
			o := pending[level][last]
			if o.atStart {
				return o, nil
			}
			before, reached, err := p.discharge(o, level)
			switch {
			case err != nil:
				return nil, err
			case before != nil:
				level--
				pending[level] = append(pending[level], before)
				continue
			case reached < top:
				pending[reached+1] = append(pending[reached+1], o)
			}
			pending[level] = pending[level][:last]
		}
	}
}

// discharge gives a predecessor of an obligation, or else the highest level at which it is now blocked.
func (p *ic3) discharge(o *obligation, level int) (*obligation, int, error) {
	for at := len(p.blocked) - 1; at >= level; at-- {
		if slices.ContainsFunc(p.blocked[at], o.cube.within) {
			return nil, at, nil
		}
	}
	var before *obligation
	core, unreachable, err := p.unreachable(o.cube, level, func(step []term.Term) { before = p.lift(o, step...) })
	if err != nil || !unreachable {
		return before, 0, err
	}
	if core, err = p.generalise(core, level); err != nil {
		return nil, 0, err
	}
	for ; level < len(p.blocked)-1; level++ {
		smaller, further, err := p.unreachable(core, level+1, nil)
		if err != nil {
			return nil, 0, err
		} else if !further {
			break
		}
		core = smaller
	}
	p.block(core, level)
	return nil, level, nil
}

// unreachable tells whether no state of the level below, outside a cube, leads into it; and then what part
// of the cube is enough for that. If one does, onModel (which may be nil) is shown what it satisfies.
func (p *ic3) unreachable(c cube, level int, onModel func(step []term.Term)) (cube, bool, error) {
	step := []term.Term{p.onward}
	for _, literal := range c {
		step = append(step, p.next[literal])
	}
	outside := p.Var(term.Bool, term.Variable{})
	p.exclude(c, outside)
	defer p.solver.Assert(p.Not(outside))
	reached, err := p.check(level-1, append([]term.Term{outside}, step...)...)
	if reached && onModel != nil {
		onModel(step)
	}
	if err != nil || reached {
		return nil, false, err
	}
	needed := p.solver.Core()
	return slices.DeleteFunc(slices.Clone(c), func(literal term.Term) bool { return !needed(p.next[literal]) }), true, nil
}

func (p *ic3) exclude(c cube, enabled term.Term) {
	clause := []term.Term{p.Not(enabled), p.first}
	for _, literal := range c {
		clause = append(clause, p.Not(literal))
	}
	p.solver.AssertAny(clause...)
}

// generalise drops literals, first those that other cubes have needed least.
func (p *ic3) generalise(c cube, level int) (cube, error) {
	const patience = 8
	order := slices.Clone(c)
	slices.SortStableFunc(order, func(a, b term.Term) int { return cmp.Compare(p.uses[a], p.uses[b]) })
	for failures := 0; len(order) > 0 && failures < patience; order = order[1:] {
		at := slices.Index(c, order[0])
		if at < 0 {
			continue
		}
		smaller, unreachable, err := p.unreachable(slices.Concat(c[:at], c[at+1:]), level, nil)
		if failures++; err != nil {
			return nil, err
		} else if unreachable {
			c, failures = smaller, 0
		}
	}
	return c, nil
}

func (p *ic3) block(c cube, level int) {
	for at := 1; at <= level; at++ {
		p.blocked[at] = slices.DeleteFunc(p.blocked[at], func(other cube) bool { return other.within(c) })
	}
	for _, literal := range c {
		p.uses[literal]++
	}
	p.blocked[level] = append(p.blocked[level], c)
	p.exclude(c, p.switches[level])
}

// propagate moves cubes up. A level that it empties is given: the cubes above it are an invariant.
func (p *ic3) propagate() (int, error) {
	for level := 1; level < len(p.blocked)-1; level++ {
		for _, c := range slices.Clone(p.blocked[level]) {
			if core, unreachable, err := p.unreachable(c, level+1, nil); err != nil {
				return 0, err
			} else if unreachable {
				p.block(core, level+1)
			}
		}
		if len(p.blocked[level]) == 0 {
			return level, nil
		}
	}
	return 0, nil
}

// lift reads the solver's instant, and keeps only the states that the values of some terms depend on.
func (p *ic3) lift(successor *obligation, roots ...term.Term) *obligation {
	holds := p.solver.Holds
	o := &obligation{atStart: holds(p.first), inputs: map[term.Term]*big.Rat{}, successor: successor}
	for _, input := range p.frameAt(int(truth(!o.atStart))).inputs {
		o.inputs[input] = p.Value(term.Truth(holds(input)))
	}
	seen := map[term.Term]bool{0: true}
	for pending := slices.Clone(roots); len(pending) > 0; {
		t := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; seen[t] {
			continue
		}
		seen[t] = true
		switch node := p.Node(t); {
		case node.Op == term.OpVar && p.stateful[t]:
			o.cube = append(o.cube, p.Eq(t, term.Truth(holds(t))))
		case node.Op == term.OpIte && holds(node.A):
			pending = append(pending, node.A, node.B)
		case node.Op == term.OpIte:
			pending = append(pending, node.A, node.C)
		case node.Op != term.OpAnd || holds(t):
			pending = append(pending, node.A, node.B)
		case holds(node.A) || !holds(node.B) && (seen[node.B] || !p.stateful[node.B]):
			pending = append(pending, node.B)
		default:
			pending = append(pending, node.A)
		}
	}
	slices.Sort(o.cube)
	return o
}

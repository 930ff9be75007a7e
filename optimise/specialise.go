package optimise

import (
	"cmp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/internal/graph"
)

// Specialise takes a flat node, and looks for conditions that settle much of
// what follows from them. It makes that part twice, once for each value of the
// condition (Shannon's expansion), so that one test skips what then has no effect.
//
// Before:                                After:
//
//	up = on and a                         up = if on then a else false
//	n  = pre n + (if up then 1 else 0)    n  = if on then pre n + (if a then 1 else 0) else pre n
//
// No Simplify may follow: it would fold the choices on Booleans back.
func Specialise(node *dcplus.Node) *dcplus.Node {
	const rounds, largest = 5, 5_000
	room := len(node.Exprs) / 2 // for growth
	for round := 0; round < rounds && len(node.Exprs) <= largest; round++ {
		s := newSpecialiser(dcplus.NewDemand(node))
		regions := s.choose(&room)
		if len(regions) == 0 {
			break
		}
		node = s.apply(regions)
	}
	return node
}

type specialiser struct {
	*dcplus.Demand
	exprs   []dcplus.ExprID // those that are needed, in order
	users   *graph.Graph
	odds    []float32                       // by expression: a guess at how often it is computed
	chance  []float32                       // by expression: a guess at how often a Boolean is true
	private []float32                       // by expression: the operators that only it needs
	tested  []bool                          // by expression: a clock splits on it
	root    []bool                          // by expression: a definition has it as its value
	held    map[dcplus.ExprID]dcplus.ExprID // the read of the memory that stores a value
	trial   *rewriter                       // where cofactors are tried out

	cofactors []cofactor                                 // by expression
	live      [2]dense.Map[dcplus.ExprID, dcplus.ExprID] // by expression of the trial: the last condition that needed it, for each value
}

// A region is the expressions that are made twice for a condition, in order.
type region struct {
	cond         dcplus.ExprID
	members      []dcplus.ExprID
	gain, growth float32
}

func newSpecialiser(demand *dcplus.Demand) *specialiser {
	node := demand.Node
	s := &specialiser{Demand: demand, odds: demandOdds(demand), root: make([]bool, len(node.Exprs)), held: map[dcplus.ExprID]dcplus.ExprID{}}
	reads := map[dcplus.FlowID]dcplus.ExprID{}
	for _, item := range demand.Order {
		if id := dcplus.ExprID(item.Index); item.Table == dcplus.InExprs {
			if s.exprs = append(s.exprs, id); node.Exprs[id].Op == dcplus.OpRead {
				reads[node.Exprs[id].Flow()] = id
			}
		}
	}
	s.chance, s.private, s.tested = chances(node), make([]float32, len(node.Exprs)), make([]bool, len(node.Exprs))
	for _, clock := range node.AllClocks() {
		if defs := demand.Defs[clock.Flow]; len(defs) == 1 && node.Defs[defs[0]].Kind == dcplus.DefEqu {
			s.tested[node.Defs[defs[0]].Expr] = true
		}
	}
	for _, def := range node.Defs {
		if def.Kind == dcplus.DefMemo {
			s.held[def.Expr] = reads[def.Flow]
		}
		s.root[def.Expr] = true
	}
	var edges []graph.Edge
	for _, id := range s.exprs {
		for _, arg := range node.Exprs[id].Args {
			if s.odds[id] > 0 {
				edges = append(edges, graph.Edge{From: int32(arg), To: int32(id)})
			}
		}
	}
	s.users = graph.New(len(node.Exprs), edges)
	for _, id := range s.exprs {
		for _, arg := range node.Exprs[id].Args {
			s.private[id] = max(s.private[id], 1)
			if len(s.users.Next(int32(arg))) == 1 {
				s.private[id] += s.private[arg]
			}
		}
	}
	return s
}

// choose picks the best regions that do not touch each other.
func (s *specialiser) choose(room *int) []region {
	const tries, fewUsers, minGain = 48, 2, 4
	candidates := slices.DeleteFunc(slices.Clone(s.exprs), func(id dcplus.ExprID) bool {
		e := &s.Node.Exprs[id]
		return e.Type != dcplus.Bool || e.Op == dcplus.OpNot || e.Op == dcplus.OpLiteral || s.fanOut(id) < fewUsers
	})
	if len(candidates) == 0 {
		return nil
	}
	// The two copies of a region must be chosen by a test that gives one answer all through an instant.
	presence := findPresence(s.Demand)
	candidates = slices.DeleteFunc(candidates, func(id dcplus.ExprID) bool { return presence.mayBeAbsent(id, id) })
	slices.SortStableFunc(candidates, func(a, b dcplus.ExprID) int { return s.fanOut(b) - s.fanOut(a) })
	s.trial, s.cofactors = s.rewriter(), make([]cofactor, len(s.Node.Exprs))
	for _, item := range s.Order {
		s.trial.rewrite(item)
	}
	var regions []region
	for _, cond := range candidates[:min(len(candidates), tries)] {
		if r := s.regionOf(cond); r.gain >= minGain && r.growth <= 3*r.gain {
			regions = append(regions, r)
		}
	}
	slices.SortStableFunc(regions, func(a, b region) int { return cmp.Compare(b.gain-b.growth/4, a.gain-a.growth/4) })
	taken := map[dcplus.ExprID]bool{}
	return slices.DeleteFunc(regions, func(r region) bool {
		if int(r.growth) > *room || taken[r.cond] || slices.ContainsFunc(r.members, func(id dcplus.ExprID) bool { return taken[id] }) {
			return true
		}
		*room -= max(int(r.growth), 0)
		for _, id := range append(r.members, r.cond) {
			taken[id] = true
		}
		return false
	})
}

func (s *specialiser) fanOut(id dcplus.ExprID) int {
	count := 0
	for _, user := range s.users.Next(int32(id)) {
		if count++; s.Node.Exprs[user].Op == dcplus.OpNot {
			count += len(s.users.Next(user)) - 1
		}
	}
	return count
}

// rewriter makes one that keeps the choices on Booleans that earlier rounds made.
func (s *specialiser) rewriter() *rewriter {
	r := newRewriter(s.Demand)
	r.keepsChoices = true
	return r
}

// A cofactor is an expression as it is rebuilt for the two values of one condition.
type cofactor struct {
	cond    dcplus.ExprID // an entry is void for all others, so that the table needs no clearing
	made    [2]dcplus.ExprID
	settled [2]bool
	stale   int8 // the expressions in a row, up to this one, that nothing settles
	inside  bool
}

func (s *specialiser) cofactor(id, cond dcplus.ExprID) cofactor {
	if s.cofactors[id].cond != cond {
		return cofactor{}
	}
	return s.cofactors[id]
}

func (s *specialiser) assume(r *rewriter, cond dcplus.ExprID) {
	s.cofactors[cond] = cofactor{cond: cond, made: [2]dcplus.ExprID{r.boolean(false), r.boolean(true)}}
}

// rebuild makes the cofactor of an expression from those of its operands.
func (s *specialiser) rebuild(r *rewriter, id, cond dcplus.ExprID) *cofactor {
	e, c := &r.old.Exprs[id], &s.cofactors[id]
	c.cond = cond
	for value := range c.made {
		args := make([]dcplus.ExprID, 0, 3)
		for _, arg := range e.Args {
			args = append(args, cmp.Or(s.cofactor(arg, cond).made[value], r.values[arg]))
		}
		c.made[value] = r.At(e.Pos).build(e, args)
		c.settled[value] = r.is(c.made[value], dcplus.OpLiteral) || slices.Contains(args, c.made[value])
	}
	return c
}

// coneOf rebuilds what follows from a condition, in order, for as long as that settles something.
func (s *specialiser) coneOf(cond dcplus.ExprID) (cone []dcplus.ExprID) {
	const reach, patience = 400, 3 // in expressions; and in a row that nothing settles
	s.assume(s.trial, cond)
	var pending graph.Queue
	for id := cond; len(cone) < reach; {
		for _, user := range s.users.Next(int32(id)) {
			switch c, stale := &s.cofactors[user], s.cofactors[id].stale; {
			case stale >= patience || id != cond && s.tested[id] || !s.Node.Exprs[user].Type.Scalar():
			case c.cond != cond:
				*c = cofactor{cond: cond, stale: stale + 1}
				pending.Push(int64(user))
			default:
				c.stale = min(c.stale, stale+1)
			}
		}
		if pending.Len() == 0 {
			break
		}
		id = dcplus.ExprID(pending.Pop())
		cone = append(cone, id)
		if c := s.rebuild(s.trial, id, cond); c.settled[0] || c.settled[1] {
			c.stale = 0
		}
	}
	return cone
}

// regionOf finds what a condition settles, with all that lies in between, and weighs it.
func (s *specialiser) regionOf(cond dcplus.ExprID) region {
	r, cone := region{cond: cond}, s.coneOf(cond)
	var busiest float32
	for _, id := range slices.Backward(cone) {
		users := s.users.Next(int32(id))
		within := 0
		for _, user := range users {
			within += int(dcplus.BoolWord(s.cofactor(dcplus.ExprID(user), cond).inside))
		}
		c := &s.cofactors[id]
		if within == 0 && c.stale > 0 {
			continue
		}
		c.inside, r.members = true, append(r.members, id)
		e, odds := &s.Node.Exprs[id], s.odds[id]
		busiest = max(busiest, odds)
		if within < len(users) && e.Op != dcplus.OpNot && c.made[0] != c.made[1] {
			r.gain -= odds // the two copies must meet in one variable
		}
		if e.Op == dcplus.OpIf && e.Args[0] != cond && s.cofactor(e.Args[0], cond).made[0] != 0 {
			// With its condition in two forms, nothing guards a branch that both copies share.
			for _, branch := range e.Args[1:] {
				if s.cofactor(branch, cond).made[0] == 0 {
					r.gain -= odds * s.private[branch] / 2
				}
			}
		}
		weight := float32(1)
		if e.Op == dcplus.OpNot || e.Op == dcplus.OpIf && e.Args[0] == cond {
			weight = 0
		}
		r.growth -= weight
		for value, made := range c.made {
			live, odds := &s.live[value], odds*[2]float32{1 - s.chance[cond], s.chance[cond]}[value]
			if within < len(users) || s.root[id] {
				live.Set(made, cond)
			}
			if held := s.held[id]; held != 0 && made == s.trial.values[held] && weight > 0 {
				r.gain += 2 * odds // no load and no store
			}
			if c.settled[value] || live.Get(made) != cond {
				r.gain += weight * odds
				continue
			}
			r.growth += weight
			for _, arg := range s.trial.expr(made).Args {
				live.Set(arg, cond)
			}
		}
	}
	r.gain -= 2 * busiest // the test
	slices.Reverse(r.members)
	return r
}

func (s *specialiser) apply(regions []region) *dcplus.Node {
	r := s.rewriter()
	clear(s.cofactors)
	for _, region := range regions {
		s.assume(r, region.cond)
		for _, id := range region.members {
			s.cofactors[id].cond = region.cond
		}
	}
	for _, item := range s.Order {
		id := dcplus.ExprID(item.Index)
		if item.Table != dcplus.InExprs || s.cofactors[id].cond == 0 || s.cofactors[id].cond == id {
			r.rewrite(item)
			continue
		}
		c := s.rebuild(r, id, s.cofactors[id].cond)
		if e := &s.Node.Exprs[id]; e.Op == dcplus.OpNot {
			r.values[id] = r.not(r.values[e.Args[0]])
		} else {
			r.values[id] = r.choose(r.values[c.cond], c.made[1], c.made[0])
		}
	}
	return r.finish()
}

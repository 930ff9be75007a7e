package optimise

import (
	"cmp"
	"slices"

	"dcc/dcplus"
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
	slices.SortStableFunc(candidates, func(a, b dcplus.ExprID) int { return s.fanOut(b) - s.fanOut(a) })
	s.trial = s.rewriter()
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

// cofactors rebuilds expressions, in order, for one value of a condition.
func cofactors(r *rewriter, known map[dcplus.ExprID]dcplus.ExprID, id dcplus.ExprID) (value dcplus.ExprID, settled bool) {
	e := &r.old.Exprs[id]
	args := make([]dcplus.ExprID, len(e.Args))
	for i, arg := range e.Args {
		args[i] = cmp.Or(known[arg], r.values[arg])
	}
	value = r.At(e.Pos).build(e, args)
	known[id] = value
	return value, r.is(value, dcplus.OpLiteral) || slices.Contains(args, value)
}

// regionOf finds what a condition settles, with all that lies in between, and weighs it.
func (s *specialiser) regionOf(cond dcplus.ExprID) region {
	const reach, patience = 400, 3 // in expressions; and in a row that nothing settles
	known := [2]map[dcplus.ExprID]dcplus.ExprID{{cond: s.trial.boolean(false)}, {cond: s.trial.boolean(true)}}
	settled := [2]map[dcplus.ExprID]bool{{}, {}}
	stale := map[dcplus.ExprID]int{cond: 0}
	var pending graph.Queue
	var cone []dcplus.ExprID
	for id := cond; len(cone) < reach; {
		for _, user := range s.users.Next(int32(id)) {
			if before, seen := stale[dcplus.ExprID(user)]; stale[id] < patience && (id == cond || !s.tested[id]) && s.Node.Exprs[user].Type.Scalar() && (!seen || before > stale[id]) {
				if stale[dcplus.ExprID(user)] = stale[id] + 1; !seen {
					pending.Push(int64(user))
				}
			}
		}
		if pending.Len() == 0 {
			break
		}
		id = dcplus.ExprID(pending.Pop())
		cone = append(cone, id)
		for value := range known {
			if _, settled[value][id] = cofactors(s.trial, known[value], id); settled[value][id] {
				stale[id] = 0
			}
		}
	}
	r, inside := region{cond: cond}, map[dcplus.ExprID]bool{}
	live := [2]map[dcplus.ExprID]bool{{}, {}} // among the trial's expressions
	var busiest float32
	for _, id := range slices.Backward(cone) {
		users := s.users.Next(int32(id))
		within := 0
		for _, user := range users {
			within += int(dcplus.BoolWord(inside[dcplus.ExprID(user)]))
		}
		if within == 0 && stale[id] > 0 {
			continue
		}
		inside[id], r.members = true, append(r.members, id)
		e, odds := &s.Node.Exprs[id], s.odds[id]
		busiest = max(busiest, odds)
		if within < len(users) && e.Op != dcplus.OpNot && known[0][id] != known[1][id] {
			r.gain -= odds // the two copies must meet in one variable
		}
		if e.Op == dcplus.OpIf && e.Args[0] != cond && known[0][e.Args[0]] != 0 {
			// With its condition in two forms, nothing guards a branch that both copies share.
			for _, branch := range e.Args[1:] {
				if known[0][branch] == 0 {
					r.gain -= odds * s.private[branch] / 2
				}
			}
		}
		weight := float32(1)
		if e.Op == dcplus.OpNot || e.Op == dcplus.OpIf && e.Args[0] == cond {
			weight = 0
		}
		r.growth -= weight
		for value := range known {
			made, odds := known[value][id], odds*[2]float32{1 - s.chance[cond], s.chance[cond]}[value]
			live[value][made] = live[value][made] || within < len(users) || s.root[id]
			if held := s.held[id]; held != 0 && made == s.trial.values[held] && weight > 0 {
				r.gain += 2 * odds // no load and no store
			}
			if settled[value][id] || !live[value][made] {
				r.gain += weight * odds
				continue
			}
			r.growth += weight
			for _, arg := range s.trial.expr(made).Args {
				live[value][arg] = true
			}
		}
	}
	r.gain -= 2 * busiest // the test
	slices.Reverse(r.members)
	return r
}

func (s *specialiser) apply(regions []region) *dcplus.Node {
	type copies struct {
		cond  dcplus.ExprID
		known [2]map[dcplus.ExprID]dcplus.ExprID
	}
	r, regionOf := s.rewriter(), map[dcplus.ExprID]*copies{}
	for _, region := range regions {
		c := &copies{region.cond, [2]map[dcplus.ExprID]dcplus.ExprID{{region.cond: r.boolean(false)}, {region.cond: r.boolean(true)}}}
		for _, id := range region.members {
			regionOf[id] = c
		}
	}
	for _, item := range s.Order {
		id := dcplus.ExprID(item.Index)
		c := regionOf[id]
		if item.Table != dcplus.InExprs || c == nil {
			r.rewrite(item)
			continue
		}
		no, _ := cofactors(r, c.known[0], id)
		yes, _ := cofactors(r, c.known[1], id)
		if e := &s.Node.Exprs[id]; e.Op == dcplus.OpNot {
			r.values[id] = r.not(r.values[e.Args[0]])
		} else {
			r.values[id] = r.choose(r.values[c.cond], yes, no)
		}
	}
	return r.finish()
}

package prove

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"dcc/sts/smt"
	"dcc/sts/system"
	"dcc/sts/term"
)

// A generator makes finite systems: Boolean states, and with counters integers that stay small though their sort is not.
type generator struct {
	*term.Store
	*rand.Rand
	booleans, numbers []term.Term
}

func (g *generator) boolean(depth int) term.Term {
	if depth == 0 {
		return g.Eq(g.booleans[g.IntN(len(g.booleans))], term.Truth(g.IntN(3) > 0))
	}
	if len(g.numbers) > 0 && g.IntN(4) == 0 {
		return []func(a, b term.Term) term.Term{g.Le, g.Eq}[g.IntN(2)](g.number(), g.number())
	}
	return []func(a, b term.Term) term.Term{g.And, g.And, g.Or, g.Eq}[g.IntN(4)](g.boolean(g.IntN(depth)), g.boolean(depth-1))
}

func (g *generator) number() term.Term {
	if g.IntN(3) == 0 {
		return g.Whole(term.Int, g.Int64N(6))
	}
	return g.numbers[g.IntN(len(g.numbers))]
}

func randomSystem(seed uint64, counters int) *system.System {
	g := &generator{Store: term.NewStore(), Rand: rand.New(rand.NewPCG(seed, 7))}
	s := &system.System{Terms: g.Store, Assumed: term.True, Continues: term.True}
	for range 9 - 2*counters {
		g.booleans = append(g.booleans, g.Var(term.Bool, term.Variable{}))
	}
	for range counters {
		g.numbers = append(g.numbers, g.Var(term.Int, term.Variable{}))
	}
	s.Inputs = g.booleans[:2]
	for _, v := range g.booleans[2:] {
		next := g.boolean(2)
		if g.IntN(3) == 0 {
			next = g.Ite(g.boolean(1), v, g.And(next, g.Or(v, term.Truth(g.IntN(2) == 0))))
		}
		s.States = append(s.States, system.State{Var: v, Init: term.Truth(g.IntN(3) == 0), Next: next})
	}
	for _, v := range g.numbers {
		up := g.Ite(g.Le(g.Whole(term.Int, 2+g.Int64N(4)), v), g.number(), g.Add(v, g.Whole(term.Int, 1+g.Int64N(3))))
		s.States = append(s.States, system.State{Var: v, Init: g.Whole(term.Int, 0), Next: g.Ite(g.boolean(1), up, v)})
	}
	if g.IntN(3) == 0 {
		s.Assumed = g.Or(g.boolean(1), g.boolean(1))
	}
	if g.IntN(4) == 0 {
		s.Continues = g.Or(g.boolean(1), g.boolean(1))
	}
	for range 3 {
		s.Properties = append(s.Properties, g.Not(g.All(g.boolean(0), g.boolean(0), g.boolean(1), g.boolean(1))))
	}
	return s
}

// search visits every reachable state. For each property it gives the length of the shortest counterexample, or 0.
func search(s *system.System) []int {
	variables, first := slices.Clone(s.Inputs), []term.Term{}
	var nexts []term.Term
	for _, state := range s.States {
		variables, first, nexts = append(variables, state.Var), append(first, state.Init), append(nexts, state.Next)
	}
	lengths, seen := make([]int, len(s.Properties)), map[string]bool{}
	for level, length := [][]term.Term{first}, 1; len(level) > 0; length++ {
		var successors [][]term.Term
		for _, state := range level {
			for inputs := range 4 {
				at := s.Terms.Substitution(variables, append([]term.Term{term.Truth(inputs&1 != 0), term.Truth(inputs&2 != 0)}, state...))
				if at.Apply(s.Assumed) == term.False {
					continue
				}
				for i, property := range s.Properties {
					if lengths[i] == 0 && at.Apply(property) == term.False {
						lengths[i] = length
					}
				}
				if next := at.Each(nexts); at.Apply(s.Continues) == term.True && !seen[fmt.Sprint(next)] {
					seen[fmt.Sprint(next)], successors = true, append(successors, next)
				}
			}
		}
		level = successors
	}
	return lengths
}

func judge(t *testing.T, seed uint64, shortest int, got Outcome) {
	t.Helper()
	right := got.Verdict == Proved
	if shortest > 0 {
		right = got.Verdict == Falsified && len(got.Trace) >= shortest && (!got.Shortest || len(got.Trace) == shortest)
	}
	if !right {
		t.Errorf("seed %d: the shortest counterexample has %d instants, but got %+v", seed, shortest, got)
	}
}

func installed(t *testing.T, name string) Config {
	t.Helper()
	program, err := smt.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return Config{Solver: program}
}

func TestThePortfolioAgreesWithExplicitSearch(t *testing.T) {
	for _, c := range []struct {
		config          Config
		counters, seeds int
	}{{Config{}, 0, 120}, {Config{}, 2, 60}, {installed(t, "z3"), 2, 15}, {installed(t, "cvc5"), 2, 6}} {
		var counts [Falsified + 1]int
		for seed := range uint64(c.seeds) {
			s := randomSystem(seed, c.counters)
			lengths := search(s)
			Run(t.Context(), s, c.config, func(property int, got Outcome) {
				counts[got.Verdict]++
				if judge(t, seed, lengths[property], got); got.Verdict == Falsified && lengths[property] < shortTrace && !got.Shortest {
					t.Errorf("seed %d: a short counterexample is not the shortest", seed)
				}
			})
		}
		if counts[Proved]+counts[Falsified] != 3*c.seeds || min(counts[Proved], counts[Falsified]) < c.seeds/3 {
			t.Errorf("%d seeds gave the verdicts %v", c.seeds, counts)
		}
	}
}

// The quick stages settle most small systems, so the engines of the race are also tried alone.
func TestEachEngineAgreesWithExplicitSearch(t *testing.T) {
	for name, c := range map[string]struct {
		run             func(*attempt) error
		counters, seeds int
	}{
		"IC3":       {(*attempt).reach, 0, 300},
		"bits":      {(*attempt).finite, 2, 40},
		"PDR":       {solving((*attempt).horn), 2, 15},
		"relations": {solving(relateAndInduct), 2, 15},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(c.seeds) {
				s := randomSystem(seed, c.counters)
				shortest := search(s)[0]
				a := newAttempt(t.Context(), installed(t, "z3"), newModel(s, s.Properties[:1], nil), nil)
				a.settle = func(_ int, outcome Outcome) { a.settled[0], a.found[0] = true, outcome }
				if err := c.run(a); err == nil {
					judge(t, seed, shortest, a.found[0])
				} else if !errors.Is(err, smt.ErrReachable) || shortest == 0 {
					t.Errorf("seed %d: %v", seed, err)
				}
			}
		})
	}
}

func relateAndInduct(a *attempt, s solver) error {
	if err := errors.Join(a.strengthen(s, true), a.induct(s, 0, 4)); err != nil || a.settled[0] {
		return err
	}
	return a.finite()
}

func TestACertificateMustStand(t *testing.T) {
	g := term.NewStore()
	x := g.Var(term.Int, term.Variable{})
	number := func(value int64) term.Term { return g.Whole(term.Int, value) }
	s := &system.System{Terms: g, Assumed: term.True, Continues: term.True, Properties: []term.Term{g.Not(g.Eq(x, number(-9)))},
		States: []system.State{{Var: x, Init: number(0), Next: g.Add(x, number(1))}}}
	for name, c := range map[string]struct {
		lemma term.Term
		want  error
	}{
		"right":          {g.Le(number(0), x), nil},
		"too weak":       {g.Le(number(-20), x), errContradicted},
		"false at first": {g.Le(number(5), x), errContradicted},
		"not inductive":  {g.And(g.Le(number(0), x), g.Le(x, number(math.MaxInt32))), errContradicted},
	} {
		a := newAttempt(context.Background(), installed(t, "z3"), newModel(s, s.Properties, nil), nil)
		a.lemmas = []term.Term{c.lemma}
		if err := a.with(0, func(s solver) error { return a.certify(s, []int{0}, 1) }); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

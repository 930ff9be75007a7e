package system_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/dcplus/text"
	"dcc/internal/randomnode"
	"dcc/sts"
	"dcc/sts/system"
	"dcc/sts/term"
)

// probed gives a random node in DC, with properties that show something of each of its scalar expressions.
func probed(t *testing.T, seed uint64, options dcplus.Options) *dcplus.Node {
	t.Helper()
	analysed, messages := compile.Analyse(randomnode.Node(seed), compile.Config{Options: options})
	if messages.Failed() {
		t.Fatal(messages)
	}
	flat, err := sts.Flatten(analysed)
	if err != nil {
		t.Fatal(err)
	}
	b := dcplus.NewBuilder(sts.SingleClock(flat))
	for id, expr := range flat.AllExprs() {
		if kind := expr.Type; kind.Scalar() {
			b.Assert(dcplus.Prove, b.Apply(dcplus.OpGt, id, b.Zero(kind)), dcplus.Tick, "")
			b.Assert(dcplus.Prove, b.Apply(dcplus.OpEq, id, b.Zero(kind)), dcplus.Tick, "")
		}
	}
	return b.Node
}

// draw gives the same random instant to a system and to the reference interpreter.
func draw(random *rand.Rand, node *dcplus.Node, s *system.System) (variables, values []term.Term, row []reference.Value) {
	ports, _ := node.Ports()
	for i, port := range ports {
		present, value := s.Ports[i].Presence == term.True || random.IntN(2) == 0, reference.Value{}
		if s.Ports[i].Presence != term.True {
			variables, values = append(variables, s.Ports[i].Presence), append(values, term.Truth(present))
		}
		for leaf, t := range system.Leaves(port.Type)[:len(s.Ports[i].Leaves)] {
			number := big.NewRat(random.Int64N(13)-6, 2)
			if t.Discrete() {
				least, greatest := t.Bounds()
				number.SetInt64(min(max([]int64{least, greatest, -3, 0, 1, 1, 2, 3, 5, 7}[random.IntN(10)], least), greatest))
			}
			v := s.Ports[i].Leaves[leaf]
			variables, values = append(variables, v), append(values, s.Terms.Number(s.Terms.Sort(v), number))
			value = append(value, reference.Number(t, number))
		}
		if !present {
			value = nil
		}
		row = append(row, value)
	}
	return variables, values, row
}

// outlives reports whether a mathematical system may go on past a stop of the reference: on an undefined clock, or after a real zero divisor.
func outlives(node *dcplus.Node, stop error) bool {
	dividesReals := slices.ContainsFunc(node.Exprs[1:], func(e dcplus.Expr) bool { return e.Op.Divides() && e.Type.Kind == dcplus.KindReal })
	return strings.Contains(stop.Error(), "undefined") || dividesReals && strings.Contains(stop.Error(), dcplus.FaultZeroDivisor.String())
}

func TestTheEncodingAgreesWithTheReference(t *testing.T) {
	compared := 0
	for seed := range uint64(180) {
		config := system.Config{Options: dcplus.Options{Wrap: seed%3 == 1}, Machine: seed%3 == 2}
		node := probed(t, seed, config.Options)
		s, err := system.New(node, config)
		machine, _ := reference.New(node, reference.Config{Options: config.Options, Exact: !config.Machine})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		var states, current []term.Term
		for _, state := range s.States {
			states, current = append(states, state.Var), append(current, state.Init)
		}
		random := rand.New(rand.NewPCG(seed, 1))
		for instant, going := 0, true; instant < 6 && going; instant++ {
			variables, values, row := draw(random, node, s)
			at := s.Terms.Substitution(slices.Concat(states, variables), slices.Concat(current, values))
			_, err := machine.Step(row)
			predicted := at.Apply(s.Terms.And(s.Assumed, s.Continues))
			if going = err == nil; predicted > term.True || !going && strings.Contains(err.Error(), "exact value") {
				break // on a guess
			} else if !going && !config.Machine && predicted == term.True && outlives(node, err) {
				break
			} else if predicted != term.Truth(going) {
				t.Fatalf("seed %d, instant %d: the reference says %v\n%s", seed, instant, err, text.String(node))
			}
			for i, claim := range machine.Claims() {
				if config.Machine || !going || claim.Value.Fault != nil && strings.Contains(claim.Value.Fault.Message, "exact value") {
					continue
				}
				holds := at.Apply(s.Properties[i])
				if compared++; holds == term.Truth(claim.Refuted() || claim.Value.Undefined || claim.Value.Fault != nil) {
					operand := node.Exprs[node.Exprs[claim.Assertion.Cond].Args[0]]
					t.Fatalf("seed %d, instant %d: they differ on %s of type %s", seed, instant, operand.Op, operand.Type)
				}
			}
			for i, state := range s.States {
				current[i] = at.Apply(state.Next)
			}
		}
	}
	if compared < 20_000 {
		t.Errorf("only %d values were compared", compared)
	}
}

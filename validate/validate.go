package validate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
	"dcc/sts/prove"
	"dcc/sts/system"
	"dcc/sts/term"
)

// A Difference is a run on which the two disagree. It is a fault of dcc's.
type Difference struct {
	What    string
	Pos     diag.Pos
	Instant int
}

func (d *Difference) Error() string {
	return fmt.Sprintf("the optimised program differs from the unoptimised one in %s, at instant %d", d.What, d.Instant)
}

// Program proves that a step program does what its root does with no
// optimisation. Its error is a *Difference, or else tells why that is unknown.
func Program(ctx context.Context, root *dcplus.Node, program *schedule.Program, config compile.Config, prover prove.Config) error {
	node, messages := compile.Unoptimised(root, config)
	if node == nil {
		return messages
	}
	if size(node, map[*dcplus.Node]int{}) > system.MaxScalars {
		return fmt.Errorf("the design has more than the prover's limit of %d scalars", system.MaxScalars)
	}
	g := &guesser{sampler: newSampler(node, program), node: node, program: program}
	g.apart = make([]bool, len(g.histories))
	if differs := g.explore(ctx); differs != nil {
		return differs
	}
	for {
		r, err := g.reduce(ctx)
		if err != nil {
			return err
		}
		property, outcome := firstFailure(ctx, r.System, prover)
		if outcome.Verdict != prove.Falsified {
			return outcome.Reason
		}
		leaders := g.leaders()
		if differs := g.replay(r, outcome.Trace); differs != nil {
			return differs
		}
		// A run that does not part two memories relies on arithmetic or on a host that are not the real ones.
		if at := property - (len(r.Properties) - len(r.merged)); at >= 0 && slices.Equal(leaders, g.leaders()) {
			g.apart[r.merged[at]], g.apart[leaders[r.merged[at]]] = true, true
		}
		if slices.Equal(leaders, g.leaders()) {
			return errors.New("the proof would need facts about rounding, products or externals")
		}
	}
}

// size counts the scalars that an instant computes, up to a little past the limit.
func size(node *dcplus.Node, known map[*dcplus.Node]int) int {
	if _, counted := known[node]; !counted {
		total := 1
		for _, expr := range node.AllExprs() {
			total += expr.Type.Leaves()
		}
		for call := range node.Calls() {
			total += max(call.Count, 1) * size(call.Callee, known)
		}
		known[node] = min(total, system.MaxScalars+1)
	}
	return known[node]
}

// firstFailure gives a property that is falsified or, failing that, unknown. With all proved, the outcome has no reason.
func firstFailure(ctx context.Context, s *system.System, config prove.Config) (property int, outcome prove.Outcome) {
	open := *s
	var numbers []int
	open.Properties = nil
	for i, claim := range s.Properties {
		if claim != term.True {
			numbers, open.Properties = append(numbers, i), append(open.Properties, claim)
		}
	}
	inner, cancel := context.WithCancel(ctx)
	defer cancel()
	prove.Run(inner, &open, config, func(i int, result prove.Outcome) {
		if outcome.Verdict == prove.Falsified || result.Verdict == prove.Proved {
			return
		}
		if property, outcome = numbers[i], result; result.Verdict == prove.Falsified {
			cancel()
		} else {
			outcome.Reason = cmp.Or(result.Reason, errors.New("the prover gave up"))
		}
	})
	return property, outcome
}

func (g *guesser) replay(r *reduction, trace prove.Trace) *Difference {
	_, differs := g.play(func(instant int) ([][]dcplus.Word, bool) {
		if instant == len(trace) {
			return nil, false
		}
		variables := slices.Concat(r.inputs...)
		return g.inputs(func(t *dcplus.Type) (word dcplus.Word) {
			if value := trace[instant][variables[0]]; value != nil {
				word = wordOf(t, value)
			}
			variables = variables[1:]
			return word
		}), true
	})
	return differs
}

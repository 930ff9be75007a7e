package distribute

import (
	"slices"

	"dcc/dcplus"
	"dcc/distribute/architecture"
	"dcc/internal/diag"
)

// An estimator gives times in nanoseconds, from the costs of operators.
type estimator struct {
	plan   *Plan
	costs  []map[string]float64 // by place
	bodies map[bodyAt]float64
}

type bodyAt struct {
	body  *dcplus.Node
	place Place
}

func newEstimator(p *Plan, problems *diag.List) *estimator {
	var externals []string
	for _, node := range dcplus.Reachable(p.Whole) {
		if node.External {
			externals = append(externals, node.Name)
		}
	}
	e := &estimator{plan: p, bodies: map[bodyAt]float64{}}
	for _, processor := range p.Places {
		costs := map[string]float64{}
		for _, cost := range processor.Costs {
			if _, isOperator := dcplus.OpNamed(cost.Text); !isOperator && !slices.Contains(externals, cost.Text) {
				problems.Errorf(cost.Pos, "%s is neither an operator of DC+ nor an external that the design calls", cost.Text).Suggest(cost.Text, externals)
			}
			costs[cost.Text] = float64(cost.Time)
		}
		e.costs = append(e.costs, costs)
	}
	return e
}

// The costs that the architecture does not give.
const (
	plainCost    = 1
	divisionCost = 8
	mathsCost    = 30
	externalCost = 100
)

func (e *estimator) priced(place Place, name string, usual float64) float64 {
	if !e.plan.IsProcessor(place) {
		return 0
	}
	if cost, given := e.costs[place][name]; given {
		usual = cost
	}
	return usual / e.plan.Places[place].Speed
}

// operator is the time of an expression without its operands. One on aggregates counts for each part.
func (e *estimator) operator(node *dcplus.Node, expr *dcplus.Expr, place Place) float64 {
	usual, parts := float64(plainCost), expr.Type.Leaves()
	switch op := expr.Op; {
	case op <= dcplus.OpRead:
		return 0
	case op.Divides():
		usual = divisionCost
	case op.Maths() || op == dcplus.OpPow:
		usual = mathsCost
	case op == dcplus.OpEq || op == dcplus.OpNe:
		parts = node.Exprs[expr.Args[0]].Type.Leaves()
	case op == dcplus.OpUpdate:
		parts = expr.Type.Elem.Leaves()
	case op == dcplus.OpRepeat || op == dcplus.OpIndices:
		parts = 1 // most often the operand of a loop, which is never built
	}
	return float64(parts) * e.priced(place, expr.Op.String(), usual)
}

// call is the longest time of a call.
func (e *estimator) call(call *dcplus.Call, place Place) float64 {
	body := call.Callee
	if _, known := e.bodies[bodyAt{body, place}]; !known {
		e.bodies[bodyAt{body, place}] = e.body(body, place)
	}
	return float64(max(call.Count, 1)) * e.bodies[bodyAt{body, place}]
}

func (e *estimator) body(node *dcplus.Node, place Place) float64 {
	if node.External {
		return e.priced(place, node.Name, externalCost)
	}
	times, clocks := make([]float64, len(node.Clocks)), clocksOfExprs(node)
	for id, expr := range node.AllExprs() {
		times[clocks[id]] += e.operator(node, expr, place)
	}
	for _, def := range node.Defs {
		if def.Call != nil {
			times[def.At] += e.call(def.Call, place)
		}
	}
	return Worst(node, times)
}

// clocksOfExprs gives, for each expression, the deepest clock that covers its uses, or none.
func clocksOfExprs(node *dcplus.Node) []dcplus.ClockID {
	tree, clocks := dcplus.NewClockTree(node), make([]dcplus.ClockID, len(node.Exprs))
	use := func(expr dcplus.ExprID, at dcplus.ClockID) { clocks[expr] = tree.Common(clocks[expr], at) }
	for _, def := range node.Defs {
		if def.Kind == dcplus.DefDefault {
			def.At = node.Flows[def.Flow].Clock
		}
		use(def.Expr, def.At)
	}
	for _, assertion := range node.Assertions {
		use(assertion.Cond, assertion.At)
	}
	for id := len(node.Exprs) - 1; id > 0; id-- {
		for _, arg := range node.Exprs[id].Args {
			use(arg, clocks[id])
		}
	}
	return clocks
}

// Worst adds up an amount for each clock of a node. Of the branches of a split, only the greatest counts.
func Worst(node *dcplus.Node, amounts []float64) float64 {
	totals, greatest := slices.Clone(amounts), map[dcplus.Clock]float64{}
	for id := len(node.Clocks) - 1; id > int(dcplus.Never); id-- {
		split := node.Clocks[id]
		if split.Value = 0; totals[id] > greatest[split] {
			totals[split.Parent] += totals[id] - greatest[split]
			greatest[split] = totals[id]
		}
	}
	return totals[dcplus.Tick]
}

// worthWaiting is the time of work that is better done while a message is under way than before it leaves.
func worthWaiting(t *architecture.Topology, place Place) float64 {
	longest := 0.0
	for _, neighbour := range t.Neighbours(place) {
		longest = max(longest, float64(t.Link(place, neighbour).Latency))
	}
	return 2 * longest
}

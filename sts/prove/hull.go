package prove

import (
	"math"
	"math/big"
	"slices"

	"dcc/sts/term"
)

const (
	maxHulls       = 64
	maxDimension   = 100
	maxCoefficient = 1 << 12 // a larger one is taken for an accident of the samples
)

// A hull is the linear equalities that hold among the states of one sort at all the points that it was shown (Karr, 1976).
type hull struct {
	*model
	sort    term.Sort
	guard   guard
	members []int // the indices of its states
	rows    []equation
}

// A guard chooses the points at which a Boolean state has a value. The zero guard chooses all.
type guard struct {
	literal term.Term
	state   int
	value   bool
}

func (g guard) excludes(isSet func(state int) bool) bool {
	return g.literal != 0 && isSet(g.state) != g.value
}

// hulls gives one for each sort of number and, with guarded, for the integers under each value of a Boolean state.
func (m *model) hulls(guarded bool) []*hull {
	hulls := []*hull{newHull(m, term.Int, guard{}), newHull(m, term.Real, guard{})}
	if integers := len(hulls[0].members); !guarded || integers == 0 || integers > maxRelated {
		return hulls
	}
	for i, state := range m.states {
		if m.Sort(state) == term.Bool && len(hulls) < maxHulls {
			hulls = append(hulls, newHull(m, term.Int, guard{state, i, true}), newHull(m, term.Int, guard{m.Not(state), i, false}))
		}
	}
	return hulls
}

// An equation says that a sum is zero. The last coefficient stands alone.
type equation struct {
	exact []*big.Rat
	rough []float64
	term  term.Term // none until it is needed
}

func newEquation(exact []*big.Rat) equation {
	e := equation{exact: exact}
	for _, coefficient := range exact {
		e.rough = append(e.rough, approximate(coefficient))
	}
	return e
}

func newHull(m *model, sort term.Sort, where guard) *hull {
	h := &hull{model: m, sort: sort, guard: where}
	for i, state := range m.states {
		if m.Sort(state) == sort && len(h.members) < maxDimension {
			h.members = append(h.members, i)
		}
	}
	// With no point yet, even 1 = 0 holds.
	for i := range len(h.members) + 1 {
		unit := slices.Repeat([]*big.Rat{new(big.Rat)}, len(h.members)+1)
		unit[i] = big.NewRat(1, 1)
		h.rows = append(h.rows, newEquation(unit))
	}
	slices.Reverse(h.rows)
	return h
}

// sample takes in a state of a simulation, unless it lies in the hull but for rounding.
func (h *hull) sample(state []float64) {
	outside := func(e equation) bool {
		sum := e.rough[len(h.members)]
		for i, member := range h.members {
			sum += e.rough[i] * state[member]
		}
		return math.Abs(sum) > 1e-6
	}
	if !h.guard.excludes(func(i int) bool { return state[i] != 0 }) && slices.ContainsFunc(h.rows, outside) {
		h.add(func(member int) *big.Rat { return rational(state[member]) })
	}
}

// add takes in a point. The first equation that it breaks is spent on mending the others.
func (h *hull) add(point func(member int) *big.Rat) {
	if h.guard.excludes(func(i int) bool { return point(i).Sign() != 0 }) {
		return
	}
	coordinates := make([]*big.Rat, 0, len(h.members)+1)
	for _, member := range h.members {
		coordinates = append(coordinates, point(member))
	}
	coordinates = append(coordinates, big.NewRat(1, 1))
	var pivot []*big.Rat
	var scale *big.Rat
	kept := h.rows[:0]
	for _, row := range h.rows {
		residue := new(big.Rat)
		for i, coefficient := range row.exact {
			if coefficient.Sign() != 0 {
				residue.Add(residue, new(big.Rat).Mul(coefficient, coordinates[i]))
			}
		}
		switch {
		case residue.Sign() == 0:
			kept = append(kept, row)
		case pivot == nil:
			pivot, scale = row.exact, residue
		default:
			residue.Quo(residue, scale)
			for i, coefficient := range pivot {
				if coefficient.Sign() != 0 {
					row.exact[i] = new(big.Rat).Sub(row.exact[i], new(big.Rat).Mul(residue, coefficient))
				}
			}
			kept = append(kept, newEquation(row.exact))
		}
	}
	h.rows = kept
}

// equalities gives the equations as terms, with whole coefficients.
func (h *hull) equalities() []term.Term {
	var all []term.Term
	for i := range h.rows {
		if h.rows[i].term == 0 {
			h.rows[i].term = h.Implies(max(h.guard.literal, term.True), h.spell(h.rows[i].exact))
		}
		all = append(all, h.rows[i].term)
	}
	return all
}

func (h *hull) spell(coefficients []*big.Rat) term.Term {
	scale := big.NewRat(1, 1)
	for _, coefficient := range coefficients {
		scale.Mul(scale, new(big.Rat).SetInt(new(big.Rat).Mul(coefficient, scale).Denom()))
	}
	whole := func(i int) term.Term { return h.Number(h.sort, new(big.Rat).Mul(coefficients[i], scale)) }
	sum := h.Whole(h.sort, 0)
	for i, member := range h.members {
		if math.Abs(approximate(h.Value(whole(i)))) > maxCoefficient {
			return term.True
		}
		sum = h.Add(sum, h.Mul(whole(i), h.states[member]))
	}
	return h.Eq(sum, h.Neg(whole(len(h.members))))
}

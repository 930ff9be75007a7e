package tokenflow

import (
	"math/big"
	"slices"
	"strings"
)

// maxCases bounds the search for the proportions that balance a graph.
const maxCases = 1 << 12

// A solution gives some variables in terms of the others, which must make the unsolved polynomials zero.
type solution struct {
	variables []variable
	values    []polynomial
	unsolved  []polynomial
}

// A solver finds where equations hold, with every variable between 0 and 1.
type solver struct {
	*booleans
	solutions []solution
	cases     int
}

func (s solution) reduce(p polynomial) polynomial {
	for i, v := range s.variables {
		p = p.with(v, s.values[i])
	}
	return p
}

// solve extends a solution to equations, each of which holds when any one of its factors is zero.
func (s *solver) solve(known solution, equations [][]polynomial) {
	if s.cases++; s.cases > maxCases {
		panic(tooLarge{})
	}
	if len(equations) == 0 {
		s.solutions = append(s.solutions, known)
		return
	}
	var factors []polynomial
	for _, p := range equations[0] {
		if p = known.reduce(p); len(p) == 0 {
			s.cases--
			s.solve(known, equations[1:])
			return
		}
		_, own := p.factors()
		factors = append(factors, own...)
	}
	for _, factor := range factors {
		v, values, solved := s.roots(factor)
		if !solved && !keepsSign(factor) {
			s.solve(solution{known.variables, known.values, append(slices.Clip(known.unsolved), factor)}, equations[1:])
		}
		for _, value := range values {
			s.bind(known, v, value, equations[1:])
		}
	}
}

// bind gives a variable a value, and goes on with all that this implies.
func (s *solver) bind(known solution, v variable, value polynomial, equations [][]polynomial) {
	next := solution{variables: append(slices.Clip(known.variables), v)}
	for _, old := range append(slices.Clip(known.values), value) {
		p := old.with(v, value)
		if negative, above := p.scaled(big.NewRat(-1, 1)), p.minus(constant(1)); positive(negative) || positive(above) {
			return
		}
		next.values = append(next.values, p)
	}
	var more [][]polynomial
	for _, p := range slices.Concat(s.implied(v, value), known.unsolved) {
		more = append(more, []polynomial{p})
	}
	s.solve(next, append(more, equations...))
}

// implied gives what follows for joint probabilities when one Boolean is always true or always false.
func (s *solver) implied(v variable, value polynomial) []polynomial {
	atoms, never := []variable(s.joints.item(v)), len(value) == 0
	if len(atoms) > 1 || !never && !value.equal(constant(1)) {
		return nil
	}
	var implied []polynomial
	for i, m := range s.joints.items {
		others := slices.DeleteFunc([]variable(m), func(w variable) bool { return s.atoms.item(w).origin == s.atoms.item(atoms[0]).origin })
		switch joint := only(firstVariable + variable(i)); {
		case string(others) == m || firstVariable+variable(i) == v:
		case never:
			implied = append(implied, joint)
		default:
			difference := sum(factored(joint), s.joint(string(others)).times(number(-1)))
			implied = append(implied, difference.expanded())
		}
	}
	return implied
}

// roots solves p = 0 for one variable, if p is linear in it or a quadratic with rational roots.
// It prefers a joint probability, which is then told by simpler ones.
func (s *solver) roots(p polynomial) (v variable, values []polynomial, solved bool) {
	variables := p.variables()
	slices.SortStableFunc(variables, func(v, w variable) int { return len(s.joints.item(v)) - len(s.joints.item(w)) })
	for _, v := range slices.Backward(variables) {
		powers := p.powers(v)
		lead, isConstant := powers[len(powers)-1].value()
		if isConstant && len(powers) == 2 {
			return v, []polynomial{powers[0].scaled(new(big.Rat).Neg(new(big.Rat).Inv(lead)))}, true
		}
		if len(powers) != 3 || len(variables) > 1 {
			continue
		}
		discriminant, _ := powers[1].times(powers[1]).minus(powers[0].times(powers[2]).times(constant(4))).value()
		if discriminant.Sign() < 0 {
			return v, nil, true
		}
		root := new(big.Rat).SetFrac(new(big.Int).Sqrt(discriminant.Num()), new(big.Int).Sqrt(discriminant.Denom()))
		if new(big.Rat).Mul(root, root).Cmp(discriminant) == 0 {
			half, offset := new(big.Rat).Quo(big.NewRat(-1, 2), lead), constant(1).scaled(root)
			return v, []polynomial{powers[1].plus(offset).scaled(half), powers[1].minus(offset).scaled(half)}, true
		}
	}
	return 0, nil, false
}

func keepsSign(p polynomial) bool { return positive(p) || positive(p.scaled(big.NewRat(-1, 1))) }

// positive reports whether p is surely above zero while its variables are between 0
// and 1: it is a weighted mean of its Bernstein coefficients, so it is if they all are.
func positive(p polynomial) bool {
	variables := p.variables()
	if value, isConstant := p.value(); isConstant || len(variables) > 8 {
		return isConstant && value.Sign() > 0
	}
	powers := p.powers(variables[0])
	degree := int64(len(powers) - 1)
	for k := range degree + 1 {
		coefficient := polynomial{}
		for i := range k + 1 {
			coefficient = coefficient.plus(powers[i].scaled(new(big.Rat).SetFrac(new(big.Int).Binomial(k, i), new(big.Int).Binomial(degree, i))))
		}
		if !positive(coefficient) {
			return false
		}
	}
	return true
}

// implies reports whether other holds wherever s does.
func (s solution) implies(other solution) bool {
	equations := slices.Clone(other.unsolved)
	for i, v := range other.variables {
		equations = append(equations, only(v).minus(other.values[i]))
	}
	return !slices.ContainsFunc(equations, func(p polynomial) bool {
		p = s.reduce(p)
		return len(p) > 0 && !slices.ContainsFunc(s.unsolved, p.equal)
	})
}

// conditions spells the solutions that are no special case of another. It leaves out
// what goes without saying: the joint probabilities of a Boolean that is constant.
func (s *solver) conditions() []string {
	var kept []solution
	for _, candidate := range s.solutions {
		if !slices.ContainsFunc(kept, candidate.implies) {
			kept = append(slices.DeleteFunc(kept, func(other solution) bool { return other.implies(candidate) }), candidate)
		}
	}
	var conditions []string
	for _, found := range kept {
		var words []string
		for i, v := range found.variables {
			if !s.settled(found, v) {
				words = append(words, s.name(v)+" = "+found.values[i].spell(s.name))
			}
		}
		for _, p := range found.unsolved {
			words = append(words, p.spell(s.name)+" = 0")
		}
		slices.Sort(words)
		conditions = append(conditions, strings.Join(words, " and "))
	}
	slices.Sort(conditions)
	return conditions
}

func (s *solver) settled(found solution, joint variable) bool {
	atoms := []variable(s.joints.item(joint))
	return len(atoms) > 1 && slices.ContainsFunc(atoms, func(a variable) bool {
		if s.origins[s.atoms.item(a).origin].share != nil {
			return false
		}
		share := found.reduce(s.joint(string(a)).expanded())
		return len(share) == 0 || share.equal(constant(1))
	})
}

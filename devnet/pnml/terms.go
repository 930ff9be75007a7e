package pnml

import (
	"cmp"
	"maps"
	"slices"

	"dcc/devnet/petri"
)

// A binding gives a colour to each variable of a transition, in the order of their first use.
type binding []int

// A multiset passes its tokens to add.
type multiset func(b binding, add func(colour, count int))

// operands gives the subterms, of which there must be from least to most.
func operands(e *element, least, most int) []*element {
	var terms []*element
	for _, child := range e.children {
		if child.name == "subterm" {
			terms = append(terms, only(child))
		}
	}
	if len(terms) < least || len(terms) > most {
		refuse(e, "this <%s> cannot have %d subterms", e.name, len(terms))
	}
	return terms
}

func (r *reader) multiset(e *element, s *sort, used *[]*element) multiset {
	switch e.name {
	case "numberof", "scalarproduct":
		terms := operands(e, 1, 2)
		factor, inner := 1, r.multiset(terms[len(terms)-1], s, used)
		if len(terms) == 2 {
			if terms[0].name != "numberconstant" {
				refuse(terms[0], "<%s> is not supported as a number of tokens", terms[0].name)
			}
			factor = number(terms[0], terms[0].attribute("value"), 0)
		}
		return func(b binding, add func(colour, count int)) {
			inner(b, func(colour, count int) { add(colour, min(count*factor, petri.MaxCount+1)) })
		}
	case "add", "subtract":
		var terms []multiset
		for _, term := range operands(e, 1, len(e.children)) {
			terms = append(terms, r.multiset(term, s, used))
		}
		return sum(e, terms)
	case "empty":
		return func(binding, func(colour, count int)) {}
	case "all":
		expect(e, r.sort(only(e), 0), s)
		return func(_ binding, add func(colour, count int)) {
			for colour := range s.size {
				add(colour, 1)
			}
		}
	case "tuple":
		return r.tuples(e, s, used)
	}
	colour, got := r.colour(e, used)
	expect(e, got, s)
	return func(b binding, add func(colour, count int)) { add(colour(b), 1) }
}

func expect(e *element, got, want *sort) {
	if !got.same(want) {
		refuse(e, "this <%s> is not of the sort that is needed here", e.name)
	}
}

func sum(e *element, terms []multiset) multiset {
	return func(b binding, add func(colour, count int)) {
		counts := map[int]int{}
		for i, term := range terms {
			term(b, func(colour, count int) {
				if e.name == "subtract" && i > 0 {
					count = -min(count, counts[colour])
				}
				counts[colour] += count
			})
		}
		for _, colour := range slices.Sorted(maps.Keys(counts)) {
			add(colour, min(counts[colour], petri.MaxCount+1))
		}
	}
}

// tuples is a tuple whose parts may be multisets.
func (r *reader) tuples(e *element, s *sort, used *[]*element) multiset {
	if terms := operands(e, 1, len(e.children)); len(terms) == 1 {
		return r.multiset(terms[0], s, used)
	}
	whole := multiset(func(_ binding, add func(colour, count int)) { add(0, 1) })
	for i, term := range operands(e, len(s.parts), len(s.parts)) {
		prefix, part := whole, r.multiset(term, s.parts[i], used)
		whole = func(b binding, add func(colour, count int)) {
			prefix(b, func(high, times int) {
				part(b, func(low, count int) { add(high*s.parts[i].size+low, min(times*count, petri.MaxCount+1)) })
			})
		}
	}
	return whole
}

func (r *reader) colour(e *element, used *[]*element) (func(binding) int, *sort) {
	fixed := func(colour int) func(binding) int { return func(binding) int { return colour } }
	switch e.name {
	case "dotconstant":
		return fixed(0), dot()
	case "booleanconstant":
		s := r.sort(&element{name: "bool"}, 0)
		if colour := slices.Index(s.labels, e.attribute("value")); colour >= 0 {
			return fixed(colour), s
		}
		refuse(e, "a <booleanconstant> is true or false")
	case "variable":
		declared := r.find(e, "refvariable", "variabledecl")
		if !slices.Contains(*used, declared) {
			*used = append(*used, declared)
		}
		index := slices.Index(*used, declared)
		return func(b binding) int { return b[index] }, r.sort(only(declared), 0)
	case "useroperator":
		label := r.find(e, "declaration", "feconstant")
		if label.parent.name == "cyclicenumeration" || label.parent.name == "finiteenumeration" {
			return fixed(slices.Index(label.parent.children, label)), r.sort(label.parent, 0)
		}
	case "finiteintrangeconstant":
		s := r.sort(need(e, "finiteintrange"), 0)
		if colour := number(e, e.attribute("value"), s.start) - s.start; colour < s.size {
			return fixed(colour), s
		}
		refuse(e, "this constant is out of its range")
	case "successor", "predecessor":
		inner, s := r.colour(operands(e, 1, 1)[0], used)
		step := map[string]int{"successor": 1, "predecessor": s.size - 1}[e.name]
		return func(b binding) int { return (inner(b) + step) % s.size }, s
	case "tuple":
		whole, sorts := fixed(0), []*sort{}
		for _, term := range operands(e, 1, len(e.children)) {
			prefix := whole
			part, s := r.colour(term, used)
			whole, sorts = func(b binding) int { return prefix(b)*s.size + part(b) }, append(sorts, s)
		}
		return whole, product(e, sorts)
	}
	refuse(e, "the term <%s> is not supported", e.name)
	return nil, nil
}

func (r *reader) condition(e *element, used *[]*element) func(binding) bool {
	// For each comparison, whether it holds of less, of equal and of greater.
	outcomes := map[string][3]bool{
		"equality": {false, true, false}, "inequality": {true, false, true},
		"lessthan": {true, false, false}, "lessthanorequal": {true, true, false},
		"greaterthan": {false, false, true}, "greaterthanorequal": {false, true, true},
	}
	if outcome, compares := outcomes[e.name]; compares {
		terms := operands(e, 2, 2)
		left, s := r.colour(terms[0], used)
		right, other := r.colour(terms[1], used)
		expect(terms[1], other, s)
		return func(b binding) bool { return outcome[1+cmp.Compare(left(b), right(b))] }
	}
	parts := func(least, most int) (conditions []func(binding) bool) {
		for _, term := range operands(e, least, most) {
			conditions = append(conditions, r.condition(term, used))
		}
		return conditions
	}
	switch e.name {
	case "and", "or":
		all, decides := parts(1, len(e.children)), e.name == "or"
		return func(b binding) bool {
			return slices.ContainsFunc(all, func(part func(binding) bool) bool { return part(b) == decides }) == decides
		}
	case "not":
		inner := parts(1, 1)[0]
		return func(b binding) bool { return !inner(b) }
	case "imply":
		both := parts(2, 2)
		return func(b binding) bool { return !both[0](b) || both[1](b) }
	}
	value, s := r.colour(e, used)
	expect(e, s, r.sort(&element{name: "bool"}, 0))
	return func(b binding) bool { return value(b) == 1 }
}

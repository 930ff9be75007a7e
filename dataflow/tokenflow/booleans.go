package tokenflow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dcc/dataflow"
	"dcc/dcplus"
	"dcc/internal/words"
)

// maxTerms is the largest formula that is kept. A larger one becomes a Boolean of its own.
const maxTerms = 64

// An origin is a stream of Booleans about which little or nothing is known.
type origin struct {
	name  string
	share *product // the proportion of true tokens, if it follows from others
}

// An atom is the token of an origin so many places earlier.
type atom struct {
	origin int
	shift  int64
}

// A formula describes a stream: at the places of the atoms where kept is 1, it has a token, which is value.
// Both are polynomials in atoms that are 0 or 1, so a probability is linear in them.
type formula struct{ value, kept polynomial }

// booleans relates the Boolean streams of a graph (section 3.1 and figure 9 of the paper).
type booleans struct {
	*dataflow.Graph
	feeds   [][]int
	origins []origin
	atoms   numbering[atom]
	joints  numbering[monomial] // the variables of rates: how often all the atoms of a monomial are true
	known   map[[2]int]*formula // by actor and output; nil while it is being worked out
	rebased map[string]formula
	names   words.Numbering
}

type numbering[T comparable] struct {
	items   []T
	numbers map[T]variable
}

func (n *numbering[T]) number(item T) variable {
	if n.numbers == nil {
		n.numbers = map[T]variable{}
	}
	if n.numbers[item] == 0 {
		n.numbers[item], n.items = firstVariable+variable(len(n.items)), append(n.items, item)
	}
	return n.numbers[item]
}

func (n *numbering[T]) item(v variable) T { return n.items[v-firstVariable] }

func (b *booleans) fresh(name string, share *product) formula {
	b.origins = append(b.origins, origin{b.names.Next(name), share})
	return formula{only(b.atoms.number(atom{len(b.origins) - 1, 0})), constant(1)}
}

// name spells a variable of the rates.
func (b *booleans) name(joint variable) string {
	var words []string
	for _, v := range b.joints.item(joint) {
		a := b.atoms.item(v)
		if words = append(words, b.origins[a.origin].name); a.shift > 0 {
			words[len(words)-1] += fmt.Sprintf("[-%d]", a.shift)
		}
	}
	slices.Sort(words)
	return "p(" + strings.Join(words, " & ") + ")"
}

func (b *booleans) shifted(m monomial, by int64) monomial {
	var moved []variable
	for _, v := range m {
		moved = append(moved, b.atoms.number(atom{b.atoms.item(v).origin, b.atoms.item(v).shift + by}))
	}
	slices.Sort(moved)
	return string(moved)
}

// joint is how often all the atoms of a monomial are true. Delaying them all does not change that.
func (b *booleans) joint(m monomial) product {
	atoms := []variable(m)
	if len(atoms) == 0 {
		return number(1)
	}
	latest := b.atoms.item(slices.MinFunc(atoms, func(v, w variable) int { return cmp.Compare(b.atoms.item(v).shift, b.atoms.item(w).shift) }))
	if share := b.origins[latest.origin].share; len(atoms) == 1 && share != nil {
		return *share
	}
	return factored(only(b.joints.number(b.shifted(m, -latest.shift))))
}

func (b *booleans) probability(p polynomial) product {
	var terms []product
	for _, m := range p.monomials() {
		terms = append(terms, b.joint(m).times(product{scale: p[m]}))
	}
	return sum(terms...)
}

// share is the proportion of true tokens in a stream: a conditional probability.
func (b *booleans) share(f formula) product {
	kept := b.probability(f.kept)
	if kept.zero() {
		return kept
	}
	return b.probability(f.value.and(f.kept)).over(kept)
}

// whole describes a stream that keeps only some places as one that has its own places.
func (b *booleans) whole(f formula, name string) formula {
	if _, isConstant := f.value.value(); isConstant || f.kept.equal(constant(1)) {
		return formula{f.value, constant(1)}
	}
	key := f.value.key() + "|" + f.kept.key()
	if _, known := b.rebased[key]; !known {
		share := b.share(f)
		b.rebased[key] = b.fresh(name, &share)
	}
	return b.rebased[key]
}

// input describes the tokens that an actor takes on a port.
func (b *booleans) input(actor, port int) formula {
	if b.feeds[actor][port] < 0 {
		return formula{constant(int64(*b.Actors[actor].In[port].Constant)), constant(1)}
	}
	c := &b.Channels[b.feeds[actor][port]]
	f := b.output(c.From.Actor, c.From.Port)
	if c.Tokens == 0 {
		return f
	}
	delayed, undelayed := polynomial{}, b.whole(f, c.Name).value
	for _, m := range undelayed.monomials() {
		delayed.add(b.shifted(m, c.Tokens), undelayed[m])
	}
	return formula{delayed, constant(1)}
}

// aligned describes the inputs of an actor over the same places.
func (b *booleans) aligned(actor int) (values []polynomial, kept polynomial) {
	var inputs []formula
	same := true
	for port := range b.Actors[actor].In {
		f := b.input(actor, port)
		if _, isConstant := f.value.value(); !isConstant {
			same, kept = same && (kept == nil || kept.equal(f.kept)), f.kept
		}
		inputs = append(inputs, f)
	}
	for port, f := range inputs {
		if !same && b.feeds[actor][port] >= 0 {
			f = b.whole(f, b.Channels[b.feeds[actor][port]].Name)
		}
		values = append(values, f.value)
	}
	if !same || kept == nil {
		kept = constant(1)
	}
	return values, kept
}

// output describes the tokens that an actor gives on a port. A stream that depends on itself is an origin.
func (b *booleans) output(actor, port int) formula {
	key, name := [2]int{actor, port}, cmp.Or(b.Actors[actor].Out[port].Stream, b.Actors[actor].Name)
	_, met := b.known[key]
	if !met {
		b.known[key] = nil
		if f, derived := b.derive(actor, port, name); derived && b.known[key] == nil && len(f.value)+len(f.kept) <= maxTerms {
			b.known[key] = &f
		}
	}
	if b.known[key] == nil {
		f := b.fresh(name, nil)
		b.known[key] = &f
	}
	return *b.known[key]
}

func choice(condition, then, otherwise polynomial) polynomial {
	return otherwise.plus(condition.and(then.minus(otherwise)))
}

func not(p polynomial) polynomial { return constant(1).minus(p) }

func (b *booleans) derive(a, port int, name string) (f formula, derived bool) {
	actor := &b.Actors[a]
	switch {
	case actor.Kind == dataflow.Duplicate:
		return b.input(a, 0), true
	case actor.Kind == dataflow.Deal && len(actor.In) == len(actor.Out):
		return b.input(a, port), true
	case actor.Kind == dataflow.Select:
		return b.selection(a, name), true
	case actor.Kind == dataflow.Switch:
		v, kept := b.aligned(a)
		return formula{v[1], kept.and([]polynomial{v[0], not(v[0])}[port])}, true
	case actor.Kind != dataflow.Operator || actor.In[len(actor.In)-1].Type != dcplus.Bool:
		return f, false
	}
	v, kept := b.aligned(a)
	if actor.Op == dcplus.OpIf {
		return formula{choice(v[0], v[1], v[2]), kept}, true
	}
	row := func(first dcplus.Word) polynomial {
		at := func(second dcplus.Word) polynomial {
			return constant(int64(dcplus.Eval(actor.Op, dcplus.Bool, dcplus.Bool, first, second)))
		}
		return choice(v[len(v)-1], at(1), at(0))
	}
	return formula{choice(v[0], row(1), row(0)), kept}, true
}

// selection describes a Select. If it undoes a Switch on the same Boolean, its tokens are back in their places.
func (b *booleans) selection(actor int, name string) formula {
	control, then, otherwise := b.input(actor, 0), b.input(actor, 1), b.input(actor, 2)
	fits := func(branch formula, taken polynomial) bool {
		_, isConstant := branch.value.value()
		return isConstant || branch.kept.equal(control.kept.and(taken))
	}
	if fits(then, control.value) && fits(otherwise, not(control.value)) {
		return formula{choice(control.value, then.value, otherwise.value), control.kept}
	}
	p := b.share(control)
	share := sum(p.times(b.share(then)), p.complement().times(b.share(otherwise)))
	return b.fresh(name, &share)
}

// rate is the mean number of tokens that a cycle of an actor moves at an end.
func (b *booleans) rate(end *dataflow.End) product {
	tokens := number(end.Rates.Sum())
	switch end.Guard {
	case dataflow.IfTrue:
		return tokens.times(b.share(b.input(end.Actor, 0)))
	case dataflow.IfFalse:
		return tokens.times(b.share(b.input(end.Actor, 0)).complement())
	}
	return tokens
}

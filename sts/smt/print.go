package smt

import (
	"fmt"
	"math/big"
	"strconv"

	"dcc/sts/term"
)

// maxDepth is how deep terms nest in the text before one gets a name.
const maxDepth = 40

// A printer spells terms. A term has the name t<number>, so no name of the user's is ever an identifier.
type printer struct {
	store *term.Store
	named map[term.Term]bool
	met   map[term.Term]bool // was spelled inside another term
	text  []byte
}

func newPrinter(store *term.Store) printer {
	return printer{store: store, named: map[term.Term]bool{}, met: map[term.Term]bool{}}
}

func (p *printer) printf(format string, args ...any) { p.text = fmt.Appendf(p.text, format, args...) }

// share calls name, operands first, for the variables under roots and for each
// term that would otherwise be spelled twice. That must introduce its name.
func (p *printer) share(roots []term.Term, name func(term.Term)) {
	var order []term.Term
	uses := map[term.Term]int{}
	for _, root := range roots {
		p.store.Walk(root, func(t term.Term) bool { return uses[t] > 0 || p.named[t] }, func(t term.Term) {
			node := p.store.Node(t)
			order, uses[t] = append(order, t), 1
			uses[node.A]++
			uses[node.B]++
			uses[node.C]++
		})
		uses[root]++
	}
	depths := map[term.Term]int{}
	for _, t := range order {
		node := p.store.Node(t)
		depths[t] = 1 + max(depths[node.A], depths[node.B], depths[node.C])
		small := node.Op == term.OpConst || node.Op == term.OpNot && p.named[node.A]
		if node.Op == term.OpVar || !small && (uses[t] > 2 || p.met[t] || depths[t] > maxDepth) {
			name(t)
			p.named[t], depths[t] = true, 0
		}
		p.met[t] = true
	}
}

var symbols = [...]string{
	term.OpNot: "not", term.OpAnd: "and", term.OpIte: "ite", term.OpEq: "=", term.OpLe: "<=", term.OpAdd: "+", term.OpMul: "*",
	term.OpDiv: "div", term.OpMod: "mod", term.OpToReal: "to_real", term.OpFloor: "to_int",
}

// term spells a term, by its name if it has one.
func (p *printer) term(t term.Term) {
	switch node := p.store.Node(t); {
	case p.named[t]:
		p.text = strconv.AppendInt(append(p.text, " t"...), int64(t), 10)
	case t <= term.True:
		p.text = strconv.AppendBool(append(p.text, ' '), t == term.True)
	case node.Op == term.OpConst:
		p.number(node.Sort, p.store.Value(t))
	case node.Op == term.OpBitAnd:
		p.printf(" (bv2nat (bvand")
		for _, operand := range []term.Term{node.A, node.B} {
			p.printf(" ((_ int2bv %s)", p.store.Value(node.C).Num())
			p.term(operand)
			p.printf(")")
		}
		p.printf("))")
	default:
		symbol := symbols[node.Op]
		if node.Op == term.OpDiv && node.Sort == term.Real {
			symbol = "/"
		}
		p.text = append(append(p.text, " ("...), symbol...)
		p.operands(node)
		p.text = append(p.text, ')')
	}
}

// operands spells those of a node, with nested sums and conjunctions as one.
func (p *printer) operands(node term.Node) {
	for _, operand := range [...]term.Term{node.A, node.B, node.C} {
		switch inner := p.store.Node(operand); {
		case operand == 0:
		case inner.Op == node.Op && (node.Op == term.OpAnd || node.Op == term.OpAdd) && !p.named[operand]:
			p.operands(inner)
		default:
			p.term(operand)
		}
	}
}

func (p *printer) number(sort term.Sort, value *big.Rat) {
	switch {
	case value.Sign() < 0:
		p.printf(" (-")
		p.number(sort, new(big.Rat).Neg(value))
		p.printf(")")
	case sort == term.Int:
		p.text = value.Num().Append(append(p.text, ' '), 10)
	case value.IsInt():
		p.printf(" %s.0", value.Num())
	default:
		p.printf(" (/ %s.0 %s.0)", value.Num(), value.Denom())
	}
}

// bounds spells that a named variable is within its bounds.
func (p *printer) bounds(v term.Term) {
	description := p.store.Variable(v)
	p.printf(" (and (<=")
	p.term(description.Least)
	p.printf(" t%d) (<= t%d", v, v)
	p.term(description.Greatest)
	p.printf("))")
}

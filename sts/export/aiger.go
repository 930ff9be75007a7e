package export

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"dcc/dcplus"
	"dcc/internal/words"
	"dcc/sts/bits"
	"dcc/sts/system"
	"dcc/sts/term"
)

// OverflowOutput names the output that is true where a memory has too few bits for its integer.
const OverflowOutput = "dcc:overflow"

// A pin is an input, a latch or an output of a circuit.
type pin struct {
	name      string
	bit, next term.Term // a latch has both
	init      bool
}

// A circuit is a system on Boolean terms.
type circuit struct {
	*bits.Blaster
	inputs, latches, outputs []pin
}

// Aiger writes a system as binary AIGER, with an output for each property that
// is true where that is false. A memory of a mathematical integer gets the bits
// of held. It fails with bits.ErrInfinite on a real, or on an input that is such an integer.
func Aiger(s *system.System, names []string, held *dcplus.Type) ([]byte, error) {
	states, cone := relevant(s)
	c := &circuit{Blaster: bits.New(s.Terms)}
	counts := s.Assumed
	for _, input := range s.Inputs {
		if !cone.Has(input) {
			continue
		}
		if c.unbounded(input) {
			return nil, bits.ErrInfinite
		}
		c.inputs, counts = append(c.inputs, c.declare(input, held)...), c.And(counts, c.InRange(input, input))
	}
	for _, state := range states {
		if c.Sort(state.Var) == term.Real {
			return nil, bits.ErrInfinite
		}
		c.latches = append(c.latches, c.declare(state.Var, held)...)
	}
	fit, latches := term.True, c.latches
	for _, state := range states {
		first, fitsAtFirst := c.Assign(state.Var, state.Init)
		next, fits := c.Assign(state.Var, state.Next)
		for i := range next {
			latches[i].init, latches[i].next = first[i] == term.True, next[i]
		}
		if latches = latches[len(next):]; c.unbounded(state.Var) {
			fit = c.All(fit, fitsAtFirst, fits)
		}
	}
	// Readers differ on constraints, so a latch remembers that the run has ended.
	ended := c.Var(term.Bool, term.Variable{})
	counts = c.And(c.Not(ended), c.Bool(counts))
	onward := c.And(counts, c.Bool(s.Continues))
	c.latches = append(c.latches, pin{bit: ended, next: c.Not(c.And(onward, fit))})
	for i, property := range s.Properties {
		c.outputs = append(c.outputs, pin{name: names[i], bit: c.And(counts, c.Not(c.Bool(property)))})
	}
	if fit != term.True {
		c.outputs = append(c.outputs, pin{name: OverflowOutput, bit: c.And(onward, c.Not(fit))})
	}
	if err := c.Err(); err != nil {
		return nil, err
	}
	return c.encode(), nil
}

func (c *circuit) unbounded(v term.Term) bool {
	return c.Sort(v) != term.Bool && c.Variable(v).Least == 0
}

// declare gives a variable its bits, the lowest first.
func (c *circuit) declare(v term.Term, held *dcplus.Type) []pin {
	variable := c.Variable(v)
	low, high := held.Bounds()
	least, greatest := big.NewInt(low), big.NewInt(high)
	if variable.Least != 0 {
		least, greatest = c.Value(variable.Least).Num(), c.Value(variable.Greatest).Num()
	}
	var pins []pin
	for i, bit := range c.Declare(v, least, greatest) {
		if pins = append(pins, pin{name: variable.Name, bit: bit}); bit != v {
			pins[i].name += ":" + strconv.Itoa(i)
		}
	}
	return pins
}

// A literal is twice the number of a variable of AIGER, plus one for its negation. 0 is false.
type literal uint64

// gates turns terms into conjunctions, in the binary form of AIGER.
type gates struct {
	*term.Store
	literals map[term.Term]literal
	last     literal
	count    int
	bytes    []byte
}

func (g *gates) fresh() literal {
	g.last += 2
	return g.last
}

func (g *gates) and(a, b literal) literal {
	made, high, low := g.fresh(), max(a, b), min(a, b)
	g.bytes = binary.AppendUvarint(binary.AppendUvarint(g.bytes, uint64(made-high)), uint64(high-low))
	g.count++
	return made
}

func (g *gates) choose(condition, yes, no literal) literal {
	return g.and(g.and(condition, yes)^1, g.and(condition^1, no)^1) ^ 1
}

func (g *gates) literal(root term.Term) literal {
	g.Walk(root, func(t term.Term) bool { _, done := g.literals[t]; return done }, func(t term.Term) {
		node := g.Node(t)
		switch a, b := g.literals[node.A], g.literals[node.B]; node.Op {
		case term.OpNot:
			g.literals[t] = a ^ 1
		case term.OpAnd:
			g.literals[t] = g.and(a, b)
		case term.OpEq:
			g.literals[t] = g.choose(a, b, b^1)
		case term.OpIte:
			g.literals[t] = g.choose(a, b, g.literals[node.C])
		default:
			panic("a term of the circuit is no gate")
		}
	})
	return g.literals[root]
}

// encode writes the circuit. Every latch starts at zero, so one whose bit starts true holds its negation.
func (c *circuit) encode() []byte {
	g := &gates{Store: c.Store, literals: map[term.Term]literal{term.False: 0, term.True: 1}}
	for _, input := range c.inputs {
		g.literals[input.bit] = g.fresh()
	}
	for _, latch := range c.latches {
		g.literals[latch.bit] = g.fresh() ^ literal(dcplus.BoolWord(latch.init))
	}
	var lines []byte
	for _, latch := range c.latches {
		lines = fmt.Appendln(lines, g.literal(latch.next)^literal(dcplus.BoolWord(latch.init)))
	}
	for _, output := range c.outputs {
		lines = fmt.Appendln(lines, g.literal(output.bit))
	}
	text := fmt.Appendf(nil, "aig %d %d %d %d %d\n%s%s", g.last/2, len(c.inputs), len(c.latches), len(c.outputs), g.count, lines, g.bytes)
	return c.appendSymbols(text)
}

// appendSymbols names the inputs and outputs. Some readers need each name to be one word, and unique.
func (c *circuit) appendSymbols(text []byte) []byte {
	names := words.Numbering{"": 1} // no name may be empty
	for side, pins := range [][]pin{c.outputs, c.inputs} {
		for i, p := range pins {
			base := strings.Join(strings.FieldsFunc(p.name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), "_")
			text = fmt.Appendf(text, "%c%d %s\n", "oi"[side], i, names.Next(base))
		}
	}
	return text
}

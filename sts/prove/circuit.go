package prove

import (
	"math"
	"math/big"
	"strconv"

	"dcc/sts/term"
)

// A circuit evaluates terms fast, in floating point. What it finds is only a hint.
type circuit []gate

type gate struct {
	op           term.Op
	whole        bool
	out, a, b, c term.Term
}

// A valuation has a number for each term; a Boolean is 0 or 1.
type valuation []float64

// compile makes the circuit of some terms, and enters their constants in values.
func compile(store *term.Store, roots []term.Term, values *valuation) circuit {
	*values = append(*values, make(valuation, store.Len()-len(*values))...)
	var gates circuit
	for _, t := range store.Cone(roots...).Terms {
		switch node := store.Node(t); node.Op {
		case term.OpConst:
			(*values)[t] = approximate(store.Value(t))
		case term.OpVar:
		default:
			gates = append(gates, gate{node.Op, node.Sort == term.Int, t, node.A, node.B, node.C})
		}
	}
	return gates
}

func approximate(value *big.Rat) float64 {
	number, _ := value.Float64()
	return number
}

// rational undoes the rounding of short decimals.
func rational(number float64) *big.Rat {
	if number == math.Trunc(number) && math.Abs(number) < 1<<62 {
		return new(big.Rat).SetInt64(int64(number))
	}
	if value, ok := new(big.Rat).SetString(strconv.FormatFloat(number, 'g', 12, 64)); ok {
		return value
	}
	return new(big.Rat)
}

func truth(value bool) float64 {
	if value {
		return 1
	}
	return 0
}

func (c circuit) run(v valuation) {
	for i := range c {
		g := &c[i]
		a, b := v[g.a], v[g.b]
		switch g.op {
		case term.OpNot:
			a = 1 - a
		case term.OpAnd, term.OpMul:
			a *= b
		case term.OpIte:
			if a == 0 {
				b = v[g.c]
			}
			a = b
		case term.OpEq:
			a = truth(a == b)
		case term.OpLe:
			a = truth(a <= b)
		case term.OpAdd:
			a += b
		case term.OpDiv, term.OpMod:
			a = g.divide(a, b)
		case term.OpFloor:
			a = math.Floor(a)
		case term.OpBitAnd:
			a = float64(uint64(a) & uint64(b))
		}
		v[g.out] = a
	}
}

func (g *gate) divide(a, b float64) float64 {
	switch {
	case b == 0:
		return 0
	case !g.whole:
		return a / b
	}
	floor := math.Floor(a / math.Abs(b))
	if g.op == term.OpMod {
		return a - floor*math.Abs(b)
	}
	return floor * math.Copysign(1, b)
}

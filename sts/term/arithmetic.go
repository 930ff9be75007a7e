package term

import "math/big"

func (s *Store) is(t Term, value int64) bool {
	number := s.Value(t)
	return number != nil && number.IsInt() && number.Num().IsInt64() && number.Num().Int64() == value
}

// constantFirst orders the operands of a commutative operator.
func (s *Store) constantFirst(a, b Term) (first, second Term) {
	a, b = min(a, b), max(a, b)
	if s.nodes[b].Op == OpConst {
		return b, a
	}
	return a, b
}

// Add is the sum.
func (s *Store) Add(a, b Term) Term {
	a, b = s.constantFirst(a, b)
	switch other := s.nodes[b]; {
	case s.is(a, 0):
		return b
	case other.Op == OpConst:
		return s.Number(other.Sort, new(big.Rat).Add(s.Value(a), s.Value(b)))
	case s.Value(a) != nil && other.Op == OpAdd && s.Value(other.A) != nil:
		return s.Add(s.Add(a, other.A), other.B)
	}
	return s.intern(Node{Op: OpAdd, Sort: s.Sort(a), A: a, B: b})
}

// Neg is the opposite.
func (s *Store) Neg(a Term) Term { return s.Mul(s.Whole(s.Sort(a), -1), a) }

// Sub is the difference.
func (s *Store) Sub(a, b Term) Term { return s.Add(a, s.Neg(b)) }

// Mul is the product.
func (s *Store) Mul(a, b Term) Term {
	a, b = s.constantFirst(a, b)
	switch other := s.nodes[b]; {
	case s.is(a, 0):
		return a
	case s.is(a, 1):
		return b
	case other.Op == OpConst:
		return s.Number(other.Sort, new(big.Rat).Mul(s.Value(a), s.Value(b)))
	case s.Value(a) != nil && other.Op == OpMul && s.Value(other.A) != nil:
		return s.Mul(s.Mul(a, other.A), other.B)
	}
	return s.intern(Node{Op: OpMul, Sort: s.Sort(a), A: a, B: b})
}

func (s *Store) integer(value *big.Int) Term { return s.Number(Int, new(big.Rat).SetInt(value)) }

// Div is the quotient: exact on reals, Euclidean on integers.
func (s *Store) Div(a, b Term) Term {
	dividend, divisor := s.Value(a), s.Value(b)
	switch {
	case s.is(b, 0):
		return b
	case s.is(b, 1):
		return a
	case divisor != nil && s.Sort(a) == Real:
		return s.Mul(s.Number(Real, new(big.Rat).Inv(divisor)), a)
	case divisor != nil && dividend != nil:
		return s.integer(new(big.Int).Div(dividend.Num(), divisor.Num()))
	}
	return s.intern(Node{Op: OpDiv, Sort: s.Sort(a), A: a, B: b})
}

// Mod is the Euclidean remainder of integers.
func (s *Store) Mod(a, b Term) Term {
	switch dividend, divisor := s.Value(a), s.Value(b); {
	case s.is(b, 0):
		return b
	case divisor != nil && dividend != nil:
		return s.integer(new(big.Int).Mod(dividend.Num(), divisor.Num()))
	}
	return s.intern(Node{Op: OpMod, Sort: Int, A: a, B: b})
}

// ToReal is a number as a real.
func (s *Store) ToReal(a Term) Term {
	switch {
	case s.Sort(a) == Real:
		return a
	case s.Value(a) != nil:
		return s.Number(Real, s.Value(a))
	}
	return s.intern(Node{Op: OpToReal, Sort: Real, A: a})
}

// Floor is the greatest integer that is at most a real.
func (s *Store) Floor(a Term) Term {
	switch value := s.Value(a); {
	case value != nil:
		return s.integer(new(big.Int).Div(value.Num(), value.Denom()))
	case s.nodes[a].Op == OpToReal:
		return s.nodes[a].A
	}
	return s.intern(Node{Op: OpFloor, Sort: Int, A: a})
}

// BitAnd is the bitwise conjunction of two naturals of the given width, which is a constant.
func (s *Store) BitAnd(a, b, width Term) Term {
	if a, b = s.constantFirst(a, b); s.Value(b) != nil {
		return s.integer(new(big.Int).And(s.Value(a).Num(), s.Value(b).Num()))
	}
	return s.intern(Node{Op: OpBitAnd, Sort: Int, A: a, B: b, C: width})
}

// Linear reports whether the operator of a term is one of logic or of linear arithmetic.
func (s *Store) Linear(t Term) bool {
	switch node := s.nodes[t]; node.Op {
	case OpMul:
		return s.Value(node.A) != nil
	case OpDiv, OpMod:
		return s.Value(node.B) != nil
	default:
		return node.Op != OpBitAnd
	}
}

// Make applies the operator of a node, which is no constant and no variable, to its operands.
func (s *Store) Make(n Node) Term {
	switch n.Op {
	case OpNot:
		return s.Not(n.A)
	case OpAnd:
		return s.And(n.A, n.B)
	case OpIte:
		return s.Ite(n.A, n.B, n.C)
	case OpEq:
		return s.Eq(n.A, n.B)
	case OpLe:
		return s.Le(n.A, n.B)
	case OpAdd:
		return s.Add(n.A, n.B)
	case OpMul:
		return s.Mul(n.A, n.B)
	case OpDiv:
		return s.Div(n.A, n.B)
	case OpMod:
		return s.Mod(n.A, n.B)
	case OpToReal:
		return s.ToReal(n.A)
	case OpFloor:
		return s.Floor(n.A)
	}
	return s.BitAnd(n.A, n.B, n.C)
}

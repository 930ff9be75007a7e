package dcplus

import "dcc/internal/diag"

// An Expr is an operator applied to earlier expressions of the same node. An
// expression may be the operand of many, so walk the table by index and never
// as a tree.
type Expr struct {
	Op   Op
	Type *Type
	Args []ExprID
	Imm  Word   // the value of OpLiteral, the flow of OpRead, the index of OpField
	Text string // the value of OpString
	Pos  diag.Pos
}

// Flow is the flow that an OpRead reads.
func (e *Expr) Flow() FlowID { return FlowID(e.Imm) }

// Literal returns the value of an expression that is a scalar literal.
func (n *Node) Literal(id ExprID) (value Word, ok bool) {
	return n.Exprs[id].Imm, n.Exprs[id].Op == OpLiteral
}

// FlowRead gives the flow of an expression that only reads one, or else none.
func (n *Node) FlowRead(id ExprID) FlowID {
	if n.Exprs[id].Op != OpRead {
		return 0
	}
	return n.Exprs[id].Flow()
}

// EachRead visits every reading in an expression. It walks a tree, so it is for step programs, which share little.
func (n *Node) EachRead(id ExprID, visit func(FlowID)) {
	if flow := n.FlowRead(id); flow != 0 {
		visit(flow)
	}
	for _, arg := range n.Exprs[id].Args {
		n.EachRead(arg, visit)
	}
}

// Constants tells, for each expression, whether it reads no flow.
func (n *Node) Constants() []bool {
	constant := make([]bool, len(n.Exprs))
	for id, expr := range n.AllExprs() {
		constant[id] = expr.Op != OpRead
		for _, arg := range expr.Args {
			constant[id] = constant[id] && constant[arg]
		}
	}
	return constant
}

// An Op is an operator. Operands have one type, which is also the result's,
// unless the comment says otherwise. A faulty or undefined operand makes the
// result so (faulty first), but for the exceptions noted; in an aggregate, each
// part is faulty or undefined on its own.
type Op uint8

// The operators.
const (
	OpLiteral   Op = iota + 1 // a scalar
	OpString                  // a string literal
	OpUndefined               // the undefined value of any type; zero where nothing is undefined
	OpRead                    // the value of a flow

	OpIf  // (condition, then, else): only the condition and the selected branch matter
	OpNot //
	OpAnd // false as soon as either operand is, whatever the other
	OpOr  // true as soon as either operand is, whatever the other

	OpEq // on any type with no host part; aggregates are compared whole
	OpNe // the negation of OpEq, and so the exclusive or
	OpLt // on scalars
	OpLe
	OpGt
	OpGe

	OpNeg
	OpAbs
	OpAdd
	OpSub
	OpMul
	OpDiv       // integers truncate toward zero
	OpMod       // has the sign of the dividend
	OpDivEuclid // integers only
	OpModEuclid // integers only; never negative
	OpMin       // if a < b then a else b
	OpMax       // if a > b then a else b
	OpPow       // a negative integer exponent is a fault
	OpConvert   // between scalar types, to the expression's; a real truncates toward zero

	OpBitNot
	OpBitAnd
	OpBitOr
	OpBitXor
	OpShiftLeft  // the count, of any integer type, is read as unsigned
	OpShiftRight // arithmetic on a signed integer

	OpAddOverflows // Booleans that tell whether the exact result fits in the operands' type
	OpSubOverflows
	OpMulOverflows
	OpPowOverflows

	OpArray   // (elements…)
	OpRepeat  // (element): as many copies as the type has elements
	OpIndices // the array 0, 1, 2, … of its type
	OpIndex   // (array, index of any integer type); out of range is a fault, and reads element 0 in a Total node
	OpUpdate  // (array, index, element); out of range is a fault, and changes nothing in a Total node
	OpSlice   // (array, first, step), with two literals; the type gives the length
	OpConcat  // (array, array)
	OpStruct  // (fields…)
	OpField   // (struct)
	OpLargest // (aggregate of int32): its greatest part

	OpWhen    // (x, c): x at the instants where it is present and c is present and true; c is not constant
	OpDefault // (x, y): x where it is present, else y; neither is constant
	OpPresent // (x): true where x, which is not constant, is present; it needs no value of x

	opMaths // the functions of the maths library follow: see MathsOp
)

package dcplus

import "fmt"

// A Fault is a reason why an operator has no value.
type Fault uint8

// The faults. Only overflow goes away when integers wrap around.
const (
	NoFault Fault = iota
	FaultOverflow
	FaultZeroDivisor
	FaultIndex
	FaultExponent
	FaultLabel
)

// String is what a run says when it stops on f.
func (f Fault) String() string {
	return [...]string{
		FaultOverflow:    "integer overflow",
		FaultZeroDivisor: "division by zero",
		FaultIndex:       "index out of range",
		FaultExponent:    "negative exponent of an integer",
		FaultLabel:       "no enum label has this number",
	}[f]
}

// FaultOf tells why an operator of Eval has no value on the given scalars.
func (o Options) FaultOf(op Op, operand, result *Type, a, b Word) Fault {
	switch {
	case op == OpConvert && result.Kind == KindEnum && !fits(operand, result, a):
		return FaultLabel
	case result.Kind != KindInt:
		return NoFault
	case op.Divides() && b == 0:
		return FaultZeroDivisor
	case op == OpPow && order(operand, b.Int(), 0) < 0:
		return FaultExponent
	case o.CanOverflow(op, operand, result) && exceeds(op, operand, result, a, b):
		return FaultOverflow
	}
	return NoFault
}

// Divides reports whether the second operand of op is a divisor.
func (op Op) Divides() bool { return OpDiv <= op && op <= OpModEuclid }

// CanOverflow reports whether an integer result that does not fit is a fault.
func (o Options) CanOverflow(op Op, operand, result *Type) bool {
	return result.Kind == KindInt && !o.Wrap && (!result.Machine || op == OpConvert && operand.Kind == KindReal)
}

func exceeds(op Op, operand, result *Type, a, b Word) bool {
	least, _ := result.Bounds()
	switch op {
	case OpAdd, OpSub, OpMul, OpPow:
		return overflows(op, result, a.Int(), b.Int())
	case OpNeg, OpAbs:
		return a.Int() == least
	case OpDiv, OpDivEuclid:
		return a.Int() == least && b.Int() == -1
	case OpConvert:
		return !fits(operand, result, a)
	}
	return false
}

// UndefinedClock is what a run says when it stops on a split of an undefined flow.
func UndefinedClock(flow *Flow) string {
	if flow.Name == "" {
		return "the condition is undefined"
	}
	return fmt.Sprintf("the clock %s is undefined", flow.Name)
}

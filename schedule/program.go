package schedule

import (
	"dcc/dcplus"
	"dcc/internal/diag"
)

// A Program is the sequential form of a design, which both back ends consume.
// It has no clocks and no notion of a faulty or undefined value: every
// operator is total, as dcplus.Eval defines it.
type Program struct {
	// Procedures come callees first; the last is the root. Its Node.Ports are
	// the interface of the design.
	Procedures []*Procedure
	// Sites are indexed by the number that a Stop gives. Entry 0 is unused.
	Sites []dcplus.Site
	// Pairs lets a back end do like operations on doubles two at a time.
	Pairs bool
}

// Root is the procedure of the main node.
func (p *Program) Root() *Procedure { return p.Procedures[len(p.Procedures)-1] }

// A Procedure computes one instant of a node.
type Procedure struct {
	// Node gives the name, the interface, the variables (its flows) and the
	// expressions. Its clocks and definitions mean nothing here.
	Node      *dcplus.Node
	Storage   []Storage // by flow
	Instances []Instance
	Body      []Statement
}

// Storage tells where a variable lives.
type Storage uint8

// The places of a variable.
const (
	Unused Storage = iota
	Input          // never assigned
	Output         // may be read once assigned; one whose port is absent may be left as it was
	Local          // lives for one step; where it is read before any assignment, any value of its type will do
	Memory         // lives from step to step; a reset gives it its flow's Init, or zero
)

// AnyBitsWillDo reports whether every pattern of bits is a value of a type. If not, a Local
// that may be read before it is assigned cannot live in an Output, which the caller need not set.
func AnyBitsWillDo(t *dcplus.Type) bool {
	return !t.Holds(dcplus.KindBool) && !t.Holds(dcplus.KindEnum)
}

// An Instance is one call site, with the state that it needs.
type Instance struct {
	Callee   *Procedure   // nil for an external
	External *dcplus.Node // provided by the user's C
	// Count and Carried make the call a loop, as in dcplus.Call, with a state for each turn.
	Count, Carried int
}

// A Statement is one of Assign, Switch, Call, Reset and Stop.
//
// Its expressions are trees, which are cheap enough to write out in full and
// at most MaxDepth deep. OpIf, OpAnd and OpOr may skip the operands that do not
// matter. An aggregate operand of OpIndex, OpField, OpSlice, OpEq, OpNe or
// OpLargest is a place (a variable, or an element or field of a place) or a constant.
type Statement interface{ statement() }

// MaxDepth bounds the depth of a statement's expressions.
const MaxDepth = 48

// Assign sets a variable. An aggregate Value does not read Target, but for
// one case: Target may be the array of an OpUpdate at the top of Value, which
// then changes it in place.
type Assign struct {
	Target dcplus.FlowID
	Value  dcplus.ExprID
	Pos    diag.Pos
}

// Switch runs the case for the value of a discrete expression, if there is one.
type Switch struct {
	On    dcplus.ExprID
	Cases []Case // in increasing order of Value
	Rare  bool   // On is a Boolean that is seldom true
	Pos   diag.Pos
}

// A Case is one branch of a Switch.
type Case struct {
	Value dcplus.Word
	Body  []Statement
	Rare  bool // it is known to be seldom taken, which is only a hint for speed
}

// Call steps an instance. If the callee stops, so does the caller. An
// aggregate argument is a place or a constant; an array that a loop walks may
// also be an OpRepeat or an OpIndices. No result is read by an argument.
type Call struct {
	Instance int
	Args     []dcplus.ExprID
	Results  []dcplus.FlowID
	Pos      diag.Pos
}

// Reset gives the state of an instance its initial value.
type Reset struct{ Instance int }

// Stop ends the step with the int32 Site as its status, if that is not zero.
// The state and the outputs then hold nothing of use.
type Stop struct {
	Site dcplus.ExprID
	Pos  diag.Pos
}

func (*Assign) statement() {}
func (*Switch) statement() {}
func (*Call) statement()   {}
func (*Reset) statement()  {}
func (*Stop) statement()   {}

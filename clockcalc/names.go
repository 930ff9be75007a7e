package clockcalc

import (
	"fmt"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// How much of an expression, and of a list of flows, a message shows.
const (
	maxOperators = 12
	maxListed    = 6
)

// Names spells the flows, expressions and clocks of a node in the user's words,
// with SIGNAL's operators. A flow that has no name shows as its definition.
type Names struct {
	node *dcplus.Node
	defs [][]int32
}

// NewNames indexes a node.
func NewNames(node *dcplus.Node) *Names { return &Names{node, node.DefsByFlow()} }

// Flow spells a flow.
func (n *Names) Flow(id dcplus.FlowID) string { return n.speller().flow(id).text }

// Expr spells an expression.
func (n *Names) Expr(id dcplus.ExprID) string { return n.speller().expr(id).text }

// Clock spells a clock as an event.
func (n *Names) Clock(id dcplus.ClockID) string { return n.speller().clock(id).text }

// List spells the first few of some flows.
func (n *Names) List(flows []dcplus.FlowID) string {
	var names []string
	for _, id := range flows[:min(len(flows), maxListed)] {
		names = append(names, n.Flow(id))
	}
	if len(flows) > maxListed {
		names = append(names, fmt.Sprintf("%d more", len(flows)-maxListed))
	}
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

type speller struct {
	*Names
	room int // how many more operators may be shown
}

func (n *Names) speller() *speller { return &speller{n, maxOperators} }

// A phrase is a piece of text, with whether it needs brackets as an operand.
type phrase struct {
	text     string
	compound bool
}

func (p phrase) operand() string {
	if p.compound {
		return "(" + p.text + ")"
	}
	return p.text
}

func infix(left phrase, symbol string, right phrase) phrase {
	return phrase{left.operand() + " " + symbol + " " + right.operand(), true}
}

func prefix(symbol string, operand phrase) phrase {
	return phrase{symbol + operand.operand(), strings.HasSuffix(symbol, " ")}
}

// when binds less tightly than all but the operators on clocks.
func when(condition phrase) phrase {
	if strings.Contains(condition.text, " default ") || strings.Contains(condition.text, "when ") {
		return prefix("when ", condition)
	}
	return phrase{"when " + condition.text, true}
}

func (s *speller) full() bool {
	s.room--
	return s.room < 0
}

var elided = phrase{text: "..."}

func (s *speller) flow(id dcplus.FlowID) phrase {
	if name := s.node.Flows[id].Name; name != "" {
		return phrase{text: name}
	}
	if len(s.defs[id]) == 0 || s.full() {
		return elided
	}
	if clocks := s.flagged(id); clocks != nil {
		return s.union(clocks)
	}
	def := &s.node.Defs[s.defs[id][0]]
	switch {
	case def.Call != nil:
		return phrase{text: def.Call.Callee.Name + "(...)"}
	case def.Kind == dcplus.DefMemo:
		return phrase{text: s.expr(def.Expr).operand() + "$"}
	}
	result := s.expr(def.Expr)
	for _, other := range s.defs[id][1:min(len(s.defs[id]), maxListed)] {
		result = infix(result, "default", s.expr(s.node.Defs[other].Expr))
	}
	return result
}

// flagged gives the clocks of a nameless Boolean that only tells whether one of them is active.
func (n *Names) flagged(id dcplus.FlowID) (clocks []dcplus.ClockID) {
	if flow := &n.node.Flows[id]; flow.Name != "" || flow.Type.Kind != dcplus.KindBool || len(n.defs[id]) < 2 {
		return nil
	}
	for _, index := range n.defs[id] {
		def := &n.node.Defs[index]
		if word, constant := n.node.Literal(def.Expr); !constant || def.Kind == dcplus.DefMemo || word != dcplus.BoolWord(def.Kind == dcplus.DefEqu) {
			return nil
		}
		if def.Kind == dcplus.DefEqu {
			clocks = append(clocks, def.At)
		}
	}
	return clocks
}

func (s *speller) union(clocks []dcplus.ClockID) phrase {
	result := s.clock(clocks[0])
	for _, clock := range clocks[1:min(len(clocks), maxListed)] {
		result = infix(result, "^+", s.clock(clock))
	}
	return result
}

func (s *speller) clock(id dcplus.ClockID) phrase {
	clock := s.node.Clocks[id]
	flow := &s.node.Flows[clock.Flow]
	switch {
	case clock.Kind == dcplus.ClockTick:
		return phrase{text: "tick"}
	case clock.Kind == dcplus.ClockNever:
		return phrase{text: "^0"}
	case clock.Kind == dcplus.ClockOf || clock.Value == 1 && flow.Role == dcplus.RolePresence:
		return prefix("^", s.flow(clock.Flow))
	}
	if clocks := s.flagged(clock.Flow); clocks != nil && !s.full() {
		switch {
		case clock.Value == 0:
			return infix(s.clock(clock.Parent), "^-", s.union(clocks))
		case clock.Parent != flow.Clock:
			return infix(s.clock(clock.Parent), "^*", s.union(clocks))
		}
		return s.union(clocks)
	}
	switch condition := s.flow(clock.Flow); {
	case flow.Type.Kind != dcplus.KindBool:
		return when(infix(condition, "=", literal(flow.Type, clock.Value)))
	case clock.Value == 0:
		return when(prefix("not ", condition))
	default:
		return when(condition)
	}
}

func literal(t *dcplus.Type, word dcplus.Word) phrase {
	switch {
	case t.Kind == dcplus.KindBool:
		return phrase{text: strconv.FormatBool(word != 0)}
	case t.Kind == dcplus.KindEnum:
		return phrase{text: t.Labels[word]}
	case t.Kind == dcplus.KindReal:
		return phrase{text: strconv.FormatFloat(word.Real(), 'g', -1, t.Bits)}
	case t.Unsigned:
		return phrase{text: strconv.FormatUint(uint64(word), 10)}
	}
	return phrase{text: strconv.FormatInt(word.Int(), 10)}
}

var symbols = map[dcplus.Op]string{
	dcplus.OpAnd: "and", dcplus.OpOr: "or", dcplus.OpWhen: "when", dcplus.OpDefault: "default",
	dcplus.OpEq: "=", dcplus.OpNe: "/=", dcplus.OpLt: "<", dcplus.OpLe: "<=", dcplus.OpGt: ">", dcplus.OpGe: ">=",
	dcplus.OpAdd: "+", dcplus.OpSub: "-", dcplus.OpMul: "*", dcplus.OpDiv: "/", dcplus.OpMod: "mod", dcplus.OpModEuclid: "modulo", dcplus.OpPow: "**",
	dcplus.OpNot: "not ", dcplus.OpNeg: "-", dcplus.OpPresent: "^",
}

func (n *Names) isTrue(id dcplus.ExprID) bool {
	word, constant := n.node.Literal(id)
	return constant && word == 1 && n.node.Exprs[id].Type.Kind == dcplus.KindBool
}

// isClock reports whether an expression is ^x, or looks like a union of such.
func (n *Names) isClock(id dcplus.ExprID) bool {
	expr := &n.node.Exprs[id]
	for range maxDepth {
		if expr.Op != dcplus.OpDefault {
			break
		}
		expr = &n.node.Exprs[expr.Args[0]]
	}
	return expr.Op == dcplus.OpPresent
}

// events spells the first few parts of a union, however it is bracketed.
func (s *speller) events(union dcplus.ExprID) phrase {
	var parts []string
	for stack := []dcplus.ExprID{union}; len(stack) > 0; {
		top := len(stack) - 1
		switch expr := &s.node.Exprs[stack[top]]; {
		case len(parts) == maxListed/2:
			parts, stack = append(parts, elided.text), nil
		case expr.Op == dcplus.OpDefault && s.isClock(expr.Args[1]):
			stack = append(stack[:top], expr.Args[1], expr.Args[0])
		default:
			parts, stack = append(parts, s.expr(stack[top]).operand()), stack[:top]
		}
	}
	return phrase{strings.Join(parts, " ^+ "), true}
}

func (s *speller) expr(id dcplus.ExprID) phrase {
	expr := &s.node.Exprs[id]
	arg := func(i int) phrase { return s.expr(expr.Args[i]) }
	switch symbol := symbols[expr.Op]; {
	case expr.Op == dcplus.OpLiteral:
		return literal(expr.Type, expr.Imm)
	case expr.Op == dcplus.OpString:
		return phrase{text: strconv.Quote(expr.Text)}
	case expr.Op == dcplus.OpRead:
		return s.flow(expr.Flow())
	case s.full():
		return elided
	case expr.Op == dcplus.OpWhen && s.isTrue(expr.Args[0]):
		return when(arg(1))
	case expr.Op == dcplus.OpWhen && s.isClock(expr.Args[0]) && s.isClock(expr.Args[1]):
		return infix(arg(0), "^*", arg(1))
	case expr.Op == dcplus.OpDefault && s.isClock(expr.Args[0]) && s.isClock(expr.Args[1]):
		return s.events(id)
	case expr.Op == dcplus.OpIndex:
		return phrase{text: arg(0).operand() + "[" + arg(1).text + "]"}
	case expr.Op == dcplus.OpField:
		return phrase{text: arg(0).operand() + "." + s.node.Exprs[expr.Args[0]].Type.Fields[expr.Imm].Name}
	case expr.Op == dcplus.OpIf:
		return phrase{fmt.Sprintf("if %s then %s else %s", arg(0).text, arg(1).operand(), arg(2).operand()), true}
	case symbol != "" && len(expr.Args) == 1:
		return prefix(symbol, arg(0))
	case symbol != "":
		return infix(arg(0), symbol, arg(1))
	}
	var args []string
	for i := range min(len(expr.Args), maxListed) {
		args = append(args, arg(i).text)
	}
	return phrase{text: expr.Op.String() + "(" + strings.Join(args, ", ") + ")"}
}

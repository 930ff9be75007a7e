package signal

import (
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/signal/kernel"
	"dcc/translate/signal/syntax"
	"dcc/translate/signal/types"
)

// A partial is one `x ::= value`.
type partial struct {
	value *kernel.Term
	guard *guard
}

func (e env) definePartly(v *variable, value *kernel.Term, form syntax.Defining, pos diag.Pos) {
	switch {
	case v.Value != nil:
		e.definedTwice(v, pos)
		return
	case form == syntax.DefaultValue && v.sharing == syntax.StateVariable:
		e.errors.Errorf(pos, "a state variable keeps its value, so it takes no defaultvalue")
		return
	case form == syntax.DefaultValue && v.fallback != nil:
		e.errors.Errorf(pos, "%s has two default values", v.Label()).Notef(v.fallback.Pos, "the other is here")
		return
	}
	v.Defined = v.Defined.Or(pos)
	if v.Type != nil {
		value = kernel.New(kernel.As, pos, value).Typed(v.Type).Spelled("a definition of " + v.Label())
	}
	// Outside a guard, a value with no clock of its own takes that of v.
	if e.guard != nil || e.label != nil || v.sharing == syntax.StateVariable {
		value = e.temporary(value).Read(pos)
	}
	if form == syntax.DefaultValue {
		v.fallback = value
	} else {
		v.partials = append(v.partials, partial{value, e.guard})
	}
}

// gatherPartials makes one definition of the partial ones:
//
//	x ::= a | x ::= b | x ::= defaultvalue d       x := a default b default (d when ^x) default x $
func (e env) gatherPartials(v *variable) {
	pos, isState := v.Defined.Or(v.Pos), v.sharing == syntax.StateVariable
	var operands []*kernel.Term
	if len(v.partials) > 0 {
		checked := !exclusive(v.partials) && (v.Type == nil || v.Type.All(func(t *types.Type) bool { return !t.Is(types.External) }))
		operands = append(operands, e.overlaid(v, v.partials, checked))
	}
	switch self := v.Read(pos); {
	case isState && operands == nil:
		operands = append(operands, kernel.New(kernel.When, pos, e.lastOf(v), kernel.New(kernel.Null, pos)))
	case isState:
	case v.fallback != nil && v.fallback.Timing != kernel.Clocked:
		operands = append(operands, kernel.New(kernel.Anywhere, pos, v.fallback))
	case v.fallback != nil:
		operands = append(operands, kernel.During(pos, v.fallback, self))
		fallthrough
	case operands != nil:
		operands = append(operands, kernel.New(kernel.Delay, pos, self).Counted(1).From(v.initial()))
	default:
		return
	}
	v.Value, v.Defined = kernel.Merge(pos, operands), pos
}

// overlaid merges partial definitions. If checked, a run stops where two of them disagree.
func (e env) overlaid(v *variable, parts []partial, checked bool) *kernel.Term {
	if len(parts) == 1 {
		return parts[0].value
	}
	half := len(parts) / 2
	left, right := e.overlaid(v, parts[:half], checked), e.overlaid(v, parts[half:], checked)
	pos := parts[half].value.Pos
	if checked {
		a, b := left, right
		if a.Timing != kernel.Clocked || b.Timing != kernel.Clocked {
			a, b = kernel.During(pos, a, v.Read(pos)), kernel.During(pos, b, v.Read(pos))
		}
		agree := kernel.New(kernel.Equal, pos, kernel.During(pos, a, b), kernel.During(pos, b, a)).Spelled("::=")
		e.unit.Assertions = append(e.unit.Assertions, kernel.Assertion{
			Pos: pos, Kind: dcplus.Require, Condition: agree, Text: "two partial definitions of " + v.Label() + " disagree"})
	}
	return kernel.New(kernel.Default, pos, left, right).Spelled("::=")
}

// exclusive reports whether every two definitions lie in different branches of some case.
func exclusive(parts []partial) bool {
	occupant := map[*guard]*kernel.Signal{} // the one case that may stand directly under a guard
	for _, part := range parts {
		var inner *kernel.Signal
		for g := part.guard; ; g, inner = g.outer, g.choice {
			other, taken := occupant[g]
			if taken && (inner == nil || other != inner) {
				return false
			}
			if occupant[g] = inner; taken || g == nil {
				break
			}
		}
	}
	return true
}

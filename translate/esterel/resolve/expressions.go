package resolve

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/esterel/kernel"
	"dcc/translate/esterel/syntax"
)

func failed(pos diag.Pos) *kernel.Expr { return &kernel.Expr{Pos: pos, Type: invalid} }

// typed checks the data expression that gives what its value.
func (in *instance) typed(source syntax.Expression, want kernel.Type, what string) *kernel.Expr {
	return in.conform(in.data(source), source.Position(), want, what)
}

func (in *instance) conform(e *kernel.Expr, pos diag.Pos, want kernel.Type, what string) *kernel.Expr {
	if agree(e.Type, want) {
		return e
	}
	explainNumbers(in.errors.Errorf(pos, "%s must have type %s, not %s", what, want, e.Type), want, e.Type)
	return failed(pos)
}

func explainNumbers(reason *diag.Diagnostic, a, b kernel.Type) {
	if a != b && a.Numeric() && b.Numeric() {
		reason.Hintf("numbers are never converted: 1 is an integer, 1.0f a float and 1.0 a double")
	}
}

func (in *instance) data(source syntax.Expression) *kernel.Expr {
	pos := source.Position()
	switch source := source.(type) {
	case *syntax.Literal:
		return in.storable(in.literal(source, ""))
	case *syntax.Reference:
		return in.reference(source.Name)
	case *syntax.Value:
		return in.value(source, kernel.Value)
	case *syntax.Pre:
		if value, ok := source.Operand.(*syntax.Value); ok && !value.Trap {
			return in.value(value, kernel.PreValue)
		}
		in.errors.Errorf(pos, "in a data expression, pre applies only to the value of a signal").Hintf("write pre(?S), or test pre(S) with present")
	case *syntax.Apply:
		return in.apply(source)
	}
	return failed(pos)
}

func (in *instance) literal(source *syntax.Literal, sign string) *kernel.Expr {
	e := &kernel.Expr{Kind: kernel.Literal, Pos: source.Pos, Type: kernel.Type(source.Type)}
	var err error
	switch e.Type {
	case kernel.Integer:
		e.Int, err = strconv.ParseInt(sign+source.Text, 10, in.options.Int().Bits)
	case kernel.Float:
		e.Real, err = strconv.ParseFloat(sign+source.Text, 32)
	case kernel.Double:
		e.Real, err = strconv.ParseFloat(sign+source.Text, in.options.Real().Bits)
	case kernel.String:
		e.Text = source.Text
	default:
		e.Int = dcplus.BoolWord(source.Text == "true").Int()
	}
	if err != nil {
		in.errors.Errorf(e.Pos, "the number is out of the range of the type %s", e.Type)
	}
	return e
}

// storable checks that e, if it is a string literal, fits in a string.
func (in *instance) storable(e *kernel.Expr) *kernel.Expr {
	if len(e.Text) >= dcplus.String.Len || strings.Contains(e.Text, "\x00") {
		in.errors.Errorf(e.Pos, "a string holds at most %d bytes, none of them NUL", dcplus.String.Len-1)
	}
	return e
}

func (in *instance) reference(name syntax.Name) *kernel.Expr {
	if v, found := in.variables.find(name.Text); found {
		in.access(v, name.Pos, false)
		return &kernel.Expr{Kind: kernel.Read, Pos: name.Pos, Type: v.Type, Variable: v.Variable}
	}
	if constant, found := in.constants.find(name.Text); found {
		use := *constant
		use.Pos = name.Pos
		return in.storable(&use)
	}
	if s, found := in.signals.find(name.Text); found {
		reason := in.errors.Errorf(name.Pos, "%s is a signal, not a variable or a constant", name.Text)
		if reason.Hintf("test it with present"); s.Type != kernel.Pure {
			reason.Hintf("its value is ?%s", name.Text)
		}
	} else if len(in.variables.bindings) > 0 {
		in.errors.Add(unknown(len(in.errors), "variable or constant", name, in.variables.bindings))
	} else {
		in.errors.Add(unknown(len(in.errors), "variable or constant", name, in.constants.bindings))
	}
	return failed(name.Pos)
}

func (in *instance) value(source *syntax.Value, kind kernel.ExprKind) *kernel.Expr {
	var s signal
	if !source.Trap {
		s, _ = in.signals.need(source.Name, &in.errors)
	} else if t, found := in.traps.find("??" + source.Name.Text); found {
		s.Signal = t.signal
	} else {
		in.errors.Errorf(source.Pos, "??%s stands outside the handlers of a trap %[1]s", source.Name.Text)
	}
	switch {
	case s.Signal == nil:
	case s.Type == kernel.Pure:
		in.errors.Errorf(source.Pos, "%s is pure: it has no value", source.Name.Text).Notef(s.Pos, "declared here")
	case s.sensor && kind == kernel.PreValue:
		in.errors.Errorf(source.Pos, "pre does not apply to the sensor %s", source.Name.Text).Hintf("keep its last value in a variable")
	default:
		s.PreValue = s.PreValue || kind == kernel.PreValue
		return &kernel.Expr{Kind: kind, Pos: source.Pos, Type: s.Type, Signal: s.Signal}
	}
	return failed(source.Pos)
}

func (in *instance) apply(source *syntax.Apply) *kernel.Expr {
	if !source.Operator {
		function, _ := in.functions.need(source.Function, &in.errors)
		args := in.arguments(source.Function, function, source.Arguments)
		if function == nil || len(args) != len(function.Values) {
			return failed(source.Pos)
		}
		return in.application(source.Pos, function, args)
	}
	literal, ok := source.Arguments[0].(*syntax.Literal)
	if ok && len(source.Arguments) == 1 && source.Function.Text == "-" && kernel.Type(literal.Type).Numeric() {
		return in.literal(literal, "-")
	}
	args, types := make([]*kernel.Expr, len(source.Arguments)), make([]kernel.Type, len(source.Arguments))
	for i, argument := range source.Arguments {
		args[i] = in.data(argument)
		types[i] = args[i].Type
	}
	return in.application(source.Pos, in.operator(source.Function, types), args)
}

// application leaves the equality of host values to the host, under the name that v5 gives it.
func (in *instance) application(pos diag.Pos, routine *kernel.Routine, args []*kernel.Expr) *kernel.Expr {
	if routine.Operator != dcplus.OpEq && routine.Operator != dcplus.OpNe || args[0].Type.Predefined() {
		return kernel.Apply(pos, routine, args...)
	}
	t := args[0].Type
	equal := kernel.Apply(pos, in.host(&kernel.Routine{
		Name: "_eq_" + string(t), Pos: pos, Kind: dcplus.NodeFunction, Pure: true, Values: []kernel.Type{t, t}, Result: kernel.Boolean,
	}), args...)
	if routine.Operator == dcplus.OpEq {
		return equal
	}
	return kernel.Apply(pos, &kernel.Routine{Operator: dcplus.OpNot, Result: kernel.Boolean}, equal)
}

// arguments checks the values given to a routine, which is nil if it is unknown.
func (in *instance) arguments(name syntax.Name, routine *kernel.Routine, sources []syntax.Expression) []*kernel.Expr {
	if routine != nil && len(sources) != len(routine.Values) {
		in.errors.Errorf(name.Pos, "%s takes the values %s, but is given %d", name.Text, typeList(routine.Values), len(sources))
		routine = nil
	}
	args := make([]*kernel.Expr, len(sources))
	for i, source := range sources {
		want := invalid
		if routine != nil {
			want = routine.Values[i]
		}
		args[i] = in.typed(source, want, "argument "+strconv.Itoa(i+1)+" of "+name.Text)
	}
	return args
}

func isOperator(text string) bool {
	return !unicode.IsLetter(rune(text[0])) || text == "mod" || text == "and" || text == "or" || text == "not"
}

// operator gives the meaning of an operator on operands of the given types.
func (in *instance) operator(name syntax.Name, operands []kernel.Type) *kernel.Routine {
	routine := &kernel.Routine{Name: name.Text, Kind: dcplus.NodeFunction, Values: operands, Result: invalid, Operator: dcplus.OpAdd}
	if slices.Contains(operands, invalid) {
		return routine
	}
	if count := len(operands); count == 1 || count == 2 && operands[0] == operands[1] {
		if op, result, applies := operation(name.Text, operands[0], count == 1); applies && op.Arity() == count {
			routine.Operator, routine.Result = op, result
			return routine
		}
	}
	reason := in.errors.Errorf(name.Pos, "the operator %s does not apply to %s", name.Text, typeList(operands))
	if len(operands) == 2 {
		explainNumbers(reason, operands[0], operands[1])
	}
	return routine
}

func operation(text string, t kernel.Type, unary bool) (op dcplus.Op, result kernel.Type, applies bool) {
	switch text {
	case "not":
		return dcplus.OpNot, t, t == kernel.Boolean
	case "and":
		return dcplus.OpAnd, t, t == kernel.Boolean
	case "or":
		return dcplus.OpOr, t, t == kernel.Boolean
	case "=":
		return dcplus.OpEq, kernel.Boolean, true
	case "<>":
		return dcplus.OpNe, kernel.Boolean, true
	case "<":
		return dcplus.OpLt, kernel.Boolean, t.Numeric()
	case "<=":
		return dcplus.OpLe, kernel.Boolean, t.Numeric()
	case ">":
		return dcplus.OpGt, kernel.Boolean, t.Numeric()
	case ">=":
		return dcplus.OpGe, kernel.Boolean, t.Numeric()
	case "+":
		return dcplus.OpAdd, t, t.Numeric()
	case "*":
		return dcplus.OpMul, t, t.Numeric()
	case "/":
		return dcplus.OpDiv, t, t.Numeric()
	case "mod":
		return dcplus.OpMod, t, t == kernel.Integer
	}
	if unary {
		return dcplus.OpNeg, t, text == "-" && t.Numeric()
	}
	return dcplus.OpSub, t, text == "-" && t.Numeric()
}

// event checks a signal expression, or with a lookup of traps the condition of a handler.
func (in *instance) event(source syntax.Expression, lookup func(syntax.Name) *kernel.Signal) *kernel.Expr {
	pos := source.Position()
	switch source := source.(type) {
	case *syntax.Reference:
		return &kernel.Expr{Kind: kernel.Status, Pos: pos, Type: kernel.Boolean, Signal: lookup(source.Name)}
	case *syntax.Pre:
		return in.previous(in.event(source.Operand, lookup), false)
	case *syntax.Apply:
		if text := source.Function.Text; text == "and" || text == "or" || text == "not" {
			args := make([]*kernel.Expr, len(source.Arguments))
			for i, argument := range source.Arguments {
				args[i] = in.event(argument, lookup)
			}
			op, _, _ := operation(text, kernel.Boolean, false)
			return kernel.Apply(pos, &kernel.Routine{Operator: op, Result: kernel.Boolean}, args...)
		}
	}
	in.errors.Errorf(pos, "only names, joined by and, or and not, can be tested for presence").Hintf("test data with if")
	return failed(pos)
}

// previous is pre(e), or pre(not e). As in v5 it moves down to the signals, so
// that both pre(S) and pre(not S) are false in the first instant of the scope of S.
func (in *instance) previous(e *kernel.Expr, negated bool) *kernel.Expr {
	switch {
	case e.Operator == dcplus.OpNot:
		return in.previous(e.Args[0], !negated)
	case e.Kind == kernel.Operation:
		op := dcplus.OpOr
		if (e.Operator == dcplus.OpAnd) != negated {
			op = dcplus.OpAnd
		}
		return kernel.Apply(e.Pos, &kernel.Routine{Operator: op, Result: kernel.Boolean}, in.previous(e.Args[0], negated), in.previous(e.Args[1], negated))
	case e.OnSignals() && e.Kind != kernel.Status:
		in.errors.Errorf(e.Pos, "pre cannot stand within pre").Hintf("emit a local signal where the inner one holds, and take pre of that")
	case e.Signal != nil:
		if e.Kind, e.Signal.PreStatus = kernel.PreStatus, true; negated {
			e.Kind = kernel.PreAbsence
		}
	}
	return e
}

// tested finds a signal whose presence is asked for.
func (in *instance) tested(name syntax.Name) *kernel.Signal {
	s, _ := in.signals.need(name, &in.errors)
	if s.sensor {
		in.errors.Errorf(name.Pos, "the sensor %s has no presence to test", name.Text).Hintf("its value is ?%s", name.Text)
	}
	return s.Signal
}

package dcplus

import "slices"

// A typeRule gives the type of an expression from its operands, or nil when
// they do not suit it. Where the operands leave the type open, it tests e.Type.
type typeRule func(n *Node, e *Expr) *Type

// TypeOf gives the type that e must have in n, or nil when e is ill-formed.
// Operators whose operands do not settle the type need e.Type to be set.
func (n *Node) TypeOf(e *Expr) *Type {
	if arity := e.Op.Arity(); arity >= 0 && arity != len(e.Args) {
		return nil
	}
	return operators[e.Op].rule(n, e)
}

func (n *Node) operand(e *Expr, i int) *Type { return n.Exprs[e.Args[i]].Type }

func (n *Node) allOfType(args []ExprID, t *Type) bool {
	return !slices.ContainsFunc(args, func(arg ExprID) bool { return !Identical(n.Exprs[arg].Type, t) })
}

func typeIf(holds bool, t *Type) *Type {
	if holds {
		return t
	}
	return nil
}

func isAny(*Type) bool          { return true }
func isBool(t *Type) bool       { return t.Kind == KindBool }
func isInt(t *Type) bool        { return t.Kind == KindInt }
func isReal(t *Type) bool       { return t.Kind == KindReal }
func isNumber(t *Type) bool     { return isInt(t) || isReal(t) }
func isString(t *Type) bool     { return t.Kind == KindString }
func isArray(t *Type) bool      { return t != nil && t.Kind == KindArray }
func isComparable(t *Type) bool { return !t.Holds(KindHost) }

func leaf(allowed func(*Type) bool) typeRule {
	return func(_ *Node, e *Expr) *Type { return typeIf(e.Type != nil && allowed(e.Type), e.Type) }
}

func closed(allowed func(*Type) bool) typeRule {
	return func(n *Node, e *Expr) *Type {
		first := n.operand(e, 0)
		return typeIf(allowed(first) && n.allOfType(e.Args[1:], first), first)
	}
}

func predicate(allowed func(*Type) bool) typeRule {
	operands := closed(allowed)
	return func(n *Node, e *Expr) *Type { return typeIf(operands(n, e) != nil, Bool) }
}

func ifRule(n *Node, e *Expr) *Type {
	return typeIf(isBool(n.operand(e, 0)) && n.allOfType(e.Args[2:], n.operand(e, 1)), n.operand(e, 1))
}

func convertRule(n *Node, e *Expr) *Type {
	from := n.operand(e, 0)
	return typeIf(e.Type != nil && e.Type.Scalar() && from.Scalar() && (e.Type.Kind != KindEnum || !isReal(from)), e.Type)
}

func shiftRule(n *Node, e *Expr) *Type {
	return typeIf(isInt(n.operand(e, 0)) && isInt(n.operand(e, 1)), n.operand(e, 0))
}

func arrayRule(n *Node, e *Expr) *Type {
	if len(e.Args) == 0 || !n.allOfType(e.Args, n.operand(e, 0)) {
		return nil
	}
	return ArrayOf(n.operand(e, 0), len(e.Args))
}

func repeatRule(n *Node, e *Expr) *Type {
	return typeIf(isArray(e.Type) && n.allOfType(e.Args, e.Type.Elem), e.Type)
}

func indexRule(n *Node, e *Expr) *Type { return typeIf(isInt(n.operand(e, 1)), n.operand(e, 0).Elem) }

func updateRule(n *Node, e *Expr) *Type {
	return typeIf(n.allOfType(e.Args[2:], indexRule(n, e)), n.operand(e, 0))
}

func sliceRule(n *Node, e *Expr) *Type {
	whole := n.operand(e, 0)
	first, firstKnown := n.Literal(e.Args[1])
	step, stepKnown := n.Literal(e.Args[2])
	if !isArray(e.Type) || !isArray(whole) || !firstKnown || !stepKnown || !Identical(e.Type.Elem, whole.Elem) ||
		!n.allOfType(e.Args[1:], Int32) {
		return nil
	}
	within := func(index int64) bool { return 0 <= index && index < int64(whole.Len) }
	return typeIf(within(first.Int()) && within(first.Int()+step.Int()*int64(e.Type.Len-1)), e.Type)
}

func concatRule(n *Node, e *Expr) *Type {
	left, right := n.operand(e, 0), n.operand(e, 1)
	return typeIf(isArray(left) && Identical(left.Elem, right.Elem), ArrayOf(left.Elem, left.Len+right.Len))
}

func structRule(n *Node, e *Expr) *Type {
	return typeIf(e.Type != nil && e.Type.Kind == KindStruct &&
		slices.EqualFunc(e.Args, e.Type.Fields, func(arg ExprID, f Field) bool { return Identical(n.Exprs[arg].Type, f.Type) }), e.Type)
}

func fieldRule(n *Node, e *Expr) *Type {
	if fields := n.operand(e, 0).Fields; e.Imm < Word(len(fields)) {
		return fields[e.Imm].Type
	}
	return nil
}

func largestRule(n *Node, e *Expr) *Type {
	whole := n.operand(e, 0)
	return typeIf(whole.Aggregate() && Identical(whole, whole.Shadow()), Int32)
}

func whenRule(n *Node, e *Expr) *Type { return typeIf(isBool(n.operand(e, 1)), n.operand(e, 0)) }

// Shadow is the type with the shape of t and an int32 for each of its parts.
func (t *Type) Shadow() *Type {
	switch t.Kind {
	case KindArray:
		return ArrayOf(t.Elem.Shadow(), t.Len)
	case KindStruct:
		shadow := &Type{Kind: KindStruct}
		for _, field := range t.Fields {
			shadow.Fields = append(shadow.Fields, Field{field.Name, field.Type.Shadow()})
		}
		return shadow
	}
	return Int32
}

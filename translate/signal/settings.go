package signal

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/signal/kernel"
	"dcc/translate/signal/syntax"
	"dcc/translate/signal/types"
)

// setConstant is the value that the user sets a constant to, in the type that its
// declaration writes, or else in that of the value which it replaces.
func (e env) setConstant(decl *syntax.Constant, setting *dcplus.Setting, replaced *kernel.Term) *kernel.Term {
	pos := decl.Name.Pos()
	var typ *types.Type
	switch {
	case decl.Type != nil:
		typ = e.monochronous(decl.Type)
	case replaced != nil:
		typ = e.checker.TypeOf(replaced)
	default:
		return e.refuse(decl.Name, "%s cannot be set: it has neither a type nor a value", decl.Name.Text)
	}
	if typ == nil {
		return invalid(pos)
	}
	leaves, err := setting.Leaves(unrounded(typ).IR(e.request.Options), pos)
	if e.errors.Add(err); err != nil {
		return invalid(pos)
	}
	return e.computed(fromLeaves(pos, typ, &leaves))
}

// unrounded is the type in which a value is read. A decimal is rounded where it is used.
func unrounded(typ *types.Type) *types.Type {
	switch base := typ.Base(); {
	case base.Is(types.Decimal):
		return typ.Shaped(types.Of(types.Dreal))
	case base.Fields != nil:
		read := *base
		read.Fields = slices.Clone(base.Fields)
		for i := range read.Fields {
			read.Fields[i].Type = unrounded(read.Fields[i].Type)
		}
		return typ.Shaped(&read)
	}
	return typ
}

// fromLeaves makes a value of the first leaves, and takes them.
func fromLeaves(pos diag.Pos, typ *types.Type, leaves *[]dcplus.Datum) *kernel.Term {
	if typ.Is(types.Array) {
		elements := make([]*kernel.Term, typ.Len)
		for i := range elements {
			elements[i] = fromLeaves(pos, typ.Elem, leaves)
		}
		return assembled(pos, typ, elements)
	}
	if typ.Fields != nil {
		fields := make([]*kernel.Term, len(typ.Fields))
		for i, field := range typ.Fields {
			fields[i] = fromLeaves(pos, field.Type, leaves)
		}
		return kernel.New(kernel.As, pos, assembled(pos, typ, fields)).Typed(typ)
	}
	leaf := (*leaves)[0]
	if *leaves = (*leaves)[1:]; typ.Is(types.Numeral) {
		return kernel.Int(pos, leaf.Word.Int())
	}
	return kernel.Scalar(pos, typ, leaf.Word).Spelled(leaf.Text)
}

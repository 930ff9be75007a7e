package cgen

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// A namedType is an enum, a struct or a host type that has its typedef.
type namedType struct {
	source *dcplus.Type
	name   string
	fields []string
}

// named gives the typedef of an enum, a struct or a host type, and writes it the first time.
func (u *unit) named(t *dcplus.Type) *namedType {
	if known := u.typeByAddress[t]; known != nil {
		return known
	}
	for _, known := range u.typesByName[t.Name] {
		if dcplus.Identical(known.source, t) {
			u.typeByAddress[t] = known
			return known
		}
	}
	made := &namedType{source: t, name: u.global(t.Name, "record")}
	u.typeByAddress[t], u.typesByName[t.Name] = made, append(u.typesByName[t.Name], made)
	if t.Kind == dcplus.KindHost {
		u.typedefs.line("typedef ", u.host.symbol(t.Name), " ", made.name, ";\n")
		return made
	}
	if t.Kind == dcplus.KindEnum {
		u.typedefs.line("typedef int32_t ", made.name, ";")
		u.typedefs.open("enum")
		for i, label := range t.Labels {
			u.typedefs.line(u.globals.claim(made.name+"_"+label), " = ", strconv.Itoa(i), pick(i+1 < len(t.Labels), ",", ""))
		}
		u.typedefs.close(";\n")
		return made
	}
	names, members := u.members(), []string{}
	for i, field := range t.Fields {
		made.fields = append(made.fields, names.claim(field.Name))
		members = append(members, u.declare(field.Type, made.fields[i]))
	}
	u.typedefs.record(made.name, members)
	return made
}

func pick[Choice string | float64](condition bool, yes, no Choice) Choice {
	if condition {
		return yes
	}
	return no
}

// typeName spells a type that is no array and no string.
func (u *unit) typeName(t *dcplus.Type) string {
	switch t.Kind {
	case dcplus.KindBool:
		return u.boolean
	case dcplus.KindInt:
		return pick(t.Unsigned, "uint", "int") + strconv.Itoa(t.Bits) + "_t"
	case dcplus.KindReal:
		return pick(t.Bits == 32, "float", "double")
	}
	return u.named(t).name
}

// declare spells the declaration of a name, or of any other declarator.
func (u *unit) declare(t *dcplus.Type, declarator string) string {
	if !decays(t) {
		return strings.TrimSpace(u.typeName(t) + " " + declarator)
	}
	if strings.HasPrefix(declarator, "*") {
		declarator = "(" + declarator + ")"
	}
	declarator += "[" + strconv.Itoa(t.Len) + "]"
	if t.Kind == dcplus.KindString {
		return "char " + declarator
	}
	return u.declare(t.Elem, declarator)
}

// decays reports whether a value of t is a C array, whose name is a pointer to its first element.
func decays(t *dcplus.Type) bool { return t.Kind == dcplus.KindArray || t.Kind == dcplus.KindString }

// declarePointer declares the pointer by which a value of t is passed.
func (u *unit) declarePointer(t *dcplus.Type, name string) string {
	switch t.Kind {
	case dcplus.KindString:
		return "char *" + name
	case dcplus.KindArray:
		t = t.Elem
	}
	return u.declare(t, "*"+name)
}

// pointee is the place that such a pointer gives.
func pointee(t *dcplus.Type, pointer string) string {
	return pick(decays(t), pointer, "(*"+pointer+")")
}

// pointerTo is such a pointer to a place.
func pointerTo(t *dcplus.Type, place string) string { return pick(decays(t), place, addressOf(place)) }

// constPointerTo is pointerTo for reading. C99 does not add const to a pointer to arrays by itself.
func (u *unit) constPointerTo(t *dcplus.Type, place string) string {
	if t.Kind == dcplus.KindArray && decays(t.Elem) {
		return "(const " + u.declarePointer(t, "") + ")" + place
	}
	return pointerTo(t, place)
}

func (u *unit) sizeOf(t *dcplus.Type) string { return "sizeof(" + u.declare(t, "") + ")" }

// field is a field of the struct at a place.
func (u *unit) field(t *dcplus.Type, place string, index int) string {
	if pointer, ok := strings.CutPrefix(bare(place), "*"); ok {
		return pointer + "->" + u.named(t).fields[index]
	}
	return place + "." + u.named(t).fields[index]
}

// literal spells a scalar exactly.
func (u *unit) literal(t *dcplus.Type, value dcplus.Word) string {
	var text string
	least, _ := t.Bounds()
	switch {
	case t.Kind == dcplus.KindReal:
		text = u.realLiteral(t, value.Real())
	case t.Unsigned && t.Bits >= 32:
		text = fmt.Sprintf(pick(t.Bits == 64, "UINT64_C(%d)", "%du"), value)
	case t.Bits >= 32 && value.Int() == least:
		text = fmt.Sprintf("INT%d_MIN", t.Bits)
	case t.Bits == 64:
		text = fmt.Sprintf("INT64_C(%d)", value.Int())
	default:
		text = strconv.FormatInt(value.Int(), 10)
	}
	return pick(text[0] == '-', "("+text+")", text)
}

// realLiteral gives the shortest decimal that reads back as the same number:
// C++ had no hexadecimal reals before 2017.
func (u *unit) realLiteral(t *dcplus.Type, value float64) string {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		u.needsMath = true
		return pick(math.Signbit(value), "-(", "(") + u.typeName(t) + pick(math.IsNaN(value), ")NAN", ")INFINITY")
	}
	text := strconv.FormatFloat(value, 'g', -1, t.Bits)
	return text + pick(strings.ContainsAny(text, ".e"), "", ".0") + pick(t.Bits == 32, "f", "")
}

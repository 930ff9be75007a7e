package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/dcplus/scalar"
	"dcc/grammar/dc"
)

// This file reads the pragmas by which numbered DC says what its syntax cannot. docs/levels.md lists them.
const (
	optionsPragma  = "options"
	namePragma     = "name"
	typePragma     = "type"
	operatorPragma = "op"
	rolePragma     = "role"
	portPragma     = "port"
	clockPragma    = "clock"
)

func assertionPragma(kind dcplus.AssertionKind) string {
	return strings.TrimSuffix(assertionKeywords[kind], ":")
}

func isExtension(p dcplus.Pragma) bool {
	return slices.Contains([]string{namePragma, typePragma, operatorPragma, rolePragma, portPragma, clockPragma}, p.Name) ||
		slices.Contains(assertionKeywords, p.Name+":")
}

// foreign gives the pragmas that are no extensions.
func foreign(pragmas []dcplus.Pragma) []dcplus.Pragma {
	return slices.DeleteFunc(slices.Clone(pragmas), isExtension)
}

var (
	notInIdentifier = regexp.MustCompile(`^\d|[^A-Za-z0-9_]+`)
	namelessLabel   = regexp.MustCompile(`^_\d+$`)
)

// identifier makes a label of numbered DC from any name.
func identifier(name string) string {
	if name == "" {
		return "_"
	}
	return notInIdentifier.ReplaceAllString(name, "_")
}

// nameless reports whether a label is that of a flow with no name.
func nameless(label string) bool { return namelessLabel.MatchString(label) }

// naming is the pragma that gives an object its name, if its label does not.
func naming(name, label string) []dcplus.Pragma {
	if name == label {
		return nil
	}
	return []dcplus.Pragma{{Name: namePragma, Text: name}}
}

// extension gives the text of an entry's pragma, and whether it has it.
func (r *reader) extension(entry *form, name string) (string, bool) {
	for _, pragma := range r.pragmas(entry) {
		if pragma.Name == name {
			return pragma.Text, true
		}
	}
	return "", false
}

// numberedName is the name of what a numbered entry declares.
func (r *reader) numberedName(entry *form) string {
	if name, given := r.extension(entry, namePragma); given {
		return name
	}
	return r.nameOf(entry.name())
}

// word makes a form of one word of a pragma, which has the position of the entry.
func word(entry *form, text string) *form {
	f := &form{text: text, line: entry.line, column: entry.column, token: dc.DCLexerNAME}
	if strings.HasPrefix(text, "$") {
		f.token = dc.DCLexerPREDEFINED
	} else if _, err := strconv.Atoi(text); err == nil {
		f.token = dc.DCLexerINTEGER
	}
	return f
}

func (r *reader) unescaped(entry *form, text string) string {
	name, err := unescape(text)
	if err != nil {
		r.errorf(entry, "%s has an invalid escape", text)
	}
	return name
}

// describedType reads %type:…%. It gives nil after an error.
func (p *packageReader) describedType(entry *form, name, description string) *dcplus.Type {
	kind, rest, _ := strings.Cut(description, " ")
	words := strings.Fields(rest)
	switch t := (&dcplus.Type{Kind: dcplus.KindHost, Name: name}); {
	case kind == "host" && len(words) == 0:
		return t
	case len(words) == 0 && p.types[kind] != nil:
		return p.types[kind]
	case kind == "string" && len(words) == 1:
		return p.sized(*dcplus.String, word(entry, words[0]))
	case kind == "array" && len(words) == 2:
		if elem := p.typeOf(word(entry, words[0])); elem != nil {
			return p.sized(dcplus.Type{Kind: dcplus.KindArray, Elem: elem}, word(entry, words[1]))
		}
		return nil
	case kind == "enum" && len(words) > 0:
		p.enumeration(t, p.members(entry, words, 1))
		return t
	case kind == "struct" && len(words) > 0 && len(words)%2 == 0:
		return p.structure(t, p.members(entry, words, 2))
	}
	p.errorf(entry, "%q is not the description of a type", description)
	return nil
}

// members gives the form that the words would have in named DC+. Each step-th is a name.
func (p *packageReader) members(entry *form, words []string, step int) *form {
	list := word(entry, "")
	for i, text := range words {
		if i%step == 0 {
			text = spell(p.unescaped(entry, text))
		}
		list.parts = append(list.parts, *word(entry, text))
	}
	return list
}

// A declaredOperator is an entry of the table of functions that has %op:…%.
type declaredOperator struct {
	expr     dcplus.Expr // but for its operands
	operands []*dcplus.Type
}

// describedOperator gives nil for a function of the host, and after an error.
func (p *packageReader) describedOperator(entry *form, function *dcplus.Node) *declaredOperator {
	description, given := p.extension(entry, operatorPragma)
	if !given || function == nil {
		return nil
	}
	name, rest, _ := strings.Cut(description, " ")
	op, known := dcplus.OpNamed(name)
	t := function.Flows[function.Outputs[0]].Type
	declared := &declaredOperator{expr: dcplus.Expr{Op: op, Type: t}}
	for _, input := range function.Inputs {
		declared.operands = append(declared.operands, function.Flows[input].Type)
	}
	switch {
	case !known:
	case op == dcplus.OpLiteral && t.Kind == dcplus.KindReal:
		declared.expr.Imm, known = parseReal(strings.TrimPrefix(rest, "#"), t)
	case op == dcplus.OpLiteral && t.Kind == dcplus.KindInt:
		declared.expr.Imm, known = parseInt(rest, t)
	case op == dcplus.OpField:
		declared.expr.Imm, known = parseInt(rest, dcplus.MachineInt(32, true))
	case op == dcplus.OpString:
		declared.expr.Text = p.unescaped(entry, rest)
	default:
		known = rest == "" && op != dcplus.OpRead && op != dcplus.OpLiteral && !op.Polychronous()
	}
	if !known {
		p.errorf(entry, "%q is not the description of an operator", description)
		return nil
	}
	return declared
}

func (n *nodeReader) applyDeclared(f *form, declared *declaredOperator, at *activation) dcplus.ExprID {
	expr := declared.expr
	expr.Pos = n.next(&n.places, f)
	args, complete := n.arguments(f, at)
	if !complete {
		return 0
	}
	if !slices.EqualFunc(args, declared.operands, func(arg dcplus.ExprID, t *dcplus.Type) bool { return dcplus.Identical(n.Type(arg), t) }) {
		n.errorf(f, "the arguments do not have the types that function %s declares", f.text)
		return 0
	}
	expr.Args = args
	return n.add(f, expr)
}

// extendFlow gives effect to the pragmas of a numbered flow, but for %port:…%.
func (n *nodeReader) extendFlow(id dcplus.FlowID, entry *form) {
	flow := *n.Flow(id)
	pragmas, boolean := flow.Pragmas, flow.Type.Kind == dcplus.KindBool
	flow.Pragmas = foreign(pragmas)
	for _, pragma := range pragmas {
		switch kind := slices.Index(assertionKeywords, pragma.Name+":"); {
		case pragma.Name == namePragma:
			flow.Name = pragma.Text
		case pragma.Name == rolePragma:
			flow.Role = n.role(word(entry, pragma.Text))
		case kind < 0 && pragma.Name != clockPragma:
		case !boolean:
			n.errorf(entry, "%%%s:%% belongs on a Boolean flow", pragma.Name)
		case kind < 0:
			n.On(dcplus.Tick, id, 1)
		default:
			n.Assert(dcplus.AssertionKind(kind), n.Read(id), dcplus.Tick, pragma.Text)
			n.Node.Assertions[len(n.Node.Assertions)-1].Pragmas = flow.Pragmas
		}
	}
	*n.Flow(id) = flow
}

// joinPorts puts the port that each %port:…% describes in the place of its leaves, on one side of the interface.
func (n *nodeReader) joinPorts(side []dcplus.FlowID, inputs bool) []dcplus.FlowID {
	packer := scalar.Packer{Builder: n.Builder, Options: n.options}
	var joined []dcplus.FlowID
	for len(side) > 0 {
		entry := n.dc.entries[side[0]]
		description, given := n.extension(entry, portPragma)
		if !given {
			joined, side = append(joined, side[0]), side[1:]
			continue
		}
		reference, name, _ := strings.Cut(description, " ")
		t := n.typeOf(word(entry, reference))
		if t == nil {
			break
		}
		leaves := packer.Leaves("", t)
		fits := func(id dcplus.FlowID, leaf dcplus.Field) bool { return dcplus.Identical(n.Flow(id).Type, leaf.Type) }
		if len(side) < len(leaves) || !slices.EqualFunc(side[:len(leaves)], leaves, fits) {
			n.errorf(entry, "the flows from here on are not the %d leaves of a port of type %s", len(leaves), t)
			break
		}
		whole := n.At(n.Flow(side[0]).Pos).Local(n.unescaped(entry, name), t, dcplus.Tick)
		parts := make([]dcplus.ExprID, len(leaves))
		if inputs {
			parts = packer.Unpack(n.Read(whole))
		}
		for i, leaf := range side[:len(leaves)] {
			if n.Flow(leaf).Name = ""; inputs {
				n.Equ(leaf, parts[i], dcplus.Tick)
			} else {
				parts[i] = n.Read(leaf)
			}
		}
		if !inputs {
			n.Equ(whole, packer.Pack(t, parts), dcplus.Tick)
		}
		joined, side = append(joined, whole), side[len(leaves):]
	}
	return joined
}

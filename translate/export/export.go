package export

import (
	"strings"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// Lustre prints a root and all that it calls as one Lustre node. The text is empty when there are errors.
func Lustre(root *dcplus.Node, options dcplus.Options) (string, diag.List) {
	return export(root, options, lustre{})
}

// Signal prints a root and all that it calls as one SIGNAL process. The text is empty when there are errors.
func Signal(root *dcplus.Node, options dcplus.Options) (string, diag.List) {
	return export(root, options, signal{})
}

// A language spells a circuit.
type language interface {
	traits(options dcplus.Options) traits
	// scalarType names a type that needs no declaration, or gives "" when the language lacks it.
	scalarType(t *dcplus.Type, options dcplus.Options) string
	arrayType(element string, length int) string
	// declareType declares an enum, a struct or a host type, given its labels, or its fields and their types.
	declareType(t *dcplus.Type, name string, members, types []string) string
	// operator spells what the two languages do not spell alike, or gives no text when this one lacks it.
	operator(w *writer, e *dcplus.Expr) term
	memory(w *writer, flow dcplus.FlowID) string
	// ports declares the interface, and ties it to the flows of the circuit.
	ports(w *writer)
	call(w *writer, call *hostCall)
	assertion(w *writer, assertion *dcplus.Assertion)
	// source puts the parts together.
	source(w *writer) string
}

type traits struct {
	name                string
	defines             string // the sign of an equation
	reserved            string // words, with spaces between
	comment             func(text string) string
	undefined           bool      // a value can be undefined
	quotient, remainder dcplus.Op // on integers
	anyInit             bool      // an initial value may be any expression, not only a literal
	namedStructs        bool      // a struct can be built only as the whole value of a flow
}

func export(root *dcplus.Node, options dcplus.Options, target language) (string, diag.List) {
	traits := target.traits(options)
	if root.External || root.Total {
		return "", diag.List{diag.Errorf(root.Pos, "%s has no body that %s can say", root.Name, traits.name)}
	}
	// A loop is atomic, so the program must pass as it stands, and its messages are the ones to give.
	analysed, messages := compile.Analyse(root, compile.Config{Options: options})
	if analysed == nil {
		return "", messages
	}
	unrolled, err := unroll(root)
	if messages.Add(err); err != nil {
		return "", messages
	}
	if unrolled != root {
		var again diag.List
		if analysed, again = compile.Analyse(unrolled, compile.Config{Options: options}); analysed == nil {
			return "", again
		}
	}
	w := newWriter(flatten(plainIntegers(analysed, options.Int()), options, traits), target)
	text := w.write()
	if messages = append(messages, w.messages...); messages.Failed() {
		return "", messages
	}
	return text, messages
}

// flags are those with which dcc must read the source again.
func flags(options dcplus.Options) string {
	var words []string
	add := func(set bool, flag string) {
		if set {
			words = append(words, flag)
		}
	}
	add(options.Int64 && !options.Wrap, "--int=64")
	add(options.Wrap && !options.Int64, "--int=wrap")
	add(options.Wrap && options.Int64, "--int=wrap64")
	add(options.Real32, "--real=32")
	add(options.Euclid, "--div=euclid")
	return strings.Join(words, " ")
}

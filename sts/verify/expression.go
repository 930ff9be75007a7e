package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/lustre"
)

var identifier = regexp.MustCompile(`[A-Za-z_][A-Za-z0-9_]*`)

// expression makes an observer of a Boolean expression, by writing a Lustre node around it.
// That node's first line declares the flows that the expression names, and the rest is the user's.
func (w *watcher) expression(text string) *dcplus.Node {
	const nodeName, verdict = "dcc_property", "dcc_verdict"
	shown := &diag.File{Name: "--property", Text: text}
	known := len(w.problems)
	types := typeSpeller{options: w.options}
	var names, inputs []string
	for _, name := range identifier.FindAllString(text, -1) {
		if slices.Contains(names, name) || w.signals[name] == nil && w.signals[strings.TrimSuffix(name, presenceSuffix)] == nil {
			continue
		}
		s, _ := w.watched(name, shown.Start())
		t := dcplus.Bool
		if s.value != 0 {
			t = w.Flow(s.value).Type
		}
		if t.Holds(dcplus.KindHost) || t.Holds(dcplus.KindString) {
			w.problems.Errorf(shown.Start(), "%s has type %s, which a Lustre expression cannot read", name, t).Hintf("write an observer")
		}
		names, inputs = append(names, name), append(inputs, name+": "+types.spell(t))
	}
	if len(w.problems) > known {
		return nil
	}
	source := &diag.File{Name: shown.Name, Text: fmt.Sprintf("%snode %s(%s) returns (%s: bool); let %[4]s =\n%s\n; tel\n",
		types.declarations, nodeName, strings.Join(inputs, "; "), verdict, text)}
	packages, messages := lustre.Translate([]*diag.File{source}, dcplus.Request{Options: w.options, Main: nodeName, OnlyMain: true})
	if messages.Failed() {
		for _, message := range slices.DeleteFunc(messages, func(d *diag.Diagnostic) bool { return d.Warning }) {
			pos := message.Pos
			if pos.Line--; pos.Line < 1 || int(pos.Line) > strings.Count(text, "\n")+1 {
				pos.Line, pos.Column = 1, 1
			}
			pos.File = shown
			w.problems.Errorf(pos, "%s", strings.ReplaceAll(message.Message, verdict, "the property"))
		}
		return nil
	}
	nodes := packages[0].Nodes
	observer := nodes[slices.IndexFunc(nodes, func(node *dcplus.Node) bool { return node.Name == nodeName })].Clone()
	result := &observer.Flows[observer.Outputs[0]]
	observer.Name, result.Name, result.Pos = "property", strings.Join(strings.Fields(text), " "), diag.Pos{}
	return observer
}

// A typeSpeller writes types in Lustre, and declares those that need it.
type typeSpeller struct {
	options      dcplus.Options
	declarations string
	declared     []*dcplus.Type
}

func (s *typeSpeller) spell(t *dcplus.Type) string {
	switch t.Kind {
	case dcplus.KindBool:
		return "bool"
	case dcplus.KindInt:
		if !mayWrap(t, s.options.Int(), s.options) {
			return "int"
		} else if t.Unsigned {
			return fmt.Sprint("uint", t.Bits)
		}
		return fmt.Sprint("int", t.Bits)
	case dcplus.KindReal:
		return "real"
	case dcplus.KindArray:
		return fmt.Sprintf("%s^%d", s.spell(t.Elem), t.Len)
	}
	at := slices.IndexFunc(s.declared, func(other *dcplus.Type) bool { return dcplus.Identical(t, other) })
	if at < 0 {
		body := "enum {" + strings.Join(t.Labels, ", ") + "}"
		if t.Kind == dcplus.KindStruct {
			var fields []string
			for _, field := range t.Fields {
				fields = append(fields, field.Name+": "+s.spell(field.Type))
			}
			body = "struct {" + strings.Join(fields, "; ") + "}"
		}
		at, s.declared = len(s.declared), append(s.declared, t)
		s.declarations += fmt.Sprintf("type dcc_type%d = %s; ", at, body)
	}
	return fmt.Sprintf("dcc_type%d", at)
}

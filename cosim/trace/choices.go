package trace

import (
	"bytes"
	"io"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// choicePrefix marks the columns that give a value to what is undefined.
const choicePrefix = "init:"

// A Choice is a column of a header that has that prefix.
type Choice struct {
	Column string
	Pos    diag.Pos
}

// ChoiceColumns names the columns of the choice for a flow.
func ChoiceColumns(name string, t *dcplus.Type) []string {
	var l Layout
	l.AddChoice(name, t, diag.Pos{})
	return l.Names()
}

// AddChoice adds the columns of the choice for a flow, after all others.
func (l *Layout) AddChoice(name string, t *dcplus.Type, pos diag.Pos) {
	l.add(Port{Port: dcplus.Port{Name: choicePrefix + name, Type: t}, Pos: pos, Reading: dcplus.ReadOptional, Choice: true})
}

// PeekChoices finds the choices in the first line of a trace. It gives the
// whole trace back, and leaves any error to its reader.
func PeekChoices(name string, source io.Reader) ([]Choice, io.Reader) {
	var seen bytes.Buffer
	r := newRecords(name, io.TeeReader(source, &seen))
	var most []Choice
	err := r.next()
	for err == nil && r.blank() {
		err = r.next()
	}
	for _, r.separator = range []byte(separators) {
		if err != nil || r.split() != nil {
			continue
		}
		var choices []Choice
		for _, cell := range r.cells {
			if column := string(cell.text); strings.HasPrefix(column, choicePrefix) && !strings.ContainsAny(column, separators) {
				choices = append(choices, Choice{column, r.pos(cell.offset)})
			}
		}
		if len(choices) > len(most) {
			most = choices
		}
	}
	return most, io.MultiReader(&seen, source)
}

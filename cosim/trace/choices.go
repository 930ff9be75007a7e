package trace

import (
	"bytes"
	"io"
	"strings"

	"dcc/internal/diag"
)

// The prefixes of the columns that give what a program leaves open: see sts.Choice.
const (
	InitPrefix = "init:"
	hostPrefix = "host:"
)

// A Choice is a column of a header that has such a prefix.
type Choice struct {
	Column string
	Pos    diag.Pos
}

func isChoice(column string) bool {
	return (strings.HasPrefix(column, InitPrefix) || strings.HasPrefix(column, hostPrefix)) && !strings.ContainsAny(column, separators)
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
			if column := string(cell.text); isChoice(column) {
				choices = append(choices, Choice{column, r.pos(cell.offset)})
			}
		}
		if len(choices) > len(most) {
			most = choices
		}
	}
	return most, io.MultiReader(&seen, source)
}

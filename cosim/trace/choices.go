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

// PeekChoices finds the choices in the header of a trace of the given inputs.
// It gives the whole trace back, and leaves any error to its reader.
func PeekChoices(name string, source io.Reader, inputs *Layout) ([]Choice, io.Reader) {
	var seen bytes.Buffer
	var choices []Choice
	r := newRecords(name, io.TeeReader(source, &seen))
	if h, err := findHeader(r, inputs.Names()); err == nil {
		taken := map[int]bool{}
		for _, index := range h.cells {
			taken[index] = true
		}
		for i, cell := range r.cells {
			if column := strings.ToLower(string(cell.text)); !taken[i] && (strings.HasPrefix(column, InitPrefix) || strings.HasPrefix(column, hostPrefix)) {
				choices = append(choices, Choice{string(cell.text), r.pos(cell.offset)})
			}
		}
	}
	return choices, io.MultiReader(&seen, source)
}

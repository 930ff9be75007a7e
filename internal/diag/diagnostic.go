package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Diagnostic is one message about a user's input.
type Diagnostic struct {
	Pos     Pos
	Message string
	Warning bool
	Notes   []Note
	Hint    string // the likely fix
	// Undecided marks an error that says only that a search gave up: the input may be right.
	Undecided bool
}

// A Note points at another place that bears on a Diagnostic.
type Note struct {
	Pos     Pos
	Message string
}

// Errorf makes an error at pos.
func Errorf(pos Pos, format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// Notef adds a note and returns d.
func (d *Diagnostic) Notef(pos Pos, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{pos, fmt.Sprintf(format, args...)})
	return d
}

// Hintf sets the hint and returns d.
func (d *Diagnostic) Hintf(format string, args ...any) *Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// Suggest hints at the candidate nearest to a misspelt name, if one is near.
func (d *Diagnostic) Suggest(name string, candidates []string) *Diagnostic {
	if nearest, found := Nearest(name, candidates); found {
		d.Hintf("did you mean %s?", nearest)
	}
	return d
}

// Error is the first line of the message.
func (d *Diagnostic) Error() string {
	if d.Warning {
		return fmt.Sprintf("%s: warning: %s", d.Pos, d.Message)
	}
	return fmt.Sprintf("%s: %s", d.Pos, d.Message)
}

// Render is the whole message: with source lines, carets, notes and the hint.
func (d *Diagnostic) Render() string {
	var out strings.Builder
	out.WriteString(d.Error() + "\n" + excerpt(d.Pos))
	for _, note := range d.Notes {
		if note.Pos.Known() {
			fmt.Fprintf(&out, "%s: note: %s\n%s", note.Pos, note.Message, excerpt(note.Pos))
		} else {
			fmt.Fprintf(&out, "  note: %s\n", note.Message)
		}
	}
	if d.Hint != "" {
		fmt.Fprintf(&out, "  hint: %s\n", d.Hint)
	}
	return out.String()
}

// excerpt shows the line of pos, cut down if it is long, over a caret.
func excerpt(pos Pos) string {
	const margin = 80
	if !pos.Known() {
		return ""
	}
	line := []rune(pos.File.Line(int(pos.Line)))
	if len(line) == 0 {
		return ""
	}
	column := min(max(int(pos.Column)-1, 0), len(line))
	from, to := max(column-margin, 0), min(column+margin, len(line))
	indent := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, string(line[from:column]))
	return "    " + string(line[from:to]) + "\n    " + indent + "^\n"
}

// A List collects the independent diagnostics of one run.
type List []*Diagnostic

// Errorf adds an error and returns it, so that notes and a hint can follow.
func (l *List) Errorf(pos Pos, format string, args ...any) *Diagnostic {
	d := Errorf(pos, format, args...)
	*l = append(*l, d)
	return d
}

// Warnf adds a warning and returns it.
func (l *List) Warnf(pos Pos, format string, args ...any) *Diagnostic {
	d := l.Errorf(pos, format, args...)
	d.Warning = true
	return d
}

// Add adds what err says. A nil err adds nothing.
func (l *List) Add(err error) {
	var many List
	var one *Diagnostic
	switch {
	case err == nil:
	case errors.As(err, &many):
		*l = append(*l, many...)
	case errors.As(err, &one):
		*l = append(*l, one)
	default:
		l.Errorf(Pos{}, "%v", err)
	}
}

// Failed reports whether l holds more than warnings.
func (l List) Failed() bool {
	return slices.ContainsFunc(l, func(d *Diagnostic) bool { return !d.Warning })
}

// Refuses reports whether l holds an error that is certain.
func (l List) Refuses() bool {
	return slices.ContainsFunc(l, func(d *Diagnostic) bool { return !d.Warning && !d.Undecided })
}

// Err returns l when it holds an error, else nil.
func (l List) Err() error {
	if l.Failed() {
		return l
	}
	return nil
}

// Sorted returns the diagnostics in source order, without repeats.
func (l List) Sorted() List {
	order := func(a, b *Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Pos.fileName(), b.Pos.fileName()),
			cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column),
			cmp.Compare(a.Message, b.Message))
	}
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, order)
	return slices.CompactFunc(sorted, func(a, b *Diagnostic) bool { return order(a, b) == 0 })
}

func (p Pos) fileName() string {
	if !p.Known() {
		return ""
	}
	return p.File.Name
}

// Error is the first line of each message.
func (l List) Error() string {
	var lines []string
	for _, d := range l.Sorted() {
		lines = append(lines, d.Error())
	}
	return strings.Join(lines, "\n")
}

// Render is the text that a user sees: the first messages in full, then how many remain.
func (l List) Render() string {
	const shown = 50
	sorted := l.Sorted()
	if len(sorted) > shown {
		// Warnings must not crowd out the errors.
		failures := slices.DeleteFunc(slices.Clone(sorted), func(d *Diagnostic) bool { return d.Warning })
		sorted = slices.Concat(failures, slices.DeleteFunc(sorted, func(d *Diagnostic) bool { return !d.Warning }))
	}
	var out strings.Builder
	for _, d := range sorted[:min(len(sorted), shown)] {
		out.WriteString(d.Render())
	}
	if len(sorted) > shown {
		fmt.Fprintf(&out, "and %d more\n", len(sorted)-shown)
	}
	return out.String()
}

package formats

import (
	"errors"
	"io"
	"strings"

	"dcc/cosim/trace"
)

// A declaration tells what the values of a RIF file's inputs, or of its outputs, stand for.
type declaration struct {
	layout   *trace.Layout
	side     direction
	declared []word  // by #inputs or #outputs
	uses     [][]int // by value of an instant, the columns that take it; nil before the first
}

// declare reads the entries "name":type.
func (d *declaration) declare(l *lexer, closer string) error {
	for d.declared, d.uses = []word{}, nil; closer != "" || l.onLine(); {
		if err := l.advance(); errors.Is(err, io.EOF) {
			return l.errorf("no %s closes the %ss", closer, d.side)
		} else if err != nil || closer != "" && l.take(closer) {
			return err
		}
		name, err := l.escaped(":")
		if err != nil {
			return err
		}
		if l.onLine(); !l.take(":") {
			return name.errorf(`an %s is declared as "name":type`, d.side)
		}
		l.onLine()
		l.bare("#@")
		d.declared = append(d.declared, name)
	}
	return nil
}

// match gives each column its value in an instant: by name, or in order if the file declares none.
func (d *declaration) match(here place) error {
	d.uses = [][]int{}
	if d.declared == nil {
		for column := range d.layout.Columns {
			d.uses = append(d.uses, []int{column})
		}
		return nil
	}
	names := make([]string, len(d.declared))
	for i, name := range d.declared {
		names[i] = name.text
	}
	declared, expanded := newIndex(names), strings.NewReplacer("[", "_", "]", "", ".", "_")
	for i, name := range d.declared {
		if at, _ := declared.find(name.text); at != i {
			return d.declared[at].errorf("the %s %s is declared twice", d.side, name.text)
		}
	}
	d.uses = make([][]int, len(names))
	own := newIndex(d.layout.Names()).exact
	for column, name := range d.layout.Names() {
		at, found := declared.find(name)
		if !found { // Verimag's compilers call the elements of a: a_0, a_1
			at, found = declared.find(expanded.Replace(name))
		}
		if found && names[at] != name {
			_, isAnother := own[names[at]]
			found = !isAnother && d.uses[at] == nil
		}
		if !found {
			return append(d.declared, word{place: here})[0].errorf("#%ss does not have %s", d.side, name).Suggest(name, names)
		}
		d.uses[at] = append(d.uses[at], column)
	}
	for at, name := range d.declared {
		if d.side == outputSide && d.uses[at] == nil {
			return name.errorf("there is no output %s", name.text)
		}
	}
	return nil
}

// store gives the columns that take it one value of an instant.
func (d *declaration) store(w word, at int, row *trace.Row) error {
	for _, column := range d.uses[at] {
		if w.quoted || w.text != "nil" && w.text != "?" {
			if err := w.store(d.layout, row, column); err != nil {
				return err
			}
		} else if row.SetAbsent(column); d.side == outputSide {
			row.States[column] = trace.Undefined
		}
	}
	return nil
}

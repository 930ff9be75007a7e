package formats

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"dcc/cosim/trace"
)

// An esiReader reads the input of Esterel's simulators: a list of signals and a
// semicolon for each instant, comments after %, and commands after !.
type esiReader struct {
	*lexer
	instant  *Instant
	recorder *recorder // may be nil
	outputs  *Instant  // for the recorder
}

// prompt is what a transcript of a simulator shows before each instant.
var prompt = regexp.MustCompile(`^\w+>`)

func (r *esiReader) read(row *trace.Row) error {
	for first, begun := r.place, false; ; { // the instant's inputs begin at first
		err := r.advance()
		if errors.Is(err, io.EOF) && begun {
			return first.errorf("no semicolon ends this instant")
		} else if err != nil {
			return err
		}
		switch at := r.place; {
		case r.take(";"):
			return r.instant.finish(row, at)
		case r.take(","):
		case r.take("%{"):
			err = r.skipPast("}%")
		case r.take("%"):
			err = r.comment(true)
		case r.take("---"): // what a simulator prints in a transcript
			err = r.comment(false)
		case !begun && r.take("!"):
			err = r.command()
		case !begun && r.take("."):
			return io.EOF
		case r.offset == 0 && r.takePrompt():
		default:
			if err = r.instant.add(r.lexer); !begun {
				first, begun = at, true
			}
		}
		if err != nil {
			return err
		}
	}
}

func (r *esiReader) takePrompt() bool {
	return strings.Contains(r.line, ">") && r.take(prompt.FindString(r.line)) && r.offset > 0
}

// comment reads the rest of a line, which may list outputs. Some tools end the instant after those, on their line.
func (r *esiReader) comment(mayEnd bool) error {
	for r.take("%") {
	}
	r.onLine()
	named := r.take("Outputs") || r.take("Output")
	if r.onLine(); !named || !r.take(":") {
		r.skipLine()
		return nil
	}
	if r.recorder != nil {
		if err := r.record(); err != nil {
			return err
		}
	}
	if listed := strings.TrimSpace(r.line); mayEnd && strings.HasSuffix(listed, ";") {
		r.offset = strings.LastIndexByte(r.line, ';')
	} else {
		r.skipLine()
	}
	return nil
}

func (r *esiReader) record() error {
	if r.outputs == nil {
		r.outputs = newInstant(r.recorder.layout, outputSide)
	}
	for r.onLine() && !r.take(";") && !r.take("%") {
		if r.take(",") {
			continue
		}
		if err := r.outputs.add(r.lexer); err != nil {
			return err
		}
	}
	if err := r.outputs.finish(r.recorder.row, r.place); err != nil {
		return err
	}
	return r.recorder.add(r.place)
}

// command returns a reset, and skips a command that only changes what a simulator prints.
func (r *esiReader) command() error {
	r.onLine()
	switch name := r.bare(";"); {
	case name.text == "reset":
		r.instant = NewInstant(r.instant.layout)
		if r.advance() == nil && !r.take(";") {
			return name.errorf("no semicolon ends this command")
		}
		return &reset{name.place}
	case !slices.Contains([]string{"trace", "untrace", "show", "print", "state", "module", "help"}, name.text):
		return name.errorf("dcc does not have the command %s", name.text)
	case !strings.Contains(r.rest(), ";"): // the next one would be that of an instant
		return name.errorf("no semicolon ends this command on its line")
	}
	return r.skipPast(";")
}

// appendSignals lists what is present, at the end of the text of one instant. An undefined value is ?.
func appendSignals(text []byte, s side) []byte {
	for i, column := range s.layout.Columns {
		if s.row.States[i] == trace.Absent {
			continue
		}
		if len(text) > 0 && text[len(text)-1] != '\n' {
			text = append(text, ' ')
		}
		text = append(text, column.Name...)
		switch {
		case s.row.States[i] == trace.Present && column.Event:
		case s.row.States[i] == trace.Present && !column.Type.Scalar():
			text = append(text, `("`+strings.ReplaceAll(s.row.Texts[i], `"`, `""`)+`")`...)
		default:
			text = append(s.layout.AppendCell(append(text, '('), s.row, i), ')')
		}
	}
	return text
}

func appendESI(text []byte, run *run) []byte {
	return append(appendSignals(text, run.inputs), ";\n"...)
}

func appendESO(text []byte, run *run) []byte {
	text = append(appendSignals(text, run.inputs), "\n% Output:"...)
	return append(appendSignals(text, run.outputs), "\n;\n"...)
}

func esiHeader(*run) []byte { return []byte("! reset;\n") }

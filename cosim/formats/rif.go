package formats

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"dcc/cosim/trace"
	"dcc/dcplus"
)

// A rifReader reads the Reactive Input Format: the values of the inputs between
// blanks, instant after instant, and pragmas that start with #.
type rifReader struct {
	*lexer
	declaration // of the inputs
	outputs     declaration
	recorder    *recorder // may be nil
	values      int       // how many of this instant are read
	// Where the file marks its steps, the marks show a missing or a spare value.
	marked, stepDone bool
}

func newRIFReader(l *lexer, inputs *trace.Layout, recorder *recorder) *rifReader {
	r := &rifReader{lexer: l, declaration: declaration{layout: inputs, side: inputSide}, recorder: recorder}
	if recorder != nil {
		r.outputs = declaration{layout: recorder.layout, side: outputSide}
	}
	return r
}

func (r *rifReader) read(row *trace.Row) error {
	for r.values = 0; ; {
		if err := r.advance(); errors.Is(err, io.EOF) && r.values > 0 {
			return r.tooFew()
		} else if err != nil {
			return err
		}
		if rest := r.rest(); rest[0] == '#' || strings.HasPrefix(rest, "@#") {
			if stepped, err := r.pragma(); err != nil || stepped && len(r.layout.Columns)+len(r.declared) == 0 {
				return err
			}
			continue
		}
		if err := r.value(row); err != nil || r.values == len(r.uses) {
			r.stepDone = true
			return err
		}
	}
}

func (r *rifReader) tooFew() error {
	return r.errorf("the step has only %d of its %d values", r.values, len(r.uses))
}

func (r *rifReader) value(row *trace.Row) error {
	w, err := r.escaped("#")
	if err == nil && r.uses == nil {
		err = r.match(r.place)
	}
	switch {
	case err != nil:
		return err
	case !w.quoted && w.text == "q" && r.values == 0 && !r.onLine() && !r.takesLabel("q"):
		return io.EOF
	case len(r.uses) == 0, r.marked && r.stepDone:
		return w.errorf("the step has more than its %d values", len(r.uses))
	}
	r.values++
	return r.store(w, r.values-1, row)
}

// takesLabel reports whether the first value of an instant may be a label.
func (r *rifReader) takesLabel(label string) bool {
	return len(r.uses) > 0 && slices.ContainsFunc(r.uses[0], func(column int) bool { return slices.Contains(r.layout.Columns[column].Type.Labels, label) })
}

// pragma reads a pragma or a comment: to the end of its line, or between @# and #@ in either order.
func (r *rifReader) pragma() (stepped bool, err error) {
	closer := ""
	switch {
	case r.take("@#"):
		closer = "#@"
	case r.take("#@"):
		closer = "@#"
	default:
		r.offset++
	}
	name := r.bare("#@")
	switch endsInputs := name.text == "step" || name.text == "outs" || name.text == "quit" || name.text == "reset"; {
	case endsInputs && r.values > 0, name.text == "outs" && r.marked && !r.stepDone && len(r.uses) > 0:
		return false, r.tooFew()
	case name.text == "quit":
		return false, io.EOF
	case name.text == "reset":
		r.stepDone = false
		return false, &reset{name.place}
	case name.text == "inputs" && r.values == 0:
		return false, r.declare(r.lexer, closer)
	case name.text == "outputs" && r.recorder != nil:
		return false, r.outputs.declare(r.lexer, closer)
	case name.text == "outs" && r.recorder != nil:
		if err := r.record(closer); err != nil {
			return false, err
		}
	case name.text == "step":
		r.marked, r.stepDone = true, false
		if r.onLine(); closer == "" { // values may follow its number
			r.bare("#")
			return true, nil
		}
	}
	if closer != "" {
		return name.text == "step", r.skipPast(closer)
	}
	r.skipLine()
	return false, nil
}

// record reads the values of #outs.
func (r *rifReader) record(closer string) error {
	if r.outputs.uses == nil {
		if err := r.outputs.match(r.place); err != nil {
			return err
		}
	}
	for at := range r.outputs.uses {
		if closer != "" {
			_ = r.advance() // the end of the file leaves a value missing
		}
		r.onLine()
		w, err := r.escaped("#@")
		if err == nil && w.text == "" && !w.quoted {
			err = w.errorf("#outs has only %d of its %d values", at, len(r.outputs.uses))
		}
		if err = cmp.Or(err, r.outputs.store(w, at, r.recorder.row)); err != nil {
			return err
		}
	}
	if r.onLine() && !strings.ContainsAny(r.rest()[:1], "#@") {
		return r.errorf("#outs has more than its %d values", len(r.outputs.uses))
	}
	return r.recorder.add(r.place)
}

func rifHeader(run *run) []byte {
	var text []byte
	for i, layout := range []*trace.Layout{run.inputs.layout, run.outputs.layout} {
		text = append(text, []string{"#inputs", "#outputs"}[i]...)
		for _, column := range layout.Columns {
			text = append(strconv.AppendQuote(append(text, ' '), column.Name), ":"+rifType(column.Type)...)
		}
		text = append(text, '\n')
	}
	return text
}

func rifType(t *dcplus.Type) string {
	switch t.Kind {
	case dcplus.KindBool:
		return "bool"
	case dcplus.KindInt, dcplus.KindEnum:
		return "int"
	case dcplus.KindReal:
		return "real"
	}
	return "string"
}

func appendRIF(text []byte, run *run) []byte {
	values := func(s side) {
		for i, column := range s.layout.Columns {
			switch state := s.row.States[i]; {
			case state == trace.Absent && column.Event:
				text = append(text, "0 "...)
			case state == trace.Present:
				text = append(appendPlain(text, s.layout, s.row, i), ' ')
			default:
				text = append(text, "nil "...)
			}
		}
	}
	text = append(strconv.AppendInt(append(text, "#step "...), run.instants, 10), '\n')
	values(run.inputs)
	text = append(text, "#outs "...)
	values(run.outputs)
	text[len(text)-1] = '\n'
	return text
}

package environment

import (
	"fmt"
	"math"
	"slices"

	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/devnet"
	"dcc/internal/diag"
	"dcc/project"
)

// An Environment is a net, wired to the ports of a design.
type Environment struct {
	Net *devnet.Net
	// Inputs are those that the net leaves to a scenario. Outputs are those that it drives, then the design's own.
	Inputs, Outputs *trace.Layout

	seed           uint64
	period         devnet.Time
	driven, shown  *trace.Layout // the design's inputs and outputs
	free           []int         // for each column of Inputs, that of the design
	drives, senses []wire
}

// A wire joins an output or an input of the net to a column of the design.
type wire struct {
	index  int // among the outputs, or the data
	column int
	port   *trace.Port
	labels []int // for an enumeration, the receiver's label for each of the sender's
}

// Load reads the environment of a design, which is nil if it has none. The settings are those of devnet.Read.
// Every run on traces asks for it first, so it refuses a design that has too many columns.
func Load(design *project.Design, system *dcplus.Node, settings ...string) (*Environment, error) {
	if err := trace.CheckColumns(system); err != nil {
		return nil, err
	}
	path := design.Environment.Path
	if path.Text == "" {
		return nil, nil
	}
	if design.OnDemand {
		return nil, diag.Errorf(path.Pos, "an environment gives a row at each instant, so its design cannot read on demand")
	}
	file, err := diag.ReadFile(path.Text)
	if err != nil {
		return nil, diag.Errorf(path.Pos, "%v", err)
	}
	e := &Environment{seed: design.Environment.Seed, period: devnet.Unit, Inputs: &trace.Layout{}, Outputs: &trace.Layout{}}
	if e.Net, err = devnet.Read(file, settings...); err != nil {
		return nil, err
	}
	if design.Period > 0 {
		e.period = devnet.TimeOf(design.Period.Seconds())
	}
	e.driven, e.shown = trace.Layouts(system)
	var problems diag.List
	for i, output := range e.Net.Outputs {
		e.drives = append(e.drives, connect(i, devnet.Datum{Name: output.Name, Pos: output.Pos, Type: output.Type}, e.driven, &problems))
	}
	for i, datum := range e.Net.Data {
		if datum.Input {
			e.senses = append(e.senses, connect(i, datum, e.shown, &problems))
		}
	}
	if len(e.drives)+len(e.senses) == 0 {
		problems.Errorf(path.Pos, "%s has no input and no output, so nothing joins it to %s", path.Text, system.Name)
	}
	if problems.Failed() {
		return nil, problems
	}
	e.layOut()
	return e, nil
}

// Check tells what is wrong with the environment of a design, if it has one.
func Check(design *project.Design) error {
	if design.Environment.Path.Text == "" {
		return nil
	}
	system, err := design.System()
	if err == nil {
		_, err = Load(design, system)
	}
	return err
}

// connect finds the port for an input or an output of the net.
func connect(index int, end devnet.Datum, layout *trace.Layout, problems *diag.List) wire {
	at := slices.IndexFunc(layout.Ports, func(port trace.Port) bool { return port.Name == end.Name })
	if at < 0 {
		problems.Errorf(end.Pos, "the design has no %s %s", map[bool]string{true: "output", false: "input"}[end.Input], end.Name).Suggest(end.Name, layout.Names())
		return wire{}
	}
	w := wire{index: index, port: &layout.Ports[at], column: layout.Ports[at].First}
	theirs := w.port.Type
	kind, predefined := map[*devnet.Type]dcplus.Kind{devnet.Bool: dcplus.KindBool, devnet.Int: dcplus.KindInt, devnet.Real: dcplus.KindReal}[end.Type]
	if !predefined {
		kind = dcplus.KindEnum
	}
	if kind != theirs.Kind {
		problems.Errorf(end.Pos, "%s has type %s in the net, but %s in the design", end.Name, end.Type.Name, theirs).Notef(w.port.Pos, "the other is here")
	} else if !predefined {
		sent, known := end.Type.Labels, theirs.Labels
		if end.Input {
			sent, known = known, sent
		}
		for _, label := range sent {
			if w.labels = append(w.labels, slices.Index(known, label)); !slices.Contains(known, label) {
				problems.Errorf(end.Pos, "%s may be %s, which its receiver's type lacks", end.Name, label).Notef(w.port.Pos, "the other is here")
			}
		}
	}
	return w
}

func (e *Environment) layOut() {
	add := func(to, from *trace.Layout, port trace.Port) {
		columns := from.Columns[port.First:port.End]
		// The design itself tells whether an input may be absent.
		port.First, port.End, port.Reading = len(to.Columns), len(to.Columns)+len(columns), dcplus.ReadOptional
		to.Ports, to.Columns = append(to.Ports, port), append(to.Columns, columns...)
	}
	for _, w := range e.drives {
		add(e.Outputs, e.driven, *w.port)
	}
	for _, port := range e.shown.Ports {
		add(e.Outputs, e.shown, port)
	}
	for _, port := range e.driven.Ports {
		if !slices.ContainsFunc(e.drives, func(w wire) bool { return w.column == port.First }) {
			add(e.Inputs, e.driven, port)
			for column := port.First; column < port.End; column++ {
				e.free = append(e.free, column)
			}
		}
	}
}

// word turns a value of the net into one of the design.
func (w wire) word(value float64) (dcplus.Word, error) {
	switch t := w.port.Type; t.Kind {
	case dcplus.KindReal:
		return dcplus.RealWord(t, value), nil
	case dcplus.KindEnum:
		return dcplus.Word(w.labels[int(value)]), nil
	case dcplus.KindInt:
		if word := dcplus.IntWord(t, int64(value)); word.Int() != int64(value) || t.Unsigned && value < 0 {
			return 0, fmt.Errorf("%s is %.0f, which does not fit its type %s in the design", w.port.Name, value, t)
		}
	}
	return dcplus.Word(int64(value)), nil
}

// value turns a value of the design into one of the net.
func (w wire) value(word dcplus.Word) (float64, error) {
	const exact = 1 << 53
	switch t := w.port.Type; {
	case t.Kind == dcplus.KindEnum:
		return float64(w.labels[word]), nil
	case t.Kind == dcplus.KindReal && math.Abs(word.Real()) <= math.MaxFloat64:
		return word.Real(), nil
	case t.Kind != dcplus.KindReal && word.Int() < exact && word.Int() > -exact && (!t.Unsigned || word.Int() >= 0):
		return float64(word.Int()), nil
	}
	return 0, fmt.Errorf("%s has a value that a net cannot hold", w.port.Name)
}

package host

import (
	"slices"

	"dcc/cosim"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// An Engine is an engine with the process that runs its externals. A host value
// is its bytes to the engine inside, and its text to traces. Close it.
type Engine struct {
	cosim.Engine
	process         *Process
	inputs, outputs []hostColumn
	converted       *trace.Row
}

type hostColumn struct {
	trace.Column
	index int
	pos   diag.Pos
}

// Around ties an engine to the process that is its host.
func (p *Process) Around(engine cosim.Engine) *Engine {
	inputs, outputs := engine.Layouts()
	return &Engine{engine, p, hostColumns(inputs), hostColumns(outputs), inputs.NewRow()}
}

func hostColumns(layout *trace.Layout) []hostColumn {
	var columns []hostColumn
	for _, port := range layout.Ports {
		for i := port.First; i < port.End; i++ {
			if layout.Columns[i].Type.Kind == dcplus.KindHost {
				columns = append(columns, hostColumn{layout.Columns[i], i, port.Pos})
			}
		}
	}
	return columns
}

// Step computes one instant.
func (e *Engine) Step(in, out *trace.Row, read []bool) error {
	if len(e.inputs) > 0 {
		e.converted.States, e.converted.Words, e.converted.Texts = in.States, in.Words, slices.Clone(in.Texts)
		in = e.converted
	}
	if err := e.convert(requestRead, e.inputs, in); err != nil {
		return err
	}
	if err := e.Engine.Step(in, out, read); err != nil {
		return err
	}
	return e.convert(requestWrite, e.outputs, out)
}

func (e *Engine) convert(request int, columns []hostColumn, row *trace.Row) error {
	for _, column := range columns {
		if row.States[column.index] != trace.Present {
			continue
		}
		e.process.begin(request, e.process.library.server.Types[column.Type.Name], 0)
		e.process.addText(row.Texts[column.index])
		answer, err := e.process.exchange(column.pos, "the text of "+column.Type.Name)
		if err != nil {
			return err
		}
		if request == requestRead && len(answer) == 0 {
			return diag.Errorf(column.pos, "%s must be a value of %s, not %q", column.Name, column.Type.Name, row.Texts[column.index])
		}
		row.Texts[column.index] = string(answer)
	}
	return nil
}

// Close ends the process.
func (e *Engine) Close() error {
	e.process.Close()
	return nil
}

package trace

import (
	"io"
	"strconv"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// A Reader reads a trace row by row. Its errors have a position in the file.
type Reader struct {
	// Ragged lets empty and missing cells stand for absence, as where each column is a queue of its own length.
	Ragged bool
	// Outputs lets a value be undefined.
	Outputs bool

	layout  *Layout
	records *records
	header  *header
	uses    []use // by cell
	rows    int64
	first   int64 // the number of the first row
}

// NewReader reads the header of the trace in source. The name is for messages.
func NewReader(name string, source io.Reader, layout *Layout) (*Reader, error) {
	records := newRecords(name, source)
	header, err := findHeader(records, layout.Names())
	if err != nil {
		return nil, err
	}
	r := &Reader{layout: layout, records: records, header: header}
	r.uses = r.plan()
	return r, nil
}

// Read fills row with the next instant, or returns io.EOF.
func (r *Reader) Read(row *Row) error {
	if err := r.records.next(); err != nil {
		return err
	}
	if r.readPlain(row) {
		r.rows++
	} else if err := r.readCells(row); err != nil {
		return err
	}
	if len(r.layout.Ports) < len(r.layout.Columns) {
		return r.checkAggregates(row)
	}
	return nil
}

func (r *Reader) readCells(row *Row) error {
	if err := r.splitRecord(); err != nil {
		return err
	}
	if err := r.checkInstant(); err != nil {
		return err
	}
	for column, index := range r.header.cells {
		if err := r.readCell(row, column, &r.records.cells[index]); err != nil {
			return err
		}
	}
	return nil
}

// Pos is the place of a column in the row last read.
func (r *Reader) Pos(column int) diag.Pos {
	if len(r.records.cells) == 0 {
		_ = r.records.split() // a plain record has no quotes, so this cannot fail
	}
	return r.records.pos(r.records.cells[r.header.cells[column]].offset)
}

// splitRecord moves on while the record is blank, and gives it as many cells as the header.
func (r *Reader) splitRecord() error {
	records, width := r.records, r.header.width
	for {
		if err := records.split(); err != nil {
			return err
		}
		switch filled := records.filled(); {
		case filled == 0 && (width > 1 || !records.cells[0].quoted): // a lone "" is an empty string
			if err := records.next(); err != nil {
				return err
			}
			continue
		case filled > width:
			return records.errorAt(records.cells[width].offset, "the row has %d cells, and the header has %d", filled, width).
				Hintf("a decimal comma needs semicolons between the cells, and a string with a comma needs quotes")
		case len(records.cells) < width && !r.Ragged:
			return records.errorAt(len(records.text), "the row has %d cells, and the header has %d", len(records.cells), width)
		}
		for len(records.cells) < width {
			records.cells = append(records.cells, cell{offset: len(records.text)})
		}
		return nil
	}
}

// checkInstant refuses rows that are missing, repeated or out of order.
func (r *Reader) checkInstant() error {
	if r.header.instant < 0 {
		return nil
	}
	cell := &r.records.cells[r.header.instant]
	number, ok := smallInteger(cell.text)
	if r.rows == 0 {
		r.first = number
	}
	if want := r.first + r.rows; !ok || number != want {
		return r.records.errorAt(cell.offset, "expected instant %d, not %s", want, shorten(cell.text)).
			Hintf("a trace has one row for each instant, in order")
	}
	r.rows++
	return nil
}

func (r *Reader) readCell(row *Row, index int, cell *cell) error {
	column, text := &r.layout.Columns[index], cell.text
	isString := !column.Type.Scalar()
	if len(text) <= 1 && (!isString || !cell.quoted) {
		switch {
		case string(text) == "_", len(text) == 0 && r.Ragged:
			row.States[index], row.Words[index], row.Texts[index] = Absent, 0, ""
			return nil
		case string(text) == "?" && r.Outputs:
			row.States[index], row.Words[index], row.Texts[index] = Undefined, 0, ""
			return nil
		case string(text) == "?":
			return r.records.errorAt(cell.offset, "the input %s cannot be undefined", column.Name)
		case len(text) == 0 && !isString:
			return r.records.errorAt(cell.offset, "the cell of %s is empty", column.Name).Hintf("write _ where a flow is absent")
		}
	}
	var word dcplus.Word
	var ok bool
	switch {
	case column.Exact:
		row.Texts[index], ok = parseExact(column.Type, string(text), r.records.separator == ';')
	case !isString:
		word, ok = parseWord(column.Type, text, r.records.separator == ';')
	default:
		if ok = fitsString(column.Type, text); ok && row.Texts[index] != string(text) {
			row.Texts[index] = string(text)
		}
	}
	if !ok {
		d := r.records.errorAt(cell.offset, "%s must be %s, not %s", column.Name, column.describe(), shorten(text))
		return advise(d, column.Type, string(text))
	}
	row.States[index], row.Words[index] = Present, word
	if word == 0 && column.Event {
		row.States[index] = Absent
	}
	return nil
}

func (r *Reader) checkAggregates(row *Row) error {
	for i := range r.layout.Ports {
		port := &r.layout.Ports[i]
		for column := port.First + 1; column < port.End; column++ {
			if (row.States[column] != Absent) != row.Has(port) {
				return diag.Errorf(r.Pos(column), "only a part of %s is absent", port.Name)
			}
		}
	}
	return nil
}

// shorten quotes a cell for a message.
func shorten(text []byte) string {
	const longest = 40
	if len(text) > longest {
		return strconv.Quote(string(text[:longest])) + "…"
	}
	return strconv.Quote(string(text))
}

package trace

import (
	"bytes"
	"io"
	"math"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// A Writer writes a trace row by row. It must be flushed.
type Writer struct {
	layout  *Layout
	target  io.Writer
	buffer  []byte
	instant int64
}

// NewWriter starts a trace with its header.
func NewWriter(target io.Writer, layout *Layout) *Writer {
	w := &Writer{layout: layout, target: target, buffer: []byte(instantColumn)}
	for _, column := range layout.Columns {
		w.buffer = appendText(append(w.buffer, ','), column.Name)
	}
	w.buffer = append(w.buffer, '\n')
	return w
}

// Write adds the next instant.
func (w *Writer) Write(row *Row) error {
	const batch = 60 << 10
	buffer := strconv.AppendInt(w.buffer, w.instant, 10)
	for column := range w.layout.Columns {
		buffer = w.layout.AppendCell(append(buffer, ','), row, column)
	}
	buffer = append(buffer, '\n')
	w.buffer = buffer
	w.instant++
	if len(w.buffer) >= batch {
		return w.Flush()
	}
	return nil
}

// Flush passes on the rows written so far.
func (w *Writer) Flush() error {
	if len(w.buffer) == 0 {
		return nil
	}
	_, err := w.target.Write(w.buffer)
	w.buffer = w.buffer[:0]
	return err
}

// Cell spells one column of a row.
func (l *Layout) Cell(row *Row, column int) string { return string(l.AppendCell(nil, row, column)) }

// AppendCell spells one column of a row at the end of buffer.
func (l *Layout) AppendCell(buffer []byte, row *Row, column int) []byte {
	switch row.States[column] {
	case Absent:
		return append(buffer, '_')
	case Undefined:
		return append(buffer, '?')
	}
	if l.Columns[column].Exact {
		return append(buffer, row.Texts[column]...)
	}
	switch t, word := l.Columns[column].Type, row.Words[column]; t.Kind {
	case dcplus.KindBool:
		return strconv.AppendBool(buffer, word != 0)
	case dcplus.KindInt:
		if t.Unsigned {
			return strconv.AppendUint(buffer, uint64(word), 10)
		}
		return strconv.AppendInt(buffer, word.Int(), 10)
	case dcplus.KindReal:
		return appendReal(buffer, word.Real(), t.Bits)
	case dcplus.KindEnum:
		return appendText(buffer, t.Labels[word])
	}
	return appendText(buffer, row.Texts[column])
}

// appendReal writes the fewest digits that read back as the same value.
func appendReal(buffer []byte, value float64, bits int) []byte {
	switch size := math.Abs(value); {
	case size == 0 || 1e-4 <= size && size < 1e16:
		start := len(buffer)
		buffer = strconv.AppendFloat(buffer, value, 'f', -1, bits)
		if bytes.IndexByte(buffer[start:], '.') < 0 {
			buffer = append(buffer, ".0"...)
		}
		return buffer
	case math.IsNaN(value):
		return append(buffer, "nan"...)
	case math.IsInf(value, 1):
		return append(buffer, "inf"...)
	case math.IsInf(value, -1):
		return append(buffer, "-inf"...)
	}
	return strconv.AppendFloat(buffer, value, 'e', -1, bits)
}

// appendText quotes a text that would otherwise read back as something else.
func appendText(buffer []byte, text string) []byte {
	if text != "" && text != "_" && text != "?" && text[0] != ' ' && text[len(text)-1] != ' ' && !strings.ContainsAny(text, ",;\t\"\r\n") {
		return append(buffer, text...)
	}
	buffer = append(buffer, '"')
	for i := range len(text) {
		if text[i] == '"' {
			buffer = append(buffer, '"')
		}
		buffer = append(buffer, text[i])
	}
	return append(buffer, '"')
}

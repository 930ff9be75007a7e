package trace

import (
	"bytes"
	"fmt"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// A clue is a set of things that cells tell of the decimal sign of their file.
type clue uint8

const (
	surePoint     clue = 1 << iota // 0.5, 1234.567 or 1,234.5
	sureComma                      // 0,5 or 1.200.000
	doubtfulPoint                  // 1.200, whose sign stands where a thousands separator would
	doubtfulComma
	padded  // a doubtful number that ends in 0
	whole   // no format writes both 950 and 1.200 unless that is 1200
	foreign // a Boolean in a language that has decimal commas

	sure     = surePoint | sureComma
	doubtful = doubtfulPoint | doubtfulComma
	points   = surePoint | doubtfulPoint
	commas   = sureComma | doubtfulComma
)

// sides gives the clues of a sign, and those of the other one.
func sides(sign byte) (own, other clue) {
	if sign == ',' {
		return commas, points
	}
	return points, commas
}

const longMinus = "−"

// clueOf tells what the text of a cell shows.
func clueOf(text []byte) clue {
	text, _ = bytes.CutPrefix(text, []byte(longMinus))
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		text = text[1:]
	}
	_, sign := digits(0, text, 0)
	switch {
	case sign == len(text) && sign > 0:
		return whole
	case sign == len(text) || text[sign] != '.' && text[sign] != ',':
		if _, language := parseTruth(text); language > 0 {
			return foreign
		}
		return 0
	}
	own, other := sides(text[sign])
	grouped := sign // the end of what may be groups of thousands
	for 0 < sign && sign <= 3 && text[0] != '0' && grouped < len(text) && text[grouped] == text[sign] {
		if _, end := digits(0, text, grouped+1); end != grouped+4 {
			break
		}
		grouped += 4
	}
	switch _, end := digits(0, text, sign+1); {
	case grouped == len(text) && grouped == end:
		return doubt(own, text[end-1])
	case grouped > sign && (grouped == len(text) || text[grouped] == '.'+','-text[sign]):
		return other & sure
	case end > sign+1 && (end == len(text) || text[end] == 'e' || text[end] == 'E'):
		return own & sure
	}
	return 0
}

// plainClue is clueOf for what leadingDecimal has read.
func plainClue(text []byte, own clue, decimals int) clue {
	switch start := minus(text); {
	case decimals == 0:
		return whole
	case decimals != 3 || len(text)-start > len("999.999") || text[start] == '0':
		return own & sure
	}
	return doubt(own, text[len(text)-1])
}

func doubt(own clue, lastDigit byte) clue {
	if lastDigit == '0' {
		return own&doubtful | padded
	}
	return own & doubtful
}

// A locale gathers the clues of a file. A doubtful real is read as a decimal, and the file is refused unless they bear that out.
type locale struct {
	real      []bool // by cell: it is that of a real of the layout
	known     []clue // by cell: what would be nothing new
	reals     clue   // what those cells have shown
	all       clue   // what any has
	uneven    bool   // a column of reals has both padded and whole numbers
	lines     [2]int // the first with a point, and with a comma, among the clues
	usualSign byte
	usual     clue // the side of that sign
	scratch   []byte

	first struct { // doubtful real
		text string
		pos  diag.Pos
		sign byte // zero while there is none
		row  int64
	}
}

func newLocale(h *header, layout *Layout) locale {
	l := locale{real: make([]bool, h.width), known: make([]clue, h.width), usualSign: '.', usual: points}
	for column, cell := range h.cells {
		l.real[cell] = layout.Columns[column].Type.Kind == dcplus.KindReal
	}
	for cell, isReal := range l.real {
		if !isReal {
			l.known[cell] = doubtful | padded | whole
		}
	}
	return l
}

// gather takes the clues of the record, which has been split.
func (r *Reader) gather() {
	l := &r.locale
	for i := range min(len(r.records.cells), len(l.known)) {
		cell := &r.records.cells[i]
		news := clueOf(cell.text) &^ l.known[i]
		if news == 0 {
			continue
		}
		for side, clues := range [...]clue{points, commas} {
			if news&clues != 0 && l.all&clues == 0 {
				l.lines[side] = r.records.line
			}
		}
		l.known[i] |= news
		if l.all |= news; !l.real[i] {
			continue
		}
		if news&doubtful != 0 && l.first.sign == 0 {
			l.first.text, l.first.pos, l.first.row = string(cell.text), r.records.pos(cell.offset), r.done
			l.first.sign = cell.text[len(cell.text)-len(".200")]
		}
		if news&commas != 0 && r.records.separator != ',' {
			l.usualSign, l.usual = ',', commas
		}
		l.reals |= news
		l.uneven = l.uneven || l.known[i]&(padded|whole) == padded|whole
	}
}

// mixed reports whether the file is refused whatever else it holds.
func (l *locale) mixed() bool { return l.first.sign != 0 && l.reals&points != 0 && l.reals&commas != 0 }

// verdict refuses the first doubtful real, unless the clues so far make its sign a decimal one.
func (r *Reader) verdict() error {
	l, separator := &r.locale, r.records.separator
	own, other := sides(l.first.sign)
	name, otherName, otherLine := "point", "comma", l.lines[1]
	if own == commas {
		name, otherName, otherLine = otherName, name, l.lines[0]
	}
	why := "and no other number tells"
	switch {
	case l.first.sign == 0, !l.mixed() && (l.all&own&sure != 0 || own == points && separator == ','):
		return nil
	case l.all&other != 0:
		why = fmt.Sprintf("as line %d has a decimal %s", otherLine, otherName)
	case own == commas:
		if separator == ';' || l.all&foreign != 0 {
			return nil
		}
	case l.all&foreign != 0:
		why = "as the Booleans are in a language that has decimal commas"
	case l.uneven:
		why = "as such numbers share a column with whole ones"
	case separator == '\t' && !r.records.wide:
		return nil
	}
	problem := diag.Errorf(l.first.pos, "the %s of %q may separate thousands, %s", name, l.first.text, why)
	if l.mixed() {
		return problem.Hintf("write all reals with the same decimal sign, and with no thousands separator")
	}
	return problem.Hintf("if it does, save the numbers without it; if not, give one of them a fourth decimal, as in %s0", l.first.text)
}

// respell gives the text of a scalar with a plain minus and a decimal point, and an integer with only its digits.
func (l *locale) respell(t *dcplus.Type, text []byte) []byte {
	if t.Kind == dcplus.KindEnum {
		return text
	}
	if rest, negative := bytes.CutPrefix(text, []byte(longMinus)); negative {
		l.scratch = append(append(l.scratch[:0], '-'), rest...)
		text = l.scratch
	}
	if t.Kind != dcplus.KindReal {
		return l.integral(text)
	}
	if sign := bytes.IndexByte(text, ','); sign >= 0 {
		l.scratch = append(l.scratch[:0], text...)
		l.scratch[sign] = '.'
		return l.scratch
	}
	return text
}

// integral gives the digits of an integer that is written as a real: 3.0 or 1.20e+02, but not 1.2e+11, which has been rounded.
func (l *locale) integral(text []byte) []byte {
	sign := bytes.IndexAny(text, ".,eE")
	if sign <= 0 || text[sign-1]-'0' > 9 || clueOf(text)&doubtful != 0 {
		return text
	}
	first := sign + int(dcplus.BoolWord(text[sign] == '.' || text[sign] == ','))
	_, end := digits(0, text, first)
	shift, sound := int64(0), end > first
	if end < len(text) {
		shift, sound = smallInteger(bytes.TrimPrefix(text[end+1:], []byte("+")))
		sound = sound && (text[end] == 'e' || text[end] == 'E')
	}
	if !sound || shift < 0 || shift > int64(end-first) || len(bytes.TrimLeft(text[first+int(shift):end], "0")) > 0 {
		return text
	}
	l.scratch = append(append(l.scratch[:0], text[:sign]...), text[first:first+int(shift)]...)
	return l.scratch
}

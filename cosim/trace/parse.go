package trace

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// parseWord reads a scalar.
func parseWord(t *dcplus.Type, text []byte, decimalComma bool) (word dcplus.Word, ok bool) {
	switch t.Kind {
	case dcplus.KindInt:
		return parseInteger(t, text)
	case dcplus.KindReal:
		return parseReal(t, text, decimalComma)
	case dcplus.KindEnum:
		return parseLabel(t, text)
	}
	switch {
	case string(text) == "true", string(text) == "1":
		return 1, true
	case string(text) == "false", string(text) == "0":
		return 0, true
	case bytes.EqualFold(text, []byte("true")):
		return 1, true
	}
	return 0, bytes.EqualFold(text, []byte("false"))
}

// smallInteger reads an integer that has too few digits to overflow.
func smallInteger(text []byte) (value int64, ok bool) {
	negative := len(text) > 0 && text[0] == '-'
	if negative {
		text = text[1:]
	}
	if len(text) == 0 || len(text) > 18 {
		return 0, false
	}
	for _, c := range text {
		if c-'0' > 9 {
			return 0, false
		}
		value = 10*value + int64(c-'0')
	}
	if negative {
		return -value, true
	}
	return value, true
}

func parseInteger(t *dcplus.Type, text []byte) (dcplus.Word, bool) {
	if value, ok := smallInteger(text); ok {
		least, greatest := t.Bounds()
		return dcplus.Word(value), least <= value && value <= greatest
	}
	if t.Unsigned {
		value, err := strconv.ParseUint(strings.TrimPrefix(string(text), "+"), 10, t.Bits)
		return dcplus.Word(value), err == nil
	}
	value, err := strconv.ParseInt(string(text), 10, t.Bits)
	return dcplus.Word(value), err == nil
}

// shortDecimal reads a real that has so few digits that both they and the power
// of ten are exact doubles. One division then rounds as it should.
func shortDecimal(text []byte) (value float64, ok bool) {
	const longest = 15
	scale, digits, point := int64(1), int64(0), -1
	negative := len(text) > 0 && text[0] == '-'
	if negative {
		text = text[1:]
	}
	if len(text) == 0 || len(text) > longest {
		return 0, false
	}
	for i, c := range text {
		switch {
		case c-'0' <= 9 && point >= 0:
			digits, scale = 10*digits+int64(c-'0'), 10*scale
		case c-'0' <= 9:
			digits = 10*digits + int64(c-'0')
		case c == '.' && point < 0 && i > 0:
			point = i
		default:
			return 0, false
		}
	}
	if value = float64(digits) / float64(scale); negative {
		return -value, true
	}
	return value, true
}

// parseReal changes text while it reads a decimal comma.
func parseReal(t *dcplus.Type, text []byte, decimalComma bool) (dcplus.Word, bool) {
	if value, ok := shortDecimal(text); ok && t.Bits == 64 {
		return dcplus.Word(math.Float64bits(value)), true
	}
	if decimalComma && bytes.Count(text, []byte{','}) == 1 && bytes.IndexByte(text, '.') < 0 {
		comma := bytes.IndexByte(text, ',')
		text[comma] = '.'
		defer func() { text[comma] = ',' }()
	}
	value, err := strconv.ParseFloat(string(text), t.Bits)
	return dcplus.RealWord(t, value), err == nil && bytes.IndexByte(text, '_') < 0
}

// parseLabel takes a label in another letter case only where it can be no other.
func parseLabel(t *dcplus.Type, text []byte) (dcplus.Word, bool) {
	for i, label := range t.Labels {
		if label == string(text) {
			return dcplus.Word(i), true
		}
	}
	found, matches := 0, 0
	for i, label := range t.Labels {
		if strings.EqualFold(label, string(text)) {
			found, matches = i, matches+1
		}
	}
	return dcplus.Word(found), matches == 1
}

func fitsString(t *dcplus.Type, text []byte) bool {
	return (t.Kind == dcplus.KindHost || len(text) < t.Len) && bytes.IndexByte(text, 0) < 0
}

// describe says what the cells of a column may hold.
func (c *Column) describe() string {
	t := c.Type
	if c.Exact && t.Kind == dcplus.KindInt {
		return "an integer"
	}
	if c.Exact {
		return "a decimal or a fraction"
	}
	switch t.Kind {
	case dcplus.KindInt:
		least, greatest := t.Bounds()
		if t.Unsigned && t.Bits == 64 {
			return fmt.Sprintf("an integer from 0 to %d", uint64(math.MaxUint64))
		}
		return fmt.Sprintf("an integer from %d to %d", least, greatest)
	case dcplus.KindReal:
		return fmt.Sprintf("a real of %d bits", t.Bits)
	case dcplus.KindEnum:
		return "a label of " + t.String()
	case dcplus.KindString:
		return fmt.Sprintf("a string of at most %d bytes", t.Len-1)
	case dcplus.KindHost:
		return "a text with no NUL"
	}
	return "true or false"
}

// advise adds the likely fix to the refusal of a cell.
func advise(d *diag.Diagnostic, t *dcplus.Type, text string) *diag.Diagnostic {
	switch {
	case t.Kind == dcplus.KindEnum:
		return d.Hintf("the labels are %s", strings.Join(t.Labels, ", ")).Suggest(text, t.Labels)
	case t.Kind == dcplus.KindReal && strings.Contains(text, ","):
		return d.Hintf("write a decimal point and no thousands separator; a decimal comma needs semicolons between the cells")
	}
	if _, exact := parseExact(t, text, false); exact && t.Kind != dcplus.KindBool && t.Scalar() && !t.Machine {
		return d.Hintf("dcc sim --exact takes fractions, and numbers of any size")
	}
	return d
}

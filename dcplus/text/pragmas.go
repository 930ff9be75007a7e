package text

import (
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/grammar/dc"
	"dcc/internal/diag"
)

// The pragmas that belong to the format itself.
const (
	versionPragma  = "dcplus"
	positionPragma = "pos"
)

// spellPragma writes %name: text% where that reads back the same, and else quotes both.
func spellPragma(pragma dcplus.Pragma) string {
	name, text := pragma.Name, pragma.Text
	unfit := func(r rune) bool { return r == '%' || r == '\uFFFD' || !strconv.IsPrint(r) }
	if name == "" || name == positionPragma || !plain(strings.ReplaceAll(name, "-", "_")) ||
		text != strings.TrimSpace(text) || strings.ContainsFunc(text, unfit) {
		return "%" + strings.ReplaceAll(strconv.Quote(name)+": "+strconv.Quote(text), "%", `\x25`) + "%"
	}
	return "%" + strings.TrimSpace(name+": "+text) + "%"
}

func spellPragmas(pragmas []dcplus.Pragma) string {
	text := ""
	for _, pragma := range pragmas {
		text += " " + spellPragma(pragma)
	}
	return text
}

// escape makes one word of any text. A pragma cannot hold a per cent sign, so $ takes its part.
func escape(text string) string {
	return strings.NewReplacer("$", "$24", "%", "$").Replace(url.PathEscape(text))
}

func unescape(word string) (string, error) {
	return url.PathUnescape(strings.ReplaceAll(word, "$", "%"))
}

// rawPragma cuts a pragma that is not quoted into its name and text.
func rawPragma(f *form) (name, text string) {
	name, text, _ = strings.Cut(f.text[1:len(f.text)-1], ":")
	return strings.TrimSpace(name), strings.TrimSpace(text)
}

// pragmas gives those of an object, but for its positions.
func (r *reader) pragmas(object *form) []dcplus.Pragma {
	var pragmas []dcplus.Pragma
	for f := range object.all(dc.DCParserRULE_pragma) {
		switch name, text := rawPragma(f); {
		case strings.HasPrefix(name, `"`):
			pragmas = append(pragmas, r.quotedPragma(f))
		case name != positionPragma:
			pragmas = append(pragmas, dcplus.Pragma{Name: name, Text: strings.ReplaceAll(text, "\r\n", "\n")})
		}
	}
	return pragmas
}

func (r *reader) quotedPragma(f *form) dcplus.Pragma {
	body := strings.TrimSpace(f.text[1 : len(f.text)-1])
	quoted, _ := strconv.QuotedPrefix(body)
	name, nameErr := strconv.Unquote(quoted)
	text, textErr := strconv.Unquote(strings.TrimSpace(strings.TrimPrefix(body[len(quoted):], ":")))
	if nameErr != nil || textErr != nil {
		r.errorf(f, "this quoted pragma is malformed").Hintf(`write %%"name": "text"%%`)
	}
	return dcplus.Pragma{Name: name, Text: text}
}

// appendPositions writes the pragma that gives the places of an entry and its
// operators. Each place leaves out the file and line that it shares with the
// one before, and a list that ends early repeats its last place.
func appendPositions(out []byte, file *diag.File, places []diag.Pos) []byte {
	same := func(a, b *diag.File) bool {
		return a == b || a != nil && b != nil && filepath.Base(a.Name) == filepath.Base(b.Name)
	}
	for n := len(places); n > 1; n-- {
		if a, b := places[n-2], places[n-1]; a.Line != b.Line || a.Column != b.Column || !same(a.File, b.File) {
			break
		}
		places = places[:n-1]
	}
	out = append(out, " %"+positionPragma+":"...)
	line := int32(-1)
	for _, place := range places {
		out = append(out, ' ')
		switch {
		case !place.Known():
			out = append(out, '-')
			continue
		case !same(file, place.File):
			out = append(out, escape(place.Portable())...)
		case line != place.Line:
			out = append(strconv.AppendInt(out, int64(place.Line), 10), ':')
			fallthrough
		default:
			out = strconv.AppendInt(out, int64(place.Column), 10)
		}
		file, line = place.File, place.Line
	}
	return append(out, '%')
}

// places reads the position pragma of one entry.
type places struct {
	pragma *form // nil when the entry has none
	rest   string
	known  diag.Pos // the last place that was known, which the next one is relative to
	last   diag.Pos
}

func (r *reader) placesOf(entry *form, file *diag.File) places {
	for f := range entry.all(dc.DCParserRULE_pragma) {
		if name, text := rawPragma(f); name == positionPragma && !r.ownPlaces {
			return places{pragma: f, rest: text, known: diag.Pos{File: file}}
		}
	}
	return places{}
}

// next is the position of f: the next that the pragma records, or else its own.
func (r *reader) next(p *places, f *form) diag.Pos {
	if p.pragma == nil {
		return r.at(f)
	}
	if p.rest == "" {
		return p.last
	}
	word := p.rest
	if end := strings.IndexAny(word, " \t\r\n"); end >= 0 {
		word = word[:end]
	}
	p.rest, p.last = strings.TrimSpace(p.rest[len(word):]), diag.Pos{}
	if word == "-" {
		return p.last
	}
	place, ok := r.place(word, p.known)
	if !ok {
		r.errorf(p.pragma, "%q is not a position", word).Hintf("write file:line:column")
		p.rest = ""
	}
	p.known, p.last = place, place
	return place
}

func (r *reader) place(word string, place diag.Pos) (diag.Pos, bool) {
	for _, field := range []*int32{&place.Column, &place.Line} {
		colon := strings.LastIndexByte(word, ':')
		number, err := strconv.ParseUint(word[colon+1:], 10, 31)
		*field = int32(number)
		if err != nil || colon < 0 {
			return place, err == nil && place.Known()
		}
		word = word[:colon]
	}
	name, err := unescape(word)
	if r.sources[name] == nil {
		r.sources[name] = &diag.File{Name: name}
	}
	place.File = r.sources[name]
	return place, err == nil
}

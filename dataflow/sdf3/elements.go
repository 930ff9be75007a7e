package sdf3

import (
	"errors"
	"html"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"dcc/internal/diag"
)

// An element is a start tag. Its strings are parts of the file's text.
type element struct {
	name, parent string
	pos          diag.Pos
	attributes   []attribute
}

type attribute struct{ name, value string }

func (e *element) lookup(name string) (value string, found bool) {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

// A cursor turns rising offsets into positions.
type cursor struct {
	diag.Pos
	offset int
}

func (c *cursor) at(offset int) diag.Pos {
	passed := c.File.Text[c.offset:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		c.Line, c.Column, passed = c.Line+int32(strings.Count(passed, "\n")), 1, passed[last+1:]
	}
	c.Column, c.offset = c.Column+int32(utf8.RuneCountInString(passed)), offset
	return c.Pos
}

// eachElement visits the start tags of a file, and checks that they are closed.
// It uses a lexer that does not allocate, as encoding/xml takes longer than the analysis.
func eachElement(file *diag.File, visit func(*element)) error {
	input := parse.NewInputString(file.Text)
	lexer, place := xml.NewLexer(input), cursor{Pos: file.Start()}
	var open []element
	var current element
	for {
		kind, token := lexer.Next()
		end := min(input.Offset(), len(file.Text))
		switch kind {
		case xml.ErrorToken:
			if !errors.Is(lexer.Err(), io.EOF) {
				return diag.Errorf(place.at(end), "this is not XML")
			} else if len(open) > 0 {
				last := open[len(open)-1]
				return diag.Errorf(last.pos, "<%s> is not closed", last.name).Hintf("the file may be cut short")
			}
			return nil
		case xml.StartTagToken:
			if len(open) == 0 && current.name != "" {
				return diag.Errorf(place.at(end-len(token)), "a second XML document starts here")
			}
			name := file.Text[end-len(token)+1 : end]
			current = element{name: name[strings.IndexByte(name, ':')+1:], pos: place.at(end - len(token)), attributes: current.attributes[:0]}
			if len(open) > 0 {
				current.parent = open[len(open)-1].name
			}
			open = append(open, current)
		case xml.AttributeToken:
			name, quoted := strings.TrimLeft(file.Text[end-len(token):end], " \t\r\n"), lexer.AttrVal()
			if len(quoted) < 2 || quoted[0] != quoted[len(quoted)-1] || quoted[0] != '"' && quoted[0] != '\'' {
				return diag.Errorf(place.at(end-len(name)), "the attribute %s has no value in quotes", lexer.Text())
			}
			value := html.UnescapeString(file.Text[end-len(quoted)+1 : end-1])
			current.attributes = append(current.attributes, attribute{name[:len(lexer.Text())], value})
		case xml.StartTagCloseToken, xml.StartTagCloseVoidToken:
			if len(open) == 0 {
				return diag.Errorf(place.at(end-len(token)), "this is not XML")
			}
			if visit(&current); kind == xml.StartTagCloseVoidToken {
				open = open[:len(open)-1]
			}
		case xml.EndTagToken:
			name := string(lexer.Text())
			if len(open) == 0 {
				return diag.Errorf(place.at(end-len(token)), "</%s> closes nothing", name)
			}
			if last := open[len(open)-1]; name[strings.IndexByte(name, ':')+1:] != last.name {
				return diag.Errorf(place.at(end-len(token)), "</%s> cannot close <%s>", name, last.name).Notef(last.pos, "it opens here")
			}
			open = open[:len(open)-1]
		}
	}
}

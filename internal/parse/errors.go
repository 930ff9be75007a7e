package parse

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"dcc/internal/diag"
)

// firstError ends a parse at its first error. The stock BailErrorStrategy
// only marks the error, and the Go parser runs on.
type firstError struct {
	*antlr.DefaultErrorStrategy
	file    *diag.File
	careful bool // look ahead at each loop, which finds an error where it is
}

func (s *firstError) Sync(parser antlr.Parser) {
	if s.careful && !parser.IsExpectedToken(parser.GetTokenStream().LA(1)) {
		s.RecoverInline(parser)
	}
}

func (s *firstError) RecoverInline(parser antlr.Parser) antlr.Token {
	panic(s.unexpected(parser, parser.GetCurrentToken()))
}

func (s *firstError) ReportError(parser antlr.Parser, cause antlr.RecognitionException) {
	// A decision on one token does not record it.
	panic(s.unexpected(parser, cmp.Or(cause.GetOffendingToken(), parser.GetCurrentToken())))
}

func (s *firstError) unexpected(parser antlr.Parser, token antlr.Token) *stop {
	found := "end of file"
	if token.GetTokenType() != antlr.TokenEOF {
		found = quote(token.GetText())
	}
	reason := diag.Errorf(At(s.file, token), "syntax error: unexpected %s", found)
	// Past the current token, the parser's state no longer tells what could follow.
	if token == parser.GetCurrentToken() {
		if names := expected(parser); names != "" {
			reason.Hintf("expected %s", names)
		}
	}
	return &stop{reason: reason}
}

// expected lists the tokens that could come next, if they are few.
func expected(parser antlr.Parser) string {
	const few = 8
	var names []string
	literals, symbols := parser.GetLiteralNames(), parser.GetSymbolicNames()
	for _, interval := range parser.GetExpectedTokens().GetIntervals() {
		for kind := interval.Start; kind < interval.Stop; kind++ {
			switch {
			case kind == antlr.TokenEOF:
				names = append(names, "the end of the file")
			case kind > 0 && kind < len(literals) && literals[kind] != "":
				names = append(names, literals[kind])
			case kind > 0 && kind < len(symbols):
				names = append(names, strings.ToLower(strings.ReplaceAll(symbols[kind], "_", " ")))
			}
		}
	}
	if len(names) > few {
		return ""
	}
	return strings.Join(names, " or ")
}

func quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}

type lexerErrors struct {
	antlr.DefaultErrorListener
	file *diag.File
}

func (l *lexerErrors) SyntaxError(_ antlr.Recognizer, _ any, line, column int, _ string, _ antlr.RecognitionException) {
	pos := diag.Pos{File: l.file, Line: int32(line), Column: int32(column) + 1}
	text := []rune(l.file.Line(line))
	text = text[min(column, len(text)):]
	reason := diag.Errorf(pos, "syntax error: cannot read %s", quote(string(text)))
	if len(text) > 0 && text[0] == utf8.RuneError {
		reason.Hintf("this byte is not UTF-8: save the file as UTF-8")
	}
	panic(&stop{reason, true})
}

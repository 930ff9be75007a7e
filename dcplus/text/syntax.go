package text

import (
	"iter"
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"dcc/grammar/dc"
	"dcc/internal/diag"
	"dcc/internal/parse"
)

// A form is one rule of the grammar as it was matched: its first token, and
// the forms of the rules inside it.
type form struct {
	text         string // of the first token; "" where that belongs to an inner rule
	parts        []form
	line, column int32
	start        int32 // the index of the first token
	rule, token  uint8
	applied      bool // it ends with a closing parenthesis
}

// all ranges over the parts of f that are of one rule.
func (f *form) all(rule uint8) iter.Seq[*form] {
	return func(yield func(*form) bool) {
		for i := range f.parts {
			if f.parts[i].rule == rule && !yield(&f.parts[i]) {
				return
			}
		}
	}
}

// part is the first part of f that is of a rule, or nil.
func (f *form) part(rule uint8) *form {
	for i := range f.parts {
		if f.parts[i].rule == rule {
			return &f.parts[i]
		}
	}
	return nil
}

// count is the number of forms of a rule inside f, at any depth.
func (f *form) count(rule uint8) int {
	count := 0
	for i := range f.parts {
		if count += f.parts[i].count(rule); f.parts[i].rule == rule {
			count++
		}
	}
	return count
}

// name is the name that f declares.
func (f *form) name() *form { return f.part(dc.DCParserRULE_name) }

// attribute is the attribute of f that has a keyword, or nil.
func (f *form) attribute(keyword uint8) *form {
	for attribute := range f.all(dc.DCParserRULE_attribute) {
		if attribute.token == keyword {
			return attribute
		}
	}
	return nil
}

// operand is the expression after an attribute's keyword, or nil when f has no such attribute.
func (f *form) operand(keyword uint8) *form {
	if attribute := f.attribute(keyword); attribute != nil {
		return &attribute.parts[0]
	}
	return nil
}

// bare reports whether f is one token of the given kind.
func (f *form) bare(token uint8) bool { return f.token == token && len(f.parts) == 0 && !f.applied }

// entries ranges over the entries of a table.
func (f *form) entries() iter.Seq[*form] {
	return func(yield func(*form) bool) {
		for i := range f.parts {
			entry := &f.parts[i]
			if entry.rule != dc.DCParserRULE_count && entry.rule != dc.DCParserRULE_pragma && !yield(entry) {
				return
			}
		}
	}
}

// A formStack holds the forms whose enclosing rule is not complete yet.
type formStack struct {
	forms []form
	arena []form
}

func (s *formStack) Exit(rule antlr.ParserRuleContext) bool {
	first, last := rule.GetStart(), rule.GetStop()
	if last == nil || last.GetTokenIndex() < first.GetTokenIndex() {
		return false
	}
	made := form{
		line: int32(first.GetLine()), column: int32(first.GetColumn()) + 1, start: int32(first.GetTokenIndex()),
		rule: uint8(rule.GetRuleIndex()), token: uint8(first.GetTokenType()), applied: last.GetTokenType() == dc.DCLexerCLOSE,
	}
	from := len(s.forms)
	for from > 0 && s.forms[from-1].start >= made.start {
		from--
	}
	made.parts = s.keep(s.forms[from:])
	if len(made.parts) == 0 || made.parts[0].start > made.start {
		made.text = first.GetText()
	}
	if made.token == dc.DCLexerNAME || made.token == dc.DCLexerCONSTANT_NAME {
		made.text = canonical(made.text)
	}
	s.forms = append(s.forms[:from], made)
	return false
}

func (s *formStack) keep(parts []form) []form {
	if len(s.arena)+len(parts) > cap(s.arena) {
		s.arena = make([]form, 0, max(len(parts), min(2*cap(s.arena)+64, 4096)))
	}
	s.arena = append(s.arena, parts...)
	return slices.Clip(s.arena[len(s.arena)-len(parts):])
}

// parseForms runs one rule of the grammar. After an error, it gives the forms that were complete by then.
func parseForms(file *diag.File, start func(*dc.DCParser)) ([]form, error) {
	grammar := parse.Grammar[*dc.DCLexer, *dc.DCParser]{NewLexer: dc.NewDCLexer, NewParser: dc.NewDCParser, Start: func(parser *dc.DCParser) {
		parser.BuildParseTrees = false
		start(parser)
	}}
	stack, err := parse.Run(file, grammar, func() *formStack { return &formStack{} })
	return stack.forms, err
}

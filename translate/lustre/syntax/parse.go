package syntax

import (
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	grammar "dcc/grammar/lustre"
	"dcc/internal/diag"
	"dcc/internal/parse"
)

var lustre = parse.Grammar[*grammar.LustreLexer, *grammar.LustreParser]{
	NewLexer:  grammar.NewLustreLexer,
	NewParser: grammar.NewLustreParser,
	Start:     func(parser *grammar.LustreParser) { parser.File() },
}

// Parse reads file and, each once, the files that it includes.
func Parse(file *diag.File) (*Program, diag.List) {
	l := &loader{program: &Program{}, seen: map[string]bool{identity(file.Name): true}}
	l.load(file)
	return l.program, l.problems
}

type loader struct {
	program  *Program
	seen     map[string]bool
	problems diag.List
}

// identity is the same for all the paths of a file.
func identity(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (l *loader) load(file *diag.File) {
	c, err := parse.Run(file, lustre, func() *converter { return &converter{file: file} })
	if err != nil {
		l.problems.Add(explain(err))
		return
	}
	l.problems = append(l.problems, c.problems...)
	// Included nodes come first, so that the last node of a file is the last of its program.
	for _, included := range c.includes {
		l.include(included)
	}
	l.program.add(c.program.Declarations)
	l.program.Packages = append(l.program.Packages, c.program.Packages...)
}

func (l *loader) include(name *Name) {
	path := filepath.FromSlash(name.Text)
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(name.Pos.File.Name), path)
	}
	if l.seen[identity(path)] {
		return
	}
	l.seen[identity(path)] = true
	file, err := diag.ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		l.problems.Errorf(name.Pos, "cannot include %s: %v", path, failure.Err)
	} else if err != nil {
		l.problems.Add(err)
	} else {
		l.load(file)
	}
}

func (d *Declarations) add(more Declarations) {
	d.Constants = append(d.Constants, more.Constants...)
	d.Types = append(d.Types, more.Types...)
	d.Nodes = append(d.Nodes, more.Nodes...)
	d.Contracts = append(d.Contracts, more.Contracts...)
}

// foreign lists the constructs of other tools that the grammar leaves out, by
// how the text reads up to the word at which the parser stops.
var foreign = []struct{ text, construct string }{
	{`\b(forall|exists)\s*\(.*`, "quantifiers"},
	{`\b(any|choose)\s*[{@].*`, "the `any` and `choose` operators"},
	{`\bsubtype\s*\{.*|:\s*\w+\s*\|`, "refinement types"},
	{`^\s*datatype\b.*|\bmatch\s+\w.*`, "algebraic data types"},
	{`\b(set|map)\s*<`, "set and map types"},
	{`\b[su]int\s*@?<`, "machine integers of other widths than 8, 16, 32 and 64"},
	{`\btype\s+\w+\s*<`, "types with parameters"},
	{`\blast\s+\w`, "`last` expressions"},
	{`^\s*lemma\b.*|\bfunction\s+rec\s.*`, "lemmas and recursive functions"},
	{`\breachable\b.*\s[wfa]`, "bounds on a reachability check"},
	{`^\s*(switch|reset)\s+\w`, "`switch` and `reset` blocks"},
}

// explain names the construct behind a syntax error, where it is a known one.
func explain(err error) error {
	problem, ok := errors.AsType[*diag.Diagnostic](err)
	if !ok || !strings.HasPrefix(problem.Message, "syntax error") {
		return err
	}
	line := []rune(problem.Pos.File.Line(int(problem.Pos.Line)))
	upTo := string(line[:min(int(problem.Pos.Column), len(line))])
	if rest := string(line[max(len([]rune(upTo))-1, 0):]); strings.HasPrefix(rest, "(*") || strings.HasPrefix(rest, "/*") {
		if !strings.ContainsAny(rest[2:min(3, len(rest))], "@%!") {
			return diag.Errorf(problem.Pos, "this comment is never closed")
		}
	}
	for _, f := range foreign {
		if regexp.MustCompile("(" + f.text + ")$").MatchString(upTo) {
			return diag.Errorf(problem.Pos, "dcc does not support %s", f.construct)
		}
	}
	return err
}

// A converter builds the tree of one file while it is parsed.
type converter struct {
	file     *diag.File
	program  Program
	includes []*Name
	problems diag.List

	// What is converted already, and waits for the rule around it to end.
	declarations Declarations
	variables    []pending[*Variable]
	statements   []pending[Statement]
	mark         diag.Pos
	depth        int
}

// A pending item has lost its subtree; start is the index of its first token.
type pending[T any] struct {
	start int
	item  T
}

// take removes from the list the items of the rule that is being converted, from a token on.
func take[T any](list *[]pending[T], from antlr.Token) []T {
	first := len(*list)
	for first > 0 && (*list)[first-1].start >= from.GetTokenIndex() {
		first--
	}
	items := each((*list)[first:], func(p pending[T]) T { return p.item })
	*list = (*list)[:first]
	return items
}

// Exit converts declarations, variables and statements as soon as they end.
func (c *converter) Exit(rule antlr.ParserRuleContext) bool {
	switch rule := rule.(type) {
	case *grammar.ExprContext, *grammar.NameContext, *grammar.NamedContext, *grammar.ReferenceContext:
		return false
	case *grammar.IncludeContext:
		// What lustrec's own libraries declare, `#open <math>`, is predefined.
		if quoted := rule.STRING(); quoted != nil {
			path := &Name{c.at(quoted.GetSymbol()), strings.Trim(quoted.GetText(), `"`)}
			if rule.OPEN_LIBRARY() != nil {
				path.Text += ".lus"
			}
			c.includes = append(c.includes, path)
		}
	case *grammar.DeclarationContext:
		if _, inPackage := rule.GetParent().(*grammar.PackageDeclContext); inPackage {
			c.declaration(rule, &c.declarations)
		} else {
			c.declaration(rule, &c.program.Declarations)
		}
	case *grammar.PackageDeclContext:
		c.program.Packages = append(c.program.Packages, c.packageDeclaration(rule))
	case *grammar.LocalVariablesContext:
		for _, variable := range c.variableGroup(rule.Variables()) {
			c.variables = append(c.variables, pending[*Variable]{rule.GetStart().GetTokenIndex(), variable})
		}
	case grammar.IStatementContext:
		if statement := c.statement(rule); statement != nil {
			c.statements = append(c.statements, pending[Statement]{rule.GetStart().GetTokenIndex(), statement})
		}
	default:
		return false
	}
	return true
}

func (c *converter) at(token antlr.Token) At { return At{parse.At(c.file, token)} }

// name converts any rule of one token.
func (c *converter) name(rule antlr.ParserRuleContext) *Name { return c.word(rule.GetStart()) }

func (c *converter) word(token antlr.Token) *Name { return &Name{c.at(token), token.GetText()} }

func (c *converter) names(rule grammar.INamesContext) []*Name {
	if rule == nil {
		return nil
	}
	return each(rule.AllName(), func(name grammar.INameContext) *Name { return c.name(name) })
}

// source is the text from one rule to another, on one line.
func source(first, last antlr.ParserRuleContext) string {
	text := first.GetStart().GetInputStream().GetText(first.GetStart().GetStart(), last.GetStop().GetStop())
	return strings.Join(strings.Fields(text), " ")
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

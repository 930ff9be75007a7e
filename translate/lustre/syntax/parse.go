package syntax

import (
	"errors"
	"io/fs"
	"path/filepath"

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

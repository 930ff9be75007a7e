package text

import (
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/grammar/dc"
	"dcc/internal/diag"
	"dcc/internal/parse"
)

// Read reads and checks a file of DC+ or DC. Its error is a diag.List.
func Read(file *diag.File) (*dcplus.Program, error) { return ReadWith(file, dcplus.Options{}) }

// ReadWith is Read with the options for a file that records none, as in DC.
func ReadWith(file *diag.File, options dcplus.Options) (*dcplus.Program, error) {
	forms, err := parseForms(file, func(parser *dc.DCParser) { parser.File() })
	r := newReader(file, options)
	if err == nil && (len(forms) == 0 || len(forms[0].parts) == 0) {
		err = diag.Errorf(file.Start(), "the file holds no package and no node")
	}
	if err != nil {
		// A newer version explains a syntax error.
		if r.header(&form{parts: forms}); !r.errors.Failed() {
			r.errors.Add(err)
		}
		return nil, r.errors
	}
	program := r.program(&forms[0])
	if r.errors.Failed() {
		return nil, r.errors
	}
	if r.check(); r.errors.Failed() {
		// What is wrong is this file, so its errors must not point into the sources that it came from.
		r = newReader(file, options)
		r.ownPlaces = true
		r.program(&forms[0])
		r.check()
		return nil, r.errors
	}
	return program, nil
}

// RecordedOptions reads only the head of a file, and tells whether it fixes the options.
func RecordedOptions(file *diag.File) (options dcplus.Options, recorded bool) {
	forms, _ := parseForms(file, func(parser *dc.DCParser) { parser.Header() }) // Read reports the errors
	r := newReader(file, options)
	recorded = r.header(&form{parts: forms})
	return r.options, recorded
}

type reader struct {
	file      *diag.File
	options   dcplus.Options
	errors    diag.List
	ownPlaces bool                  // position pragmas are ignored
	sources   map[string]*diag.File // the files that position pragmas name
	operators map[string]dcplus.Op
	shapes    map[*dcplus.Type]*shape
	packages  map[string]*packageReader
	nodes     []*nodeReader
}

func newReader(file *diag.File, options dcplus.Options) *reader {
	return &reader{file: file, options: options, sources: map[string]*diag.File{}, operators: map[string]dcplus.Op{},
		shapes: map[*dcplus.Type]*shape{}, packages: map[string]*packageReader{}}
}

func (r *reader) at(f *form) diag.Pos { return diag.Pos{File: r.file, Line: f.line, Column: f.column} }

func (r *reader) errorf(f *form, format string, args ...any) *diag.Diagnostic {
	return r.errors.Errorf(r.at(f), format, args...)
}

// unknown reports a name that is none of the candidates.
func (r *reader) unknown(f *form, what string, candidates iter.Seq[string]) *diag.Diagnostic {
	const searches = 20 // each looks at every candidate
	d := r.errorf(f, "there is no %s %s", what, f.text)
	if len(r.errors) <= searches {
		d.Suggest(f.text, slices.Collect(candidates))
	}
	return d
}

// nameOf is the name that a label stands for.
func (r *reader) nameOf(label *form) string {
	name, _, ok := split(label.text)
	if !ok {
		r.errorf(label, "the name %s has an invalid escape", label.text)
	}
	return name
}

// declare enters a label in a scope.
func declare[T *dcplus.Type | *dcplus.Node | *packageReader | object | int](r *reader, scope map[string]T, label *form, meaning T) {
	if _, taken := scope[label.text]; taken {
		r.errorf(label, "the name %s is taken", label.text).Hintf("a suffix such as ~2 tells apart two objects of one name")
		return
	}
	scope[label.text] = meaning
}

// number reads a count or an index. It gives -1 after an error.
func (r *reader) number(f *form) int {
	number, err := strconv.ParseUint(strings.Trim(f.text, "@$: \t"), 10, 31)
	if err != nil {
		r.errorf(f, "%s is not a number from 0 to 2147483647", f.text)
		return -1
	}
	return int(number)
}

// allow refuses the attributes of f that are not among the keywords, or stand twice.
func (r *reader) allow(f *form, keywords ...uint8) {
	for attribute := range f.all(dc.DCParserRULE_attribute) {
		switch {
		case !slices.Contains(keywords, attribute.token):
			r.errorf(attribute, "%s does not apply here", attribute.text)
		case f.attribute(attribute.token) != attribute:
			r.errorf(attribute, "%s is given twice", attribute.text)
		}
	}
}

// checkNumbering tests the count of a table and the indices of its entries,
// where they are given. It returns the index that comes next.
func (r *reader) checkNumbering(table *form, first int) int {
	next := first
	for entry := range table.entries() {
		if index := entry.part(dc.DCParserRULE_index); index != nil && r.number(index) != next {
			r.errorf(index, "this entry must have the index %d", next)
			return next
		}
		next++
	}
	if count := table.part(dc.DCParserRULE_count); count != nil && r.number(count) != next-first {
		r.errorf(count, "the table has %d entries, not %s", next-first, count.text)
	}
	return next
}

// header reads the version and the options, and tells whether there was either.
func (r *reader) header(file *form) (recorded bool) {
	header := file.part(dc.DCParserRULE_header)
	if header == nil {
		header = file // its parts are what a parse that failed left behind
	}
	var words []*form
	for pragma := range header.all(dc.DCParserRULE_pragma) {
		name, text := rawPragma(pragma)
		if name == optionsPragma {
			for option := range strings.FieldsSeq(text) {
				words = append(words, word(pragma, option))
			}
		}
		if name != versionPragma {
			continue
		}
		if version, err := strconv.Atoi(text); err != nil || version < 1 || version > Version {
			r.errorf(pragma, "this file has version %s of the DC+ format, and this dcc reads up to version %d", text, Version).
				Hintf("use a newer dcc, or translate the sources again")
			return false
		}
		r.options, recorded = dcplus.Options{}, true
	}
	if settings := header.part(dc.DCParserRULE_settings); settings != nil {
		words = slices.AppendSeq(words, settings.entries())
	} else if words == nil {
		return recorded
	}
	r.options = dcplus.Options{}
	switches := r.options.Switches()
	for _, option := range words {
		if on := switches[option.text]; on != nil {
			*on = true
		} else {
			r.unknown(option, "option", maps.Keys(switches))
		}
	}
	return true
}

// A packageReader holds the scopes of one package.
type packageReader struct {
	*reader
	*dcplus.Package
	syntax  *form
	types   map[string]*dcplus.Type
	labels  map[string][]*dcplus.Type // the enums that have each label
	own     map[string]*dcplus.Node
	callees map[string]*dcplus.Node // its own nodes and its imports
	host    hostTables
}

func (r *reader) program(file *form) *dcplus.Program {
	if r.header(file); r.errors.Failed() {
		return nil
	}
	program := &dcplus.Program{Options: r.options}
	var packages []*packageReader
	for f := range file.all(dc.DCParserRULE_pack) {
		p := r.newPackage(r.nameOf(f.name()), f)
		declare(r, r.packages, f.name(), p)
		packages = append(packages, p)
	}
	if packages == nil {
		name := filepath.Base(r.file.Name)
		packages = append(packages, r.newPackage(strings.TrimSuffix(name, filepath.Ext(name)), file))
	}
	for _, p := range packages {
		p.readImports()
		program.Packages = append(program.Packages, p.Package)
	}
	for _, n := range r.nodes {
		n.body()
	}
	return program
}

// tables ranges over the package's tables of one kind.
func (p *packageReader) tables(keyword uint8) iter.Seq[*form] {
	return func(yield func(*form) bool) {
		for table := range p.syntax.all(dc.DCParserRULE_declaration) {
			if table.token == keyword && !yield(table) {
				return
			}
		}
	}
}

// table lists the entries of the package's tables of one kind.
func (p *packageReader) table(keyword uint8) []*form {
	var entries []*form
	for table := range p.tables(keyword) {
		p.checkNumbering(table, len(entries))
		entries = slices.AppendSeq(entries, table.entries())
	}
	return entries
}

func (r *reader) newPackage(name string, syntax *form) *packageReader {
	p := &packageReader{reader: r, Package: &dcplus.Package{Name: name, Pragmas: r.pragmas(syntax)}, syntax: syntax,
		types: predefinedTypes(r.options), labels: map[string][]*dcplus.Type{}, own: map[string]*dcplus.Node{}}
	r.allow(syntax, dc.DCLexerMAIN)
	for _, entry := range p.table(dc.DCLexerTYPES) {
		p.declareType(entry)
	}
	p.readHostTables()
	p.table(dc.DCLexerNODES)
	for declaration := range syntax.all(dc.DCParserRULE_declaration) {
		for f := range declaration.entries() {
			if f.rule == dc.DCParserRULE_namedNode || f.rule == dc.DCParserRULE_numberedNode {
				p.declareNode(f)
			}
		}
	}
	return p
}

func (p *packageReader) readImports() {
	p.callees = maps.Clone(p.own)
	for _, entry := range p.table(dc.DCLexerIMPORTS) {
		names := slices.Collect(entry.all(dc.DCParserRULE_name))
		local, remote, from := names[0], names[len(names)-2], names[len(names)-1]
		switch provider := p.packages[from.text]; {
		case provider == nil:
			p.errorf(from, "this file has no package %s", from.text).
				Hintf("declare a node of another file with its flows, as node: %s external: from: %s", remote.text, from.text)
		case provider.own[remote.text] == nil:
			p.unknown(remote, "node", maps.Keys(provider.own))
		default:
			declare(p.reader, p.callees, local, provider.own[remote.text])
		}
	}
	if main := p.syntax.operand(dc.DCLexerMAIN); main != nil {
		p.Main = p.callee(main)
	}
}

func (p *packageReader) callee(f *form) *dcplus.Node {
	if node := p.callees[f.text]; node != nil && f.bare(dc.DCLexerNAME) {
		return node
	}
	p.unknown(f, "node", maps.Keys(p.callees))
	return nil
}

// check tests the nodes once all names are resolved.
func (r *reader) check() {
	const open = -1
	heights := map[*dcplus.Node]int{}
	var visit func(node *dcplus.Node, depth int) bool
	visit = func(node *dcplus.Node, depth int) bool {
		heights[node] = open
		height := 1
		for i := range node.Defs {
			call, pos := node.Defs[i].Call, node.Defs[i].Pos
			switch {
			case call == nil:
				continue
			case heights[call.Callee] == open:
				r.errors.Errorf(pos, "this call makes %s recursive", call.Callee.Name)
				return false
			case depth+heights[call.Callee] > parse.MaxNesting:
				r.errors.Errorf(pos, "calls nest deeper than the limit of %d levels", parse.MaxNesting)
				return false
			case heights[call.Callee] == 0 && !visit(call.Callee, depth+1):
				return false
			}
			height = max(height, heights[call.Callee]+1)
		}
		heights[node] = height
		return true
	}
	acyclic := true
	for _, n := range r.nodes {
		r.errors.Add(dcplus.Check(n.Node))
		acyclic = acyclic && (heights[n.Node] != 0 || visit(n.Node, 1))
	}
}

package elaborate

import (
	"regexp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/lustre/syntax"
)

// breaches finds, in a program with no other error, the uses of an abstract type
// that rely on its definition. The nodes are made from the definitions, so it
// elaborates the program once more, with each package seen only by what it provides.
func breaches(source *syntax.Program, request dcplus.Request) (found diag.List) {
	if !slices.ContainsFunc(source.Packages, func(pack *syntax.Package) bool { return len(abstractTypes(pack)) > 0 }) {
		return nil
	}
	p := newProgram(request)
	p.sealing = true
	p.elaborate(source, request)
	// Other messages come from what else an interface leaves out, such as the value of a constant.
	for _, problem := range p.problems {
		names := typeNames.FindAllString(problem.Message, -1)
		if i := slices.IndexFunc(p.sealed, func(e *entity) bool { return slices.Contains(names, e.qualified()) }); i >= 0 && !problem.Warning {
			hidden := p.sealed[i]
			found = append(found, problem.Notef(hidden.name.Pos, "%s provides %s without its definition", hidden.home.name, hidden.name.Text).
				Hintf("use the nodes and constants of %s, or give the definition under its `provides`", hidden.home.name))
		}
	}
	return found
}

var typeNames = regexp.MustCompile(`\w+::\w+`)

// abstractTypes gives the types that a package provides by name and defines in its body.
func abstractTypes(pack *syntax.Package) map[string]bool {
	if pack.Provides == nil {
		return nil
	}
	defined, abstract := map[string]bool{}, map[string]bool{}
	for _, t := range pack.Body.Types {
		defined[t.Name.Text] = t.Type != nil
	}
	for _, t := range pack.Provides.Types {
		if t.Type == nil && defined[t.Name.Text] {
			abstract[t.Name.Text] = true
		}
	}
	return abstract
}

// seal gives the members of a package as its interface alone declares them.
func (p *program) seal(body, members *scope, text *syntax.Package) *scope {
	abstract := abstractTypes(text)
	if len(abstract) == 0 {
		return members
	}
	outside := &scope{parent: body, name: body.name}
	declarations := syntax.Declarations{Constants: text.Provides.Constants, Nodes: text.Provides.Nodes}
	for _, t := range text.Provides.Types {
		switch {
		case abstract[t.Name.Text]:
			// A struct whose field has no name can be passed, stored and compared, and nothing else.
			e := &entity{name: t.Name, home: outside}
			e.typ = &dcplus.Type{Kind: dcplus.KindStruct, Name: e.qualified(), Fields: []dcplus.Field{{Type: dcplus.Bool}}}
			p.sealed = append(p.sealed, e)
			p.declare(outside, typeSpace, e)
		case t.Type == nil:
			p.declare(outside, typeSpace, members.names[typeSpace][t.Name.Text])
		default:
			declarations.Types = append(declarations.Types, t)
		}
	}
	// Only the uses of these are checked, and none of them is the main node.
	roots := len(p.declared)
	p.declareAll(outside, declarations)
	p.declared = p.declared[:roots]
	return outside
}

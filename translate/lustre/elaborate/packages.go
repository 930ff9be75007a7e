package elaborate

import (
	"maps"
	"slices"

	"dcc/translate/lustre/syntax"
)

// declarePackages gives each package its scope. An instance of a model is the
// model's text in a scope of its own, where what it needs stands for the arguments.
func (p *program) declarePackages(packages []*syntax.Package) {
	sources := map[string]*syntax.Package{}
	for _, source := range packages {
		if earlier := sources[source.Name.Text]; earlier != nil {
			p.errorf(source.Name, "%s is declared twice", source.Name.Text).Notef(earlier.Name.Pos, "the first declaration")
			continue
		}
		sources[source.Name.Text] = source
		p.packages[source.Name.Text] = &entity{name: source.Name}
	}
	for _, source := range packages {
		if source.IsModel || sources[source.Name.Text] != source {
			continue
		}
		s := &scope{parent: p.top, name: source.Name.Text}
		text := source
		if source.Model != nil {
			if text = sources[source.Model.Text]; text == nil || !text.IsModel {
				p.errorf(source.Model, "there is no model %s", source.Model.Text).Suggest(source.Model.Text, slices.Collect(maps.Keys(sources)))
				text = &syntax.Package{}
			} else {
				p.bindNeeds(s, source, text)
			}
		} else if len(source.Needs) > 0 {
			p.errorf(source.Needs[0].Name, "only a model has needs, and %s is a package", source.Name.Text)
		}
		for _, used := range text.Uses {
			if pack := p.packages[used.Text]; pack != nil {
				s.uses = append(s.uses, pack)
			} else if used.Text != "Lustre" {
				p.errorf(used, "there is no package %s", used.Text).Suggest(used.Text, slices.Collect(maps.Keys(sources)))
			}
		}
		p.declareAll(s, text.Body)
		members := p.provided(s, text.Provides)
		if p.sealing {
			members = p.seal(s, members, text)
		}
		p.packages[source.Name.Text].members = members
	}
}

func (p *program) bindNeeds(s *scope, instance, model *syntax.Package) {
	arguments := map[string]syntax.Expr{}
	for _, argument := range instance.Arguments {
		switch name := argument.Name.Text; {
		case arguments[name] != nil:
			p.errorf(argument.Name, "%s is given twice", name)
		case !slices.ContainsFunc(model.Needs, func(need *syntax.StaticParameter) bool { return need.Name.Text == name }):
			p.errorf(argument.Name, "the model %s does not need %s", model.Name.Text, name)
		}
		arguments[argument.Name.Text] = argument.Value
	}
	for _, need := range model.Needs {
		e := &entity{name: need.Name}
		if argument := arguments[need.Name.Text]; argument == nil {
			p.errorf(instance.Model, "the model %s needs %s", model.Name.Text, need.Name.Text).Notef(need.Name.Pos, "needed here")
		} else {
			e.settle = func() { p.pool.in(p.top).bind(e, need, argument, s) }
			p.declared = append(p.declared, e)
		}
		p.declare(s, spaceOf(need), e)
	}
}

// provided gives the part of a package's scope that others see.
func (p *program) provided(s *scope, provides *syntax.Declarations) *scope {
	if provides == nil {
		return s
	}
	// What the body leaves out, the interface may define.
	var rest syntax.Declarations
	for _, definition := range provides.Types {
		if s.names[typeSpace][definition.Name.Text] == nil {
			rest.Types = append(rest.Types, definition)
		}
	}
	for _, constant := range provides.Constants {
		if s.names[valueSpace][constant.Name.Text] == nil {
			rest.Constants = append(rest.Constants, constant)
		}
	}
	p.declareAll(s, rest)

	visible := &scope{}
	show := func(in space, name *syntax.Name, check func(*entity)) {
		e := s.names[in][name.Text]
		if e == nil {
			p.errorf(name, "%s provides %s, which its body does not define", s.name, name.Text)
			e = &entity{name: name}
		} else if check != nil {
			p.declared = append(p.declared, &entity{name: name, settle: func() { check(p.resolve(e)) }})
		}
		p.declare(visible, in, e)
	}
	for _, definition := range provides.Types {
		show(typeSpace, definition.Name, nil)
		if enum, ok := definition.Type.(*syntax.EnumType); ok {
			for _, label := range enum.Values {
				show(valueSpace, label, nil)
			}
		}
	}
	inside := p.pool.in(s)
	for _, constant := range provides.Constants {
		show(valueSpace, constant.Name, func(e *entity) {
			if constant.Type != nil && e.constant != 0 {
				inside.hasType(constant.Name, e.constant, inside.typeOf(constant.Type), constant.Name.Text)
			}
		})
	}
	for _, node := range provides.Nodes {
		show(nodeSpace, node.Name, func(*entity) {
			if len(node.Static) == 0 {
				inside.conforms(node.Name, inside.callee(&syntax.NodeReference{Name: node.Name}), node.Profile)
			}
		})
	}
	return visible
}

package signal

import (
	"errors"
	"io/fs"
	"path/filepath"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/words"
	"dcc/translate/signal/kernel"
	"dcc/translate/signal/syntax"
	"dcc/translate/signal/types"
)

// A static is the actual value of a static parameter: a constant, a type or a model.
type static struct {
	pos diag.Pos
	meaning
}

// statics works out the static parameters of a call. It fails if one has an error.
func (e env) statics(m *model, call *syntax.Call) (all []static, ok bool) {
	formals := m.signature().Parameters[len(m.bound):]
	if len(call.Statics) != len(formals) {
		e.errorf(call, "%s takes %s, not %d", m.name(), words.Count(len(formals), "static parameter"), len(call.Statics)).
			Notef(m.decl.Name.Pos(), "it is declared here")
		return nil, false
	}
	all, ok = append(all, m.bound...), true
	for i, written := range call.Statics {
		actual := static{pos: written.Pos()}
		switch formals[i].(type) {
		case *syntax.TypeName:
			actual.typ = e.typ(written, "")
		case *syntax.Model:
			actual.model = e.actualModel(written)
		default:
			actual.constant = e.constant(written, "a static parameter")
		}
		all, ok = append(all, actual), ok && actual.meaning != meaning{}
	}
	return all, ok
}

func (e env) actualModel(written syntax.Expr) *model {
	switch written := written.(type) {
	case *syntax.Name:
		return e.model(written)
	case *syntax.Call:
		if m := e.model(written.Model); written.ByName {
			if m == nil {
				return nil
			}
			bound, ok := e.statics(m, written)
			if m.called, m.inlined = true, true; !ok {
				return nil
			}
			return &model{decl: m.decl, scope: m.scope, face: m.face, bound: bound}
		}
	}
	e.errorf(written, "the name of a process is needed here")
	return nil
}

// bind gives a static parameter its value, in the scope of the instance.
func (e env) bind(formal syntax.Declaration, actual static) meaning {
	name := formal.Header().Name
	switch formal := formal.(type) {
	case *syntax.Constant:
		return meaning{constant: e.typedConstant(actual.constant, formal.Type, "the parameter "+name.Text)}
	case *syntax.Model:
		like := &model{decl: formal, scope: e.scope}
		want, got := like.signature(), actual.model.signature()
		if len(want.Inputs) != len(got.Inputs) || len(want.Outputs) != len(got.Outputs) {
			e.errors.Errorf(actual.pos, "%s does not have the interface of %s: it needs %s and %s", actual.model.name(), formal.Like.Text,
				words.Count(len(want.Inputs), "input"), words.Count(len(want.Outputs), "output"))
			return meaning{}
		}
	}
	return actual.meaning
}

// rootStatics gives the parameters of a root the values that the user sets, or
// else those of its .PAR file. With no such file they are constants that the user's C provides.
func (t *translator) rootStatics(m *model, source *diag.File) []static {
	if len(m.signature().Parameters) == 0 {
		return nil
	}
	// The file is read with its own sizes, whatever is set.
	filed := map[*syntax.Constant]*kernel.Term{}
	if file, values := t.parameterFile(m, source); file != nil {
		m.staticsFrom(func(e env, formal *syntax.Constant) *kernel.Term {
			if filed[formal] = invalid(formal.Name.Pos()); formal.Type == nil {
				filed[formal] = e.parameterValue(formal.Name, nil, &values, file)
			} else if typ := e.typ(formal.Type, ""); typ != nil {
				filed[formal] = e.parameterValue(formal.Name, typ, &values, file)
			}
			return filed[formal]
		})
		if len(values) > 0 && !t.errors.Failed() {
			t.errors.Errorf(values[0].Pos(), "%s has no parameter left for this value", m.name())
		}
	}
	return m.staticsFrom(func(e env, formal *syntax.Constant) *kernel.Term {
		switch setting := t.request.Settings.For(m.name(), formal.Name.Text); {
		case setting != nil:
			return e.setConstant(formal, setting, filed[formal])
		case filed[formal] != nil:
			return filed[formal]
		}
		return e.unbound(formal)
	})
}

// staticsFrom gives the parameters of a root. The value of each constant may depend on those before it.
func (m *model) staticsFrom(value func(env, *syntax.Constant) *kernel.Term) []static {
	formals := m.signature().Parameters
	e := m.scope.env.nested()
	if where, ok := m.decl.Body.(*syntax.Where); ok {
		e.declare(where.Declarations...)
	}
	statics := make([]static, len(formals))
	for i, formal := range formals {
		actual := &statics[i]
		actual.pos = formal.Header().Name.Pos()
		switch formal := formal.(type) {
		case *syntax.TypeName:
			actual.typ = &types.Type{Kind: types.External, Name: formal.Name.Text}
		case *syntax.Model:
			actual.model = &model{decl: formal, scope: m.scope}
		case *syntax.Constant:
			actual.constant = value(e, formal)
		}
		e.scope.add(formal).settle(actual.meaning)
	}
	return statics
}

func (t *translator) parameterFile(m *model, source *diag.File) (*diag.File, []syntax.Expr) {
	for _, extension := range []string{".PAR", ".par"} {
		file, err := diag.ReadFile(filepath.Join(filepath.Dir(source.Name), m.name()+extension))
		if err == nil {
			values, wrong := syntax.ParseParameters(file)
			t.errors = append(t.errors, wrong...)
			return file, values
		}
		if !errors.Is(err, fs.ErrNotExist) {
			t.errors.Add(err)
		}
	}
	return nil, nil
}

// parameterValue takes the value of one parameter from the front of a list. An
// array may be given element by element, a boolean as 0 or 1, a real as an integer.
func (e env) parameterValue(name *syntax.Name, typ *types.Type, values *[]syntax.Expr, file *diag.File) *kernel.Term {
	if len(*values) == 0 {
		if !e.errors.Failed() {
			e.errorf(name, "%s gives too few values for the parameter %s", filepath.Base(file.Name), name.Text)
		}
		return invalid(name.Pos())
	}
	first := (*values)[0]
	if _, bracketed := first.(*syntax.Array); typ.Is(types.Array) && !bracketed {
		var elements []*kernel.Term
		for len(elements) < typ.Len {
			element := e.parameterValue(name, typ.Elem, values, file)
			if elements = append(elements, element); element.Op == kernel.Invalid {
				return element
			}
		}
		return kernel.New(kernel.Array, first.Pos(), elements...).Spelled("an array")
	}
	*values = (*values)[1:]
	value := e.constant(first, "a static parameter")
	switch {
	case value == nil:
		return invalid(first.Pos())
	case typ == nil || value.Op != kernel.Literal || !value.Given.Integral():
	case typ.Fractional():
		return kernel.Scalar(value.Pos, typ, dcplus.RealWord(dcplus.Float64, float64(value.Word.Int())))
	case typ.Logical() && value.Word <= 1:
		return kernel.Bool(value.Pos, value.Word == 1)
	}
	return value
}

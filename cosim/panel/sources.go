package panel

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dcc/cosim/probe"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate"
)

// A declaration ties a name in a source to a port of the run.
type declaration struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Scope   string `json:"scope"`
	Line    int32  `json:"line"`
	Column  int32  `json:"column"`
	Logical bool   `json:"logical"` // it is a Boolean, an event or a pure signal
}

// A source is a file with what it declares.
type source struct {
	Text     string        `json:"text"`
	Language string        `json:"language"`
	Flows    []declaration `json:"flows"`
	States   []declaration `json:"states"`
}

// declare ties the ports of the watched root to the sources. The prover's form of it no longer tells a signal from a flow.
func (d *design) declare(watched *dcplus.Node, flows []probe.Flow, states []string) {
	d.flows, d.states = map[string][]declaration{}, map[string][]declaration{}
	inputs, outputs := watched.Ports()
	_, ownOutputs := d.probed.Node.Ports()
	own := len(inputs) + len(ownOutputs)
	for i, port := range slices.Concat(inputs, outputs)[:own+len(flows)+len(states)] {
		byFile, r, scope := d.flows, roleOutput, ""
		switch {
		case i < len(inputs):
			r = roleInput
		case i >= own+len(flows):
			byFile, scope = d.states, states[i-own-len(flows)]
		case i >= own: // its instance, with the modules that were run within that
			scope = port.Name[:max(strings.LastIndexByte(port.Name, '.'), 0)]
		}
		s := &d.signals[d.spans[identify(port.Name, r)].first]
		// The ports of a closed loop are in no source: those of its two instances are. Nor is one turn of an iteration.
		if (i >= own || d.Plant.Text == "") && !strings.ContainsAny(port.Name, "[@") {
			name, _, _ := strings.Cut(strings.TrimPrefix(port.Name, scope+"."), "#")
			logical := port.Type.Kind == dcplus.KindBool && (port.Event || port.Presence == 0)
			byFile[s.Place.File] = append(byFile[s.Place.File], declaration{s.Port, name, scope, s.Place.Line, s.Place.Column, logical})
		}
	}
}

// declareSparse lets the ports of all the turns of a flow show together, as an array.
func (d *design) declareSparse() {
	for _, flow := range d.sparse {
		first, at, dot := d.spans[flow.Ports()[0].Path].first, d.shelf.place(flow.Pos), strings.LastIndexByte(flow.Path, '.')
		name, _, _ := strings.Cut(flow.Path[dot+1:], "#")
		d.spans[flow.Path] = span{first, first + flow.Type.Leaves()}
		d.flows[at.File] = append(d.flows[at.File], declaration{flow.Path, name, flow.Path[:max(dot, 0)], at.Line, at.Column, false})
	}
}

// declareAliases adds the ports of the Esterel modules that are run, which are other names for their callers' signals.
func (d *design) declareAliases() {
	paths, declared := d.instancePaths(), map[string]declaration{}
	for _, flows := range d.flows {
		for _, flow := range flows {
			declared[flow.ID] = flow
		}
	}
	for _, flow := range d.probed.Node.AllFlows() {
		alias, actual, found := flow.Alias()
		if !found {
			continue
		}
		instance := strings.TrimPrefix(paths[flow.Origin]+".", ".")
		if _, ambiguous := declared[instance+actual+"#2"]; ambiguous {
			continue
		}
		at, dot := d.shelf.place(flow.Pos), strings.LastIndexByte(alias, '.')
		for _, mark := range []string{"", "?"} { // the value of an instance's input is a flow of its own
			if target := cmp.Or(declared[instance+mark+actual], declared[identify(instance+mark+actual, roleInput)]); target.ID != "" {
				d.flows[at.File] = append(d.flows[at.File], declaration{target.ID, mark + alias[dot+1:], instance + alias[:dot], at.Line, at.Column, target.Logical})
			}
		}
	}
}

type sourceRequest struct{ File string }

func (s *Session) source(request sourceRequest) (source, error) {
	file := s.shelf.files[request.File]
	if file == nil {
		return source{}, diag.Errorf(diag.Pos{}, "%s is no source of the design", request.File)
	}
	languages := map[string]string{".lus": "lustre", ".strl": "esterel", ".sig": "signal"}
	answer := source{Text: file.Text, Language: languages[translate.Extension(file.Name)]}
	// While the sources are broken, the values are those of another text.
	if s.run != nil && s.run.shelf == s.shelf {
		answer.Flows, answer.States = s.run.flows[request.File], s.run.states[request.File]
	}
	return answer, nil
}

// A message is a diagnostic for the page.
type message struct {
	Summary string `json:"summary"`
	Detail  string `json:"detail"` // the source line, the notes and the hint
	Place   place  `json:"place,omitzero"`
	Warning bool   `json:"warning"`
}

func (s *shelf) messages(list diag.List) (messages []message) {
	const most = 100
	list = list.Sorted()
	slices.SortStableFunc(list, func(a, b *diag.Diagnostic) int {
		return int(dcplus.BoolWord(a.Warning).Int() - dcplus.BoolWord(b.Warning).Int())
	})
	for _, d := range list[:min(len(list), most)] {
		m := message{Summary: d.Message, Place: s.place(d.Pos), Warning: d.Warning}
		if _, m.Detail, _ = strings.Cut(strings.TrimSpace(d.Render()), "\n"); m.Place.File == "" && d.Pos.Known() {
			m.Summary = d.Error()
		}
		messages = append(messages, m)
	}
	return messages
}

// list gives the project's own sources in their order, then the other files.
func (s *shelf) list(sources []string) (names []string) {
	others := maps.Clone(s.files)
	for _, path := range sources {
		if name := s.name(path); others[name] != nil {
			names = append(names, name)
			delete(others, name)
		}
	}
	return append(names, slices.Sorted(maps.Keys(others))...)
}

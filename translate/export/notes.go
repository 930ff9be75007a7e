package export

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// A note is a comment on a line of its own, by which dcc keeps the traces of
// an exported source as they were. Other tools ignore it.
//
//	dcc-name: count_ "count"       a port, a label, a field, a type or a node had another name
//	dcc-role: main.alarm pure      a Boolean port stands for a presence
var notePattern = regexp.MustCompile(`^(?:--|%) dcc-(?:name: (\w+) ("(?:[^"\\]|\\.)*")|role: (\w+\.\w+) (event|pure|presence))(?: %)?\s*$`)

var roleWords = []string{dcplus.RoleEvent: "event", dcplus.RolePure: "pure", dcplus.RolePresence: "presence"}

// A namer hands out the identifiers of one source.
type namer struct {
	taken   map[string]bool
	origins map[string]string // the name that each identifier stands for
	tried   map[string]int
	notes   []string
}

func newNamer(reserved string) *namer {
	n := &namer{taken: map[string]bool{}, origins: map[string]string{}, tried: map[string]int{}}
	for word := range strings.FieldsSeq(reserved) {
		n.taken[word] = true
	}
	return n
}

// fresh gives a new identifier as close to name as may be.
func (n *namer) fresh(name string) string {
	identifier := n.free(name)
	n.taken[identifier], n.origins[identifier] = true, name
	return identifier
}

func (n *namer) free(name string) string {
	stem := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, name)
	if stem == "" || stem[0] <= '9' {
		stem = "v" + stem
	}
	for identifier := stem; ; identifier = stem + "_" + strconv.Itoa(n.tried[stem]) {
		if origin, used := n.origins[identifier]; !n.taken[identifier] && (!used || origin == name) {
			return identifier
		}
		n.tried[stem]++
	}
}

// kept is fresh for a name that must come back when the source is read.
func (n *namer) kept(name string) string {
	identifier := n.fresh(name)
	n.note(identifier, name)
	return identifier
}

// fields names the fields of a struct, which may share their identifiers with whatever has the same name.
func (n *namer) fields(fields []dcplus.Field) []string {
	identifiers, seen := make([]string, len(fields)), map[string]bool{}
	for i, field := range fields {
		switch origin, used := n.origins[field.Name]; {
		case seen[field.Name]:
			identifiers[i] = n.kept(field.Name)
		case used && origin == field.Name:
			identifiers[i] = field.Name
		default:
			identifiers[i] = n.free(field.Name)
			n.origins[identifiers[i]] = field.Name
			n.note(identifiers[i], field.Name)
		}
		seen[field.Name] = true
	}
	return identifiers
}

func (n *namer) note(identifier, name string) {
	if identifier != name {
		n.notes = append(n.notes, "dcc-name: "+identifier+" "+strings.ReplaceAll(strconv.Quote(name), "%", `\x25`))
	}
}

// Restore applies the notes of an exported source to the package that was just translated from it.
func Restore(file *diag.File, pkg *dcplus.Package) error {
	if !strings.Contains(file.Text, " dcc-") {
		return nil
	}
	r := &restorer{names: map[string]string{}, seen: map[*dcplus.Type]bool{}}
	roles := map[string]dcplus.Role{}
	for line := range strings.Lines(file.Text) {
		if note := notePattern.FindStringSubmatch(line); note == nil {
			continue
		} else if name, err := strconv.Unquote(note[2]); err == nil {
			r.names[note[1]] = name
		} else if note[4] != "" {
			roles[note[3]] = dcplus.Role(slices.Index(roleWords, note[4]))
		}
	}
	var errors diag.List
	nodes := dcplus.Reachable(pkg.Nodes...)
	for _, node := range nodes {
		for _, id := range slices.Concat(node.Inputs, node.Outputs) {
			flow := &node.Flows[id]
			if role, noted := roles[node.Name+"."+flow.Name]; noted {
				flow.Role = role
			}
			flow.Name = r.name(flow.Name)
		}
		node.Name = r.name(node.Name)
		for _, flow := range node.AllFlows() {
			r.restoreType(flow.Type)
		}
		for _, expr := range node.AllExprs() {
			r.restoreType(expr.Type)
		}
	}
	for _, node := range nodes {
		errors.Add(dcplus.Check(node))
	}
	return errors.Err()
}

type restorer struct {
	names map[string]string
	seen  map[*dcplus.Type]bool
}

func (r *restorer) name(identifier string) string {
	if name, noted := r.names[identifier]; noted {
		return name
	}
	return identifier
}

// restoreType changes a type in place, as nothing but its own package has seen it yet.
func (r *restorer) restoreType(t *dcplus.Type) {
	for t.Elem != nil {
		t = t.Elem
	}
	if r.seen[t] || t.Kind != dcplus.KindEnum && t.Kind != dcplus.KindStruct && t.Kind != dcplus.KindHost {
		return
	}
	r.seen[t] = true
	t.Name, t.Labels, t.Fields = r.name(t.Name), slices.Clone(t.Labels), slices.Clone(t.Fields)
	for i, label := range t.Labels {
		t.Labels[i] = r.name(label)
	}
	for i, field := range t.Fields {
		t.Fields[i].Name = r.name(field.Name)
		r.restoreType(field.Type)
	}
}

package export

import (
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/translate/export/notes"
)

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
		n.notes = append(n.notes, notes.Name(identifier, name))
	}
}

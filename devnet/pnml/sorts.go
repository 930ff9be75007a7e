package pnml

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A sort is a finite set of colours, which are numbered from 0.
type sort struct {
	size   int
	labels []string // of an enumeration
	ids    *element // its declaration
	ranged bool
	start  int     // of a range
	parts  []*sort // of a product
}

func dot() *sort { return &sort{size: 1} }

func (s *sort) same(other *sort) bool {
	return s.size == other.size && s.ids == other.ids && s.start == other.start && slices.EqualFunc(s.parts, other.parts, (*sort).same)
}

func product(e *element, parts []*sort) *sort {
	if len(parts) == 1 {
		return parts[0]
	}
	s := &sort{size: 1, parts: parts}
	for _, part := range parts {
		if s.size *= part.size; s.size > maxUnfolded {
			refuse(e, "this has more than the limit of %d colours", maxUnfolded)
		}
	}
	return s
}

// split gives a colour of each part.
func split(colour int, parts []*sort) []int {
	colours := make([]int, len(parts))
	for i, part := range slices.Backward(parts) {
		colours[i], colour = colour%part.size, colour/part.size
	}
	return colours
}

func (s *sort) spell(colour int) string {
	switch {
	case s.labels != nil:
		return s.labels[colour]
	case s.ranged:
		return strconv.Itoa(s.start + colour)
	}
	var words []string
	for i, part := range split(colour, s.parts) {
		words = append(words, s.parts[i].spell(part))
	}
	return strings.Join(words, ",")
}

func need(e *element, name string) *element {
	if e.at(name) == nil {
		refuse(e, "this <%s> has no <%s>", e.name, name)
	}
	return e.at(name)
}

func only(e *element) *element {
	if len(e.children) != 1 {
		refuse(e, "this <%s> must hold one element", e.name)
	}
	return e.children[0]
}

func structure(label *element) *element { return only(need(label, "structure")) }

func (r *reader) sort(e *element, depth int) *sort {
	if known := r.sorts[e]; known != nil {
		return known
	}
	if depth > maxDepth {
		refuse(e, "this sort is defined by itself")
	}
	s := dot()
	switch e.name {
	case "dot":
	case "bool":
		s = &sort{size: 2, labels: []string{"false", "true"}}
	case "usersort":
		s = r.sort(only(r.find(e, "declaration", "namedsort")), depth+1)
	case "cyclicenumeration", "finiteenumeration":
		need(e, "feconstant")
		s.size, s.ids = len(e.children), e
		for _, label := range e.children {
			s.labels = append(s.labels, cmp.Or(label.attribute("name"), label.attribute("id")))
		}
	case "finiteintrange":
		s.ranged, s.start = true, number(e, e.attribute("start"), -maxUnfolded)
		if s.size = number(e, e.attribute("end"), s.start) - s.start + 1; s.size > maxUnfolded {
			refuse(e, "this has more than the limit of %d colours", maxUnfolded)
		}
	case "productsort":
		var parts []*sort
		for _, part := range e.children {
			parts = append(parts, r.sort(part, depth+1))
		}
		s = product(e, parts)
	default:
		refuse(e, "the sort <%s> is not supported", e.name)
	}
	r.sorts[e] = s
	return s
}

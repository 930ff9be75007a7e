package untimed

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// A token of a place that has classes. The copies that a fork makes are one *entity.
type token struct {
	place    int
	entities []*entity
	twin     bool // it is just like the token before it
}

type entity struct{ attributes []float64 }

func appendValue(key []byte, value float64) []byte {
	return binary.AppendUvarint(key, bits.ReverseBytes64(math.Float64bits(value+0)))
}

// encode gives like markings the same key. After the counts and the variables
// come the families in sorted order: a family is the tokens that one entity leads.
func (s *search) encode() string {
	var key []byte
	for _, count := range s.Marking {
		key = binary.AppendUvarint(key, uint64(count))
	}
	for _, datum := range s.variables {
		key = appendValue(key, s.Values[datum])
	}
	tokens := slices.SortedFunc(slices.Values(s.tokens), func(a, b token) int { return a.place - b.place })
	var families []string
	for i, leader := range tokens {
		if leader.entities == nil {
			continue
		}
		var family []byte
		var members []*entity
		for j := i; j == i || s.forks && j < len(tokens); j++ {
			if t := tokens[j]; t.entities != nil && t.entities[0] == leader.entities[0] {
				family, members = appendToken(family, members, t)
				tokens[j].entities = nil
			}
		}
		families = append(families, string(append(family, 0)))
	}
	slices.Sort(families)
	return string(key) + strings.Join(families, "")
}

func appendToken(key []byte, members []*entity, t token) ([]byte, []*entity) {
	key = binary.AppendUvarint(key, uint64(t.place)+1)
	for _, e := range t.entities {
		known := slices.Index(members, e)
		if key = binary.AppendUvarint(key, uint64(known+1)); known < 0 {
			members = append(members, e)
			for _, value := range e.attributes {
				key = appendValue(key, value)
			}
		}
	}
	return key, members
}

func (s *search) decode(text string) {
	key := []byte(text)
	next := func() uint64 {
		number, size := binary.Uvarint(key)
		key = key[size:]
		return number
	}
	value := func() float64 { return math.Float64frombits(bits.ReverseBytes64(next())) }
	for i := range s.Marking {
		s.Marking[i] = int32(next())
	}
	for _, datum := range s.variables {
		s.Values[datum] = value()
	}
	s.tokens = s.tokens[:0]
	for last := ""; len(key) > 0; {
		start, first := len(text)-len(key), len(s.tokens)
		var members []*entity
		for place := next(); place > 0; place = next() {
			t := token{place: int(place) - 1}
			for _, class := range s.net.Places[t.place].Classes {
				known := int(next())
				if known == 0 {
					e := &entity{make([]float64, len(s.net.Classes[class].Attributes))}
					for i := range e.attributes {
						e.attributes[i] = value()
					}
					members, known = append(members, e), len(members)+1
				}
				t.entities = append(t.entities, members[known-1])
			}
			s.tokens = append(s.tokens, t)
		}
		family := text[start : len(text)-len(key)]
		s.tokens[first].twin, last = family == last && first+1 == len(s.tokens), family
	}
}

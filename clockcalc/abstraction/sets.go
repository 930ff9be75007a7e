package abstraction

import (
	"encoding/binary"
	"slices"

	"dcc/dcplus"
)

// maxSources bounds a set, which keeps the grouping linear.
const maxSources = 256

// A setID numbers a set of sources. Zero is the empty one.
type setID int32

// sets gives equal sets one number.
type sets struct {
	members [][]dcplus.ExprID
	numbers map[string]setID
	unions  map[[2]setID]setID
}

func newSets() *sets {
	return &sets{members: [][]dcplus.ExprID{nil}, numbers: map[string]setID{}, unions: map[[2]setID]setID{}}
}

func (s *sets) of(sorted ...dcplus.ExprID) setID {
	key := make([]byte, 0, 2*len(sorted))
	for _, member := range sorted {
		key = binary.AppendUvarint(key, uint64(member))
	}
	if s.numbers[string(key)] == 0 {
		s.numbers[string(key)], s.members = setID(len(s.members)), append(s.members, sorted)
	}
	return s.numbers[string(key)]
}

// union fails when the result would be too large.
func (s *sets) union(a, b setID) (union setID, ok bool) {
	if a == 0 || b == 0 || a == b {
		return max(a, b), true
	}
	pair := [2]setID{min(a, b), max(a, b)}
	union, known := s.unions[pair]
	if !known {
		all := slices.Concat(s.members[a], s.members[b])
		slices.Sort(all)
		if all = slices.Compact(all); len(all) <= maxSources {
			union = s.of(all...)
		}
		s.unions[pair] = union
	}
	return union, union != 0
}

package petri

import "math/bits"

// A store is the set of the markings seen, in the order of the search. It holds no pointer for each of them.
type store struct {
	words  int
	chunks [][]uint64 // each marking is followed by the index of its parent
	size   int
	// table has open addressing. An entry is the high half of a hash, which also gives its home, and then 1 + an index.
	table []uint64
	shift uint
	scale uint // a chunk holds 1<<scale markings
}

func newStore(words int) *store {
	const tableBits, chunkBits = 10, 15
	return &store{words: words, table: make([]uint64, 1<<tableBits), shift: 64 - tableBits, scale: uint(max(chunkBits-bits.Len(uint(words)), 0))}
}

func hash(marking []uint64) uint64 {
	var h uint64
	for _, word := range marking {
		high, low := bits.Mul64(h^word^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
		h = high ^ low
	}
	return h * 0xbf58476d1ce4e5b9 >> 32 << 32
}

func (s *store) record(index int) []uint64 {
	return s.chunks[index>>s.scale][index&(1<<s.scale-1)*(s.words+1):][:s.words+1]
}

func (s *store) marking(index int) []uint64 { return s.record(index)[:s.words] }
func (s *store) parent(index int) int       { return int(s.record(index)[s.words]) }

// reserve makes room in the table for more markings, if the limit allows it.
func (s *store) reserve(more int, limit Limit) bool {
	const mostBits = 32
	markings := 8 * (s.size + more) * (s.words + 1)
	for 3*(s.size+more) > 2*len(s.table) {
		if 64-s.shift == mostBits || Limit(markings+3*8*len(s.table)) > limit {
			return false
		}
		old := s.table
		s.table, s.shift = make([]uint64, 2*len(old)), s.shift-1
		for _, entry := range old {
			if entry == 0 {
				continue
			}
			at := int(entry >> s.shift)
			for s.table[at] != 0 {
				at = (at + 1) & (len(s.table) - 1)
			}
			s.table[at] = entry
		}
	}
	return Limit(markings+8*len(s.table)) <= limit
}

// add reports whether the marking is new.
func (s *store) add(marking []uint64, hash uint64, parent int) bool {
	at := int(hash >> s.shift)
search:
	for ; s.table[at] != 0; at = (at + 1) & (len(s.table) - 1) {
		if entry := s.table[at] ^ hash; entry>>32 == 0 {
			for i, word := range s.marking(int(entry - 1)) {
				if marking[i] != word {
					continue search
				}
			}
			return false
		}
	}
	if s.size>>s.scale == len(s.chunks) {
		s.chunks = append(s.chunks, make([]uint64, (s.words+1)<<s.scale))
	}
	record := s.record(s.size)
	record[copy(record, marking)] = uint64(parent)
	s.size++
	s.table[at] = hash | uint64(s.size)
	return true
}

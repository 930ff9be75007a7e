package dense

import "math/bits"

// A Hash sums up some words. It starts at zero.
type Hash uint64

// With adds a word.
func (h Hash) With(word uint64) Hash {
	const golden = 0x9e3779b97f4a7c15
	return Hash((bits.RotateLeft64(uint64(h), 29) + word + 1) * golden)
}

// An Index finds the entries of some table by their content. It holds only
// their ids, which are not zero, and a part of their hashes.
type Index[ID ~int32] struct {
	slots []slot[ID] // open addressing, at most half full
	count int
}

type slot[ID ~int32] struct {
	hash uint32
	id   ID
}

// NewIndex makes an index with room for so many entries.
func NewIndex[ID ~int32](room int) *Index[ID] {
	return &Index[ID]{slots: make([]slot[ID], 2*room+8)}
}

// home scales a hash to the slots. That keeps their order, so growing walks memory forwards.
func (x *Index[ID]) home(hash uint32) int { return int(uint64(hash) * uint64(len(x.slots)) >> 32) }

func (x *Index[ID]) after(at int) int {
	if at+1 == len(x.slots) {
		return 0
	}
	return at + 1
}

// Find gives the entry with a hash that matches, or zero.
func (x *Index[ID]) Find(hash Hash, matches func(ID) bool) ID {
	short := uint32(hash >> 32)
	for at := x.home(short); ; at = x.after(at) {
		if s := x.slots[at]; s.id == 0 || s.hash == short && matches(s.id) {
			return s.id
		}
	}
}

// Add adds an entry that Find did not find.
func (x *Index[ID]) Add(hash Hash, id ID) {
	if x.count++; 2*x.count > len(x.slots) {
		old := x.slots
		x.slots = make([]slot[ID], 2*len(old))
		for _, s := range old {
			if s.id != 0 {
				x.place(s)
			}
		}
	}
	x.place(slot[ID]{uint32(hash >> 32), id})
}

func (x *Index[ID]) place(s slot[ID]) {
	at := x.home(s.hash)
	for x.slots[at].id != 0 {
		at = x.after(at)
	}
	x.slots[at] = s
}

// Clear empties the index, and keeps its room.
func (x *Index[ID]) Clear() {
	clear(x.slots)
	x.count = 0
}

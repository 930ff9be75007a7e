package petri

import (
	"fmt"
	"slices"
)

// Explore visits every reachable marking. It does not stop at a deadlock.
func Explore(net *Net, limit Limit) Result {
	const cheapRestart, fewRestarts = 20_000, 200
	widths := firstWidths(net)
	for restarts := 0; ; restarts++ {
		s := &search{net: net, packing: pack(net, widths), deadlock: -1}
		narrow := s.run(limit)
		if narrow == nil {
			return s.result()
		}
		// Most places overflow early, where a restart costs little. Later, all that are as narrow grow together.
		width := widths[narrow[0]]
		for place := range widths {
			if widths[place] <= width && (s.size > cheapRestart || restarts > fewRestarts) {
				widths[place] = 2*width + 1
			}
		}
		for _, place := range narrow {
			widths[place] = max(widths[place], 2*s.fields[place].width+1)
		}
	}
}

// Exceeded is the reason for a search that has run out of memory.
func (l Limit) Exceeded() string {
	return fmt.Sprintf("the search passed its memory limit of %d MiB", l>>20)
}

type search struct {
	net *Net
	*packing
	*store
	peak     []uint64 // the bounds, packed
	edges    int64
	deadlock int
	unknown  string

	// Successors are looked up in batches, so that their misses of the cache overlap.
	batch   []uint64
	parents []int
	hashes  []uint64
	touched uint64
}

// run returns the places that are too narrow, if it must start again.
func (s *search) run(limit Limit) (narrow []int) {
	const batchSize = 256
	s.store, s.peak = newStore(len(s.spare)), make([]uint64, len(s.spare))
	for i, f := range s.fields {
		s.peak[f.word] |= uint64(s.net.Places[i].Initial) << f.shift
	}
	s.add(s.peak, hash(s.peak), 0)
	for next, milestone := 0, 64; next < s.size; {
		s.batch, s.parents = s.batch[:0], s.parents[:0]
		for ; next < s.size && len(s.parents) < batchSize; next++ {
			if overflowed := s.expand(next); overflowed != nil {
				return s.overflow(overflowed, next)
			}
		}
		if !s.reserve(len(s.parents), limit) {
			s.unknown = limit.Exceeded()
			return nil
		}
		if s.absorb(); s.size >= milestone {
			if milestone = 2 * s.size; s.pumps(s.marking(s.size-1), s.parent(s.size-1)) {
				return nil
			}
		}
	}
	return nil
}

// expand puts the successors of a marking in the batch. It stops at one that overflows, and returns it.
func (s *search) expand(index int) (overflowed []uint64) {
	marking, batch, before := s.marking(index), s.batch, len(s.parents)
	for i := range s.rules {
		r := &s.rules[i]
		if !r.passes(marking) || !r.passesMore(marking) {
			continue
		}
		start := len(batch)
		for _, word := range marking { //nolint:staticcheck // for so few words, a loop beats a call of memmove
			batch = append(batch, word)
		}
		var spilled uint64
		for _, c := range r.changes {
			batch[start+c.word] += c.amount
			spilled |= batch[start+c.word] & s.spare[c.word]
		}
		if spilled != 0 {
			return batch[start:]
		}
		s.parents = append(s.parents, index)
	}
	if s.batch = batch; len(s.parents) == before && s.deadlock < 0 {
		s.deadlock = index
	}
	return nil
}

func (s *search) absorb() {
	hashes, words, touched := s.hashes[:0], s.words, s.touched
	for i := range s.parents {
		hashes = append(hashes, hash(s.batch[i*words:][:words]))
	}
	for _, h := range hashes {
		touched += s.table[h>>s.shift]
	}
	for i, h := range hashes {
		if marking := s.batch[i*words:][:words]; s.add(marking, h, s.parents[i]) && !s.covers(s.peak, marking) {
			for _, f := range s.fields {
				s.peak[f.word] += uint64(max(f.count(marking)-f.count(s.peak), 0)) << f.shift
			}
		}
	}
	s.hashes, s.touched = hashes, touched
	s.edges += int64(len(hashes))
}

func (s *search) covers(large, small []uint64) bool {
	for i, spare := range s.spare {
		if ((large[i]|spare)-small[i])&spare != spare {
			return false
		}
	}
	return true
}

func (s *search) overflow(marking []uint64, parent int) (narrow []int) {
	if s.pumps(marking, parent) {
		return nil
	}
	for place, f := range s.fields {
		if count := f.count(marking); count > MaxCount {
			s.unknown = fmt.Sprintf("%s passes the limit of %d tokens", s.net.Places[place].Name, MaxCount)
			return nil
		} else if count>>f.width != 0 {
			narrow = append(narrow, place)
		}
	}
	return narrow
}

// pumps proves the net unbounded if the marking exceeds one on its path, and only
// in places that inhibit nothing since: those firings can then be repeated for ever.
func (s *search) pumps(marking []uint64, parent int) bool {
	const farthest = 10_000
	inhibits := make([]bool, len(s.fields))
	for child, steps := marking, 0; steps < farthest; steps++ {
		ancestor, grown := s.marking(parent), -1
		for _, arc := range s.between(ancestor, child).Arcs {
			inhibits[arc.Place] = inhibits[arc.Place] || arc.Below > 0
		}
		for place, f := range s.fields {
			if gain := f.count(marking) - f.count(ancestor); gain < 0 || gain > 0 && inhibits[place] {
				grown = -1
				break
			} else if gain > 0 && grown < 0 {
				grown = place
			}
		}
		if grown >= 0 {
			s.unknown = fmt.Sprintf("the net is unbounded: %s grows without end", s.net.Places[grown].Name)
			return true
		}
		if parent == 0 {
			break
		}
		child, parent = ancestor, s.parent(parent)
	}
	return false
}

// between finds a transition that leads from a marking to its child.
func (s *search) between(from, to []uint64) *Transition {
	after := make([]uint64, len(from))
	for i := range s.rules {
		if r := &s.rules[i]; r.passes(from) && r.passesMore(from) {
			copy(after, from)
			for _, c := range r.changes {
				after[c.word] += c.amount
			}
			if slices.Equal(after, to) {
				return &s.net.Transitions[i]
			}
		}
	}
	panic("a marking does not follow from its parent")
}

func (s *search) result() Result {
	result := Result{States: int64(s.size), Edges: s.edges, Deadlock: s.deadlock >= 0, Unknown: s.unknown}
	for i, f := range s.fields {
		result.Bounds = append(result.Bounds, Bound{s.net.Places[i].Name, f.count(s.peak)})
	}
	for index := s.deadlock; index > 0; index = s.parent(index) {
		result.Path = append(result.Path, s.between(s.marking(s.parent(index)), s.marking(index)).Name)
	}
	slices.Reverse(result.Path)
	return result
}

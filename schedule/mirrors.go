package schedule

import (
	"slices"

	"dcc/internal/dense"
	"dcc/internal/graph"
)

// A mirror says that a local has the value that a scalar memory holds after
// some of its stores. The copy of a memory's old value is one, with no store.
// So is an Esterel variable after an if, which joins the same values that the
// branches store.
type mirror struct {
	memory variableID
	after  storeSet
}

// A storeSet has a bit for each of the first stores of a memory.
type storeSet uint64

func (set storeSet) has(store int) bool { return store < 64 && set>>store&1 != 0 }

// findMirrors finds the mirrors, and wishes each read of one between the stores that it mirrors and the others.
func (s *steps) findMirrors() {
	targets, seen := make([]int32, len(s.list)), make([]bool, len(s.variables))
	var order []variableID // by their last write, so each after those that it copies
	for id := len(s.list) - 1; id > 0; id-- {
		v := s.list[id].target
		if targets[id] = int32(v); s.variables[v].storage == Local && s.variables[v].scalar && !seen[v] {
			order, seen[v] = dense.Append(order, v), true
		}
	}
	writers := graph.Inverse(len(s.variables), targets)
	var writes []stepID
	for _, v := range slices.Backward(order) {
		writes = writes[:0]
		for _, id := range slices.Backward(writers.Next(int32(v))) {
			writes = append(writes, stepID(id))
		}
		s.variables[v].mirror = s.mirrorOf(writes)
	}
	var wishes []graph.Edge
	budget := 16*len(s.list) + 100_000
	for id := range stepID(len(s.list)) {
		st := &s.list[id]
		for _, read := range s.reads(st) {
			m := s.variables[read].mirror
			stores := s.stores(m.memory)
			if budget < len(stores) || st.source != 0 && s.variables[st.target].mirror.memory == m.memory {
				continue
			}
			budget -= len(stores)
			for i, store := range stores {
				switch {
				case store == id || s.exclusive(st.guard, s.list[store].guard):
				case m.after.has(i):
					wishes = dense.Append(wishes, graph.Edge{From: int32(id), To: int32(store)})
				default:
					wishes = dense.Append(wishes, graph.Edge{From: int32(store), To: int32(id)})
					// A join that is stored can be the memory itself, if its arms come after the reads of the old value.
					if arms := writers.Next(int32(s.list[store].source)); s.list[store].source != 0 && len(arms) > 1 && len(arms) <= fewEdges {
						budget -= len(arms)
						for _, arm := range arms {
							if other := &s.list[arm]; other != st && s.variables[other.source].mirror.memory != m.memory && other.guard == st.guard {
								wishes = dense.Append(wishes, graph.Edge{From: arm, To: int32(id)})
							}
						}
					}
				}
			}
		}
	}
	s.wishes = graph.New(len(s.list), wishes)
}

// mirrorOf tells what a local mirrors, from its writes, the last first.
func (s *steps) mirrorOf(writes []stepID) (m mirror) {
	for _, id := range writes {
		source := s.list[id].source
		if s.variables[source].storage == Memory {
			return mirror{memory: source}
		}
		// The first write is a default, if there is one: the most likely to be the old value.
		if copied := s.variables[source].mirror.memory; copied != 0 {
			m.memory = copied
		}
	}
	stores := s.stores(m.memory)
	if m.memory == 0 || len(stores) > 64 || len(writes) > 64 {
		return mirror{}
	}
	// Each write repeats a store, or copies another mirror.
	repeats, own := make([]int, len(writes)), storeSet(0)
	for i, id := range writes {
		write := &s.list[id]
		repeats[i] = slices.IndexFunc(stores, func(store stepID) bool {
			return s.list[store].guard == write.guard && s.sameValue(write, &s.list[store])
		})
		switch source := s.variables[write.source].mirror; {
		case repeats[i] >= 0:
			own |= 1 << repeats[i]
		case source.memory == m.memory:
			m.after |= source.after
		default:
			return mirror{}
		}
	}
	m.after |= own
	// Wherever a write has the last word, the memory must end up with the same value.
	for i, id := range writes {
		write := &s.list[id]
		for k, store := range stores {
			if !m.after.has(k) || s.exclusive(write.guard, s.list[store].guard) {
				continue
			}
			// A store that the local repeats either agrees with this write or overrides it.
			overridden := own.has(k) && s.repeatedAfter(writes, repeats, k, id)
			if repeats[i] >= 0 && k > repeats[i] && !overridden && !s.sameValue(write, &s.list[store]) ||
				repeats[i] >= 0 && k < repeats[i] && overridden ||
				repeats[i] < 0 && !overridden && !s.variables[write.source].mirror.after.has(k) {
				return mirror{}
			}
		}
	}
	return m
}

// repeatedAfter reports whether the write that repeats a store is ordered after another write.
func (s *steps) repeatedAfter(writes []stepID, repeats []int, store int, other stepID) bool {
	return slices.Contains(s.needs(writes[slices.Index(repeats, store)]), other)
}

// readMemories makes each read of a mirror read the memory, if just the right
// stores come before it. Then it drops the assignments that nothing reads, and
// tells how many reads of each variable are left.
func (s *steps) readMemories(body block) (readers []int32) {
	position := make([]int32, len(s.list))
	var count int32
	eachEntry(body, func(e *entry) {
		count++
		position[e.step] = count
	})
	budget := 16*len(s.list) + 1_000_000
	readers = make([]int32, len(s.variables))
	count = 0
	eachEntry(body, func(e *entry) {
		count++
		guard := s.list[e.step].guard
		if e.split != nil {
			guard = e.split.parent
		}
		redirect := func(v variableID) variableID {
			m := s.variables[v].mirror
			stores := s.stores(m.memory)
			if m.memory == 0 || budget < len(stores) {
				return v
			}
			budget -= len(stores)
			for i, store := range stores {
				if (position[store] < count) != m.after.has(i) && !s.exclusive(guard, s.list[store].guard) {
					return v
				}
			}
			return m.memory
		}
		if e.split != nil {
			e.cond = redirect(e.cond)
			readers[e.cond]++
		} else if st := &s.list[e.step]; st.kind != stepMarker {
			reads := s.reads(st)
			for i, v := range reads {
				reads[i] = redirect(v)
				readers[reads[i]]++
			}
			if st.source != 0 {
				st.source = reads[0]
			}
		}
	})
	s.dropUnread(body, readers)
	return readers
}

// reading gives the variable that a step reads for the value of v.
func (s *steps) reading(st *step, v variableID) variableID {
	if memory := s.variables[v].mirror.memory; memory != 0 && !slices.Contains(s.reads(st), v) {
		return memory
	}
	return v
}

func eachEntry(body block, visit func(*entry)) {
	for i := range body {
		visit(&body[i])
		for _, b := range body[i].branches {
			eachEntry(b.body, visit)
		}
	}
}

// dropUnread works from the end, so that what fed a dropped assignment goes too. It reports whether any code is left.
func (s *steps) dropUnread(body block, readers []int32) (left bool) {
	for i := len(body) - 1; i >= 0; i-- {
		e := &body[i]
		if e.split != nil {
			if e.branches = slices.DeleteFunc(e.branches, func(b branch) bool { return !s.dropUnread(b.body, readers) }); len(e.branches) == 0 {
				readers[e.cond]--
				*e = entry{}
			}
			left = left || e.split != nil
			continue
		}
		st := &s.list[e.step]
		if st.kind == stepAssign && s.variables[st.target].scalar && (s.variables[st.target].storage == Local && readers[st.target] == 0 || st.source == st.target) {
			for _, v := range s.reads(st) {
				readers[v]--
			}
			st.kind = stepMarker
		}
		left = left || st.kind != stepMarker
	}
	return left
}

package schedule

import (
	"cmp"
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
)

// A family is up to 64 variables that copies join, each a bit of a mask.
type family struct {
	first    variableID // of its members
	size     int32
	live     uint64
	unset    uint64 // the members that a call may leave as they were
	reread   uint64 // those that have more than one read
	stamp    int32  // tells whether one pass over a list of changes has met it
	branches int32  // of the switch being closed, that changed it
	merged   uint64 // what is live at the start of those
}

// loadsUnset reports, after the walk, whether a class may be read before it is written, once one more
// copy is gone. If that copy reads the class and no member has two reads, they were all such copies.
func (f *family) loadsUnset(class uint64, copyReadsIt bool) bool {
	return (f.live|f.unset)&class != 0 && (f.reread&class != 0 || !copyReadsIt)
}

// A member is what the coalescer knows of a variable.
type member struct {
	family    *family
	next      variableID
	bit       uint8
	conflicts uint64
}

// A coalescer finds which variables of a family are never needed at once with
// different values (Chaitin, 1982), by one walk from the end of the step.
type coalescer struct {
	*steps
	members  []member // by variable
	changes  []change // to undo at the start of a branch
	outcomes []change // of the branches of the open switches
	stamp    int32
}

type change struct {
	family *family
	live   uint64
}

// coalesce gives, for each variable, the one whose storage it uses.
func coalesce(s *steps, body block, readers []int32) []variableID {
	count := len(s.variables)
	c := &coalescer{steps: s, members: make([]member, count)}
	var copies []*step
	for i := range s.list {
		if st := &s.list[i]; st.kind == stepAssign && st.source != 0 && s.variables[st.source].storage != Input {
			copies = dense.Append(copies, st)
		}
	}
	// The copies that run most often have the first claim.
	slices.SortStableFunc(copies, func(a, b *step) int { return cmp.Compare(s.oddsOf(b.guard), s.oddsOf(a.guard)) })
	for _, st := range copies {
		c.relate(st.target, st.source)
	}
	home, class := make([]variableID, count), make([]uint64, count)
	for v := range variableID(count) {
		home[v] = v
		if f := c.members[v].family; f != nil {
			if class[v] = c.mask(v); readers[v] > 1 {
				f.reread |= c.mask(v)
			}
			if s.variables[v].storage != Local {
				f.live |= c.mask(v)
			}
		}
	}
	c.walk(body)
	for _, st := range copies {
		a, b := home[st.target], home[st.source]
		if s.variables[a].storage == Local {
			a, b = b, a
		}
		kept, merged := &c.members[a], &c.members[b]
		if a == b || kept.family != merged.family || s.variables[b].storage != Local || kept.conflicts&class[b] != 0 || merged.conflicts&class[a] != 0 {
			continue
		}
		if s.variables[a].storage == Output && kept.family.loadsUnset(class[b], home[st.source] == b) && !AnyBitsWillDo(s.declaration(a).Type) {
			continue
		}
		class[a], kept.conflicts = class[a]|class[b], kept.conflicts|merged.conflicts
		for v := kept.family.first; v != 0; v = c.members[v].next {
			if home[v] == b {
				home[v] = a
			}
		}
	}
	return home
}

func (c *coalescer) mask(v variableID) uint64 { return 1 << c.members[v].bit }

// relate puts two variables in one family, if there is room.
func (c *coalescer) relate(a, b variableID) {
	if c.members[a].family == nil {
		c.members[a].family = &family{first: a, size: 1}
	}
	big, small := c.members[a].family, family{first: b, size: 1}
	if f := c.members[b].family; f == big {
		return
	} else if f != nil {
		small = *f
	}
	if big.size+small.size > 64 {
		return
	}
	for v := small.first; v != 0; big.size++ {
		next := c.members[v].next
		c.members[v], big.first, v = member{family: big, next: big.first, bit: uint8(big.size)}, v, next
	}
}

func (c *coalescer) setLive(f *family, live uint64) {
	if f.live != live {
		c.changes, f.live = dense.Append(c.changes, change{f, f.live}), live
	}
}

func (c *coalescer) read(variables ...variableID) {
	for _, v := range variables {
		if f := c.members[v].family; f != nil {
			c.setLive(f, f.live|c.mask(v))
		}
	}
}

// write notes that a variable is set while others are needed, of which source has the same value.
func (c *coalescer) write(v, source variableID) {
	f := c.members[v].family
	if f == nil {
		return
	}
	others := f.live &^ c.mask(v)
	if c.members[source].family == f {
		others &^= c.mask(source)
	}
	c.members[v].conflicts |= others
	c.setLive(f, f.live&^c.mask(v))
}

// writeResults writes them all at once. A body leaves those that are absent as they were.
func (c *coalescer) writeResults(call *dcplus.Call) {
	for _, result := range call.Results {
		c.read(c.ofFlow[result])
	}
	for _, result := range call.Results {
		v := c.ofFlow[result]
		c.write(v, 0)
		if f := c.members[v].family; f != nil && !call.Callee.External && call.Count == 0 {
			f.unset |= c.mask(v)
		}
	}
}

func (c *coalescer) walk(body block) {
	for _, e := range slices.Backward(body) {
		if e.split != nil {
			c.walkSwitch(e)
			continue
		}
		switch st := &c.list[e.step]; st.kind {
		case stepMarker:
			continue
		case stepCall:
			c.read(c.reads(st)...)
			c.writeResults(c.node.Defs[st.origin.Index].Call)
		case stepUpdate:
			c.read(c.reads(st)...)
			c.write(st.target, 0)
			c.read(st.target)
		case stepAssign:
			// An aggregate is written part by part, while its operands are still being read.
			if !c.variables[st.target].scalar {
				c.read(c.reads(st)...)
			}
			c.write(st.target, st.source)
		}
		c.read(c.reads(&c.list[e.step])...)
	}
}

func (c *coalescer) walkSwitch(e entry) {
	start, first := len(c.changes), len(c.outcomes)
	for _, b := range e.branches {
		c.walk(b.body)
		c.stamp++
		for _, undo := range slices.Backward(c.changes[start:]) {
			f := undo.family
			if f.stamp != c.stamp {
				f.stamp, c.outcomes = c.stamp, dense.Append(c.outcomes, change{f, f.live})
			}
			f.live = undo.live
		}
		c.changes = c.changes[:start]
	}
	for _, outcome := range c.outcomes[first:] {
		outcome.family.merged |= outcome.live
		outcome.family.branches++
	}
	for _, outcome := range c.outcomes[first:] {
		if f := outcome.family; f.branches > 0 {
			if int(f.branches) != c.Flow(e.split.flow).Type.Cardinal() {
				f.merged |= f.live
			}
			c.setLive(f, f.merged)
			f.branches, f.merged = 0, 0
		}
	}
	c.outcomes = c.outcomes[:first]
	c.read(e.cond)
}

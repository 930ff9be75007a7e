package schedule

import (
	"cmp"
	"slices"
)

// A family is up to 64 variables that copies join, each a bit of a mask.
type family struct {
	members []variableID
	live    uint64
}

// A coalescer finds which variables of a family are never needed at once with
// different values (Chaitin, 1982), by one walk from the end of the step.
type coalescer struct {
	*steps
	family    []*family // by variable
	bit       []uint64
	conflicts []uint64
	changes   []change // to undo at the start of a branch
}

type change struct {
	family *family
	live   uint64
}

// coalesce gives, for each variable, the one whose storage it uses.
func coalesce(s *steps, body block) []variableID {
	count := len(s.variables)
	c := &coalescer{steps: s, family: make([]*family, count), bit: make([]uint64, count), conflicts: make([]uint64, count)}
	var copies []*step
	for i := range s.list {
		if st := &s.list[i]; st.kind == stepAssign && st.source != 0 && s.variables[st.source].storage != Input {
			copies = append(copies, st)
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
		if f := c.family[v]; f != nil {
			c.bit[v] = 1 << slices.Index(f.members, v)
			class[v] = c.bit[v]
			if s.variables[v].storage != Local {
				f.live |= c.bit[v]
			}
		}
	}
	c.walk(body)
	for _, st := range copies {
		a, b := home[st.target], home[st.source]
		if s.variables[a].storage == Local {
			a, b = b, a
		}
		if a == b || c.family[a] != c.family[b] || s.variables[b].storage != Local || c.conflicts[a]&class[b] != 0 || c.conflicts[b]&class[a] != 0 {
			continue
		}
		class[a], c.conflicts[a] = class[a]|class[b], c.conflicts[a]|c.conflicts[b]
		for _, member := range c.family[a].members {
			if home[member] == b {
				home[member] = a
			}
		}
	}
	return home
}

func (c *coalescer) relate(a, b variableID) {
	for _, v := range []variableID{a, b} {
		if c.family[v] == nil {
			c.family[v] = &family{members: []variableID{v}}
		}
	}
	if big, small := c.family[a], c.family[b]; big != small && len(big.members)+len(small.members) <= 64 {
		big.members = append(big.members, small.members...)
		for _, member := range small.members {
			c.family[member] = big
		}
	}
}

func (c *coalescer) setLive(f *family, live uint64) {
	if f.live != live {
		c.changes, f.live = append(c.changes, change{f, f.live}), live
	}
}

func (c *coalescer) read(variables ...variableID) {
	for _, v := range variables {
		if f := c.family[v]; f != nil {
			c.setLive(f, f.live|c.bit[v])
		}
	}
}

// write notes that a variable is set while others are needed, of which source has the same value.
func (c *coalescer) write(v, source variableID) {
	f := c.family[v]
	if f == nil {
		return
	}
	others := f.live &^ c.bit[v]
	if c.family[source] == f {
		others &^= c.bit[source]
	}
	c.conflicts[v] |= others
	c.setLive(f, f.live&^c.bit[v])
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
			results := c.node.Defs[st.def].Call.Results
			c.read(st.reads...)
			for _, result := range results {
				c.read(c.ofFlow[result])
			}
			for _, result := range results {
				c.write(c.ofFlow[result], 0)
			}
		case stepUpdate:
			c.read(st.reads...)
			c.write(st.target, 0)
			c.read(st.target)
		case stepAssign:
			// An aggregate is written part by part, while its operands are still being read.
			if !c.variables[st.target].flow.Type.Scalar() {
				c.read(st.reads...)
			}
			c.write(st.target, st.source)
		}
		c.read(c.list[e.step].reads...)
	}
}

func (c *coalescer) walkSwitch(e entry) {
	type outcome struct {
		live     uint64
		branches int // that changed it
		last     int
	}
	outcomes := map[*family]outcome{}
	var touched []*family
	start := len(c.changes)
	for i, b := range e.branches {
		c.walk(b.body)
		for _, undo := range slices.Backward(c.changes[start:]) {
			o, known := outcomes[undo.family]
			if !known {
				touched = append(touched, undo.family)
			}
			if o.last != i+1 {
				outcomes[undo.family] = outcome{o.live | undo.family.live, o.branches + 1, i + 1}
			}
			undo.family.live = undo.live
		}
		c.changes = c.changes[:start]
	}
	for _, f := range touched {
		o := outcomes[f]
		if o.branches != c.Flow(e.split.flow).Type.Cardinal() {
			o.live |= f.live
		}
		c.setLive(f, o.live)
	}
	c.read(e.cond)
}

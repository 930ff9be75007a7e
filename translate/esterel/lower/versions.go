package lower

import (
	"slices"

	"dcc/dcplus"
)

// versions tells which flow holds each variable at a point of control. It is a
// persistent trie on the variables' numbers, in which nil stands for the start
// of the instant, where the memories hold them.
//
// Where control joins, a node only records what it comes from. Its parts are
// worked out when they are first asked for, and are shared wherever nothing was
// assigned, so a join costs nothing for the variables that it does not concern.
type versions struct {
	parts [3]*versions // the two subtries, then the leaf of this node's own variable
	known [3]bool
	flow  dcplus.FlowID // of a leaf, once it is made

	// A join is base, but for what its branches have changed. A branch is
	// exclusive tokens under the clock at, or one token with no clock if it is sure to hold.
	base     *versions
	branches [][]token
	at       dcplus.ClockID
}

const leaf = 2

func joinVersions(base *versions, at dcplus.ClockID, branches ...[]token) *versions {
	branches = slices.DeleteFunc(branches, func(tokens []token) bool {
		return !slices.ContainsFunc(tokens, func(t token) bool { return t.values != base })
	})
	if len(branches) == 0 {
		return base
	}
	return &versions{base: base, branches: branches, at: at}
}

func (v *versions) part(i int) *versions {
	if v == nil {
		return nil
	}
	if !v.known[i] && v.branches != nil {
		branches := make([][]token, len(v.branches))
		for b, tokens := range v.branches {
			for _, t := range tokens {
				branches[b] = append(branches[b], token{clock: t.clock, values: t.values.part(i)})
			}
		}
		v.parts[i], v.known[i] = joinVersions(v.base.part(i), v.at, branches...), true
	}
	return v.parts[i]
}

// find gives the leaf of a variable. Numbers start at 1.
func (v *versions) find(number int) *versions {
	for ; number > 1; number /= 2 {
		v = v.part(number % 2)
	}
	return v.part(leaf)
}

// with is v, but that flow holds a variable.
func (v *versions) with(number int, flow dcplus.FlowID) *versions {
	changed := &versions{parts: [3]*versions{v.part(0), v.part(1), v.part(leaf)}}
	if number == 1 {
		changed.parts[leaf] = &versions{flow: flow}
	} else {
		changed.parts[number%2] = changed.parts[number%2].with(number/2, flow)
	}
	return changed
}

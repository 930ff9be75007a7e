package export

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// maxTurns is the most turns of loops, and elements of index arrays, that are written out.
const maxTurns = 100_000

// unroll replaces each loop by one call for each turn. It gives the root itself when there is no loop.
func unroll(root *dcplus.Node) (*dcplus.Node, error) {
	unrolled, turns := map[*dcplus.Node]*dcplus.Node{}, 0
	for _, original := range dcplus.Reachable(root) {
		node := original.WithCallees(func(callee *dcplus.Node) *dcplus.Node { return unrolled[callee] })
		unrolled[original] = node
		if !slices.ContainsFunc(node.Defs, isLoop) {
			continue
		}
		b := dcplus.NewBuilder(node.Clone())
		b.Node.Defs = nil
		for _, def := range node.Defs {
			if !isLoop(def) {
				b.Node.Defs = append(b.Node.Defs, def)
				continue
			}
			if turns += def.Call.Count; turns > maxTurns {
				return nil, diag.Errorf(def.Pos, "exporting unrolls loops, and these have more than the limit of %d turns", maxTurns)
			}
			unrollLoop(b.At(def.Pos), def.Call, def.At)
		}
		unrolled[original] = b.Node
	}
	return unrolled[root], nil
}

func isLoop(def dcplus.Def) bool { return def.Call != nil && def.Call.Count > 0 }

func unrollLoop(b *dcplus.Builder, loop *dcplus.Call, at dcplus.ClockID) {
	if at == 0 {
		for _, actual := range slices.Concat(loop.Args, loop.Results) {
			b.Synchronise(b.Of(loop.Pacer()), b.Of(actual))
		}
	}
	b.Turns(loop, at)
}

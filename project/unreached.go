package project

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// Unreached warns of the properties in nodes that none of the roots calls, which a proof of those roots leaves out.
func (d *Design) Unreached(roots ...*dcplus.Node) diag.List {
	const shown = 5
	whole := d
	if d.onlyMain() {
		p := *d.Project
		p.Whole = true
		if whole, _ = p.Load(); whole == nil { // what is wrong with the other nodes is no concern of these
			return nil
		}
	}
	// The places stand for the properties, since two instances of a generic node are two nodes.
	seen := map[string]bool{}
	firstNew := func(node *dcplus.Node) (first diag.Pos) {
		for _, assertion := range node.Assertions {
			if assertion.Kind == dcplus.Prove && !seen[assertion.Pos.String()] {
				seen[assertion.Pos.String()], first = true, first.Or(assertion.Pos)
			}
		}
		return first
	}
	for _, node := range dcplus.Reachable(roots...) {
		firstNew(node)
	}
	var warnings diag.List
	for _, node := range slices.Backward(dcplus.Reachable(whole.roots()...)) {
		switch pos := firstNew(node); {
		case !pos.Known():
		case warnings == nil:
			warnings.Warnf(pos, "the properties of %s are not verified: %s does not call it", node.Name, roots[0].Name).
				Hintf("verify it with --main %s", node.Name)
		case len(warnings[0].Notes) < shown:
			warnings[0].Notef(pos, "nor are those of %s", node.Name)
		}
	}
	return warnings
}

package engines

import (
	"slices"
	"strings"

	"dcc/compile"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/sts"
)

// Open gives a root that has the choices of a trace as inputs, as the prover
// sees it. A choice that fits nothing is a warning. With no C file, the
// calls of externals that have no result are left out.
func Open(target Target, choices []trace.Choice) (*dcplus.Node, diag.List) {
	node, messages := compile.Analyse(target.Root, target.Config)
	if messages.Failed() {
		return nil, messages
	}
	given := map[string]bool{} // the columns, and the aggregates that they may be parts of
	for _, choice := range choices {
		for end, c := range choice.Column + "." {
			if strings.ContainsRune("[.", c) {
				given[choice.Column[:end]] = true
			}
		}
	}
	opened, _, err := sts.Open(node, func(choice sts.Choice) bool {
		return given[choice.Name] || choice.Host != nil && len(choice.Host.Outputs) == 0 && len(target.CFiles) == 0
	})
	if messages.Add(err); err != nil {
		return nil, messages
	}
	inputs, _ := trace.Layouts(opened)
	columns := slices.Sorted(slices.Values(inputs.Names()))
	for _, choice := range choices {
		if _, found := slices.BinarySearch(columns, choice.Column); !found {
			messages.Warnf(choice.Pos, "the column %s is ignored: %s leaves nothing of that name open", choice.Column, node.Name)
		}
	}
	return opened, messages
}

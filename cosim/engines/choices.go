package engines

import (
	"slices"
	"strings"

	"dcc/compile"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/sts"
	"dcc/sts/verify"
)

// Open gives a root as the prover sees it, with the choices of a trace as inputs
// and with the properties of a request. A choice that fits nothing is a warning.
// With no C file, the calls of externals that have no result are left out.
func Open(target Target, choices []trace.Choice, request verify.Request) (*dcplus.Node, diag.List) {
	if len(choices)+len(request.Expressions)+len(request.Never)+len(request.Observers) == 0 {
		return target.Root, nil
	}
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
	opened, err := verify.Observed(node, request, func(node *dcplus.Node) (*dcplus.Node, error) {
		opened, _, err := sts.Open(node, func(choice sts.Choice) bool {
			return given[choice.Name] || choice.Host != nil && len(choice.Host.Outputs) == 0 && len(target.CFiles) == 0
		})
		return opened, err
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

package compile

import "dcc/dcplus"

// analyses take any checked node to acyclic bDC+.
var analyses = []pass{
	{name: "expand", apply: everywhere(expand)},
}

func expand(r *run, node *dcplus.Node) *dcplus.Node {
	expanded, err := dcplus.Expand(node, nil)
	if err == nil && !node.External {
		err = dcplus.CheckDefined(expanded)
	}
	r.messages.Add(err)
	return expanded
}

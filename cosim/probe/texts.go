package probe

import (
	"slices"

	"dcc/cgen"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

// A textless flow holds a type of the user's C, which lacks the function that would write it.
type textless struct {
	Flow
	function string
}

// DropTextless takes out of the list the flows of host types that the user's C files cannot write as text.
func (d *Design) DropTextless(cFiles []string) error {
	holdsHost := func(flow Flow) bool { return flow.Type.Holds(dcplus.KindHost) }
	if !slices.ContainsFunc(d.Flows, holdsHost) {
		return nil
	}
	host, err := cgen.ReadHost(d.Node, &schedule.Program{}, cFiles)
	if err != nil || !host.HasExternals() && len(host.Headers) == 0 { // with no C, a value stays the text that the trace gave
		return err
	}
	d.Flows = slices.DeleteFunc(d.Flows, func(flow Flow) bool {
		if !holdsHost(flow) {
			return false
		}
		alone := dcplus.NewBuilder(dcplus.NewNode("", dcplus.NodeFunction, diag.Pos{}))
		alone.Output("", flow.Type, dcplus.Tick)
		conversions := new(cgen.Host).TraceDefinitions(alone.Node)
		at := slices.IndexFunc(conversions, host.Lacks)
		if at >= 0 {
			d.textless = append(d.textless, textless{flow, conversions[at].Name})
		}
		return at >= 0
	})
	return nil
}

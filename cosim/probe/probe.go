package probe

import (
	"dcc/dcplus"
	"dcc/internal/diag"
)

// A Design is a root whose flows can be watched.
type Design struct {
	// Node is the root in bDC+, with the same ports. Only loops and externals are still calls.
	Node *dcplus.Node
	// Flows lists the root's own flows, then those of each instance, in the order
	// of the source. The root's ports are not among them.
	Flows []Flow
	// Instances lists the calls of nodes that have a body, each after its caller. One stands for all turns of a loop.
	Instances []Instance

	source   *dcplus.Node
	textless []textless
}

// An Instance is one call of a node that has a body. An Esterel module that
// another runs is a part of that one, though its name is in the paths of its flows.
type Instance struct {
	Path, Caller string // "" is the root
	Node         *dcplus.Node
	Pos          diag.Pos       // of the call
	Origin       *dcplus.Origin // as the flows of Design.Node have it
}

// A Flow is a flow, signal or variable of the source, in one instance.
type Flow struct {
	Path     string // unique; it names the flow's columns
	Instance string // the path of its instance; "" for the root
	Type     *dcplus.Type
	Role     dcplus.Role   // RolePlain, RoleEvent or RolePure
	Pos      diag.Pos      // of its declaration
	ID       dcplus.FlowID // in Design.Node; none within a loop
	Own      dcplus.FlowID // in the node of its instance

	presence dcplus.FlowID // of a valued signal
	part     []int         // the indices that lead from the whole to what Path and Type speak of

	loop   *loop // the outermost that it is within
	inner  *Flow // what it is in that one's body
	sparse int   // how many of its first indices are turns that decide whether it is present
}

// Open prepares a checked root. The design is nil when there are errors.
// Esterel needs to have been translated with Request.Views.
func Open(root *dcplus.Node) (*Design, diag.List) {
	o := &opener{bodies: map[*dcplus.Node]*Design{}}
	d := o.open(root, false)
	return d, o.messages
}

// Watch gives the root with more outputs after its own: the Ports of each of the flows.
func (d *Design) Watch(flows []Flow) *dcplus.Node {
	b := dcplus.NewBuilder(d.Node.Clone())
	wholes := make([]*Flow, len(flows))
	for i := range flows {
		wholes[i] = &flows[i]
	}
	for i, c := range d.bring(b, wholes) {
		for _, port := range flows[i].Ports() {
			b.At(port.Pos)
			if port.Looped() && port.Role != dcplus.RolePlain { // it is false in the turns where it is absent
				port.Role = dcplus.RolePure
			} else if c.presence != 0 {
				Show(b, port.Path, partOf(b, c.presence, port.part[:port.sparse]), dcplus.RolePresence)
			}
			Show(b, port.Path, partOf(b, c.value, port.part), port.Role)
		}
	}
	return b.Node
}

// Show adds to a root in bDC+ an output that copies a flow, on its clock, and never stops the run.
func Show(b *dcplus.Builder, name string, source dcplus.FlowID, role dcplus.Role) {
	clock := b.Flow(source).Clock
	id := b.Output(name, b.Flow(source).Type, clock)
	b.Flow(id).Role, b.Flow(id).Pragmas = role, []dcplus.Pragma{dcplus.Lenient}
	b.Equ(id, b.Read(source), clock)
}

// Paths lists the paths of some flows.
func Paths(flows []Flow) []string {
	paths := make([]string, len(flows))
	for i, flow := range flows {
		paths[i] = flow.Path
	}
	return paths
}

package dcplus

// A Port is one input or output as a user sees it: a column of a trace (or
// several, for an aggregate) and a member of the C interface. Its fields other
// than Name and Type are flows of the node, or none.
//
// A port is present when its Presence is true or, if it has no Presence, when
// its Value is present.
type Port struct {
	Name string
	Type *Type
	// Event is set when the port is true whenever it is present. In an input
	// trace, false then means absent.
	Event bool

	Value     FlowID // none for a pure signal
	Presence  FlowID
	Undefined FlowID // see RoleUndefined
	Read      FlowID // see RoleRead; it is an output of the node
}

// Ports groups the interface of n by the roles of its flows.
func (n *Node) Ports() (inputs, outputs []Port) {
	inputs, outputs = n.ports(n.Inputs), n.ports(n.Outputs)
	read := map[string]FlowID{}
	for _, id := range n.Outputs {
		if n.Flows[id].Role == RoleRead {
			read[n.Flows[id].Name] = id
		}
	}
	for i := range inputs {
		inputs[i].Read = read[inputs[i].Name]
	}
	return inputs, outputs
}

func (n *Node) ports(flows []FlowID) []Port {
	var ports []Port
	var presence FlowID
	for _, id := range flows {
		switch flow := &n.Flows[id]; flow.Role {
		case RolePresence:
			presence = id
		case RolePure:
			ports = append(ports, Port{Name: flow.Name, Type: Bool, Event: true, Presence: id})
		case RoleUndefined:
			ports[len(ports)-1].Undefined = id
		case RolePlain, RoleEvent:
			ports = append(ports, Port{Name: flow.Name, Type: flow.Type, Event: flow.Role == RoleEvent, Value: id, Presence: presence})
			presence = 0
		}
	}
	return ports
}

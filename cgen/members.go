package cgen

import (
	"fmt"

	"dcc/dcplus"
)

// A Member is a part of the input or output struct that is no aggregate.
type Member struct {
	Name   string // as a column of a trace, or a port's name with _present or _read
	Type   *dcplus.Type
	Output bool
	// These designate members for offsetof. Those of an output's flags may be "".
	Value, Presence, Undefined string
}

// Members lists those of the inputs, then those of the outputs.
func (d *Design) Members() []Member {
	var members []Member
	var add func(m Member, shadow *dcplus.Type)
	add = func(m Member, shadow *dcplus.Type) {
		if !m.Type.Aggregate() {
			members = append(members, m)
			return
		}
		for i := range m.Type.Parts() {
			part, partShadow := m, shadow
			if m.Type.Kind == dcplus.KindArray {
				index := fmt.Sprintf("[%d]", i)
				part.Name, part.Type, part.Value = m.Name+index, m.Type.Elem, m.Value+index
				if shadow != nil {
					part.Undefined, partShadow = m.Undefined+index, shadow.Elem
				}
			} else {
				part.Name, part.Type, part.Value = m.Name+"."+m.Type.Fields[i].Name, m.Type.Fields[i].Type, d.unit.field(m.Type, m.Value, i)
				if shadow != nil {
					part.Undefined, partShadow = d.unit.field(shadow, m.Undefined, i), shadow.Fields[i].Type
				}
			}
			add(part, partShadow)
		}
	}
	inputs, outputs := d.root.Ports()
	member := d.ports.member
	for side, ports := range [][]dcplus.Port{inputs, outputs} {
		for _, port := range ports {
			if port.Presence != 0 {
				add(Member{Name: port.Name + pick(port.Value == 0, "", "_present"), Type: dcplus.Bool, Output: side == 1, Value: member[port.Presence]}, nil)
			}
			if port.Value != 0 {
				add(Member{port.Name, port.Type, side == 1, member[port.Value], member[port.Presence], member[port.Undefined]}, d.root.Flows[port.Undefined].Type)
			}
		}
	}
	for _, port := range inputs {
		if port.Read != 0 {
			add(Member{Name: port.Name + "_read", Type: dcplus.Bool, Output: true, Value: member[port.Read]}, nil)
		}
	}
	return members
}

package cgen

// Names are those of the C interface of a design.
type Names struct{ Prefix, State, Inputs, Outputs, Reset, Step, Message, Position string }

// Names gives the names that the header declares, for code that is written around the design.
func (d *Design) Names() Names {
	u := d.unit
	return Names{u.prefix, u.stateType, u.inputsType, u.outputsType, u.resetName, u.stepName, u.messageName, u.positionName}
}

package reference

import "dcc/dcplus"

// A Claim is a Prove assertion of one instance, at one instant.
type Claim struct {
	Assertion *dcplus.Assertion
	Active    bool // its clock is
	Known     bool // the instant got as far as its value
	Value     Part
}

// Refuted reports whether the property is false. An undefined or faulty one is not.
func (c *Claim) Refuted() bool { return c.Active && c.Known && !c.Value.flawed() && c.Value.Word == 0 }

type claim struct {
	assertion *dcplus.Assertion
	signal
}

// Claims gives the properties as they were at the last Step: those of the
// callees, then those of the root in the order of its table.
func (m *Machine) Claims() []Claim {
	claims := make([]Claim, len(m.claims))
	for i, c := range m.claims {
		claims[i] = Claim{Assertion: c.assertion, Active: c.presence.yes(), Known: c.value.known}
		if c.value.known {
			claims[i].Value = c.value.parts[0]
		}
	}
	return claims
}

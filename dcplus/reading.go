package dcplus

// Reading tells who decides whether an input of the main node is present.
type Reading uint8

// The ways to read an input.
const (
	ReadAlways   Reading = iota // it is present at every step
	ReadOptional                // the environment decides
	ReadDemanded                // the program decides
)

// Reading tells how an input of a node with no clock equations is read.
func (n *Node) Reading(input Port) Reading {
	switch {
	case input.Presence != 0:
		return ReadOptional
	case input.Read != 0 || n.Flows[input.Value].Clock != Tick:
		return ReadDemanded
	}
	return ReadAlways
}

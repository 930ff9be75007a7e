package separate

import "dcc/dcplus"

// Bodies gives the operators that each C function stands for.
func (u *Unit) Bodies() map[*dcplus.Node]*dcplus.Node {
	bodies := map[*dcplus.Node]*dcplus.Node{}
	for _, c := range u.classes {
		bodies[c.External] = c.Body
	}
	return bodies
}

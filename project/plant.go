package project

import "dcc/dcplus"

// System is what a simulation runs: the main node, in a closed loop with the plant if there is one.
func (d *Design) System() (*dcplus.Node, error) {
	return d.Root()
}

package pnml

import (
	"dcc/devnet"
	"dcc/devnet/petri"
)

// Unmarked gives the arcs of a place/transition net as a Devnet, for the analysis of conflicts.
func Unmarked(plain *petri.Net) *devnet.Net {
	net := &devnet.Net{}
	for _, place := range plain.Places {
		net.Places = append(net.Places, devnet.Place{Name: place.Name})
	}
	for i, t := range plain.Transitions {
		u := devnet.Upside{Transition: i, Downsides: make([]devnet.Downside, 1)}
		for _, arc := range t.Arcs {
			bound := devnet.Bound{Place: arc.Place, Least: arc.Least, Most: devnet.Unlimited, Takes: max(-arc.Change, 0)}
			if arc.Below > 0 {
				bound.Most = arc.Below - 1
			}
			if u.Bounds = append(u.Bounds, bound); arc.Change > 0 {
				u.Downsides[0].Puts = append(u.Downsides[0].Puts, devnet.Put{Place: arc.Place})
			}
		}
		net.Transitions, net.Upsides = append(net.Transitions, devnet.Transition{Name: t.Name}), append(net.Upsides, u)
	}
	return net
}

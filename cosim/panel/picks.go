package panel

import (
	"fmt"
	"slices"
	"strings"

	"dcc/cosim/probe"
	"dcc/cosim/trace"
)

// Each column costs time at each instant. These are the most that are made of one internal flow, of those within loops, and of all.
const (
	maxFlowColumns = 4096
	maxLoopColumns = 20_000
	maxColumns     = 500_000
)

// maxPicks is how many parts of the other flows stay outputs.
const maxPicks = 256

// choose gives a flow for each port that shows the inside of the design. It spares those past the limits, but for some picked scalars.
func (d *design) choose(picks []string) (flows []probe.Flow) {
	columns, inLoops := 0, 0
	for _, flow := range d.probed.Flows {
		leaves := flow.Type.Leaves()
		if leaves > maxFlowColumns || columns+leaves > maxColumns || flow.Looped() && inLoops+leaves > maxLoopColumns {
			d.spared = append(d.spared, flow)
			continue
		}
		ports := flow.Ports()
		if ports[0].Path != flow.Path {
			d.sparse = append(d.sparse, flow)
		}
		if flows, columns = append(flows, ports...), columns+leaves; flow.Looped() {
			inLoops += leaves
		}
	}
	for _, id := range picks {
		if part, found := d.sparedScalar(id); found {
			flows = append(flows, part)
		}
	}
	return flows
}

func (d *design) sparedScalar(id string) (probe.Flow, bool) {
	for _, flow := range d.spared {
		if selector, within := strings.CutPrefix(id, flow.Path); within {
			if part, found := flow.Pick(selector); found && !part.Type.Aggregate() {
				return part, true
			}
		}
	}
	return probe.Flow{}, false
}

// pick notes the spared scalars among some IDs, and reports whether the design must be compiled again for them.
func (s *Session) pick(ids []string) (added bool) {
	for _, id := range ids[:min(len(ids), maxPicks)] {
		if s.run == nil || s.run.spans[id] != (span{}) || slices.Contains(s.picks, id) {
			continue
		}
		if _, found := s.run.sparedScalar(id); found {
			s.picks, added = append(s.picks, id), true
		}
	}
	if added && len(s.picks) > maxPicks {
		s.picks = slices.DeleteFunc(s.picks, func(id string) bool { return !slices.Contains(ids, id) })
	}
	return added
}

// offer gives, of the first spared flows that fit a query, the first scalar of the part that it names. A note tells how to name another.
func (d *design) offer(query string) (offers []signal, notes []string) {
	const most = 5
	name, selector, indexed := strings.Cut(strings.TrimSpace(query), "[")
	if indexed {
		if selector = "[" + selector; strings.Count(selector, "[") > strings.Count(selector, "]") {
			selector = strings.TrimSuffix(selector+"]", "[]")
		}
	}
	for _, flow := range d.spared {
		// The fields that come before the first index are a part of the selector.
		own, fields := name, ""
		for dot := len(name); dot > 0 && !holdsWords(flow.Path, own); {
			dot = max(strings.LastIndexByte(name[:dot], '.'), 0)
			own, fields = name[:dot], name[dot:]
		}
		part, found := flow.Pick(fields + selector)
		if own == "" && name != "" || !found && fields != "" || len(notes) == most {
			continue
		}
		for part.Type.Aggregate() {
			part = part.Part(0)
		}
		if flow.Type.Aggregate() {
			notes = append(notes, fmt.Sprintf("%s is %s: type the indices of an element, as in %s", flow.Path, flow.Type, part.Path))
		}
		if found && d.spans[part.Path] == (span{}) && len(offers) < most {
			column := trace.Column{Type: part.Type}
			offers = append(offers, signal{ID: part.Path, Name: part.Path, Role: roleInternal, Kind: kindOf(column), Type: part.Type.String(), Port: part.Path})
		}
	}
	return offers, notes
}

package panel

import (
	"fmt"
	"slices"
	"strings"

	"dcc/clockcalc/view"
	"dcc/cosim/probe"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// A tick is one clock of the tree.
type tick struct {
	Parent    int      `json:"parent"` // an index, or -1
	Condition string   `json:"condition"`
	Place     place    `json:"place,omitzero"`
	Witness   string   `json:"witness,omitempty"` // the ID of the signal that is true when it is active
	Flows     []member `json:"flows"`
	More      int      `json:"more"`
}

type member struct {
	Instance string `json:"instance"`
	Name     string `json:"name"`
	ID       string `json:"id"`
}

type clockTree struct {
	Verdict []string  `json:"verdict"`
	Ticks   []tick    `json:"ticks"`
	Problem []message `json:"problem"`
}

// maxClocks is how many clocks the tree shows.
const maxClocks = 1000

const clockPrefix = "clock:"

// witnessed lists the clocks whose activity is an output.
func (d *design) witnessed() (clocks []dcplus.ClockID) {
	for id := range d.probed.Node.AllClocks() {
		if id != dcplus.Never && len(clocks) < maxClocks {
			clocks = append(clocks, id)
		}
	}
	return clocks
}

// showClocks adds those outputs to a watched root, and counts them.
func (d *design) showClocks(root *dcplus.Node) int {
	b, clocks := dcplus.NewBuilder(root), d.witnessed()
	for _, clock := range clocks {
		probe.Show(b, fmt.Sprint(clockPrefix, clock), b.Active(clock), dcplus.RolePlain)
	}
	return len(clocks)
}

// labelled gives the design with its flows named as in the run, and with a flow on each
// clock that has the name of its witness. The tree of that node thus speaks of the run's signals.
func (d *design) labelled() *dcplus.Node {
	b := dcplus.NewBuilder(d.probed.Node.Clone()).At(diag.Pos{})
	for _, flow := range slices.Backward(d.probed.Flows) { // an argument goes by its caller's name
		if !flow.Looped() && !slices.Contains(b.Node.Inputs, flow.ID) && !slices.Contains(b.Node.Outputs, flow.ID) {
			b.Flow(flow.ID).Name = flow.Path
		}
	}
	for _, clock := range d.witnessed() {
		b.Equ(b.Local(fmt.Sprint(clockPrefix, clock), dcplus.Bool, clock), b.Bool(true), clock)
	}
	return b.Node
}

func (s *Session) clocks(struct{}) (clockTree, error) {
	d := s.run.design
	original, messages := view.New(d.target.Root, view.Scope{})
	labelled, more := view.New(d.labelled(), view.Scope{All: true})
	if original == nil || labelled == nil {
		return clockTree{Problem: d.shelf.messages(append(messages, more...))}, nil
	}
	answer, clocks := clockTree{Verdict: original.Tree().Sentences()}, labelled.Tree().Clocks
	if len(clocks) > maxClocks {
		answer.Verdict = append(answer.Verdict, fmt.Sprintf("These are the first %d of %d clocks: dcc clocks --all lists them.", maxClocks, len(clocks)))
	}
	for _, clock := range clocks[:min(len(clocks), maxClocks)] {
		answer.Ticks = append(answer.Ticks, d.tick(clock))
	}
	return answer, nil
}

func (d *design) tick(clock view.Clock) tick {
	const mostMembers = 100
	t := tick{Parent: clock.Parent - 1, Condition: clock.Condition, Place: d.shelf.parse(clock.Pos)}
	for _, flow := range clock.Flows {
		id := flow.Name
		if _, known := d.spans[id]; !known || flow.Role == string(roleInput) {
			id = identify(id, roleInput)
		}
		switch _, known := d.spans[id]; {
		case !known: // it is of the translation's making
		case strings.HasPrefix(id, clockPrefix):
			t.Witness = id
		case len(t.Flows) == mostMembers:
			t.More++
		default:
			t.Flows = append(t.Flows, member{flow.Instance, strings.TrimPrefix(flow.Name, flow.Instance+"."), id})
		}
	}
	return t
}

package distribute

import (
	"maps"
	"slices"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/distribute/architecture"
	"dcc/internal/diag"
	"dcc/optimise"
)

// A Place is a processor or the environment.
type Place = architecture.Place

// Home is the place of the inputs and outputs.
const Home = architecture.Home

// A Plan is a distributed design.
type Plan struct {
	*architecture.Topology
	// Whole is the design in bDC+. The flows and clocks of the plan are its own.
	Whole    *dcplus.Node
	Parts    []*Part    // by place
	Messages []*Message // by round, then by sender, then by receiver
	Routes   []*Route   // by sender, then by receiver
	// Remainder is set when no processor names the main node, so that the First has what the others leave.
	Remainder bool

	values map[dcplus.FlowID]*Value
	config compile.Config
	cut    *optimise.Cut
}

// A Part is the program of one place.
type Part struct {
	// Node has an input for each value that the place receives and an output for each
	// that it sends. At Home, those of the design come first.
	Node           *dcplus.Node
	Received, Sent []*Value
	Tasks          []Task

	early  []dcplus.FlowID // of Node: what is worth computing before the place waits
	clocks map[dcplus.ClockID]dcplus.ClockID
}

// A Task is work that a place does after the messages of a round, at the instants of a clock.
type Task struct {
	Round int
	Clock dcplus.ClockID
	Time  float64 // in nanoseconds
}

// A Value is a flow that leaves its place.
type Value struct {
	Flow  dcplus.FlowID
	Name  string // unique among the values
	Type  *dcplus.Type
	Clock dcplus.ClockID
	Taint optimise.Taint // if not zero, the value may be faulty or undefined, and its shadow goes with it
}

// A Message carries the values that are present, and is sent at the instants of its clock.
type Message struct {
	From, To Place
	Round    int // from 1
	Clock    dcplus.ClockID
	Loads    []Load
	// Starts is set when it begins the receiver's instant, and Ends when it tells that the sender's went well.
	Starts, Ends bool
}

// A Load is one value of a message.
type Load struct {
	*Value
	// ForClock is set when the receiver needs it only to compute its clocks.
	ForClock bool

	order int32 // in which the receiver takes the values of a round
}

// A Route is the FIFO from one place to a neighbour.
type Route struct {
	From, To Place
	Link     *architecture.Link
	Messages []*Message
}

// Make distributes a checked root over a checked architecture. The plan is nil when there are errors.
func Make(root *dcplus.Node, target *architecture.Architecture, config compile.Config) (*Plan, diag.List) {
	s, messages := start(root, target, config)
	if s == nil {
		return nil, messages
	}
	if s.slice(); !s.problems.Failed() {
		s.makeMessages()
		s.makeParts()
		s.findTaints()
		s.makeRoutes(&s.problems)
	}
	if messages = append(messages, s.problems...); messages.Failed() {
		return nil, messages
	}
	return s.Plan, messages
}

// start analyses a design, and finds what the mapping names. It gives nil when there are errors.
func start(root *dcplus.Node, target *architecture.Architecture, config compile.Config) (*slicer, diag.List) {
	var messages diag.List
	if target == nil || len(target.Processors) == 0 {
		messages.Errorf(root.Pos, "there is no processor to distribute %s over", root.Name).Hintf("add a table [processor.NAME] to dcc.toml for each")
		return nil, messages
	}
	topology, err := target.Topology()
	messages.Add(err)
	if messages.Add(compile.Lowerable(root)); messages.Failed() {
		return nil, messages
	}
	marked, main := withOrigin(root)
	analysed, messages := compile.Analyse(marked, config)
	if analysed == nil {
		return nil, messages
	}
	p := &Plan{Topology: topology, Whole: optimise.Normalise(analysed), config: config, values: map[dcplus.FlowID]*Value{}, cut: optimise.NewCut(config.Options)}
	s := newSlicer(p, mapComponents(p, main, target.Plant, &messages), newEstimator(p, &messages))
	if messages.Failed() {
		return nil, messages
	}
	return s, messages
}

// NameOf is the name of a flow of the whole, as messages bear it if they do.
func (p *Plan) NameOf(flow dcplus.FlowID) string {
	if value := p.values[flow]; value != nil {
		return value.Name
	}
	return p.Whole.Flows[flow].Name
}

// findTaints asks the whole design, where most is known, which values can be faulty or undefined.
func (p *Plan) findTaints() {
	var values []*Value
	for _, flow := range slices.Sorted(maps.Keys(p.values)) {
		values = append(values, p.values[flow])
	}
	whole := optimise.Ports(p.Whole)
	shown, b := len(whole.Outputs), dcplus.NewBuilder(whole)
	for _, value := range values {
		b.Equ(b.Output("", value.Type, value.Clock), b.Read(value.Flow), value.Clock)
	}
	total := p.cut.Faults(compile.BeforeFaults(whole, p.config), make([]optimise.Taint, len(whole.Inputs)), shown)
	for i, port := range total.Sent {
		values[i].Taint = port.Taint
	}
}

func (p *Plan) makeRoutes(problems *diag.List) {
	for from := range Place(len(p.Places)) {
		for _, to := range p.Neighbours(from) {
			r := &Route{From: from, To: to, Link: p.Link(from, to)}
			r.Messages = slices.DeleteFunc(slices.Clone(p.Messages), func(m *Message) bool { return m.From != from || m.To != to })
			if len(r.Messages) == 0 {
				continue
			}
			if p.Routes = append(p.Routes, r); r.Link.Capacity != 0 && r.Link.Capacity < r.Capacity() {
				problems.Errorf(r.Link.Pos, "the link %s holds %d bytes, but an instant can send %d from %s to %s",
					r.Link.Text, r.Link.Capacity, r.Capacity(), p.Places[from].Text, p.Places[to].Text).
					Hintf("a FIFO that can fill up could deadlock: raise capacity, or map together the components that exchange most")
			}
		}
	}
}

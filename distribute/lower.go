package distribute

import (
	"cmp"
	"slices"
	"strconv"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/optimise"
	"dcc/schedule"
)

// A Program is the step program of a place. At Home it has the interface of the
// design, and elsewhere none. It communicates by calling primitives as externals.
type Program struct {
	*schedule.Program
	Primitives []Primitive
	Lost       map[Place]int64 // the site at which it stops when a neighbour is gone
}

// A Primitive is an external function that the run-time provides.
type Primitive struct {
	Name   string
	Action Action
	Peer   Place
	Type   *dcplus.Type // of the value that it takes or gives
}

// An Action is what a primitive does.
type Action uint8

// The actions. Flush and Await give a site, which is not zero when the run stops.
const (
	Put   Action = iota // adds a value to the next message
	Flush               // sends that message; its argument tells whether it starts the first instant
	Await               // receives a message, but never one that Starts: that comes before the step
	Get                 // takes the next value from it
	Need                // does nothing, once its argument is computed
)

// Lower gives the program of each place.
func (p *Plan) Lower() []*Program {
	programs, nodes := make([]*Program, len(p.Parts)), make([]*dcplus.Node, len(p.Parts))
	for place := range Place(len(p.Parts)) {
		w := p.newWeaver(place)
		w.weave()
		programs[place], nodes[place] = w.program, w.Node
	}
	for place, node := range nodes {
		programs[place].Program = compile.AfterFaults(node, p.cut.Sites(), p.config)
	}
	return programs
}

// A weaver turns the ports of a Total part into calls of primitives, and puts these in order with its other effects.
type weaver struct {
	*dcplus.Builder
	plan    *Plan
	place   Place
	program *Program

	received, sent map[*Value]optimise.Shadowed
	clocks         map[dcplus.ClockID]dcplus.ClockID // from the whole
	early          []dcplus.FlowID
	equations      map[dcplus.FlowID]dcplus.ExprID // of the outputs that are no more
	externals      map[Primitive]*dcplus.Node
}

func (p *Plan) newWeaver(place Place) *weaver {
	part := p.Parts[place]
	node := part.Node.Clone()
	inputs, outputs := len(node.Inputs)-len(part.Received), len(node.Outputs)-len(part.Sent)
	node.Inputs, node.Outputs = node.Inputs[:inputs], node.Outputs[:outputs]
	node = optimise.Ports(node)
	shown := len(node.Outputs)
	node.Inputs, node.Outputs = part.Node.Inputs, append(node.Outputs, part.Node.Outputs[outputs:]...)

	// More outputs tell what becomes of the early flows, and of the clocks of the messages.
	b := dcplus.NewBuilder(node)
	for _, id := range part.early {
		flow := *b.Flow(id)
		b.Equ(b.Output("", flow.Type, flow.Clock), b.Read(id), flow.Clock)
	}
	clocks := p.clocksOfMessages(place)
	for _, clock := range clocks {
		b.Equ(b.Output("", dcplus.Bool, part.clocks[clock]), b.Bool(true), part.clocks[clock])
	}
	taints := make([]optimise.Taint, inputs)
	for _, value := range part.Received {
		taints = append(taints, value.Taint)
	}
	total := p.cut.Faults(compile.BeforeFaults(node, p.config), taints, shown)

	w := &weaver{
		Builder: dcplus.NewBuilder(total.Node), plan: p, place: place, program: &Program{Lost: map[Place]int64{}},
		received: map[*Value]optimise.Shadowed{}, sent: map[*Value]optimise.Shadowed{},
		clocks: map[dcplus.ClockID]dcplus.ClockID{}, externals: map[Primitive]*dcplus.Node{}, equations: map[dcplus.FlowID]dcplus.ExprID{},
	}
	for _, def := range w.Node.Defs {
		if def.Kind == dcplus.DefEqu {
			w.equations[def.Flow] = def.Expr
		}
	}
	for i, value := range part.Received {
		w.received[value] = total.Received[inputs+i]
	}
	for i, value := range part.Sent {
		w.sent[value] = total.Sent[i]
	}
	for _, port := range total.Sent[len(part.Sent):][:len(part.early)] {
		w.early = append(w.early, port.Value)
	}
	for i, port := range total.Sent[len(part.Sent)+len(part.early):] {
		w.clocks[clocks[i]] = w.Flow(port.Value).Clock
	}
	if w.Node.Inputs = w.Node.Inputs[:inputs]; len(total.Sent) > 0 {
		w.Node.Outputs = w.Node.Outputs[:slices.Index(w.Node.Outputs, total.Sent[0].Value)]
	}
	if place == Home {
		w.Node.Name = p.Whole.Name
	}
	for _, peer := range p.Neighbours(place) {
		processor := p.Places[peer]
		w.program.Lost[peer] = p.cut.Site(dcplus.Site{Pos: processor.Pos.Or(p.Whole.Pos), Message: "the link with " + processor.Text + " is lost"})
	}
	return w
}

func (p *Plan) clocksOfMessages(place Place) []dcplus.ClockID {
	var clocks []dcplus.ClockID
	for _, m := range p.Messages {
		if m.From == place || m.To == place {
			clocks = append(clocks, m.Clock)
			for _, load := range m.Loads {
				clocks = append(clocks, load.Clock)
			}
		}
	}
	slices.Sort(clocks)
	return slices.Compact(clocks)
}

// An exchange is the sending of a message, or the taking of one value. With no load, it takes an empty message.
type exchange struct {
	*Message
	load *Load
}

// exchanges lists what a place does with messages, in order.
func (p *Plan) exchanges(place Place) []exchange {
	var list []exchange
	for _, m := range p.Messages {
		if m.From == place || m.To == place && len(m.Loads) == 0 {
			list = append(list, exchange{m, nil})
		} else if m.To == place {
			for i := range m.Loads {
				list = append(list, exchange{m, &m.Loads[i]})
			}
		}
	}
	// Sending comes first, with the end of the instant last.
	key := func(e exchange) []int {
		switch {
		case e.From == place:
			return []int{e.Round, 0, int(dcplus.BoolWord(e.Ends))}
		case e.load == nil:
			return []int{e.Round, 2, 0}
		}
		return []int{e.Round, 1, int(e.load.order)}
	}
	slices.SortStableFunc(list, func(a, b exchange) int { return slices.Compare(key(a), key(b)) })
	return list
}

func (w *weaver) weave() {
	exchanges := w.plan.exchanges(w.place)
	arrivals := map[dcplus.FlowID]int{}
	for i, e := range exchanges {
		if e.load != nil {
			arrivals[w.received[e.load.Value].Value], arrivals[w.received[e.load.Value].Shadow] = i+1, i+1
		}
	}
	own := len(w.Node.Defs)
	for _, flow := range w.early {
		w.invoke(Primitive{Action: Need, Type: w.Flow(flow).Type}, w.Flow(flow).Clock, w.equations[flow], 0)
	}
	waiting := takeEffects(w.Node, arrivals, own)
	for i, e := range exchanges {
		w.At(w.plan.Link(e.From, e.To).Pos)
		switch {
		case e.From == w.place:
			waiting.beforeSending(i, e.Ends, w.conditions(e.Message))
			w.send(e.Message)
		case !e.Starts && (e.load == nil || e.load == &e.Loads[0]):
			waiting.beforeWaiting(i)
			w.stopOn(Primitive{Action: Await, Peer: e.From}, w.clocks[e.Clock], 0)
		}
		if e.load != nil {
			port := w.received[e.load.Value]
			w.get(e.From, port.Value, w.clocks[e.load.Clock])
			w.get(e.From, port.Shadow, w.clocks[e.load.Clock])
		}
	}
	waiting.atEnd()
}

// conditions lists the clocks that decide what a message holds.
func (w *weaver) conditions(m *Message) []dcplus.ClockID {
	var clocks []dcplus.ClockID
	for _, load := range m.Loads {
		if load.Clock != dcplus.Tick {
			clocks = append(clocks, w.clocks[load.Clock])
		}
	}
	return clocks
}

func (w *weaver) send(m *Message) {
	for _, load := range m.Loads {
		port, at := w.sent[load.Value], w.clocks[load.Clock]
		w.invoke(Primitive{Action: Put, Peer: m.To, Type: load.Type}, at, w.equations[port.Value], 0)
		if load.Taint != 0 {
			shadow := cmp.Or(w.equations[port.Shadow], w.Zero(load.Type.Shadow()))
			w.invoke(Primitive{Action: Put, Peer: m.To, Type: w.Type(shadow)}, at, shadow, 0)
		}
	}
	first := w.Bool(false)
	if m.Starts {
		first = w.Read(w.First(dcplus.Tick))
	}
	w.stopOn(Primitive{Action: Flush, Peer: m.To, Type: dcplus.Bool}, w.clocks[m.Clock], first)
}

func (w *weaver) get(from Place, flow dcplus.FlowID, at dcplus.ClockID) {
	if flow != 0 && at != dcplus.Never {
		w.Flow(flow).Clock = at
		w.invoke(Primitive{Action: Get, Peer: from, Type: w.Flow(flow).Type}, at, 0, flow)
	}
}

func (w *weaver) stopOn(primitive Primitive, at dcplus.ClockID, arg dcplus.ExprID) {
	if at != dcplus.Never {
		site := w.Local("", dcplus.Int32, at)
		w.invoke(primitive, at, arg, site)
		w.Stop(w.Read(site), at)
	}
}

// invoke calls a primitive. The argument and the result may be none.
func (w *weaver) invoke(primitive Primitive, at dcplus.ClockID, arg dcplus.ExprID, result dcplus.FlowID) {
	if at == dcplus.Never {
		return
	}
	call := dcplus.Call{Callee: w.externals[primitive]}
	if arg != 0 {
		call.Args = []dcplus.FlowID{w.Named(arg, dcplus.Tick)}
	}
	if result != 0 {
		call.Results = []dcplus.FlowID{result}
	}
	if call.Callee == nil {
		call.Callee = w.declare(primitive, &call)
	}
	w.Call(call, at)
}

func (w *weaver) declare(primitive Primitive, call *dcplus.Call) *dcplus.Node {
	verb := [...]string{Put: "put", Flush: "flush", Await: "await", Get: "get", Need: "need"}[primitive.Action]
	b := dcplus.NewBuilder(dcplus.NewNode("dcc_"+verb+"_"+strconv.Itoa(len(w.externals)), dcplus.NodeFunction, w.Pos))
	for _, arg := range call.Args {
		b.Input("", w.Flow(arg).Type, dcplus.Tick)
	}
	for _, result := range call.Results {
		b.Output("", w.Flow(result).Type, dcplus.Tick)
	}
	b.Node.External, w.externals[primitive], primitive.Name = true, b.Node, b.Node.Name
	w.program.Primitives = append(w.program.Primitives, primitive)
	return b.Node
}

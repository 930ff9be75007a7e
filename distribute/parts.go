package distribute

import (
	"maps"
	"slices"

	"dcc/dcplus"
)

// A copier writes the slice of one place as a node. Every entry keeps its name and its position in the source.
type copier struct {
	*slicer
	place Place
	b     *dcplus.Builder
	// What stands in the part for each entry of the whole.
	flows  []dcplus.FlowID
	exprs  []dcplus.ExprID
	clocks map[dcplus.ClockID]dcplus.ClockID
}

func (s *slicer) makeParts() {
	for place, processor := range s.Places {
		c := &copier{
			slicer: s, place: Place(place), b: dcplus.NewBuilder(dcplus.NewNode(s.Whole.Name+"_"+processor.Text, dcplus.NodeReactive, s.Whole.Pos)),
			flows: make([]dcplus.FlowID, len(s.Whole.Flows)), exprs: make([]dcplus.ExprID, len(s.Whole.Exprs)),
			clocks: map[dcplus.ClockID]dcplus.ClockID{dcplus.Tick: dcplus.Tick, dcplus.Never: dcplus.Never},
		}
		c.copyTables()
		c.copyDefinitions()
		part := &Part{Node: c.b.Node, clocks: c.clocks}
		c.addPorts(part)
		s.Parts = append(s.Parts, part)
		s.addTasks(part, c.place)
		for _, flow := range s.earlyFlows(part, c.place) {
			part.early = append(part.early, c.flows[flow])
		}
	}
}

// vertex gives that of an item at this place, or nil.
func (c *copier) vertex(item dcplus.Item) *vertex {
	if id := c.at[c.place][item.Table][item.Index]; id != 0 {
		return &c.vertices[id]
	}
	return nil
}

func (c *copier) computes(flow dcplus.FlowID) bool {
	v := c.vertex(flow.Item())
	return v != nil && !v.received()
}

func (c *copier) copyTables() {
	whole := c.Whole
	for id, flow := range whole.AllFlows() {
		if c.vertex(id.Item()) != nil {
			c.flows[id] = c.b.AddFlow(*flow)
		}
	}
	for id, clock := range whole.AllClocks() {
		if clock.Kind == dcplus.ClockOn && c.vertex(id.Item()) != nil {
			c.clocks[id] = c.b.On(c.clocks[clock.Parent], c.flows[clock.Flow], clock.Value)
		}
	}
	for id, expr := range whole.AllExprs() {
		if c.vertex(id.Item()) == nil {
			continue
		}
		c.exprs[id] = c.b.AddExpr(*expr)
		copied := &c.b.Node.Exprs[c.exprs[id]]
		for i, arg := range copied.Args {
			copied.Args[i] = c.exprs[arg]
		}
		if copied.Op == dcplus.OpRead {
			copied.Imm = dcplus.Word(c.flows[copied.Flow()])
		}
	}
	for id, copied := range c.flows {
		flow := c.b.Flow(copied)
		flow.Clock, flow.Init, flow.Reset, flow.Origin = c.clocks[flow.Clock], c.exprs[flow.Init], c.clocks[flow.Reset], nil
		if flow.Role = dcplus.RolePlain; !c.computes(dcplus.FlowID(id)) {
			flow.Init, flow.Reset = 0, 0
		}
	}
}

func (c *copier) copyDefinitions() {
	for i, def := range c.Whole.Defs {
		switch def.At = c.clocks[def.At]; {
		case def.Call != nil && c.vertex(defItem(i)) != nil:
			def.Call = c.copyCall(*def.Call, def.At)
		case def.Call == nil && c.computes(def.Flow):
			def.Flow, def.Expr = c.flows[def.Flow], c.exprs[def.Expr]
		default:
			continue
		}
		c.b.Node.Defs = append(c.b.Node.Defs, def)
	}
	for _, assertion := range c.assertions[c.place] {
		assertion.Cond, assertion.At = c.exprs[assertion.Cond], c.clocks[assertion.At]
		c.b.Node.Assertions = append(c.b.Node.Assertions, assertion)
	}
}

func (c *copier) copyCall(call dcplus.Call, at dcplus.ClockID) *dcplus.Call {
	call.Args, call.Results = slices.Clone(call.Args), slices.Clone(call.Results)
	for i, arg := range call.Args {
		call.Args[i] = c.flows[arg]
	}
	for i, result := range call.Results {
		if call.Results[i] = c.flows[result]; call.Results[i] == 0 {
			unread := &c.Whole.Flows[result]
			call.Results[i] = c.b.At(unread.Pos).Local(unread.Name, unread.Type, at)
		}
	}
	call.Reset, call.Done, call.Origin = c.clocks[call.Reset], c.flows[call.Done], nil
	return &call
}

func (c *copier) addPorts(part *Part) {
	node, taken := c.b.Node, map[dcplus.FlowID]bool{}
	add := func(side *[]dcplus.FlowID, id dcplus.FlowID, name string, role dcplus.Role) {
		port := c.flows[id]
		if flow := *c.b.Flow(port); taken[port] || side == &node.Outputs && !c.computes(id) {
			port = c.b.At(flow.Pos).Local(name, flow.Type, flow.Clock)
			c.b.Flow(port).Pragmas = flow.Pragmas
			c.b.Equ(port, c.b.Read(c.flows[id]), flow.Clock)
		}
		c.b.Flow(port).Name, c.b.Flow(port).Role, taken[port], *side = name, role, true, append(*side, port)
	}
	if c.place == Home {
		for _, id := range c.Whole.Inputs {
			add(&node.Inputs, id, c.Whole.Flows[id].Name, c.Whole.Flows[id].Role)
		}
		for _, id := range c.Whole.Outputs {
			add(&node.Outputs, id, c.Whole.Flows[id].Name, c.Whole.Flows[id].Role)
		}
	}
	sent := map[*Value]bool{}
	for _, m := range c.Messages {
		for _, load := range m.Loads {
			if m.To == c.place {
				part.Received = append(part.Received, load.Value)
				add(&node.Inputs, load.Flow, load.Name, dcplus.RolePlain)
			} else if m.From == c.place && !sent[load.Value] {
				part.Sent, sent[load.Value] = append(part.Sent, load.Value), true
				add(&node.Outputs, load.Flow, load.Name, dcplus.RolePlain)
			}
		}
	}
}

func (s *slicer) addTasks(part *Part, place Place) {
	clocks, times := clocksOfExprs(s.Whole), map[Task]float64{}
	for _, id := range s.order {
		switch v := &s.vertices[id]; {
		case v.place != place:
		case v.item.Table == dcplus.InExprs && clocks[v.item.Index] != 0:
			times[Task{Round: v.round, Clock: clocks[v.item.Index]}] += s.work.operator(s.Whole, &s.Whole.Exprs[v.item.Index], place)
		case s.call(v) != nil:
			times[Task{Round: v.round, Clock: s.Whole.Defs[v.item.Index].At}] += s.work.call(s.call(v), place)
		}
	}
	part.Tasks = slices.SortedFunc(maps.Keys(times), func(a, b Task) int {
		return slices.Compare([]int{a.Round, int(a.Clock)}, []int{b.Round, int(b.Clock)})
	})
	for i, task := range part.Tasks {
		part.Tasks[i].Time = times[task]
	}
}

// earlyFlows lists the last results of components that a busy place can compute before its
// last wait. The schedule would leave them until they are read, with the place idle meanwhile.
func (s *slicer) earlyFlows(part *Part, place Place) []dcplus.FlowID {
	lastWait, time := 0, 0.0
	for _, m := range s.Messages {
		if m.To == place && !m.Starts {
			lastWait = m.Round
		}
	}
	for _, task := range part.Tasks {
		if task.Round < lastWait {
			time += task.Time
		}
	}
	if time <= worthWaiting(s.Topology, place) {
		return nil
	}
	var early []dcplus.FlowID
	computed := make([]bool, len(s.vertices)) // by then, for the sake of another
	for _, id := range slices.Backward(s.order) {
		v := &s.vertices[id]
		if v.place != place || v.round >= lastWait || v.received() {
			continue
		}
		if !computed[id] && v.item.Table == dcplus.InFlows && s.mapping.results[v.item.Index] {
			early, computed[id] = append(early, dcplus.FlowID(v.item.Index)), true
		}
		for _, need := range v.needs {
			computed[need] = computed[need] || computed[id]
		}
	}
	return early
}

package validate

import (
	"dcc/dcplus"
	"dcc/schedule"
)

// A procedureInstance runs a procedure of a step program, statement by statement.
type procedureInstance[V scalar] struct {
	*machine[V]
	*schedule.Procedure
	cellOf []int // by flow
	calls  []*call[V]
	rings  []*ring
}

func (m *machine[V]) newProcedureInstance(procedure *schedule.Procedure) instance[V] {
	p := &procedureInstance[V]{machine: m, Procedure: procedure, cellOf: make([]int, len(procedure.Node.Flows))}
	first := len(m.cells)
	for id, flow := range procedure.Node.AllFlows() {
		if procedure.Storage[id] == schedule.Memory {
			p.cellOf[id] = m.remember(flow)
		} else {
			p.cellOf[id] = m.allocate(flow.Type)
		}
	}
	for _, site := range procedure.Instances {
		p.calls = append(p.calls, newCall(site.Count, site.Carried, func() instance[V] {
			if site.Callee == nil {
				return m.newExternal(site.External)
			}
			return m.newProcedureInstance(site.Callee)
		}))
	}
	isNew := func(flow *dcplus.Flow) bool { return !m.others[memoryKey{flow.Name, flow.Pos}] }
	p.rings = affordable(findRings(procedure, isNew), len(m.cells)-first)
	for _, r := range p.rings {
		m.longestRing = max(m.longestRing, r.length)
	}
	return p
}

func (p *procedureInstance[V]) Reset() {
	for id := range p.Node.AllFlows() {
		if p.Storage[id] == schedule.Memory {
			p.set(p.cellOf[id], p.initial(p.Node, id)...)
		}
	}
	p.turn(1)
	for _, c := range p.calls {
		c.reset()
	}
}

func (p *procedureInstance[V]) Step(args [][]V) [][]V {
	for id, flow := range p.Node.AllFlows() {
		if p.Storage[id] == schedule.Local || p.Storage[id] == schedule.Output {
			p.set(p.cellOf[id], p.fill(flow.Type, p.Any)...)
		}
	}
	for i, input := range p.Node.Inputs {
		p.set(p.cellOf[input], args[i]...)
	}
	p.runTurned(p.rings, 0)
	results := make([][]V, len(p.Node.Outputs))
	for i, output := range p.Node.Outputs {
		results[i] = p.read(output)
	}
	return results
}

func (p *procedureInstance[V]) read(flow dcplus.FlowID) []V {
	return p.get(p.cellOf[flow], p.Node.Flows[flow].Type)
}

func (p *procedureInstance[V]) value(id dcplus.ExprID) []V { return p.tree(p.Node, id, p.read) }

func (p *procedureInstance[V]) run(body []schedule.Statement) {
	for _, statement := range body {
		switch s := statement.(type) {
		case *schedule.Assign:
			p.set(p.cellOf[s.Target], p.value(s.Value)...)
		case *schedule.Stop:
			p.stopUnlessZero(p.Node.Exprs[s.Site].Type, p.value(s.Site)[0])
		case *schedule.Reset:
			p.calls[s.Instance].reset()
		case *schedule.Switch:
			p.runCase(p.Node.Exprs[s.On].Type, p.value(s.On)[0], s.Cases, p.Node.Exprs[s.On].Type.Cardinal())
		case *schedule.Call:
			args := make([][]V, len(s.Args))
			for i, arg := range s.Args {
				args[i] = p.value(arg)
			}
			for i, result := range p.calls[s.Instance].step(args) {
				p.set(p.cellOf[s.Results[i]], result...)
			}
		}
	}
}

// runCase runs the case for a value, which has so many values left to be.
func (p *procedureInstance[V]) runCase(t *dcplus.Type, on V, cases []schedule.Case, left int) {
	if left == 1 && len(cases) == 1 {
		p.run(cases[0].Body)
	} else if len(cases) > 0 {
		p.either(p.is(t, on, cases[0].Value), func() { p.run(cases[0].Body) }, func() { p.runCase(t, on, cases[1:], left-1) })
	}
}

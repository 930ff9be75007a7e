package report

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/distribute"
	"dcc/internal/diag"
	"dcc/project"
)

// A Meter finds the cost of the instants of scenarios, from the clocks that a simulation finds active. It must be closed.
type Meter struct {
	engines.Simulator
	timeline *timeline
	clocks   []dcplus.ClockID // in the order of the first columns of the simulator's trace
}

// A Profile is the cost of one scenario.
type Profile struct {
	Name     string
	Instants int
	Longest  float64 // of the reactions
	Mean     Cost
}

// NewMeter prepares the simulation of a design, for the plan of its main node.
func NewMeter(plan *distribute.Plan, design *project.Design, config compile.Config, kind engines.Kind) (*Meter, diag.List) {
	m := &Meter{timeline: newTimeline(plan)}
	for _, amounts := range slices.Concat(slices.Concat(m.timeline.work...), m.timeline.sizes, [][]amount{{{clock: dcplus.Tick}}}) {
		for _, a := range amounts {
			m.clocks = append(m.clocks, a.clock)
		}
	}
	slices.Sort(m.clocks)
	m.clocks = slices.Compact(m.clocks)
	b := dcplus.NewBuilder(plan.Whole.Clone())
	b.Node.Outputs = nil
	for i, clock := range m.clocks {
		b.Equ(b.Output("(clock "+strconv.Itoa(i)+")", dcplus.Bool, dcplus.Tick), b.Read(b.Active(clock)), dcplus.Tick)
	}
	b.Node.Outputs = append(b.Node.Outputs, plan.Whole.Outputs...)
	var messages diag.List
	system, err := design.WithPlant(b.Node)
	if messages.Add(err); err != nil {
		return nil, messages
	}
	system, _ = design.Runnable(system)
	if m.Simulator, messages = kind.Prepare(engines.Target{Root: system, Config: config, CFiles: design.CFiles}); m.Simulator == nil {
		return nil, messages
	}
	return m, nil
}

// Measure plays a scenario. One that stops counts up to there.
func (m *Meter) Measure(name string, stimulus cosim.Stimulus) (Profile, error) {
	trace, written := io.Pipe()
	defer func() { _ = trace.Close() }()
	go func() { written.CloseWithError(m.Simulate(stimulus, written)) }()
	rows, active := csv.NewReader(trace), make([]bool, len(m.timeline.plan.Whole.Clocks))
	rows.ReuseRecord = true
	profile := Profile{Name: name, Mean: Cost{Busy: make([]float64, len(m.timeline.plan.Places)), Bytes: map[string]float64{}}}
	for {
		row, err := rows.Read()
		if _, stopped := errors.AsType[*cosim.Stop](err); stopped || err == io.EOF {
			return profile, nil
		} else if err != nil {
			return profile, err
		}
		for i, clock := range m.clocks {
			active[clock] = row[i+1] == "true"
		}
		if active[dcplus.Tick] { // not so in the header and at a silent instant
			profile.add(m.timeline.play(func(amounts []amount) (sum float64) {
				for _, a := range amounts {
					if active[a.clock] {
						sum += a.size
					}
				}
				return sum
			}))
		}
	}
}

func (p *Profile) add(cost Cost) {
	p.Instants++
	moved := func(mean, sample float64) float64 { return mean + (sample-mean)/float64(p.Instants) }
	p.Longest, p.Mean.Reaction = max(p.Longest, cost.Reaction), moved(p.Mean.Reaction, cost.Reaction)
	for place, time := range cost.Busy {
		p.Mean.Busy[place] = moved(p.Mean.Busy[place], time)
	}
	for link, bytes := range cost.Bytes {
		p.Mean.Bytes[link] = moved(p.Mean.Bytes[link], bytes)
	}
}

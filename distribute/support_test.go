package distribute_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/fast"
	"dcc/dcplus"
	"dcc/distribute"
	"dcc/distribute/architecture"
)

// randomTarget maps the components of a design, and some of its flows, on 2 to 4
// processors. Some are duplicated, some links are missing, and the environment may be anywhere.
func randomTarget(root *dcplus.Node, seed uint64) *architecture.Architecture {
	random, target := rand.New(rand.NewPCG(seed, 2)), &architecture.Architecture{}
	for i := range 2 + random.IntN(3) {
		target.Processors = append(target.Processors, architecture.NewProcessor(architecture.Name{Text: fmt.Sprint("p", i)}))
	}
	some := func() *architecture.Processor { return target.Processors[random.IntN(len(target.Processors))] }
	if random.IntN(2) == 0 {
		some().Environment = true
	}
	for i := range random.IntN(2) * (len(target.Processors) - 1) { // a tree
		link := architecture.NewLink(architecture.Name{Text: fmt.Sprint("l", i)}, target.Processors[i+1].Name, target.Processors[random.IntN(i+1)].Name)
		if random.IntN(2) == 0 {
			link.Kind, link.Latency = architecture.Memory, 0
		}
		target.Links = append(target.Links, link)
	}
	for _, name := range mappable(root, random) {
		for more := true; more; more = !root.Effectful() && random.IntN(5) == 0 {
			p := some()
			p.Runs = append(p.Runs, architecture.Name{Text: name})
		}
	}
	return target
}

func mappable(root *dcplus.Node, random *rand.Rand) []string {
	const mostFlows = 24
	expanded, _ := dcplus.Expand(root, nil)
	var components, flows []string
	for _, flow := range expanded.AllFlows() {
		if flow.Origin != nil {
			components = append(components, flow.Origin.Node)
		}
		if isInput := func(input dcplus.FlowID) bool { return expanded.Flows[input].Name == flow.Name }; flow.Name != "" && !slices.ContainsFunc(root.Inputs, isInput) {
			flows = append(flows, flow.Name)
		}
	}
	for call := range expanded.Calls() {
		components = append(components, call.Callee.Name)
	}
	slices.Sort(components)
	random.Shuffle(len(flows), func(i, j int) { flows[i], flows[j] = flows[j], flows[i] })
	if len(components) > 2 && random.IntN(2) == 0 {
		flows = nil
	}
	return append(slices.Compact(components), flows[:min(len(flows), mostFlows)]...)
}

// outcome is a trace with the instant of its stop, which is all that engines must agree on.
func outcome(trace string, err error) string {
	if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
		return fmt.Sprintf("%sstop at %d\n", trace, stop.Instant)
	} else if err != nil {
		return trace + err.Error()
	}
	return trace
}

func stimulus(input string) cosim.Stimulus {
	return cosim.Stimulus{Name: "in.csv", Trace: strings.NewReader(input)}
}

// play runs traces on a kind of engine.
func play(kind engines.Kind, target engines.Target, inputs ...string) string {
	var console, all strings.Builder
	target.Console = &console
	simulator, messages := kind.Prepare(target)
	if simulator == nil {
		return messages.Error()
	}
	for _, input := range inputs {
		var output strings.Builder
		err := simulator.Simulate(stimulus(input), &output)
		all.WriteString(outcome(output.String(), err))
	}
	return all.String() + console.String()
}

func simulate(root *dcplus.Node, config compile.Config, inputs ...string) string {
	return play(engines.Fast(), engines.Target{Root: root, Config: config}, inputs...)
}

type message struct {
	header int32
	values []dcplus.Datum
}

const firstInstant = -1

// A station gives the primitives to the step program of one place, in a goroutine
// that dawdles at random. Its FIFOs have the bounds of the plan, and must never be full.
type station struct {
	primitives map[string]distribute.Primitive
	to, from   map[distribute.Place]chan message
	out, in    map[distribute.Place][]dcplus.Datum
	random     *rand.Rand
}

func (*station) Reset(*dcplus.Node, int) error { return nil }

func (s *station) Call(external *dcplus.Node, _ int, args, results []dcplus.Datum) error {
	switch p := s.primitives[external.Name]; p.Action {
	case distribute.Put:
		s.out[p.Peer] = append(s.out[p.Peer], args...)
	case distribute.Get:
		if len(s.in[p.Peer]) < len(results) {
			clear(results) // the sender's clock was faulty, or the traces will differ
			return nil
		}
		s.in[p.Peer] = s.in[p.Peer][copy(results, s.in[p.Peer]):]
	case distribute.Flush:
		s.send(p.Peer, firstInstant*int32(args[0].Word))
		results[0].Word = 0
	case distribute.Await:
		results[0].Word = dcplus.Word(s.await(p.Peer))
	case distribute.Need:
	}
	return nil
}

func (s *station) send(peer distribute.Place, header int32) {
	for range s.random.IntN(4) {
		runtime.Gosched()
	}
	select {
	case s.to[peer] <- message{header, s.out[peer]}:
		s.out[peer] = nil
	default:
		panic("a FIFO is full")
	}
}

func (s *station) await(peer distribute.Place) int32 {
	m := <-s.from[peer]
	s.in[peer] = m.values
	return m.header
}

func (s *station) close(site int32) {
	for peer := range s.to {
		s.send(peer, site)
	}
}

// interpret runs the step programs of a plan on the simulator, each in a goroutine.
func interpret(plan *distribute.Plan, seed uint64, input cosim.Stimulus) string {
	programs := plan.Lower()
	stations, machines := make([]*station, len(programs)), make([]*fast.Engine, len(programs))
	for place, program := range programs {
		s := &station{
			primitives: map[string]distribute.Primitive{}, to: map[distribute.Place]chan message{}, from: map[distribute.Place]chan message{},
			out: map[distribute.Place][]dcplus.Datum{}, in: map[distribute.Place][]dcplus.Datum{}, random: rand.New(rand.NewPCG(seed, uint64(place))),
		}
		for _, primitive := range program.Primitives {
			s.primitives[primitive.Name] = primitive
		}
		engine, err := fast.New(program.Program, s)
		if err != nil {
			return err.Error()
		}
		stations[place], machines[place] = s, engine
	}
	for _, route := range plan.Routes {
		fifo := make(chan message, len(route.Messages)+1)
		stations[route.From].to[route.To], stations[route.To].from[route.From] = fifo, fifo
	}
	var running sync.WaitGroup
	for place := distribute.Home + 1; int(place) < len(programs); place++ {
		running.Go(func() {
			s := stations[place]
			run, _ := cosim.Start(machines[place], cosim.Stimulus{})
			for s.await(plan.Toward(place, distribute.Home)) <= 0 && run.Next() == nil {
			}
			s.close(int32(programs[place].Lost[plan.Toward(place, distribute.Home)]))
		})
	}
	var output strings.Builder
	err := cosim.Print(machines[distribute.Home], input, &output)
	stations[distribute.Home].close(int32(len(programs[distribute.Home].Sites) - 1))
	running.Wait()
	return outcome(output.String(), err)
}

package abstraction

import (
	"fmt"
	"slices"
	"strings"

	"dcc/clockcalc"
	"dcc/clockcalc/causality"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/words"
)

// A BlackBox is what relates the ports of a node.
type BlackBox struct {
	Inputs       []string     `json:"inputs"`
	Outputs      []string     `json:"outputs"`
	Clocks       []PortClock  `json:"clocks"`
	Dependencies []Dependency `json:"dependencies"`
	Visible      []Boolean    `json:"visible"`
}

// A PortClock lists the ports that are present at the same instants.
type PortClock struct {
	Clock string   `json:"clock"`
	Ports []string `json:"ports"`
}

// A Dependency says that an output needs some inputs within the instant.
type Dependency struct {
	Output string   `json:"output"`
	Inputs []string `json:"inputs"`
	When   string   `json:"when,omitempty"` // "" for always
}

// A Boolean is a value inside the node that a clock or a condition speaks of.
type Boolean struct {
	Name    string   `json:"name"`
	Meaning string   `json:"meaning,omitempty"` // "" where it is too long to show
	Inputs  []string `json:"inputs"`            // those that it may need
	Pos     string   `json:"pos,omitempty"`
}

// A GreyBox is the atomic steps of an instant, each after those that it needs.
type GreyBox struct {
	Steps   []Step `json:"steps"`
	Outputs []Step `json:"outputs"`
}

// A Step is a class, a call or a loop, or else the giving of an output.
type Step struct {
	Name     string   `json:"name"`
	Kind     string   `json:"kind"`   // class, call, loop or output
	Inputs   []string `json:"inputs"` // all that it depends on
	Reads    []string `json:"reads"`  // the inputs that it takes itself
	After    []string `json:"after"`  // the steps whose results it takes
	Computes []string `json:"computes,omitempty"`
	Memories int      `json:"memories,omitempty"` // how many get their next value from it
}

// Describe gives the two boxes of an acyclic bDC+ node.
func Describe(node *dcplus.Node) (BlackBox, GreyBox) {
	flat := Flatten(node)
	c := newConditions(flat)
	black := BlackBox{Inputs: portNames(node, node.Inputs), Outputs: portNames(node, node.Outputs), Clocks: []PortClock{}, Dependencies: []Dependency{}}
	names, places := clockcalc.NewNames(node), map[dcplus.ClockID]int{}
	for _, port := range slices.Concat(node.Inputs, node.Outputs) {
		clock := node.Flows[port].Clock
		if places[clock] == 0 {
			black.Clocks = append(black.Clocks, PortClock{Clock: c.spellClock(node, names, clock)})
			places[clock] = len(black.Clocks)
		}
		ports := &black.Clocks[places[clock]-1].Ports
		*ports = append(*ports, portName(node, port))
	}
	for _, output := range flat.Outputs {
		black.Dependencies = append(black.Dependencies, c.dependenciesOf(output)...)
	}
	black.Visible = c.visible
	return black, greyBox(Cut(flat, Grey))
}

func portName(node *dcplus.Node, port dcplus.FlowID) string {
	if node.Flows[port].Role == dcplus.RolePresence {
		return "^" + node.Flows[port].Name
	}
	return node.Label(port)
}

func portNames(node *dcplus.Node, ports []dcplus.FlowID) []string {
	names := []string{}
	for _, port := range ports {
		names = append(names, portName(node, port))
	}
	return names
}

func place(pos diag.Pos) string {
	if !pos.Known() {
		return ""
	}
	return pos.Portable()
}

// spellClock spells each split on the way from Tick, and shows the named flows that they test.
func (c *conditions) spellClock(node *dcplus.Node, names *clockcalc.Names, clock dcplus.ClockID) string {
	if clock <= dcplus.Never {
		return names.Clock(clock)
	}
	var splits []string
	for ; clock > dcplus.Never; clock = node.Clocks[clock].Parent {
		if splits = append(splits, names.Clock(clock)); node.Flows[node.Clocks[clock].Flow].Name != "" {
			c.show(atom{flow: node.Clocks[clock].Flow})
		}
	}
	slices.Reverse(splits)
	return strings.Join(splits, ", ")
}

// A stepper finds the steps of a grey shell.
type stepper struct {
	*causality.Graph
	shell   *dcplus.Node
	classes map[*dcplus.Node]int // by external, from 1
	calls   words.Numbering      // how many steps call each node
	input   []bool
	steps   map[causality.Vertex]int // the place of each call's step, from 1
	inputs  [][]dcplus.FlowID        // by step
	box     GreyBox
}

func greyBox(shell *dcplus.Node, classes []*Class) GreyBox {
	s := &stepper{
		Graph: causality.NewGraph(shell), shell: shell, classes: map[*dcplus.Node]int{}, calls: words.Numbering{},
		input: make([]bool, len(shell.Flows)), steps: map[causality.Vertex]int{}, box: GreyBox{Steps: []Step{}, Outputs: []Step{}},
	}
	for i, class := range classes {
		s.classes[class.External] = i + 1
	}
	for _, input := range shell.Inputs {
		s.input[input] = true
	}
	for i, def := range shell.Defs {
		if def.Call == nil {
			continue
		}
		if at, number := s.stepOf(s.Def(i)), s.classes[def.Call.Callee]; number > 0 {
			s.box.Steps[at].Computes = classes[number-1].Flows
		}
	}
	for i, def := range shell.Defs {
		if def.Kind == dcplus.DefMemo {
			_, givers := s.nearest(s.Def(i))
			for _, giver := range givers {
				s.box.Steps[s.stepOf(giver)].Memories++
			}
		}
	}
	for _, output := range shell.Outputs {
		step, _ := s.describe(s.Flow(output))
		step.Name, step.Kind = portName(shell, output), "output"
		s.box.Outputs = append(s.box.Outputs, step)
	}
	return s.box
}

// nearest finds the inputs and the calls that a vertex needs through no call.
func (s *stepper) nearest(from causality.Vertex) (inputs []dcplus.FlowID, calls []causality.Vertex) {
	seen := map[causality.Vertex]bool{}
	for queue := slices.Clone(s.Needs(from)); len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		switch kind, index := s.Entry(v); {
		case seen[v]:
		case kind == causality.KindDef && s.shell.Defs[index].Call != nil:
			calls = append(calls, v)
		case kind == causality.KindFlow && s.input[index]:
			inputs = append(inputs, dcplus.FlowID(index))
			fallthrough
		default:
			queue = append(queue, s.Needs(v)...)
		}
		seen[v] = true
	}
	slices.Sort(inputs)
	slices.Sort(calls)
	return inputs, calls
}

func (s *stepper) describe(v causality.Vertex) (step Step, all []dcplus.FlowID) {
	all, calls := s.nearest(v)
	step.Reads, step.After = portNames(s.shell, all), []string{}
	for _, call := range calls {
		at := s.stepOf(call)
		step.After, all = append(step.After, s.box.Steps[at].Name), append(all, s.inputs[at]...)
	}
	slices.Sort(all)
	all = slices.Compact(all)
	step.Inputs = portNames(s.shell, all)
	return step, all
}

func (s *stepper) stepOf(v causality.Vertex) int {
	if s.steps[v] != 0 {
		return s.steps[v] - 1
	}
	_, index := s.Entry(v)
	call := s.shell.Defs[index].Call
	step, inputs := s.describe(v)
	step.Name, step.Kind = call.Callee.Name, "call"
	if number := s.classes[call.Callee]; number > 0 {
		step.Name, step.Kind = fmt.Sprint("class", number), "class"
	} else {
		step.Name = s.calls.Next(step.Name)
	}
	if call.Count > 0 {
		step.Kind = "loop"
	}
	s.box.Steps, s.inputs = append(s.box.Steps, step), append(s.inputs, inputs)
	s.steps[v] = len(s.box.Steps)
	return s.steps[v] - 1
}

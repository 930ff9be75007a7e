package cgen

import (
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

// The first parameters of every procedure. Its inputs and outputs follow.
const (
	noParameter = iota - 1
	stateParameter
	workParameter
	firstPort
)

type parameter struct{ name, declaration string }

// A signature tells how to call a C function that was written.
type signature struct {
	name  string
	takes []bool // by parameter: a function takes only those that it uses
	stops bool   // it returns a status
}

// A callee is a procedure or an external, as its callers see it.
type callee struct {
	stateType string // "" when it has no state
	stateSize Size
	step      signature
	start     signature // turns a zeroed state into the initial one; it has no name when zero is that
	assigns   []bool    // by output: it is assigned at every step
}

// A procedure is a schedule.Procedure that is being written.
type procedure struct {
	*unit
	source *schedule.Procedure
	node   *dcplus.Node
	name   string
	number int
	root   bool

	parameters  []parameter
	variables   []variable // by flow
	callees     []callee   // by instance; zero for one that is never called
	state       []slot     // the members of its state
	stack       int        // the bytes of aggregates on the stack
	temporaries int
	tables      map[dcplus.ExprID]string
	held        map[dcplus.FlowID]element // by variable, as far as the steps are written
}

func (u *unit) newProcedure(source *schedule.Procedure) *procedure {
	u.procedures++
	return &procedure{
		unit: u, source: source, node: source.Node, number: u.procedures, callees: make([]callee, len(source.Instances)),
		variables: make([]variable, len(source.Node.Flows)), tables: map[dcplus.ExprID]string{}, held: map[dcplus.FlowID]element{},
	}
}

// noteCall writes what an instance calls, unless that is done. So the C has no function that nothing calls.
func (p *procedure) noteCall(index int) {
	instance := p.source.Instances[index]
	if instance.Callee == nil {
		p.callees[index] = *p.wrapExternal(instance.External)
		return
	}
	if p.compiled[instance.Callee] == nil {
		p.compiled[instance.Callee] = p.newProcedure(instance.Callee).writeCallee()
	}
	p.callees[index] = *p.compiled[instance.Callee]
}

// writeCallee writes a procedure other than the root. Its scalar inputs come
// by value, and all else by pointer. One that several places call was kept
// apart to keep the code small, so the C compiler must not copy it either.
func (p *procedure) writeCallee() *callee {
	p.name = p.global(p.node.Name, "node")
	made := &callee{stateType: p.globals.claim(p.name + "_state")}
	p.parameters = []parameter{{"s", made.stateType + " *DCC_RESTRICT s"}, {"w", p.workType + " *DCC_RESTRICT w"}}
	for _, id := range p.node.Inputs {
		p.addParameter(id, "const ")
	}
	for _, id := range p.node.Outputs {
		p.addParameter(id, "")
	}
	body, top := p.prepare()
	for _, id := range p.node.Outputs {
		made.assigns = append(made.assigns, p.variables[id].firstBlock == top && p.variables[id].home == atFirstWrite)
	}
	if len(p.state) == 0 {
		made.stateType = ""
	} else {
		p.states.record(made.stateType, declarations(p.state))
		made.stateSize = recordSize(p.state)
	}
	if start := p.initialisation(); len(start) > 0 {
		made.start = p.newFunction(start).finishStatic("static", p.globals.claim(p.name+"_start"))
	}
	switch step := p.newFunction(body); {
	case p.callSites[p.source] <= 1:
		made.step = step.finishStatic("static inline", p.name)
	case step.canReturnOutputs(made.assigns):
		made.step = step.finishReturning(p.name)
	default:
		made.step = step.finishStatic("static DCC_NOINLINE", p.name)
	}
	return made
}

func (p *procedure) addParameter(id dcplus.FlowID, qualifier string) {
	name, t, v := p.variableName(id), p.node.Flows[id].Type, &p.variables[id]
	declaration := qualifier + p.declarePointer(t, "DCC_RESTRICT "+name)
	v.place, v.parameter = pointee(t, name), len(p.parameters)
	if t.Scalar() && qualifier != "" {
		v.place, declaration = name, p.declare(t, name)
	}
	p.parameters = append(p.parameters, parameter{name, declaration})
}

// writeRoot writes the reset and step functions of the design.
func (p *procedure) writeRoot(ports *ports) {
	p.name, p.root = p.prefix, true
	p.parameters = []parameter{
		{"s", p.stateType + " *DCC_RESTRICT s"}, {},
		{"in", "const " + p.inputsType + " *DCC_RESTRICT in"}, {"out", p.outputsType + " *DCC_RESTRICT out"},
	}
	for i, side := range [][]dcplus.FlowID{p.node.Inputs, p.node.Outputs} {
		for _, id := range side {
			p.variables[id].place, p.variables[id].parameter = p.parameters[firstPort+i].name+"->"+ports.member[id], firstPort+i
		}
	}
	body, _ := p.prepare()

	reset := p.newFunction(p.initialisation())
	reset.top.line(p.library("memset", "s", "0", "sizeof *s"), ";")
	reset.finish("void", p.resetName, []string{p.parameters[stateParameter].declaration})

	step := p.newFunction(body)
	var declarations []string
	for i, parameter := range p.parameters {
		if i == workParameter {
			continue
		}
		if declarations = append(declarations, parameter.declaration); !step.takes[i] {
			step.top.line("(void)", parameter.name, ";")
		}
	}
	step.stops = true
	step.finish("DCC_STEP int", p.stepName, declarations)
	ports.light = totalWeight(body) <= p.limits.whole/2
}

// prepare cuts the body and lays out the state. It also gives the outermost block.
func (p *procedure) prepare() ([]*step, *block) {
	body := p.paired(p.limits.cut(p.node, p.source.Body))
	top := p.follow(body, nil)
	p.placeVariables()
	for i, instance := range p.source.Instances {
		if callee := &p.callees[i]; callee.stateType != "" {
			declarator := p.instanceName(i) + pick(instance.Count > 0, "["+strconv.Itoa(instance.Count)+"]", "")
			p.state = append(p.state, slot{callee.stateType + " " + declarator, callee.stateSize.times(max(instance.Count, 1))})
		}
	}
	return body, top
}

func (p *procedure) instanceName(instance int) string { return p.private("c" + strconv.Itoa(instance)) }

// initialisation gives the steps that turn a zeroed state into the initial one.
func (p *procedure) initialisation() []*step {
	var body []schedule.Statement
	for id, flow := range p.node.AllFlows() {
		if p.source.Storage[id] == schedule.Memory && flow.Init != 0 && !p.isZero(flow.Init) {
			body = append(body, &schedule.Assign{Target: id, Value: flow.Init, Pos: flow.Pos})
		}
	}
	for i, callee := range p.callees {
		if callee.start.name != "" {
			body = append(body, &schedule.Reset{Instance: i})
		}
	}
	return p.limits.cut(p.node, body)
}

// A function is a C function that is being written.
type function struct {
	*procedure
	signature
	top, body code
	commented diag.Pos               // of the last comment
	inLanes   map[dcplus.ExprID]lane // of the step that is being written
	loops     int                    // how many loops are open
}

// newFunction writes the body of a function; finish then gives it a head.
func (p *procedure) newFunction(steps []*step) *function {
	f := &function{procedure: p, signature: signature{takes: make([]bool, len(p.parameters))}}
	f.top.depth, f.body.depth = 1, 1
	f.steps(steps)
	return f
}

func (f *function) finish(result, name string, parameters []string) {
	f.functions.line(prototype(result, name, parameters), " {")
	f.functions.WriteString(f.top.String())
	f.functions.WriteString(f.body.String())
	f.functions.line(pick(f.stops, "  return 0;\n", ""), "}\n")
}

func (f *function) finishStatic(storage, name string) signature {
	var parameters []string
	for i, taken := range f.takes {
		if taken {
			parameters = append(parameters, f.parameters[i].declaration)
		}
	}
	f.finish(storage+pick(f.stops, " int", " void"), name, parameters)
	return signature{name, f.takes, f.stops}
}

// invoke calls a function. argument gives the value for a parameter that it takes.
func (f *function) invoke(target signature, argument func(parameter int) string) {
	var args []string
	for i, taken := range target.takes {
		if taken {
			args = append(args, argument(i))
		}
	}
	if target.stops {
		f.stopOn(call(target.name, args...))
	} else {
		f.body.line(call(target.name, args...), ";")
	}
}

// stopOn returns a status, unless it is zero.
func (f *function) stopOn(status string) {
	f.stops = true
	f.body.line("{ const int dcc_site = ", bare(status), "; if (DCC_RARELY(dcc_site)) return dcc_site; }")
}

// use gives the place of a variable, and sees to it that the function can reach it.
func (f *function) use(v *variable, t *dcplus.Type) string {
	switch {
	case v.parameter != noParameter:
		f.takes[v.parameter] = true
	case v.declared:
	case v.home == atFirstWrite:
		f.body.line(f.declare(t, v.name), ";")
	case t.Scalar():
		f.top.line(f.declare(t, v.name), " = 0;")
	default:
		f.top.line(f.declare(t, v.name), ";")
		f.top.line(f.library("memset", pointerTo(t, v.name), "0", f.sizeOf(t)), ";")
	}
	v.declared = true
	return v.place
}

func (f *function) place(flow dcplus.FlowID) string {
	return f.use(&f.variables[flow], f.node.Flows[flow].Type)
}

// temporary gives a new place, for use until the end of the current block.
func (f *function) temporary(t *dcplus.Type) string {
	var v variable
	f.placeLocal(&v, t, f.temporaryName())
	return f.use(&v, t)
}

func (p *procedure) temporaryName() string {
	p.temporaries++
	return "dcc_t" + strconv.Itoa(p.temporaries)
}

// loop writes a loop of count turns around what each writes.
func (f *function) loop(count int, each func(index string)) {
	index := "dcc_i" + strings.Repeat("i", f.loops)
	f.loops++
	f.body.open("for (int32_t ", index, " = 0; ", index, " < ", strconv.Itoa(count), "; ", index, "++)")
	each(index)
	f.body.close()
	f.loops--
}

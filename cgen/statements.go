package cgen

import (
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

func (f *function) steps(steps []*step) {
	for _, s := range steps {
		f.pointTo(s.pos)
		f.inLanes = s.inLanes
		switch simple := s.simple.(type) {
		case *schedule.Assign:
			f.assign(simple)
		case *schedule.Stop:
			f.stop(simple.Site)
		case *schedule.Call:
			f.callInstance(simple)
		case *schedule.Reset:
			f.resetInstance(simple.Instance)
		default:
			f.compound(s)
		}
	}
}

func (f *function) compound(s *step) {
	switch {
	case s.part != nil:
		f.callPart(s.part)
	case s.pack != nil:
		f.assignPack(s.pack)
	default:
		f.choose(s)
	}
}

// pointTo writes a comment with the source position, when its line is not that of the last one.
func (f *function) pointTo(pos diag.Pos) {
	if pos.Known() && (pos.File != f.commented.File || pos.Line != f.commented.Line) {
		f.commented = pos
		f.body.line(comment(pos.Portable()))
	}
}

func (f *function) assign(s *schedule.Assign) {
	v := &f.variables[s.Target]
	switch {
	case !f.node.Flows[s.Target].Type.Scalar():
		f.store(f.place(s.Target), s.Value)
	case v.narrow != nil && f.node.Exprs[s.Value].Op != dcplus.OpLiteral:
		f.assignScalar(s.Target, "("+f.typeName(v.narrow)+")"+f.scalar(s.Value))
	default:
		f.assignScalar(s.Target, f.sum(s.Value))
	}
	f.noteElements(s)
	if v.name != "" && !v.read {
		f.body.line("(void)", v.name, ";")
	}
}

func (f *function) assignScalar(target dcplus.FlowID, value string) {
	if v := &f.variables[target]; v.name != "" && v.home == atFirstWrite && !v.declared {
		v.declared = true
		f.body.line(f.declare(f.node.Flows[target].Type, v.name), " = ", bare(value), ";")
	} else if place := f.place(target); place != value {
		f.body.line(bare(place), " = ", bare(value), ";")
	}
}

// stop follows the conditionals of a site, so that each test is a branch that is rarely taken.
func (f *function) stop(site dcplus.ExprID) {
	expr := &f.node.Exprs[site]
	if expr.Op == dcplus.OpIf {
		if number, known := f.node.Literal(expr.Args[1]); known && number != 0 {
			f.stops = true
			f.body.line("if (", call("DCC_RARELY", f.scalar(expr.Args[0])), ") return ", f.scalar(expr.Args[1]), ";")
			f.stop(expr.Args[2])
			return
		}
	}
	if number, known := f.node.Literal(site); !known {
		f.stopOn(f.scalar(site))
	} else if number != 0 {
		f.stops = true
		f.body.line("return ", f.scalar(site), ";")
	}
}

func (f *function) choose(s *step) {
	on, t := f.scalar(s.on), f.node.Exprs[s.on].Type
	if s.rare {
		on = call("DCC_RARELY", on)
	}
	switch {
	case len(s.branches) == 0:
		f.body.line("(void)", on, ";")
	case t.Kind == dcplus.KindBool && len(s.branches[0].values) == 2:
		f.body.line("(void)", on, ";")
		f.body.open()
		f.steps(s.branches[0].body)
		f.body.close()
	case t.Kind == dcplus.KindBool || len(s.branches) == 1 && len(s.branches[0].values) == 1:
		last := s.branches[len(s.branches)-1]
		if t.Kind != dcplus.KindBool {
			on += " == " + f.literal(t, last.values[0])
		} else if last.values[0] == 0 {
			on = "!" + on
		}
		f.body.open("if (", bare(on), ")")
		f.steps(last.body)
		if len(s.branches) == 2 {
			f.body.depth--
			f.body.open("} else")
			f.steps(s.branches[0].body)
		}
		f.body.close()
	default:
		f.body.open("switch (", pick(strings.HasPrefix(on, "("), "("+f.typeName(t)+")", ""), on, ")")
		missing := t.Cardinal()
		for _, b := range s.branches {
			if missing -= len(b.values); missing == 0 { // which spares a test
				f.body.line("default:")
			}
			for _, value := range b.values[1:] {
				f.body.line("case ", bare(f.literal(t, value)), ":")
			}
			f.body.open("case ", bare(f.literal(t, b.values[0])), ":")
			f.steps(b.body)
			f.body.line("break;")
			f.body.close()
		}
		if missing != 0 {
			f.body.line("default: break;")
		}
		f.body.close()
	}
}

func (f *function) callPart(steps []*step) {
	part := f.newFunction(steps).finishStatic("static DCC_NOINLINE", f.globals.claim(f.procedure.name+"_part"))
	f.invoke(part, func(parameter int) string {
		f.takes[parameter] = true
		return f.parameters[parameter].name
	})
}

// context is the argument for the state of an instance, or for the work area.
func (f *function) context(parameter, instance int, turn string) string {
	if parameter == workParameter && !f.root {
		f.takes[workParameter] = true
		return "w"
	}
	f.takes[stateParameter] = true
	if parameter == workParameter {
		return "&s->dcc_work"
	}
	return "&s->" + f.instanceName(instance) + pick(turn == "", "", "["+turn+"]")
}

// turns calls each once for a plain instance, and inside a loop for one that is a loop.
func (f *function) turns(instance int, each func(turn string)) {
	if count := f.source.Instances[instance].Count; count > 0 {
		f.loop(count, each)
	} else {
		each("")
	}
}

func (f *function) resetInstance(instance int) {
	callee := f.callees[instance]
	if callee.stateType == "" {
		return
	}
	state := f.context(stateParameter, instance, "")
	f.body.line(f.library("memset", state, "0", "sizeof "+state[1:]), ";")
	if callee.start.name != "" {
		f.turns(instance, func(turn string) {
			f.invoke(callee.start, func(parameter int) string { return f.context(parameter, instance, turn) })
		})
	}
}

// callInstance steps an instance. In a loop, a carried value stays in its
// result; an aggregate is copied for each turn, so that the callee's input and
// output do not overlap.
func (f *function) callInstance(s *schedule.Call) {
	instance, callee := f.source.Instances[s.Instance], f.callees[s.Instance]
	results := make([]string, len(s.Results))
	for i, result := range s.Results {
		results[i] = f.place(result)
		if v := &f.variables[result]; i < instance.Carried {
			f.store(v.place, s.Args[i])
		}
	}
	walked := make([]func(turn string) string, len(s.Args))
	var used []int
	var arrays []dcplus.ExprID
	for i := instance.Carried; i < len(s.Args) && instance.Count > 0; i++ {
		if callee.step.takes[firstPort+i] {
			used, arrays = append(used, i), append(arrays, s.Args[i])
		}
	}
	f.shareTable(arrays)
	for _, i := range used {
		walked[i] = f.elements(s.Args[i])
	}
	f.turns(s.Instance, func(turn string) {
		f.invoke(callee.step, func(parameter int) string {
			i := parameter - firstPort
			if i < 0 {
				return f.context(parameter, s.Instance, turn)
			}
			if i >= len(s.Args) {
				i -= len(s.Args)
				if t := f.node.Flows[s.Results[i]].Type; turn == "" || i < instance.Carried {
					return pointerTo(t, results[i])
				} else {
					return pointerTo(t.Elem, results[i]+"["+turn+"]")
				}
			}
			switch t := f.node.Exprs[s.Args[i]].Type; {
			case turn == "":
				return f.passed(t, f.operand(s.Args[i]))
			case i >= instance.Carried:
				return f.passed(t.Elem, walked[i](turn))
			case t.Scalar():
				return results[i]
			default:
				previous := f.temporary(t)
				f.copy(t, previous, results[i])
				return f.passed(t, previous)
			}
		})
	})
	for i, arg := range s.Args {
		if !callee.step.takes[firstPort+i] {
			f.ignore(arg)
		}
	}
}

// ignore tells the C compiler that the locals of an expression which is left out are not needed.
func (f *function) ignore(id dcplus.ExprID) {
	f.node.EachRead(id, func(flow dcplus.FlowID) {
		if f.variables[flow].name != "" {
			f.body.line("(void)", f.place(flow), ";")
		}
	})
}

// passed is the argument for an input.
func (u *unit) passed(t *dcplus.Type, operand string) string {
	if t.Scalar() {
		return operand
	}
	return u.constPointerTo(t, operand)
}

func subscript(place string, index int) string { return place + "[" + strconv.Itoa(index) + "]" }

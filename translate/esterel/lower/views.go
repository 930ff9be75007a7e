package lower

import (
	"dcc/dcplus"
	"dcc/translate/esterel/kernel"
)

// addViews gives each local signal and variable flows that nothing reads, and
// that show it as one, however many incarnations and versions it has.
func (l *lowering) addViews(module *kernel.Module) {
	l.Node.Pragmas = append(l.Node.Pragmas, dcplus.View)
	defs := l.Node.DefsByFlow()
	for _, local := range module.Locals {
		if local.Signal != nil {
			l.At(local.Signal.Pos)
			l.viewSignal(local.Path, local.Signal)
		} else if v, used := l.variables[local.Variable]; used {
			l.At(local.Variable.Pos)
			l.viewVariable(local.Path, v.memory, defs[v.memory])
		}
	}
	l.addAliases(module)
}

// addAliases tells which port or local signal each port of a module that is run stands for.
func (l *lowering) addAliases(module *kernel.Module) {
	paths := map[*kernel.Signal]string{}
	for _, port := range module.Ports {
		paths[port] = port.Name
	}
	for _, local := range module.Locals {
		paths[local.Signal] = local.Path
	}
	for _, formal := range module.Formals {
		if actual, named := paths[formal.Actual]; named {
			l.At(formal.Pos).Alias(formal.Path, actual)
		}
	}
}

func (l *lowering) view(path string, role dcplus.Role, value dcplus.ExprID, clock dcplus.ClockID, pragmas ...dcplus.Pragma) {
	flow := dcplus.Flow{Name: path, Type: l.Type(value), Clock: clock, Role: role, Pos: l.Pos, Pragmas: append(pragmas, dcplus.View)}
	l.Equ(l.AddFlow(flow), value, clock)
}

// overridden is value at the instants of a clock, and earlier at the others.
func (l *lowering) overridden(earlier, value dcplus.ExprID, at dcplus.ClockID) dcplus.ExprID {
	flow := l.Local("", l.Type(value), dcplus.Tick)
	l.Equ(flow, value, at)
	l.Default(flow, earlier)
	return l.Read(flow)
}

// viewSignal shows a signal as present if any incarnation is, with the value of the last of those.
func (l *lowering) viewSignal(path string, source *kernel.Signal) {
	emissions := l.signal(source).settled
	clocks := make([]dcplus.ClockID, len(emissions))
	for i, e := range emissions {
		clocks[i] = e.clock
	}
	present := l.Active(clocks...)
	if source.Type == kernel.Pure {
		l.view(path, dcplus.RolePure, l.Read(present), dcplus.Tick)
		return
	}
	value := l.Zero(l.typeOf(source.Type))
	for _, e := range emissions {
		value = l.overridden(value, l.Read(e.value), e.clock)
	}
	l.view(path, dcplus.RolePlain, value, l.On(dcplus.Tick, present, 1), dcplus.Valued)
}

// viewVariable shows what a variable holds at the end of each instant, from its first assignment on.
func (l *lowering) viewVariable(path string, memory dcplus.FlowID, memos []int32) {
	value, clocks := l.Read(memory), make([]dcplus.ClockID, len(memos))
	for i, index := range memos {
		memo := l.Node.Defs[index]
		value, clocks[i] = l.overridden(value, memo.Expr, memo.At), memo.At
	}
	before := l.memory("", dcplus.Bool)
	assigned := l.Apply(dcplus.OpOr, l.Read(before), l.Read(l.Active(clocks...)))
	l.Memo(before, assigned, dcplus.Tick)
	l.view(path, dcplus.RolePlain, value, l.On(dcplus.Tick, l.Named(assigned, dcplus.Tick), 1))
}

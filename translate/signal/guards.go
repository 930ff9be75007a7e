package signal

import (
	"fmt"

	"dcc/dcplus"
	"dcc/translate/signal/kernel"
	"dcc/translate/signal/syntax"
	"dcc/translate/signal/types"
)

// A guard is the clock of `on h :: P` or of a branch of a case.
type guard struct {
	outer  *guard
	clock  *kernel.Signal
	choice *kernel.Signal // tells the branches of one case, which exclude each other
}

// guarded expands a process that runs at the instants of an event.
func (e env) guarded(clock *variable, choice *kernel.Signal, body syntax.Process) {
	e.guard = &guard{e.guard, clock.Signal, choice}
	e.region = &kernel.Region{Outer: e.region, Clock: clock.Signal}
	e.process(body)
	e.unit.Regions = append(e.unit.Regions, e.region)
}

// sample makes a guarded process see a signal from outside only at its own instants.
func (u use) sample() {
	for g := u.variable.home; u.guard != nil; g = g.outer {
		if g == u.guard {
			return
		}
		if g == nil {
			pos := u.term.Pos
			*u.term = *kernel.New(kernel.When, pos, u.variable.Read(pos), u.guard.clock.Read(pos))
			return
		}
	}
}

func (e env) event(x syntax.Expr, what string) *kernel.Term {
	return kernel.New(kernel.As, x.Pos(), e.expr(x)).Typed(types.Of(types.Event)).Spelled(what)
}

func (e env) choice(p *syntax.Case) {
	pos := p.Pos()
	branches := &types.Type{Kind: types.Enum, Name: fmt.Sprintf("case_of_%d", len(p.Branches))}
	choice := kernel.New(kernel.Choice, pos, e.anchored(e.expr(p.Selector))).Typed(branches).Spelled("case")
	seen := map[dcplus.Word]syntax.Expr{}
	var bodies []syntax.Process
	for i, branch := range p.Branches {
		branches.Labels, bodies = append(branches.Labels, fmt.Sprint("branch", i+1)), append(bodies, branch.Body)
		for _, written := range branch.Values {
			value := e.known(written, "a value of a case")
			if value == nil {
				continue
			}
			if other := seen[value.Word]; other != nil && e.checker.TypeOf(value).Ordered() {
				e.errorf(written, "the case has this value twice").Notef(other.Pos(), "it is also here")
			}
			seen[value.Word] = written
			choice.Args, choice.Cases = append(choice.Args, value), append(choice.Cases, i)
		}
	}
	branches.Labels = append(branches.Labels, "other")
	chosen := e.temporary(choice)
	for i, body := range append(bodies, p.Else) {
		if body != nil {
			e.guarded(e.temporary(kernel.New(kernel.Branch, body.Pos(), chosen.Read(pos)).Counted(i)), chosen.Signal, body)
		}
	}
}

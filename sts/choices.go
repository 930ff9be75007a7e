package sts

import (
	"fmt"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/words"
)

// A Choice is a value that the program does not determine: an undefined one, or a result of the host.
type Choice struct {
	// Name is that of its input and so of its column in a trace. It is
	// "init:" and a flow or a position, or "host:" and an external.
	Name string
	Host *dcplus.Node // the external, or nil for an undefined value
	Pos  diag.Pos

	Input  dcplus.FlowID   // set once it is opened; its presence flow comes before it and is not read
	Args   []dcplus.FlowID // of the external's call
	Active dcplus.FlowID   // true where Input is that call's result
	Index  int             // among its results
}

type chooser struct {
	wanted    func(Choice) bool
	choices   []Choice
	names     words.Numbering
	constants map[*dcplus.Node]dcplus.FlowID
}

func newChooser(node *dcplus.Node, wanted func(Choice) bool) chooser {
	c := chooser{wanted: wanted, names: words.Numbering{}, constants: map[*dcplus.Node]dcplus.FlowID{}}
	for _, input := range node.Inputs {
		c.names[node.Flows[input].Name] = 1
	}
	return c
}

// named numbers the choices of one name, wanted or not, so that a name always means the same.
func (c *chooser) named(choice Choice) Choice {
	choice.Name = c.names.Next(choice.Name)
	return choice
}

func (f *flattener) open(choice Choice, t *dcplus.Type) dcplus.FlowID {
	f.Flow(f.At(choice.Pos).Input(choice.Name, dcplus.Bool, dcplus.Tick)).Role = dcplus.RolePresence
	choice.Input = f.Input(choice.Name, t, dcplus.Tick)
	f.choices = append(f.choices, choice)
	return choice.Input
}

func place(pos diag.Pos) string { return fmt.Sprintf("%d:%d", pos.Line, pos.Column) }

func (f *flattener) openUndefined() {
	for id, expr := range f.old.AllExprs() {
		if expr.Op != dcplus.OpUndefined || expr.Type.Holds(dcplus.KindHost) {
			continue
		}
		if choice := f.named(Choice{Name: "init:" + place(expr.Pos), Pos: expr.Pos}); f.wanted(choice) {
			input := f.open(choice, expr.Type)
			f.Node.Exprs[id].Op, f.Node.Exprs[id].Imm = dcplus.OpRead, dcplus.Word(input)
		}
	}
}

// openMemory gives the chosen value of a memory that has no initial one, or none.
func (f *flattener) openMemory(id dcplus.FlowID, memos []dcplus.Def) dcplus.ExprID {
	flow := &f.old.Flows[id]
	if flow.Type.Holds(dcplus.KindHost) {
		return 0
	}
	name := flow.Name
	if name == "" && len(memos) > 0 && f.old.Exprs[memos[0].Expr].Op == dcplus.OpRead {
		name = f.old.Flows[f.old.Exprs[memos[0].Expr].Flow()].Name
	}
	if name == "" {
		name = place(flow.Pos)
	}
	if choice := f.named(Choice{Name: "init:" + name, Pos: flow.Pos}); f.wanted(choice) {
		return f.Read(f.open(choice, flow.Type))
	}
	return 0
}

// openCall replaces a call of the host by inputs, and reports whether it did.
// That is when any result is wanted or, if it has none, the call itself.
func (f *flattener) openCall(def dcplus.Def) bool {
	call, at := def.Call, f.clocks[def.At]
	if held := f.constants[call.Callee]; held != 0 {
		f.At(def.Pos).Equ(call.Results[0], f.Read(held), f.Flow(call.Results[0]).Clock)
		f.finish(call, at)
		return true
	}
	choices, wanted := make([]Choice, max(len(call.Results), 1)), false
	for i := range choices {
		choices[i] = f.named(Choice{Name: "host:" + call.Callee.Name, Host: call.Callee, Pos: def.Pos, Args: call.Args, Index: i})
		wanted = f.wanted(choices[i]) || wanted
	}
	if !wanted {
		return false
	}
	active := Active(f.At(def.Pos), at)
	if call.Callee.Kind == dcplus.NodeConstant {
		active = f.Read(f.First(dcplus.Tick))
	}
	for i, result := range call.Results {
		t := f.Flow(result).Type
		choices[i].Active = f.Named(active, dcplus.Tick)
		value := f.Read(f.open(choices[i], t))
		if call.Callee.Kind == dcplus.NodeConstant {
			held := f.Local("", t, dcplus.Tick)
			f.Equ(held, f.Apply(dcplus.OpIf, active, value, f.Read(f.Delay(f.Read(held), f.Zero(t), dcplus.Tick))), dcplus.Tick)
			f.constants[call.Callee], value = held, f.Read(held)
		}
		f.Equ(result, value, f.Flow(result).Clock)
	}
	f.finish(call, at)
	return true
}

// finish keeps what else a call does: it completes, and a faulty argument stops the run.
func (f *flattener) finish(call *dcplus.Call, at dcplus.ClockID) {
	if call.Done != 0 {
		f.Equ(call.Done, f.Bool(true), at)
	}
	for _, arg := range call.Args {
		if flow := *f.Flow(arg); !flow.Type.Holds(dcplus.KindHost) {
			f.Assert(dcplus.Require, Computable(f.Builder, f.Read(arg)), flow.Clock, "")
		}
	}
}

// Computable is true wherever a value is neither faulty nor undefined, and has its flaw elsewhere.
func Computable(b *dcplus.Builder, value dcplus.ExprID) dcplus.ExprID {
	return b.Apply(dcplus.OpIf, b.Apply(dcplus.OpEq, value, value), b.Bool(true), b.Bool(true))
}

// IsChoice tells the name of a Choice from that of any input of a source.
func IsChoice(name string) bool {
	return strings.HasPrefix(name, "init:") || strings.HasPrefix(name, "host:")
}

package streamline

import (
	"slices"

	"dcc/dcplus"
	"dcc/schedule"
)

type block = []schedule.Statement

// An editor adds variables and expressions to a procedure.
type editor struct {
	*dcplus.Builder
	procedure *schedule.Procedure
}

func edit(procedure *schedule.Procedure) editor {
	return editor{dcplus.NewBuilder(procedure.Node), procedure}
}

func (e editor) expr(id dcplus.ExprID) *dcplus.Expr { return &e.Node.Exprs[id] }

func (e editor) storage(v dcplus.FlowID) schedule.Storage { return e.procedure.Storage[v] }

func (e editor) newLocal(name string, typ *dcplus.Type) dcplus.FlowID {
	e.procedure.Storage = append(e.procedure.Storage, schedule.Local)
	return e.Local(name, typ, dcplus.Tick)
}

// withOperands gives an expression with its operands changed, or itself if none is.
func (e editor) withOperands(id dcplus.ExprID, change func(dcplus.ExprID) dcplus.ExprID) dcplus.ExprID {
	args := make([]dcplus.ExprID, 0, 3)
	for _, arg := range e.expr(id).Args {
		args = append(args, change(arg))
	}
	if slices.Equal(args, e.expr(id).Args) {
		return id
	}
	return e.AddOn(*e.expr(id), args...)
}

// ways counts the paths through a switch: its cases, and then one for all other values if there are any.
func (e editor) ways(test *schedule.Switch) int {
	if len(test.Cases) == e.Type(test.On).Cardinal() {
		return len(test.Cases)
	}
	return len(test.Cases) + 1
}

// way gives the statements of one of those paths, and the value that takes it if there is only one.
func (e editor) way(test *schedule.Switch, way int) (body block, value dcplus.Word, single bool) {
	if way < len(test.Cases) {
		return test.Cases[way].Body, test.Cases[way].Value, true
	}
	if way == 1 && e.Type(test.On).Kind == dcplus.KindBool {
		return nil, 1 - test.Cases[0].Value, true
	}
	return nil, 0, false
}

// caseOf gives what a switch runs for a value.
func caseOf(test *schedule.Switch, value dcplus.Word) block {
	if i := slices.IndexFunc(test.Cases, func(c schedule.Case) bool { return c.Value == value }); i >= 0 {
		return test.Cases[i].Body
	}
	return nil
}

// trim drops the empty cases of a switch, and reports whether any is left.
func trim(test *schedule.Switch) bool {
	test.Cases = slices.DeleteFunc(test.Cases, func(c schedule.Case) bool { return len(c.Body) == 0 })
	return len(test.Cases) > 0
}

// operands calls each with the place of every expression of a statement, but not of those in its cases.
func operands(statement schedule.Statement, each func(*dcplus.ExprID)) {
	switch s := statement.(type) {
	case *schedule.Assign:
		each(&s.Value)
	case *schedule.Switch:
		each(&s.On)
	case *schedule.Stop:
		each(&s.Site)
	case *schedule.Call:
		for i := range s.Args {
			each(&s.Args[i])
		}
	}
}

// walk calls each for every statement, in the order of the text.
func walk(body block, each func(schedule.Statement)) {
	for _, statement := range body {
		each(statement)
		if test, isSwitch := statement.(*schedule.Switch); isSwitch {
			for _, c := range test.Cases {
				walk(c.Body, each)
			}
		}
	}
}

// filter calls keep in the same order. It drops what that refuses, and the switches that are then empty.
func filter(body block, keep func(schedule.Statement) bool) block {
	kept := body[:0]
	for _, statement := range body {
		if !keep(statement) {
			continue
		}
		if test, isSwitch := statement.(*schedule.Switch); isSwitch {
			for i := range test.Cases {
				test.Cases[i].Body = filter(test.Cases[i].Body, keep)
			}
			if !trim(test) {
				continue
			}
		}
		kept = append(kept, statement)
	}
	return kept
}

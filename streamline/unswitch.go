package streamline

import (
	"slices"

	"dcc/dcplus"
	"dcc/schedule"
)

// Unswitch makes once a test that many statements make, such as that of a reset
// which every thread watches, or of the state of a thread that runs in several
// phases. It copies those statements for each outcome, within a budget of size.
//
// Before:                               After:
//
//	if p { if r { A } else { B } }      if r { if p { A }; if q { C } }
//	if q { if r { C } else { D } }      else { if p { B }; if q { D } }
func Unswitch(procedure *schedule.Procedure) {
	u := &unswitcher{editor: edit(procedure), uses: make([]tests, len(procedure.Node.Flows))}
	const small = 600 // a step of this size may double; a large one may grow by a quarter
	size := u.survey(procedure.Body, 0, 0)
	u.room = float32(max(size/4, min(size, small)))
	procedure.Body = u.block(procedure.Body, 1)
}

// callSize stands for a callee that the C compiler may put in place of its call. A statement or a reading is 1.
const callSize = 40

type unswitcher struct {
	editor
	room  float32 // for growth
	uses  []tests // by variable, in the block at hand
	found []dcplus.FlowID
}

// tests sums up those of one variable since it was last assigned. Places are the statements of one block.
type tests struct {
	first, last int
	count       float32     // that a run of the block is expected to make
	written     int         // how many there are
	value       dcplus.Word // that they compare it with
	size        int         // of the statements under them
	assigned    int         // one more than the last place that assigns it
}

// add counts a test with two ways, unless it compares the variable with another value than the first test did.
func (t *tests) add(test *schedule.Switch, typ *dcplus.Type, place int, odds float32, size int) {
	value := test.Cases[0].Value
	if typ.Kind == dcplus.KindBool {
		value = 1
	}
	if t.written == 0 {
		t.first, t.value = place, value
	}
	if value == t.value {
		t.last, t.written, t.count, t.size = place, t.written+1, t.count+odds, t.size+size
	}
}

// share guesses how often each case of a switch is taken.
func (e editor) share(test *schedule.Switch, c schedule.Case) float32 {
	switch {
	case c.Rare:
		return 0
	case len(test.Cases) == 2 && (test.Cases[0].Rare || test.Cases[1].Rare):
		return 1
	}
	return 1 / float32(e.ways(test))
}

func (u *unswitcher) use(v dcplus.FlowID) *tests {
	if u.uses[v] == (tests{}) {
		u.found = append(u.found, v)
	}
	return &u.uses[v]
}

// survey notes the tests and assignments of statements that run with some odds, and gives their size.
func (u *unswitcher) survey(body block, place int, odds float32) (size int) {
	for _, statement := range body {
		size++
		operands(statement, func(id *dcplus.ExprID) { u.Node.EachRead(*id, func(dcplus.FlowID) { size++ }) })
		switch s := statement.(type) {
		case *schedule.Assign:
			*u.use(s.Target) = tests{assigned: place + 1}
		case *schedule.Call:
			size += callSize
			for _, result := range s.Results {
				*u.use(result) = tests{assigned: place + 1}
			}
		case *schedule.Switch:
			inner := 0
			for _, c := range s.Cases {
				inner += u.survey(c.Body, place, odds*u.share(s, c))
			}
			size += inner
			if v := u.Node.FlowRead(s.On); v != 0 && odds > 0 && u.ways(s) == 2 && u.uses[v].assigned <= place && u.canReadEarly(v) {
				u.use(v).add(s, u.Type(s.On), place, odds, inner+2)
			}
		}
	}
	return size
}

// canReadEarly reports whether a variable may be tested on a path that has not assigned it.
func (u *unswitcher) canReadEarly(v dcplus.FlowID) bool {
	return u.storage(v) != schedule.Output || schedule.AnyBitsWillDo(u.Flow(v).Type)
}

// choose finds the variable that gains most for its growth in a block, if any is worth it.
func (u *unswitcher) choose(body block, odds float32) (best dcplus.FlowID, span tests) {
	const testWorth, fewestTests = 1500, 3 // the first is the growth that one test less at each instant is worth
	for _, v := range u.found {
		u.uses[v] = tests{}
	}
	u.found = u.found[:0]
	sizes := make([]int, len(body)+1) // of all that comes before each place
	for place := range body {
		sizes[place+1] = sizes[place] + u.survey(body[place:place+1], place, odds)
	}
	var bestWorth, bestGrowth float32
	for _, v := range u.found {
		t := u.uses[v]
		spared, growth := t.count-odds, float32(sizes[t.last+1]-sizes[t.first]-t.size)
		if worth := float32(spared*testWorth) - max(growth, 0); spared > 0 && t.written >= fewestTests && worth > bestWorth && growth <= u.room {
			best, span, bestWorth, bestGrowth = v, t, worth, growth
		}
	}
	u.room -= max(bestGrowth, 0)
	return best, span
}

func (u *unswitcher) block(body block, odds float32) block {
	const seldom, rounds = 0.1, 8
	if odds < seldom {
		return body
	}
	for range rounds {
		v, span := u.choose(body, odds)
		if v == 0 {
			break
		}
		test := &schedule.Switch{On: u.At(u.Flow(v).Pos).Read(v), Pos: u.Pos}
		if typ := u.Flow(v).Type; typ.Kind != dcplus.KindBool {
			test.On = u.Apply(dcplus.OpEq, test.On, u.Literal(typ, span.value))
		}
		for holds := range dcplus.Word(2) {
			test.Cases = append(test.Cases, schedule.Case{Value: holds, Body: u.given(nil, body[span.first:span.last+1], outcome{v, span.value, holds == 1})})
		}
		trim(test)
		body = slices.Replace(body, span.first, span.last+1, schedule.Statement(test))
	}
	for _, statement := range body {
		if test, isSwitch := statement.(*schedule.Switch); isSwitch {
			for i, c := range test.Cases {
				test.Cases[i].Body = u.block(c.Body, odds*u.share(test, c))
			}
		}
	}
	return body
}

// An outcome tells whether a variable has a value.
type outcome struct {
	variable dcplus.FlowID
	value    dcplus.Word
	holds    bool
}

// given appends a copy of some statements, less the tests and the cases that an outcome settles.
func (u *unswitcher) given(made, body block, known outcome) block {
	for _, statement := range body {
		switch s := statement.(type) {
		case *schedule.Assign:
			statement = new(*s)
		case *schedule.Stop:
			statement = new(*s)
		case *schedule.Call:
			call := *s
			call.Args, statement = slices.Clone(s.Args), &call
		case *schedule.Switch:
			tested := u.Node.FlowRead(s.On) == known.variable
			if tested && (known.holds || u.Type(s.On).Kind == dcplus.KindBool) {
				made = u.given(made, caseOf(s, known.value^dcplus.BoolWord(!known.holds)), known)
				continue
			}
			test := &schedule.Switch{On: s.On, Pos: s.Pos}
			for _, c := range s.Cases {
				if !tested || c.Value != known.value {
					c.Body = u.given(nil, c.Body, known)
					test.Cases = append(test.Cases, c)
				}
			}
			if statement = test; !trim(test) {
				continue
			}
		}
		made = append(made, statement)
	}
	return made
}

package streamline

import (
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/schedule"
)

// Forward numbers the values of a procedure, so that equal ones have one number
// (Alpern, Wegman and Zadeck, 1988), and knows the value of a test within its
// cases. It folds what is known, reads each value from the variable that lasts
// longest, and drops the assignments that change nothing or that nothing reads.
//
// Before:                      After:
//
//	v = m                      if a { m = 0 }
//	if a { m = 0; v = 0 }      y = m + 1
//	y = v + 1
func Forward(procedure *schedule.Procedure) {
	node := procedure.Node
	f := &forwarder{
		editor: edit(procedure), numbers: newTable[number](node),
		values: make([]value, 1, len(node.Flows)+len(node.Exprs)), index: dense.NewIndex[number](len(node.Exprs)),
	}
	for v := range node.AllFlows() {
		f.numbers.facts[v] = f.hold(v, f.fresh())
	}
	procedure.Body = f.block(procedure.Body[:0:0], procedure.Body)
	f.prune()
}

type number int32

// A recipe is what makes two values equal. With no operator, it is the choice
// by the switch imm of args[1] on one way and args[0] on the ways before.
type recipe struct {
	op   dcplus.Op
	args [3]number
	imm  dcplus.Word
	typ  *dcplus.Type
}

type value struct {
	recipe
	known   bool
	word    dcplus.Word      // if known
	holders [2]dcplus.FlowID // the first variable that had it and a later one; they may have changed since
}

type forwarder struct {
	editor
	numbers  *table[number]
	values   []value
	index    *dense.Index[number]
	learnt   []number // a stack of the values that are known only in the present cases
	switches dcplus.Word
}

func (f *forwarder) fresh() number {
	f.values = dense.Append(f.values, value{})
	return number(len(f.values) - 1)
}

func (f *forwarder) intern(r recipe) number {
	hash := dense.Hash(r.op).With(uint64(r.imm)).With(uint64(r.args[0])<<32 + uint64(r.args[1])).With(uint64(r.args[2]))
	n := f.index.Find(hash, func(n number) bool { return f.values[n].recipe == r })
	if n == 0 {
		n = f.fresh()
		f.values[n] = value{recipe: r, known: r.op == dcplus.OpLiteral && r.typ.Discrete(), word: r.imm}
		f.index.Add(hash, n)
	}
	return n
}

func (f *forwarder) literal(typ *dcplus.Type, word dcplus.Word) number {
	return f.intern(recipe{op: dcplus.OpLiteral, typ: typ, imm: word})
}

// lasting ranks the variables. A value that is read from a higher one leaves a lower one free to go.
var lasting = [...]int{schedule.Output: 1, schedule.Local: 2, schedule.Memory: 3, schedule.Input: 4}

// hold notes that a variable is about to get a value.
func (f *forwarder) hold(v dcplus.FlowID, n number) number {
	holders := &f.values[n].holders
	if holders[0] == 0 {
		holders[0] = v
	} else if f.numbers.facts[holders[1]] != n || lasting[f.storage(v)] > lasting[f.storage(holders[1])] {
		holders[1] = v
	}
	return n
}

// holder gives the best variable that has the value of v.
func (f *forwarder) holder(v dcplus.FlowID) dcplus.FlowID {
	n := f.numbers.facts[v]
	for _, other := range slices.Backward(f.values[n].holders[:]) {
		if f.numbers.facts[other] == n && lasting[f.storage(other)] >= lasting[f.storage(v)] {
			v = other
		}
	}
	return v
}

// rewrite gives an expression that equals id here, and the number of its value.
func (f *forwarder) rewrite(id dcplus.ExprID) (dcplus.ExprID, number) {
	e := *f.expr(id)
	var n number
	switch {
	case e.Op == dcplus.OpLiteral:
		return id, f.literal(e.Type, e.Imm)
	case e.Op == dcplus.OpRead:
		// Reals are better left in locals: reading a memory again would keep like operations from being paired.
		if n = f.numbers.facts[e.Flow()]; e.Type.Discrete() && f.holder(e.Flow()) != e.Flow() {
			id = f.At(e.Pos).Read(f.holder(e.Flow()))
		}
	case !e.Type.Scalar() || len(e.Args) == 0:
		return f.withOperands(id, f.simpler), f.fresh()
	default:
		r, args := recipe{op: e.Op, imm: e.Imm, typ: e.Type}, make([]dcplus.ExprID, 0, 3)
		for i, arg := range e.Args {
			arg, r.args[i] = f.rewrite(arg)
			args = append(args, arg)
		}
		if i := f.decisive(r); i >= 0 {
			return args[i], r.args[i]
		}
		if n = f.compute(r, f.Type(args[0])); !slices.Equal(args, e.Args) {
			id = f.AddOn(e, args...)
		}
	}
	if v := f.values[n]; v.known {
		return f.At(e.Pos).Literal(e.Type, v.word), f.literal(e.Type, v.word)
	}
	return id, n
}

func (f *forwarder) simpler(id dcplus.ExprID) dcplus.ExprID {
	id, _ = f.rewrite(id)
	return id
}

// decisive finds the operand that is the result of a choice or a connective, or gives -1.
func (f *forwarder) decisive(r recipe) int {
	switch r.op {
	case dcplus.OpIf:
		if cond := &f.values[r.args[0]]; cond.known {
			return 2 - int(cond.word)
		}
	case dcplus.OpAnd, dcplus.OpOr:
		for i, arg := range r.args[:2] {
			if v := &f.values[arg]; v.known && v.word == dcplus.BoolWord(r.op == dcplus.OpOr) {
				return i
			} else if v.known {
				return 1 - i
			}
		}
	}
	return -1
}

func (f *forwarder) compute(r recipe, operand *dcplus.Type) number {
	if r.op.Computed() && r.typ.Discrete() {
		if a, b := &f.values[r.args[0]], &f.values[r.args[r.op.Arity()-1]]; a.known && b.known {
			return f.literal(r.typ, dcplus.Eval(r.op, operand, r.typ, a.word, b.word))
		}
	}
	// A relation and its opposite are known together.
	switch {
	case r.op == dcplus.OpNe:
		r.op = dcplus.OpEq
	case r.op == dcplus.OpGe && operand.Discrete():
		r.op = dcplus.OpLt
	default:
		return f.intern(r)
	}
	return f.compute(recipe{op: dcplus.OpNot, typ: r.typ, args: [3]number{f.intern(r)}}, r.typ)
}

// learn notes the value of a test, and what follows for its operands.
func (f *forwarder) learn(n number, word dcplus.Word) {
	v := &f.values[n]
	if v.known {
		return
	}
	v.known, v.word, f.learnt = true, word, append(f.learnt, n)
	switch {
	case v.op == dcplus.OpNot:
		f.learn(v.args[0], 1-word)
	case v.op == dcplus.OpAnd && word == 1, v.op == dcplus.OpOr && word == 0:
		f.learn(v.args[0], word)
		f.learn(v.args[1], word)
	}
}

// block appends to made what is left of body.
func (f *forwarder) block(made, body block) block {
	for _, statement := range body {
		switch s := statement.(type) {
		case *schedule.Assign:
			var n number
			if s.Value, n = f.rewrite(s.Value); !f.Type(s.Value).Scalar() {
				n = f.fresh()
			} else if old, now := f.numbers.facts[s.Target], &f.values[n]; old == n || now.known && f.values[old].known && f.values[old].word == now.word {
				continue
			}
			f.numbers.set(s.Target, f.hold(s.Target, n))
		case *schedule.Stop:
			if s.Site = f.simpler(s.Site); f.expr(s.Site).Op == dcplus.OpLiteral && f.expr(s.Site).Imm == 0 {
				continue
			}
		case *schedule.Call:
			for _, result := range s.Results { // first, so that no argument comes to read one
				f.numbers.set(result, f.hold(result, f.fresh()))
			}
			operands(s, func(arg *dcplus.ExprID) { *arg = f.simpler(*arg) })
		case *schedule.Switch:
			var on number
			if s.On, on = f.rewrite(s.On); f.values[on].known {
				made = f.block(made, caseOf(s, f.values[on].word))
				continue
			}
			if f.choose(s, on); !trim(s) {
				continue
			}
		}
		made = append(made, statement)
	}
	return made
}

func (f *forwarder) choose(test *schedule.Switch, on number) {
	const fewWays = 64
	f.switches++
	ways, id := f.ways(test), f.switches
	f.numbers.fork(ways, func(way int) {
		if way == len(test.Cases) {
			return
		}
		c, start := &test.Cases[way], len(f.learnt)
		f.learn(on, c.Value)
		c.Body = f.block(make(block, 0, len(c.Body)), c.Body)
		for _, n := range f.learnt[start:] {
			f.values[n].known = false
		}
		f.learnt = f.learnt[:start]
	}, func(v dcplus.FlowID, ends []change[number]) number {
		if ways > fewWays {
			return f.hold(v, f.fresh())
		}
		var joined, last number
		alike := true
		for way := range ways {
			n := f.numbers.facts[v]
			if len(ends) > 0 && int(ends[0].way) == way {
				n, ends = ends[0].fact, ends[1:]
			}
			if _, word, single := f.way(test, way); single && n == on {
				n = f.literal(f.Type(test.On), word)
			}
			if way == 0 || n != last {
				alike, joined = way == 0, f.intern(recipe{imm: id, args: [3]number{joined, n, number(way)}})
			}
			last = n
		}
		if alike {
			joined = last
		}
		return f.hold(v, joined)
	})
}

package esterel_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Signals are numbered: the inputs, the outputs, then the local ones by depth.
const inputCount, outputCount = 2, 3

func signalName(n int) string {
	switch {
	case n < inputCount:
		return fmt.Sprint("I", n)
	case n < inputCount+outputCount:
		return fmt.Sprint("O", n)
	}
	return fmt.Sprint("S", n)
}

// A program is Esterel text with the kernel term that defines its meaning.
type program struct {
	text string
	*term
}

type generator struct {
	*rand.Rand
	counts   bool // delays may have a count
	declared int  // variables so far
	wary     int  // the percentage of tests that are on inputs, and so make no cycle
}

// A context is what a statement can name.
type context struct {
	signals, traps int
	variables      []int
}

func randomProgram(seed uint64, counts bool) program {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), counts: counts}
	g.wary = []int{20, 50, 85}[g.IntN(3)]
	body := g.loop(g.variable(context{signals: inputCount + outputCount}, 4+g.IntN(28)))
	body.text = "module Random:\ninput I0, I1;\noutput O2, O3, O4, V : combine integer with +;\n" + body.text + "\nend module\n"
	return body
}

func sequence(p, q *term) *term { return &term{form: seq, p: p, q: q} }
func halting() *term            { return &term{form: loop, p: &term{form: pause}} }
func await(event *test) *term   { return sequence(&term{form: pause}, awaitImmediate(event)) }

func (g *generator) test(c context) *test {
	switch g.IntN(10) {
	case 0:
		return &test{operator: "not", left: g.test(c)}
	case 1:
		return &test{operator: []string{"and", "or"}[g.IntN(2)], left: g.test(c), right: g.test(c)}
	}
	if g.IntN(100) < g.wary {
		return &test{signal: g.IntN(inputCount)}
	}
	return &test{signal: g.recent(c)}
}

// recent picks a signal that the program can emit, most often an inner one.
func (g *generator) recent(c context) int {
	return inputCount + max(g.IntN(c.signals-inputCount), g.IntN(c.signals-inputCount))
}

func (g *generator) leaf(c context) program {
	switch pick := g.IntN(16); {
	case pick < 4:
		return program{"pause", &term{form: pause}}
	case pick < 6 && c.traps > 0:
		level := g.IntN(c.traps)
		return program{fmt.Sprint("exit T", level), &term{form: exit, n: 1 + c.traps - level}}
	case pick == 6:
		event := g.test(c)
		return program{fmt.Sprint("await ", event), await(event)}
	case pick == 7:
		event := g.test(c)
		if g.counts && g.IntN(2) == 0 {
			leave := &term{form: exit, n: 2}
			first, last := &term{form: data, p: done, q: leave}, &term{form: data, p: leave, q: done}
			second := &term{form: loop, p: sequence(await(event), last)}
			return program{fmt.Sprint("await 2 ", event), &term{form: trap, p: sequence(await(event), sequence(first, second))}}
		}
		return program{fmt.Sprint("await immediate ", event), awaitImmediate(event)}
	case pick < 12 && len(c.variables) > 0:
		v, m := c.variables[g.IntN(len(c.variables))], 1+g.IntN(9)
		if pick < 10 {
			return program{fmt.Sprintf("x%d := (x%[1]d * 3 + %d) mod 1009", v, m), &term{form: update, n: v, m: m}}
		}
		return program{fmt.Sprintf("emit V(x%d)", v), &term{form: show, n: v}}
	}
	s := g.recent(c)
	return program{"emit " + signalName(s), &term{form: emit, n: s}}
}

func (g *generator) statement(c context, size int) program {
	if size <= 1 {
		return g.leaf(c)
	}
	left := 1 + g.IntN(size-1)
	switch pick := g.IntN(20); {
	case pick < 6:
		p, q := g.statement(c, left), g.statement(c, size-left)
		return program{p.text + ";\n" + q.text, sequence(p.term, q.term)}
	case pick < 9:
		c, other := g.share(c)
		p, q := g.statement(c, left), g.statement(other, size-left)
		return program{"[ " + p.text + "\n|| " + q.text + " ]", &term{form: par, p: p.term, q: q.term}}
	case pick < 12:
		event, p, q := g.test(c), g.statement(c, left), g.statement(c, size-left)
		return program{fmt.Sprintf("present %s then %s\nelse %s end", event, p.text, q.text), &term{form: present, test: event, p: p.term, q: q.term}}
	case pick < 13:
		return g.loop(g.statement(c, size-1))
	case pick < 15:
		c.traps++
		p := g.statement(c, size-1)
		return program{fmt.Sprintf("trap T%d in %s end", c.traps-1, p.text), &term{form: trap, p: p.term}}
	case pick < 16 && c.signals < inputCount+outputCount+3:
		c.signals++
		p := g.statement(c, size-1)
		return program{fmt.Sprintf("signal S%d in %s end", c.signals-1, p.text), &term{form: local, n: c.signals - 1, p: p.term}}
	case pick < 17:
		return g.variable(c, size-1)
	}
	return g.preemption(g.test(c), g.statement(c, size-1))
}

// share deals the variables out to two branches.
func (g *generator) share(c context) (left, right context) {
	left, right = context{signals: c.signals, traps: c.traps}, context{signals: c.signals, traps: c.traps}
	for _, v := range c.variables {
		if g.IntN(2) == 0 {
			left.variables = append(left.variables, v)
		} else {
			right.variables = append(right.variables, v)
		}
	}
	return left, right
}

func (g *generator) variable(c context, size int) program {
	v := g.declared
	g.declared++
	c.variables = append(slices.Clip(c.variables), v)
	p := g.statement(c, size)
	return program{
		fmt.Sprintf("var x%d := 1 : integer in %s; emit V(x%[1]d) end", v, p.text),
		sequence(&term{form: update, n: v}, sequence(p.term, &term{form: show, n: v})),
	}
}

// loop adds a pause where the body could terminate at once.
func (g *generator) loop(p program) program {
	if p.firstCodes().has(0) {
		if g.IntN(2) == 0 {
			p = program{p.text + "; pause", sequence(p.term, &term{form: pause})}
		} else {
			p = program{"[ " + p.text + " || pause ]", &term{form: par, p: p.term, q: &term{form: pause}}}
		}
	}
	return program{"loop " + p.text + " end", &term{form: loop, p: p.term}}
}

// firstCodes are those that t can return at its start if every test can go both ways.
func (t *term) firstCodes() bitset {
	var blind func(*term) *term
	blind = func(t *term) *term {
		switch {
		case t == nil:
			return nil
		case t.form == local:
			return blind(t.p)
		}
		return &term{t.form, t.n, t.m, t.test, blind(t.p), blind(t.q)}
	}
	_, can := blind(t).analyse(facts{}, false)
	return can.codes
}

func (g *generator) preemption(event *test, p program) program {
	each := &term{form: loop, p: &term{form: abort, test: event, p: sequence(p.term, halting())}}
	weak := func(delay *term) *term {
		leave := &term{form: exit, n: 2}
		return &term{form: trap, p: &term{form: par, p: sequence(&term{form: shift, p: p.term}, leave), q: sequence(delay, leave)}}
	}
	strong, suspended := &term{form: abort, test: event, p: p.term}, &term{form: suspend, test: event, p: p.term}
	forms := []program{
		{"abort %s when %s", strong},
		{"abort %s when immediate %s", &term{form: present, test: event, p: done, q: strong}},
		{"weak abort %s when %s", weak(await(event))},
		{"weak abort %s when immediate %s", weak(awaitImmediate(event))},
		{"suspend %s when %s", suspended},
		{"suspend %s when immediate %s", sequence(awaitImmediate(&test{operator: "not", left: event}), suspended)},
		{"loop %s each %s", each},
		{"every %[2]s do %[1]s end", sequence(await(event), each)},
		{"every immediate %[2]s do %[1]s end", sequence(awaitImmediate(event), each)},
	}
	picked := forms[g.IntN(len(forms))]
	return program{fmt.Sprintf(picked.text, p.text, event), picked.term}
}

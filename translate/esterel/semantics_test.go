package esterel_test

import (
	"fmt"
	"math/bits"
	"strings"
)

// This file is a direct interpreter of Esterel's constructive behavioural
// semantics (Berry, "The constructive semantics of pure Esterel", chapter 7).
// It rewrites terms and shares nothing with the translator. Variables only feed
// the values that a program shows, and never its control.

type form uint8

const (
	nothing form = iota
	pause
	emit    // signal n
	exit    // with code n
	present // test, p, q
	data    // a test on a counter, which takes p and not q, but is made only once it is sure to run
	seq
	par
	loop
	trap
	shift   // p, with one more trap around it than it knows of
	suspend // p when test
	abort   // p when test
	local   // signal n in p
	update  // variable n takes a value made of its own and of m
	show    // variable n is added to the shown value
)

type term struct {
	form form
	n, m int
	test *test
	p, q *term
}

// A test is a signal, or with an operator the not, and or or of its operands.
type test struct {
	operator    string
	signal      int
	left, right *test
}

// A bitset holds signals or completion codes.
type bitset uint64

func one(n int) bitset          { return 1 << n }
func (s bitset) has(n int) bool { return s&one(n) != 0 }

// facts are the signals known to be present and to be absent.
type facts struct{ present, absent bitset }

func (e facts) forget(signal int) facts {
	return facts{e.present &^ one(signal), e.absent &^ one(signal)}
}

func (t *test) value(e facts) (yes, no bool) {
	if t.operator == "" {
		return e.present.has(t.signal), e.absent.has(t.signal)
	}
	leftYes, leftNo := t.left.value(e)
	if t.operator == "not" {
		return leftNo, leftYes
	}
	rightYes, rightNo := t.right.value(e)
	if t.operator == "and" {
		return leftYes && rightYes, leftNo || rightNo
	}
	return leftYes || rightYes, leftNo && rightNo
}

// effects are the signals that a term emits and the codes that it returns.
type effects struct{ signals, codes bitset }

func maxCodes(a, b bitset) bitset {
	if a == 0 || b == 0 {
		return 0
	}
	return (a | b) &^ (one(max(bits.TrailingZeros64(uint64(a)), bits.TrailingZeros64(uint64(b)))) - 1)
}

func leaveTrap(codes bitset) bitset { return codes&3 | codes>>2&1 | codes>>3<<2 }
func enterTrap(codes bitset) bitset { return codes&3 | codes>>2<<3 }

// analyse gives what t must do and what it can do. It must do nothing unless it is sure to run.
func (t *term) analyse(e facts, sure bool) (must, can effects) {
	switch t.form {
	case nothing, update, show:
		can.codes = one(0)
	case pause:
		can.codes = one(1)
	case exit:
		can.codes = one(t.n)
	case emit:
		can = effects{one(t.n), one(0)}
	default:
		return t.analyseCompound(e, sure)
	}
	if sure {
		must = can
	}
	return must, can
}

func (t *term) analyseCompound(e facts, sure bool) (must, can effects) {
	switch t.form {
	case present, data:
		yes, no := sure, false
		if t.form == present {
			yes, no = t.test.value(e)
		}
		if yes {
			return t.p.analyse(e, sure)
		} else if no {
			return t.q.analyse(e, sure)
		}
		_, left := t.p.analyse(e, false)
		_, right := t.q.analyse(e, false)
		return effects{}, effects{left.signals | right.signals, left.codes | right.codes}
	case local:
		must, can = t.p.analyse(t.decide(e, sure), sure)
		must.signals &^= one(t.n)
		can.signals &^= one(t.n)
		return must, can
	}
	must, can = t.p.analyse(e, sure)
	switch {
	case t.form == seq && can.codes.has(0):
		thenMust, thenCan := t.q.analyse(e, must.codes.has(0))
		must = effects{must.signals | thenMust.signals, must.codes&^1 | thenMust.codes}
		can = effects{can.signals | thenCan.signals, can.codes&^1 | thenCan.codes}
	case t.form == par:
		otherMust, otherCan := t.q.analyse(e, sure)
		must = effects{must.signals | otherMust.signals, maxCodes(must.codes, otherMust.codes)}
		can = effects{can.signals | otherCan.signals, maxCodes(can.codes, otherCan.codes)}
	case t.form == trap:
		must.codes, can.codes = leaveTrap(must.codes), leaveTrap(can.codes)
	case t.form == shift:
		must.codes, can.codes = enterTrap(must.codes), enterTrap(can.codes)
	}
	return must, can
}

// decide adds what can be known of the signal that t declares.
func (t *term) decide(e facts, sure bool) facts {
	e = e.forget(t.n)
	must, can := t.p.analyse(e, sure)
	return facts{e.present | must.signals&one(t.n), e.absent | one(t.n)&^can.signals}
}

// A reaction runs a term whose signals are all decided.
type reaction struct {
	stuck     bool // a signal could not be decided: the program is not constructive
	variables map[int]int
	shown     []int
}

var done = &term{form: nothing}

func (r *reaction) run(t *term, e facts) (next *term, code int) {
	switch t.form {
	case pause:
		return done, 1
	case exit:
		return done, t.n
	case update:
		r.variables[t.n] = (r.variables[t.n]*3 + t.m) % 1009
		if t.m == 0 {
			r.variables[t.n] = 1
		}
	case show:
		r.shown = append(r.shown, r.variables[t.n])
	case present:
		yes, no := t.test.value(e)
		if r.stuck = r.stuck || !yes && !no; yes {
			return r.run(t.p, e)
		}
		return r.run(t.q, e)
	case data:
		return r.run(t.p, e)
	case loop:
		return r.run(&term{form: seq, p: t.p, q: t}, e)
	case local:
		e = t.decide(e, true)
		r.stuck = r.stuck || !(e.present | e.absent).has(t.n)
		return r.runAround(t, e)
	case seq, par, trap, shift, suspend, abort:
		return r.runAround(t, e)
	}
	return done, 0
}

// runAround runs a term that starts with its part p.
func (r *reaction) runAround(t *term, e facts) (next *term, code int) {
	rest := *t
	rest.p, code = r.run(t.p, e)
	next = &rest
	switch t.form {
	case seq:
		if code == 0 {
			return r.run(t.q, e)
		}
	case par:
		var other int
		rest.q, other = r.run(t.q, e)
		code = max(code, other)
	case trap:
		code = bits.TrailingZeros64(uint64(leaveTrap(one(code))))
	case shift:
		code = bits.TrailingZeros64(uint64(enterTrap(one(code))))
	case suspend:
		next = &term{form: seq, p: awaitImmediate(&test{operator: "not", left: t.test}), q: &rest}
	case abort:
		next = &term{form: present, test: t.test, p: done, q: &rest}
	}
	if code != 1 {
		return done, code
	}
	return next, code
}

func awaitImmediate(event *test) *term {
	return &term{form: trap, p: &term{form: loop, p: &term{form: present, test: event, p: &term{form: exit, n: 2}, q: &term{form: pause}}}}
}

// react gives the outputs of an instant and the term for the next one.
func (r *reaction) react(t *term, inputs bitset) (outputs bitset, next *term) {
	const inputMask, outputMask = 1<<inputCount - 1, (1<<outputCount - 1) << inputCount
	e := facts{inputs, inputMask &^ inputs}
	for range outputCount {
		must, can := t.analyse(e, true)
		e = facts{e.present | must.signals&outputMask, e.absent | outputMask&^can.signals}
	}
	r.stuck, r.shown = (e.present|e.absent)&outputMask != outputMask, nil
	next, _ = r.run(t, e)
	return e.present & outputMask, next
}

// constructive explores every state that t can reach. The answer is not known if there are too many.
func constructive(t *term) (answer, known bool) {
	const mostStates = 300
	seen := map[string]bool{}
	for queue := []*term{t}; len(queue) > 0 && len(seen) < mostStates; queue = queue[1:] {
		for inputs := range bitset(1 << inputCount) {
			r := &reaction{variables: map[int]int{}}
			_, next := r.react(queue[0], inputs)
			if r.stuck {
				return false, true
			}
			var key strings.Builder
			if next.spell(&key); !seen[key.String()] {
				seen[key.String()], queue = true, append(queue, next)
			}
		}
	}
	return true, len(seen) < mostStates
}

func (t *term) spell(key *strings.Builder) {
	if t == nil {
		key.WriteByte('.')
		return
	}
	fmt.Fprint(key, t.form, t.n, t.m, t.test, ";")
	t.p.spell(key)
	t.q.spell(key)
}

func (t *test) String() string {
	switch {
	case t == nil:
		return ""
	case t.operator == "":
		return signalName(t.signal)
	case t.operator == "not":
		return fmt.Sprintf("[not %s]", t.left)
	}
	return fmt.Sprintf("[%s %s %s]", t.left, t.operator, t.right)
}

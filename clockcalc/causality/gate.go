package causality

import "dcc/dcplus"

// A gateID is an index into the gates of a circuit. Zero is none.
type gateID int32

type gateKind uint8

// The kinds of gate, with their inputs. Unless the comment says otherwise, a
// gate is known once all its inputs are.
const (
	gateUnexplored gateKind = iota // stands for a vertex that has not been looked into, and may be anything
	gateFree                       // an input of the node, a result of a call, or data
	gateUndefined                  //
	gateConstant                   //
	gateHeld                       // what a flow holds from earlier instants, before any reset
	gateNot                        // (a)
	gateAnd                        // (a…): known as soon as one is false
	gateOr                         // (a…): known as soon as one is true
	gateIf                         // (condition, then, else): only the selected branch is needed
	gateIs                         // (a): whether a has the gate's value
	gateApply                      // (operands…): the operator of an expression
	gateWait                       // (a, others…): the value of a
	// gateChoice is a flow: (presence, fallback, then a clock and a value for each
	// equation). It is known when it is absent, when an active equation is, or when
	// all are inactive and the fallback is.
	gateChoice
	gateCall   // (activation, reset, arguments…, dependencies…): only the first is needed where it is false
	gateInput  // (presence): a flow that comes from outside, but whose clock lies on the cycle
	gateResult // (call)
)

// A gate computes one value from others, within an instant.
type gate struct {
	kind    gateKind
	width   uint8
	inside  bool // part of the component under study
	control bool // made of clocks only, so that a fault in it has stopped the run already
	repeats bool // of a gateCall: it is made anew for each version, as an operator is
	vertex  Vertex
	next    gateID // of a gateHeld, once explored: what it holds at the next instant
	value   dcplus.Word
	inputs  []gateID
}

// once reports whether the gate stands for an action, which cannot simply be computed again.
func (g *gate) once() bool { return g.kind == gateCall && !g.repeats || g.kind == gateInput }

// A logic has Booleans of some form: decision diagrams to analyse, expressions to run.
type logic[B any] interface {
	and(a, b B) B
	or(a, b B) B
	not(a B) B
	constant(value bool) B
}

// rails tell whether an input is known and, if it is a known Boolean, whether it is true.
type rails[B any] struct{ known, truth B }

func surelyTrue[B any](l logic[B], r rails[B]) B  { return l.and(r.known, r.truth) }
func surelyFalse[B any](l logic[B], r rails[B]) B { return l.and(r.known, l.not(r.truth)) }

// gives is the condition under which an equation gives a known value.
func gives[B any](l logic[B], clock, value rails[B]) B {
	return l.and(surelyTrue(l, clock), value.known)
}

// knownWhen is the constructive semantics: the condition under which a gate is known.
func knownWhen[B any](l logic[B], kind gateKind, in []rails[B]) B {
	all, some := l.constant(true), l.constant(false)
	switch kind {
	case gateIf:
		return l.or(gives(l, in[0], in[1]), l.and(surelyFalse(l, in[0]), in[2].known))
	case gateChoice:
		for i := 2; i < len(in); i += 2 {
			some, all = l.or(some, gives(l, in[i], in[i+1])), l.and(all, surelyFalse(l, in[i]))
		}
		return l.or(surelyFalse(l, in[0]), l.or(some, l.and(all, in[1].known)))
	}
	for i, input := range in {
		all = l.and(all, input.known)
		if kind == gateAnd || kind == gateCall && i == 0 {
			some = l.or(some, surelyFalse(l, input))
		} else if kind == gateOr {
			some = l.or(some, surelyTrue(l, input))
		}
	}
	return l.or(some, all)
}

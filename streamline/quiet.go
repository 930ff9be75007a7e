package streamline

import (
	"slices"

	"dcc/dcplus"
	"dcc/schedule"
)

// skipQuiet puts one test before statements that do nothing until one of some
// flags is set, where that is likely to spare more tests than it adds.
//
// Before:                        After:
//
//	switch state                 if p or q or r
//	  0: if p { state = 1 }        switch state …
//	  1: if q { state = 0 }        if r { n = 0 }
//	if r { n = 0 }
func (p *packer) skipQuiet() {
	q := &quietener{packer: p, odds: newTable[float32](p.Node), guards: map[*schedule.Switch]sleep{}}
	p.procedure.Body, _ = q.block(p.procedure.Body)
}

const (
	testCost     = 2 // in instructions
	leastGain    = 0.5
	mostTriggers = 32
)

type quietener struct {
	*packer
	odds   *table[float32] // a guess at how often each flag is set
	guards map[*schedule.Switch]sleep
}

// A sleep tells when some statements do nothing: whenever none of its triggers is set.
type sleep struct {
	restless bool // there is no such case
	triggers []trigger
	cost     float32 // of finding that out
}

type trigger struct {
	flag dcplus.FlowID
	odds float32
}

// with adds the sleep of other statements, which run with some odds.
func (s sleep) with(other sleep, odds float32) sleep {
	s.triggers = slices.Clip(s.triggers)
	for _, t := range other.triggers {
		if !slices.ContainsFunc(s.triggers, func(known trigger) bool { return known.flag == t.flag }) {
			s.triggers = append(s.triggers, t)
		}
	}
	if s.restless || other.restless || len(s.triggers) > mostTriggers {
		return sleep{restless: true}
	}
	s.cost += odds * other.cost
	return s
}

// calm guesses how often no trigger is set.
func (s sleep) calm() float32 {
	if s.restless {
		return 0
	}
	odds := float32(1)
	for _, t := range s.triggers {
		odds *= 1 - t.odds
	}
	return odds
}

// guardCost is that of testing all the triggers.
func (q *quietener) guardCost(s sleep) float32 {
	masks := make([]mask, 0, 4)
	for _, t := range s.triggers {
		masks = addMask(masks, q.bits.Get(t.flag))
	}
	return float32(testCost * len(masks))
}

func (q *quietener) gain(s sleep) float32 { return s.calm()*s.cost - q.guardCost(s) }

// block guards the longest runs of statements that gain by it.
func (q *quietener) block(body block) (made block, whole sleep) {
	var run sleep
	start := 0
	closeRun := func(end int) {
		if q.gain(run) > leastGain && len(run.triggers) > 0 {
			made, run.cost = append(made, q.guard(run, body[start:end])), q.guardCost(run)
		} else {
			made = append(made, body[start:end]...)
		}
		whole, run, start = whole.with(run, 1), sleep{}, end
	}
	for i, statement := range body {
		next := q.statement(statement)
		if longer := run.with(next, 1); i > start && (longer.restless || q.gain(longer) < max(q.gain(run), 0)+max(q.gain(next), 0)) {
			closeRun(i)
		}
		run = run.with(next, 1)
	}
	closeRun(len(body))
	return made, whole
}

func (q *quietener) guard(s sleep, body block) schedule.Statement {
	pos := body[0].(*schedule.Switch).Pos
	var flags []dcplus.ExprID
	for _, t := range s.triggers {
		flags = append(flags, q.At(pos).Read(t.flag))
	}
	guard := &schedule.Switch{On: q.chain(dcplus.OpOr, flags), Cases: []schedule.Case{{Value: 1, Body: q.within(s, body)}}, Pos: pos}
	q.guards[guard] = s
	return guard
}

// within drops the guards that no longer gain once an outer one has let an instant through.
func (q *quietener) within(outer sleep, body block) (made block) {
	for _, statement := range body {
		test, isSwitch := statement.(*schedule.Switch)
		if !isSwitch {
			made = append(made, statement)
			continue
		}
		inner, isGuard := q.guards[test]
		if !isGuard {
			for i, c := range test.Cases {
				test.Cases[i].Body = q.within(outer, c.Body)
			}
		} else if len(outer.with(inner, 0).triggers) == len(outer.triggers) && (inner.calm()-outer.calm())*inner.cost <= q.guardCost(inner)*(1-outer.calm()) {
			made = append(made, test.Cases[0].Body...)
			continue
		}
		made = append(made, test)
	}
	return made
}

func (q *quietener) statement(statement schedule.Statement) sleep {
	switch s := statement.(type) {
	case *schedule.Assign:
		if q.isFlag(s.Target) {
			q.odds.set(s.Target, float32(q.expr(s.Value).Imm))
		}
	case *schedule.Switch:
		return q.choose(s)
	}
	return sleep{restless: true}
}

func (q *quietener) choose(test *schedule.Switch) sleep {
	ways, holds := q.ways(test), q.chance(test.On)
	share := func(way int) float32 {
		if _, value, _ := q.way(test, way); q.Type(test.On) == dcplus.Bool {
			return [2]float32{1 - holds, holds}[value]
		}
		return 1 / float32(ways)
	}
	// Either all the cases sleep, or the flags of the test choose one that does.
	all := sleep{cost: testCost * min(float32(ways)/2, 3.5)}
	calmValue, chosen := q.whenCalm(test.On)
	q.odds.fork(ways, func(way int) {
		if way < len(test.Cases) {
			c := &test.Cases[way]
			var inner sleep
			c.Body, inner = q.block(c.Body)
			if all = all.with(inner, share(way)); c.Value == calmValue {
				chosen = chosen.with(inner, 1)
			}
		}
	}, func(flag dcplus.FlowID, ends []change[float32]) float32 {
		odds := q.odds.facts[flag]
		for _, end := range ends {
			odds += float32(share(int(end.way)) * (end.fact - q.odds.facts[flag]))
		}
		return odds
	})
	if !chosen.restless && chosen.calm() >= all.calm() {
		return chosen
	}
	return all
}

// whenCalm gives the value of a condition while some flags are clear, unless that is restless.
func (q *quietener) whenCalm(cond dcplus.ExprID) (dcplus.Word, sleep) {
	switch e := q.expr(cond); {
	case q.isFlag(q.Node.FlowRead(cond)):
		return 0, sleep{triggers: []trigger{{e.Flow(), q.odds.facts[e.Flow()]}}, cost: testCost}
	case e.Op == dcplus.OpNot:
		value, s := q.whenCalm(e.Args[0])
		return 1 - value, s
	case e.Op == dcplus.OpAnd || e.Op == dcplus.OpOr:
		decisive := dcplus.BoolWord(e.Op == dcplus.OpOr)
		a, first := q.whenCalm(e.Args[0])
		b, second := q.whenCalm(e.Args[1])
		if a == decisive && !first.restless {
			return a, first
		} else if b == decisive && !second.restless {
			return b, second
		}
		return a, first.with(second, 0)
	}
	return 0, sleep{restless: true}
}

// chance guesses how often a Boolean is true.
func (q *quietener) chance(cond dcplus.ExprID) float32 {
	switch e := q.expr(cond); {
	case q.isFlag(q.Node.FlowRead(cond)):
		return q.odds.facts[e.Flow()]
	case e.Op == dcplus.OpNot:
		return 1 - q.chance(e.Args[0])
	case e.Op == dcplus.OpAnd:
		return q.chance(e.Args[0]) * q.chance(e.Args[1])
	case e.Op == dcplus.OpOr:
		return 1 - (1-q.chance(e.Args[0]))*(1-q.chance(e.Args[1]))
	case e.Op == dcplus.OpEq && q.Type(e.Args[0]) != dcplus.Bool:
		return 0.25
	}
	return 0.5
}

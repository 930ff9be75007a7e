package streamline

import (
	"cmp"

	"dcc/dcplus"
	"dcc/schedule"
)

// A life tells where a variable is first mentioned, first set, first read and
// last mentioned. A place is the number of a statement in the text, from 1.
type life struct {
	first, set, read, last int
	computed               bool // it is given something other than a literal
}

func (e editor) findLives() (lives []life, statements int) {
	lives = make([]life, len(e.Node.Flows))
	mention := func(v dcplus.FlowID) *life {
		l := &lives[v]
		l.first, l.last = cmp.Or(l.first, statements), statements
		return l
	}
	walk(e.procedure.Body, func(statement schedule.Statement) {
		statements++
		operands(statement, func(id *dcplus.ExprID) {
			e.Node.EachRead(*id, func(v dcplus.FlowID) { mention(v).read = cmp.Or(lives[v].read, statements) })
		})
		switch s := statement.(type) {
		case *schedule.Assign:
			l := mention(s.Target)
			if value, known := e.Node.Literal(s.Value); !known {
				l.computed = true
			} else if value != 0 {
				l.set = cmp.Or(l.set, statements)
			}
		case *schedule.Call:
			for _, result := range s.Results {
				mention(result).computed = true
			}
		}
	})
	return lives, statements
}

package resolve

import (
	"slices"

	"dcc/internal/diag"
	"dcc/translate/esterel/kernel"
)

// sharing finds the variables that one branch of a parallel writes and another
// uses. Uses are numbered in the order of the text, so those that run beside
// the current one lie in one interval for each parallel around it.
type sharing struct {
	uses      int
	parallels []earlierBranches
}

type earlierBranches struct{ from, to int }

type variable struct {
	*kernel.Variable
	outside       int // how many parallels lie around its declaration
	reads, writes []use
	reported      bool
}

type use struct {
	number int
	pos    diag.Pos
}

// inParallel calls branch for each of count branches.
func (s *sharing) inParallel(count int, branch func(int)) {
	level := len(s.parallels)
	s.parallels = append(s.parallels, earlierBranches{from: s.uses})
	for i := range count {
		s.parallels[level].to = s.uses
		branch(i)
	}
	s.parallels = s.parallels[:level]
}

func (w *walk) access(v *variable, pos diag.Pos, write bool) {
	for _, earlier := range w.parallels[v.outside:] {
		other, found := earlier.find(v.writes)
		verb := "writes"
		if !found && write {
			other, found = earlier.find(v.reads)
			verb = "reads"
		}
		if found && !v.reported {
			v.reported = true
			w.errors.Errorf(pos, "the variable %s is shared by parallel branches, and one of them writes it", v.Name).
				Notef(other.pos, "another branch %s it here", verb).
				Hintf("pass the value in a valued signal")
		}
	}
	if write {
		v.writes = append(v.writes, use{w.uses, pos})
	} else {
		v.reads = append(v.reads, use{w.uses, pos})
	}
	w.uses++
}

func (e earlierBranches) find(uses []use) (use, bool) {
	i, _ := slices.BinarySearchFunc(uses, e.from, func(u use, number int) int { return u.number - number })
	if i < len(uses) && uses[i].number < e.to {
		return uses[i], true
	}
	return use{}, false
}

package search

import (
	"cmp"
	"slices"

	"dcc/dataflow/mapping"
)

// A job is a filter, or after the filters a channel, under an allocation.
type job struct {
	rows          [3]int // the two processors and the link that it holds, or one processor thrice
	kind          [2]int // jobs fuse when rows and kind are the same
	busy, latency tick
	tail          tick // the longest way from its start to the end
	waits         int  // for how many jobs that are not done
	done          bool
}

// A seat is what holds a processor or a link in a step.
type seat struct {
	job  *job
	busy tick // of all that fused with it
}

// A stepper cuts the jobs of an allocation into the steps of the lock-step model.
type stepper struct {
	*instance
	jobs  []job
	next  [][]int // the jobs that wait for each
	start []tick
	done  []int // the jobs that are, in order
	ends  []tick
	seats []seat
}

func (in *instance) newStepper() *stepper {
	size := in.n + len(in.channels)
	s := &stepper{instance: in, jobs: make([]job, size), next: make([][]int, size), start: make([]tick, size)}
	s.seats = make([]seat, in.m+len(in.Links))
	for e, c := range in.Channels {
		s.next[c.From] = append(s.next[c.From], in.n+e)
		if !c.Delayed {
			s.next[in.n+e] = []int{c.To}
		}
	}
	return s
}

// unplaced stands in an allocation for a filter that takes its least time, holds no processor and sends for free.
const unplaced = -1

// load starts on an allocation. It gives the jobs that are ready, and false if the allocation is impossible.
func (s *stepper) load(on []int) (ready []int, possible bool) {
	s.done, s.ends = s.done[:0], s.ends[:0]
	s.seats = s.seats[:s.m+len(s.Links)]
	for f, p := range on {
		if own := len(s.seats); p == unplaced {
			s.jobs[f], s.seats = job{rows: [3]int{own, own, own}, busy: slices.Min(s.costs(f))}, append(s.seats, seat{})
		} else {
			s.jobs[f] = job{rows: [3]int{p, p, p}, kind: [2]int{s.family[f]}, busy: s.cost[f*s.m+p]}
		}
	}
	for f := s.n - 1; f >= 0; f-- {
		for _, e := range s.into[tails][f] {
			c := &s.channels[e]
			from, to := on[f], on[c.To]
			if min(from, to) == unplaced {
				from, to = 0, 0
			}
			busy, delay := c.transfer[from*s.m+to], c.delay[from*s.m+to]
			message := job{rows: [3]int{from, to, s.m + s.Between[from][to]}, kind: s.kind(e), busy: busy, latency: delay - busy, tail: delay, waits: 1}
			if !c.Delayed {
				message.tail += s.jobs[c.To].tail
				s.jobs[c.To].waits++
			}
			s.jobs[s.n+e], s.jobs[f].tail = message, max(s.jobs[f].tail, message.tail)
		}
		if s.jobs[f].tail += s.jobs[f].busy; s.jobs[f].tail >= forever {
			return nil, false
		}
	}
	var sources []int
	for f := range s.n {
		if s.jobs[f].waits == 0 {
			sources = append(sources, f)
		}
	}
	for _, f := range sources {
		ready = s.release(f, 0, ready)
	}
	return ready, true
}

// release makes a job ready. One that costs nothing needs no step.
func (s *stepper) release(j int, now tick, ready []int) []int {
	if s.jobs[j].busy+s.jobs[j].latency > 0 {
		return append(ready, j)
	}
	s.start[j] = now
	return s.finish(j, now, ready)
}

func (s *stepper) finish(j int, now tick, ready []int) []int {
	s.jobs[j].done, s.done = true, append(s.done, j)
	for _, next := range s.next[j] {
		if s.jobs[next].waits--; s.jobs[next].waits == 0 {
			ready = s.release(next, now, ready)
		}
	}
	return ready
}

// undo keeps the first jobs that were done.
func (s *stepper) undo(keep int) {
	for _, j := range s.done[keep:] {
		s.jobs[j].done = false
		for _, next := range s.next[j] {
			s.jobs[next].waits++
		}
	}
	s.done = s.done[:keep]
}

// fit tells when a job would be done, from the start of a step: forever if there is no room for it.
func (j *job) fit(seats []seat) tick {
	for _, row := range j.rows {
		if other := seats[row].job; other != nil && (other.rows != j.rows || other.kind != j.kind) {
			return forever
		}
	}
	return seats[j.rows[0]].busy + j.busy + j.latency
}

// sit adds a job that fits to a step, and tells when it starts there.
func (s *stepper) sit(j int, seats []seat) tick {
	job := &s.jobs[j]
	offset := seats[job.rows[0]].busy
	for _, row := range job.rows {
		seats[row] = seat{job, offset + job.busy}
	}
	return offset
}

// step runs some of the ready jobs, and gives those that are ready at its end.
func (s *stepper) step(ready, members []int, end tick) []int {
	s.ends = append(s.ends, end)
	var after []int
	for _, j := range members {
		after = s.finish(j, end, after)
	}
	for _, j := range ready {
		if !s.jobs[j].done {
			after = append(after, j)
		}
	}
	return after
}

func (s *stepper) write(on []int, into *mapping.Schedule) {
	into.On, into.Steps = append(into.On[:0], on...), append(into.Steps[:0], s.ends...)
	into.Start, into.Sent = append(into.Start[:0], s.start[:s.n]...), append(into.Sent[:0], s.start[s.n:]...)
	if into.Makespan = 0; len(s.ends) > 0 {
		into.Makespan = s.ends[len(s.ends)-1]
	}
}

// follow gives each step to the first ready job of a plan, and to those that lengthen it by less than half of their own time.
func (s *stepper) follow(p plan, into *mapping.Schedule) tick {
	ready, possible := s.load(p.on)
	if !possible {
		return forever
	}
	rank := make([]int, len(s.jobs))
	for i, f := range p.order {
		rank[f] = i
	}
	for e, c := range s.Channels {
		if rank[s.n+e] = rank[c.To]; c.Delayed {
			rank[s.n+e] = s.n
		}
	}
	var members []int
	for now := tick(0); len(ready) > 0; {
		slices.SortFunc(ready, func(a, b int) int { return cmp.Compare(rank[a], rank[b]) })
		clear(s.seats)
		members = members[:0]
		var length tick
		for _, j := range ready {
			job := &s.jobs[j]
			fused := s.seats[job.rows[0]].job != nil
			if end := job.fit(s.seats); end < forever && (length == 0 || fused || end <= 2*length) {
				s.start[j], members, length = now+s.sit(j, s.seats), append(members, j), max(length, end)
			}
		}
		now += length
		ready = s.step(ready, members, now)
	}
	s.write(p.on, into)
	return into.Makespan
}

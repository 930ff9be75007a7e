package search

import (
	"cmp"
	"slices"

	"dcc/dataflow/mapping"
)

// maxRemembered bounds the memory of a stepSearch.
const maxRemembered = 1 << 19

// A stepSearch finds the best steps for one allocation. Two rules of dominance
// cut it short: a step that could take one more job at no cost is never needed,
// nor is reaching the same set of finished jobs again no sooner.
type stepSearch struct {
	*stepper
	worker  *worker
	on      []int
	reached map[string]tick
	load    []tick
	stopped bool
}

// sequence tells the worker of better schedules of an allocation. It is false if it could not try them all.
func (w *worker) sequence(on []int) (complete bool) {
	if w.stepper == nil {
		w.stepper = w.newStepper()
	}
	s := stepSearch{stepper: w.stepper, worker: w, on: on, reached: map[string]tick{}, load: make([]tick, len(w.stepper.seats))}
	if ready, possible := s.stepper.load(on); possible {
		s.from(0, ready)
	}
	return !s.stopped
}

func (s *stepSearch) from(now tick, ready []int) {
	s.worker.nodes++
	if s.stopped = s.stopped || s.worker.exhausted(); s.stopped || now+s.remaining() > s.worker.limit {
		return
	}
	if len(ready) == 0 {
		found := &mapping.Schedule{}
		s.write(s.on, found)
		s.worker.record(found)
		return
	}
	finished := make([]byte, len(s.jobs)/8+1)
	for _, j := range s.done {
		finished[j/8] |= 1 << (j % 8)
	}
	if earlier, seen := s.reached[string(finished)]; seen && earlier <= now {
		return
	} else if seen || len(s.reached) < maxRemembered {
		s.reached[string(finished)] = now
	}
	slices.SortFunc(ready, func(a, b int) int { return cmp.Compare(s.jobs[b].tail, s.jobs[a].tail) })
	s.fill(&draft{now: now, ready: ready, seats: make([]seat, len(s.seats))}, 0, 0)
}

// remaining bounds the time that is left by the longest way and the busiest processor or link.
func (s *stepSearch) remaining() tick {
	clear(s.load)
	var longest tick
	for j := range s.jobs {
		job := &s.jobs[j]
		cost := job.busy
		if j >= s.n && !s.channels[j-s.n].fuses {
			cost += job.latency
		}
		if job.done || job.busy+job.latency == 0 {
			continue
		}
		longest = max(longest, job.tail)
		if s.load[job.rows[0]] += cost; j >= s.n {
			s.load[job.rows[1]] += cost
			s.load[job.rows[2]] += cost
		}
	}
	return max(longest, slices.Max(s.load))
}

// A draft is a step that is being filled.
type draft struct {
	now            tick
	ready, members []int
	seats          []seat
}

// fill tries with and without each ready job from the i-th on.
func (s *stepSearch) fill(d *draft, i int, length tick) {
	if i == len(d.ready) {
		s.take(d, length)
		return
	}
	j := d.ready[i]
	job := &s.jobs[j]
	if end := job.fit(d.seats); end < forever {
		before := d.seats[job.rows[0]]
		s.start[j], d.members = d.now+s.sit(j, d.seats), append(d.members, j)
		s.fill(d, i+1, max(length, end))
		d.members = d.members[:len(d.members)-1]
		for _, row := range job.rows {
			d.seats[row] = before
		}
	}
	if !s.stopped && d.now+length+job.tail <= s.worker.limit {
		s.fill(d, i+1, length)
	}
}

func (s *stepSearch) take(d *draft, length tick) {
	s.worker.nodes++
	if s.stopped = s.stopped || s.worker.exhausted(); s.stopped || len(d.members) == 0 {
		return
	}
	for _, j := range d.ready {
		if s.jobs[j].fit(d.seats) <= length && !slices.Contains(d.members, j) {
			return
		}
	}
	done := len(s.done)
	s.from(d.now+length, s.step(d.ready, d.members, d.now+length))
	s.undo(done)
	s.ends = s.ends[:len(s.ends)-1]
}

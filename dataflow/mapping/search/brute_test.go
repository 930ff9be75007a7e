package search

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"dcc/dataflow/mapping"
)

// randomProblem has all that the model has: processors that are alike or cannot run a filter,
// buses and missing links, copies, costs of zero and delayed channels.
func randomProblem(seed uint64, model mapping.Model, filters, channels int) *mapping.Problem {
	random := rand.New(rand.NewPCG(seed, 1))
	m := 2 + random.IntN(2) + random.IntN(5)/4
	p := &mapping.Problem{Platform: mapping.NewPlatform([]string{"a", "b", "c", "d"}[:m]...), Model: model}
	link := func() mapping.Link {
		return mapping.Link{Name: "link", Latency: random.Int64N(3), PerByte: float64(random.IntN(3)) / 2}
	}
	if same, layout := link(), random.IntN(3); layout == 0 {
		p.Join(same, indices(m)...)
	} else {
		for a := range m {
			for b := range a {
				if layout == 1 {
					p.Join(same, a, b)
				} else if random.IntN(5) > 0 {
					p.Join(link(), a, b)
				}
			}
		}
	}
	unlike, unit := 1+random.IntN(m), 1+random.Int64N(2)
	for f := range filters - 1 {
		filter := mapping.Filter{Name: fmt.Sprint("f", f)}
		for on := range m {
			switch {
			case on >= unlike:
				filter.Cost = append(filter.Cost, filter.Cost[on-1])
			case on != f%unlike && random.IntN(6) == 0:
				filter.Cost = append(filter.Cost, mapping.Never)
			default:
				filter.Cost = append(filter.Cost, unit*random.Int64N(12))
			}
		}
		p.Filters = append(p.Filters, filter)
	}
	for range random.IntN(channels + 1) {
		if from, to := random.IntN(filters-1), random.IntN(filters-1); from != to {
			delayed := random.IntN(6) == 0
			if !delayed && from > to {
				from, to = to, from
			}
			p.Channels = append(p.Channels, mapping.Channel{From: from, To: to, Bytes: random.Int64N(7), Delayed: delayed, Local: random.IntN(12) == 0})
		}
	}
	double(p, random.IntN(filters-1), random.IntN(3) > 0)
	return p
}

// double puts a twin after a filter.
func double(p *mapping.Problem, f int, fusable bool) {
	if fusable {
		p.Filters[f].CopyOf = p.Filters[f].Name
	}
	p.Filters = slices.Insert(p.Filters, f, p.Filters[f])
	for e := range p.Channels {
		c, twin := &p.Channels[e], false
		for _, end := range []*int{&c.From, &c.To} {
			if twin = twin || *end == f; *end > f {
				*end++
			}
		}
		if other := *c; twin {
			if other.From == f {
				other.From++
			} else {
				other.To++
			}
			p.Channels = append(p.Channels, other)
		}
	}
}

// A task is a filter or a message, for the brute force.
type task struct {
	after         []int
	resource      string
	processors    [2]int
	kind          string
	busy, latency tick
}

// bruteForce tries every allocation, and with each every order or every cut into steps.
func bruteForce(p *mapping.Problem) tick {
	best, on := forever, make([]int, len(p.Filters))
	var allocate func(f int)
	allocate = func(f int) {
		if f < len(on) {
			for on[f] = range p.Processors {
				if p.Filters[f].Cost[on[f]] != mapping.Never {
					allocate(f + 1)
				}
			}
		} else if tasks := tasksOf(p, on); tasks != nil && p.Model == mapping.Overlap {
			everyOrder(tasks, slices.Repeat([]tick{-1}, len(tasks)), 0, &best)
		} else if tasks != nil {
			best = min(best, everyStep(tasks, 0, map[int]tick{1<<len(tasks) - 1: 0}))
		}
	}
	allocate(0)
	return best
}

func tasksOf(p *mapping.Problem, on []int) []task {
	var tasks []task
	for f, filter := range p.Filters {
		kind := filter.CopyOf
		if kind == "" {
			kind = fmt.Sprint(f)
		}
		tasks = append(tasks, task{resource: p.Processors[on[f]], processors: [2]int{on[f], on[f]}, kind: kind, busy: filter.Cost[on[f]]})
	}
	for _, c := range p.Channels {
		last := c.From
		if from, to := on[c.From], on[c.To]; from != to {
			link := p.Between[from][to]
			if link == mapping.NoLink || c.Local {
				return nil
			}
			last, tasks = len(tasks), append(tasks, task{
				[]int{c.From}, fmt.Sprint(link), [2]int{from, to}, tasks[c.From].kind + ">" + tasks[c.To].kind,
				p.Links[link].Transfer(c.Bytes), p.Links[link].Latency,
			})
		}
		if !c.Delayed {
			tasks[c.To].after = append(tasks[c.To].after, last)
		}
	}
	return tasks
}

// everyOrder goes through the schedules in which no task can start sooner without delaying another (Giffler and
// Thompson, 1960): it takes the task that could end first, and tries each that competes with it.
func everyOrder(tasks []task, start []tick, makespan tick, best *tick) {
	if makespan >= *best {
		return
	}
	soonest, first := slices.Repeat([]tick{forever}, len(tasks)), -1
	for i, t := range tasks {
		if start[i] >= 0 || slices.ContainsFunc(t.after, func(j int) bool { return start[j] < 0 }) {
			continue
		}
		soonest[i] = 0
		for j, other := range tasks {
			if slices.Contains(t.after, j) {
				soonest[i] = max(soonest[i], start[j]+other.busy+other.latency)
			} else if start[j] >= 0 && t.competes(other) {
				soonest[i] = max(soonest[i], start[j]+other.busy)
			}
		}
		if first < 0 || soonest[i]+t.busy < soonest[first]+tasks[first].busy {
			first = i
		}
	}
	if first < 0 {
		*best = makespan
		return
	}
	for i, t := range tasks {
		if i == first || t.competes(tasks[first]) && soonest[i] < soonest[first]+tasks[first].busy {
			start[i] = soonest[i]
			everyOrder(tasks, start, max(makespan, start[i]+t.busy+t.latency), best)
			start[i] = -1
		}
	}
}

func (t task) competes(other task) bool {
	return t.resource == other.resource && min(t.busy, other.busy) > 0
}

// everyStep is the least time for the tasks that are not done, over all subsets of the ready ones.
func everyStep(tasks []task, done int, known map[int]tick) tick {
	if rest, seen := known[done]; seen {
		return rest
	}
	ready, best := 0, forever
	for i, t := range tasks {
		if done>>i&1 == 0 && !slices.ContainsFunc(t.after, func(j int) bool { return done>>j&1 == 0 }) {
			ready |= 1 << i
		}
	}
	for step := ready; step > 0; step = (step - 1) & ready {
		if length := stepLength(tasks, step); length < forever {
			best = min(best, length+everyStep(tasks, done|step, known))
		}
	}
	known[done] = best
	return best
}

func stepLength(tasks []task, step int) (length tick) {
	for i, a := range tasks {
		total := a.latency
		for j, b := range tasks {
			switch {
			case (step>>i)&(step>>j)&1 == 0:
			case a.kind == b.kind && a.processors == b.processors:
				total += b.busy
				length = max(length, total)
			case a.resource == b.resource || slices.Contains(b.processors[:], a.processors[0]) || slices.Contains(b.processors[:], a.processors[1]):
				return forever
			}
		}
	}
	return length
}

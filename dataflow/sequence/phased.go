package sequence

import (
	"cmp"
	"maps"
	"slices"

	"dcc/dataflow"
	"dcc/internal/graph"
)

// A player plays one iteration of a live graph that has no lookahead.
type player struct {
	*dataflow.Game
	goal        []int64
	order, rank []int  // the actors, upstream first, and the place of each there
	sinks       []int  // the actors that pull
	isSource    []bool // it stands for the environment, in a part of the graph where none reads
	queue       graph.Queue
	queued      []bool
}

func newPlayer(g *dataflow.Graph, q dataflow.Repetition) *player {
	p := &player{Game: dataflow.NewGame(g), goal: q.Firings(g), rank: make([]int, len(q)), isSource: make([]bool, len(q)), queued: make([]bool, len(q))}
	var met []int // in the order that they can first fire
	first := slices.Repeat([]int{len(q)}, len(q))
	for a := range q {
		if p.Fired[a] == 0 {
			p.Pull(a, func(actor int) bool {
				if p.Fired[actor] == 1 {
					first[actor], met = len(met), append(met, actor)
				}
				return true
			})
		}
	}
	clear(p.Fired)
	earlier := func(a, b int) int { return first[a] - first[b] }
	for _, component := range g.Strong(g.Everyone(), p.Out, nil) {
		slices.SortFunc(component, earlier)
		p.order = append(p.order, component...)
	}
	for place, a := range p.order {
		p.rank[a] = place
	}
	for _, component := range ends(g, p.Out, true) {
		p.isSource[slices.MinFunc(component, earlier)] = !slices.ContainsFunc(component, func(a int) bool { return g.Actors[a].Reads != nil })
	}
	for a, isOutput := range outputs(g, p.Out) {
		if isOutput {
			p.sinks = append(p.sinks, a)
		}
	}
	return p
}

// pullOutput fires the sink that is furthest behind until it writes. It fails when all are through.
func (p *player) pullOutput(fire func(int) bool) bool {
	progress := func(a int) float64 { return float64(p.Fired[a]) / float64(p.goal[a]) }
	sink := slices.MinFunc(p.sinks, func(a, b int) int { return cmp.Compare(progress(a), progress(b)) })
	if p.Fired[sink] == p.goal[sink] {
		return false
	}
	for wrote, writes := false, p.Graph.Actors[sink].Writes; !wrote && p.Fired[sink] < p.goal[sink]; {
		wrote = writes == nil || writes[p.Phase(sink)] > 0
		p.Pull(sink, fire)
	}
	return true
}

// finish makes the firings that no output of this iteration needs.
func (p *player) finish(fire func(int) bool) {
	for _, a := range slices.Backward(p.order) {
		for p.Fired[a] < p.goal[a] {
			p.Pull(a, fire)
		}
	}
}

func (p *player) pull() []Step {
	var steps []Step
	fire := func(actor int) bool {
		steps = appended(steps, Step{Count: 1, Actor: actor})
		return true
	}
	for p.pullOutput(fire) {
	}
	p.finish(fire)
	return steps
}

func (p *player) enqueue(actor int) {
	if !p.queued[actor] {
		p.queued[actor] = true
		p.queue.Push(int64(p.rank[actor]))
	}
}

// wake queues an actor that fired, and those that it feeds.
func (p *player) wake(actor int) {
	p.enqueue(actor)
	for _, channel := range p.Out[actor] {
		p.enqueue(p.Graph.Channels[channel].To.Actor)
	}
}

// drain makes every firing, from the queued actors on, that reads nothing from the environment.
func (p *player) drain(fire func(actor int, count int64)) {
	for p.queue.Len() > 0 {
		a := p.order[p.queue.Pop()]
		p.queued[a] = false
		goal := p.goal[a]
		if reads := p.Graph.Actors[a].Reads; reads != nil {
			for goal = p.Fired[a]; goal < p.goal[a] && reads[goal%int64(len(reads))] == 0; {
				goal++
			}
		}
		if p.isSource[a] {
			continue
		}
		if count := p.Advance(a, goal); count > 0 {
			fire(a, count)
			p.wake(a)
		}
	}
}

// finest gives the phases of least latency, each as how often its actors fire.
func (p *player) finest() [][]Step {
	var phases [][]Step
	counts := map[int]int64{}
	add := func(actor int, count int64) { counts[actor] += count }
	pulled := func(actor int) bool {
		if counts[actor]++; counts[actor] == 1 {
			p.wake(actor)
		}
		return true
	}
	for _, a := range p.order {
		p.enqueue(a)
	}
	for more := true; more; clear(counts) {
		if more = p.pullOutput(pulled); more {
			p.drain(add)
		} else {
			p.finish(pulled)
		}
		if len(counts) > 0 {
			phases = append(phases, tally(counts))
		}
	}
	return phases
}

func tally(counts map[int]int64) []Step {
	steps := make([]Step, 0, len(counts))
	for _, a := range slices.Sorted(maps.Keys(counts)) {
		steps = append(steps, Step{Count: counts[a], Actor: a})
	}
	return steps
}

// phases merges the finest phases into at most so many, of about the same length.
func (p *player) phases(wanted int) [][]Step {
	finest := p.finest()
	clear(p.Fired)
	phases := make([][]Step, min(wanted, len(finest)))
	boundary := func(k int) int { return (2*k*len(finest) + len(phases)) / (2 * len(phases)) }
	for k := range phases {
		counts := map[int]int64{}
		for _, step := range slices.Concat(finest[boundary(k):boundary(k+1)]...) {
			counts[step.Actor] += step.Count
		}
		phases[k] = p.arrange(tally(counts))
	}
	return phases
}

// arrange orders firings that can all be made, in as few sweeps downstream as the cycles allow.
func (p *player) arrange(pending []Step) []Step {
	slices.SortFunc(pending, func(a, b Step) int { return p.rank[a.Actor] - p.rank[b.Actor] })
	var sweeps []Step
	for len(pending) > 0 {
		var sweep []Step
		for i := range pending {
			step := &pending[i]
			if count := p.Advance(step.Actor, p.Fired[step.Actor]+step.Count); count > 0 {
				sweep, step.Count = append(sweep, Step{Count: count, Actor: step.Actor}), step.Count-count
			}
		}
		if sweep == nil {
			panic("a phase cannot be ordered")
		}
		sweeps, pending = appended(sweeps, loop(1, sweep)), slices.DeleteFunc(pending, func(step Step) bool { return step.Count == 0 })
	}
	if len(sweeps) == 1 && sweeps[0].Count == 1 && sweeps[0].Body != nil {
		return sweeps[0].Body
	}
	return sweeps
}

package mapping

import (
	"cmp"
	"fmt"
	"slices"
)

// An Activity is a filter on its processor, or a message on its link.
type Activity struct {
	Name       string
	Filter     int // or -1
	Channel    int // or -1
	Row        int // a processor, or the number of processors plus a link
	Start, End Time
	Done       Time // when its result can be used

	ready Time
	holds [2]int // processors, in lock-step
	kind  [2]int // the families of its ends: activities fuse when they have the same holds and kind
}

// Activities lists the filters, and then the messages that cross a link, of a schedule whose allocation is possible.
func (p *Problem) Activities(s *Schedule) []Activity {
	var all []Activity
	family := p.Families()
	for i, f := range p.Filters {
		on, end := s.On[i], s.Start[i]+f.Cost[s.On[i]]
		all = append(all, Activity{
			Name: f.Name, Filter: i, Channel: -1, Row: on, Start: s.Start[i], End: end, Done: end,
			holds: [2]int{on, on}, kind: [2]int{family[i], family[i]},
		})
	}
	for i, c := range p.Channels {
		from, to, arrival := s.On[c.From], s.On[c.To], all[c.From].Done
		if from != to {
			link := p.Links[p.Between[from][to]]
			end := s.Sent[i] + link.Transfer(c.Bytes)
			all = append(all, Activity{
				Name: p.Filters[c.From].Name + " → " + p.Filters[c.To].Name, Filter: -1, Channel: i,
				Row: len(p.Processors) + p.Between[from][to], Start: s.Sent[i], End: end, Done: end + link.Latency,
				ready: arrival, holds: [2]int{from, to}, kind: [2]int{family[c.From], family[c.To]},
			})
			arrival = end + link.Latency
		}
		if !c.Delayed {
			all[c.To].ready = max(all[c.To].ready, arrival)
		}
	}
	return all
}

// Check replays a schedule, and tells the first rule that it breaks. It shares no code with the search.
func (p *Problem) Check(s *Schedule) error {
	if err := p.checkAllocation(s); err != nil {
		return err
	}
	all := p.Activities(s)
	slices.SortStableFunc(all, func(a, b Activity) int { return cmp.Compare(a.Start, b.Start) })
	var makespan Time
	last := make([]Activity, len(p.Processors)+len(p.Links))
	for _, a := range all {
		if a.Start < a.ready {
			return fmt.Errorf("%s starts at %d, but its data is ready at %d", a.Name, a.Start, a.ready)
		}
		if makespan = max(makespan, a.Done); a.Start == a.End {
			continue
		}
		if other := last[a.Row]; a.Start < other.End {
			return fmt.Errorf("%s and %s both use %s at %d", other.Name, a.Name, p.RowName(a.Row), a.Start)
		}
		last[a.Row] = a
	}
	if makespan != s.Makespan {
		return fmt.Errorf("the makespan is %d, not %d", makespan, s.Makespan)
	}
	if p.Model == LockStep {
		return p.checkSteps(all, s.Steps)
	}
	return nil
}

// RowName names the processor or link of an Activity.
func (p *Problem) RowName(row int) string {
	if row < len(p.Processors) {
		return p.Processors[row]
	}
	return p.Links[row-len(p.Processors)].Name
}

func (p *Problem) checkAllocation(s *Schedule) error {
	if len(s.On) != len(p.Filters) || len(s.Start) != len(p.Filters) || len(s.Sent) != len(p.Channels) {
		return fmt.Errorf("the schedule is not one of %d filters and %d channels", len(p.Filters), len(p.Channels))
	}
	for i, f := range p.Filters {
		if on := s.On[i]; on < 0 || on >= len(p.Processors) || f.Cost[on] == Never {
			return fmt.Errorf("%s is on no processor that can run it", f.Name)
		}
	}
	for _, c := range p.Channels {
		if from, to := s.On[c.From], s.On[c.To]; from != to && (c.Local || p.Between[from][to] == NoLink) {
			return fmt.Errorf("no link takes the data of %s from %s to %s", p.Filters[c.From].Name, p.Processors[from], p.Processors[to])
		}
	}
	return nil
}

// checkSteps takes the activities in the order of their starts.
func (p *Problem) checkSteps(all []Activity, ends []Time) error {
	var begin Time
	for _, end := range ends {
		holder, longest := map[int]Activity{}, begin
		for ; len(all) > 0 && all[0].Start < end; all = all[1:] {
			a := all[0]
			if a.ready > begin {
				return fmt.Errorf("%s needs data of its own step, from %d to %d", a.Name, begin, end)
			}
			if longest = max(longest, a.Done); a.Done == a.Start {
				continue
			}
			for _, row := range []int{a.holds[0], a.holds[1], a.Row} {
				if other, held := holder[row]; held && (other.holds != a.holds || other.kind != a.kind) {
					return fmt.Errorf("%s and %s both use %s in the step from %d to %d", other.Name, a.Name, p.RowName(row), begin, end)
				}
				holder[row] = a
			}
		}
		if longest != end {
			return fmt.Errorf("the step from %d ends at %d, not %d", begin, longest, end)
		}
		begin = end
	}
	for _, a := range all {
		if a.Done > begin {
			return fmt.Errorf("%s is in no step", a.Name)
		}
	}
	return nil
}

package mapping

import (
	"fmt"
	"testing"
)

// fork has a source, two copies of one filter, and a third filter, on two processors and one with no link.
func fork() (*Problem, *Schedule) {
	p := &Problem{Platform: NewPlatform("cpu", "gpu", "far"), Model: LockStep}
	p.Join(Link{Name: "bus", Latency: 1, PerByte: 1}, 0, 1)
	p.Filters = []Filter{{"src", "", []Time{2, Never, 2}}, {"f/1", "f", []Time{9, 3, 9}}, {"f/2", "f", []Time{9, 3, 9}}, {"g", "", []Time{4, 4, 4}}}
	p.Channels = []Channel{{From: 0, To: 1, Bytes: 2}, {From: 0, To: 2, Bytes: 2}, {From: 0, To: 3, Bytes: 1}}
	return p, &Schedule{On: []int{0, 1, 1, 0}, Start: []Time{0, 7, 10, 7}, Sent: []Time{2, 4, 0}, Steps: []Time{2, 7, 13}, Makespan: 13}
}

func TestCheck(t *testing.T) {
	for want, spoil := range map[string]func(*Problem, *Schedule){
		"<nil>": func(*Problem, *Schedule) {},
		"the schedule is not one of 4 filters and 3 channels":          func(_ *Problem, s *Schedule) { s.Sent = nil },
		"src is on no processor that can run it":                       func(_ *Problem, s *Schedule) { s.On[0] = 1 },
		"no link takes the data of src from cpu to far":                func(_ *Problem, s *Schedule) { s.On[3] = 2 },
		"f/1 starts at 4, but its data is ready at 5":                  func(_ *Problem, s *Schedule) { s.Start[1] = 4 },
		"src starts at -1, but its data is ready at 0":                 func(_ *Problem, s *Schedule) { s.Start[0] = -1 },
		"src → f/1 starts at 1, but its data is ready at 2":            func(_ *Problem, s *Schedule) { s.Sent[0] = 1 },
		"src → f/1 and src → f/2 both use bus at 3":                    func(_ *Problem, s *Schedule) { s.Sent[1] = 3 },
		"f/1 and f/2 both use gpu at 9":                                func(_ *Problem, s *Schedule) { s.Start[2] = 9 },
		"the makespan is 13, not 12":                                   func(_ *Problem, s *Schedule) { s.Makespan = 12 },
		"src → f/1 needs data of its own step, from 0 to 7":            func(_ *Problem, s *Schedule) { s.Steps = s.Steps[1:] },
		"the step from 7 ends at 13, not 12":                           func(_ *Problem, s *Schedule) { s.Steps[2] = 12 },
		"f/1 is in no step":                                            func(_ *Problem, s *Schedule) { s.Steps = s.Steps[:2] },
		"g and src → f/1 both use cpu in the step from 2 to 7":         func(_ *Problem, s *Schedule) { s.Start[3] = 2 },
		"src → f/1 and src → f/2 both use cpu in the step from 2 to 7": func(p *Problem, _ *Schedule) { p.Filters[2].CopyOf = "" },
	} {
		p, s := fork()
		if spoil(p, s); fmt.Sprint(p.Check(s)) != want {
			t.Errorf("got %v, want %s", p.Check(s), want)
		}
	}
}

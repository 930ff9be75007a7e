package regress

import (
	"iter"
	"sync"
	"sync/atomic"
)

// RunAll plays up to jobs scenarios at once, and gives their results in order.
// The user's C may share files and devices between runs, so a design that has
// some plays one scenario at a time.
func (s *Suite) RunAll(scenarios []string, update bool, jobs int) iter.Seq2[*Result, error] {
	if len(s.design.CFiles) > 0 {
		jobs = 1
	}
	type outcome struct {
		result *Result
		err    error
		done   chan struct{}
	}
	return func(yield func(*Result, error) bool) {
		outcomes := make([]outcome, len(scenarios))
		for i := range outcomes {
			outcomes[i].done = make(chan struct{})
		}
		var taken atomic.Int64
		var workers sync.WaitGroup
		defer workers.Wait()
		defer taken.Store(int64(len(scenarios)))
		for range min(jobs, len(scenarios)) {
			workers.Go(func() {
				for i := int(taken.Add(1) - 1); i < len(scenarios); i = int(taken.Add(1) - 1) {
					outcomes[i].result, outcomes[i].err = s.Run(scenarios[i], update)
					close(outcomes[i].done)
				}
			})
		}
		for i := range outcomes {
			<-outcomes[i].done
			if !yield(outcomes[i].result, outcomes[i].err) {
				return
			}
		}
	}
}

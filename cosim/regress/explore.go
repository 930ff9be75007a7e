package regress

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/cosim/random"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/words"
)

// DefaultLength is the number of instants of a random scenario, unless the user gives one.
const DefaultLength = 200

// The most failures of a campaign that are shrunk, and the most trials for each: on the fast simulator, and on all engines.
const (
	maxFindings = 10
	quickTrials = 20_000
	slowTrials  = 1000
)

// A Campaign is a series of random scenarios.
type Campaign struct {
	Seed    uint64
	Numbers []int // of its scenarios among those of the seed
	Length  int   // 0 for the project's
	Jobs    int
	Played  func() // is called after each
}

// Findings are what a campaign found.
type Findings struct {
	Passing  *Result   // all the scenarios that pass, as one
	Failing  []*Result // a shrunk scenario for each cause of failure
	Failed   int       // how many scenarios
	Warnings diag.List
}

// An attempt is a random scenario with its result.
type attempt struct {
	*Result
	number   int
	scenario *random.Scenario // kept only if it fails
	blocked  *dcplus.Site     // the assumption that ended it early, if any
	alike    int              // how many more fail for the same cause
}

// Explore plays random scenarios. It saves those that it shrinks among the project's own.
func (s *Suite) Explore(c Campaign) (*Findings, error) {
	c.Length = cmp.Or(c.Length, s.design.RandomLength, DefaultLength)
	found := &Findings{Passing: &Result{Name: fmt.Sprint("random-", c.Seed)}}
	var failing []*attempt
	byCause, ends := map[string]*attempt{}, earlyEnds{}
	for a, err := range inOrder(len(c.Numbers), s.limit(c.Jobs), func(i int) (*attempt, error) { return s.attempt(c, c.Numbers[i]) }) {
		if err != nil {
			return nil, err
		}
		c.Played()
		if ends.add(a); a.first == nil {
			found.Passing.Instants += a.Instants
			found.Passing.Time += a.Time
		} else if found.Failed++; byCause[a.first.cause] != nil {
			byCause[a.first.cause].alike++
		} else if len(failing) < maxFindings {
			byCause[a.first.cause], failing = a, append(failing, a)
		}
	}
	found.Passing.share = fmt.Sprintf("%d of %d ", len(c.Numbers)-found.Failed, len(c.Numbers))
	found.Warnings = ends.tell(found.Failed == 0 && found.Passing.Instants == 0)
	for _, a := range failing {
		result, err := s.keep(a, fmt.Sprintf("%s-%d", found.Passing.Name, a.number))
		if err != nil {
			return nil, err
		}
		found.Failing = append(found.Failing, result)
	}
	return found, nil
}

func inMemory(text []byte) source { return source{path: "<random>", text: text} }

func (s *Suite) attempt(c Campaign, number int) (*attempt, error) {
	start := time.Now()
	scenario, err := s.generator.Draw(c.Seed, uint64(number), c.Length)
	if err != nil {
		return nil, err
	}
	a := &attempt{number: number, blocked: scenario.Blocked}
	if a.Result, err = s.examine(trial{source: inMemory(scenario.Text)}); err != nil {
		return nil, err
	}
	// The generator cannot foresee what the user's C or an environment will do to an assumption.
	// A stop on which the engines disagree is a failure, whatever its site.
	if stop := a.stop; stop != nil && !a.disagreed && (s.generator.Assumes(stop.Site) || stop.Cell.Known()) {
		a.blocked = &stop.Site
		if scenario, err = s.generator.Cut(scenario, int(stop.Instant)); err != nil {
			return nil, err
		}
		if a.Result, err = s.examine(trial{source: inMemory(scenario.Text)}); err != nil {
			return nil, err
		}
	}
	if a.Story = (Story{}); a.first != nil {
		a.scenario = scenario
	}
	a.Time = time.Since(start)
	return a, s.measure(inMemory(scenario.Text))
}

// keep shrinks a failing scenario, saves it, and plays the file.
func (s *Suite) keep(a *attempt, name string) (*Result, error) {
	test, trials := s.sameFailure(a)
	shrunk, err := s.generator.Shrink(a.scenario, test, trials)
	if err != nil {
		return nil, err
	}
	result, err := s.saveAndPlay(name, shrunk.Text, func(path string) (*Result, error) { return s.examine(trial{source: source{path: path}}) })
	if err != nil {
		return nil, err
	}
	if len(result.Failures) == 0 {
		result.Failures = append(slices.Clip(a.Failures), "the failure did not come again: the user's C may differ from run to run")
	}
	note := "shrunk from " + words.Count(a.first.instant+1, "instant")
	if a.alike > 0 {
		note += "; " + words.Count(a.alike, "more scenario") + " failed alike"
	}
	result.Notes, result.Time = append(result.Notes, note), a.Time
	return result, nil
}

// sameFailure gives the test that a scenario fails as an attempt did, and how often it can be afforded.
func (s *Suite) sameFailure(a *attempt) (random.Test, int) {
	quick := s.screen
	if at := s.engineIndex(engines.Default); quick == nil && at >= 0 {
		quick = s.engines[at].Simulator
	}
	stopOf := func(text []byte) (*cosim.Stop, error) {
		err := s.play(quick, inMemory(text), ignore)
		if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
			return stop, nil
		}
		return nil, err
	}
	if quick != nil && a.stop != nil && !a.disagreed {
		if original, _ := stopOf(a.scenario.Text); original != nil && original.Instant == a.first.instant {
			return func(text []byte) (int64, error) {
				stop, err := stopOf(text)
				if stop == nil || stop.Site != original.Site {
					return -1, err
				}
				return stop.Instant, nil
			}, quickTrials
		}
	}
	return func(text []byte) (int64, error) {
		result, err := s.examine(trial{source: inMemory(text)})
		if err != nil || result.first == nil || result.first.cause != a.first.cause {
			return -1, err
		}
		return result.first.instant, nil
	}, slowTrials
}

// earlyEnds counts the scenarios that each assumption has cut short.
type earlyEnds map[dcplus.Site]int

func (e earlyEnds) add(a *attempt) {
	if a.blocked != nil {
		e[*a.blocked]++
	}
}

// tell gives a warning for each assumption, or an error if no instant at all was played.
func (e earlyEnds) tell(nothingPlayed bool) diag.List {
	var messages diag.List
	for site, count := range e {
		d := messages.Warnf(site.Pos, "%s ended early, since no inputs were found that avoid this: %s", words.Count(count, "random scenario"), site.Message).
			Hintf("see that the assumptions and the [ranges] of dcc.toml can hold together")
		d.Warning, d.Undecided = !nothingPlayed, nothingPlayed
	}
	return messages.Sorted()
}

package regress

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dcc/cosim"
	"dcc/internal/diag"
	"dcc/internal/words"
)

// A Result is the outcome of one scenario.
type Result struct {
	Name     string
	Instants int64
	Failures []string  // one line each
	Details  diag.List // the places of the stops
	Updated  bool      // the stored trace was written
	Notes    []string  // such as how that differs from the one that it replaced
	Story    Story     // as the first engine has it
	Time     time.Duration

	share     string      // for a result that sums up several scenarios
	first     *failure    // the earliest
	disagreed bool        // two traces differ
	stop      *cosim.Stop // the first that an engine or an observer met, even if it was expected
}

// A failure is what went wrong at an instant.
type failure struct {
	instant int64
	cause   string // the same for failures that look like one mistake
	text    string
}

func (r *Result) fail(f failure) {
	r.Failures = append(r.Failures, fmt.Sprintf("instant %d: %s", f.instant, f.text))
	if r.first == nil || f.instant < r.first.instant {
		r.first = &f
	}
}

func stopFailure(stop *cosim.Stop, text string) failure {
	return failure{stop.Instant, stop.Site.Pos.String() + " " + stop.Site.Message, text}
}

// judgeEnd notes a failure unless an engine's run ended as wanted. It hands on any error but a stop.
func (r *Result) judgeEnd(engine string, end error, wantedStop string) error {
	stop, stopped := errors.AsType[*cosim.Stop](end)
	if !stopped {
		if end == nil && wantedStop != "" {
			r.Failures = append(r.Failures, fmt.Sprintf("%s runs to the end, but must stop with %q", engine, wantedStop))
		}
		return end
	}
	if r.stop = cmp.Or(r.stop, stop); wantedStop == "" || !strings.Contains(stop.Site.Message, wantedStop) {
		r.fail(stopFailure(stop, engine+" stops: "+stop.Site.Message))
		if len(r.Details) == 0 {
			r.Details = diag.List{stop.Diagnostic()}
		}
	}
	return nil
}

// String is the verdict, the failures and the story.
func (r *Result) String() string {
	verdict := r.share + "ok"
	if len(r.Failures) > 0 {
		verdict = "FAILED"
	} else if r.Updated {
		verdict = "updated"
	}
	text := fmt.Sprintf("%s: %s, %s\n", r.Name, verdict, words.Count(r.Instants, "instant"))
	for _, line := range slices.Concat(r.Failures, r.Notes) {
		text += "  " + line + "\n"
	}
	return text + r.Story.String()
}

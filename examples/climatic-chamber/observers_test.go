package chamber_test

import (
	"io"
	"strings"
	"testing"

	"dcc/cosim"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/sts/verify"
)

// observe plays a trace under one observer, and gives the failure of a property, if any.
func observe(t *testing.T, name, input string, main ...string) error {
	t.Helper()
	design, system := open(t, main...)
	observer, err := design.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	observed, messages := engines.Open(engines.Target{Root: system}, nil, verify.Request{Observers: []*dcplus.Node{observer}})
	if messages.Failed() {
		t.Fatal(messages.Render())
	}
	checker, messages := engines.Reference().Prepare(engines.Target{Root: observed, Properties: true})
	if messages.Failed() {
		t.Fatal(messages.Render())
	}
	return checker.Simulate(cosim.Stimulus{Trace: strings.NewReader(input)}, io.Discard)
}

// The stored scenarios are too short for the longest deadlines.
func TestObserversHoldPastTheirDeadlines(t *testing.T) {
	for _, changes := range []script{{}, {0: "fault=DeadHeater"}, {110: "optreq=22 fault=WeakHeater"}, {110: "optreq=10 fault=StuckHeater"}} {
		for _, name := range []string{"closed_loop_requirements", "deadlines"} {
			if err := observe(t, name, changes.trace(450)); err != nil {
				t.Errorf("%v: %v", changes, err)
			}
		}
	}
}

func TestPrintedMainNeverReachesWork(t *testing.T) {
	err := observe(t, "closed_loop_requirements", script{}.trace(400), "testdata/printed.sig")
	if err == nil || !strings.HasSuffix(err.Error(), "instant 361: the property reaches_work is false") {
		t.Errorf("the run ends with %v", err)
	}
}

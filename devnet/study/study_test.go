package study

import (
	"encoding/xml"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dcc/devnet"
	"dcc/internal/diag"
)

func run(t *testing.T, text string, plan Plan, settings ...string) *Report {
	t.Helper()
	net, err := devnet.Read(&diag.File{Text: text}, settings...)
	if err != nil {
		t.Fatal(err)
	}
	report, err := Run(net, plan)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func (r *Report) place(name string) Place {
	return r.Places[slices.IndexFunc(r.Places, func(p Place) bool { return p.Name == name })]
}

const queue = `
	const rate = 0.7; const servers = 1;
	class customer; class server;
	place queue: customer; place idle: server = servers; place busy: customer + server;
	transition arrive after exponential(1 / rate) new customer to queue;
	transition start from queue, idle to busy;
	transition finish from busy after exponential(1) to idle;`

// Urgent customers come at the rate 0.3, and the others at 0.4. Nobody is pre-empted.
const priorities = `
	class customer { urgent: bool = bernoulli(3 / 7) }; place idle = 1;
	life customer every exponential(1 / 0.7) do
	  if urgent then high: take idle priority 1; else low: take idle; fi
	  hold exponential(1);
	  give idle;
	od`

// A 95% interval misses one time in twenty, so each is tested by how often it holds the truth.
func TestQueueingTheory(t *testing.T) {
	const studies, leastHits = 40, 33
	wait := func(place string) func(*Report) *Estimate {
		return func(r *Report) *Estimate { return r.place(place).Wait }
	}
	length := func(place string) func(*Report) *Estimate {
		return func(r *Report) *Estimate { return r.place(place).Occupancy }
	}
	type fact struct {
		name     string
		estimate func(*Report) *Estimate
		theory   float64
	}
	const erlangC = 4.0 / 9 // three servers, an offered load of 2
	for name, c := range map[string]struct {
		text     string
		settings []string
		facts    []fact
	}{
		"M/M/1": {queue, nil, []fact{
			{"wait", wait("queue"), 0.7 / 0.3}, {"length", length("queue"), 0.49 / 0.3}, {"load", length("busy"), 0.7},
			{"throughput", func(r *Report) *Estimate { return r.Transitions[2].Throughput }, 0.7},
			{"lifetime", func(r *Report) *Estimate { return r.Classes[0].Lifetime }, 1 / 0.3},
		}},
		"M/M/3":    {queue, []string{"rate=2", "servers=3"}, []fact{{"wait", wait("queue"), erlangC}, {"length", length("queue"), 2 * erlangC}, {"idle", length("idle"), 1}}},
		"priority": {priorities, nil, []fact{{"high", wait("high"), 0.7 / (1 - 0.3)}, {"low", wait("low"), 0.7 / (0.7 * 0.3)}, {"idle", length("idle"), 0.3}}},
	} {
		hits := make([]int, len(c.facts))
		for seed := range uint64(studies) {
			report := run(t, c.text, Plan{Until: 6000 * devnet.Unit, WarmUp: 200 * devnet.Unit, Replications: 10, Seed: seed}, c.settings...)
			for i, f := range c.facts {
				e := f.estimate(report)
				if *e.Margin > f.theory/4 {
					t.Errorf("%s: the %s is %s, which is too vague to test", name, f.name, e)
				} else if math.Abs(e.Mean-f.theory) <= *e.Margin {
					hits[i]++
				}
			}
		}
		for i, f := range c.facts {
			if t.Logf("%s, %s: %d of %d", name, f.name, hits[i], studies); hits[i] < leastHits {
				t.Errorf("%s: only %d of %d intervals hold the %s %g", name, hits[i], studies, f.name, f.theory)
			}
		}
	}
}

func TestExactStatisticsAfterWarmUp(t *testing.T) {
	// The lamp is on from 0 to 3, from 4 to 7 and from 8; the store has had 3 tokens since 7, 2 since 3 and 1 since 0.
	got := run(t, `place on = 1; place off; place store = 1;
		transition dim from on after 3 to off, store; transition light from off after 1 to on;`,
		Plan{Until: 10 * devnet.Unit, WarmUp: 2 * devnet.Unit, Replications: 1}).String()
	const want = `one run, time 2 to 10, seed 0

transition  throughput
dim         0.25
light       0.25

place  occupancy  wait  peak
on     0.75       3     1
off    0.25       1     1
store  2.25       -     3
`
	if got != want {
		t.Errorf("the report is\n%s", got)
	}
}

func TestOnlyTheSeedMatters(t *testing.T) {
	plan := Plan{Until: 500 * devnet.Unit, Replications: 20, Seed: 7}
	want := run(t, priorities, plan).String()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if plan.Plotted = true; run(t, priorities, plan).String() != want {
		t.Error("the number of cores, or a plot, changes the result")
	}
	if plan.Seed++; run(t, priorities, plan).place("low").Wait.String() == run(t, priorities, Plan{Until: plan.Until, Replications: 20, Seed: 7}).place("low").Wait.String() {
		t.Error("another seed gives the same result")
	}
}

func TestStudentQuantile(t *testing.T) {
	for freedom, want := range map[int]float64{1: 12.706, 2: 4.303, 3: 3.182, 9: 2.262, 30: 2.042, 1000: 1.962} {
		if got := studentQuantile(freedom); math.Abs(got-want) > 0.001 {
			t.Errorf("%d degrees of freedom give %g, not %g", freedom, got, want)
		}
	}
}

func TestPlotIsWellFormed(t *testing.T) {
	for _, text := range []string{queue, "transition tick after 1000;"} {
		svg := run(t, text, Plan{Until: 100 * devnet.Unit, Replications: 3, Plotted: true}).Plot()
		var figure struct {
			Curves []struct{} `xml:"polyline"`
		}
		if err := xml.Unmarshal(svg, &figure); err != nil || strings.Contains(string(svg), "NaN") || len(figure.Curves) != strings.Count(text, "place") {
			t.Errorf("%v in\n%s", err, svg)
		}
	}
}

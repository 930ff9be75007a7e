package primate_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/devnet"
	"dcc/devnet/study"
	"dcc/internal/archives"
)

func TestLogs(t *testing.T) {
	archive := archives.Read(t, "testdata/logs.txtar")
	unlabelled := regexp.MustCompile(`(?m)^(time|[^,]*,\w+\.\w+),.*\n`)
	for _, c := range archive.Files {
		t.Run(c.Name, func(t *testing.T) {
			text, want, _ := strings.Cut(string(c.Data), "==\n")
			net := compile(t, text)
			for seed := range uint64(10) {
				var written strings.Builder
				run, log := start(t, net, seed), study.NewLog(net, &written)
				run.Observe, run.Burst = log.Observe, 100
				stop := run.Advance(20 * devnet.Unit)
				if err := log.Flush(); err != nil {
					t.Fatal(err)
				}
				got := unlabelled.ReplaceAllString(written.String(), "")
				if stop != nil {
					got = stop.Error() + "\n"
				}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Fatalf("seed %d: %s", seed, diff)
				}
			}
		})
	}
}

// Each competitor is a line of the file, which is tried in every rotation and its reverse.
func TestSymmetricCompetitorsWinEquallyOften(t *testing.T) {
	const rounds = 9000
	for name, c := range map[string]struct{ shared, competitor string }{
		"for a token":        {"place prize; transition offer after 1 to prize;", "transition win# from prize;"},
		"by equal delays":    {"place prize = 1;", "transition win# from prize after 1 to prize;"},
		"against inhibition": {"place lock; transition free from lock after 1;", "transition win# unless lock to lock;"},
		"in life cycles": {
			"place prize; transition offer after 1 to prize;",
			"class c#; life c# do do hold 1; if true then win#: take prize; fi od od",
		},
		"for the head of a queue": {
			"class c { from_: int }; place queue: c; place first: c; transition pick from 3 * queue to first;",
			"transition come# after 1 new c {from_ := #} to queue; transition win# from first when from_ = #;",
		},
	} {
		for order, numbers := range []string{"123", "231", "312", "321", "132", "213"} {
			text := c.shared
			for _, number := range numbers {
				text += strings.ReplaceAll(c.competitor, "#", string(number)) + "\n"
			}
			net := compile(t, text)
			run := start(t, net, uint64(order))
			if err := run.Advance(rounds * devnet.Unit); err != nil {
				t.Fatal(err)
			}
			for _, number := range numbers {
				wins := run.Firings[slices.IndexFunc(net.Transitions, func(t devnet.Transition) bool { return t.Name == "win"+string(number) })]
				if deviation := math.Sqrt(rounds * 2.0 / 9); math.Abs(float64(wins)-rounds/3) > 4*deviation {
					t.Errorf("%s, in the order %s: %c wins %d of %d", name, numbers, number, wins, rounds)
				}
			}
		}
	}
}

func TestDistributions(t *testing.T) {
	const draws = 100_000
	for text, want := range map[string]struct{ mean, variance float64 }{
		"exponential(2)": {2, 4}, "exponential(2 + now)": {2, 4}, "uniform(1, 4)": {2.5, 0.75}, "randint(1, 6)": {3.5, 35.0 / 12},
		"if bernoulli(0.3) then 1 else 0": {0.3, 0.21}, "normal(5, 2)": {5, 4}, "triangular(0, 1, 4)": {5.0 / 3, 13.0 / 18},
		"lognormal(0, 0.5)": {math.Exp(0.125), (math.Exp(0.25) - 1) * math.Exp(0.25)}, "erlang(3, 6)": {6, 12},
		"gamma(0.5, 2)": {1, 2}, "gamma(4, 0.5)": {2, 1}, "weibull(2, 1)": {math.Sqrt(math.Pi) / 2, 1 - math.Pi/4},
	} {
		net := compile(t, fmt.Sprintf("var v: real = %s; transition t after 1;", text))
		run := start(t, net, 1)
		var sum, squares float64
		for range draws {
			value := net.Data[0].Initial.Eval(&run.State)
			sum, squares = sum+value, squares+value*value
		}
		mean, variance := sum/draws, squares/draws-sum*sum/draws/draws
		if math.Abs(mean-want.mean) > 4*math.Sqrt(want.variance/draws) || math.Abs(variance/want.variance-1) > 0.05 {
			t.Errorf("%s has the mean %g and the variance %g, not %v", text, mean, variance, want)
		}
	}
}

func TestChances(t *testing.T) {
	run := start(t, compile(t, "place a; place b; place c; transition t after 1 to a chance 0.2 or to b or to c;"), 1)
	if err := run.Advance(40_000 * devnet.Unit); err != nil {
		t.Fatal(err)
	}
	for i, want := range []int32{8000, 16_000, 16_000} {
		if got := run.Marking[i]; got < want-400 || got > want+400 {
			t.Errorf("the downside %d was taken %d times, not about %d", i+1, got, want)
		}
	}
}

// The conditions of the idle part count how often they are looked at.
func TestIdlePartIsNotLookedAt(t *testing.T) {
	net, looks := compile(t, line(1, 1)+"var v: bool; place p = 1; transition idle from p when v; transition wait from p when v after 1;"), 0
	for _, u := range net.Upsides[3:] {
		u.Gate.Eval = func(*devnet.State) float64 {
			looks++
			return 0
		}
	}
	run := start(t, net, 1)
	if err := run.Advance(1000 * devnet.Unit); err != nil || run.Firings[0] < 500 || looks != 2 {
		t.Errorf("%d looks in %d arrivals, and the error %v", looks, run.Firings[0], err)
	}
}

func TestBrokenEngagementsDoNotPileUp(t *testing.T) {
	run := start(t, compile(t, "place p = 1; transition again from p after 1 to p; transition timeout from p after 1e9;"), 1)
	allocations := testing.AllocsPerRun(1, func() {
		if err := run.Advance(run.Now + 100_000*devnet.Unit); err != nil {
			t.Fatal(err)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

package primate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dcc/devnet"
	"dcc/devnet/primate"
)

// randomNet has fixed delays, weights, messages and conditions on the marking. No transition gains tokens.
func randomNet(r *rand.Rand) string {
	const places = 5
	var text strings.Builder
	text.WriteString("class c;\n")
	for p := range places {
		fmt.Fprintf(&text, "place p%d: c = %d;\n", p, r.IntN(4))
	}
	for t := range 7 {
		from, weight := r.IntN(places), 1
		fmt.Fprintf(&text, "transition t%d priority %d from p%d", t, r.IntN(2), from)
		to := r.IntN(places)
		if r.IntN(2) == 0 || from == places-1 {
			fmt.Fprintf(&text, " after %d", 1+r.IntN(3))
		} else if to = from + 1 + r.IntN(places-1-from); r.IntN(2) == 0 { // only forwards, so no loop is free of time
			weight++
			fmt.Fprintf(&text, ", p%d", r.IntN(from+1))
		}
		for _, condition := range []string{" while %d * p%d", " unless %d * p%d", " when %d <> #p%d"} {
			if r.IntN(4) == 0 {
				fmt.Fprintf(&text, condition, 1+r.IntN(3), r.IntN(places))
			}
		}
		fmt.Fprintf(&text, " to %d * p%d;\n", weight, to)
	}
	return text.String()
}

// A referee follows a run by the firing rule itself, and looks at every upside after every firing.
type referee struct {
	devnet.State
	net      *devnet.Net
	tokens   [][]string             // by place
	arrivals map[string]devnet.Time // by token
	since    []devnet.Time          // by upside, when it was last enabled; negative if it is not
}

func (r *referee) look(now devnet.Time) {
	for p := range r.tokens {
		r.Marking[p] = int32(len(r.tokens[p]))
	}
	for i, u := range r.net.Upsides {
		broken := func(b devnet.Bound) bool {
			return int(r.Marking[b.Place]) < b.Least || int(r.Marking[b.Place]) > b.Most
		}
		if slices.ContainsFunc(u.Bounds, broken) || u.Gate != nil && u.Gate.Eval(&r.State) == 0 {
			r.since[i] = -1
		} else if r.since[i] < 0 {
			r.since[i] = now
		}
	}
}

// due is when an upside must fire for a token, if it stays enabled.
func (r *referee) due(upside int, token string) devnet.Time {
	switch u := r.net.Upsides[upside]; {
	case r.since[upside] < 0:
		return devnet.Never
	case u.Delay == nil:
		return r.Now
	default:
		return max(r.since[upside], r.arrivals[token]) + devnet.TimeOf(u.Delay.Eval(nil))
	}
}

func TestRandomNetsObeyTheFiringRule(t *testing.T) {
	fired := 0
	for seed := range uint64(300) {
		text := randomNet(rand.New(rand.NewPCG(seed, 0)))
		net := compile(t, text)
		run := start(t, net, seed)
		r := &referee{State: devnet.State{Marking: slices.Clone(run.Marking)}, net: net, since: slices.Repeat([]devnet.Time{-1}, len(net.Upsides))}
		r.arrivals = map[string]devnet.Time{}
		for p := range net.Places {
			r.tokens = append(r.tokens, run.Tokens(p))
		}
		r.look(0)
		nothingOverdue := func(now devnet.Time) {
			for i, u := range net.Upsides {
				for _, token := range r.tokens[u.Takes[0]] {
					if due := r.due(i, token); due < now {
						t.Fatalf("seed %d: t%d did not fire at %s\n%s", seed, i, due, text)
					}
				}
			}
		}
		run.Observe = func(f *primate.Firing) {
			nothingOverdue(f.Time())
			taken, put := f.Moves()
			if due := r.due(f.Transition(), taken[0].Entities); due != f.Time() {
				t.Fatalf("seed %d: t%d fires at %s, and is due at %s\n%s", seed, f.Transition(), f.Time(), due, text)
			}
			for _, move := range taken {
				at := slices.Index(r.tokens[move.Place], move.Entities)
				if at < 0 || at > 0 && net.Upsides[f.Transition()].Delay == nil {
					t.Fatalf("seed %d: t%d takes %s from %v\n%s", seed, f.Transition(), move.Entities, r.tokens[move.Place], text)
				}
				r.tokens[move.Place] = slices.Delete(r.tokens[move.Place], at, at+1)
			}
			for _, move := range put {
				r.tokens[move.Place], r.arrivals[move.Entities] = append(r.tokens[move.Place], move.Entities), f.Time()
			}
			r.Now = f.Time()
			r.look(r.Now)
			fired++
		}
		if err := run.Advance(30 * devnet.Unit); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
		nothingOverdue(run.Now + 1)
	}
	if fired < 5000 {
		t.Errorf("only %d firings were checked", fired)
	}
}

package sts_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/dcplus/text/texttest"
	"dcc/internal/randomnode"
	"dcc/sts"
)

func outcome(node *dcplus.Node, options dcplus.Options, input string) string {
	trace, err := cosimtest.Simulate(node, options, input)
	if stop, stopped := errors.AsType[*cosim.Stop](err); stopped {
		return fmt.Sprintf("%sstop at %d\n", trace, stop.Instant)
	}
	return fmt.Sprint(trace, err)
}

func TestLevelsKeepTheTraces(t *testing.T) {
	for seed := range uint64(300) {
		node, options := randomnode.Node(seed), dcplus.Options{Wrap: seed%3 == 0}
		input := randomnode.Trace(node, seed, 10)
		boolean, messages := compile.Analyse(node, compile.Config{Options: options})
		if messages.Failed() {
			t.Fatalf("seed %d: %v", seed, messages)
		}
		flat, err := sts.Flatten(boolean)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		single := sts.SingleClock(flat)
		if err := errors.Join(dcplus.Check(flat), sts.Check(flat), dcplus.Check(single), sts.CheckDC(single)); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, text.String(single))
		}
		want := outcome(node, options, input)
		for _, level := range []*dcplus.Node{flat, single} {
			if diff := cmp.Diff(want, outcome(level, options, input)); diff != "" {
				t.Fatalf("seed %d (-want +got):\n%s\n%s\n%s", seed, diff, text.String(node), text.String(level))
			}
		}
	}
}

const sampling = `node: n clocked:
  inflows: c bool; x int32 at: k; end:
  outflows: y int32; end:
  clocks: k on(tick, c, true); end:
  definitions: equ: y x at: k; end:`

func TestCheckersRefuseTheLevelAbove(t *testing.T) {
	node := texttest.MustParse(sampling)
	if err := sts.Check(node); err == nil || !strings.Contains(err.Error(), "STS has no equation on another clock") {
		t.Errorf("bDC+ as STS: %v", err)
	}
	flat, _ := sts.Flatten(node)
	if err := sts.CheckDC(flat); err == nil || !strings.Contains(err.Error(), "x must always be present") {
		t.Errorf("STS as DC: %v", err)
	}
}

func TestChosenValuesAreInputs(t *testing.T) {
	opened, _, err := sts.Open(texttest.MustParse(sampling), func(sts.Choice) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	got := outcome(opened, dcplus.Options{}, "instant,c,x,init:y\n0,false,_,7\n1,false,_,_\n2,true,3,_\n")
	if diff := cmp.Diff("instant,y\n0,7\n1,7\n2,3\n<nil>", got); diff != "" {
		t.Error(diff)
	}
}

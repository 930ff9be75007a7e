package validate_test

import (
	"context"
	"errors"
	"flag"
	"strings"
	"testing"
	"time"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/randomnode"
	"dcc/internal/sources"
	"dcc/schedule"
	"dcc/sts/prove"
	"dcc/sts/smt"
	"dcc/validate"
)

var seeds = flag.Uint64("nodes", 16, "how many random nodes to try")

func lower(t *testing.T, root *dcplus.Node, config compile.Config) *schedule.Program {
	t.Helper()
	program, messages := compile.Lower(root, config)
	if messages.Failed() {
		t.Fatal(messages)
	}
	return program
}

func check(t *testing.T, limit time.Duration, root *dcplus.Node, program *schedule.Program, config compile.Config) error {
	t.Helper()
	solver, err := smt.Find("")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	return validate.Program(ctx, root, program, config, prove.Config{Solver: solver})
}

func lustre(t *testing.T, text string) *dcplus.Node {
	return sources.Node(t, dcplus.Request{Main: "top"}, &diag.File{Name: "top.lus", Text: text})
}

// Each case is a design, and a change that a faulty optimisation could make. No random run shows most of them.
func TestADesignIsProvedAndAWrongProgramIsNot(t *testing.T) {
	const externals = "extern node log(x: int) returns (y: int);\nextern node beep(x: int) returns (y: int);\n"
	for name, c := range map[string]struct{ ports, body, from, to, differs string }{
		"a rare input":      {"(x: int) returns (y: bool)", "y = x > 123456;", ">", ">=", "the output y"},
		"a late instant":    {"(x: bool) returns (y: int)", "y = 0 -> if x and pre y < 40 then pre y + 1 else 0;", "40", "41", "the output y"},
		"an overflow":       {"(x: int) returns (y: bool)", "y = x + 1 > x;", "x + 1 > x", "true", "whether the run stops"},
		"a negative":        {"(x: int) returns (y: int)", "y = if x < -100000 then x mod 4 else 0;", "x mod 4", "(x mod 4 + 4) mod 4", "the output y"},
		"not a number":      {"(x, z: real) returns (y: bool)", "y = x < z;", "x < z", "not (x >= z)", "the output y"},
		"the sign of zero":  {"(x: real) returns (y: real)", "y = if x > 0.0 then x else 0.0;", ">", ">=", "the output y"},
		"rounding":          {"(x, z: real) returns (y: real)", "y = x * 0.1 + z * 0.1;", "x * 0.1 + z * 0.1", "(x + z) * 0.1", "the output y"},
		"rare rounding":     {"(x, z: real) returns (y: real)", "y = if x = 1234.5 then (x + z) + 0.1 else 0.0;", "(x + z) + 0.1", "x + (z + 0.1)", ""},
		"a memory":          {"(x: real; k: int) returns (y: real)", "y = 0.5 * x + (0.0 fby if k = 77777 then x else y);", "77777", "77778", ""},
		"an undefined":      {"(x: int) returns (y: int)", "y = if x = 99999 then pre x else 0;", "pre x", "0 fby x", "the output y"},
		"an index":          {"(i: int) returns (y: int^4)", "y = [1, 2, 3, if i = 54321 then (0^4 fby y)[i - 54320] else 0];", "54320", "54319", "the output y"},
		"a host's argument": {"(x: int) returns (y: bool); var a: int", "y = true; a = log(if x = 88888 then 1 else 0);", "88888", "88889", "the calls of externals"},
		"a ring": {"(x: real; k: int) returns (y: real); var line: real^20",
			"line = 0.0^20 fby ([x] | line[0..18]); y = line[19] * 0.5 + (if k = 66666 then line[7] else line[3]);", "line[7]", "line[8]", ""},
		"a doubled ring on a clock": {"(x: real; k: int) returns (y: real); var c: bool; line: real^20 when c",
			"c = k > 0; line = (0.0^20 when c) fby (line[1..19] | [x when c]);" +
				"y = merge c (true -> line[0] + line[1] + line[2] + line[9] + (if (k when c) = 66666 then line[7] else line[3])) (false -> 0.0);", "line[7]", "line[8]", ""},
		"the order of calls": {"(x: int) returns (y: bool); var a, b: int", "y = true; a = log(x); b = beep(x);", "a = log(x); b = beep(x);",
			"b = beep(x); a = log(x);", "the calls of externals"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := func(body string) string { return externals + "node top" + c.ports + ";\nlet " + body + " tel" }
			root := lustre(t, source(c.body))
			if err := check(t, time.Minute, root, lower(t, root, compile.Config{}), compile.Config{}); err != nil {
				t.Errorf("the right program: %v", err)
			}
			err := check(t, time.Minute, root, lower(t, lustre(t, source(strings.Replace(c.body, c.from, c.to, 1))), compile.Config{}), compile.Config{})
			if differs, found := errors.AsType[*validate.Difference](err); err == nil || c.differs != "" && (!found || differs.What != c.differs) {
				t.Errorf("the wrong program: got %v, want a difference in %s", err, c.differs)
			}
		})
	}
}

func TestRandomNodesShowNoDifference(t *testing.T) {
	t.Parallel()
	proved := 0
	for seed := range *seeds {
		root, config := randomnode.Node(seed), compile.Config{Options: dcplus.Options{Wrap: seed&1 != 0}}
		err := check(t, time.Second, root, lower(t, root, config), config)
		if _, found := errors.AsType[*validate.Difference](err); found {
			t.Errorf("seed %d: %v", seed, err)
		} else if err == nil {
			proved++
		} else {
			t.Logf("seed %d: %v", seed, err)
		}
	}
	if t.Logf("%d of %d are proved", proved, *seeds); proved == 0 {
		t.Error("none is proved")
	}
}

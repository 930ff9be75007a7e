package tokenflow

import (
	"strings"
	"testing"

	"dcc/dataflow/lang"
	"dcc/internal/diag"
)

func TestConditions(t *testing.T) {
	for _, test := range []struct{ y, want string }{
		{"truegate(a, x) + truegate(not not a, x)", "strongly consistent"},
		{"truegate(a and b, x) + falsegate(not a or not b, x)", "strongly consistent"},
		{"truegate(a xor b, x) + falsegate(a == b, x)", "strongly consistent"},
		{"truegate(mux(a, b, false), x) + truegate(b and a, x)", "strongly consistent"},
		{"truegate(a, x) + truegate(delay(a, true), x)", "strongly consistent"},
		{"truegate(a and b, x) + truegate(delay(a, true) and delay(b, false), x)", "strongly consistent"},
		{"truegate(a, x) + truegate(select(b, truegate(b, a), falsegate(b, a)), x)", "strongly consistent"},
		{"truegate(a and b, x) + truegate(delay(truegate(b, a), true), truegate(b, x))", "strongly consistent"},
		{"select(a, capacity(truegate(a, x), 1), capacity(falsegate(a, x), 2))", "strongly consistent"},
		{"x + truegate(a or not a, x)", "strongly consistent"},
		{"select(true, x, 0)", "strongly consistent"},
		{"truegate(a, x) + truegate(b, x)", "p(b) = p(a)"},
		{"x + falsegate(a, x)", "p(a) = 0"},
		{"x + Twice(truegate(a, x))", "p(a) = 1/2"},
		{"x + Twice(truegate(a, x)) + truegate(b, x)", "p(a) = 1/2 and p(b) = 1"},
		{"truegate(a, x) + truegate(a and b, x)", "p(a & b) = p(a)"},
		{"truegate(a and b, x) + truegate(a and delay(b, true), x)", "p(a & b[-1]) = p(a & b)"},
		{"x + Twice(Twice(truegate(a, truegate(Free(a), x))))", "conditional"},
		{"truegate(a, x) + Twice(truegate(a, x))", "p(a) = 0"},
		{"Twice(x) + truegate(a, x)", "inconsistent"},
		{"x + truegate(a, x) + falsegate(a, x)", "inconsistent"},
		{"x + truegate(a and not a, x)", "inconsistent"},
	} {
		text := "actor Twice(x: int) -> (y: int[2]); actor Free(x: bool) -> (y: bool); graph g(x: int, a: bool, b: bool) -> (y: int) { y = " + test.y + "; }"
		g, messages := lang.Read(&diag.File{Name: "g.flow", Text: text}, lang.Request{})
		if g == nil {
			t.Fatal(messages.Render())
		}
		analysis, err := Analyse(g)
		if err != nil || string(analysis.Verdict) != test.want && strings.Join(analysis.Conditions, ", or ") != test.want {
			t.Errorf("%s: got %v %v, %v, want %s", test.y, analysis.Verdict, analysis.Conditions, err, test.want)
		}
	}
}

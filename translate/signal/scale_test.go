package signal_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/signal"
)

// series joins format applied to 1 … n. In format, %[1]d is the number and %[2]d the one before.
func series(n int, format, separator string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = fmt.Sprintf(format+"%.0[3]s", i+1, i, "")
	}
	return strings.Join(parts, separator)
}

// growing makes programs whose text grows with n.
var growing = map[string]func(n int) string{
	"equations": func(n int) string {
		return "process P = (? integer x0;) (| " + series(n, "x%[1]d := (x%[2]d when x%[2]d > 0) default x%[2]d $ init 1", " | ") +
			" |) where integer " + series(n, "x%[1]d", ", ") + "; end;"
	},
	"untyped": func(n int) string {
		return "process P = (? integer x0;) (| " + series(n, "x%[1]d := x%[2]d + 1", " | ") + " | x := " + series(n, "x%[1]d", " + ") +
			" |) where x, " + strings.Join(reversed(strings.Fields(series(n, "x%[1]d", " "))), ", ") + "; end;"
	},
	"exclusion": func(n int) string {
		return "process P = (? event " + series(n, "h%[1]d", ", ") + ";) (| " + series(n, "h%[1]d", " ^# ") + " |);"
	},
	"partial": func(n int) string {
		return "process P = (? integer x; ! integer y;) (| y ^= x | " + series(n, "y ::= %[1]d when x = %[1]d", " | ") + " |);"
	},
	"case": func(n int) string {
		return "process P = (? integer x; ! integer y;) (| y ^= x | case x in " + series(n, "{%[1]d}: y ::= %[2]d", " ") + " end |);"
	},
	"labels": func(n int) string {
		return "process P = (? integer x;) (| A :: (| " + series(n, "a%[1]d := x", " | ") + " |) | B :: (| " + series(n, "b%[1]d := x", " | ") +
			" |) | A --> B |) where label A, B; integer " + series(n, "a%[1]d, b%[1]d", ", ") + "; end;"
	},
	"doubling": func(n int) string {
		return "process P = (? integer x; ! integer y;) (| y := " + fmt.Sprintf("F%d(x) |) where ", min(n, 900)) +
			"process F0 = (? integer x; ! integer y;) (| y := x |); " +
			series(n, "process F%[1]d = (? integer x; ! integer y;) (| y := F%[2]d(F%[2]d(x)) |);", " ") + " end;"
	},
	"table": func(n int) string {
		return fmt.Sprintf("process P = (? integer x; ! [%[1]d] integer y;) (| array i to %[1]d - 1 of y[i] := x $ init T[i] end |) where constant [%[1]d] integer T = [", n) +
			series(n, "%[1]d", ", ") + "]; end;"
	},
}

func reversed(words []string) []string {
	slices.Reverse(words)
	return words
}

// size counts the entries of the tables of P and of all that it calls.
func size(t *testing.T, source string) (entries int) {
	for _, node := range dcplus.Reachable(mustTranslate(t, &diag.File{Name: "p.sig", Text: source})) {
		entries += len(node.Flows) + len(node.Exprs) + len(node.Clocks) + len(node.Constraints) + len(node.Dependencies)
	}
	return entries
}

func TestOutputGrowsLinearly(t *testing.T) {
	for name, program := range growing {
		if small, large := size(t, program(50)), size(t, program(500)); large > 11*small {
			t.Errorf("%s: ten times the program gives %d entries, against %d", name, large, small)
		}
	}
}

// A model that turns out to use an enclosing signal is expanded a second time,
// which must not double the work at each level.
func TestNestedOpenModels(t *testing.T) {
	const depth = 60
	source := "process P = (? integer x; ! integer y;) (| Inner{} |) where " +
		strings.Repeat("process Inner = () (| Inner{} |) where ", depth) + "process Inner = () (| y := x |);" + strings.Repeat(" end;", depth+1)
	if root := mustTranslate(t, &diag.File{Name: "p.sig", Text: source}); len(root.Defs) != 1 {
		t.Errorf("P has %d definitions, want 1", len(root.Defs))
	}
}

func TestLargeArraysStayLoops(t *testing.T) {
	program := func(n int) string {
		return fmt.Sprintf(`process P = (? [N] integer a; ! [N] integer b, c, d; integer sum, dot;)
			(| b := abs(a) * 2 + a $ | c := [{i to N - 1}: a[i] + i] | dot := a *. b
			 | array i to N - 1 of (| sum := sum[?] + a[i] | d[i] := sum |) with sum := 0 end |)
			where constant integer N = %d; end;`, n)
	}
	if small, large := size(t, program(100)), size(t, program(1_000_000)); large != small {
		t.Errorf("the nodes have %d entries for a million elements, and %d for a hundred", large, small)
	}
}

func BenchmarkTranslate(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(growing)) {
		for _, n := range []int{1000, 10_000} {
			files := []*diag.File{{Name: "p.sig", Text: growing[name](n)}}
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					if _, messages := signal.Translate(files, dcplus.Request{}); messages.Failed() {
						b.Fatal(messages)
					}
				}
			})
		}
	}
}

package lustre_test

import (
	"fmt"
	"strings"
	"testing"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/lustre"
)

// chain is one node of n equations, each of which needs the next.
func chain(n int) string {
	var text strings.Builder
	text.WriteString("node chain(x0: int; c: bool) returns (y: int);\nvar\n")
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&text, "  x%d: int;\n", i)
	}
	fmt.Fprintf(&text, "let\n  y = x%d;\n", n)
	for i := n; i >= 1; i-- {
		fmt.Fprintf(&text, "  x%d = if c then x%d + 1 else (0 -> pre x%d);\n", i, i-1, i)
	}
	return text.String() + "tel\n"
}

func BenchmarkChain(b *testing.B) {
	for _, n := range []int{10, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			file := &diag.File{Name: "chain.lus", Text: chain(n)}
			b.ReportAllocs()
			for b.Loop() {
				if _, problems := lustre.Translate([]*diag.File{file}, dcplus.Request{}); len(problems) > 0 {
					b.Fatal(problems)
				}
			}
		})
	}
}

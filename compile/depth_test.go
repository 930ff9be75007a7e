package compile_test

import (
	"fmt"
	"strings"
	"testing"

	"dcc/compile"
	"dcc/cosim/cosimtest"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/internal/differential"
	"dcc/internal/randomnode"
	"dcc/internal/sources"
	"dcc/schedule"
)

func nesting(body []schedule.Statement) (depth int) {
	for _, statement := range body {
		if test, isSwitch := statement.(*schedule.Switch); isSwitch {
			for _, branch := range test.Cases {
				depth = max(depth, 1+nesting(branch.Body))
			}
		}
	}
	return depth
}

// Ordering takes time in proportion to the depth of the guards, for each statement.
func TestLongChoicesOfArraysStayShallow(t *testing.T) {
	const arms = 300
	var text strings.Builder
	text.WriteString("node top(x, k: int) returns (y: int);\nvar a, b: int^80;\nlet\n  y = b[k mod 2 + 1];\n  a = 0^80 -> pre b;\n  b =")
	for i := range arms {
		fmt.Fprintf(&text, " if (x + 7 * k) mod %d = 0 then a[k mod 2 + 1 := %d] else", arms+20-i, i)
	}
	options := dcplus.Options{Wrap: true}
	node := sources.Node(t, dcplus.Request{Main: "top", Options: options}, &diag.File{Name: "arms.lus", Text: text.String() + " a;\ntel\n"})
	config := compile.Config{Options: options}
	program, messages := compile.Lower(node, config)
	if messages.Failed() {
		t.Fatal(messages)
	}
	if depth := nesting(program.Root().Body); depth > arms/2 {
		t.Errorf("the statements nest %d deep", depth)
	}
	input := randomnode.Trace(node, 1, 40)
	agree(t, "sim", 1, node, config, input, differential.Outcome(cosimtest.Simulate(node, options, input)))
}

// Package text reads and writes the text form of DC+, and the numbered DC
// of the Esterel v5 tools. docs/format.md and docs/levels.md are the reference.
//
//	node: counter clocked:
//	  inflows:  restart bool; end:
//	  outflows: n int32; end:
//	  locflows: last int32 value: 0; end:
//	  definitions:
//	    equ: n if(restart, 0, add(last, 1));
//	    memo: last n;
//	  end:
//
// Reading makes a light tree of forms (syntax.go), resolves the tables of each
// package (read.go, types.go), then those of each node (node.go, definitions.go,
// expr.go; numbered.go and extensions.go for what only DC has), and checks the result.
//
// A program that is written and read again has the same meaning, names and
// positions, and is written as the same bytes. Its tables may be numbered
// otherwise, and expressions that nothing uses are gone.
package text

// Version is the version of the format that Write writes. Read opens every version up to it.
const Version = 1

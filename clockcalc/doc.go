// Package clockcalc is the clock calculus: it solves the clock equations of a
// DC+ node and gives the same node in bDC+, with every flow on one tree of
// Boolean clocks (Besnard et al., section 2.3; Amagbégnon, Besnard and Le
// Guernic, "Implementation of the data-flow synchronous language SIGNAL", 1995).
//
// Before:                          After:
//
//	equ: y when(x, c)                x, c and z on tick, y on k = tick on c
//	equ: z default(y, x)             equ: y x at: k
//	constraint: ^x = ^c              equ: z y at: k
//	                                 default: z x
//
// Solve takes these steps, each in the file of its name:
//
//	equations  merges equal clocks into classes, each with the rules that may define it
//	values     numbers the values, so that equal conditions are seen to be equal
//	orient     picks for each class a rule that can be computed first; stall picks a root when none can
//	tree       builds the clocks, one for each Boolean function of logic
//	roots      places the roots under Tick; bounds does so for one that has no input
//	verdict    proves the other rules, or turns them into run-time checks; blame words those
//	rewrite    replaces the polychronous operators by clocked definitions
//
// All of it takes time in proportion to the node. A proof that would take
// longer is given up, which costs a run-time check and never changes the meaning.
package clockcalc

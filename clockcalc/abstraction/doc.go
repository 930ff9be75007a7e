// Package abstraction tells what a caller must know of a node, and hides the
// rest (Besnard et al., sections 3.3 and 4.3).
//
//	flatten.go     turns the clocks inside a bDC+ node into Booleans
//	classes.go     groups the operators that wait for the same things; sets.go numbers those
//	cut.go         takes each class out as a function, and leaves a shell that calls them
//	describe.go    gives the black box and the grey box as data
//	conditions.go  finds when an output needs an input
//
// A shell is ordinary DC+. It keeps the memories, the assertions, the loops and
// the calls of externals, so that resets, sub-clocks and instances need nothing
// new. Package separate compiles the classes.
package abstraction

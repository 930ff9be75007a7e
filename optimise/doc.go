// Package optimise holds the DC+ → DC+ passes between the analyses and the schedule.
//
// Normalise, Ports and Faults are always run, in that order. They make explicit
// what the back ends should not have to know: held values, the order of host
// calls, presence at the interface, and faulty and undefined values. The other
// passes only make the result smaller or faster.
//
// From Faults on, a node is Total and flat. Every pure computation is one
// shared graph of expressions, with no regard to clocks, since the schedule
// computes a value only where it is used. Flows remain for ports, memories,
// results of calls, conditions of clocks, and joins (flows with equations on
// several clocks). Most passes are a rewriter, which copies what is needed
// into a new node through terms, a builder that shares and simplifies.
//
// Each pass is in the file of its name, and package compile lists them in order. They stand on:
//
//	terms.go algebra.go logic.go aggregates.go joins.go  the builder and its rules
//	rewrite.go steady.go                                 the rewriter, and two copies of a step
//	ranges.go interval.go presence.go twins.go odds.go   what is known or guessed of values
//	shadower.go shadows.go shadowcalls.go readflags.go   the parts of Faults
//	cut.go compiled.go                                   Faults for distributed and separate code
//	loopbody.go fusion.go                                the parts of Loops
package optimise

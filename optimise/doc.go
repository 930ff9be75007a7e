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
package optimise

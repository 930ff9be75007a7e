// Package signal translates SIGNAL V4 into DC+.
//
//	source ──syntax──▶ tree ──signal──▶ kernel system ──kernel──▶ typed system ──lower──▶ DC+ node
//
// This package does the middle step. It resolves names, binds static
// parameters, and writes out what is notation: derived operators, partial
// definitions, guards, cases and iterations.
//
// A model becomes a node of its own, one for each value of its static
// parameters, whenever it means the same wherever it is called. One that has a
// port with no type, uses a signal of an enclosing level or stands under a
// guard or a label is expanded in its caller.
//
// The clock equations are only stated here; package clockcalc solves them. The
// language is that of Besnard, Gautier and Le Guernic, "SIGNAL V4 – INRIA
// version: Reference Manual".
package signal

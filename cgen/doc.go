// Package cgen turns a step program into C99.
//
// Generate writes a header and a source file: the types <node>_inputs,
// <node>_outputs and <node>_state, and the functions <node>_reset, <node>_step
// and <node>_site. The code has no heap, no globals and no undefined behaviour,
// and computes the same bits as dcplus.Eval.
//
// Each procedure of the program goes through four stages:
//
//	cut.go         splits a long or deep body into parts, each a C function
//	pairing.go     joins like work on doubles, with sections.go; lanes.go writes it on two lanes
//	variables.go   gives each variable a place: a block, the state or the work area
//	statements.go  writes the functions, with expressions.go and aggregates.go
//
// Three forms spare GCC a few instructions: the paired products of a long sum
// (sums.go), pairs of one literal (splats.go) and outputs in registers (returns.go).
//
// The user's own C is a Host, and externals.go holds the conventions by which
// it is called. Three things can be put around a design: a program that runs
// traces (driver.go), a server that runs C for the engines written in Go
// (server.go), and the C interface of Esterel v5 (v5.go). The parts of the first
// two that are the same for every design are the C files under runtime.
//
// Package cgen/cc runs the C compiler.
package cgen

// Package flow is the parser generated from Flow.g4, the grammar of dataflow graphs.
package flow

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package flow Flow.g4

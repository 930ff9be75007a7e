// Package signal is the parser generated from Signal.g4, the grammar of SIGNAL V4.
package signal

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package signal Signal.g4

// Package devnet is the parser generated from Devnet.g4.
package devnet

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package devnet Devnet.g4

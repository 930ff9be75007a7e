// Package esterel is the parser generated from Esterel.g4.
package esterel

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package esterel Esterel.g4

// Package grammar holds the ANTLR grammars, a folder each, beside the parsers
// generated from them. The parsers are committed and never edited:
// `go generate ./grammar/...` remakes them with ANTLR 4.13 (`antlr4` on PATH).
package grammar

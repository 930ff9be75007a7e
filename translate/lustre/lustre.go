// Package lustre translates Lustre into DC+. One grammar reads Lustre V4 and
// V6 and the dialects of lustrec, Kind 2 and JKind.
//
//	syntax     text → tree, with includes
//	elaborate  tree → DC+ nodes: names, static instantiation, types, clocks, single definition
//	cycles     instantaneous cycles; splits the arrays that only seem to be on one
//	initial    warnings of undefined values
//	fold       constant expressions and parts of aggregates, for the others
package lustre

import (
	"path/filepath"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/translate/lustre/elaborate"
	"dcc/translate/lustre/syntax"
)

// Translate gives one package for each file, with what it includes, or none if there is an error.
func Translate(files []*diag.File, request dcplus.Request) ([]*dcplus.Package, diag.List) {
	var packages []*dcplus.Package
	var problems diag.List
	// With several files, the main node may reach any node of another.
	request.OnlyMain = request.OnlyMain && len(files) == 1
	for _, file := range files {
		translated, found := translateFile(file, request)
		packages, problems = append(packages, translated), append(problems, found...)
	}
	if problems.Failed() {
		return nil, problems
	}
	return packages, problems
}

func translateFile(file *diag.File, request dcplus.Request) (*dcplus.Package, diag.List) {
	program, problems := syntax.Parse(file)
	if problems.Failed() {
		return nil, problems
	}
	translated, found := elaborate.Program(program, request)
	problems = append(problems, found...)
	translated.Name = strings.TrimSuffix(filepath.Base(file.Name), filepath.Ext(file.Name))
	return translated, problems
}

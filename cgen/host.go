package cgen

import (
	"bufio"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dcc/internal/diag"
)

// A Host is the user's C, which provides the externals of a design. The zero Host has no file.
type Host struct {
	Sources, Headers []string

	inHeaders, inSources map[string]bool // the identifiers that stand outside comments and strings
	macros               map[string]bool // those that the headers define
}

// IsHostFile reports whether a file is C, by its name.
func IsHostFile(name string) bool { return filepath.Ext(name) == ".c" || filepath.Ext(name) == ".h" }

// ReadHost reads the C among the files of a design. As Esterel v5 has it, X.h
// beside X.strl counts as given, and so does X_data.c when no other source is.
func ReadHost(files []string) (*Host, error) {
	h := &Host{inHeaders: map[string]bool{}, inSources: map[string]bool{}, macros: map[string]bool{}}
	hasSource := slices.ContainsFunc(files, func(name string) bool { return filepath.Ext(name) == ".c" })
	var names []string
	for _, name := range files {
		if stem, found := strings.CutSuffix(name, ".strl"); found {
			for _, companion := range []string{stem + ".h", stem + "_data.c"} {
				if _, err := os.Stat(companion); err == nil && !(hasSource && filepath.Ext(companion) == ".c") {
					names = append(names, companion)
				}
			}
		} else if IsHostFile(name) {
			names = append(names, name)
		}
	}
	seen := map[string]bool{}
	for _, name := range names {
		absolute, err := filepath.Abs(name)
		if err != nil {
			return nil, err
		}
		if seen[absolute] || Generated(name) {
			continue
		}
		seen[absolute] = true
		isHeader := filepath.Ext(name) == ".h"
		if err := h.scan(name, isHeader, map[string]bool{}); err != nil {
			return nil, err
		}
		if isHeader {
			h.Headers = append(h.Headers, name)
		} else {
			h.Sources = append(h.Sources, name)
		}
	}
	return h, nil
}

// Generated reports whether dcc wrote a file.
func Generated(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(len(banner))
	return string(start) == banner
}

// scan notes the identifiers of a file, and of the files beside it that it includes.
// It is no preprocessor: what it finds only guides declarations and messages.
func (h *Host) scan(name string, isHeader bool, visited map[string]bool) error {
	file, err := diag.ReadFile(name)
	if err != nil {
		return err
	}
	visited[filepath.Base(name)] = true
	tokens := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*|#[ \t]*include[ \t]*(?:"([^"\n]*)"|<[^>\n]*>)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(#[ \t]*define[ \t]+)?(\w+)`)
	for _, token := range tokens.FindAllStringSubmatch(file.Text, -1) {
		switch included, word := filepath.Join(filepath.Dir(name), token[1]), token[3]; {
		case token[1] != "" && !visited[filepath.Base(included)] && !Generated(included):
			if err := h.scan(included, isHeader, visited); err != nil && !os.IsNotExist(err) {
				return err
			}
		case word == "":
		case isHeader:
			if h.inHeaders[word] = true; token[2] != "" {
				h.macros[word] = true
			}
		default:
			h.inSources[word] = true
		}
	}
	return nil
}

// Mentions reports whether an identifier stands anywhere in the user's C.
func (h *Host) Mentions(name string) bool { return h.inHeaders[name] || h.inSources[name] }

// Identifiers lists all that Mentions is true of.
func (h *Host) Identifiers() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(h.inHeaders)), maps.Keys(h.inSources))
}

// Converts reports whether the user's C reads the values of a host type from text, and whether it writes them.
func (h *Host) Converts(typeName string) (reads, writes bool) {
	return h.Mentions(fromText(typeName)), h.Mentions(toText(typeName))
}

// The optional functions that go with a host type. Their names are those of Esterel v5.
func assignment(typeName string) string { return "_" + hostName(typeName) }
func fromText(typeName string) string   { return "_text_to_" + hostName(typeName) }
func toText(typeName string) string     { return "_" + hostName(typeName) + "_to_text" }
func textCheck(typeName string) string  { return "_check_" + hostName(typeName) }

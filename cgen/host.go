package cgen

import (
	"bufio"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

// A Host is what a design needs of the user's C, and the C that the user gave.
type Host struct {
	needs
	Sources, Headers []string
	Included         []Inclusion // the files that those include with quotes, and that lie where they say
	// Expected is the name under which the user's C includes the header of the externals, less its ending, or "".
	Expected string

	inHeaders, inSources map[string]bool            // the identifiers that stand outside comments and strings
	macros               map[string]bool            // those that the headers define
	typedefs             map[string]bool            // those that end a declaration in the headers
	inSource             map[string]map[string]bool // inSources, by the source that was given
	aliases              []string                   // the renamed ones that the user's C calls as the design does
}

// An Inclusion is a file that another needs.
type Inclusion struct {
	Path string
	By   string // the source or header that the user gave, and that leads to it
}

const externalsEnding = "_externals.h"

// ReadHost reads the user's .c and .h files for the design at root, which was
// lowered to program. As Esterel v5 has it, X.h beside X.strl counts as given, and so
// does X_data.c when no other source is. Headers are left out of a design that needs nothing.
func ReadHost(root *dcplus.Node, program *schedule.Program, files []string) (*Host, error) {
	h := &Host{inHeaders: map[string]bool{}, inSources: map[string]bool{}, macros: map[string]bool{},
		typedefs: map[string]bool{}, inSource: map[string]map[string]bool{}}
	if err := h.findNeeds(root); err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	for _, name := range slices.Concat(files, h.companions(root, files)) {
		absolute, err := filepath.Abs(name)
		if err != nil {
			return nil, err
		}
		if seen[absolute] || Generated(name) || !isSource(name) && h.Empty() {
			continue
		}
		seen[absolute], h.inSource[name] = true, map[string]bool{}
		if err := h.scan(name, name, map[string]bool{}); err != nil {
			return nil, err
		}
		if isSource(name) {
			h.Sources = append(h.Sources, name)
		} else if base := filepath.Base(name); strings.ContainsAny(base, "\"\r\n") || strings.Contains(base, "??") {
			return nil, diag.Errorf(diag.Pos{}, "the header %q cannot be named in an #include", base).Hintf("rename it, with no quote, line break or ??")
		} else {
			h.Headers = append(h.Headers, name)
		}
	}
	h.chooseSymbols()
	h.dropUnneeded(program)
	return h, h.checkSymbols()
}

func isSource(name string) bool { return !strings.EqualFold(filepath.Ext(name), ".h") }

// Companions finds the host files of v5 beside the sources that declare what a design needs, and which go with the given files.
func Companions(root *dcplus.Node, given []string) ([]string, error) {
	var n needs
	err := n.findNeeds(root)
	return n.companions(root, given), err
}

func (n *needs) companions(root *dcplus.Node, given []string) []string {
	var found []string
	hasSource := slices.ContainsFunc(given, func(name string) bool { return isSource(name) && !IsObject(name) })
	for _, d := range slices.Concat(n.Definitions(), []Definition{{Pos: root.Pos}}) {
		if n.Empty() || d.What == Class || !d.Pos.Known() || !strings.EqualFold(filepath.Ext(d.Pos.File.Name), ".strl") {
			continue
		}
		stem := strings.TrimSuffix(d.Pos.File.Name, filepath.Ext(d.Pos.File.Name))
		for _, name := range []string{stem + ".h", stem + "_data.c"} {
			if _, err := os.Stat(name); err == nil && (!hasSource || !isSource(name)) {
				found = append(found, name)
			}
		}
	}
	return found
}

// Generated reports whether dcc wrote a file.
func Generated(name string) bool { return startsWith(name, Banner) }

func startsWith(name, text string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := bufio.NewReader(file).Peek(len(text))
	return string(start) == text
}

// scan notes the identifiers of a file, and of the files beside it that it includes.
// It is no preprocessor: what it finds only guides declarations and messages.
func (h *Host) scan(name, given string, visited map[string]bool) error {
	file, err := diag.ReadFile(name)
	if err != nil {
		return err
	}
	if visited[filepath.Base(name)] = true; name != given {
		h.Included = append(h.Included, Inclusion{name, given})
	}
	tokens := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*|#[ \t]*include[ \t]*(?:"([^"\n]*)"|<[^>\n]*>)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(#[ \t]*define[ \t]+)?(\w+)(\s*[;[])?`)
	for _, token := range tokens.FindAllStringSubmatch(file.Text, -1) {
		switch included, word := filepath.Join(filepath.Dir(name), token[1]), token[3]; {
		case strings.HasSuffix(token[1], externalsEnding):
			h.Expected = strings.TrimSuffix(filepath.Base(included), externalsEnding)
		case token[1] != "" && !visited[filepath.Base(included)] && !Generated(included):
			if err := h.scan(included, given, visited); err != nil && !os.IsNotExist(err) {
				return err
			}
		case word == "":
		case !isSource(given):
			if h.inHeaders[word] = true; token[2] != "" {
				h.macros[word] = true
			} else if token[4] != "" {
				h.typedefs[word] = true
			}
		default:
			h.inSources[word], h.inSource[given][word] = true, true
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

// The optional functions that go with a host type. Their names are those of Esterel v5.
func assignment(typeName string) string { return hostName("_" + hostName(typeName)) }
func fromText(typeName string) string   { return "_text_to_" + hostName(typeName) }
func toText(typeName string) string     { return "_" + hostName(typeName) + "_to_text" }
func textCheck(typeName string) string  { return "_check_" + hostName(typeName) }

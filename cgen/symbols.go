package cgen

import (
	_ "embed"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// An external that is named like something of C's library gets an underscore after its name. Under its own
// name it could clash with a header, be folded as a builtin, be taken from the library, or replace there
// what the run-time calls. The user's C may still use the name of the design: a macro then makes it an alias.

// libraryNames has two paragraphs: the names that also come with the suffix of a floating type, and the others. They are
// all that the headers beside a design declare, the functions of ISO C and the usual ones of POSIX, and GCC's builtins.
//
//go:embed library.txt
var libraryNames string

var libraryForms = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:__|_[A-Z]|pthread_|P?MPI_|fmi2[A-Z]).*|f\d\dx?[a-z]+f\d+x?|(.+?)(?:f|l|[fd]\d\d\d?x?))$`)
})

// inLibrary reports whether C's library, the compiler or the run-time may have a name at file scope.
func inLibrary(name string) bool {
	floating, _, _ := strings.Cut(libraryNames, "\n\n")
	if listed(libraryNames, name) {
		return true
	}
	form := libraryForms().FindStringSubmatch(name)
	return form != nil && (form[1] == "" || listed(floating+"\n", form[1]))
}

// usedBesideExternals are needed where the user's macros are in force, so no macro can take their place.
const usedBesideExternals = " int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t memcpy memset offsetof "

// symbol is the name by which the generated C knows a host type, function or constant.
func (n *needs) symbol(declared string) string {
	name := hostName(declared)
	return name + pick(n.renamed[name], "_", "")
}

// externalSymbol is that of an external. The name of a node only starts those of its functions.
func (n *needs) externalSymbol(node *dcplus.Node) string {
	return pick(node.Kind == dcplus.NodeReactive, hostName(node.Name), n.symbol(node.Name))
}

// chooseSymbols renames what the library has too, unless the user's header says what the name is to mean.
func (h *Host) chooseSymbols() {
	h.renamed = map[string]bool{}
	choose := func(name string, isType bool) {
		switch {
		case !inLibrary(name) || h.renamed[name]:
		case h.Mentions(name + "_"):
			h.renamed[name] = true
		case isType && h.inHeaders[name] && !h.typedefs[name] && !h.macros[name]: // it is the library's type
		case listed(usedBesideExternals, name):
			h.renamed[name] = true
		case !h.macros[name]:
			if h.renamed[name] = true; h.Mentions(name) {
				h.aliases = append(h.aliases, name)
				h.inHeaders[name+"_"], h.inSources[name+"_"] = h.inHeaders[name], h.inSources[name]
			}
		}
	}
	for _, t := range h.types {
		choose(hostName(t.Name), true)
	}
	for _, node := range h.externals {
		if node.Kind != dcplus.NodeReactive && !h.compiled[node.Name] {
			choose(hostName(node.Name), false)
		}
	}
}

// checkSymbols refuses the names that no C can define.
func (h *Host) checkSymbols() error {
	var problems diag.List
	byName := map[string]Definition{}
	for _, d := range h.Definitions() {
		switch other, taken := byName[d.Name]; {
		case d.What != Class && (strings.HasPrefix(d.Name, "dcc_") || strings.HasPrefix(d.Name, "DCC_")):
			problems.Errorf(d.Pos, "%s %s cannot be yours in C: names that start with %s belong to the generated code", d.What, d.Name, d.Name[:4]).Hintf("rename it")
		case taken && (!d.IsType || !other.IsType || d.OwnName != other.OwnName):
			problems.Errorf(d.Pos, "two things that differ are both called %s in C", d.Name).
				Notef(other.Pos, "this one needs %s %s", other.What, other.Name).Hintf("rename one")
		}
		byName[d.Name] = d
	}
	return problems.Err()
}

// Aliases lists the names that a source of the user's must be compiled with, each as a macro for itself and an underscore.
func (h *Host) Aliases(source string) []string {
	return slices.DeleteFunc(slices.Clone(h.aliases), func(name string) bool {
		return IsObject(source) || !h.inHeaders[name] && !h.inSource[source][name]
	})
}

// Advice tells whoever compiles the user's sources by hand of the aliases, unless those include the header that has them.
func (h *Host) Advice() (warnings diag.List) {
	for _, d := range h.Definitions() {
		for _, source := range h.Sources {
			if h.Expected == "" && !d.IsType && h.inSource[source][d.OwnName] && slices.Contains(h.Aliases(source), d.OwnName) {
				warnings.Warnf(d.Pos, "C's library has %s too, so the generated C calls yours %s", d.OwnName, d.Name).
					Hintf("rename it in %s, or compile that file with -D%s=%s", source, d.OwnName, d.Name)
			}
		}
	}
	return warnings
}

// borrowed lists the names of the library that are the user's macros, or aliases, until hideMacros gives them back.
func (h *Host) borrowed() []string {
	macros := slices.DeleteFunc(slices.Sorted(maps.Keys(h.macros)), func(name string) bool { return name[0] == '_' || !inLibrary(name) })
	return append(macros, h.aliases...)
}

// includeHost includes the user's headers. An alias that they do not use comes after them, since they may include the library's.
func (u *unit) includeHost(c *code) {
	define := func(inHeaders bool) {
		for _, name := range u.host.aliases {
			if u.host.inHeaders[name] == inHeaders {
				c.line("#undef ", name, "\n#define ", name, " ", name, "_")
			}
		}
	}
	for _, name := range u.host.borrowed() {
		if c.line(`#pragma push_macro("`, name, `")`); u.host.macros[name] && (u.hostNames[name] || u.hostNames[name+"_"]) {
			c.line("#undef ", name)
		}
	}
	define(true)
	for _, header := range u.host.Headers {
		c.line(`#include "`, filepath.Base(header), `"`)
	}
	define(false)
}

// hideMacros keeps the user's macros from meeting the names in the code that follows.
func (u *unit) hideMacros(c *code) {
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(u.host.macros)), u.host.aliases) {
		if name[0] != '_' && !reserved(name) && (!u.v5 || !strings.HasPrefix(name, u.v5Name+"_")) {
			c.line("#undef ", name)
		}
	}
	for _, name := range u.host.borrowed() {
		c.line(`#pragma pop_macro("`, name, `")`)
	}
}

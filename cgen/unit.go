package cgen

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/schedule"
)

// Banner starts every file that dcc writes.
const Banner = "/* Written by dcc. Do not edit."

// A unit is what the C files of one design share: names, types and helpers.
type unit struct {
	host     *Host
	rootName string
	prefix   string // of every name that other files can see
	v5       bool
	v5Name   string

	limits limits
	pairs  bool

	hostNames map[string]bool
	globals   *namespace

	boolean, inputsType, outputsType, stateType, workType string
	resetName, stepName, messageName, positionName        string

	typeByAddress map[*dcplus.Type]*namedType
	typesByName   map[string][]*namedType
	callSites     map[*schedule.Procedure]int // loops left out
	compiled      map[*schedule.Procedure]*callee
	procedures    int // how many were begun
	wrapped       map[string]*callee
	written       map[string]bool   // the helpers
	constants     map[string]string // the names of tables, by definition
	reductions    map[string]string
	splats        map[string]int // by literal: its row in the table of splats
	needsMath     bool
	needsString   bool

	// The sections of the header and of the source, each in the order of definition.
	typedefs, states             code
	work                         []slot
	wrappers, helpers, functions code
}

func newUnit(root *dcplus.Node, host *Host, name string, v5 bool) *unit {
	name = cmp.Or(name, root.Name)
	u := &unit{
		host: host, rootName: root.Name, prefix: leading(name), v5: v5,
		hostNames: map[string]bool{}, typeByAddress: map[*dcplus.Type]*namedType{}, typesByName: map[string][]*namedType{},
		compiled: map[*schedule.Procedure]*callee{},
		wrapped:  map[string]*callee{}, written: map[string]bool{}, constants: map[string]string{}, reductions: map[string]string{},
		splats: map[string]int{},
	}
	if u.v5 {
		u.v5Name = hostName(name)
		u.prefix += "_dcc"
	}
	if u.prefix == "dcc" || strings.HasPrefix(u.prefix, "dcc_") {
		u.prefix = "n" + u.prefix
	}
	for _, definition := range host.Definitions() {
		u.hostNames[definition.Name] = true
	}
	u.globals = newNamespace(func(name string) bool { return u.isHostName(name) || ofLibrary(name) })
	u.resetName, u.stepName = u.global("reset", ""), u.global("step", "")
	u.messageName, u.positionName = u.global("site_message", ""), u.global("site_position", "")
	u.inputsType, u.outputsType, u.stateType = u.global("inputs", ""), u.global("outputs", ""), u.global("state", "")
	u.boolean, u.workType = u.global("bool", ""), u.global("work", "")
	u.typedefs.line("#ifdef __cplusplus\ntypedef bool ", u.boolean, ";\n#else\ntypedef _Bool ", u.boolean, ";\n#endif\n")
	return u
}

// isHostName reports whether the user's C defines a name, perhaps as a macro.
func (u *unit) isHostName(name string) bool {
	return u.hostNames[name] || u.host.macros[name] || u.host.renamed[name]
}

// global claims a name of file scope, made from a user's name or else from a fallback.
func (u *unit) global(name, fallback string) string {
	return u.globals.claim(u.prefix + "_" + pick(identifier(name) == "", fallback, name))
}

// members is the namespace of a struct.
func (u *unit) members() *namespace { return newNamespace(u.isHostName) }

// private keeps one of dcc's numbered names clear of the user's.
func (u *unit) private(name string) string {
	for u.isHostName(name) {
		name += "x"
	}
	return name
}

// firstUse reports whether a helper is still to be written.
func (u *unit) firstUse(helper string) bool {
	first := !u.written[helper]
	u.written[helper] = true
	return first
}

// library calls a function of string.h.
func (u *unit) library(function string, args ...string) string {
	u.needsString = true
	return call(function, args...)
}

// flushTypes moves the types that no file has yet into c.
func (u *unit) flushTypes(c *code) {
	c.WriteString(u.typedefs.String())
	u.typedefs.Reset()
}

// fileStem is the name of the header and the source, which hides neither a standard header nor a file of the user's.
func (u *unit) fileStem() string {
	const standard = ` assert complex ctype errno features fenv float inttypes limits locale malloc math memory mpi pthread sched signal stdarg
 stdbool stddef stdint stdio stdlib string strings time unistd wchar `
	clashes := slices.ContainsFunc(slices.Concat(u.host.Headers, u.host.Sources), func(name string) bool {
		return strings.EqualFold(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), u.prefix)
	})
	return u.prefix + pick(clashes || listed(standard, strings.ToLower(u.prefix)), "_dcc", "")
}

func openFile(c *code, purpose string) { c.line(Banner, "\n  ", comment(purpose)[2:], "\n") }

func openHeader(c *code, name, purpose string) {
	openFile(c, purpose)
	guard := "DCC_" + identifier(name)
	c.line("#ifndef ", guard, "\n#define ", guard, "\n")
}

func openC(c *code) { c.line("#ifdef __cplusplus\nextern \"C\" {\n#endif\n") }

func closeHeader(c *code) { c.line("\n#ifdef __cplusplus\n}\n#endif\n\n#endif") }

// openSource writes what comes before the functions of a source file, once they are known.
func (u *unit) openSource(c *code, header string) {
	u.includeLibrary(c)
	c.line("\n#include \"", header, "\"\n")
	c.WriteString(u.wrappers.String())
}

// A freestanding C need not have string.h, but its compiler itself calls these two.
const stringFunctions = `#if __STDC_HOSTED__ || defined __cplusplus
#include <string.h>
#else
#include <stddef.h>
void *(memcpy)(void *, const void *, size_t);
void *(memset)(void *, int, size_t);
#endif`

// includeLibrary declares what the functions use of C's library.
func (u *unit) includeLibrary(c *code) {
	if u.needsMath {
		c.line("#include <math.h>")
	}
	if u.needsString {
		c.line(stringFunctions)
	}
}

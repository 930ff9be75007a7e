package cgen

import (
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
	"dcc/schedule"
)

// objectBanner starts the C of a separately compiled node. It is not the banner
// of a design's files, since a caller takes that C as it takes the user's.
const objectBanner = "/* Compiled separately by dcc. Do not edit."

// IsObject reports whether a file holds the C of a separately compiled node.
func IsObject(name string) bool { return startsWith(name, objectBanner) }

// An Export is a function of a separately compiled node.
type Export struct {
	External  *dcplus.Node        // how callers declare it: see dcplus.Node.WithShadows
	Procedure *schedule.Procedure // it has no state, and the same ports but for the last, which is its status
}

// Object writes one C file that defines each export as the user's C defines an external. It needs no header of dcc's.
func Object(root *dcplus.Node, exports []Export) string {
	u := newUnit(root, &Host{}, "", false)
	u.limits = usualLimits
	for _, export := range exports {
		u.globals.claim(hostName(export.External.Name))
	}
	for _, export := range exports {
		u.writeExport(export.External, u.newProcedure(export.Procedure).writeCallee().step)
	}
	var c code
	c.line(objectBanner, "\n  ", comment("The classes of " + root.Name + ". Their names tell which abstraction they go with.")[2:], "\n")
	c.line(prelude)
	u.includeLibrary(&c)
	c.line("#include <stdint.h>\n")
	u.flushTypes(&c)
	if len(u.work) > 0 {
		c.record(u.workType, declarations(u.grouped(u.work)))
	}
	c.WriteString(u.helpers.String())
	u.writeSplats(&c)
	openC(&c)
	c.WriteString(u.functions.String())
	c.line("#ifdef __cplusplus\n}\n#endif")
	return c.String()
}

// writeExport writes the function that callers see, around that of its procedure.
func (u *unit) writeExport(external *dcplus.Node, step signature) {
	var parameters, before, after []string
	args := []string{stateParameter: "", workParameter: "&dcc_work"}
	if step.takes[workParameter] {
		before = append(before, u.workType+" dcc_work")
	}
	for i, t := range flowTypes(external, external.Inputs) {
		name := "dcc_in" + strconv.Itoa(i)
		if t.Aggregate() {
			parameters = append(parameters, "const "+u.declarePointer(t, name))
		} else {
			parameters = append(parameters, u.externalType(t)+" "+name)
		}
		if args = append(args, name); !step.takes[len(args)-1] {
			before = append(before, "(void)"+name)
		}
	}
	for i, t := range flowTypes(external, external.Outputs[:len(external.Outputs)-1]) {
		name := "dcc_out" + strconv.Itoa(i)
		if t.Kind != dcplus.KindBool {
			parameters, args = append(parameters, u.declarePointer(t, name)), append(args, name)
			continue
		}
		parameters, args = append(parameters, "int *"+name), append(args, "&"+name+"_bool")
		before, after = append(before, u.boolean+" "+name+"_bool = 0"), append(after, "*"+name+" = "+name+"_bool")
	}
	var taken []string
	for i, arg := range args {
		if step.takes[i] {
			taken = append(taken, arg)
		}
	}
	before = append(before, pick(step.stops, "const int32_t dcc_site = ", "const int32_t dcc_site = 0;\n")+call(step.name, taken...))
	head, end := prototype("int32_t", hostName(external.Name), parameters), "return dcc_site;"
	if !returns(external) {
		head, end = prototype("void", hostName(external.Name), append(parameters, "int32_t *dcc_stop")), "*dcc_stop = dcc_site;"
	}
	u.functions.function(head, strings.Join(slices.Concat(before, after, []string{end}), ";\n"))
}

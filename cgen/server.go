package cgen

import (
	"fmt"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// A Server is the C of a program that runs the user's externals on request. The
// requests are described in runtime/dcc_server.c.
type Server struct {
	// Files starts with the two to compile.
	Files []File
	// Externals and Types give the numbers by which requests name them.
	Externals, Types map[string]int
}

// NewServer writes the server for what root needs.
func NewServer(root *dcplus.Node, host *Host) *Server {
	u := newUnit(root, host, host.Expected, false)
	header := u.externalsHeader()
	server := &Server{Externals: map[string]int{}, Types: map[string]int{}}
	describer := newDescriber(u)
	externals, types := []string{}, []string{}
	for i, node := range host.externals {
		server.Externals[node.Name] = i
		externals = append(externals, describer.serve(node, "dcc_serve"+strconv.Itoa(i)))
	}
	for i, t := range host.types {
		server.Types[t.Name] = i
		types = append(types, describer.describe(t.Type))
	}

	var c, rest code
	u.flushTypes(&rest)
	rest.WriteString(u.wrappers.String())
	u.wrappers = code{}
	u.needsString = true
	openFile(&c, "Serves the externals of "+root.Name+".")
	c.line(`#include "dcc_server.h"`)
	u.openSource(&c, header.Name)
	c.WriteString(rest.String())
	c.WriteString(describer.tables.String())
	c.line("static const dcc_external dcc_externals[] = {", strings.Join(append(externals, "{0, 0, 0, 0, 0}"), ",\n  "), "};")
	c.line("static const dcc_type *const dcc_types[] = {", strings.Join(append(types, "0"), ", "), "};")
	c.line("\nint main(void) { return dcc_serve(dcc_externals, dcc_types); }")
	server.Files = append([]File{{"dcc_main.c", c.String()}}, runtimeFiles("dcc_server.c", "dcc_server.h", "dcc_values.h", "dcc_values.c")...)
	// The user's C may include either header.
	server.Files = append(server.Files, header, File{u.fileStem() + ".h", `#include "` + header.Name + "\"\n"})
	return server
}

// serve writes the functions that run an external on structs of inputs and outputs, and gives its dcc_external.
func (d *describer) serve(node *dcplus.Node, name string) string {
	callee := d.wrapExternal(node)
	var args, records []string
	stateSize, start := "0", "0"
	if callee.stateType != "" {
		args = []string{"(" + callee.stateType + " *)dcc_state"}
		stateSize, start = "sizeof("+callee.stateType+")", name+"_start"
		d.tables.function("static void "+start+"(void *dcc_state)", call(callee.start.name, args...)+";")
	}
	for side, flows := range [][]dcplus.FlowID{node.Inputs, node.Outputs} {
		record := &dcplus.Type{Kind: dcplus.KindStruct}
		for i, t := range flowTypes(node, flows) {
			record.Fields = append(record.Fields, dcplus.Field{Name: "dcc_" + strconv.Itoa(i), Type: t})
		}
		records = append(records, d.describe(record))
		for i, field := range record.Fields {
			place := fmt.Sprintf("((%s *)%s)->%s", d.typeName(record), pick(side == 0, "dcc_in", "dcc_out"), d.named(record).fields[i])
			args = append(args, pick(side == 0, d.passed(field.Type, place), pointerTo(field.Type, place)))
		}
	}
	d.tables.function("static void "+name+"(void *dcc_state, void *dcc_in, void *dcc_out)",
		"(void)dcc_state, (void)dcc_in, (void)dcc_out;\n"+call(callee.step.name, args...)+";")
	return fmt.Sprintf("{%s, %s, %s, %s, %s}", records[0], records[1], stateSize, start, name)
}

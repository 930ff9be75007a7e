package cgen

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"

	"dcc/dcplus"
	"dcc/schedule"
)

// Options tell how to write a design.
type Options struct {
	Name string // starts every name that dcc chooses; "" for that of the main node
	V5   bool   // adds the C interface of Esterel v5

	limits limits // for tests; zero for the usual ones
}

// A File is one file of C.
type File struct{ Name, Text string }

// A Design is the C of a step program.
type Design struct {
	// Files are the headers and, last, the one source.
	Files []File

	unit  *unit
	root  *dcplus.Node
	ports *ports

	stateSize Size
}

// ports are the members of the input and output structs.
type ports struct {
	member          map[dcplus.FlowID]string
	inputs, outputs []string // declarations
	light           bool     // the step is short enough to be compiled twice
}

//go:embed runtime/prelude.h
var prelude string

// Generate writes the C of a program, whose design has the given host.
func Generate(program *schedule.Program, host *Host, options Options) *Design {
	root := program.Root().Node
	u := newUnit(root, host, options.Name, options.V5)
	u.limits = cmp.Or(options.limits, usualLimits)
	u.callSites, u.pairs = countCallSites(program), program.Pairs
	d := &Design{unit: u, root: root}
	if !host.Empty() {
		d.Files = append(d.Files, u.externalsHeader())
	}
	d.namePorts()
	main := u.newProcedure(program.Root())
	main.writeRoot(d.ports)
	u.writeSites(program.Sites)
	stem := u.fileStem()
	sourceName, extra := stem+".c", ""
	if u.v5 {
		sourceName, extra = u.v5Name+".c", d.writeV5()
	}
	d.Files = append(d.Files, d.header(stem+".h", main.state, extra))

	var c code
	openFile(&c, "The instants of "+root.Name+".")
	c.line(prelude)
	u.openSource(&c, stem+".h")
	u.hideMacros(&c)
	c.WriteString(u.helpers.String())
	u.writeSplats(&c)
	c.WriteString(strings.TrimSuffix(u.functions.String(), "\n"))
	d.Files = append(d.Files, File{sourceName, c.String()})
	return d
}

func countCallSites(program *schedule.Program) map[*schedule.Procedure]int {
	sites := map[*schedule.Procedure]int{}
	for _, procedure := range program.Procedures {
		for _, instance := range procedure.Instances {
			if instance.Count == 0 {
				sites[instance.Callee]++
			}
		}
	}
	return sites
}

func (d *Design) namePorts() {
	d.ports = &ports{member: map[dcplus.FlowID]string{}}
	d.ports.inputs, d.ports.outputs = d.nameMembers(d.root.Inputs), d.nameMembers(d.root.Outputs)
}

// nameMembers gives the user's names to the flows that bear them, and only then names the others after their ports.
func (d *Design) nameMembers(flows []dcplus.FlowID) []string {
	suffixes := map[dcplus.Role]string{dcplus.RolePresence: "_present", dcplus.RoleUndefined: "_undefined", dcplus.RoleRead: "_read"}
	names, declarations := d.unit.members(), make([]string, len(flows))
	for _, derived := range []bool{false, true} {
		for i, id := range flows {
			flow := &d.root.Flows[id]
			name, suffix := flow.Name, suffixes[flow.Role]
			if derived != (suffix != "") {
				continue
			}
			switch flow.Role {
			case dcplus.RolePresence:
				name = d.root.Flows[flows[i+1]].Name
			case dcplus.RoleUndefined:
				name = d.root.Flows[flows[i-1]].Name
			}
			d.ports.member[id] = names.claim(name + suffix)
			declarations[i] = d.unit.declare(flow.Type, d.ports.member[id])
		}
	}
	return declarations
}

const portsComment = `/* A port x may have other members beside it:
     x_present    x is present at this instant; otherwise x means nothing
     x_undefined  not zero where the output x is undefined
     x_read       among the outputs: the step read the input x
   A pure signal is one Boolean, true when it is present. An input that is absent,
   or not read, must still hold some value of its type, such as zero or its last one. */`

const functionsComment = `/* Puts a state at the first instant. Call it before the first step. */
void %[1]s(%[2]s *);

/* Computes one instant. The three structs must not overlap. It returns 0, or the
   number of the site at which the run stops. The outputs then hold nothing of use,
   and neither does the state until it is reset. */
int %[3]s(%[2]s *, const %[4]s *, %[5]s *);

/* Why a run stops at a site, and where that is as file:line:column.
   Both give "" for a number that is no site. */
const char *%[6]s(int);
const char *%[7]s(int);
`

func (d *Design) header(name string, state []slot, extra string) File {
	u := d.unit
	var c code
	openHeader(&c, name, "The interface of "+d.root.Name+".")
	if len(d.Files) > 0 {
		c.line(`#include "`, d.Files[0].Name, "\"\n")
	} else {
		c.line("#include <stdint.h>\n")
	}
	openC(&c)
	u.flushTypes(&c)
	c.line(portsComment)
	c.record(u.inputsType, d.ports.inputs)
	c.record(u.outputsType, d.ports.outputs)
	c.line("/* The state is yours to allocate, but its members are private. */")
	c.WriteString(u.states.String())
	if len(u.work) > 0 {
		work := u.grouped(u.work)
		c.record(u.workType, declarations(work))
		state = append(state, slot{u.workType + " dcc_work", recordSize(work)})
	}
	c.record(u.stateType, declarations(state))
	d.stateSize = recordSize(state)
	fmt.Fprintf(&c, functionsComment, u.resetName, u.stateType, u.stepName, u.inputsType, u.outputsType, u.messageName, u.positionName)
	c.WriteString(extra)
	closeHeader(&c)
	return File{name, c.String()}
}

func (u *unit) writeSites(sites []dcplus.Site) {
	u.writeTexts(u.messageName, sites, func(site dcplus.Site) string { return site.Message })
	u.writeTexts(u.positionName, sites, func(site dcplus.Site) string { return site.Pos.Portable() })
}

func (u *unit) writeTexts(function string, sites []dcplus.Site, text func(dcplus.Site) string) {
	c := &u.functions
	c.open("const char *", function, "(int site)")
	if len(sites) <= 1 {
		c.line("(void)site;")
		c.line(`return "";`)
		c.close("\n")
		return
	}
	c.open("static const char *const texts[] =")
	c.line(`"",`)
	for _, site := range sites[1:] {
		c.line(quoteShort(text(site)), ",")
	}
	c.close(";")
	c.linef("return texts[site > 0 && site < %d ? site : 0];", len(sites))
	c.close("\n")
}

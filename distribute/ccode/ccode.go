package ccode

import (
	"cmp"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"dcc/cgen"
	"dcc/cgen/cc"
	"dcc/dcplus"
	"dcc/distribute"
	"dcc/internal/diag"
	"dcc/schedule"
)

// A Transport is a way to carry messages.
type Transport string

// The transports.
const (
	Threads Transport = "threads"
	MPI     Transport = "mpi"
	Own     Transport = "own" // the user's
)

//go:embed runtime
var runtime embed.FS

func runtimeFile(name string) cgen.File {
	text, err := runtime.ReadFile("runtime/" + name)
	if err != nil {
		panic(err) // the names are constants
	}
	return cgen.File{Name: name, Text: string(text)}
}

// Files gives the headers of the run-time and then, unless it is the user's, the source of the transport.
func (t Transport) Files() []cgen.File {
	files := []cgen.File{runtimeFile("dcc_link.h"), runtimeFile("dcc_messages.h")}
	if t == Own {
		return files
	}
	return append(files, runtimeFile("dcc_timing.h"), runtimeFile("dcc_"+string(t)+".c"))
}

// Compiler is the command that compiles for the transport: $CC, or $MPICC or else mpicc.
func (t Transport) Compiler() []string {
	if t == MPI {
		return strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv("MPICC")), "mpicc"))
	}
	return append(cc.Command(), "-pthread")
}

// Launch adds to a job some more files, the transport, and a main that starts the places and then calls
// dcc_run_traces. The header declares the network, and the function that ends the run at place 0.
func (t Transport) Launch(job *cc.Job, files []cgen.File, header, network, finish string) {
	launcher := cgen.File{Name: "dcc_launcher.c", Text: banner + "Starts the places. */\n#define _POSIX_C_SOURCE 200809L\n" + strings.NewReplacer(
		"$header", header, "$network", network, "$finish", finish).Replace(runtimeFile("dcc_launcher.c.in").Text)}
	for _, file := range slices.Concat(files, t.Files(), []cgen.File{launcher}) {
		if job.Files = append(job.Files, file); strings.HasSuffix(file.Name, ".c") {
			job.Others = append(job.Others, file.Name)
		}
	}
	job.Command = t.Compiler()
}

// Available tells what this machine lacks to compile and run with the transport.
func (t Transport) Available() error {
	if t != MPI {
		return cc.Available()
	}
	for _, program := range []string{t.Compiler()[0], "mpiexec"} {
		if _, err := exec.LookPath(program); err != nil {
			return diag.Errorf(diag.Pos{}, "%s, of MPI, was not found", program).Hintf("install it with `sudo apt-get install mpich libmpich-dev`")
		}
	}
	return nil
}

// A Design is the C of a plan.
type Design struct {
	// Home is the step program that has the interface of the design.
	Home *schedule.Program

	plan      *distribute.Plan
	transport Transport
	parts     []*cgen.Design
	hosts     []*cgen.Host
	prefix    string
}

// Generate writes the C of a plan, which was made from root. The user's C is in cFiles.
func Generate(plan *distribute.Plan, root *dcplus.Node, cFiles []string, transport Transport) (*Design, error) {
	d, programs := &Design{plan: plan, transport: transport}, plan.Lower()
	d.Home = programs[distribute.Home].Program
	for place, program := range programs {
		host, err := cgen.ReadHost(root, program.Program, cFiles)
		if err != nil {
			return nil, err
		}
		name := host.Expected
		if place != int(distribute.Home) {
			name = d.prefix + "_on_" + plan.Places[place].Text
		}
		part := cgen.Generate(program.Program, host, cgen.Options{Name: name})
		d.prefix, d.parts, d.hosts = cmp.Or(d.prefix, part.Names().Prefix), append(d.parts, part), append(d.hosts, host)
		source := &part.Files[len(part.Files)-1]
		source.Text = d.partSource(distribute.Place(place), program, source.Text)
	}
	return d, nil
}

// Files gives all that a program with its own main needs.
func (d *Design) Files() []cgen.File {
	return slices.Concat(d.parts[distribute.Home].Files, d.otherFiles(), d.transport.Files())
}

func (d *Design) otherFiles() []cgen.File {
	var files []cgen.File
	for _, part := range d.parts[1:] {
		files = append(files, part.Files...)
	}
	return append(files, d.networkFiles()...)
}

// Compile makes a program that runs traces as that of dcc build --exe does.
func (d *Design) Compile() (*cc.Executable, error) {
	if err := d.transport.Available(); err != nil {
		return nil, err
	}
	job := cc.TraceJob(d.parts[distribute.Home].Driver(), d.Home.Root().Node, d.hosts[distribute.Home])
	job.Files[0].Text = "#define main dcc_run_traces\n" + job.Files[0].Text
	d.transport.Launch(&job, d.otherFiles(), d.networkName()+".h", d.networkName(), d.finishName())
	for _, host := range d.hosts[1:] {
		for _, definition := range host.Definitions() {
			if !slices.Contains(job.Definitions, definition) {
				job.Definitions = append(job.Definitions, definition)
			}
		}
	}
	return cc.Compile(job)
}

func (d *Design) networkName() string { return d.prefix + "_network" }
func (d *Design) routesName() string  { return d.prefix + "_routes" }
func (d *Design) finishName() string  { return d.prefix + "_finish" }

func (d *Design) runName(place distribute.Place) string {
	return d.parts[place].Names().Prefix + "_run"
}

const banner = cgen.Banner + "\n   "

// networkFiles tells the launcher, or the user's primitives, of the places and the routes.
func (d *Design) networkFiles() []cgen.File {
	var header, source strings.Builder
	name := d.networkName()
	fmt.Fprintf(&header, banner+`The places of the design, and the routes between them. */
#ifndef DCC_%[1]s_h
#define DCC_%[1]s_h

#include "dcc_link.h"

#ifdef __cplusplus
extern "C" {
#endif

extern const dcc_route %[2]s[];
extern const dcc_network %[1]s;

/* At place 0, ends the run of the others: after the last step, or with the site at which a step has stopped. */
void %[3]s(int);

/* Each runs a place until the run ends. It returns 0, or the site at which the run has stopped. */
`, name, d.routesName(), d.finishName())
	fmt.Fprintf(&source, banner+`The places of the design, and the routes between them. */
#include "%s.h"

/* The number, from, to, and the most messages and bytes under way. */
const dcc_route %s[] = {
`, name, d.routesName())
	for number, route := range d.plan.Routes {
		fmt.Fprintf(&source, "  {%d, %d, %d, %d, %d},\n", number, route.From, route.To, len(route.Messages)+1, route.Capacity())
	}
	source.WriteString("  {-1, 0, 0, 0, 0}\n};\n")
	places := fmt.Sprintf("{%q, 0}", d.plan.Places[distribute.Home].Text)
	for place := distribute.Home + 1; int(place) < len(d.parts); place++ {
		fmt.Fprintf(&header, "int %s(void); /* place %d */\n", d.runName(place), place)
		places += fmt.Sprintf(", {%q, %s}", d.plan.Places[place].Text, d.runName(place))
	}
	header.WriteString("\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n")
	if d.transport != Own { // else each processor is linked on its own
		fmt.Fprintf(&source, "\nstatic const dcc_place places[] = {%s};\n\nconst dcc_network %s = {places, %s, %d, %d};\n",
			places, name, d.routesName(), len(d.parts), len(d.plan.Routes))
	}
	return []cgen.File{{Name: name + ".h", Text: header.String()}, {Name: name + ".c", Text: source.String()}}
}

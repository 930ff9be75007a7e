package cgen

import (
	"slices"

	"dcc/dcplus"
)

// v5BasicTypes are the names that a header written for Esterel v5 may use without defining them.
const v5BasicTypes = `#ifndef STRLEN
#define STRLEN 81
#endif
#ifndef BASIC_TYPES_DEFINED
#define BASIC_TYPES_DEFINED
typedef int boolean;
typedef int integer;
typedef char *string;
#define _true 1
#define _false 0
#endif
`

// terminates is the pragma of a Boolean that is true at the instant when its
// node ends, and the name that it takes as an output. No signal can have that name.
const terminates, terminationPort = "terminates", "dcc terminates"

// ShowTermination gives root with the output from which the interface of v5 learns that it has ended, if it can end.
func ShowTermination(root *dcplus.Node) *dcplus.Node {
	for id, flow := range root.AllFlows() {
		if flow.Type.Kind == dcplus.KindBool && flow.Clock == dcplus.Tick && slices.Contains(flow.Pragmas, dcplus.Pragma{Name: terminates}) {
			b := dcplus.NewBuilder(root.Clone())
			b.Equ(b.Output(terminationPort, dcplus.Bool, dcplus.Tick), b.Read(id), dcplus.Tick)
			return b.Node
		}
	}
	return root
}

// writeV5 writes the C interface of Esterel v5, around one hidden state, and
// gives its declarations. An input with no presence of its own is a sensor.
func (d *Design) writeV5() string {
	u, name := d.unit, d.unit.v5Name
	c := &u.functions
	var header, react, emit code
	header.line("\n/* The interface of Esterel v5. ", name, "() returns 1 while the program runs, 0 once it has")
	header.line("   terminated, and minus the number of the site once it has stopped. */")
	header.line("int ", name, "(void);\nint ", name, "_reset(void);")
	c.linef("static %s dcc_state;\nstatic %s dcc_in;\nstatic %s dcc_out;\nstatic int dcc_started, dcc_ended, dcc_status;\n", u.stateType, u.inputsType, u.outputsType)
	react.depth, emit.depth = 1, 1

	inputs, outputs := d.root.Ports()
	for _, port := range inputs {
		value, presence := "dcc_in."+d.ports.member[port.Value], "dcc_in."+d.ports.member[port.Presence]
		if port.Presence == 0 {
			sensor := name + "_S_" + v5Signal(port)
			guarded(&header, sensor, prototype(u.v5Type(port.Type), sensor, nil)+" /* yours */")
			react.line(u.takeValue(port.Type, value, u.v5Value(port.Type, sensor+"()")), ";")
			continue
		}
		head, body := prototype("void", name+"_I_"+v5Signal(port), nil), presence+" = 1;"
		if port.Value != 0 {
			head = prototype("void", name+"_I_"+v5Signal(port), []string{u.v5Type(port.Type) + " dcc_value"})
			body += "\n" + u.takeValue(port.Type, value, u.v5Value(port.Type, "dcc_value")) + ";"
		}
		header.line(head, ";")
		c.function(head, body)
		emit.line(presence, " = 0;")
	}
	emit.line("if (dcc_status) return -dcc_status;")
	for _, port := range outputs {
		if port.Name == terminationPort {
			emit.line("dcc_ended |= dcc_out.", d.ports.member[port.Value], ";")
			continue
		}
		callback, parameters, value := name+"_O_"+v5Signal(port), []string(nil), ""
		if port.Value != 0 {
			parameters, value = []string{u.v5Type(port.Type)}, "dcc_out."+d.ports.member[port.Value]
			if port.Type.Aggregate() {
				value = "&" + value
			}
		}
		guarded(&header, callback, prototype("void", callback, parameters)+" /* yours */")
		emit.line(pick(port.Presence == 0, "", "if (dcc_out."+d.ports.member[port.Presence]+") "), callback, "(", value, ");")
	}

	c.function("int "+name+"_reset(void)", u.library("memset", "&dcc_in", "0", "sizeof dcc_in")+";\n"+
		u.resetName+"(&dcc_state);\ndcc_started = 1;\nreturn dcc_ended = dcc_status = 0;")
	c.open("int ", name, "(void)")
	c.line("if (!dcc_started) ", u.resetName, "(&dcc_state);")
	c.line("dcc_started = 1;")
	c.WriteString(react.String())
	c.line("if (!dcc_status) dcc_status = ", u.stepName, "(&dcc_state, &dcc_in, &dcc_out);")
	c.WriteString(emit.String())
	c.line("return !dcc_ended;")
	c.close("\n")
	return header.String()
}

// v5Signal is a port's part in the name of a function.
func v5Signal(port dcplus.Port) string { return hostName("S" + port.Name)[1:] }

// v5Type is the type in which a signal's value is passed. Esterel has no arrays or structs: they go by address.
func (u *unit) v5Type(t *dcplus.Type) string {
	if t.Aggregate() {
		return "const void *"
	}
	return u.externalType(t)
}

func (u *unit) v5Value(t *dcplus.Type, value string) string {
	return pick(t.Kind == dcplus.KindStruct, "*(const "+u.declare(t, "*")+")"+value, value)
}

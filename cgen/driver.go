package cgen

import (
	"fmt"
	"slices"
	"strings"

	"dcc/dcplus"
)

// Driver gives the files of a program that runs the design on a trace, with the
// design's own. Those to compile are the first two: the first includes the
// design's source, so that the C compiler sees the step and its callers together.
func (d *Design) Driver() []File {
	u := d.unit
	describer := newDescriber(u)
	inputs, outputs := d.root.Ports()
	sides := d.describePorts(describer, "dcc_inputs", u.inputsType, inputs) + ",\n  " + d.describePorts(describer, "dcc_outputs", u.outputsType, outputs)
	checksum := d.checksum(outputs)

	var c code
	openFile(&c, "Runs "+d.root.Name+" on a trace.")
	c.line("#include <string.h>\n\n#include \"dcc_trace.h\"")
	if d.ports.light {
		c.line("\n#define DCC_INLINE_STEP")
	}
	c.line(`#include "`, d.Files[len(d.Files)-1].Name, "\"\n")
	c.WriteString(describer.tables.String())
	c.WriteString(strings.NewReplacer(
		"$inputs", u.inputsType, "$outputs", u.outputsType, "$state", u.stateType, "$reset", u.resetName, "$step", u.stepName,
		"$message", u.messageName, "$position", u.positionName, "$sides", sides, "$checksum", checksum,
		"$storage", pick(d.smallOutputs(), "", "static "), "$zero", pick(d.smallOutputs(), "memset(&dcc_out, 0, sizeof dcc_out);", ""),
	).Replace(runtimeFiles("dcc_main.c.in")[0].Text))
	files := append([]File{{"dcc_main.c", c.String()}}, runtimeFiles(
		"dcc_trace.c", "dcc_trace.h", "dcc_values.h", "dcc_values.c", "dcc_records.c", "dcc_header.c", "dcc_reader.c", "dcc_writer.c")...)
	return append(files, d.Files...)
}

// smallOutputs reports whether the outputs are best kept in registers, on their way to the checksum.
func (d *Design) smallOutputs() bool {
	total := 0
	for _, t := range flowTypes(d.root, d.root.Outputs) {
		if total += SizeOf(t).Bytes; !t.Scalar() {
			return false
		}
	}
	return d.ports.light && total <= stackBudget
}

// describePorts writes the table of one side's ports, and gives its dcc_side.
func (d *Design) describePorts(describer *describer, name, structType string, ports []dcplus.Port) string {
	offset := func(structType string, flow dcplus.FlowID) string {
		return pick(flow == 0, "DCC_NONE", "offsetof("+structType+", "+d.ports.member[flow]+")")
	}
	var rows []string
	for _, port := range ports {
		shadow := "0"
		if port.Undefined != 0 {
			shadow = describer.sizeOf(d.root.Flows[port.Undefined].Type)
		}
		rows = append(rows, fmt.Sprintf("{%s, %s, %s, %s, %s, %s, %s, %s, %s}", quoteShort(port.Name), quoteShort(d.root.Flows[max(port.Value, port.Presence)].Pos.Portable()),
			describer.describe(port.Type), pick(port.Event, "1", "0"), offset(structType, port.Value), offset(structType, port.Presence),
			offset(d.unit.outputsType, port.Read), offset(structType, port.Undefined), shadow))
	}
	if len(rows) > 0 {
		describer.tables.line("static const dcc_port ", name, "[] = {\n  ", strings.Join(rows, ",\n  "), "\n};")
	}
	return fmt.Sprintf("{%s, %d, sizeof(%s)}", pick(len(rows) > 0, name, "0"), len(rows), structType)
}

// checksum gives the statements that add every output to dcc_sum: its presence and, where it is present, its bits.
func (d *Design) checksum(ports []dcplus.Port) string {
	c := code{depth: 1}
	for i := 0; i < len(ports); i++ {
		port := ports[i]
		presence := "dcc_out." + d.ports.member[port.Presence]
		// Pure signals in a row are bytes in a row, and eight are added as one word.
		if run := ports[i:min(i+8, len(ports))]; len(run) == 8 && !slices.ContainsFunc(run, func(p dcplus.Port) bool { return p.Value != 0 || p.Undefined != 0 }) {
			c.linef("{ uint64_t dcc_bits; memcpy(&dcc_bits, (const char *)&dcc_out + offsetof(%s, %s), 8); dcc_sum += dcc_bits; }",
				d.unit.outputsType, d.ports.member[port.Presence])
			i += 7
			continue
		}
		if port.Value == 0 {
			c.line("dcc_sum += ", presence, ";")
			continue
		}
		if port.Presence != 0 {
			c.open("if (", presence, ")")
			c.line("dcc_sum++;")
		}
		d.addUp(&c, port.Type, "dcc_out."+d.ports.member[port.Value], "dcc_i")
		if port.Presence != 0 {
			c.close()
		}
	}
	return c.String()
}

func (d *Design) addUp(c *code, t *dcplus.Type, place, index string) {
	switch t.Kind {
	case dcplus.KindArray:
		c.open(fmt.Sprintf("for (int32_t %s = 0; %[1]s < %d; %[1]s++)", index, t.Len))
		d.addUp(c, t.Elem, place+"["+index+"]", index+"i")
		c.close()
	case dcplus.KindStruct:
		for i, field := range t.Fields {
			d.addUp(c, field.Type, d.unit.field(t, place, i), index)
		}
	case dcplus.KindString:
		c.line("for (const char *", index, " = ", place, "; *", index, "; ", index, "++) dcc_sum += (unsigned char)*", index, ";")
	case dcplus.KindReal:
		c.linef("{ uint%d_t dcc_bits; memcpy(&dcc_bits, &%s, sizeof dcc_bits); dcc_sum += dcc_bits; }", t.Bits, place)
	case dcplus.KindHost: // its bytes may be addresses or padding
	default:
		c.line("dcc_sum += (", unsignedFor(t), ")", place, ";")
	}
}

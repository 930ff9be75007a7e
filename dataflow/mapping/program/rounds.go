package program

import (
	"fmt"
	"slices"
	"strings"

	"dcc/cgen"
	"dcc/dataflow"
	"dcc/dataflow/rounds"
	"dcc/dcplus"
)

// writeRounds lists the firings of each row of the unmapped graph's trace, and those of each pass.
func (w *writer) writeRounds(c *strings.Builder) {
	stage, count := w.actors.rounds, 0
	var starts strings.Builder
	c.WriteString("static const int32_t dcc_turns[] = {\n")
	for state, next := range stage.Next {
		first := count
		for place, actor := range stage.Actors {
			if stage.Firings[place][state] != 0 {
				fmt.Fprintf(c, "%d,", actor)
				count++
			}
		}
		c.WriteString("\n")
		fmt.Fprintf(&starts, "  {%d, %d, %d},\n", first, count, next)
	}
	fmt.Fprintf(c, "-1};\n\nstatic const dcc_round dcc_rounds[] = {\n%s};\n\nstatic const dcc_role dcc_roles[DCC_ACTORS] = {\n", &starts)
	for a, part := range parts(w.Source) {
		fmt.Fprintf(c, "  {{%d, %d}, %d, %d},\n", w.Primed[a], w.Firings[a], part, slices.Index(w.ports, a))
	}
	c.WriteString("};\n\n")
}

// parts gives for each actor one that stands for all those that channels connect it with.
func parts(g *dataflow.Graph) []int {
	leaders := make([]int, len(g.Actors))
	for _, part := range g.Forest().Parts {
		leader := slices.Min(part)
		for _, a := range part {
			leaders[a] = leader
		}
	}
	return leaders
}

// writePorts describes the columns of the trace.
func (w *writer) writePorts(c *strings.Builder) {
	var ports strings.Builder
	inputs, stage := 0, w.actors.rounds
	for _, kind := range []dataflow.Kind{dataflow.Input, dataflow.Output} {
		inputs = len(w.ports)
		for a, actor := range w.Source.Actors {
			if actor.Kind != kind {
				continue
			}
			i, port := len(w.ports), slices.Concat(actor.In, actor.Out)[0]
			presence, read := fmt.Sprintf("offsetof(dcc_row, flags[%d])", i), "DCC_NONE"
			if kind == dataflow.Input {
				if slices.Contains(stage.Firings[slices.Index(stage.Actors, a)], rounds.Firing(0)) {
					read = presence
				}
				presence = "DCC_NONE"
			}
			fmt.Fprintf(c, "static const dcc_type dcc_type_%d = {%s, %d, 0, 0, %q, 0, 0};\n", i, kindName(port.Type), tokenSize(port.Type), port.Type)
			fmt.Fprintf(&ports, "  {%s, %s, &dcc_type_%d, 0, offsetof(dcc_row, tokens[%[3]d].value), %s, %s, offsetof(dcc_row, tokens[%[3]d].shadow), sizeof(int32_t)},\n",
				cgen.Quote(port.Name), cgen.Quote(actor.Pos.Portable()), i, presence, read)
			w.ports = append(w.ports, a)
		}
	}
	fmt.Fprintf(c, "\nenum { DCC_INPUTS = %d, DCC_PORTS = %d };\n\n", inputs, len(w.ports))
	fmt.Fprintf(c, "static const dcc_port dcc_ports[DCC_PORTS + 1] = {\n%s  {0, 0, 0, 0, 0, 0, 0, 0, 0}\n};\n\n", &ports)
}

func kindName(t *dcplus.Type) string {
	switch {
	case t.Kind == dcplus.KindBool:
		return "DCC_BOOL"
	case t.Kind == dcplus.KindReal:
		return "DCC_REAL"
	case t.Unsigned:
		return "DCC_UNSIGNED"
	}
	return "DCC_SIGNED"
}

package program

import (
	"fmt"
	"slices"
	"strings"

	"dcc/cgen"
	"dcc/dataflow"
	"dcc/dcplus"
)

func (w *writer) tokenType(channel int) *dcplus.Type {
	from := w.Source.Channels[channel].From
	return w.Source.Actors[from.Actor].Out[from.Port].Type
}

// tables gives all the C that depends on the graph.
func (w *writer) tables() string {
	w.in, w.out = w.Source.Links()
	for _, links := range [][][]int{w.in, w.out} {
		for a := range links {
			links[a] = slices.DeleteFunc(links[a], func(c int) bool { return w.Source.Channels[c].Void })
		}
	}
	var c strings.Builder
	w.writePorts(&c)
	if w.timed {
		fmt.Fprintf(&c, timers, len(w.Source.Actors))
	}
	for a := range w.Source.Actors {
		w.writeActor(&c, a)
	}
	for number := range w.Processors {
		w.places = append(w.places, &place{number: number, buffers: make([]bool, len(w.Source.Channels))})
	}
	w.pass(priming, w.prime)
	w.pass(steady, w.iterate)
	c.WriteString("static const dcc_route dcc_routes[] = {\n")
	for number, r := range w.routes {
		fmt.Fprintf(&c, "  {%d, %d, %d, %d, %d},\n", number, r.from.number, r.to.number, r.messages+1, r.bytes+headerBytes)
	}
	c.WriteString("  {-1, 0, 0, 0, 0}\n};\n")
	places := make([]string, len(w.places))
	for on, name := range w.Processors {
		p, run := w.placeOf(on), "0"
		if w.writePlace(&c, p, name); p.number > 0 {
			run = fmt.Sprint("dcc_run_", p.number)
		}
		places[p.number] = fmt.Sprintf("{%q, %s}", name, run)
	}
	fmt.Fprintf(&c, "\nstatic const dcc_place dcc_places[] = {%s};\nconst dcc_network dcc_mapped = {dcc_places, dcc_routes, %d, %d};\n",
		strings.Join(places, ", "), len(places), len(w.routes))
	return c.String()
}

// writePorts describes the columns of the trace.
func (w *writer) writePorts(c *strings.Builder) {
	var ports, stages strings.Builder
	inputs := 0
	for _, kind := range []dataflow.Kind{dataflow.Input, dataflow.Output} {
		inputs = len(w.ports)
		for a, actor := range w.Source.Actors {
			if actor.Kind != kind {
				continue
			}
			i, port := len(w.ports), slices.Concat(actor.In, actor.Out)[0]
			presence, read := fmt.Sprint("offsetof(dcc_row, flags) + ", i), "DCC_NONE"
			if kind == dataflow.Input {
				presence, read = read, presence
			}
			fmt.Fprintf(c, "static %s dcc_stage_%d[%d];\n", storage(port.Type), i, max(w.Primed[a], w.Firings[a]))
			fmt.Fprintf(c, "static const dcc_type dcc_type_%d = {%s, %d, 0, 0, %q, 0, 0};\n", i, kindName(port.Type), tokenSize(port.Type), port.Type)
			fmt.Fprintf(&stages, "  {dcc_stage_%d, %d, {%d, %d}, 0, 0},\n", i, tokenSize(port.Type), w.Primed[a], w.Firings[a])
			fmt.Fprintf(&ports, "  {%s, %s, &dcc_type_%d, 0, %d, %s, %s, DCC_NONE, 0},\n", cgen.Quote(port.Name), cgen.Quote(actor.Pos.Portable()), i, 8*i, presence, read)
			w.ports = append(w.ports, a)
		}
	}
	fmt.Fprintf(c, "\nenum { DCC_INPUTS = %d, DCC_PORTS = %d };\n\n", inputs, len(w.ports))
	fmt.Fprintf(c, "static dcc_stage dcc_stages[DCC_PORTS + 1] = {\n%s  {0, 0, {0, 0}, 0, 0}\n};\n\n", &stages)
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

// writeActor writes the function that fires an actor some times, between the buffers that it is given.
func (w *writer) writeActor(c *strings.Builder, a int) {
	actor := &w.Source.Actors[a]
	var parameters, rates, takes, gives strings.Builder
	step := fmt.Sprintf("    a->in.actor = %d, a->in.phase = phase;\n    DCC_TRY(%s(&a->state, &a->in, &a->out));\n", a, w.names.Step)
	window := func(side string, port int) string { return fmt.Sprintf("a->%s.%[1]s_%d_%d", side, a, port) }
	if slices.Contains(w.ports, a) {
		fmt.Fprintf(&parameters, ", %s *trace", storage(slices.Concat(actor.In, actor.Out)[0].Type))
		step, window = "    (void)a;\n", func(string, int) string { return "trace + i" }
	}
	for _, i := range w.in[a] {
		to := w.Source.Channels[i].To
		fmt.Fprintf(&parameters, ", const %s *from_%d", storage(w.tokenType(i)), i)
		fmt.Fprintf(&rates, "  static const size_t takes_%d[] = {%s};\n", i, to.Rates)
		fmt.Fprintf(&takes, "    memcpy(%s, from_%d, (takes_%[2]d[phase] + %d) * sizeof *from_%[2]d);\n    from_%[2]d += takes_%[2]d[phase];\n",
			window("in", to.Port), i, w.Source.Channels[i].Lookahead)
	}
	for _, i := range w.out[a] {
		from := w.Source.Channels[i].From
		fmt.Fprintf(&parameters, ", %s *to_%d", storage(w.tokenType(i)), i)
		fmt.Fprintf(&rates, "  static const size_t gives_%d[] = {%s};\n", i, from.Rates)
		fmt.Fprintf(&gives, "    memcpy(to_%d, %s, gives_%[1]d[phase] * sizeof *to_%[1]d);\n    to_%[1]d += gives_%[1]d[phase];\n", i, window("out", from.Port))
	}
	var start, stop string
	if w.timed {
		start, stop = "  const double start = dcc_now();\n", fmt.Sprintf("  dcc_spent(%d, count, start);\n", a)
	}
	fmt.Fprintf(c, "/* %s */\nstatic int dcc_fire_%d(dcc_actors *a, int phase, size_t count%s) {\n%s%s"+
		"  for (size_t i = 0; i < count; i++, phase = (phase + 1) %% %d) {\n%s%s%s  }\n%s  return 0;\n}\n\n",
		actor.Name, a, &parameters, &rates, start, actor.Phases, &takes, step, &gives, stop)
}

func (w *writer) writePlace(c *strings.Builder, p *place, name string) {
	w.shift(p)
	fmt.Fprintf(c, "\n/* %s */\nstatic dcc_actors dcc_actors_%d;\n", name, p.number)
	for i, used := range p.buffers {
		if !used {
			continue
		}
		var values []string
		for _, value := range w.Source.Channels[i].Values {
			values = append(values, fmt.Sprintf("%#xu", bits(w.tokenType(i), value)))
		}
		if fmt.Fprintf(c, "static %s dcc_buffer_%d_%d[%d]", storage(w.tokenType(i)), p.number, i, w.room(i)); values != nil {
			fmt.Fprintf(c, " = {%s}", strings.Join(values, ", "))
		}
		c.WriteString(";\n")
	}
	var ends strings.Builder
	for i, r := range p.ends {
		fmt.Fprintf(c, "static unsigned char dcc_message_%d_%d[%d];\n", p.number, i, r.room)
		fmt.Fprintf(&ends, "  {&dcc_routes[%d], %d, DCC_LOST, dcc_message_%d_%d, %d, DCC_HEADER, 0},\n", slices.Index(w.routes, r), dcplus.BoolWord(r.from == p), p.number, i, r.room)
	}
	fmt.Fprintf(c, `static dcc_end dcc_ends_%[1]d[] = {
%[2]s  {0, 0, 0, 0, 0, 0, 0}
};

static int dcc_prime_%[1]d(void) {
  %[3]s(&dcc_actors_%[1]d.state);
%[4]s  return 0;
}

static int dcc_iterate_%[1]d(void) {
%[5]s  return 0;
}
`, p.number, &ends, w.names.Reset, &p.passes[priming], &p.passes[steady])
	if p.number > 0 {
		fmt.Fprintf(c, `
static int dcc_run_%[1]d(void) {
  int site = dcc_prime_%[1]d();
  while (!site) site = dcc_iterate_%[1]d();
  dcc_close(dcc_ends_%[1]d, %[2]d, site);
  return site == DCC_END ? 0 : site;
}
`, p.number, len(p.ends))
	}
}

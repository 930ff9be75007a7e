package ccode

import (
	"fmt"
	"strings"

	"dcc/dcplus"
	"dcc/distribute"
)

// An end is one end of a route, seen from a place.
type end struct {
	peer  distribute.Place
	sends bool
}

// partSource puts the primitives of a place before the source of its step, and what runs it after.
func (d *Design) partSource(place distribute.Place, program *distribute.Program, step string) string {
	var c, table strings.Builder
	heading, step, _ := strings.Cut(step, "*/\n")
	fmt.Fprintf(&c, "%s*/\n#include \"dcc_messages.h\"\n#include \"%s.h\"\n\n", heading, d.networkName())
	ends := map[end]string{}
	for number, route := range d.plan.Routes {
		e, direction := end{route.To, true}, "to"
		if route.To == place {
			e, direction = end{route.From, false}, "from"
		} else if route.From != place {
			continue
		}
		room, buffer := 0, "dcc_"+direction+"_"+d.plan.Places[e.peer].Text
		for _, message := range route.Messages {
			room = max(room, message.Bytes())
		}
		fmt.Fprintf(&c, "static unsigned char %s[%d];\n", buffer, room)
		fmt.Fprintf(&table, "  {&%s[%d], %d, %d, %s, %d, DCC_HEADER, 0},\n", d.routesName(), number, dcplus.BoolWord(e.sends), program.Lost[e.peer], buffer, room)
		ends[e] = fmt.Sprintf("&dcc_ends[%d]", len(ends))
	}
	fmt.Fprintf(&c, "static dcc_end dcc_ends[] = {\n%s  {0, 0, 0, 0, 0, 0, 0}\n};\n\n", table.String())
	for _, p := range program.Primitives {
		fmt.Fprintf(&c, "#define %s%s\n", p.Name, macro(p, ends[end{p.Peer, p.Action == distribute.Put || p.Action == distribute.Flush}]))
	}
	c.WriteString(step)
	if place == distribute.Home {
		fmt.Fprintf(&c, "\nvoid %s(int dcc_site) { dcc_close(dcc_ends, %d, dcc_site); }\n", d.finishName(), len(ends))
		return c.String()
	}
	names := d.parts[place].Names()
	fmt.Fprintf(&c, `
int %[1]s(void) {
  static %[2]s dcc_state;
  static %[3]s dcc_in;
  static %[4]s dcc_out;
  int32_t dcc_site;
  while ((dcc_site = dcc_await(%[7]s)) <= 0) {
    if (dcc_site == DCC_FIRST_INSTANT) %[5]s(&dcc_state);
    if ((dcc_site = %[6]s(&dcc_state, &dcc_in, &dcc_out)) != 0) break;
  }
  dcc_close(dcc_ends, %[8]d, dcc_site);
  return dcc_site == DCC_END ? 0 : dcc_site;
}
`, d.runName(place), names.State, names.Inputs, names.Outputs, names.Reset, names.Step, ends[end{d.plan.Toward(place, distribute.Home), false}], len(ends))
	return c.String()
}

// macro gives the parameters and the body of a primitive, which is called as the user's C would be.
func macro(p distribute.Primitive, end string) string {
	switch t := p.Type; {
	case p.Action == distribute.Need:
		return "(value) dcc_need(&(value))"
	case p.Action == distribute.Await:
		return "() dcc_await(" + end + ")"
	case p.Action == distribute.Flush:
		return "(first) dcc_flush(" + end + ", (first) ? DCC_FIRST_INSTANT : DCC_VALUES)"
	case p.Action == distribute.Put && t.Scalar():
		return "(value) dcc_put(" + end + ", &(value), sizeof(value))"
	case p.Action == distribute.Put:
		return fmt.Sprintf("(value) dcc_put(%s, value, %d * sizeof *(value))", end, max(t.Len, 1))
	case t.Aggregate():
		return fmt.Sprintf("(value) dcc_get(%s, value, %d * sizeof *(value))", end, max(t.Len, 1))
	case t.Kind == dcplus.KindString:
		return fmt.Sprintf("() ((char *)dcc_get(%s, (char[%d]){0}, %[2]d))", end, t.Len)
	}
	return fmt.Sprintf("() (*(%[2]s *)dcc_get(%[1]s, &(%[2]s){0}, sizeof(%[2]s)))", end, scalarType(p.Type))
}

func scalarType(t *dcplus.Type) string {
	switch {
	case t.Kind == dcplus.KindBool:
		return "uint8_t"
	case t.Kind == dcplus.KindEnum:
		return "int32_t"
	case t.Kind == dcplus.KindReal:
		return map[int]string{32: "float", 64: "double"}[t.Bits]
	case t.Unsigned:
		return fmt.Sprintf("uint%d_t", t.Bits)
	}
	return fmt.Sprintf("int%d_t", t.Bits)
}

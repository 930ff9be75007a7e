package cgen

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"dcc/dcplus"
)

//go:embed runtime
var runtime embed.FS

// runtimeFiles gives the named files of the run-time.
func runtimeFiles(names ...string) []File {
	files := make([]File, len(names))
	for i, name := range names {
		text, err := fs.ReadFile(runtime, path.Join("runtime", name))
		if err != nil {
			panic(err) // the names are constants
		}
		files[i] = File{name, string(text)}
	}
	return files
}

// A describer writes the tables that tell the run-time how values are laid out: see runtime/dcc_values.h.
type describer struct {
	*unit
	tables code
	known  map[string]string
}

func newDescriber(u *unit) *describer { return &describer{unit: u, known: map[string]string{}} }

// describe gives a pointer to the dcc_type of t.
func (d *describer) describe(t *dcplus.Type) string {
	key := d.declare(t, "")
	if d.known[key] != "" {
		return d.known[key]
	}
	name := "dcc_type" + strconv.Itoa(len(d.known))
	d.known[key] = "&" + name
	kind := [...]string{
		dcplus.KindBool: "BOOL", dcplus.KindInt: pick(t.Unsigned, "UNSIGNED", "SIGNED"), dcplus.KindReal: "REAL", dcplus.KindEnum: "ENUM",
		dcplus.KindString: "STRING", dcplus.KindArray: "ARRAY", dcplus.KindStruct: "STRUCT", dcplus.KindHost: "HOST",
	}[t.Kind]
	var parts []string
	for _, label := range t.Labels {
		parts = append(parts, "{"+quoteShort(label)+", 0, 0}")
	}
	for i, field := range t.Fields {
		parts = append(parts, fmt.Sprintf("{%s, offsetof(%s, %s), %s}", quoteShort(field.Name), key, d.named(t).fields[i], d.describe(field.Type)))
	}
	if t.Elem != nil {
		parts = append(parts, "{0, 0, "+d.describe(t.Elem)+"}")
	}
	members, conversions := "0", "0, 0"
	if len(parts) > 0 {
		members = name + "_members"
		d.tables.line("static const dcc_member ", members, "[] = {\n  ", strings.Join(parts, ",\n  "), "\n};")
	}
	if t.Kind == dcplus.KindHost {
		conversions = d.conversions(t)
	}
	d.tables.linef("static const dcc_type %s = {DCC_%s, %s, %d, %s, %s, %s};",
		name, kind, d.sizeOf(t), max(t.Len, len(parts)), members, quoteShort(t.Name), conversions)
	return d.known[key]
}

// conversions gives the functions that read and write a host type as text, or nulls.
func (d *describer) conversions(t *dcplus.Type) string {
	reads, writes := d.host.Mentions(fromText(t.Name)), d.host.Mentions(toText(t.Name))
	name, pointer := hostName(t.Name), "("+d.typeName(t)+" *)dcc_value"
	if reads {
		check := pick(d.host.Mentions(textCheck(name)), "if (!"+textCheck(name)+"(dcc_text)) return 0;\n", "")
		d.tables.function("static int dcc_read_"+name+"(void *dcc_value, char *dcc_text)", check+call(fromText(name), "("+pointer+")", "dcc_text")+";\nreturn 1;")
	}
	if writes {
		d.tables.function("static const char *dcc_write_"+name+"(void *dcc_value)", "return "+call(toText(name), "*"+pointer)+";")
	}
	return pick(reads, "dcc_read_"+name, "0") + ", " + pick(writes, "dcc_write_"+name, "0")
}

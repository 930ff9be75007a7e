package text

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dcc/dcplus"
)

// Write writes a program as DC+ text, with the source position of every object.
func Write(out io.Writer, program *dcplus.Program) error { return write(out, program, true) }

// WriteBare is Write without the positions, for dumps and comparisons.
func WriteBare(out io.Writer, program *dcplus.Program) error { return write(out, program, false) }

// String is the text of a node and, as private nodes, of all that it calls. It
// has no package and no positions. Read takes it.
func String(node *dcplus.Node) string {
	p := layOut(&dcplus.Program{Packages: []*dcplus.Package{{Nodes: []*dcplus.Node{node}}}})[0]
	p.writeNodes()
	return strings.TrimPrefix(p.tables()+string(p.out), "\n")
}

func write(out io.Writer, program *dcplus.Program, positions bool) error {
	var text bytes.Buffer
	fmt.Fprintf(&text, "%%%s: %d%%\n", versionPragma, Version)
	if words := program.Options.Words(); words != "" {
		fmt.Fprintf(&text, "options: %s;\n", words)
	}
	for _, p := range layOut(program) {
		p.positions = positions
		p.writeNodes()
		text.WriteString("\npackage: " + p.label)
		if p.Main != nil {
			text.WriteString(" main: " + p.callee(p.Main))
		}
		for _, pragma := range p.Pragmas {
			text.WriteString("\n" + spellPragma(pragma))
		}
		text.WriteString("\n" + p.tables() + "nodes:\n")
		text.Write(p.out)
		text.WriteString("\nend:\nendpackage:\n")
	}
	_, err := text.WriteTo(out)
	return err
}

// A home is where a node is written.
type home struct {
	in      *packageWriter
	label   string
	private bool
}

// A packageWriter writes the nodes of a package, and gathers the types and imports that they use.
type packageWriter struct {
	*dcplus.Package
	label     string
	options   dcplus.Options
	positions bool
	homes     map[*dcplus.Node]home // of the whole program
	nodes     []*dcplus.Node
	out       []byte

	nodeLabels, typeLabels labels
	imported               map[*dcplus.Node]string
	types                  map[*dcplus.Type]*typeEntry
	typesByText            map[string]*typeEntry
	importTable, typeTable []string
}

type typeEntry struct {
	label   string
	members []string
}

// layOut gives each node a home: the first package that lists it, or else the first that calls it.
func layOut(program *dcplus.Program) []*packageWriter {
	var writers []*packageWriter
	homes, packageLabels := map[*dcplus.Node]home{}, labels{}
	for _, pkg := range program.Packages {
		p := &packageWriter{Package: pkg, label: packageLabels.fresh(pkg.Name), options: program.Options, homes: homes,
			nodeLabels: labels{}, typeLabels: newLabels(slices.Collect(maps.Keys(predefinedTypes(program.Options)))...),
			imported: map[*dcplus.Node]string{}, types: map[*dcplus.Type]*typeEntry{}, typesByText: map[string]*typeEntry{}}
		for _, node := range pkg.Nodes {
			p.adopt(node, false)
		}
		writers = append(writers, p)
	}
	for _, p := range writers {
		if p.Main != nil {
			p.adopt(p.Main, true)
		}
		for i := 0; i < len(p.nodes); i++ {
			for call := range p.nodes[i].Calls() {
				p.adopt(call.Callee, true)
			}
		}
	}
	return writers
}

func (p *packageWriter) adopt(node *dcplus.Node, private bool) {
	if p.homes[node].in == nil {
		p.homes[node] = home{p, p.nodeLabels.fresh(node.Name), private}
		p.nodes = append(p.nodes, node)
	}
}

func (p *packageWriter) writeNodes() {
	for _, node := range p.nodes {
		(&nodeWriter{packageWriter: p, Node: node}).write()
	}
}

// tables is the text of the types and imports that have been used.
func (p *packageWriter) tables() string {
	table := func(keyword string, entries []string) string {
		if len(entries) == 0 {
			return ""
		}
		return keyword + "\n  " + strings.Join(entries, ";\n  ") + ";\nend:\n"
	}
	return table("types:", p.typeTable) + table("imports:", p.importTable)
}

func (p *packageWriter) callee(node *dcplus.Node) string {
	home := p.homes[node]
	if home.in == p {
		return home.label
	}
	label, known := p.imported[node]
	if !known {
		label = p.nodeLabels.fresh(node.Name)
		p.imported[node] = label
		entry := label
		if label != home.label {
			entry += " = " + home.label
		}
		p.importTable = append(p.importTable, entry+" from: "+home.in.label)
	}
	return label
}

func (p *packageWriter) typeName(t *dcplus.Type) string {
	switch t.Kind {
	case dcplus.KindArray:
		return p.typeName(t.Elem) + "^" + strconv.Itoa(t.Len)
	case dcplus.KindEnum, dcplus.KindStruct, dcplus.KindHost:
		return p.typeEntry(t).label
	case dcplus.KindString:
		if t.Len != dcplus.String.Len {
			return "string(" + strconv.Itoa(t.Len) + ")"
		}
	}
	return t.String()
}

// typeEntry enters an enum, a struct or a host type in the table, after its parts.
func (p *packageWriter) typeEntry(t *dcplus.Type) *typeEntry {
	if entry := p.types[t]; entry != nil {
		return entry
	}
	entry, scope, text := &typeEntry{}, labels{}, ""
	for _, label := range t.Labels {
		entry.members = append(entry.members, scope.fresh(label))
	}
	if t.Kind == dcplus.KindEnum {
		text = " enum: " + strings.Join(entry.members, ", ")
	}
	var fields []string
	for i, field := range t.Fields {
		entry.members = append(entry.members, scope.fresh(field.Name))
		fields = append(fields, entry.members[i]+" "+p.typeName(field.Type))
	}
	if t.Kind == dcplus.KindStruct {
		text = " struct: " + strings.Join(fields, ", ")
	}
	key := spell(t.Name) + text
	if p.typesByText[key] == nil {
		entry.label = p.typeLabels.fresh(t.Name)
		p.typesByText[key], p.typeTable = entry, append(p.typeTable, entry.label+text)
	}
	p.types[t] = p.typesByText[key]
	return p.types[t]
}

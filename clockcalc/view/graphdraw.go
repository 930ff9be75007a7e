package view

import (
	"fmt"
	"slices"
	"strings"
)

// A bundle is the arcs to one vertex that differ only in their source.
type bundle struct {
	Arc
	sources []int
}

func bundles(arcs []Arc) (all []bundle) {
	index := map[Arc]int{}
	for _, arc := range arcs {
		key := Arc{When: arc.When, Via: arc.Via, Explicit: arc.Explicit}
		if index[key] == 0 {
			all = append(all, bundle{Arc: arc})
			index[key] = len(all)
		}
		b := &all[index[key]-1]
		if b.Pos == "" {
			b.Pos = arc.Pos
		}
		b.sources = append(b.sources, arc.From)
	}
	for i := range all {
		all[i].sources = slices.Compact(all[i].sources)
	}
	return all
}

func (v *Vertex) label() string {
	if v.Role == "clock" {
		return "[" + v.Name + "]"
	}
	return v.Name
}

func (g *Graph) text(out *strings.Builder) {
	fmt.Fprintf(out, "What each flow of %s needs within an instant:\n\n", g.Node)
	arcsTo := g.arcsByTarget()
	var free []string
	for _, v := range g.Vertices {
		if len(arcsTo[v.ID]) == 0 {
			free = append(free, v.label())
		}
	}
	if free != nil {
		out.WriteString(strings.Join(wrap(strings.Join(free, ", "), textWidth), "\n") + "\n    nothing\n")
	}
	for _, v := range g.Vertices {
		if len(arcsTo[v.ID]) > 0 {
			out.WriteString(v.label() + "\n")
		}
		for _, b := range bundles(arcsTo[v.ID]) {
			names := make([]string, len(b.sources))
			for i, source := range b.sources {
				names[i] = g.Vertices[source-1].label()
			}
			line := strings.Join(names, ", ")
			if b.When != "" {
				line += " at [" + b.When + "]"
			}
			if b.Via != "" {
				line += " via " + b.Via
			}
			if b.Explicit {
				line += ", as stated"
			}
			out.WriteString("    " + strings.Join(wrap(located(line, b.Pos), textWidth), "\n      ") + "\n")
		}
	}
}

func (g *Graph) size() int { return len(g.Vertices) + len(g.Arcs)/4 }

var vertexStyles = map[string]string{
	"input":  `shape=box style="filled,rounded" fillcolor="#d9ecd0"`,
	"output": `shape=box style="filled,rounded" fillcolor="#fde2c4"`,
	"local":  `shape=box style="filled,rounded" fillcolor="white"`,
	"memory": `shape=cylinder style=filled fillcolor="white"`,
	"clock":  `shape=box style="filled,diagonals" fillcolor="` + clockColour + `"`,
}

func (g *Graph) dot(out *strings.Builder) {
	openDot(out, []string{g.Node + ": what each flow needs within an instant"})
	g.dotVertices(out)
	// The flows that need the same sources through one call share a box for it, which saves many arcs.
	boxes := map[string]int{}
	for _, arcs := range g.arcsByTarget() {
		for _, b := range bundles(arcs) {
			var style string
			if b.When != "" {
				style = " label=<" + Markup(wrap(b.When, boxWidth/2)...) + ">"
			}
			if b.Explicit {
				style += " color=firebrick"
			}
			if b.Via == "" {
				g.dotArcs(out, b.sources, fmt.Sprint("v", b.To), style)
				continue
			}
			key := fmt.Sprint(b.Via, b.sources)
			if boxes[key] == 0 {
				boxes[key] = len(boxes) + 1
				fmt.Fprintf(out, "  call%d [shape=box3d style=filled fillcolor=\"#eeeeee\" label=<%s>];\n", boxes[key], Markup(b.Via))
				g.dotArcs(out, b.sources, fmt.Sprint("call", boxes[key]), "")
			}
			fmt.Fprintf(out, "  call%d -> v%d [%s];\n", boxes[key], b.To, strings.TrimSpace(style))
		}
	}
	out.WriteString("}\n")
}

func (g *Graph) dotArcs(out *strings.Builder, sources []int, target, style string) {
	for _, source := range sources {
		attributes := style
		if g.Vertices[source-1].Role == "clock" {
			attributes += " style=dashed"
		}
		fmt.Fprintf(out, "  v%d -> %s [%s];\n", source, target, strings.TrimSpace(attributes))
	}
}

func (g *Graph) dotVertices(out *strings.Builder) {
	vertices := slices.Clone(g.Vertices)
	slices.SortStableFunc(vertices, func(a, b Vertex) int { return strings.Compare(a.Instance, b.Instance) })
	instance := ""
	for _, v := range vertices {
		if v.Instance != instance {
			if instance != "" {
				out.WriteString("  }\n")
			}
			instance = v.Instance
			fmt.Fprintf(out, "  subgraph cluster%d {\n  label=<<b>%s</b>> color=gray\n", v.ID, Markup(instance))
		}
		label := Markup(wrap(v.short(), boxWidth/2)...)
		if v.Pos != "" {
			label += `<br/><font point-size="8" color="#555555">` + Markup(v.Pos) + "</font>"
		}
		fmt.Fprintf(out, "  v%d [%s label=<%s>];\n", v.ID, vertexStyles[v.Role], label)
	}
	if instance != "" {
		out.WriteString("  }\n")
	}
}

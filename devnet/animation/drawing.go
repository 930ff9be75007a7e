package animation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dcc/devnet"
)

// An arc is drawn once for all the sides of a transition that have it.
type arc struct {
	kind              string // in, out, enable or inhibit
	place, transition int
}

type drawing struct {
	arcs  []arc
	sides map[arc][]int
	times map[arc]int // its weight
}

func (d *drawing) add(a arc, side, weight int) {
	if d.sides[a] == nil {
		d.arcs = append(d.arcs, a)
	}
	if !slices.Contains(d.sides[a], side) {
		d.sides[a] = append(d.sides[a], side)
	}
	d.times[a] = max(d.times[a], weight)
}

// draw gives DOT, with the ids that the player knows. Names are letters, digits and dots, and so need no escape.
func draw(net *devnet.Net) (source string, parts int) {
	d := &drawing{sides: map[arc][]int{}, times: map[arc]int{}}
	upsides, downsides, timed := make([]int, len(net.Transitions)), make([]int, len(net.Transitions)), make([]bool, len(net.Transitions))
	for _, u := range net.Upsides {
		t := u.Transition
		upsides[t], downsides[t], timed[t] = upsides[t]+1, len(u.Downsides), timed[t] || u.Delay != nil
		for _, bound := range u.Bounds {
			if bound.Takes > 0 {
				d.add(arc{"in", bound.Place, t}, upsides[t], bound.Takes)
			}
			if bound.Least > bound.Takes {
				d.add(arc{"enable", bound.Place, t}, upsides[t], bound.Least)
			}
			if bound.Most < devnet.Unlimited {
				d.add(arc{"inhibit", bound.Place, t}, upsides[t], bound.Most+1)
			}
		}
		for i, side := range u.Downsides {
			weights := map[int]int{}
			for _, put := range side.Puts {
				weights[put.Place]++
				d.add(arc{"out", put.Place, t}, i+1, weights[put.Place])
			}
		}
	}
	var out strings.Builder
	direction := "LR"
	if len(net.Transitions) > 5 {
		direction = "TB"
	}
	fmt.Fprintf(&out, "digraph net {\nrankdir=%s ranksep=0.25 nodesep=0.35 bgcolor=transparent\n", direction)
	out.WriteString("node [fontname=Helvetica fontsize=11 style=filled]\nedge [fontname=Helvetica fontsize=10 arrowsize=0.7 penwidth=1.2]\n")
	for i, t := range net.Transitions {
		look := `fillcolor="#333333" fontcolor=white`
		if timed[i] {
			look = "fillcolor=white"
		}
		fmt.Fprintf(&out, "t%d [id=t%[1]d label=\"%s\" tooltip=\"%[2]s\" shape=box height=0.22 margin=\"0.08,0.02\" %s]\n", i, t.Name, look)
	}
	for i, p := range net.Places {
		fmt.Fprintf(&out, "p%d [id=p%[1]d label=\"%s\\n \" width=1 margin=0.02 fillcolor=\"#f7f7f7\" color=\"%s\"]\n", i, p.Name, colours(p)[0])
	}
	for _, a := range d.arcs {
		ends, all := fmt.Sprintf("p%d -> t%d", a.place, a.transition), upsides[a.transition]
		if a.kind == "out" {
			ends, all = fmt.Sprintf("t%d -> p%d", a.transition, a.place), downsides[a.transition]
		}
		look := map[string]string{"enable": "style=dashed arrowhead=dot weight=0", "inhibit": "style=dashed arrowhead=odot weight=0"}[a.kind]
		fmt.Fprintf(&out, "%s [id=\"%s_%d_%d\" color=\"%s\" %s %s]\n", ends, a.kind, a.place, a.transition, colours(net.Places[a.place])[0], d.label(a, all), look)
	}
	return out.String() + "}\n", len(net.Places) + len(net.Transitions) + len(d.arcs)
}

// label has the weight, and the numbers of the sides if the arc is not in all.
func (d *drawing) label(a arc, all int) string {
	var words []string
	if d.times[a] > 1 {
		words = append(words, "×"+strconv.Itoa(d.times[a]))
	}
	if len(d.sides[a]) < all {
		words = append(words, fmt.Sprint(d.sides[a]))
	}
	if words == nil {
		return ""
	}
	return `label=" ` + strings.Join(words, " ") + `"`
}

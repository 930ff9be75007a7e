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

// A bar is a transition.
type bar struct {
	upsides, downsides int
	timed, life        bool
	conditions         []string // the variables and inputs that enable it
}

type drawing struct {
	net   *devnet.Net
	bars  []bar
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

func (d *drawing) addUpside(u devnet.Upside) {
	t, b := u.Transition, &d.bars[u.Transition]
	b.upsides, b.downsides, b.timed = b.upsides+1, len(u.Downsides), b.timed || u.Delay != nil
	b.life = len(u.Takes) > 0 && d.net.Places[u.Takes[0]].Life
	_, watched := d.net.Watched(&u)
	for _, datum := range watched {
		if name := d.net.Data[datum].Name; !slices.Contains(b.conditions, name) {
			b.conditions = append(b.conditions, name)
		}
	}
	for _, bound := range u.Bounds {
		if bound.Takes > 0 {
			d.add(arc{"in", bound.Place, t}, b.upsides, bound.Takes)
		}
		if bound.Least > bound.Takes {
			d.add(arc{"enable", bound.Place, t}, b.upsides, bound.Least)
		}
		if bound.Most < devnet.Unlimited {
			d.add(arc{"inhibit", bound.Place, t}, b.upsides, bound.Most+1)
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

// draw gives DOT, with the ids that the player knows. Names are letters, digits and dots, and so need no escape.
func draw(net *devnet.Net) (source string, parts int) {
	d := &drawing{net: net, bars: make([]bar, len(net.Transitions)), sides: map[arc][]int{}, times: map[arc]int{}}
	for _, u := range net.Upsides {
		d.addUpside(u)
	}
	var out strings.Builder
	direction := "LR"
	if len(net.Transitions) > 4 {
		direction = "TB"
	}
	fmt.Fprintf(&out, "digraph net {\nrankdir=%s ranksep=0.2 nodesep=0.35 bgcolor=transparent\n", direction)
	out.WriteString("node [fontname=Helvetica fontsize=11 style=filled]\nedge [fontname=Helvetica fontsize=10 arrowsize=0.7 penwidth=1.2]\n")
	for i, p := range net.Places {
		fmt.Fprintf(&out, "p%d [id=p%[1]d label=\"%s\\n \" width=1 margin=0.02 fillcolor=\"#f7f7f7\" color=\"%s\"]\n", i, p.Name, colours(p)[0])
	}
	for i, t := range net.Transitions {
		look, label := `fillcolor="#333333" fontcolor=white`, t.Name
		if d.bars[i].timed {
			look = "fillcolor=white"
		}
		if d.bars[i].conditions != nil {
			label += " (" + strings.Join(d.bars[i].conditions, ", ") + "?)"
		}
		fmt.Fprintf(&out, "t%d [id=t%[1]d label=\"%s\" tooltip=\"%[2]s\" shape=box height=0.22 margin=\"0.08,0.02\" %s]\n", i, label, look)
	}
	for _, a := range d.arcs {
		b, p := d.bars[a.transition], net.Places[a.place]
		ends, all := fmt.Sprintf("p%d -> t%d", a.place, a.transition), b.upsides
		if a.kind == "out" {
			ends, all = fmt.Sprintf("t%d -> p%d", a.transition, a.place), b.downsides
		}
		look := map[string]string{"enable": "style=dashed arrowhead=dot weight=0", "inhibit": "style=dashed arrowhead=odot weight=0"}[a.kind]
		if b.life && !p.Life { // so that a life cycle stands beside the places that it uses
			look += " constraint=false"
		}
		fmt.Fprintf(&out, "%s [id=\"%s_%d_%d\" color=\"%s\" %s %s]\n", ends, a.kind, a.place, a.transition, colours(p)[0], d.label(a, all), look)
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

package dcplus

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dcc/internal/diag"
)

// Compiled is what a caller knows of a pure external function that dcc has
// compiled from operators (see package separate). Unlike the user's C, such a
// function takes and gives faulty and undefined values. Pragmas record it.
type Compiled struct {
	Sites     []Site // where it can make a value faulty, or stop
	Stops     bool   // it can stop the run by itself
	Undefined bool   // it can make an undefined value of defined ones
}

const compiledPragma, sitePragma = "compiled", "site"

// IsCompiled reports whether a node is such a function.
func (n *Node) IsCompiled() bool {
	return n.External && n.Kind == NodeFunction && len(n.Pragmas) > 0 && n.Pragmas[0].Name == compiledPragma
}

// Pragmas gives the pragmas of an external that is compiled.
func (c Compiled) Pragmas() []Pragma {
	words := "passes faults"
	if c.Stops {
		words += ", stops"
	}
	if c.Undefined {
		words += ", gives undefined"
	}
	pragmas := []Pragma{{compiledPragma, words}}
	for _, site := range c.Sites {
		text := site.Message
		if site.Pos.Known() {
			text = site.Pos.Portable() + ": " + text
		}
		pragmas = append(pragmas, Pragma{sitePragma, text})
	}
	return pragmas
}

var placedSite = regexp.MustCompile(`(?s)^(.+?):(\d{1,9}):(\d{1,9}): (.*)$`)

// Compiled reads the pragmas of a node that IsCompiled.
func (n *Node) Compiled() Compiled {
	c := Compiled{Stops: strings.Contains(n.Pragmas[0].Text, "stops"), Undefined: strings.Contains(n.Pragmas[0].Text, "undefined")}
	for _, pragma := range n.Pragmas {
		if pragma.Name != sitePragma {
			continue
		}
		site := Site{Pos: n.Pos, Message: pragma.Text}
		if parts := placedSite.FindStringSubmatch(pragma.Text); parts != nil {
			line, _ := strconv.Atoi(parts[2])
			column, _ := strconv.Atoi(parts[3])
			site = Site{diag.Pos{File: &diag.File{Name: parts[1]}, Line: int32(line), Column: int32(column)}, parts[4]}
		}
		c.Sites = append(c.Sites, site)
	}
	return c
}

// WithShadows gives a compiled external as C sees it, a plain function.
//
// It takes the number that the caller gives to the first of its sites, then its
// inputs, then their shadows. It gives its outputs, then their shadows, then the
// site at which it stops, or zero. A part of a shadow is 0 for a value that is
// fine, 1 for one that is undefined, and else the number of the site of a fault.
func (n *Node) WithShadows() *Node {
	b := NewBuilder(NewNode(n.Name, NodeFunction, n.Pos))
	b.Node.External, b.Node.Pure = true, true
	b.Input("first_site", Int32, Tick)
	side := func(flows []FlowID, add func(string, *Type, ClockID) FlowID) {
		for i, id := range slices.Concat(flows, flows) {
			if flow := &n.Flows[id]; i < len(flows) {
				add(flow.Name, flow.Type, Tick)
			} else {
				add("shadow", flow.Type.Shadow(), Tick)
			}
		}
	}
	side(n.Inputs, b.Input)
	side(n.Outputs, b.Output)
	b.Output("stop", Int32, Tick)
	return b.Node
}

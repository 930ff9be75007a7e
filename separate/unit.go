package separate

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"dcc/cgen"
	"dcc/clockcalc"
	"dcc/clockcalc/abstraction"
	"dcc/compile"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/diag"
	"dcc/optimise"
	"dcc/schedule"
)

// A Unit is a node that is compiled on its own.
type Unit struct {
	// Abstraction has one package, whose first node stands for the compiled one.
	Abstraction *dcplus.Program
	// Fingerprint is a digest of the abstraction, less its positions. It is part
	// of the name of each C function, so that only a matching object links.
	Fingerprint string

	root    *dcplus.Node
	classes []*class
}

type class struct {
	*abstraction.Class
	label    string
	total    *dcplus.Node
	compiled dcplus.Compiled
}

// Compile abstracts a node. The unit is nil when there are errors. The node's
// clocks and cycles are judged in each caller, which may settle what the node alone cannot.
func Compile(root *dcplus.Node, options dcplus.Options) (*Unit, diag.List) {
	u := &Unit{root: root}
	var messages diag.List
	conditional := u.cut(root, abstraction.Conditional, map[*dcplus.Node]*dcplus.Node{}, &messages)
	if messages.Failed() {
		return nil, messages
	}
	pkg := &dcplus.Package{Name: root.Name, Nodes: []*dcplus.Node{conditional}}
	if analysed := settled(root, options); analysed != nil {
		grey := likePorts(root, u.cut(analysed, abstraction.Grey, map[*dcplus.Node]*dcplus.Node{}, &messages))
		grey.Name, pkg.Nodes = root.Name+".grey", append(pkg.Nodes, grey)
	}
	for _, node := range pkg.Nodes {
		node.Pragmas = slices.DeleteFunc(node.Pragmas, isMark)
	}
	u.Abstraction = &dcplus.Program{Options: options, Packages: []*dcplus.Package{pkg}}
	for _, c := range u.classes {
		c.total, c.compiled = optimise.ClassFaults(c.Body, options)
	}
	messages.Add(u.seal())
	return u, messages
}

// cut gives the shell of a node, whose loops run the shells of their bodies.
func (u *Unit) cut(node *dcplus.Node, shade abstraction.Shade, shells map[*dcplus.Node]*dcplus.Node, messages *diag.List) *dcplus.Node {
	if node.External {
		return node
	}
	if shells[node] != nil {
		return shells[node]
	}
	whole, err := dcplus.Expand(node, nil)
	if shade == abstraction.Grey {
		whole = abstraction.Flatten(node)
	} else if err == nil {
		err = dcplus.CheckDefined(whole)
	}
	if messages.Add(err); err != nil {
		return node
	}
	shell, classes := abstraction.Cut(whole, shade)
	prefix := []string{abstraction.Conditional: "data", abstraction.Grey: "class"}[shade]
	if len(shells) > 0 {
		prefix = fmt.Sprint("loop", len(shells), "_", prefix)
	}
	for i, made := range classes {
		u.classes = append(u.classes, &class{Class: made, label: fmt.Sprint(prefix, i+1)})
	}
	shells[node] = shell
	shells[node] = shell.WithCallees(func(callee *dcplus.Node) *dcplus.Node { return u.cut(callee, shade, shells, messages) })
	return shells[node]
}

// settled gives a node as acyclic bDC+ if no caller can change its clocks, and else nil.
func settled(root *dcplus.Node, options dcplus.Options) *dcplus.Node {
	analysed, _ := compile.Analyse(root, compile.Config{Options: options, Called: true})
	if analysed == nil {
		return nil
	}
	expanded, _ := dcplus.Expand(root, nil)
	_, found, _ := clockcalc.Solve(expanded)
	if !found.Endochronous() || len(found.Checks) > 0 || slices.ContainsFunc(found.Roots, func(r clockcalc.Root) bool { return r.Free }) {
		return nil
	}
	return analysed
}

// likePorts gives a shell, whose root clock is Tick, the ports of a polychronous node, whose Tick only bounds that clock.
func likePorts(node, shell *dcplus.Node) *dcplus.Node {
	if (&dcplus.Call{Callee: node, Args: node.Inputs, Results: node.Outputs}).Pacer() != 0 {
		return shell
	}
	b, call := dcplus.NewBuilder(dcplus.NewNode(node.Name, node.Kind, node.Pos)), dcplus.Call{Callee: shell}
	ports := func(flows []dcplus.FlowID) (added []dcplus.FlowID) {
		for _, id := range flows {
			flow := node.Flows[id]
			flow.Clock, flow.Init, flow.Reset = 0, 0, 0
			added = append(added, b.AddFlow(flow))
		}
		return added
	}
	call.Args, call.Results = ports(node.Inputs), ports(node.Outputs)
	b.Node.Inputs, b.Node.Outputs = call.Args, call.Results
	b.Call(call, 0)
	return b.Node
}

// seal takes the fingerprint, and names the classes after it.
func (u *Unit) seal() error {
	for _, c := range u.classes {
		placeless := c.compiled
		placeless.Sites = nil
		for _, site := range c.compiled.Sites {
			placeless.Sites = append(placeless.Sites, dcplus.Site{Message: site.Message})
		}
		c.External.Name, c.External.Pragmas = c.label, placeless.Pragmas()
	}
	digest := sha256.New()
	if err := text.WriteBare(digest, u.Abstraction); err != nil {
		return err
	}
	u.Fingerprint = fmt.Sprintf("%x", digest.Sum(nil)[:8])
	stem := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, u.root.Name)
	for _, c := range u.classes {
		c.External.Name, c.External.Pragmas, c.total.Name = stem+"_"+c.label+"_"+u.Fingerprint, c.compiled.Pragmas(), c.label
	}
	mark(u.Abstraction.Packages[0].Nodes, u.Fingerprint)
	return nil
}

// Object is the C of the classes.
func (u *Unit) Object() string { return cgen.Object(u.root, u.exports()) }

func (u *Unit) exports() []cgen.Export {
	var exports []cgen.Export
	for _, c := range u.classes {
		exports = append(exports, cgen.Export{External: c.External.WithShadows(), Procedure: schedule.Function(optimise.Simplify(c.total))})
	}
	return exports
}

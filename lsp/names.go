package lsp

import (
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"dcc/clockcalc"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// A meaning is what a name stands for: a flow of a node, or with no flow the node.
type meaning struct {
	node *dcplus.Node
	flow dcplus.FlowID
}

func (m meaning) pos() diag.Pos {
	if m.flow != 0 {
		return m.node.Flows[m.flow].Pos
	}
	return m.node.Pos
}

func inFile(pos diag.Pos, path string) bool { return pos.Known() && pos.File.Name == path }

// written lists the nodes that stand in a file, in its order. Of the instances of a generic node, it keeps one.
func (w *workspace) written(path string) []*dcplus.Node {
	nodes := slices.DeleteFunc(slices.Clone(w.nodes[path]), func(node *dcplus.Node) bool {
		return !inFile(node.Pos, path) || !strings.Contains(node.Pos.File.Line(int(node.Pos.Line)), baseName(node.Name))
	})
	slices.SortStableFunc(nodes, func(a, b *dcplus.Node) int { return order(a.Pos, b.Pos) })
	return slices.CompactFunc(nodes, func(a, b *dcplus.Node) bool { return order(a.Pos, b.Pos) == 0 })
}

// baseName takes off the scopes before a name and the static arguments after it.
func baseName(name string) string {
	name = name[:strings.IndexAny(name+"<", "<{(")]
	return name[strings.LastIndexFunc(name, func(r rune) bool { return !inName(r) })+1:]
}

// lookUp finds a flow of the node around the cursor, or else a node of any language, one with a body if it can.
func (w *workspace) lookUp(path string, cursor protocol.Position) (found meaning) {
	text := &diag.File{Name: path, Text: w.texts[path]}
	word, at := wordAt(text, cursor)
	if word == "" {
		return found
	}
	for _, node := range w.nodes[path] {
		if baseName(node.Name) == word && node.Pos.Known() && (found.node == nil || found.node.External && !node.External) {
			found.node = node
		}
	}
	rest := []rune(text.Line(int(at.Line)))[int(at.Column)-1+len([]rune(word)):]
	if found.node != nil && strings.HasPrefix(strings.TrimSpace(string(rest)), "(") {
		return found
	}
	// A SIGNAL process sees the flows of those around it, which start earlier.
	for _, node := range slices.Backward(w.written(path)) {
		if order(node.Pos, at) > 0 {
			continue
		}
		if flow := declared(node, word, at); flow != 0 {
			return meaning{node, flow}
		}
		if found.node != nil {
			break
		}
	}
	return found
}

// declared finds the flow of a name whose declaration is the last before a place, or else the first after it.
func declared(node *dcplus.Node, name string, at diag.Pos) (found dcplus.FlowID) {
	for id, flow := range node.AllFlows() {
		if flow.Role == dcplus.RolePresence || !inFile(flow.Pos, at.File.Name) || baseName(flow.Name) != name || !declares(flow) {
			continue
		}
		if found == 0 || order(flow.Pos, at) <= 0 && order(flow.Pos, node.Flows[found].Pos) > 0 {
			found = id
		}
	}
	return found
}

// declares reports whether the position of a flow is that of its name.
func declares(flow *dcplus.Flow) bool {
	line := []rune(flow.Pos.File.Line(int(flow.Pos.Line)))
	return flow.Name != "" && strings.HasPrefix(string(line[min(int(flow.Pos.Column)-1, len(line)):]), baseName(flow.Name))
}

func (m meaning) describe() string {
	if m.flow == 0 {
		return m.node.Name + signature(m.node)
	}
	flow := &m.node.Flows[m.flow]
	return fmt.Sprintf("%s: %s\nclock: %s", baseName(flow.Name), typeOf(flow), m.clock())
}

func typeOf(flow *dcplus.Flow) string {
	switch flow.Role {
	case dcplus.RolePure:
		return "pure signal"
	case dcplus.RoleEvent:
		return "event"
	}
	return flow.Type.String()
}

// clock spells a flow's clock, after the calculus where the source leaves it to that.
func (m meaning) clock() string {
	node := m.node
	if node.Flows[m.flow].Clock == 0 {
		expanded, err := dcplus.Expand(node, nil)
		if err != nil {
			return "unknown"
		}
		if node, _, _ = clockcalc.Solve(expanded); node == nil {
			return "unknown"
		}
	}
	if clock := node.Flows[m.flow].Clock; clock != dcplus.Tick {
		return clockcalc.NewNames(node).Clock(clock)
	}
	return "every instant of " + m.node.Name
}

func signature(node *dcplus.Node) string {
	list := func(ports []dcplus.Port) string {
		var parts []string
		for _, port := range ports {
			parts = append(parts, port.Name+": "+typeOf(&node.Flows[max(port.Value, port.Presence)]))
		}
		return "(" + strings.Join(parts, "; ") + ")"
	}
	inputs, outputs := node.Ports()
	return list(inputs) + " returns " + list(outputs)
}

// outline lists the nodes of a file, each with the flows that it declares.
func (w *workspace) outline(path string) protocol.DocumentSymbolSlice {
	symbols, nodes := protocol.DocumentSymbolSlice{}, w.written(path)
	for i, node := range nodes {
		detail := signature(node)
		symbol := protocol.DocumentSymbol{Name: baseName(node.Name), Detail: &detail, Kind: protocol.SymbolKindFunction, SelectionRange: rangeAt(node.Pos)}
		symbol.Range = protocol.Range{Start: symbol.SelectionRange.Start, End: protocol.Position{Line: uint32(strings.Count(node.Pos.File.Text, "\n") + 1)}}
		if i+1 < len(nodes) {
			symbol.Range.End = rangeAt(nodes[i+1].Pos).Start
		}
		seen := map[diag.Pos]bool{}
		for _, flow := range node.AllFlows() {
			own := inFile(flow.Pos, path) && order(flow.Pos, node.Pos) > 0 && (i+1 == len(nodes) || order(flow.Pos, nodes[i+1].Pos) < 0)
			if own && flow.Role != dcplus.RolePresence && !seen[flow.Pos] && declares(flow) {
				seen[flow.Pos] = true
				typ, place := typeOf(flow), rangeAt(flow.Pos)
				symbol.Children = append(symbol.Children, protocol.DocumentSymbol{Name: baseName(flow.Name), Detail: &typ, Kind: protocol.SymbolKindVariable, Range: place, SelectionRange: place})
			}
		}
		symbols = append(symbols, symbol)
	}
	return symbols
}

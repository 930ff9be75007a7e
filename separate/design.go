package separate

import (
	"fmt"
	"strings"

	"dcc/cgen"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/diag"
	"dcc/internal/words"
)

// Parts is a design whose main node knows each node that it calls by the text of its abstraction alone.
type Parts struct {
	Root     *dcplus.Node
	Packages []*dcplus.Package // the abstractions
	Objects  []cgen.File
	Exports  []cgen.Export // the functions that the objects define
}

// Split compiles separately each node that a root calls. A callee that only
// joins nodes of other files, as the main process of section 3.3 does, is
// treated as the root is. A root that calls no node is itself compiled separately.
func Split(root *dcplus.Node, options dcplus.Options) (*Parts, diag.List) {
	s := &splitter{options: options, standIns: map[*dcplus.Node]*dcplus.Node{}, names: words.Numbering{}}
	if s.Root = root.WithCallees(s.part); s.Root == root {
		s.Root = s.compile(root)
	}
	if s.messages.Failed() {
		return nil, s.messages
	}
	return &s.Parts, s.messages
}

type splitter struct {
	Parts
	options  dcplus.Options
	standIns map[*dcplus.Node]*dcplus.Node
	names    words.Numbering
	messages diag.List
}

func (s *splitter) part(node *dcplus.Node) *dcplus.Node {
	switch {
	case node.External:
		return node
	case s.standIns[node] != nil:
	case joins(node):
		s.standIns[node] = node.WithCallees(s.part)
	default:
		s.standIns[node] = s.compile(node)
	}
	return s.standIns[node]
}

// joins reports whether a node calls the bodies of several other files.
func joins(node *dcplus.Node) bool {
	files := map[*diag.File]bool{}
	for call := range node.Calls() {
		if !call.Callee.External && call.Callee.Pos.File != node.Pos.File {
			files[call.Callee.Pos.File] = true
		}
	}
	return len(files) > 1
}

func (s *splitter) compile(node *dcplus.Node) *dcplus.Node {
	// Two instances of a generic node can have one abstraction and different classes.
	if name := s.names.Next(node.Name); name != node.Name {
		node = node.Clone()
		node.Name = name
	}
	unit, messages := Compile(node, s.options)
	if s.messages = append(s.messages, messages...); unit == nil {
		return node
	}
	var written strings.Builder
	s.messages.Add(text.Write(&written, unit.Abstraction))
	read, err := text.Read(&diag.File{Name: node.Name + ".dc", Text: written.String()})
	if s.messages.Add(err); err != nil {
		return node
	}
	if len(unit.classes) > 0 {
		exports := unit.exports()
		s.Exports = append(s.Exports, exports...)
		s.Objects = append(s.Objects, cgen.File{Name: fmt.Sprint("part", len(s.Objects)+1, ".c"), Text: cgen.Object(node, exports)})
	}
	s.Packages = append(s.Packages, read.Packages[0])
	return read.Packages[0].Nodes[0]
}

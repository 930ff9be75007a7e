package texttest

import (
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/diag"
)

// ParseNode reads a text and gives its main node, or else its last one that is not private.
func ParseNode(source string) (*dcplus.Node, error) {
	file := &diag.File{Name: "node.dc", Text: source}
	program, err := text.Read(file)
	if err != nil {
		return nil, err
	}
	last := program.Packages[len(program.Packages)-1]
	switch {
	case last.Main != nil:
		return last.Main, nil
	case len(last.Nodes) == 0:
		return nil, diag.Errorf(file.Start(), "the text holds no node")
	}
	return last.Nodes[len(last.Nodes)-1], nil
}

// MustParse is ParseNode for a text that is known to be right.
func MustParse(source string) *dcplus.Node {
	node, err := ParseNode(source)
	if err != nil {
		panic(err)
	}
	return node
}

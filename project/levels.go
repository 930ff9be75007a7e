package project

import (
	"errors"
	"fmt"
	"io"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/internal/diag"
	"dcc/sts"
)

// A Level is one of the sub-formats of DC+. Each is a restriction of the one before.
type Level int

// The levels.
const (
	LevelDCPlus Level = iota
	LevelBoolean
	LevelSTS
	LevelDC
)

// LevelNames lists the names of the levels, in their order.
func LevelNames() []string { return []string{"dc+", "bdc+", "sts", "dc"} }

// Lower takes a root to a level below DC+, and tests the result with that
// level's checker. The node is nil when there are errors.
func Lower(root *dcplus.Node, level Level, config compile.Config) (*dcplus.Node, diag.List) {
	node, messages := compile.Analyse(root, config)
	if node == nil {
		return nil, messages
	}
	check := dcplus.CheckBoolean
	if level >= LevelSTS {
		if node.Total || node.External {
			messages.Errorf(node.Pos, "%s has no body of a source to write at the level %s", node.Name, LevelNames()[level])
			return nil, messages
		}
		flat, err := sts.Flatten(node)
		if messages.Add(err); err != nil {
			return nil, messages
		}
		node, check = flat, sts.Check
	}
	if level == LevelDC {
		node, check = sts.SingleClock(node), sts.CheckDC
	}
	if err := errors.Join(dcplus.Check(node), check(node)); err != nil {
		panic(fmt.Sprintf("%s is not at the level %s: %v", node.Name, LevelNames()[level], err))
	}
	return node, messages
}

// WriteLevel writes a node that Lower made, as a program of its own.
func WriteLevel(out io.Writer, node *dcplus.Node, level Level, options dcplus.Options) error {
	if level == LevelDC {
		return text.WriteNumbered(out, node, options)
	}
	only := &dcplus.Package{Name: node.Name, Nodes: []*dcplus.Node{node}, Main: node}
	return text.Write(out, &dcplus.Program{Options: options, Packages: []*dcplus.Package{only}})
}

package regress

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"dcc/cosim/trace"
	"dcc/dcplus"
)

// A recording is an output trace in a file, with the name that messages give it.
type recording struct{ name, path string }

// A cursor walks a trace in a file.
type cursor struct {
	*os.File
	reader *trace.Reader
	row    *trace.Row
	err    error // io.EOF after the last row
}

func (s *Suite) open(path string, layout *trace.Layout) (*cursor, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	reader, err := trace.NewReader(path, file, layout)
	if err != nil {
		file.Close()
		return nil, err
	}
	reader.Outputs = layout == s.outputs
	return &cursor{File: file, reader: reader, row: layout.NewRow()}, nil
}

func (c *cursor) next() bool {
	c.err = c.reader.Read(c.row)
	return c.err == nil
}

func (c *cursor) failure() error {
	if errors.Is(c.err, io.EOF) {
		return nil
	}
	return c.err
}

// expectSame adds the first difference of two traces, if any, to the failures of a result.
func (s *Suite) expectSame(left, right recording, result *Result) error {
	a, err := s.open(left.path, s.outputs)
	if err != nil {
		return err
	}
	defer a.Close()
	b, err := s.open(right.path, s.outputs)
	if err != nil {
		return err
	}
	defer b.Close()
	for instant := 0; ; instant++ {
		moreA, moreB := a.next(), b.next()
		if err := errors.Join(a.failure(), b.failure()); err != nil || !moreA && !moreB {
			return err
		}
		var difference string
		switch column := s.differing(a.row, b.row); {
		case !moreA:
			difference = fmt.Sprintf("%s has ended, and %s goes on", left.name, right.name)
		case !moreB:
			difference = fmt.Sprintf("%s has ended, and %s goes on", right.name, left.name)
		case column >= 0:
			difference = fmt.Sprintf("%s is %s in %s, and %s in %s", s.outputs.Columns[column].Name,
				s.outputs.Cell(a.row, column), left.name, s.outputs.Cell(b.row, column), right.name)
		default:
			continue
		}
		result.Failures = append(result.Failures, fmt.Sprintf("instant %d: %s", instant, difference))
		return nil
	}
}

// differing gives the first column in which two rows of outputs differ, or -1.
func (s *Suite) differing(a, b *trace.Row) int {
	for i, column := range s.outputs.Columns {
		sameWord := a.Words[i] == b.Words[i] ||
			s.approximate && column.Type.Kind == dcplus.KindReal && near(column.Type, a.Words[i].Real(), b.Words[i].Real())
		if !sameWord || a.States[i] != b.States[i] || a.Texts[i] != b.Texts[i] {
			return i
		}
	}
	return -1
}

// near allows for the rounding of two maths libraries: relative above 1, absolute below.
func near(t *dcplus.Type, a, b float64) bool {
	tolerance := 1e-9
	if t.Bits == 32 {
		tolerance = 1e-5
	}
	return math.Abs(a-b) <= tolerance*max(1, min(math.Abs(a), math.Abs(b)))
}

// usesMathsLibrary reports whether a design has a function whose rounding IEEE 754 does not fix.
func usesMathsLibrary(root *dcplus.Node) bool {
	exact := []string{"sqrt", "floor", "ceil", "round", "trunc", "copysign"}
	return slices.ContainsFunc(dcplus.Reachable(root), func(node *dcplus.Node) bool {
		return slices.ContainsFunc(node.Exprs, func(e dcplus.Expr) bool {
			return e.Op.Maths() && !slices.Contains(exact, e.Op.String()) || e.Op == dcplus.OpPow && e.Type.Kind == dcplus.KindReal
		})
	})
}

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
func (s *Suite) expectSame(left, right recording, tolerance float64, result *Result) error {
	difference, err := s.difference(left, right, tolerance)
	if difference != "" {
		result.Failures = append(result.Failures, difference)
	}
	return err
}

// difference tells where two traces first differ, or is "".
func (s *Suite) difference(left, right recording, tolerance float64) (string, error) {
	a, err := s.open(left.path, s.outputs)
	if err != nil {
		return "", err
	}
	defer a.Close()
	b, err := s.open(right.path, s.outputs)
	if err != nil {
		return "", err
	}
	defer b.Close()
	for instant := 0; ; instant++ {
		moreA, moreB := a.next(), b.next()
		if err := errors.Join(a.failure(), b.failure()); err != nil || !moreA && !moreB {
			return "", err
		}
		switch column := s.differing(a.row, b.row, tolerance); {
		case !moreA:
			return fmt.Sprintf("instant %d: %s has ended, and %s goes on", instant, left.name, right.name), nil
		case !moreB:
			return fmt.Sprintf("instant %d: %s has ended, and %s goes on", instant, right.name, left.name), nil
		case column >= 0:
			return fmt.Sprintf("instant %d: %s is %s in %s, and %s in %s", instant, s.outputs.Columns[column].Name,
				s.outputs.Cell(a.row, column), left.name, s.outputs.Cell(b.row, column), right.name), nil
		}
	}
}

// differing gives the first column in which two rows of outputs differ, or -1.
func (s *Suite) differing(a, b *trace.Row, tolerance float64) int {
	for i := range s.outputs.Columns {
		t := s.outputs.Columns[i].Type
		sameWord := a.Words[i] == b.Words[i] || t.Kind == dcplus.KindReal && near(a.Words[i].Real(), b.Words[i].Real(), max(tolerance, s.rounding(t)))
		if !sameWord || a.States[i] != b.States[i] || a.Texts[i] != b.Texts[i] {
			return i
		}
	}
	return -1
}

// rounding is by how much two maths libraries may differ.
func (s *Suite) rounding(t *dcplus.Type) float64 {
	switch {
	case !s.approximate:
		return 0
	case t.Bits == 32:
		return 1e-5
	}
	return 1e-9
}

// near takes the tolerance as relative above 1, and as absolute below. With none, even 0 and -0 differ.
func near(a, b, tolerance float64) bool {
	distance := math.Abs(a - b)
	return tolerance > 0 && !math.IsInf(distance, 0) && distance <= tolerance*max(1, min(math.Abs(a), math.Abs(b)))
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

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/template"
)

// A program is a source that grows with a number. Its main node is called top.
type program struct {
	name   string
	size   int    // the usual one
	source string // a template on that number
}

// A language has one design like those that users write, whose inputs are the
// Booleans or pure signals a and b and the integer v. Each of its shapes
// stretches one construct.
type language struct {
	name, extension string
	design          program
	shapes          []program
}

var languages = []language{lustre, esterel, signal}

// numbering lets a template range over 1 … n in either direction, and count back.
var numbering = template.FuncMap{
	"up":   func(n int) func(func(int) bool) { return count(1, n, 1) },
	"down": func(n int) func(func(int) bool) { return count(n, n, -1) },
	"pre":  func(i int) int { return i - 1 },
	"mod":  func(divisor, i int) int { return i % divisor },
}

func count(first, length, step int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < length && yield(first+i*step); i++ {
		}
	}
}

// generate makes a project of a program at a size.
func (b *bench) generate(l language, p program, size int) (site, error) {
	s := site{b, filepath.Join(b.folder, fmt.Sprintf("%s-%s-%d", l.name, p.name, size))}
	source := template.Must(template.New(p.name).Funcs(numbering).Parse(p.source))
	return s, errors.Join(
		s.write("top"+l.extension, func(w io.Writer) error { return source.Execute(w, size) }),
		s.write("dcc.toml", func(w io.Writer) error {
			_, err := fmt.Fprintf(w, "sources = [\"top%s\"]\nmain = \"top\"\n", l.extension)
			return err
		}))
}

// writeTrace writes seeded random inputs for a design.
func (s site) writeTrace(name string, instants int) error {
	return s.write(name, func(w io.Writer) error {
		random := rand.New(rand.NewPCG(1, 1))
		row := []string{"instant", "a", "b", "v"}
		for instant := 0; instant <= instants; instant++ {
			if _, err := fmt.Fprintln(w, strings.Join(row, ",")); err != nil {
				return err
			}
			row[0], row[3] = strconv.Itoa(instant), strconv.Itoa(random.IntN(200)-100)
			row[1], row[2] = strconv.FormatBool(random.IntN(2) == 0), strconv.FormatBool(random.IntN(16) == 0)
		}
		return nil
	})
}

// write streams a file, since the peak memory of a child counts that of this process.
func (s site) write(name string, fill func(io.Writer) error) error {
	if err := os.MkdirAll(s.path, 0o777); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(s.path, name))
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	return errors.Join(fill(buffered), buffered.Flush(), file.Close())
}

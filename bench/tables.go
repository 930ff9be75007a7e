package main

import (
	"errors"
	"fmt"
)

// The lengths of traces, in instants.
const (
	scenarioInstants = 200
	longInstants     = 100_000
	timedInstants    = 500_000
)

// A row is one command on one program, at two sizes.
type row struct {
	name    string
	size    int
	set     func(size int) (site, error)
	command string
}

const toC = "dcc build . -o c"

// tables prints all that is asked for. A row that fails does not stop the others.
func (b *bench) tables() error {
	var failures []error
	header := fmt.Sprintf("%-28s %8s %20s %20s %7s\n", "CPU time and peak memory", "size", "at that size", "at ten times", "growth")
	for _, r := range b.rows() {
		if b.only.MatchString(r.name) {
			fmt.Fprint(b.out, header)
			header, failures = "", append(failures, b.print(r))
		}
	}
	header = fmt.Sprintf("%-28s %8s %11s %11s %7s\n", "an instant of the C", "size", "checked", "--int=wrap", "ratio")
	for _, l := range languages {
		if name := l.name + "/step"; b.only.MatchString(name) {
			fmt.Fprint(b.out, header)
			header, failures = "", append(failures, b.printStep(name, l))
		}
	}
	return errors.Join(failures...)
}

func (b *bench) rows() (rows []row) {
	for _, l := range languages {
		design := func(instants int, trace string, before ...string) func(int) (site, error) {
			return func(size int) (site, error) { return b.design(l, size, trace, b.scaled(instants), before...) }
		}
		add := func(name, command string, set func(int) (site, error)) {
			rows = append(rows, row{l.name + "/" + name, l.design.size, set, command})
		}
		const scenario, toDC = "short.in.csv", "dcc translate top%s -o top.dc"
		translate := fmt.Sprintf(toDC, l.extension)
		add("check", "dcc check .", design(scenarioInstants, scenario))
		add("translate", translate, design(scenarioInstants, scenario))
		add("link", "dcc link top.dc -o linked.dc", design(scenarioInstants, scenario, translate))
		add("build", toC, design(scenarioInstants, scenario))
		add("build-wrap", toC+" --int=wrap", design(scenarioInstants, scenario))
		add("sim", "dcc sim . --input long.csv", design(longInstants, "long.csv"))
		add("cosim", "dcc cosim .", design(scenarioInstants, scenario, "dcc cosim . --update"))
		rows = append(rows, row{l.name + "/sim-instants", 10 * longInstants, func(instants int) (site, error) {
			return b.design(l, 2, "long.csv", instants)
		}, "dcc sim . --input long.csv"})
		for _, shape := range l.shapes {
			rows = append(rows, row{l.name + "/shape/" + shape.name, shape.size, func(size int) (site, error) {
				return b.generate(l, shape, size)
			}, toC})
		}
	}
	return append(rows, row{"lustre/gcc/chain", chain.size / 10, func(size int) (site, error) {
		s, err := b.generate(lustre, chain, size)
		return s, errors.Join(err, s.prepare(toC))
	}, "gcc -O2 -c c/top.c"})
}

// design generates the design of a language with a trace, and runs some commands on it.
func (b *bench) design(l language, size int, trace string, instants int, before ...string) (site, error) {
	s, err := b.generate(l, l.design, size)
	return s, errors.Join(err, s.writeTrace(trace, instants), s.prepare(before...))
}

func (b *bench) print(r row) error {
	size := b.scaled(r.size)
	var costs [2]cost
	for i, times := range []int{1, 10} {
		s, err := r.set(times * size)
		if err == nil {
			costs[i], err = s.least(r.command)
		}
		if err != nil {
			fmt.Fprintf(b.out, "%-28s %8d fails\n", r.name, times*size)
			return fmt.Errorf("%s: %w", r.name, err)
		}
	}
	fmt.Fprintf(b.out, "%-28s %8d %v %v %7.1f\n", r.name, size, costs[0], costs[1], costs[1].cpu.Seconds()/costs[0].cpu.Seconds())
	return nil
}

func (b *bench) printStep(name string, l language) error {
	size := b.scaled(l.design.size)
	s, err := b.design(l, size, "long.csv", b.scaled(longInstants))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	checked, checkedErr := s.nanoseconds("")
	wrapped, wrappedErr := s.nanoseconds("--int=wrap")
	if err := errors.Join(checkedErr, wrappedErr); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	fmt.Fprintf(b.out, "%-28s %8d %8.1f ns %8.1f ns %7.2f\n", name, size, checked, wrapped, checked/wrapped)
	return nil
}

package esterel_test

import (
	"fmt"
	"testing"

	"dcc/compile"
	"dcc/cosim/fast"
	"dcc/cosim/trace"
	"dcc/dcplus"
)

func BenchmarkTranslate(b *testing.B) {
	for _, c := range []struct {
		name    string
		program func(int) string
	}{{"awaits", awaits}, {"branches", branches}} {
		for _, count := range []int{100, 1000, 10_000} {
			b.Run(fmt.Sprint(c.name, "=", count), func(b *testing.B) {
				source := c.program(count)
				for b.Loop() {
					if _, errors := translate(source); errors.Failed() {
						b.Fatal(errors)
					}
				}
				b.ReportMetric(float64(size(translated(b, source)))/float64(count), "entries/item")
			})
		}
	}
}

// BenchmarkCompile goes on from the translation to the step program.
func BenchmarkCompile(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint("branches=", count), func(b *testing.B) {
			node := translated(b, branches(count))
			for b.Loop() {
				if _, errors := compile.Lower(node, compile.Config{}); errors.Failed() {
					b.Fatal(errors)
				}
			}
		})
	}
}

// BenchmarkReaction is one instant of the fast simulator, which must cost the same however long the program is.
func BenchmarkReaction(b *testing.B) {
	for _, c := range []struct {
		name    string
		program func(int) string
	}{{"awaits", awaits}, {"preemptions", preemptions}} {
		for _, count := range []int{10, 10_000} {
			b.Run(fmt.Sprint(c.name, "=", count), func(b *testing.B) {
				program, errors := compile.Lower(translated(b, c.program(count)), compile.Config{})
				if errors.Failed() {
					b.Fatal(errors)
				}
				engine, err := fast.New(program, nil)
				if err != nil {
					b.Fatal(err)
				}
				inputs, outputs := engine.Layouts()
				in, out, read := inputs.NewRow(), outputs.NewRow(), make([]bool, len(inputs.Ports))
				in.States[0], in.Words[0] = trace.Present, dcplus.BoolWord(true)
				for b.Loop() {
					if err := engine.Step(in, out, read); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

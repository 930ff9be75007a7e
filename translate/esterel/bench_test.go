package esterel_test

import (
	"fmt"
	"testing"

	"dcc/compile"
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
					translate(source)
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
				if _, errors := compile.Analyse(node, compile.Config{}); errors.Failed() {
					b.Fatal(errors)
				}
			}
		})
	}
}

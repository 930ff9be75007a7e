package lang

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dcc/internal/chunked"
	"dcc/internal/diag"
)

func TestErrors(t *testing.T) {
	chunked.Run(t, "testdata/*.txtar", func(file *diag.File) diag.List {
		_, messages := Read(file, Request{Unroll: true})
		return messages
	})
}

func TestAGraphWithWordsChangedIsReadOrRefused(t *testing.T) {
	figures, err := os.ReadFile("../../examples/token-flow/figures.flow")
	if err != nil {
		t.Fatal(err)
	}
	text := regexp.MustCompile(`//.*`).ReplaceAllString(string(figures), "") + `
pipeline p { Upsample; figure1c; } splitjoin s { split 1, 2; p; p; join 2, 4; }
feedback f { join 1, 1; body s; split duplicate; loop p; delay 3*0; }
graph all(x: int, c: bool) -> (y: int) { y = f(x) + fibonacci(x) + figure13a() + figure14c(x, c, c) + figure15(capacity(x, 1)); }`
	words, random := regexp.MustCompile(`\w+|\W`).FindAllString(text, -1), rand.New(rand.NewPCG(1, 1))
	names := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !regexp.MustCompile(`\w`).MatchString(word) })
	for range 200 {
		changed, at := slices.Clone(words), random.IntN(len(words))
		for !slices.Contains(names, changed[at]) {
			at = random.IntN(len(words))
		}
		changed[at] = names[random.IntN(len(names))]
		if g, messages := Read(&diag.File{Name: "changed.flow", Text: strings.Join(changed, "")}, Request{}); (g == nil) != messages.Failed() {
			t.Fatalf("with %s for %s, the graph is %v and the messages are %v", changed[at], words[at], g, messages)
		}
	}
}

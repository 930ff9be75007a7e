package term_test

import (
	"bufio"
	"strings"
	"testing"

	"dcc/sts/term"
)

func TestReadEvaluates(t *testing.T) {
	for text, want := range map[string]string{
		"(div (- 7) 2)":     "-4",
		"(mod (- 7) (- 2))": "1",
		"(/ 1 (- 3.0))":     "-1/3",
		"(to_int (- 0.5))":  "-1",
		"(let ((a 1)) (let ((a 2) (b a)) (+ a b 4)))": "7",
		"(ite (=> (< 1 2) (>= 1 2)) 1 2.5)":           "5/2",
		"(! (or false (distinct 1 2)) :weight 0)":     "1",
		"(+ 1 true)":                     "",
		"(root-obj (+ (^ x 2) (- 2)) 1)": "",
		"(< 1 2 3)":                      "",
		"(and)":                          "",
		"(not (":                         "",
		")":                              "",
	} {
		s, got := term.NewStore(), ""
		if parsed, err := term.ReadExpression(bufio.NewReader(strings.NewReader(text))); err == nil {
			if value, err := s.Read(parsed, map[string]term.Term{}); err == nil {
				got = s.Value(value).RatString()
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

package words

import (
	"strings"
	"testing"
)

func TestNumberingNeverRepeats(t *testing.T) {
	names, uses := strings.Fields("x y x x#3 x x#2"), Numbering{}
	for i, name := range names {
		names[i] = uses.Next(name)
	}
	if got, want := strings.Join(names, " "), "x y x#2 x#3 x#4 x#2#2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

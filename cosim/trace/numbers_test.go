package trace_test

import (
	"fmt"
	"strings"
	"testing"

	"dcc/cosim/trace"
)

func TestDoubtfulReals(t *testing.T) {
	const (
		alone   = "and no other number tells"
		uneven  = "as such numbers share a column with whole ones"
		foreign = "as the Booleans are in a language that has decimal commas"
	)
	// A slash ends a row, and a bar stands for a tab. The result is the values of r, or the message.
	for _, c := range [][2]string{
		{"r/950/0,5/1,200", "950.0 0.5 1.2"},
		{"r/1,200/0,5", "1.2 0.5"},
		{"r/950/1.200/0.5", "950.0 1.2 0.5"},
		{"r/21.375/1.200", "21.375 1.2"},
		{"r/21.375/22", "21.375 22.0"},
		{"r/950/1.200", `3:1: the point of "1.200" may separate thousands, ` + uneven},
		{"r/1,250", `2:1: the comma of "1,250" may separate thousands, ` + alone},
		{"r,x/950,VRAI/1.200,\"1,2\"", "950.0 1.2"},
		{"r,x/\"1,250\",/\"0,5\",", "1.25 0.5"},
		{"r,x/\"1,250\",", `2:1: the comma of "1,250" may separate thousands, ` + alone},
		{"r,x/1.200,/\"0,5\",", `2:1: the point of "1.200" may separate thousands, as line 3 has a decimal comma`},
		{"r|x/1.200|7/21.375|1.2.2027", "1.2 21.375"},
		{"r|x/1.200|a/21.375|0,5", `2:1: the point of "1.200" may separate thousands, as line 3 has a decimal comma`},
		{"r|x/1.200|1.200.000", `2:1: the point of "1.200" may separate thousands, as line 2 has a decimal comma`},
		{"r|x/1.200|1.234,5", `2:1: the point of "1.200" may separate thousands, as line 2 has a decimal comma`},
		{"r|x/1.200|1,250", "1.2"},
		{"r|x/1.200|TRUE/1.300|Falsch", `2:1: the point of "1.200" may separate thousands, ` + foreign},
		{"r|x/1.200|WAHR/0.5|1,2", "1.2 0.5"},
		{"r|x/21,375|VRAI", "21.375"},
		{"r;x/21,375;/950;", "21.375 950.0"},
		{"r;x/21,375;0.5", `2:1: the comma of "21,375" may separate thousands, as line 2 has a decimal point`},
		{"r;x/21.375;/-21.500;3.141", `2:1: the point of "21.375" may separate thousands, ` + alone},
		{"r;x/21.3750;/21.500;", "21.375 21.5"},
		{"r;x/21.375;a/21.500;0.020", "21.375 21.5"},
		{"r;x/21.375;/1234.567;", "21.375 1234.567"},
		{"r;x/0,5;/2.5;", "0.5 2.5"},
		{"r;x/0.5;/1.200;/0,5;", `3:1: the point of "1.200" may separate thousands, as line 4 has a decimal comma`},
		{"from instant;r/0;+1.200", `2:3: the point of "+1.200" may separate thousands, ` + alone},
		{"\xff\xfer\x00/\x001\x00.\x002\x000\x000\x00", `2:1: the point of "1.200" may separate thousands, ` + alone},
	} {
		var output strings.Builder
		err := rewrite(layoutOf("r float64;"), strings.NewReader(strings.NewReplacer("/", "\n", "|", "\t").Replace(c[0])), &output)
		var values []string
		for line := range strings.Lines(strings.TrimPrefix(output.String(), "instant,r\n")) {
			values = append(values, strings.TrimSpace(line[strings.Index(line, ",")+1:]))
		}
		got := strings.Join(values, " ")
		if err != nil {
			got = strings.TrimPrefix(err.Error(), "in.csv:")
		}
		if got != c[1] {
			t.Errorf("%q: got %s, want %s", c[0], got, c[1])
		}
	}
}

func TestARunThatEndsEarlySearchesTheRestOfAFile(t *testing.T) {
	for _, c := range []struct {
		saved         string
		used          int64
		live, refused bool
	}{
		{"r\n1.200\n1.300\n\"x\n\"y\n0,5\n", 2, false, true},
		{"r\n1.200\n1.300\n0,5\n", 2, true, false},
		{"r\n1\n1.300\n0,5\n", 1, false, false},
		{"r;x\n1.200;\n1.300;\nbad;0.5\n", 2, false, false},
		{"r;x\n1.200;\n1.300;\n0.5;\n", 2, true, true},
	} {
		layout := layoutOf("r float64;")
		reader, err := trace.NewReader("in.csv", strings.NewReader(c.saved), layout)
		for i := 0; i < 2 && err == nil; i++ {
			err = reader.Read(layout.NewRow())
		}
		if err != nil {
			t.Fatal(err)
		}
		if err := reader.Conclude(c.used, c.live); strings.Contains(fmt.Sprint(err), "may separate thousands") != c.refused {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

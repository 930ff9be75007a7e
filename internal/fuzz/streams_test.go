package fuzz

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"dcc/cosim"
	"dcc/cosim/formats"
	"dcc/cosim/trace"
	"dcc/dcplus/text/texttest"
	"dcc/sts/term"
)

// traced has the inputs that the samples of the formats name.
func traced() formats.Design {
	root := texttest.MustParse(`types: mode enum: Off, On; end:
node: f clocked: inflows: b bool; a float64^2; m mode; s string; A bool role: pure; S~is bool role: presence; S string; x int32; end:
  outflows: O bool role: pure; y float64^2; end: definitions: equ: O A; equ: y a; end:`)
	inputs, outputs := trace.Layouts(root)
	return formats.Design{Root: root, Inputs: inputs, Outputs: outputs}
}

// readAll prints the rows of a trace.
func readAll(rows io.Writer, stimulus cosim.Stimulus, format formats.Format, design formats.Design) error {
	scenario, err := formats.Open(stimulus, formats.Input{Format: format}, design)
	if err != nil {
		return err
	}
	defer scenario.Close()
	_, source := trace.PeekChoices(scenario.Name, scenario.Trace, design.Inputs)
	reader, err := trace.NewReader(scenario.Name, source, design.Inputs)
	for row := design.Inputs.NewRow(); err == nil; {
		if err = reader.Read(row); err == nil {
			fmt.Fprintln(rows, *row)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func fuzzFormat(f *testing.F, format formats.Format, own ...string) {
	seed(f, append(own, samples(f, "."+string(format))...))
	design, folder := traced(), f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		if ending, records := map[formats.Format]string{formats.RIF: ".rif", formats.ESI: ".eso"}[format]; records {
			if path, written := put(t, folder, "t"+ending, content); written {
				_, err := formats.Recorded(path, design, io.Discard)
				placedError(t, err)
			}
		}
		read := func(source io.Reader) string {
			var rows strings.Builder
			err := readAll(&rows, cosim.Stimulus{Name: "t." + string(format), Trace: source}, format, design)
			placedError(t, err)
			return fmt.Sprint(&rows, err)
		}
		if whole, piecemeal := read(strings.NewReader(content)), read(iotest.OneByteReader(strings.NewReader(content))); whole != piecemeal {
			t.Errorf("at once, it reads as\n%s\nand byte by byte as\n%s", whole, piecemeal)
		}
	})
}

func FuzzCSV(f *testing.F) {
	fuzzFormat(f, formats.CSV,
		"instant,b,a[0],a[1],m,s,A,S,x,init:y\n0,true,1.5,-2e3,On,\"a \"\"b\"\"\",_,word,7,1\n1,false,?,nan,Off,,true,_,-1,_\n",
		"\xef\xbb\xbftitle\r\nb;a[0];a[1];m;s;A;S;x\r\nTRUE;1,5;1.000,25;On;x;0;y;1 000\r\n",
		"from instant,b,a[0],a[1],m,s,A,S,x\n0,1,0,0,On,s,_,_,0\n5,,,,Off,,true,,\n")
}

func FuzzRIF(f *testing.F) {
	fuzzFormat(f, formats.RIF, "#inputs b:bool a_0:real a_1:real m:int s:string A:bool S:string x:int\n#outputs O:bool y_0:real y_1:real\n"+
		"#step 1\nt 1. 2 1 \"a\" f nil 3 #outs t 1. 2.\n#reset\nq\n")
}

func FuzzESI(f *testing.F) {
	fuzzFormat(f, formats.ESI, "b(true) a[0]=1 a[1](\"2.5\") m=On s(\"a\"\"b\") x=1;\nA S(word); % Output: O y[0]=1 y[1](2.5)\n!reset;\n")
}

// FuzzDAT puts the content in one file of a folder that is otherwise right.
func FuzzDAT(f *testing.F) {
	names := []string{"Rb", "Ra", "Rm", "Rs", "RA", "RS", "RC_S", "Rx"}
	contents := []string{"1 0", "1.5 2\n3 4e1", "On 0", "word \"a b\"", "0 1", "word", "1 0", "-1 2"}
	for i, content := range contents {
		f.Add(uint8(i), content)
	}
	design, folder := traced(), f.TempDir()
	write := func(t testing.TB, file int, content string) {
		if err := os.WriteFile(filepath.Join(folder, names[file]+".dat"), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for i, content := range contents {
		write(f, i, content)
	}
	if err := readAll(io.Discard, cosim.Stimulus{Name: folder}, formats.DAT, design); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, which uint8, content string) {
		file := int(which) % len(names)
		write(t, file, content)
		defer write(t, file, contents[file])
		placedError(t, readAll(io.Discard, cosim.Stimulus{Name: folder}, formats.DAT, design))
	})
}

// FuzzSolverAnswers demands no position: an answer is no file of the user's.
func FuzzSolverAnswers(f *testing.F) {
	seed(f, []string{
		"sat\n", `(error "line 1: ""x"" is unknown")`, "(- (/ 1.0 3.0))",
		"(let ((a!1 (<= (+ n (* (- 1) 2)) 0))) (and (not a!1) (! (or p (= r 0.5)) :weight 0)))",
		"(ite (=> p (xor p true)) (mod (div n 2) 3) (abs (to_int r)))", "(distinct (to_real n) |r| (- r r))", "(>= (* n n) (- n))",
	})
	f.Fuzz(func(_ *testing.T, answer string) {
		if expression, err := term.ReadExpression(bufio.NewReader(strings.NewReader(answer))); err == nil {
			store := term.NewStore()
			_, _ = store.Read(expression, map[string]term.Term{
				"p": store.Var(term.Bool, term.Variable{}), "n": store.Var(term.Int, term.Variable{}), "r": store.Var(term.Real, term.Variable{}),
			})
		}
	})
}

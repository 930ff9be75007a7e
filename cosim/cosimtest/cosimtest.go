package cosimtest

import (
	"strings"

	"dcc/cosim"
	"dcc/dcplus"
	"dcc/dcplus/reference"
)

// Transcript is cosim.Print into a string.
func Transcript(engine cosim.Engine, stimulus cosim.Stimulus) (string, error) {
	var output strings.Builder
	err := cosim.Print(engine, stimulus, &output)
	return output.String(), err
}

// Simulate runs a checked node on the reference interpreter, from the text of
// an input trace to that of the output trace. With an error, it gives the instants before it.
func Simulate(node *dcplus.Node, options dcplus.Options, input string) (string, error) {
	engine, err := cosim.NewReference(node, reference.Config{Options: options})
	if err != nil {
		return "", err
	}
	return Transcript(engine, cosim.Stimulus{Name: "input.csv", Trace: strings.NewReader(input)})
}

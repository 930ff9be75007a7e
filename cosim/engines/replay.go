package engines

import (
	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/trace"
	"dcc/dcplus"
	"dcc/dcplus/reference"
	"dcc/internal/diag"
)

// A Replay is a run of the reference interpreter on the node that the prover sees.
type Replay struct {
	Exact      bool // in exact arithmetic
	Properties bool // it stops after an instant at which a property is false
	Choices    []trace.Choice
}

// Prepare is that of a Kind. With choices and no C, they give the results of externals too.
func (r Replay) Prepare(target Target) (Simulator, diag.List) {
	node, messages := compile.Analyse(target.Root, target.Config)
	if messages.Failed() {
		return nil, messages
	}
	config := reference.Config{Options: target.Config.Options, Exact: r.Exact, Open: len(r.Choices) > 0}
	_, said := cosim.NewReplay(node, config, r.Choices, r.Properties)
	if messages = append(messages, said...); messages.Failed() {
		return nil, messages
	}
	start := func(host dcplus.Host) (cosim.Engine, error) {
		config.Host = host
		engine, said := cosim.NewReplay(node, config, r.Choices, r.Properties)
		return engine, said.Err()
	}
	if config.Open && len(target.CFiles) == 0 {
		return interpreter(func() (cosim.Engine, error) { return start(nil) }), messages
	}
	simulator, compiling := referenceWithHost(target, nil, start)
	return simulator, append(messages, compiling...)
}

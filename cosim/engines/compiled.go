package engines

import (
	"io"
	"slices"

	"dcc/cgen"
	"dcc/cgen/cc"
	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/fast"
	"dcc/cosim/host"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
)

func prepareFast(target Target) (Simulator, diag.List) {
	program, messages := compile.Lower(target.Root, target.Config)
	if messages.Failed() {
		return nil, messages
	}
	return withHost(target, program, messages, func(host dcplus.Host) (cosim.Engine, error) { return fast.New(program, host) })
}

// referenceWithHost is withHost for the reference interpreter, which needs the
// step program only to tell which externals the user must give.
func referenceWithHost(target Target, messages diag.List, start func(dcplus.Host) (cosim.Engine, error)) (Simulator, diag.List) {
	if len(target.CFiles) == 0 && !slices.ContainsFunc(dcplus.Reachable(target.Root), func(node *dcplus.Node) bool { return node.External }) {
		return interpreter(func() (cosim.Engine, error) { return start(nil) }), messages
	}
	program, messages := compile.Lower(target.Root, target.Config)
	if messages.Failed() {
		return nil, messages
	}
	return withHost(target, program, messages, start)
}

func prepareC(target Target) (Simulator, diag.List) {
	program, messages := compile.Lower(target.Root, target.Config)
	if messages.Failed() {
		return nil, messages
	}
	files, err := cgen.ReadHost(target.Root, program, target.CFiles)
	if messages.Add(err); err != nil {
		return nil, messages
	}
	made, err := host.CompileProgram(program, files)
	if messages.Add(err); err != nil {
		return nil, messages
	}
	return target.compiled(made.Executable, func(stimulus cosim.Stimulus, output io.Writer) error {
		return made.Run(stimulus, output, target.Console)
	}), append(messages, made.Warnings...)
}

// withHost makes the simulator of an engine in Go. If the design needs the user's C, each run gets a fresh process of it.
// A design that only passes host values on needs none: they stay the text that the trace gives.
func withHost(target Target, program *schedule.Program, messages diag.List, start func(dcplus.Host) (cosim.Engine, error)) (Simulator, diag.List) {
	files, err := cgen.ReadHost(target.Root, program, target.CFiles)
	if messages.Add(err); err != nil {
		return nil, messages
	}
	if !files.HasExternals() && len(files.Headers) == 0 {
		return interpreter(func() (cosim.Engine, error) { return start(host.Unneeded{}) }), messages
	}
	library, err := host.CompileLibrary(target.Root, files)
	if messages.Add(err); err != nil {
		return nil, messages
	}
	return target.compiled(library.Executable, interpreter(func() (cosim.Engine, error) {
		process, err := library.Start(target.Console)
		if err != nil {
			return nil, err
		}
		engine, err := start(process)
		if err != nil {
			process.Close()
			return nil, err
		}
		return process.Around(engine), nil
	}).Simulate), append(messages, library.Warnings...)
}

// A compiled is a Simulator that has an executable to remove.
type compiled struct {
	executable *cc.Executable
	simulate   func(cosim.Stimulus, io.Writer) error
}

func (t Target) compiled(executable *cc.Executable, simulate func(cosim.Stimulus, io.Writer) error) compiled {
	if t.Console != nil {
		_, _ = io.WriteString(t.Console, executable.Printed)
	}
	return compiled{executable, simulate}
}

func (c compiled) Simulate(stimulus cosim.Stimulus, output io.Writer) error {
	return c.simulate(stimulus, output)
}

func (c compiled) Close() error {
	c.executable.Remove()
	return nil
}

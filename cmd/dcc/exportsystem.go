package main

import (
	"errors"

	"dcc/internal/diag"
	"dcc/sts/bits"
	"dcc/sts/export"
	"dcc/sts/verify"
)

// The formats of `dcc translate --to` that hold a transition system.
const (
	formatHorn  = "horn"
	formatAiger = "aiger"
)

// exportSystem writes the transition system that `dcc verify` would work on.
func exportSystem(flags *claimFlags, args []string, format, path string) error {
	design, root, err := flags.loadObserved(args)
	if err != nil {
		return err
	}
	problem, messages := verify.Prepare(root, flags.request)
	if problem == nil {
		return flags.report(messages)
	}
	system := problem.Exact.System
	var names []string
	for _, property := range problem.Exact.Properties {
		names = append(names, property.Name)
	}
	for _, expr := range export.Guessed(system) {
		messages.Warnf(expr.Pos, "%s is exported as an arbitrary value, so a property may fail there and hold here", expr.Op)
	}
	var content []byte
	if format == formatHorn {
		content = export.Horn(system, names)
	} else if content, err = export.Aiger(system, names, design.Program.Options.Int()); errors.Is(err, bits.ErrInfinite) {
		err = diag.Errorf(root.Pos, "%s is no Boolean program: its properties depend on a real, or on an input that is any integer", root.Name).
			Hintf("use --to %s; or --int=wrap, which makes integers finite", formatHorn)
	}
	messages.Add(err)
	if err := flags.report(messages); err != nil {
		return err
	}
	return writeResult(flags.cmd, path, content, design.Files()...)
}

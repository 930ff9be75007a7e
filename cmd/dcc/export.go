package main

import (
	"strings"

	"dcc/translate/export"
)

// exportSource is `dcc translate --to`.
func exportSource(flags *designFlags, args []string, language, path string) error {
	write := export.Lustre
	switch strings.ToLower(language) {
	case "lustre":
	case "signal":
		write = export.Signal
	default:
		return usagef("--to must be lustre, signal, horn or aiger, not %q", language)
	}
	design, root, err := flags.loadRoot(args)
	if err != nil {
		return err
	}
	source, messages := write(root, design.Program.Options)
	if err := flags.report(messages); err != nil {
		return err
	}
	return writeResult(flags.cmd, path, []byte(source), design.Files()...)
}

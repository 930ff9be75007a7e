package main

import (
	"github.com/spf13/cobra"

	"dcc/cosim/environment"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Check syntax, types, clocks and causality",
		Long: `Check syntax, types, clocks and causality. With no main node named, every
node that no other calls is checked. A correct program gives no output.`,
		Example: `  dcc check counter.lus
  dcc check main.sig control.lus modes.strl --werror
  dcc check examples/climatic-chamber`,
		Args: someFiles,
	}
	flags := addDesignFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		design, err := flags.load(args)
		if err != nil {
			return err
		}
		messages := design.Check(flags.config(design), false)
		if !messages.Failed() {
			messages.Add(environment.Check(design))
		}
		return flags.report(messages)
	}
	return cmd
}

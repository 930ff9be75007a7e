package main

import (
	"strings"

	"github.com/spf13/cobra"

	"dcc/internal/diag"
	"dcc/project"
)

func translateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "translate FILE...",
		Short: "Write a source as DC+ text",
		Long: `Write a source as DC+ text. At the level dc+, nodes stay as they were written,
and those with no body wait for "dcc link". At the level bdc+, the main node is
expanded and every clock is a Boolean in one tree. With --to, the main node is
written as Lustre or SIGNAL source that has the same traces.`,
		Example: `  dcc translate counter.lus -o counter.dc
  dcc translate main.sig control.lus --level bdc+
  dcc translate abro.strl --to lustre -o abro.lus`,
		Args: someFiles,
	}
	flags, path := addDesignFlags(cmd), addOutputFlag(cmd)
	level := cmd.Flags().String("level", "dc+", "the `LEVEL` of the format: dc+ or bdc+")
	language := cmd.Flags().String("to", "", "write source in this `LANGUAGE`: lustre or signal")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if cmd.Flag("to").Changed {
			return exportSource(flags, args, *language, *path)
		}
		var translate func(*designFlags, []string) (*project.Design, error)
		switch strings.ToLower(*level) {
		case "dc+":
			translate = toDCPlus
		case "bdc+":
			translate = toBoolean
		case "sts", "dc":
			return diag.Errorf(diag.Pos{}, "dcc does not write the level %s", *level).Hintf("the levels are dc+ and bdc+")
		default:
			return usagef("--level must be dc+ or bdc+, not %q", *level)
		}
		design, err := translate(flags, args)
		if err != nil {
			return err
		}
		return writeDesign(cmd, *path, design)
	}
	return cmd
}

func toDCPlus(flags *designFlags, args []string) (*project.Design, error) {
	p, err := flags.open(args)
	if err != nil {
		return nil, err
	}
	design, messages := p.Translate()
	if design != nil {
		messages = append(messages, design.Check(flags.config(design), true)...)
	}
	return design, flags.report(messages)
}

func toBoolean(flags *designFlags, args []string) (*project.Design, error) {
	design, err := flags.load(args)
	if err != nil {
		return nil, err
	}
	boolean, messages := design.Boolean(flags.config(design))
	return boolean, flags.report(messages)
}

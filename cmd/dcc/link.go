package main

import (
	"bytes"

	"github.com/spf13/cobra"

	"dcc/dcplus/text"
	"dcc/project"
)

func linkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "link FILE...",
		Short: "Join files of any language into one DC+ program",
		Long: `Join files of any language into one DC+ program. A node, process or module
with no body takes that of the same name from another file. What has none stays
an external, for a later link or for your C.`,
		Example: `  dcc link main.sig control.lus modes.strl -o design.dc
  dcc link main.dc control.dc --main chamber -o design.dc`,
		Args: someFiles,
	}
	flags, path := addDesignFlags(cmd), addOutputFlag(cmd)
	name := addLevelFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		level, err := levelNamed(*name)
		if err != nil {
			return err
		}
		if level != project.LevelDCPlus {
			return writeLevel(flags, args, level, *path)
		}
		design, err := flags.load(args)
		if err != nil {
			return err
		}
		if err := flags.report(design.Check(flags.config(design), true)); err != nil {
			return err
		}
		return writeDesign(cmd, *path, design)
	}
	return cmd
}

func writeDesign(cmd *cobra.Command, path string, design *project.Design) error {
	if err := design.MarkRoot(); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := text.Write(&content, design.Program); err != nil {
		return err
	}
	return writeResult(cmd, path, content.Bytes(), design.Files()...)
}

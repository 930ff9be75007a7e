package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dcc/cgen"
	"dcc/clockcalc/view"
	"dcc/compile"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/project"
	"dcc/separate"
)

// abstractFlags say what dcc abstract makes.
type abstractFlags struct {
	*designFlags
	path                *string
	format, box, object string
}

func abstractCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "abstract FILE... [-o BOX.dc] [--object BOX.c]",
		Short: "Show the black and grey boxes of a node, or compile it separately",
		Long: `Show the black box of the main node (the clocks of its ports, and when each output
needs each input) and its grey box (the classes of equations that depend on the
same inputs, and their order).

With -o BOX.dc, write the abstraction as DC+, which every command takes in place
of the sources. --object writes the C that goes with it, one function a class.`,
		Example: `  dcc abstract modeselect.lus modes.strl
  dcc abstract filter.sig --box grey -o filter.svg
  dcc abstract tempreg.lus heater.strl -o tempreg.dc --object tempreg.c`,
		Args: someFiles,
	}
	flags := &abstractFlags{designFlags: addDesignFlags(cmd), path: addOutputFlag(cmd)}
	cmd.Flags().StringVar(&flags.format, "format", "", "the `FORMAT`: text, json, dot, svg or dc (default: as the output file ends, or else text)")
	cmd.Flags().StringVar(&flags.box, "box", "", "show only the box of this `SHADE`: black or grey")
	cmd.Flags().StringVar(&flags.object, "object", "", "write the C of the classes to `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		compiles := flags.format == "dc" || flags.format == "" && hasExtension(*flags.path, ".dc")
		format, err := pictureFormat(flags.format, *flags.path)
		switch {
		case err != nil && !compiles:
			return usagef("--format must be text, json, dot, svg or dc, not %q", flags.format)
		case flags.box != "" && flags.box != "black" && flags.box != "grey":
			return usagef("--box takes black or grey, not %q", flags.box)
		case flags.box != "" && compiles:
			return usagef("--box is for pictures: an abstraction in DC+ has both boxes")
		case flags.object != "" && !compiles:
			return usagef("--object goes with an abstraction in DC+: add -o BOX.dc")
		case flags.object != "" && filepath.Clean(flags.object) == filepath.Clean(*flags.path):
			return usagef("-o and --object name the same file")
		}
		design, root, err := flags.loadRoot(args)
		if err != nil {
			return err
		}
		if compiles {
			return flags.compile(design, root)
		}
		return flags.show(design, root, format)
	}
	return cmd
}

func (f *abstractFlags) show(design *project.Design, root *dcplus.Node, format view.Format) error {
	solved, messages := view.New(root, view.Scope{})
	if err := f.report(messages); err != nil {
		return err
	}
	boxes, messages := solved.Boxes()
	if err := f.report(messages); err != nil {
		return err
	}
	switch f.box {
	case "black":
		boxes.Grey = nil
	case "grey":
		boxes.Black = nil
	}
	content, err := view.Render(f.cmd.Context(), boxes, format)
	if err != nil {
		return err
	}
	return writeResult(f.cmd, *f.path, content, design.Files()...)
}

func (f *abstractFlags) compile(design *project.Design, root *dcplus.Node) error {
	if _, err := os.Stat(f.object); err == nil && !cgen.IsObject(f.object) {
		return fmt.Errorf("%s is not an object that dcc wrote, and would be replaced: remove it, or choose another name", f.object)
	}
	unit, messages := separate.Compile(root, design.Program.Options)
	if err := f.report(messages); err != nil {
		return err
	}
	// What is wrong with the node alone may be right in a caller.
	_, messages = compile.Analyse(root, f.config(design))
	for _, message := range messages {
		if !message.Warning {
			message.Warning, message.Message = true, "unless its caller settles that, "+message.Message
		}
	}
	if err := f.report(messages); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := text.Write(&content, unit.Abstraction); err != nil {
		return err
	}
	if err := writeResult(f.cmd, *f.path, content.Bytes(), design.Files()...); err != nil || f.object == "" {
		return err
	}
	return writeResult(f.cmd, f.object, []byte(unit.Object()), design.Files()...)
}

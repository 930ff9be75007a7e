package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dcc/clockcalc/view"
)

func clocksCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "clocks FILE...",
		Short: "Show the tree of clocks, and what the clock calculus proved",
		Long: `Show the tree of clocks, with the flows on each, under the verdict of the clock
calculus: the roots, the constraints left to run time, and the flows that are
never present. Only the main node's own flows are listed, unless you ask for more.`,
		Example: `  dcc clocks countdown.sig
  dcc clocks examples/climatic-chamber --all -o clocks.svg`,
	}
	showPicture(cmd, func(design *view.Design) (view.Picture, error) { return design.Tree(), nil })
	return cmd
}

func depsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deps FILE...",
		Short: "Show what each flow needs within an instant, and at which clock",
		Long: `Show what each flow needs within an instant, and at which clock. Only the main
node's own flows are shown, unless you ask for more. A design with a cycle is shown too.`,
		Example: `  dcc deps countdown.sig
  dcc deps examples/climatic-chamber --flow Conheat --instance tempreg -o heat.svg`,
	}
	flows := cmd.Flags().StringSlice("flow", nil, "keep only the flows of these `NAMES`, and what they need")
	showPicture(cmd, func(design *view.Design) (view.Picture, error) { return design.Graph(*flows) })
	return cmd
}

// showPicture makes cmd a command that writes a picture of a design.
func showPicture(cmd *cobra.Command, draw func(*view.Design) (view.Picture, error)) {
	flags, path := addDesignFlags(cmd), addOutputFlag(cmd)
	var scope view.Scope
	cmd.Flags().BoolVar(&scope.All, "all", false, "show the flows of all called nodes too")
	cmd.Flags().StringSliceVar(&scope.Instances, "instance", nil, "show the flows of the calls with these `PATHS` too, such as f or f.g#2")
	name := cmd.Flags().String("format", "", "the `FORMAT`: text, json, dot or svg (default: as the output file ends, or else text)")
	cmd.Args = someFiles
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		format, err := pictureFormat(*name, *path)
		if err != nil {
			return err
		}
		design, root, err := flags.loadRoot(args)
		if err != nil {
			return err
		}
		solved, messages := view.New(root, scope)
		if err := flags.report(messages); err != nil {
			return err
		}
		picture, err := draw(solved)
		if err != nil {
			return err
		}
		content, err := view.Render(cmd.Context(), picture, format)
		if err != nil {
			return err
		}
		return writeResult(cmd, *path, content, design.Files()...)
	}
}

func pictureFormat(name, path string) (view.Format, error) {
	format := view.Format(name)
	if name == "" {
		format = view.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	}
	switch {
	case slices.Contains([]view.Format{view.Text, view.JSON, view.DOT, view.SVG}, format):
		return format, nil
	case name == "":
		return view.Text, nil
	}
	return "", usagef("--format must be text, json, dot or svg, not %q", name)
}

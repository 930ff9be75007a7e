package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"dcc/dataflow"
	"dcc/dataflow/lang"
	"dcc/dataflow/report"
	"dcc/dataflow/sdf3"
	"dcc/internal/diag"
	"dcc/project"
	"dcc/translate"
)

func flowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "flow",
		Short: "Analyse and schedule dataflow graphs",
		Long: `Analyse and schedule dataflow graphs, from .flow files or SDF3 .xml files.
dcc sim, build, link and verify take a .flow file like any other source.`,
		Example: `  dcc flow analyze modem.xml
  dcc flow schedule cd2dat.flow --method sas
  dcc flow buffers modem.xml --plot front.svg`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(flowAnalyzeCommand(), flowScheduleCommand(), flowCompareCommand(), flowBuffersCommand(), flowMapCommand(), flowExportCommand())
	return cmd
}

// graphFlags are the flags of every command that takes a dataflow graph.
type graphFlags struct {
	cmd     *cobra.Command
	main    string
	json    bool
	timeout time.Duration
	plot    string
}

func addGraphFlags(cmd *cobra.Command) *graphFlags {
	f := &graphFlags{cmd: cmd, timeout: 10 * time.Second}
	if cmd.Args == nil {
		cmd.Args = func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one graph, not %d", len(args))
			}
			return nil
		}
	}
	cmd.Flags().StringVar(&f.main, "main", "", "the `NAME` of the graph in a .flow file (default: the last)")
	return f
}

func (f *graphFlags) withJSON() *graphFlags {
	f.cmd.Flags().BoolVar(&f.json, "json", false, "print the result as JSON")
	return f
}

func (f *graphFlags) withTimeout(what string) *graphFlags {
	f.cmd.Flags().DurationVar(&f.timeout, "timeout", f.timeout, "give up "+what+" after this `TIME`")
	return f
}

func (f *graphFlags) withPlot() *graphFlags {
	f.cmd.Flags().StringVar(&f.plot, "plot", "", "draw the result in an SVG `FILE`")
	return f
}

// read reads a graph in either format.
func (f *graphFlags) read(path string) (*dataflow.Graph, error) {
	if f.timeout <= 0 {
		return nil, usagef("--timeout must be positive, such as 10s")
	}
	file, err := project.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var g *dataflow.Graph
	var messages diag.List
	switch extension := translate.Extension(path); {
	case extension == ".flow":
		g, messages = lang.Read(file, lang.Request{Main: f.main})
	case extension != ".xml":
		return nil, diag.Errorf(diag.Pos{}, "the format of %s is not known", path).Hintf("the name of a graph ends in .flow, or in .xml for SDF3")
	case f.main != "":
		return nil, usagef("an SDF3 file has one graph, and takes no --main")
	default:
		g, messages = sdf3.Read(file)
	}
	if messages.Failed() {
		return nil, messages.Err()
	}
	f.cmd.PrintErr(messages.Render())
	return g, nil
}

// live reads a static graph that can run. Of any other, it prints the analysis and fails.
func (f *graphFlags) live(path string) (*dataflow.Graph, dataflow.Repetition, error) {
	g, err := f.read(path)
	if err != nil {
		return nil, nil, err
	}
	return f.core(g)
}

// core is live for a graph that has been read.
func (f *graphFlags) core(g *dataflow.Graph) (*dataflow.Graph, dataflow.Repetition, error) {
	if !g.Static() {
		return nil, nil, diag.Errorf(g.Pos, "%s needs a static graph, and the rates of %s depend on Booleans", f.cmd.CommandPath(), g.Name).
			Hintf("dcc flow analyze gives its buffers, and dcc sim and dcc build schedule it")
	}
	analysis, err := report.Judge(g)
	if err != nil {
		return nil, nil, err
	}
	if g, q := analysis.Static(); g != nil {
		return g, q, nil
	}
	return nil, nil, f.conclude(analysis)
}

func (f *graphFlags) conclude(analysis *report.Analysis) error {
	if err := printResult(f.cmd, analysis, f.json); err != nil || analysis.Verdict == report.Live {
		return err
	} else if analysis.Verdict == report.Unknown {
		return statusUnknown
	}
	return statusNo
}

// show prints a result, and draws it if that was asked for.
func (f *graphFlags) show(graph string, result interface {
	fmt.Stringer
	Plot() []byte
}) error {
	if f.plot != "" {
		if err := writeResult(f.cmd, f.plot, result.Plot(), graph); err != nil {
			return err
		}
	}
	return printResult(f.cmd, result, f.json)
}

func flowAnalyzeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "analyze GRAPH",
		Short: "Tell whether a graph is consistent and live, and give its period",
		Long: `Tell whether a graph is consistent and live. For a static graph, give its
repetition vector, and its exact period with the critical cycle. For a Boolean
one, give the proportions of its firings, or the condition that it needs.

Exit status: 0 live, 3 deadlock or inconsistent, 4 unknown.`,
		Example: `  dcc flow analyze modem.xml --json
  dcc flow analyze figures.flow --main figure1a --matrix`,
	}
	flags := addGraphFlags(cmd).withJSON().withTimeout("the period")
	matrix := cmd.Flags().Bool("matrix", false, "show the topology matrix too")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, err := flags.read(args[0])
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), flags.timeout)
		defer cancel()
		analysis, err := report.Judge(g)
		if err != nil {
			return err
		}
		if analysis.AddPeriod(ctx); *matrix {
			analysis.AddMatrix()
		}
		return flags.conclude(analysis)
	}
	return cmd
}

func flowBuffersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "buffers GRAPH",
		Short: "Give the least size of buffers for each period",
		Long: `Give the Pareto front of buffer size against period, from the least buffers that
do not deadlock to the least that are as fast as unbounded ones. With --json, each
point has the capacity of every channel. Out of time, it prints the points that
it proved, and ends with status 4.`,
		Example: "  dcc flow buffers modem.xml --plot front.svg",
	}
	flags := addGraphFlags(cmd).withJSON().withTimeout("the search").withPlot()
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, q, err := flags.live(args[0])
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), flags.timeout)
		defer cancel()
		front, err := report.NewFront(ctx, g, q)
		if err != nil {
			return err
		}
		if err := flags.show(args[0], front); err != nil || front.Complete {
			return err
		}
		return statusUnknown
	}
	return cmd
}

func flowExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export GRAPH [-o OUT]",
		Short:   "Write a static graph as SDF3 XML",
		Example: "  dcc flow export cd2dat.flow -o cd2dat.xml",
	}
	flags, path := addGraphFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, err := flags.read(args[0])
		if err != nil {
			return err
		}
		if g.Static() {
			g = g.Core()
		}
		content, err := sdf3.Write(g)
		if err != nil {
			return err
		}
		return writeResult(cmd, *path, content, args[0])
	}
	return cmd
}

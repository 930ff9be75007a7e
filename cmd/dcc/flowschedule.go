package main

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"dcc/dataflow/report"
	"dcc/dataflow/sequence"
)

func flowScheduleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schedule GRAPH [--method METHOD]",
		Short: "Schedule a static graph on one processor",
		Long: `Schedule a static graph on one processor, and give the size of the buffers, the
size of the code and the latency. With no method, show them all in a table.

  naive         each actor once, in a row
  sas           each actor once, in the nested loops that need the least buffers
  phased        --phases N phases, each as short as its cycles allow
  hierarchical  each component alone, with its phases as its interface
  min-latency   a phase for each output, which reads as little as it can
  pull          a firing only when an output needs it`,
		Example: `  dcc flow schedule cd2dat.flow --plot sizes.svg
  dcc flow schedule cd2dat.flow --method phased --phases 3 --json`,
	}
	flags := addGraphFlags(cmd).withJSON().withPlot()
	name := cmd.Flags().String("method", "", "the `METHOD`: naive, sas, phased, hierarchical, min-latency or pull")
	phases := cmd.Flags().Int("phases", 2, "the most phases of a phased schedule, `N`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		method := sequence.Method(*name)
		if cmd.Flag("phases").Changed {
			if method = cmp.Or(method, sequence.Phased); method != sequence.Phased || *phases < 1 {
				return usagef("--phases must be at least 1, and goes with --method phased")
			}
		}
		switch {
		case method != "" && !slices.Contains(sequence.Methods(), method):
			return usagef("--method takes naive, sas, phased, hierarchical, min-latency or pull, not %q", method)
		case method != "" && flags.plot != "":
			return usagef("--plot compares the methods, so it takes no --method")
		}
		g, q, err := flags.live(args[0])
		if err != nil {
			return err
		}
		if method == "" {
			all, err := report.AllSchedules(g, q)
			if err != nil {
				return err
			}
			return flags.show(args[0], all)
		}
		schedule, err := report.NewSchedule(g, q, method, *phases)
		if err != nil {
			return err
		}
		if err := printResult(cmd, schedule, flags.json); err != nil || schedule.Schedule != nil {
			return err
		}
		return statusNo
	}
	return cmd
}

func flowCompareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "compare GRAPH...",
		Short:   "Compare the single-appearance and minimal-latency schedules of several graphs",
		Example: "  dcc flow compare applications/*.xml",
		Args:    cobra.MinimumNArgs(1),
	}
	flags := addGraphFlags(cmd).withJSON()
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		var comparison report.Comparison
		for _, path := range args {
			g, q, err := flags.live(path)
			if err != nil {
				return err
			}
			if err := comparison.Add(filepath.Base(path), g, q); err != nil {
				return err
			}
		}
		return printResult(cmd, &comparison, flags.json)
	}
	return cmd
}

package main

import (
	"github.com/spf13/cobra"

	"dcc/devnet/petri"
	"dcc/devnet/untimed"
)

func netExploreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explore NET",
		Short: "Count the reachable markings, and find the bounds and any deadlock",
		Long: `Visit every reachable marking of a .pnml or .devnet file, whatever its delays
and priorities. Print their number, the bound of each place, and a shortest path
to a deadlock if there is one.

Exit status: 0 no deadlock, 3 a deadlock, 4 unknown: the net is unbounded, or the
search passed a limit.`,
		Example: `  dcc net explore philosophers.pnml --json
  dcc net explore cell.devnet --set buffer=5 --memory 8000`,
	}
	flags := addNetFlags(cmd)
	memory := cmd.Flags().Uint32("memory", 2048, "the memory limit of the search, in `MiB`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *memory == 0 {
			return usagef("--memory must be at least 1")
		}
		result, err := explore(flags, args[0], petri.Limit(*memory)<<20)
		if err != nil {
			return err
		}
		switch err := flags.print(result); {
		case err != nil:
			return err
		case result.Unknown != "":
			return statusUnknown
		case result.Deadlock:
			return statusNo
		}
		return nil
	}
	return cmd
}

func explore(flags *netFlags, path string, limit petri.Limit) (petri.Result, error) {
	if isPNML(path) {
		net, err := flags.readPNML(path)
		if err != nil {
			return petri.Result{}, err
		}
		return petri.Explore(net, limit), nil
	}
	net, err := flags.readDevnet(path)
	if err != nil {
		return petri.Result{}, err
	}
	result, err := untimed.Explore(net, limit)
	return result, netStop(flags.cmd, err)
}

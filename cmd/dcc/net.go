package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"dcc/devnet"
	"dcc/devnet/petri"
	"dcc/devnet/pnml"
	"dcc/project"
)

func netCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "net",
		Short: "Simulate and analyse timed coloured Petri nets",
		Example: `  dcc net run bank.devnet --until 10000
  dcc net conflicts bank.devnet
  dcc net explore philosophers.pnml`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(netRunCommand(), netConflictsCommand(), netExploreCommand())
	return cmd
}

// netFlags are the flags of every command that takes a net.
type netFlags struct {
	cmd      *cobra.Command
	settings []string
	json     bool
}

func addNetFlags(cmd *cobra.Command) *netFlags {
	f := &netFlags{cmd: cmd}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("name one net, not %d", len(args))
		}
		return nil
	}
	cmd.Flags().StringArrayVar(&f.settings, "set", nil, "give a constant of the net another value, as `NAME=VALUE`")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the result as JSON")
	return f
}

func isPNML(path string) bool { return hasExtension(path, ".pnml", ".xml") }

func (f *netFlags) readDevnet(path string) (*devnet.Net, error) {
	file, err := project.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return devnet.Read(file, f.settings...)
}

func (f *netFlags) readPNML(path string) (*petri.Net, error) {
	if len(f.settings) > 0 {
		return nil, usagef("a PNML net has no constant to --set")
	}
	file, err := project.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return pnml.Read(file)
}

func (f *netFlags) print(result fmt.Stringer) error { return printResult(f.cmd, result, f.json) }

func netConflictsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "conflicts NET",
		Short: "List the transitions that may conflict, whatever the marking",
		Long: `List the transitions of a .devnet or .pnml file that may conflict, whatever the
marking: those of which one may disable another, by taking its token, by filling
a place that inhibits it, or by changing what its condition reads.`,
		Example: "  dcc net conflicts bank.devnet",
	}
	flags := addNetFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if isPNML(args[0]) {
			net, err := flags.readPNML(args[0])
			if err != nil {
				return err
			}
			return flags.print(pnml.Unmarked(net).ConflictReport())
		}
		net, err := flags.readDevnet(args[0])
		if err != nil {
			return err
		}
		return flags.print(net.ConflictReport())
	}
	return cmd
}

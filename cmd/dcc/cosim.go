package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dcc/cosim/engines"
	"dcc/cosim/regress"
)

func cosimCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cosim DIR...",
		Short: "Run every scenario on every engine, against the stored traces",
		Long: `Run every scenario of each project on every engine, and compare the output
traces with each other and with the stored one. A difference is told by its
first instant and flow, and gives status 3.

A project is a folder with a dcc.toml. A scenario is an input trace NAME.in.csv,
and NAME.out.csv is its stored trace.`,
		Example: `  dcc cosim examples/climatic-chamber
  dcc cosim . --engines sim,c
  dcc cosim . --update`,
		Args: someFiles,
	}
	r := &regression{flags: addDesignFlags(cmd)}
	names := cmd.Flags().StringSlice("engines", nil, "the `NAMES` of the engines, among "+engineNames()+" (default: all that this machine can run, but threads and mpi)")
	cmd.Flags().BoolVar(&r.update, "update", false, "store the traces on which the engines agree")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := r.chooseEngines(*names); err != nil {
			return err
		}
		for _, folder := range args {
			if err := r.runProject(folder); err != nil {
				return err
			}
		}
		return r.conclude()
	}
	return cmd
}

type regression struct {
	flags       *designFlags
	update      bool
	kinds       []engines.Kind
	names       []string
	ran, failed int
}

func (r *regression) chooseEngines(named []string) error {
	for _, name := range named {
		if _, err := engineNamed(name); err != nil {
			return err
		}
	}
	kinds := engines.Kinds()
	if len(named) > 0 {
		kinds = engines.All()
	}
	for _, kind := range kinds {
		if len(named) > 0 && !slices.Contains(named, kind.Name) {
			continue
		}
		if err := kind.Lacks(); err != nil {
			r.flags.cmd.PrintErrf("%v, so the engine %s is left out\n", err, kind.Name)
			continue
		}
		r.kinds, r.names = append(r.kinds, kind), append(r.names, kind.Name)
	}
	return nil
}

func (r *regression) runProject(folder string) (err error) {
	cmd := r.flags.cmd
	design, err := r.flags.load([]string{folder})
	if err != nil {
		return err
	}
	suite, messages := regress.Prepare(design, r.flags.config(design), r.kinds, cmd.ErrOrStderr())
	if suite != nil {
		defer func() { err = errors.Join(err, suite.Close()) }()
	}
	if err := r.flags.report(messages); err != nil {
		return err
	}
	for _, scenario := range design.Scenarios {
		result, err := suite.Run(scenario, r.update)
		if err != nil {
			return err
		}
		if r.ran++; len(result.Failures) > 0 {
			r.failed++
		}
		fmt.Fprint(cmd.OutOrStdout(), result)
		cmd.PrintErr(result.Details.Render())
	}
	return nil
}

func (r *regression) conclude() error {
	fmt.Fprintf(r.flags.cmd.OutOrStdout(), "%d of %d scenarios pass on %s\n", r.ran-r.failed, r.ran, strings.Join(r.names, ", "))
	if r.failed > 0 {
		return statusNo
	}
	return nil
}
